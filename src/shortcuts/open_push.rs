//! A push along the floor with no blocker near, of any length. Only the limits and the checks can
//! stop it, and nobody needs to know which did.

use crate::geometry::axis::Axes;
use crate::geometry::axis::Axis::{self, X, Y, Z};
use crate::geometry::rect::Rect;
use crate::model::body::Notes;
use crate::model::settings::Options;
use crate::movement::manner::Manner;
use crate::movement::scene::Scene;

/// A move that is granted whole on some axes, and not at all on the rest.
#[derive(Clone, Copy)]
struct Grant {
    end: [f32; 2],
    moved: Axes,
    shortfall: [f32; 3],
}

/// Pushes the target, and has the actor recoil. Returns the axes that each moved on.
#[inline(always)]
pub fn try_push(
    scene: &mut Scene,
    actor: usize,
    target: usize,
    request: [f32; 3],
    rebound: [f32; 3],
) -> Option<[Axes; 2]> {
    let pushed = grant(scene, target, request)?;
    let recoil = Axis::ALL.map(|axis| pushed.shortfall[axis] * rebound[axis]);
    if recoil == [0.0; 3] {
        return Some([commit(scene, target, pushed), Axes::empty()]);
    }
    // The recoil is judged before the push is made, which could change what is in its way.
    if scene.body(target).notes.contains(Notes::BLOCKER) && !pushed.moved.is_empty() {
        return None;
    }
    let recoiled = grant(scene, actor, recoil)?;
    Some([commit(scene, target, pushed), commit(scene, actor, recoiled)])
}

#[inline(always)]
fn grant(scene: &Scene, rank: usize, request: [f32; 3]) -> Option<Grant> {
    let (body, settings, stage) = (scene.body(rank), &scene.state.settings, &scene.state.stage);
    let from = body.floor_position();
    let mut grant = Grant { end: from, moved: Axes::empty(), shortfall: request };
    if body.notes.contains(Notes::GROUPED) || request[Y] != 0.0 {
        return None;
    }
    if !body.has(settings.checks.immovable_flags()) {
        for (place, axis) in [(0, X), (1, Z)] {
            if request[axis] == 0.0 {
                continue;
            }
            let (to, inward) = (from[place] + request[axis], settings.has(Options::INWARD_MOVES));
            if stage.limits.refusing(axis, body, to, request[axis] > 0.0, inward).is_none() {
                (grant.end[place], grant.shortfall[axis]) = (to, 0.0);
                grant.moved |= Axes::only(axis);
            } else if settings.has(Options::PARTIAL_MOVES) {
                return None;
            }
        }
    }
    let is_open = grant.moved.is_empty()
        || scene
            .space
            .blockers
            .nearby(&stage.walls, body, &Rect::spanning(from, grant.end))
            .is_empty();
    debug_assert!(!is_open || is_as_the_general_rule(scene, rank, request, grant));
    is_open.then_some(grant)
}

#[inline(always)]
fn commit(scene: &mut Scene, rank: usize, grant: Grant) -> Axes {
    if !grant.moved.is_empty() {
        scene.set_floor_position(rank, grant.end);
    }
    grant.moved
}

fn is_as_the_general_rule(scene: &Scene, rank: usize, request: [f32; 3], grant: Grant) -> bool {
    let general =
        scene.mover(rank, rank, Manner::of(&scene.state.settings, false)).displace(&request);
    general.moved == grant.moved
        && Axis::ALL.map(|axis| general.shortfall(&request, axis)) == grant.shortfall
        && [general.to[X], general.to[Z]].map(f32::to_bits) == grant.end.map(f32::to_bits)
}
