//! Declaring boxes.

use super::arguments::{to_bool, to_owner};
use super::boundary::{World, call};
use super::convert::to_types;
use crate::abi::*;
use crate::boxes::declare::Place;
use crate::boxes::policy::{Fields, Permissions, PolicyEdit, Reference};
use crate::boxes::version::{BoxEdit, Solid, Template};
use crate::geometry::axis::Axis;
use crate::support::error::{Result, known_flags};
use crate::world::gate::Access;

#[inline(always)]
pub(super) fn to_place(animation: i32, frame: i32, slot: u32, flags: u32) -> Result<Place> {
    known_flags("flags", flags, CLINCH_BOX_RESET)?;
    Ok(Place { animation, frame, slot, reset: flags & CLINCH_BOX_RESET != 0 })
}

/// # Safety
/// As for `call`.
#[inline(always)]
unsafe fn edit(
    world: *mut World,
    name: &'static str,
    owner: Owner,
    edit: impl FnOnce() -> Result<BoxEdit>,
) -> Status {
    // SAFETY: the caller's promise.
    unsafe { call(world, name, Access::Change, |core| core.edit_box(to_owner(owner)?, edit()?)) }
}

/// # Safety
/// As for `call`.
#[inline(always)]
unsafe fn edit_policy(
    world: *mut World,
    name: &'static str,
    owner: Owner,
    policy: impl FnOnce() -> Result<PolicyEdit>,
) -> Status {
    // SAFETY: the caller's promise.
    unsafe { edit(world, name, owner, || policy().map(BoxEdit::Policy)) }
}

/// Opens the declaration of a slot's box on a frame of an animation, for an entity or a shared set.
/// `animation` is not negative; `flags` is 0 or CLINCH_BOX_RESET.
///
/// The box starts out enabled, with all bounds 0 and every field inherited. It lasts from `frame`
/// until the animation ends or the slot's next version begins. If this animation, frame and slot
/// were already declared, the calls up to clinch_box_end() are checked and do nothing, so a host
/// can repeat them whenever the frame plays. An entity that changes a shared set gets its own copy.
///
/// Each owner can have one declaration open, and does not push until it is closed. Returns
/// CLINCH_ERROR_DECLARATION_OPEN or CLINCH_ERROR_SEALED. The other clinch_box_ calls, but for
/// clinch_box_stop(), return CLINCH_ERROR_NO_DECLARATION unless one is open.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clinch_box_start(
    world: *mut World,
    owner: Owner,
    animation: i32,
    frame: i32,
    slot: u32,
    flags: u32,
) -> Status {
    // SAFETY: the module's contract.
    unsafe {
        call(world, "clinch_box_start", Access::Change, |core| {
            core.start_box(to_owner(owner)?, to_place(animation, frame, slot, flags)?)
        })
    }
}

/// Sets the box, in whole units from its entity's position, both ends included. X is for an entity
/// that faces right. `box_template` is a CLINCH_TEMPLATE_ value.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clinch_box_bounds(
    world: *mut World,
    owner: Owner,
    min_x: i32,
    max_x: i32,
    min_y: i32,
    max_y: i32,
    min_z: i32,
    max_z: i32,
    box_template: u32,
) -> Status {
    // SAFETY: the module's contract.
    unsafe {
        edit(world, "clinch_box_bounds", owner, || {
            let template = Template::from_number("the template", box_template)?;
            Ok(BoxEdit::Bounds([[min_x, max_x], [min_y, max_y], [min_z, max_z]], template))
        })
    }
}

/// Sets the bounds on one axis.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clinch_box_axis(
    world: *mut World,
    owner: Owner,
    axis: u32,
    min: i32,
    max: i32,
) -> Status {
    // SAFETY: the module's contract.
    unsafe {
        edit(world, "clinch_box_axis", owner, || {
            Ok(BoxEdit::Axis(Axis::from_number("axis", axis)?, [min, max]))
        })
    }
}

/// Sets the frames on which the box is active, both included. `first` may be
/// CLINCH_FRAME_DECLARED, and `last` CLINCH_FRAME_END.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clinch_box_frames(
    world: *mut World,
    owner: Owner,
    first: i32,
    last: i32,
) -> Status {
    // SAFETY: the module's contract.
    unsafe {
        edit(world, "clinch_box_frames", owner, || {
            Ok(BoxEdit::Frames { first: (first != CLINCH_FRAME_DECLARED).then_some(first), last })
        })
    }
}

/// With 0, the declaration stops the slot. With 1 it is a box again.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clinch_box_enabled(
    world: *mut World,
    owner: Owner,
    enabled: u32,
) -> Status {
    // SAFETY: the module's contract.
    unsafe {
        edit(world, "clinch_box_enabled", owner, || {
            to_bool("enabled", enabled).map(BoxEdit::Enabled)
        })
    }
}

/// Makes the box solid, or not: a CLINCH_SOLID_ value. Two solid boxes that admit each other's
/// entities are parted on every call, whatever the push window. Strengths play no part.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clinch_box_solid(world: *mut World, owner: Owner, solid: u32) -> Status {
    // SAFETY: the module's contract.
    unsafe {
        edit(world, "clinch_box_solid", owner, || {
            Solid::from_number("solid", solid).map(BoxEdit::Solid)
        })
    }
}

