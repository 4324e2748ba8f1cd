//! Placing followers a batch at a time, with one read and one write for each batch. It serves the
//! same binds as `placing.rs`, in a bind pass that has no working copies at hand.

use super::placing::place_quickly;
use crate::bind::matching::only_places;
use crate::bind::placement::{PLACED, is_scaled};
use crate::model::bind::Bind;
use crate::model::body::Body;
use crate::model::handle::HostRef;
use crate::model::hooks::{BodyChange, Hooks};
use crate::state::contents::State;

/// The most bodies in a batch. They are on the stack.
const BODIES: usize = 16;

#[derive(Clone, Copy)]
struct Follower<'a> {
    rank: usize,
    bind: &'a Bind,
    /// The places of its own body in the batch, and of its target's, which comes earlier.
    own: u8,
    target: u8,
}

/// An entity's bind, if it is plain, and matches no animation.
#[inline(always)]
pub fn plain_bind(state: &State, rank: usize) -> Option<&Bind> {
    let (roster, bind) = (&state.roster, state.roster.bind(rank));
    (roster.hold(rank).is_none() && only_places(bind, state.settings.dialect)).then_some(bind)
}

/// Places the followers from `rank` on, up to the first whose bind needs the general update.
/// Returns the rank of that one.
#[inline(never)]
pub fn place_from(state: &State, hooks: &impl Hooks, mut rank: usize) -> usize {
    let (mut refs, mut bodies) = ([HostRef::default(); BODIES], [Body::BLANK; BODIES]);
    let mut followers = [Follower { rank, bind: &Bind::BLANK, own: 0, target: 0 }; BODIES];
    let mut changes = [BodyChange::new(refs[0], PLACED, &Body::BLANK); BODIES];
    loop {
        let count = gather(state, &mut rank, &mut refs, &mut followers);
        let Some(last) = followers[..count].last() else { return rank };
        let bodies = &mut bodies[..=last.own.into()];
        hooks.read_bodies(&refs[..bodies.len()], bodies);
        let mut placed = 0;
        for (follower, change) in followers[..count].iter().zip(&mut changes) {
            let (earlier, rest) = bodies.split_at_mut(follower.own.into());
            let (own, target) = (&mut rest[0], &earlier[usize::from(follower.target)]);
            // A target that is not just before its follower was checked with an earlier one.
            let is_checked = follower.target + 1 < follower.own;
            if own.validate().is_err()
                || !is_checked && (target.validate().is_err() || is_scaled(target))
            {
                break;
            }
            debug_assert!(target.validate().is_ok() && !is_scaled(target));
            debug_assert!(follows_no_earlier(state, follower, &followers[..placed]));
            place_quickly(follower.bind, own, target, state.settings.dialect);
            *change = BodyChange::new(refs[usize::from(follower.own) % BODIES], PLACED, own);
            placed += 1;
        }
        if placed > 0 {
            hooks.write_bodies(&changes[..placed]);
        }
        if placed < count {
            return followers[placed].rank;
        }
        bodies.fill(Body::BLANK);
    }
}

/// A batch reads each body once, which is the same as reading for each bind only if this holds.
fn follows_no_earlier(state: &State, follower: &Follower, earlier: &[Follower]) -> bool {
    let target = state.roster.target(follower.rank);
    earlier.iter().chain([follower]).all(|it| Some(it.rank) != target)
}

/// Lists a batch of followers from `rank` on, and the bodies to read, and moves `rank` past them.
/// Returns how many followers there are. None of them follows an earlier one.
#[inline(always)]
fn gather<'a>(
    state: &'a State,
    rank: &mut usize,
    refs: &mut [HostRef; BODIES],
    followers: &mut [Follower<'a>; BODIES],
) -> usize {
    let (roster, first) = (&state.roster, *rank);
    let (mut count, mut bodies, mut latest) = (0, 0, (usize::MAX, 0));
    while *rank < roster.ranks() && bodies + 2 <= BODIES {
        if let Some(target) = roster.target(*rank) {
            let Some(bind) = plain_bind(state, *rank) else { break };
            if (first..=*rank).contains(&target) && roster.rows[target].is_bound() {
                break;
            }
            if target != latest.0 {
                (refs[bodies], latest) = (roster.body_refs[target], (target, bodies as u8));
                bodies += 1;
            }
            refs[bodies] = roster.body_refs[*rank];
            followers[count % BODIES] =
                Follower { rank: *rank, bind, own: bodies as u8, target: latest.1 };
            (count, bodies) = (count + 1, bodies + 1);
        }
        *rank += 1;
    }
    count
}
