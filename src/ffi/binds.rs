//! Bind records.

use super::arguments::{Out, output, to_entity};
use super::boundary::{World, call, status_of};
use super::convert::{from_bind, to_bind};
use super::growth::Struct;
use super::properties::Property;
use crate::abi::*;
use crate::model::hold::Record;
use crate::world::gate::Access;

/// Makes a bind with no target and every member 0. `size` is sizeof(clinch_bind).
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clinch_bind_init(bind: *mut Bind, size: u32) -> Status {
    // SAFETY: the module's contract.
    status_of(|| unsafe { Struct::blank(bind, size) }?.put(from_bind(&Default::default())))
}

/// Replaces an entity's bind with a copy of this one. Nothing moves until the next update. Returns
/// CLINCH_ERROR_HOOK_MISMATCH in a world with read_bind.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clinch_bind_set(
    world: *mut World,
    entity: Entity,
    bind: *const Bind,
) -> Status {
    // SAFETY: the module's contract.
    unsafe {
        call(world, "clinch_bind_set", Access::Change, |core| {
            core.change_bind(to_entity("entity", entity)?, |_| {
                Ok(to_bind(&Struct::new("bind", bind)?.get()?))
            })
        })
    }
}

/// Copies an entity's bind into `bind`, whose `size` must be set. It calls read_bind; without that
/// hook, a query.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clinch_bind_get(
    world: *mut World,
    entity: Entity,
    bind: *mut Bind,
) -> Status {
    // SAFETY: the module's contract.
    unsafe {
        call(world, "clinch_bind_get", Access::Query, |core| {
            Struct::new("bind", bind)?.put(from_bind(&core.bind(to_entity("entity", entity)?)?))
        })
    }
}

/// As clinch_bind_set(), for one CLINCH_BIND_PROPERTY_. A target of 0 ends the bind.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clinch_bind_set_property(
    world: *mut World,
    entity: Entity,
    property: u32,
    value: i64,
) -> Status {
    // SAFETY: the module's contract.
    unsafe {
        call(world, "clinch_bind_set_property", Access::Change, |core| {
            core.change_bind(to_entity("entity", entity)?, |record| {
                let bind = Property::from_number("property", property)?.set(record.bind, value)?;
                Ok(Record { bind, ..record })
            })
        })
    }
}

/// As clinch_bind_get(), for one CLINCH_BIND_PROPERTY_.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clinch_bind_get_property(
    world: *mut World,
    entity: Entity,
    property: u32,
    value: *mut i64,
) -> Status {
    // SAFETY: the module's contract.
    unsafe {
        call(world, "clinch_bind_get_property", Access::Query, |core| {
            let (out, record) =
                (Out::new("value", value)?, core.bind(to_entity("entity", entity)?)?);
            out.put(Property::from_number("property", property)?.get(&record.bind))
        })
    }
}

/// Gives the CLINCH_BIND_OVERRIDE_ flags that are in force: none, unless the entity has a target.
/// It calls read_bind; without that hook, a query.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clinch_bind_overrides(
    world: *mut World,
    entity: Entity,
    overrides: *mut u64,
) -> Status {
    // SAFETY: the module's contract.
    unsafe {
        call(world, "clinch_bind_overrides", Access::Query, |core| {
            Out::new("overrides", overrides)?
                .put(core.overrides(to_entity("entity", entity)?)?.bits())
        })
    }
}

/// Lists the entities whose target this one is, in the world's order. With read_bind, it goes by the
/// records that clinch last read in an update or a pass. A query.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clinch_bind_followers(
    world: *mut World,
    entity: Entity,
    followers: *mut Entity,
    capacity: u32,
    count: *mut u32,
) -> Status {
    // SAFETY: the module's contract.
    unsafe {
        call(world, "clinch_bind_followers", Access::Query, |core| {
            // An optional handle is laid out as a number, with 0 for none.
            let list = output("followers", followers.cast(), capacity, CLINCH_MAX_ENTITIES)?;
            Out::new("count", count)?
                .put(core.followers(to_entity("entity", entity)?, list)? as u32)
        })
    }
}
