//! Where the next update will put a follower, for those who must know before the bind pass.

use super::placement::{Pose, place};
use crate::model::body::Body;
use crate::state::contents::State;

/// Moves and turns `follower`, a copy of the body at `rank`, as its bind to `target` will.
pub fn predict(state: &State, rank: usize, follower: &mut Body, target: &Body) {
    place(state.roster.bind(rank), follower, Some(Pose::of(target)), state.settings.dialect);
}
