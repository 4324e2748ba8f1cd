//! Points, and bind updates that say which step it is.

use super::arguments::{Out, to_entity, to_owner};
use super::boundary::{World, call, resolve, status_of};
use super::growth::Struct;
use crate::abi::*;
use crate::boxes::point::{self, PoseFlags};
use crate::model::bind::Direction;
use crate::support::error::Result;
use crate::world::gate::Access;

/// Makes point 1, at the entity's position, from frame 0 of every animation and with no pose. `size`
/// is sizeof(clinch_point).
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clinch_point_init(point: *mut Point, size: u32) -> Status {
    let blank = Point { animation: CLINCH_EVERY_ANIMATION, number: 1, ..Point::default() };
    // SAFETY: the module's contract.
    status_of(|| unsafe { Struct::blank(point, size) }?.put(blank))
}

/// Declares a point for an entity or a shared set, in place of any with the same animation, frame and
/// number. Declaring what is there already changes nothing. Points are shared, sealed, dumped and
/// reset with the boxes.
///
/// Until an animation declares a number, the point for every animation serves; without that, the
/// entity's position does. Returns CLINCH_ERROR_DECLARATION_OPEN or CLINCH_ERROR_SEALED.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clinch_point_declare(
    world: *mut World,
    owner: Owner,
    point: *const Point,
) -> Status {
    // SAFETY: the module's contract.
    unsafe {
        call(world, "clinch_point_declare", Access::Change, |core| {
            let given: Point = Struct::new("point", point)?.get()?;
            core.declare_point(to_owner(owner)?, given.animation, to_point(&given)?)
        })
    }
}

/// Gives where an entity's point is on its present frame, in world coordinates, mirrored and scaled.
/// If none of that number is declared there, `found` is 0 and the place is the entity's position. It
/// calls read_bodies; without that hook, a query.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clinch_point_locate(
    world: *mut World,
    entity: Entity,
    number: u32,
    x: *mut f32,
    y: *mut f32,
    z: *mut f32,
    found: *mut u32,
) -> Status {
    // SAFETY: the module's contract.
    unsafe {
        call(world, "clinch_point_locate", Access::Query, |core| {
            let (x, y, z) = (Out::new("x", x)?, Out::new("y", y)?, Out::new("z", z)?);
            let found = Out::new("found", found)?;
            let (place, is_declared) = core.locate_point(to_entity("entity", entity)?, number)?;
            x.put(place[0]).and(y.put(place[1])).and(z.put(place[2]))?;
            found.put(is_declared.into())
        })
    }
}

/// As clinch_bind_pass(), at this step of the host's clock. In clinch_bind_pass() itself no time
/// passes, unless a hook calls it during a call that has a step.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clinch_bind_pass_at(world: *mut World, step: u64) -> Status {
    // SAFETY: the module's contract.
    unsafe { resolve(world, "clinch_bind_pass_at", |core| core.at_step(step, || core.bind_pass())) }
}

/// As clinch_bind_update(), likewise.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clinch_bind_update_at(
    world: *mut World,
    entity: Entity,
    step: u64,
) -> Status {
    // SAFETY: the module's contract.
    unsafe {
        resolve(world, "clinch_bind_update_at", |core| {
            core.at_step(step, || core.update_bind(to_entity("entity", entity)?))
        })
    }
}

fn to_point(given: &Point) -> Result<point::Point> {
    Ok(point::Point {
        identity: point::identity(given.frame, given.number)?,
        offset: [given.x, given.y, given.z],
        pose: PoseFlags::from_bits_retain(given.pose),
        follower_frame: given.follower_frame,
        direction: Direction::from_number(given.direction),
        sort_id: given.sort_id,
    })
}
