//! Limits, walls and holes.

use super::arguments::{Out, input};
use super::boundary::{World, call};
use crate::abi::*;
use crate::stage::limits::Limits;
use crate::world::gate::Access;

/// Sets where pushes may end: strictly between the X limits, and between the Z limits or on them.
/// At first they are the least and greatest floats. Binds ignore them.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clinch_limits_set(
    world: *mut World,
    min_x: f32,
    max_x: f32,
    min_z: f32,
    max_z: f32,
) -> Status {
    // SAFETY: the module's contract.
    unsafe {
        call(world, "clinch_limits_set", Access::Change, |core| {
            core.set_limits(Limits { min_x, max_x, min_z, max_z })
        })
    }
}

/// Replaces the walls with a copy of these. A wall blocks movers that are below its height.
/// `walls` may be NULL if `count` is 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clinch_walls_set(
    world: *mut World,
    walls: *const Footprint,
    count: u32,
) -> Status {
    // SAFETY: the module's contract.
    unsafe {
        call(world, "clinch_walls_set", Access::Change, |core| {
            core.set_walls(input("walls", walls, count, CLINCH_MAX_WALLS)?)
        })
    }
}

/// Replaces the holes in the ground with a copy of these, for the ledge guard, shoves and the calls under
/// "Walking". There may be as many as walls, and their heights mean nothing. `holes` may be NULL if `count` is 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clinch_holes_set(
    world: *mut World,
    holes: *const Footprint,
    count: u32,
) -> Status {
    // SAFETY: the module's contract.
    unsafe {
        call(world, "clinch_holes_set", Access::Change, |core| {
            core.set_holes(input("holes", holes, count, CLINCH_MAX_WALLS)?)
        })
    }
}

/// Gives the height of the tallest wall at a point that is no higher than `ceiling`, or 0 if there
/// is none: with a body's Y as the ceiling, its base. A query.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clinch_walls_height(
    world: *mut World,
    x: f32,
    z: f32,
    ceiling: f32,
    height: *mut f32,
) -> Status {
    // SAFETY: the module's contract.
    unsafe {
        call(world, "clinch_walls_height", Access::Query, |core| {
            let tallest = core.wall_height([x, z], ceiling)?;
            Out::new("height", height)?.put(tallest.unwrap_or(0.0))
        })
    }
}
