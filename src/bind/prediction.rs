//! Where the next update will put a follower, for those who must know before the bind pass.

use super::grip::Grip;
use super::matching::{wanted_animation, wanted_frame};
use super::placement::{Pose, is_scaled, place};
use crate::model::body::Body;
use crate::state::contents::State;

/// Moves and turns `follower`, a copy of the body at `rank`, as its bind to `target` will.
///
/// It takes that update to be in this call's step, or else in the hold's next, and the follower to
/// have the animation and the frame that are asked of it. A hold that is about to break moves nothing.
pub fn predict(state: &State, rank: usize, follower: &mut Body, target: &Body) {
    let (bind, dialect) = (state.roster.bind(rank), state.settings.dialect);
    if state.roster.hold(rank).is_none() && !is_scaled(target) {
        return place(bind, follower, Some(Pose::of(target)), dialect);
    }
    let Ok(mut grip) = Grip::of(state, rank, follower, target) else { return };
    let shown = (follower.animation, follower.frame);
    if let Some(animation) = wanted_animation(bind, target, dialect).filter(|&it| it != shown.0) {
        (follower.animation, follower.frame) = (animation, 0);
    }
    let frame = grip.posed_frame().or(wanted_frame(bind, target, dialect));
    follower.frame = frame.filter(|&frame| frame >= 0).unwrap_or(follower.frame);
    let step = state.step.get().unwrap_or(grip.progress.next_step());
    grip.place(state, rank, [follower, &mut { *target }], Some(step));
    (follower.animation, follower.frame) = shown;
}
