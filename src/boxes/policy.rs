//! A box's policy: the settings that it inherits, field by field, from its entity and the world.

use crate::abi;
use crate::geometry::axis::Axis;
use crate::support::error::{
    Error, ErrorKind, Result, Value, finite, known_flags, not_negative, only_known,
};
use crate::support::numbered::numbered;
use crate::support::wire::{Reader, Sink};

/// A value for each relation of a target's coordinate to the actor's: less, same and greater.
pub type ByRelation<T = f32> = [T; 3];

numbered! {
    /// Which way X strengths point.
    pub enum Reference {
        Facing = abi::CLINCH_REFERENCE_FACING,
        Right = abi::CLINCH_REFERENCE_RIGHT,
        Left = abi::CLINCH_REFERENCE_LEFT,
    }
}

bitflags::bitflags! {
    /// Whom a box admits. The header describes each under its `CLINCH_TARGET_` name.
    #[derive(Clone, Copy, Debug, PartialEq)]
    pub struct Permissions: u32 {
        const PLATFORM = abi::CLINCH_TARGET_PLATFORM;
        const NOT_PLATFORM = abi::CLINCH_TARGET_NOT_PLATFORM;
        const CAN_DAMAGE = abi::CLINCH_TARGET_CAN_DAMAGE;
        const CANNOT_DAMAGE = abi::CLINCH_TARGET_CANNOT_DAMAGE;
        const INVINCIBLE = abi::CLINCH_TARGET_INVINCIBLE;
        const NOT_INVINCIBLE = abi::CLINCH_TARGET_NOT_INVINCIBLE;
        const IN_AIR = abi::CLINCH_TARGET_IN_AIR;
        const ON_GROUND = abi::CLINCH_TARGET_ON_GROUND;
        const VULNERABLE = abi::CLINCH_TARGET_VULNERABLE;
        const NOT_VULNERABLE = abi::CLINCH_TARGET_NOT_VULNERABLE;
        const DOWN = abi::CLINCH_TARGET_DOWN;
        const NOT_DOWN = abi::CLINCH_TARGET_NOT_DOWN;
        const SAME_TYPE = abi::CLINCH_TARGET_SAME_TYPE;
        const DIFFERENT_TYPE = abi::CLINCH_TARGET_DIFFERENT_TYPE;
    }
}

impl Permissions {
    pub const ATTACK: Self = Self::from_bits_retain(abi::CLINCH_TARGET_ATTACK);
    pub const PASSIVE: Self = Self::from_bits_retain(abi::CLINCH_TARGET_PASSIVE);
    /// Every body that is not down.
    pub const STANDING: Self = Self::all().difference(Self::DOWN);

    /// The seven pairs. A target must pass each.
    pub const GROUPS: [Self; 7] = [
        Self::PLATFORM.union(Self::NOT_PLATFORM),
        Self::CAN_DAMAGE.union(Self::CANNOT_DAMAGE),
        Self::INVINCIBLE.union(Self::NOT_INVINCIBLE),
        Self::IN_AIR.union(Self::ON_GROUND),
        Self::VULNERABLE.union(Self::NOT_VULNERABLE),
        Self::DOWN.union(Self::NOT_DOWN),
        Self::SAME_TYPE.union(Self::DIFFERENT_TYPE),
    ];

    /// Refuses permissions that no target can pass.
    pub fn require_admitting(self) -> Result {
        if Self::GROUPS.iter().all(|&group| self.intersects(group)) {
            return Ok(());
        }
        let rule = "it admits nobody, since a group of two CLINCH_TARGET_ flags has neither";
        Err(Error::new(ErrorKind::Range, "permissions", Value::Bits(self.bits().into()), rule))
    }
}

bitflags::bitflags! {
    /// The fields of a policy. Each table has a bit for each axis and relation.
    #[derive(Clone, Copy, Debug, Default, PartialEq)]
    pub struct Fields: u32 {
        const ATTEMPT = 0x1FF * abi::CLINCH_FIELD_ATTEMPT_X_LESS;
        const REBOUND = 0x1FF * abi::CLINCH_FIELD_REBOUND_X_LESS;
        const REFERENCE = abi::CLINCH_FIELD_REFERENCE;
        const PERMISSIONS = abi::CLINCH_FIELD_PERMISSIONS;
        const INCLUDE = abi::CLINCH_FIELD_INCLUDE;
        const EXCLUDE = abi::CLINCH_FIELD_EXCLUDE;
        const WEIGHT = abi::CLINCH_FIELD_WEIGHT;
        const PRIORITY = abi::CLINCH_FIELD_PRIORITY;
    }
}

