//! Pushing, binding, and finding out what happened.

use super::arguments::{Out, to_entity};
use super::boundary::{World, call, resolve};
use super::convert::from_event;
use super::growth::List;
use crate::abi::*;
use crate::world::gate::Access;

/// Runs the push pass, then the bind pass. It calls data hooks and game hooks. `step` is the host's
/// clock: raise it by 1 in each step of the game. Push windows, dust intervals, shoves and holds go by
/// it. It may start again from 0.
///
/// This call and the four below begin a new list of events, unless a hook made them. They may return
/// CLINCH_FAULTS or CLINCH_ERROR_HOOK_DEPTH.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clinch_tick(world: *mut World, step: u64) -> Status {
    // SAFETY: the module's contract.
    unsafe { resolve(world, "clinch_tick", |core| core.tick(step)) }
}

/// Moves each shove's victim, gives each actor its turn in order, and then resolves firm solids. An actor
/// with an open declaration is left out, as a fault. It calls data hooks only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clinch_push_pass(world: *mut World, step: u64) -> Status {
    // SAFETY: the module's contract.
    unsafe { resolve(world, "clinch_push_pass", |core| core.push_pass(step)) }
}

/// One actor takes a step of its shove, sweeps its active boxes if it has not yet in this window, and
/// then parts from solid boxes. With CLINCH_OPTION_FIRM_SOLIDS it does not part: call clinch_solid_pass()
/// after the last actor. Unless a scope is open it reads every body. Returns
/// CLINCH_ERROR_DECLARATION_OPEN. It calls data hooks only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clinch_push_actor(world: *mut World, actor: Entity, step: u64) -> Status {
    // SAFETY: the module's contract.
    unsafe {
        resolve(world, "clinch_push_actor", |core| {
            core.push_actor(to_entity("actor", actor)?, step)
        })
    }
}

/// Updates each bind, in order or with CLINCH_OPTION_CHAIN_ORDER targets first. An entity that a hook
/// adds is visited too. It calls game hooks.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clinch_bind_pass(world: *mut World) -> Status {
    // SAFETY: the module's contract.
    unsafe { resolve(world, "clinch_bind_pass", |core| core.bind_pass()) }
}

/// Updates one entity's bind now, if it has a target: both callbacks, then the animation, the frame,
/// the sort id, the facing and the position. It calls game hooks.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clinch_bind_update(world: *mut World, entity: Entity) -> Status {
    // SAFETY: the module's contract.
    unsafe {
        resolve(world, "clinch_bind_update", |core| core.update_bind(to_entity("entity", entity)?))
    }
}

/// Makes many calls of clinch_push_actor(), or of those under "Walking", fast. Until the scope ends, each
/// reads only its own entity and the bodies named by clinch_scope_changed(), so the host must name every
/// body that it changes.
/// Returns CLINCH_ERROR_SCOPE if one is open.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clinch_scope_begin(world: *mut World) -> Status {
    // SAFETY: the module's contract.
    unsafe { call(world, "clinch_scope_begin", Access::Change, |core| core.begin_scope()) }
}

/// Says that the host has changed this entity's body, or the bind that it stores for it. Returns
/// CLINCH_ERROR_SCOPE if no scope is open.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clinch_scope_changed(world: *mut World, entity: Entity) -> Status {
    // SAFETY: the module's contract.
    unsafe {
        call(world, "clinch_scope_changed", Access::Change, |core| {
            core.body_changed(to_entity("entity", entity)?)
        })
    }
}

/// Ends the scope. Returns CLINCH_ERROR_SCOPE if none is open.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clinch_scope_end(world: *mut World) -> Status {
    // SAFETY: the module's contract.
    unsafe { call(world, "clinch_scope_end", Access::Change, |core| core.end_scope()) }
}

/// Lists the events since the latest tick, pass, actor or update began, oldest first.
/// The `first` oldest are left out, of `count` too, so a small array can take them in turns. A query.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clinch_events_get(
    world: *mut World,
    first: u32,
    events: *mut Event,
    stride: u32,
    capacity: u32,
    count: *mut u32,
) -> Status {
    // SAFETY: the module's contract.
    unsafe {
        call(world, "clinch_events_get", Access::Query, |core| {
            let (list, count) =
                (List::new("events", events, stride, capacity)?, Out::new("count", count)?);
            list.fill(core.events(first as usize)?.map(from_event));
            count.put(core.event_count()?.saturating_sub(first as usize) as u32)
        })
    }
}

/// Gives how many more events that list would have had, but for CLINCH_SETTING_EVENT_CAPACITY or a
/// lack of memory. A query.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clinch_events_dropped(world: *mut World, count: *mut u32) -> Status {
    // SAFETY: the module's contract.
    unsafe {
        call(world, "clinch_events_dropped", Access::Query, |core| {
            Out::new("count", count)?.put(core.dropped_events()?)
        })
    }
}
