//! Firm solids.

use super::arguments::{Out, to_entity};
use super::boundary::{World, call, resolve};
use crate::abi::*;
use crate::model::settings::{Firmness, Settings};
use crate::world::gate::Access;

/// Resolves all solid boxes together, as a push pass does after its actors: for a host that calls
/// clinch_push_actor() instead. Call it once in a step, since each call applies the rate. It does
/// nothing without CLINCH_OPTION_FIRM_SOLIDS. It begins a new list of events, may return
/// CLINCH_FAULTS, and calls data hooks only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clinch_solid_pass(world: *mut World) -> Status {
    // SAFETY: the module's contract.
    unsafe { resolve(world, "clinch_solid_pass", |core| core.solid_pass()) }
}

/// Sets two distances. An overlap that nobody walked into, such as a landing's or a spawn's, shrinks
/// by at most `rate` in a pass. A body that has gone further than `teleport_distance` on any axis
/// since the last pass counts as teleported. For each, 0 means no limit, as at first.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clinch_solid_tuning_set(
    world: *mut World,
    rate: f32,
    teleport_distance: f32,
) -> Status {
    // SAFETY: the module's contract.
    unsafe {
        call(world, "clinch_solid_tuning_set", Access::Change, |core| {
            core.set_settings(Settings {
                firmness: Firmness { rate, teleport_distance },
                ..core.settings()?
            })
        })
    }
}

/// Reads what clinch_solid_tuning_set() sets. A query.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clinch_solid_tuning_get(
    world: *mut World,
    rate: *mut f32,
    teleport_distance: *mut f32,
) -> Status {
    // SAFETY: the module's contract.
    unsafe {
        call(world, "clinch_solid_tuning_get", Access::Query, |core| {
            let (rate, distance) =
                (Out::new("rate", rate)?, Out::new("teleport_distance", teleport_distance)?);
            let firmness = core.settings()?.firmness;
            rate.put(firmness.rate).and(distance.put(firmness.teleport_distance))
        })
    }
}

/// Says that the host has put a body somewhere else, and not moved it there: the next pass lets it
/// be on any side of the others.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clinch_entity_teleported(world: *mut World, entity: Entity) -> Status {
    // SAFETY: the module's contract.
    unsafe {
        call(world, "clinch_entity_teleported", Access::Change, |core| {
            core.teleported(to_entity("entity", entity)?)
        })
    }
}
