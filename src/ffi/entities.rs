//! Entities and their order.

use super::arguments::{Out, entity_list, output, to_entity};
use super::boundary::{World, call, status_of};
use super::convert::{from_ref, to_ref};
use super::growth::Struct;
use crate::abi::*;
use crate::model::handle::BoxSet;
use crate::support::error::{ErrorKind, between};
use crate::world::gate::Access;
use std::ffi::c_void;
use std::ptr::null_mut;

/// Makes a body that stands at the origin and faces right, with every other member 0. `size` is
/// sizeof(clinch_body).
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clinch_body_init(body: *mut Body, size: u32) -> Status {
    let blank =
        BodyV2 { v1: Body { facing: CLINCH_FACING_RIGHT, ..Body::default() }, ..BodyV2::default() };
    // SAFETY: the module's contract.
    status_of(|| unsafe { Struct::blank(body, size) }?.put(blank))
}

/// Adds an entity, last in the order, with no boxes and no target.
///
/// `body` must stay valid until the entity is removed or the body is moved. In a world with
/// read_bodies it must be NULL, or the call returns CLINCH_ERROR_HOOK_MISMATCH. `user` is handed to
/// hooks and events, and may be NULL. `key` names the entity in snapshots and settles ties between
/// solid boxes: any number will do that is the same on every machine.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clinch_entity_add(
    world: *mut World,
    body: *mut Body,
    user: *mut c_void,
    key: u64,
    entity: *mut Entity,
) -> Status {
    // SAFETY: the module's contract.
    unsafe {
        call(world, "clinch_entity_add", Access::Change, |core| {
            let out = Out::new("entity", entity)?;
            out.put(core.add(core.host().body_ref(body, user)?, to_ref(user), key)?.bits())
        })
    }
}

/// Removes an entity with its boxes, and clears the target of each of its followers. It calls
/// read_bind and target_cleared for those, and does not call the remove hook.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clinch_entity_remove(world: *mut World, entity: Entity) -> Status {
    // SAFETY: the module's contract.
    unsafe {
        call(world, "clinch_entity_remove", Access::Change, |core| {
            core.remove(to_entity("entity", entity)?)
        })
    }
}

/// Describes an entity. It is also the way to ask whether a handle is still good. A query.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clinch_entity_get(
    world: *mut World,
    entity: Entity,
    info: *mut EntityInfo,
) -> Status {
    // SAFETY: the module's contract.
    unsafe {
        call(world, "clinch_entity_get", Access::Query, |core| {
            let (out, info) =
                (Struct::new("info", info)?, core.info(to_entity("entity", entity)?)?);
            out.put(EntityInfo {
                size: 0,
                reserved: 0,
                key: info.key,
                box_set: BoxSet::bits_of(info.box_set),
                body: if core.host().has_plain_bodies() { from_ref(info.body) } else { null_mut() },
                user: from_ref(info.user),
            })
        })
    }
}

/// Changes an entity's host pointer, which may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clinch_entity_set_user(
    world: *mut World,
    entity: Entity,
    user: *mut c_void,
) -> Status {
    // SAFETY: the module's contract.
    unsafe {
        call(world, "clinch_entity_set_user", Access::Change, |core| {
            let (entity, user) = (to_entity("entity", entity)?, to_ref(user));
            core.set_user(entity, user)?;
            if core.host().has_plain_bodies() {
                Ok(())
            } else {
                core.set_body_refs(std::iter::once(Ok((entity, user))))
            }
        })
    }
}

/// Tells the world where plain bodies are after they have moved in memory: that of `entities[i]` is
/// `i * stride` bytes after `bodies`. Returns CLINCH_ERROR_HOOK_MISMATCH in a world with
/// read_bodies.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clinch_bodies_moved(
    world: *mut World,
    entities: *const Entity,
    count: u32,
    bodies: *mut Body,
    stride: u32,
) -> Status {
    // SAFETY: the module's contract.
    unsafe {
        call(world, "clinch_bodies_moved", Access::Change, |core| {
            let body_ref = |place: usize| {
                core.host().body_ref(bodies.wrapping_byte_add(place * stride as usize), null_mut())
            };
            if (1..=CLINCH_MAX_ENTITIES).contains(&count) {
                core.host().require_plain_bodies()?;
                body_ref(0)?;
            }
            let entities = entity_list(entities, count)?;
            let widest = i64::from(i32::MAX) / i64::from(count.max(1));
            between(
                ErrorKind::StructSize,
                "stride",
                stride.into(),
                size_of::<Body>() as i64,
                widest,
            )?;
            core.set_body_refs(
                (0..).zip(entities).map(|(place, &entity)| Ok((entity, body_ref(place)?))),
            )
        })
    }
}

/// Sets the order in which actors sweep, targets are tested and binds resolve. The list must hold
/// every entity once. Not allowed from any hook.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clinch_order_set(
    world: *mut World,
    entities: *const Entity,
    count: u32,
) -> Status {
    // SAFETY: the module's contract.
    unsafe {
        call(world, "clinch_order_set", Access::Exclusive, |core| {
            core.set_order(entity_list(entities, count)?)
        })
    }
}

/// Lists the entities in their order. A query.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clinch_order_get(
    world: *mut World,
    entities: *mut Entity,
    capacity: u32,
    count: *mut u32,
) -> Status {
    // SAFETY: the module's contract.
    unsafe {
        call(world, "clinch_order_get", Access::Query, |core| {
            let (list, count) = (
                output("entities", entities, capacity, CLINCH_MAX_ENTITIES)?,
                Out::new("count", count)?,
            );
            list.iter_mut().zip(core.order()?).for_each(|(place, entity)| *place = entity.bits());
            count.put(core.entity_count()? as u32)
        })
    }
}
