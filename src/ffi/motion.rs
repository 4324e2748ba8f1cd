//! Moving a body for the host, and asking about the floor.

use super::arguments::{Out, to_entity};
use super::boundary::{World, call};
use super::convert::from_cause;
use super::growth::Struct;
use crate::abi::*;
use crate::geometry::axis::Axis;
use crate::movement::floor::Ground;
use crate::world::gate::Access;

/// Moves a body as far along a distance as it can go: on X, then Z, then Y, where its `base` stops
/// it. It slides along slanted sides. The checks and the guard don't apply, but CLINCH_BODY_FIXED
/// does. `travel` may be NULL.
///
/// Those that are linked to it go too, and with firm solids so do its followers and its target, on
/// each axis for which the bind has a _TARGET flag. So don't move a held body, unless its holder is to be dragged along.
///
/// A platform carries the bodies whose `support` it is, and pushes others out of its way. It stops
/// at one that cannot go, with CLINCH_CAUSE_OBSTACLE.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clinch_entity_move_by(
    world: *mut World,
    entity: Entity,
    dx: f32,
    dy: f32,
    dz: f32,
    travel: *mut Travel,
) -> Status {
    // SAFETY: the module's contract.
    unsafe {
        call(world, "clinch_entity_move_by", Access::Change, |core| {
            let out = (!travel.is_null()).then(|| Struct::new("travel", travel)).transpose()?;
            let moved = core.move_body(to_entity("entity", entity)?, [dx, dy, dz])?;
            let causes = moved.stopped_by.map(from_cause);
            let remaining = Axis::ALL.map(|axis| moved.shortfall(&[dx, dy, dz], axis));
            let (cause, blocker) = (causes.map(|it| it.0), causes.map(|it| it.1));
            out.map_or(Ok(()), |out| {
                out.put(Travel { remaining, cause, blocker, ..Travel::default() })
            })
        })
    }
}

/// Says what a point would come down on: the tallest wall or platform there that is no higher than
/// `y`, or else the ground, unless that has a hole.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clinch_floor_under(
    world: *mut World,
    x: f32,
    y: f32,
    z: f32,
    floor: *mut Floor,
) -> Status {
    // SAFETY: the module's contract.
    unsafe {
        call(world, "clinch_floor_under", Access::Change, |core| {
            let out = Struct::new("floor", floor)?;
            let (ground, height) = core.floor_under([x, y, z])?;
            let (kind, surface) = match ground {
                Ground::Level => (CLINCH_FLOOR_GROUND, 0),
                Ground::Wall(index) => (CLINCH_FLOOR_WALL, index.into()),
                Ground::Platform(entity) => (CLINCH_FLOOR_PLATFORM, entity.bits()),
                Ground::Hole(index) => (CLINCH_FLOOR_HOLE, index.into()),
            };
            out.put(Floor { kind, surface, height, ..Floor::default() })
        })
    }
}

/// Finds the nearest X and Z at which a body, at its altitude, is within the limits and in no wall
/// or platform, nor over a hole unless it is in the air. It moves nothing, and does not ask the
/// blocking hook. `found` is 0, and the place is the body's own, if a bounded search finds none.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clinch_entity_find_place(
    world: *mut World,
    entity: Entity,
    x: *mut f32,
    z: *mut f32,
    found: *mut u32,
) -> Status {
    // SAFETY: the module's contract.
    unsafe {
        call(world, "clinch_entity_find_place", Access::Change, |core| {
            let (x, z, found) = (Out::new("x", x)?, Out::new("z", z)?, Out::new("found", found)?);
            let (place, is_free) = core.find_free(to_entity("entity", entity)?)?;
            x.put(place[0]).and(z.put(place[1])).and(found.put(is_free.into()))
        })
    }
}
