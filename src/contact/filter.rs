//! The rule for whom a box admits, wherever the two bodies are.

use crate::boxes::policy::{Permissions, Policy};
use crate::broadphase::columns::{Exclusions, INDEXED_FLAGS, NOBODY, type_byte};
use crate::geometry::aabb::Miss;
use crate::geometry::axis::Axis;
use crate::model::body::{Body, BodyFlags};
use crate::model::settings::{Checks, Options};
use crate::movement::scene::Scene;

/// Why a box passes over a target.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Refusal {
    Outside(Miss),
    NeverTarget,
    /// The actor stands on the target.
    Support,
    /// The permissions that the box lacks.
    Permission(Permissions),
    NotIncluded,
    Excluded,
    BoundPair,
    /// The actor's box in this slot has selected the target already.
    Taken(u8),
    /// The box is solid, and the target has no solid box that admits the actor.
    NotSolid,
}

/// The five body flags that permissions ask about have the bits of the permissions that admit
/// them. The permissions that admit their absence come next.
pub const STATE_BITS: u32 = 5;

/// Whom one actor's box admits.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Filter {
    pub permissions: Permissions,
    pub include: Option<u32>,
    pub exclude: u32,
    pub own_type: u32,
    pub can_damage: u32,
}

/// Whether two are a bound pair that is spared, or are one body on X.
#[inline(never)]
fn are_related(scene: &Scene, actor: usize, target: usize) -> bool {
    scene.space.groups.are_one(actor, target, Axis::X)
        || scene.state.settings.has(Options::SPARE_BOUND_PAIRS)
            && scene.space.chains.related(&scene.state.roster, actor, target)
            && !scene.space.groups.are_cut_apart(&scene.state.roster, actor, target)
}

impl Filter {
    #[inline(always)]
    pub fn new(policy: &Policy, actor: &Body) -> Self {
        let Policy { permissions, include, exclude, .. } = *policy;
        Self {
            permissions,
            include,
            exclude,
            own_type: actor.type_bits,
            can_damage: actor.can_damage,
        }
    }

    /// Whether the box of `actor` admits `target`.
    #[inline(always)]
    pub fn admits(&self, scene: &Scene, actor: usize, target: usize) -> Result<(), Refusal> {
        let (state, support) = (scene.state, scene.body(actor).support);
        if support.is_some()
            && state.settings.checks.contains(Checks::PLATFORM)
            && support == state.roster.rows[target].entity
        {
            return Err(Refusal::Support);
        }
        self.admits_body(scene.body(target), scene.body(actor).can_damage_groups)?;
        if scene.has_relations && are_related(scene, actor, target) {
            return Err(Refusal::BoundPair);
        }
        Ok(())
    }

    /// The part of `admits` that depends on the target's own facts. The actor's
    /// `can_damage_groups` is no part of a filter, so that no cache depends on it.
    #[inline(always)]
    pub fn admits_body(&self, target: &Body, can_damage_groups: u32) -> Result<(), Refusal> {
        let (flags, type_bits, states) =
            (target.flags.bits(), target.type_bits, (1 << STATE_BITS) - 1);
        let state = Permissions::from_bits_retain(flags & states | (!flags & states) << STATE_BITS);
        let is_in_groups = can_damage_groups == 0 || target.groups & can_damage_groups != 0;
        let damage = if type_bits & self.can_damage != 0 && is_in_groups {
            Permissions::CAN_DAMAGE
        } else {
            Permissions::CANNOT_DAMAGE
        };
        let likeness = if type_bits == self.own_type {
            Permissions::SAME_TYPE
        } else {
            Permissions::DIFFERENT_TYPE
        };
        let lacking = (state | damage | likeness) - self.permissions;
        if target.has(BodyFlags::NEVER_TARGET) {
            Err(Refusal::NeverTarget)
        } else if !lacking.is_empty() {
            Err(Refusal::Permission(lacking))
        } else if self.include.is_some_and(|types| type_bits & types == 0) {
            Err(Refusal::NotIncluded)
        } else if type_bits & self.exclude != 0 {
            Err(Refusal::Excluded)
        } else {
            Ok(())
        }
    }

    /// Whether `admits_body` refuses only bodies that are never targets.
    #[inline(always)]
    pub fn admits_anybody(&self) -> bool {
        self.permissions.is_all() & self.include.is_none() & (self.exclude == 0)
    }

    /// For the broad phase. It rules out only bodies that `admits_body` would refuse, and
    /// holds for an actor with `can_damage_groups` only `with_groups`.
    pub fn exclusions(&self, with_groups: bool) -> Exclusions {
        let lacking = !self.permissions;
        let unless = |permission: Permissions, types: u32| {
            if lacking.contains(permission) { types } else { 0 }
        };
        let own = type_byte(self.own_type, 0).into();
        let surely_damaged = if with_groups { 0 } else { self.can_damage };
        let types = self.exclude
            | !self.include.unwrap_or(u32::MAX)
            | unless(Permissions::CAN_DAMAGE, surely_damaged)
            | unless(Permissions::CANNOT_DAMAGE, !self.can_damage)
            | unless(Permissions::SAME_TYPE, own)
            | unless(Permissions::DIFFERENT_TYPE, !own);
        let states =
            lacking.bits() & INDEXED_FLAGS | (lacking.bits() >> STATE_BITS & INDEXED_FLAGS) << 4;
        Exclusions { states: states as u8, types: types as u8 | NOBODY }
    }

    /// A quick hash that tells most filters apart.
    pub fn fingerprint(&self) -> u32 {
        self.permissions.bits()
            ^ self.own_type << 14
            ^ self.can_damage.rotate_left(22)
            ^ self.exclude
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::broadphase::columns::state_byte;

    /// Exclusions that let too much through would cost only time, so no test of results would notice.
    #[test]
    fn exclusions_rule_out_exactly_the_indexed_bodies_that_are_refused() {
        let indexed = (Permissions::all() - Permissions::GROUPS[0]).bits();
        let one_each = (0..14).map(|bit| 1 << bit & indexed);
        for withheld in one_each.chain((0..16).map(|four| four * Permissions::CAN_DAMAGE.bits())) {
            for (include, exclude) in [(None, 0), (Some(0b1100), 0b1010)] {
                let permissions = !Permissions::from_bits_retain(withheld);
                let filter = Filter { permissions, include, exclude, own_type: 2, can_damage: 6 };
                let Exclusions { states, types } = filter.exclusions(false);
                let flag_sets = (0..16).chain([BodyFlags::NEVER_TARGET.bits()]);
                for (flags, bit) in flag_sets.flat_map(|flags| (0..7).map(move |bit| (flags, bit)))
                {
                    let mut target = Body::BLANK;
                    (target.flags, target.type_bits) =
                        (BodyFlags::from_bits_retain(flags), 1 << bit);
                    let reasons = state_byte(flags) & states | type_byte(1 << bit, flags) & types;
                    assert_eq!(reasons != 0, filter.admits_body(&target, 0).is_err());
                }
            }
        }
    }
}
