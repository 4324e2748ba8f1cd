//! Shoves.

use super::arguments::to_entity;
use super::boundary::{World, call, status_of};
use super::growth::Struct;
use crate::abi::*;
use crate::model::handle::Entity as Handle;
use crate::model::shove::Shove as Knockback;
use crate::support::error::known_flags;
use crate::world::gate::Access;

fn from_shove(shove: Knockback) -> Shove {
    let Knockback { speed, decay, steps, min_speed, source_multiplier, .. } = shove;
    let source = Handle::bits_of(shove.source);
    Shove { speed, decay, steps, min_speed, source, source_multiplier, ..Shove::default() }
}

/// Makes a shove with no speed, end or source, and a `decay` and a `source_multiplier` of 1. `size` is
/// sizeof(clinch_shove).
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clinch_shove_init(shove: *mut Shove, size: u32) -> Status {
    // SAFETY: the module's contract.
    status_of(|| unsafe { Struct::blank(shove, size) }?.put(from_shove(Knockback::NONE)))
}

/// Gives a victim a shove, in place of any that he has. To cancel his shove, give one straight from
/// clinch_shove_init(); that lists no event. Returns CLINCH_ERROR_RANGE for a shove that would never end.
///
/// With firm solids, the victim pushes along the bodies in his way whose priority is no higher than
/// his. Where they hold him back, the source recoils as it does when a wall stops him.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clinch_shove_set(
    world: *mut World,
    victim: Entity,
    shove: *const Shove,
) -> Status {
    // SAFETY: the module's contract.
    unsafe {
        call(world, "clinch_shove_set", Access::Change, |core| {
            let Shove { flags, speed, decay, steps, min_speed, source, source_multiplier, .. } =
                Struct::new("shove", shove)?.get()?;
            known_flags("the shove's flags", flags, CLINCH_SHOVE_ADD)?;
            let shove = Knockback {
                speed,
                decay,
                steps,
                min_speed,
                source: Handle::from_bits(source),
                source_multiplier,
            };
            core.set_shove(to_entity("victim", victim)?, shove, flags == CLINCH_SHOVE_ADD)
        })
    }
}

/// Copies what is left of a victim's shove into `shove`, whose `size` must be set. If he has none,
/// it is as clinch_shove_init() makes it. A query.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clinch_shove_get(
    world: *mut World,
    victim: Entity,
    shove: *mut Shove,
) -> Status {
    // SAFETY: the module's contract.
    unsafe {
        call(world, "clinch_shove_get", Access::Query, |core| {
            Struct::new("shove", shove)?.put(from_shove(core.shove(to_entity("victim", victim)?)?))
        })
    }
}
