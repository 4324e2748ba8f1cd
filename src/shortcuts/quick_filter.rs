//! A filter's test of a body's own facts, folded into a few masks.

use crate::boxes::policy::Permissions;
use crate::contact::filter::{Filter, STATE_BITS};
use crate::model::body::{Body, BodyFlags};

/// Is set in every body's facts, so a mask that has it asks nothing.
const ALWAYS: u64 = 1 << 31;

/// A body's facts are its type above its flags.
#[derive(Clone, Copy, PartialEq)]
pub struct QuickFilter {
    /// The facts that must be 1, and those that must be 0.
    set: u64,
    clear: u64,
    /// Each needs one of its facts to be 1.
    any_of: [u64; 2],
    /// A type that is refused, or more than any type.
    refused_type: u64,
}

impl QuickFilter {
    pub fn new(filter: &Filter) -> Self {
        let (lacking, states) = (!filter.permissions, (1 << STATE_BITS) - 1);
        let types = |mask: u32| u64::from(mask) << 32;
        let unless = |permission: Permissions, mask: u32| {
            lacking.contains(permission).then_some(types(mask))
        };
        Self {
            set: u64::from(lacking.bits() >> STATE_BITS & states)
                | unless(Permissions::DIFFERENT_TYPE, filter.own_type).unwrap_or(0),
            clear: u64::from(lacking.bits() & states | BodyFlags::NEVER_TARGET.bits())
                | types(filter.exclude)
                | unless(Permissions::CAN_DAMAGE, filter.can_damage).unwrap_or(0)
                | unless(Permissions::DIFFERENT_TYPE, !filter.own_type).unwrap_or(0),
            any_of: [
                filter.include.map(types),
                unless(Permissions::CANNOT_DAMAGE, filter.can_damage),
            ]
            .map(|it| it.unwrap_or(ALWAYS)),
            refused_type: if lacking.contains(Permissions::SAME_TYPE) {
                filter.own_type.into()
            } else {
                u64::MAX
            },
        }
    }

    /// Whether `Filter::admits_body` would admit it, for an actor with no `can_damage_groups`.
    #[inline(always)]
    pub fn admits(&self, body: &Body) -> bool {
        let facts = u64::from(body.type_bits) << 32 | u64::from(body.flags.bits()) | ALWAYS;
        (!facts & self.set | facts & self.clear) == 0
            && facts & self.any_of[0] != 0
            && facts & self.any_of[1] != 0
            && facts >> 32 != self.refused_type
    }
}
