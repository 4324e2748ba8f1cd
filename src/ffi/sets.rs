//! Shared box sets, and an entity's boxes as a whole.

use super::arguments::{Out, text, to_box_set, to_entity, to_owner};
use super::boundary::{World, call};
use super::growth::List;
use crate::abi::*;
use crate::model::handle::BoxSet;
use crate::world::gate::Access;
use std::ffi::c_char;

/// Makes an empty set, to declare a model's boxes in once. A later declaration in it reaches every
/// entity that uses it. It lasts until it is released, or the world is destroyed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clinch_box_set_create(
    world: *mut World,
    set: *mut BoxSetHandle,
) -> Status {
    // SAFETY: the module's contract.
    unsafe {
        call(world, "clinch_box_set_create", Access::Change, |core| {
            Out::new("set", set)?.put(core.create_box_set()?.bits())
        })
    }
}

/// Promises that a set is finished, so that snapshots can name it by a hash instead of holding it.
/// The world keeps one copy of each different sealed set for good. Returns
/// CLINCH_ERROR_DECLARATION_OPEN.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clinch_box_set_seal(world: *mut World, set: BoxSetHandle) -> Status {
    // SAFETY: the module's contract.
    unsafe {
        call(world, "clinch_box_set_seal", Access::Change, |core| {
            core.seal_box_set(to_box_set("set", set)?)
        })
    }
}

/// Gives up a set's handle, and cancels its open declaration. Entities that use it keep the boxes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clinch_box_set_release(world: *mut World, set: BoxSetHandle) -> Status {
    // SAFETY: the module's contract.
    unsafe {
        call(world, "clinch_box_set_release", Access::Change, |core| {
            core.release_box_set(to_box_set("set", set)?)
        })
    }
}

/// Has an entity use a shared set in place of its present boxes; with 0, none. Its defaults and its
/// timing stay. Returns CLINCH_ERROR_DECLARATION_OPEN.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clinch_boxes_use(
    world: *mut World,
    entity: Entity,
    set: BoxSetHandle,
) -> Status {
    // SAFETY: the module's contract.
    unsafe {
        call(world, "clinch_boxes_use", Access::Change, |core| {
            core.use_boxes(to_entity("entity", entity)?, BoxSet::from_bits(set))
        })
    }
}

/// For a model change: takes away an entity's boxes, its defaults, its open declaration and its
/// spent windows. Its bind stays.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clinch_boxes_reset(world: *mut World, entity: Entity) -> Status {
    // SAFETY: the module's contract.
    unsafe {
        call(world, "clinch_boxes_reset", Access::Change, |core| {
            core.reset_boxes(to_entity("entity", entity)?)
        })
    }
}

/// Lists the boxes that are active on an entity's present frame, by slot, for debug drawing. Returns
/// CLINCH_ERROR_DECLARATION_OPEN. It calls read_bodies; without that hook, a query.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clinch_boxes_active(
    world: *mut World,
    entity: Entity,
    boxes: *mut ActiveBox,
    stride: u32,
    capacity: u32,
    count: *mut u32,
) -> Status {
    // SAFETY: the module's contract.
    unsafe {
        call(world, "clinch_boxes_active", Access::Query, |core| {
            let (list, count) =
                (List::new("boxes", boxes, stride, capacity)?, Out::new("count", count)?);
            let mut active = core.active_boxes(to_entity("entity", entity)?)?.map(|it| ActiveBox {
                slot: it.slot.into(),
                solid: it.solid.number(),
                min: it.bounds.min,
                max: it.bounds.max,
            });
            count.put((list.fill(&mut active) + active.count()) as u32)
        })
    }
}

/// Describes an owner's declarations and frame states for people to read, with each inherited field
/// shown as "inherit(value)". As snprintf() does, it writes what fits with a final 0, and gives the
/// whole text's `length`. `buffer` may be NULL if `capacity` is 0. A query.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clinch_boxes_dump(
    world: *mut World,
    owner: Owner,
    buffer: *mut c_char,
    capacity: u32,
    length: *mut u32,
) -> Status {
    // SAFETY: the module's contract.
    unsafe {
        call(world, "clinch_boxes_dump", Access::Query, |core| {
            let (mut text, length) = (text(buffer, capacity)?, Out::new("length", length)?);
            core.dump_boxes(to_owner(owner)?, &mut text)?;
            length.put(text.finish())
        })
    }
}