/// Sets how far a target is pushed on an axis in each sweep, when its coordinate is less than, the
/// same as, or greater than the actor's. The world starts with -0.05, 0.05, 0.05 on X, and 0 on Y
/// and Z.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clinch_box_attempt(
    world: *mut World,
    owner: Owner,
    axis: u32,
    less: f32,
    same: f32,
    greater: f32,
) -> Status {
    // SAFETY: the module's contract.
    unsafe {
        edit_policy(world, "clinch_box_attempt", owner, || {
            Ok(PolicyEdit::Attempt(Axis::from_number("axis", axis)?, [less, same, greater]))
        })
    }
}

/// Sets the multipliers of a failed push that move the actor instead, by the same three relations.
/// The world starts with -1.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clinch_box_rebound(
    world: *mut World,
    owner: Owner,
    axis: u32,
    less: f32,
    same: f32,
    greater: f32,
) -> Status {
    // SAFETY: the module's contract.
    unsafe {
        edit_policy(world, "clinch_box_rebound", owner, || {
            Ok(PolicyEdit::Rebound(Axis::from_number("axis", axis)?, [less, same, greater]))
        })
    }
}

/// Sets which way X strengths point: a CLINCH_REFERENCE_ value. The world starts with FACING.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clinch_box_reference(
    world: *mut World,
    owner: Owner,
    reference: u32,
) -> Status {
    // SAFETY: the module's contract.
    unsafe {
        edit_policy(world, "clinch_box_reference", owner, || {
            Reference::from_number("reference", reference).map(PolicyEdit::Reference)
        })
    }
}

/// Replaces the CLINCH_TARGET_ flags. The world starts with CLINCH_TARGET_ATTACK.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clinch_box_permissions(
    world: *mut World,
    owner: Owner,
    permissions: u32,
) -> Status {
    // SAFETY: the module's contract.
    unsafe {
        edit_policy(world, "clinch_box_permissions", owner, || {
            Ok(PolicyEdit::Permissions(Permissions::from_bits_retain(permissions)))
        })
    }
}

/// Admits only targets whose type has a bit of `types`, a 32-bit mask or a CLINCH_TYPES_ value. So 0
/// admits nobody. The world starts with CLINCH_TYPES_UNRESTRICTED.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clinch_box_include(world: *mut World, owner: Owner, types: u64) -> Status {
    // SAFETY: the module's contract.
    unsafe {
        edit_policy(world, "clinch_box_include", owner, || to_types(types).map(PolicyEdit::Include))
    }
}

/// Refuses targets whose type has a bit of `types`, even included ones. The world starts with
/// CLINCH_TYPES_UNRESTRICTED.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clinch_box_exclude(world: *mut World, owner: Owner, types: u64) -> Status {
    // SAFETY: the module's contract.
    unsafe {
        edit_policy(world, "clinch_box_exclude", owner, || to_types(types).map(PolicyEdit::Exclude))
    }
}

/// Sets the weight of a solid box, 0 or more. Of two, the heavier gives less way. The world starts
/// with 1.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clinch_box_weight(world: *mut World, owner: Owner, weight: f32) -> Status {
    // SAFETY: the module's contract.
    unsafe { edit_policy(world, "clinch_box_weight", owner, || Ok(PolicyEdit::Weight(weight))) }
}

/// Sets the priority of a solid box. Of two, the higher gives way only for what the lower cannot.
/// The world starts with 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clinch_box_priority(
    world: *mut World,
    owner: Owner,
    priority: i32,
) -> Status {
    // SAFETY: the module's contract.
    unsafe {
        edit_policy(world, "clinch_box_priority", owner, || Ok(PolicyEdit::Priority(priority)))
    }
}

/// Has these CLINCH_FIELD_ fields inherited again. Inheritance is live: a box sees its entity's and
/// the world's defaults as they are at each sweep.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clinch_box_inherit(
    world: *mut World,
    owner: Owner,
    fields: u32,
) -> Status {
    // SAFETY: the module's contract.
    unsafe {
        edit_policy(world, "clinch_box_inherit", owner, || {
            Ok(PolicyEdit::Inherit(Fields::from_bits_retain(fields)))
        })
    }
}

/// Completes the open declaration, and puts it into effect. If it is refused, it stays open.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clinch_box_end(world: *mut World, owner: Owner) -> Status {
    // SAFETY: the module's contract.
    unsafe { call(world, "clinch_box_end", Access::Change, |core| core.end_box(to_owner(owner)?)) }
}

/// Closes the open declaration, and leaves the boxes as they were before its start.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clinch_box_cancel(world: *mut World, owner: Owner) -> Status {
    // SAFETY: the module's contract.
    unsafe {
        call(world, "clinch_box_cancel", Access::Change, |core| core.cancel_box(to_owner(owner)?))
    }
}

/// Declares that a slot has no box from this frame on. It is a whole declaration, with the
/// arguments and the statuses of clinch_box_start().
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clinch_box_stop(
    world: *mut World,
    owner: Owner,
    animation: i32,
    frame: i32,
    slot: u32,
    flags: u32,
) -> Status {
    // SAFETY: the module's contract.
    unsafe {
        call(world, "clinch_box_stop", Access::Change, |core| {
            core.stop_box(to_owner(owner)?, to_place(animation, frame, slot, flags)?)
        })
    }
}

/// With 1, each of an animation's boxes may push the same target in one sweep. With 0, as at first,
/// the lowest slot that selects it keeps it. Returns CLINCH_ERROR_SEALED.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clinch_boxes_multiple(
    world: *mut World,
    owner: Owner,
    animation: i32,
    multiple: u32,
) -> Status {
    // SAFETY: the module's contract.
    unsafe {
        call(world, "clinch_boxes_multiple", Access::Change, |core| {
            core.set_multiple(to_owner(owner)?, animation, to_bool("multiple", multiple)?)
        })
    }
}