impl Fields {
    /// Of `ATTEMPT` or `REBOUND`, the field for one axis and relation.
    #[inline(always)]
    pub fn entry(self, axis: Axis, relation: usize) -> Self {
        Self::from_bits_retain(
            1 << (self.bits().trailing_zeros() as usize + 3 * axis as usize + relation),
        )
    }

    /// Of `ATTEMPT` or `REBOUND`, the three fields for one axis.
    pub fn on(self, axis: Axis) -> Self {
        Self::from_bits_retain(7 * self.entry(axis, 0).bits())
    }
}

/// The types that a filter names.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Types {
    Mask(u32),
    /// No filter, even where the entity or the world has one.
    Unrestricted,
    /// The world's obstacle types at the time of the call.
    Obstacles,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Policy {
    /// By axis: how far a target is pushed.
    pub attempt: [ByRelation; 3],
    /// By axis: the multipliers of a failed push that move the actor.
    pub rebound: [ByRelation; 3],
    pub reference: Reference,
    pub permissions: Permissions,
    /// `None` admits every type, even 0.
    pub include: Option<u32>,
    pub exclude: u32,
    pub weight: f32,
    pub priority: i32,
}

impl Policy {
    /// DC Space's named defaults, which a new world has.
    pub const INITIAL: Self = Self {
        attempt: [[-0.05, 0.05, 0.05], [0.0; 3], [0.0; 3]],
        rebound: [[-1.0; 3]; 3],
        reference: Reference::Facing,
        permissions: Permissions::ATTACK,
        include: None,
        exclude: 0,
        weight: 1.0,
        priority: 0,
    };

    /// The strengths and the multipliers, by axis, for an actor with this facing. Where the
    /// reference mirrors X, "less" and "greater" swap, and the strengths change sign.
    #[inline]
    pub fn tables_facing(&self, faces_right: bool) -> [[ByRelation; 3]; 2] {
        let mirrors = match self.reference {
            Reference::Facing => !faces_right,
            Reference::Right => false,
            Reference::Left => true,
        };
        let (mut attempt, mut rebound) = (self.attempt, self.rebound);
        if mirrors {
            attempt[Axis::X] = attempt[Axis::X].map(|strength| -strength);
            attempt[Axis::X].reverse();
            rebound[Axis::X].reverse();
        }
        [attempt, rebound]
    }
}

/// A change to one part of a policy.
#[derive(Clone, Copy, Debug)]
pub enum PolicyEdit {
    Attempt(Axis, ByRelation),
    Rebound(Axis, ByRelation),
    Reference(Reference),
    Permissions(Permissions),
    Include(Types),
    Exclude(Types),
    Weight(f32),
    Priority(i32),
    Inherit(Fields),
}

impl PolicyEdit {
    #[inline]
    pub(crate) fn validate(&self) -> Result {
        match *self {
            Self::Attempt(_, [less, same, greater]) | Self::Rebound(_, [less, same, greater]) => {
                finite("less", less)?;
                finite("same", same)?;
                finite("greater", greater)
            }
            Self::Permissions(permissions) => only_known("permissions", permissions).map(drop),
            Self::Weight(weight) => not_negative("weight", weight),
            Self::Inherit(fields) => only_known("fields", fields).map(drop),
            Self::Reference(_) | Self::Include(_) | Self::Exclude(_) | Self::Priority(_) => Ok(()),
        }
    }
}

/// Some fields of a policy. The rest hold `Policy::INITIAL`'s, so that equal ones compare equal.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PartialPolicy {
    pub given: Fields,
    pub values: Policy,
}

impl Default for PartialPolicy {
    fn default() -> Self {
        Self { given: Fields::empty(), values: Policy::INITIAL }
    }
}

/// In a snapshot, in place of the include filter's mask.
const SAVED_UNRESTRICTED: u64 = 1 << 32;

