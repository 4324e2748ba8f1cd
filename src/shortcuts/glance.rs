//! Reading an actor again inside a scope, when little or nothing about it has changed. That saves
//! checking its body, and refreshing the caches that depend on it.

use crate::model::body::{Body, BodyFlags, Notes};
use crate::model::hooks::{HookSet, Hooks};
use crate::model::settings::Options;
use crate::movement::space::Space;
use crate::state::contents::State;
use crate::state::staleness::Stale;
use std::slice::{from_mut, from_ref};

/// Whether the actor's body is all that a turn would have to read or refresh.
#[inline(always)]
pub fn applies(state: &State, hooks: HookSet) -> bool {
    let mut needed = !(Stale::FOLLOWER_LIST | Stale::CHAINS);
    if state.settings.has(Options::SPARE_BOUND_PAIRS | Options::FIRM_SOLIDS) {
        if hooks.contains(HookSet::BINDS) {
            return false;
        }
        needed.set(Stale::CHAINS, state.settings.has(Options::SPARE_BOUND_PAIRS));
    }
    state.staleness.is_fresh(needed)
}

/// Brings a working copy up to date. Returns false, with nothing changed, if that takes more than a
/// new pose.
#[inline(always)]
pub fn try_read(space: &mut Space, state: &State, hooks: &impl Hooks, rank: usize) -> bool {
    let mut body = Body::BLANK;
    hooks.read_bodies(from_ref(&state.roster.body_refs[rank]), from_mut(&mut body));
    let copy = &mut space.bodies.copies[rank];
    if space.brute_force
        || copy.notes.intersects(Notes::ABSENT | Notes::SHOVED)
        || !body.has_facts_of(copy)
    {
        return false;
    }
    space.index.batch.clear();
    if !body.has_pose_of(copy) {
        if copy.notes.contains(Notes::BLOCKER)
            || state.boxes.has_solid(&state.roster.rows[rank].boxes)
            || !body.position().into_iter().all(f32::is_finite)
        {
            return false;
        }
        copy.take_pose_of(&body);
        space.index.moved(rank, copy, body.floor_position());
    }
    debug_assert!(copy.validate().is_ok() && is_as_read(copy, &body));
    space.bodies.forget_invalid();
    true
}

/// Whether a full read would have given the same copy, going member by member.
fn is_as_read(copy: &Body, read: &Body) -> bool {
    let members = |it: &Body| {
        let footprint = it.has(BodyFlags::PLATFORM).then(|| it.platform.to_array());
        (
            (it.position(), it.faces_right(), it.sort_id, it.animation, it.frame),
            (it.flags, it.type_bits, it.can_damage, it.groups, it.can_damage_groups),
            [it.base, it.height, it.reach_x, it.reach_z, it.margin, it.scale],
            (it.support, it.link, footprint),
        )
    };
    members(copy) == members(read)
}
