//! The defaults of an entity or of the world.

use super::arguments::to_entity;
use super::boundary::{World, call};
use super::convert::to_types;
use crate::abi::*;
use crate::boxes::policy::{Fields, Permissions, PolicyEdit, Reference};
use crate::geometry::axis::Axis;
use crate::support::error::Result;
use crate::world::gate::Access;

/// # Safety
/// As for `call`.
#[inline(always)]
unsafe fn edit(
    world: *mut World,
    name: &'static str,
    entity: Entity,
    edit: impl FnOnce() -> Result<PolicyEdit>,
) -> Status {
    let entity = (entity != CLINCH_WORLD).then(|| to_entity("entity", entity)).transpose();
    // SAFETY: the caller's promise.
    unsafe { call(world, name, Access::Change, |core| core.edit_defaults(entity?, edit()?)) }
}

/// The clinch_defaults_ calls set what boxes inherit: from an entity, or with CLINCH_WORLD from the
/// world. They need no open declaration. This one is as clinch_box_attempt().
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clinch_defaults_attempt(
    world: *mut World,
    entity: Entity,
    axis: u32,
    less: f32,
    same: f32,
    greater: f32,
) -> Status {
    // SAFETY: the module's contract.
    unsafe {
        edit(world, "clinch_defaults_attempt", entity, || {
            Ok(PolicyEdit::Attempt(Axis::from_number("axis", axis)?, [less, same, greater]))
        })
    }
}

/// As clinch_box_rebound().
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clinch_defaults_rebound(
    world: *mut World,
    entity: Entity,
    axis: u32,
    less: f32,
    same: f32,
    greater: f32,
) -> Status {
    // SAFETY: the module's contract.
    unsafe {
        edit(world, "clinch_defaults_rebound", entity, || {
            Ok(PolicyEdit::Rebound(Axis::from_number("axis", axis)?, [less, same, greater]))
        })
    }
}

/// As clinch_box_reference().
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clinch_defaults_reference(
    world: *mut World,
    entity: Entity,
    reference: u32,
) -> Status {
    // SAFETY: the module's contract.
    unsafe {
        edit(world, "clinch_defaults_reference", entity, || {
            Reference::from_number("reference", reference).map(PolicyEdit::Reference)
        })
    }
}

/// As clinch_box_permissions().
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clinch_defaults_permissions(
    world: *mut World,
    entity: Entity,
    permissions: u32,
) -> Status {
    // SAFETY: the module's contract.
    unsafe {
        edit(world, "clinch_defaults_permissions", entity, || {
            Ok(PolicyEdit::Permissions(Permissions::from_bits_retain(permissions)))
        })
    }
}

/// As clinch_box_include().
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clinch_defaults_include(
    world: *mut World,
    entity: Entity,
    types: u64,
) -> Status {
    // SAFETY: the module's contract.
    unsafe {
        edit(world, "clinch_defaults_include", entity, || to_types(types).map(PolicyEdit::Include))
    }
}

/// As clinch_box_exclude().
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clinch_defaults_exclude(
    world: *mut World,
    entity: Entity,
    types: u64,
) -> Status {
    // SAFETY: the module's contract.
    unsafe {
        edit(world, "clinch_defaults_exclude", entity, || to_types(types).map(PolicyEdit::Exclude))
    }
}

/// As clinch_box_weight().
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clinch_defaults_weight(
    world: *mut World,
    entity: Entity,
    weight: f32,
) -> Status {
    // SAFETY: the module's contract.
    unsafe { edit(world, "clinch_defaults_weight", entity, || Ok(PolicyEdit::Weight(weight))) }
}

/// As clinch_box_priority().
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clinch_defaults_priority(
    world: *mut World,
    entity: Entity,
    priority: i32,
) -> Status {
    // SAFETY: the module's contract.
    unsafe {
        edit(world, "clinch_defaults_priority", entity, || Ok(PolicyEdit::Priority(priority)))
    }
}

/// Has an entity inherit these CLINCH_FIELD_ fields from the world again. With CLINCH_WORLD, gives
/// them the values that the world started with.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clinch_defaults_inherit(
    world: *mut World,
    entity: Entity,
    fields: u32,
) -> Status {
    // SAFETY: the module's contract.
    unsafe {
        edit(world, "clinch_defaults_inherit", entity, || {
            Ok(PolicyEdit::Inherit(Fields::from_bits_retain(fields)))
        })
    }
}