impl PartialPolicy {
    /// Applies an edit that is valid.
    pub fn apply(&mut self, edit: PolicyEdit, obstacle_types: u32) {
        let mask = |types: Types| match types {
            Types::Mask(mask) => Some(mask),
            Types::Unrestricted => None,
            Types::Obstacles => Some(obstacle_types),
        };
        let values = &mut self.values;
        self.given |= match edit {
            PolicyEdit::Attempt(axis, strengths) => {
                values.attempt[axis] = strengths;
                Fields::ATTEMPT.on(axis)
            }
            PolicyEdit::Rebound(axis, multipliers) => {
                values.rebound[axis] = multipliers;
                Fields::REBOUND.on(axis)
            }
            PolicyEdit::Reference(reference) => {
                values.reference = reference;
                Fields::REFERENCE
            }
            PolicyEdit::Permissions(permissions) => {
                values.permissions = permissions;
                Fields::PERMISSIONS
            }
            PolicyEdit::Include(types) => {
                values.include = mask(types);
                Fields::INCLUDE
            }
            PolicyEdit::Exclude(types) => {
                values.exclude = mask(types).unwrap_or(0);
                Fields::EXCLUDE
            }
            PolicyEdit::Weight(weight) => {
                values.weight = weight;
                Fields::WEIGHT
            }
            PolicyEdit::Priority(priority) => {
                values.priority = priority;
                Fields::PRIORITY
            }
            PolicyEdit::Inherit(fields) => {
                self.given = Fields::from_bits_retain(self.given.bits() & !fields.bits());
                self.values = self.over(&Policy::INITIAL);
                return;
            }
        };
    }

    /// The given fields, with the rest from `below`.
    #[inline(always)]
    pub fn over(&self, below: &Policy) -> Policy {
        let pick = |field: Fields| if self.given.intersects(field) { &self.values } else { below };
        let table = |fields: Fields, own: &[ByRelation; 3], inherited: &[ByRelation; 3]| {
            let (mut table, first) = (*inherited, fields.entry(Axis::X, 0).bits());
            let entries = table.as_flattened_mut().iter_mut().zip(own.as_flattened());
            for (index, (value, &own)) in entries.enumerate() {
                *value = if self.given.bits() & first << index != 0 { own } else { *value };
            }
            table
        };
        Policy {
            attempt: table(Fields::ATTEMPT, &self.values.attempt, &below.attempt),
            rebound: table(Fields::REBOUND, &self.values.rebound, &below.rebound),
            reference: pick(Fields::REFERENCE).reference,
            permissions: pick(Fields::PERMISSIONS).permissions,
            include: pick(Fields::INCLUDE).include,
            exclude: pick(Fields::EXCLUDE).exclude,
            weight: pick(Fields::WEIGHT).weight,
            priority: pick(Fields::PRIORITY).priority,
        }
    }

    pub fn save(&self, sink: &mut impl Sink) {
        sink.put(self.given.bits());
        if !self.given.is_empty() {
            let values = &self.values;
            sink.put_all(values.attempt.as_flattened());
            sink.put_all(values.rebound.as_flattened());
            sink.put_all(&[values.reference.number(), values.permissions.bits(), values.exclude]);
            sink.put(values.include.map_or(SAVED_UNRESTRICTED, u64::from));
            sink.put(values.weight);
            sink.put(values.priority);
        }
    }

    pub fn load(reader: &mut Reader) -> Result<Self> {
        let given = only_known("fields", Fields::from_bits_retain(reader.get()?))?;
        let mut policy = Self::default();
        if given.is_empty() {
            return Ok(policy);
        }
        let mut apply = |edit: PolicyEdit| edit.validate().map(|()| policy.apply(edit, 0));
        for edit in [PolicyEdit::Attempt, PolicyEdit::Rebound] {
            Axis::ALL.into_iter().try_for_each(|axis| apply(edit(axis, reader.get_all()?)))?;
        }
        let [reference, permissions, exclude]: [u32; 3] = reader.get_all()?;
        let include = match reader.get()? {
            SAVED_UNRESTRICTED => Types::Unrestricted,
            mask => known_flags("types", mask, u32::MAX).map(|()| Types::Mask(mask as u32))?,
        };
        apply(PolicyEdit::Reference(Reference::from_number("reference", reference)?))?;
        apply(PolicyEdit::Permissions(Permissions::from_bits_retain(permissions)))?;
        apply(PolicyEdit::Exclude(Types::Mask(exclude)))?;
        apply(PolicyEdit::Include(include))?;
        apply(PolicyEdit::Weight(reader.get()?))?;
        apply(PolicyEdit::Priority(reader.get()?))?;
        apply(PolicyEdit::Inherit(Fields::from_bits_retain(Fields::all().bits() & !given.bits())))?;
        Ok(policy)
    }
}
