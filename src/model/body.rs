//! A body: the facts about an entity that clinch reads, and the rule for which are valid.

use super::handle::Entity;
use crate::abi;
use crate::geometry::footprint::{Footprint, Trapezoid};
use crate::support::error::{Result, finite, not_negative, only_known};
use fearless_simd::prelude::*;
use fearless_simd::{f32x4, u32x4};

bitflags::bitflags! {
    /// The header describes each under its `CLINCH_BODY_` name.
    #[derive(Clone, Copy, Debug, Default, PartialEq)]
    #[repr(transparent)]
    pub struct BodyFlags: u32 {
        const INVINCIBLE = abi::CLINCH_BODY_INVINCIBLE;
        const IN_AIR = abi::CLINCH_BODY_IN_AIR;
        const VULNERABLE = abi::CLINCH_BODY_VULNERABLE;
        const DOWN = abi::CLINCH_BODY_DOWN;
        const PLATFORM = abi::CLINCH_BODY_PLATFORM;
        const FROZEN = abi::CLINCH_BODY_FROZEN;
        const NO_SPEED = abi::CLINCH_BODY_NO_SPEED;
        const RESISTS_GRABS = abi::CLINCH_BODY_RESISTS_GRABS;
        const NO_WALK = abi::CLINCH_BODY_NO_WALK;
        const IGNORES_WALLS = abi::CLINCH_BODY_IGNORES_WALLS;
        const IGNORES_PLATFORMS = abi::CLINCH_BODY_IGNORES_PLATFORMS;
        const IGNORES_OBSTACLES = abi::CLINCH_BODY_IGNORES_OBSTACLES;
        const NEVER_TARGET = abi::CLINCH_BODY_NEVER_TARGET;
        const FIXED = abi::CLINCH_BODY_FIXED;
    }
}

bitflags::bitflags! {
    /// What a call has found out about its working copy of a body, or done to it.
    #[derive(Clone, Copy, Debug, PartialEq)]
    #[repr(transparent)]
    pub(crate) struct Notes: u32 {
        /// The `Changed` flags since the last write.
        const CHANGES = 0xF;
        /// The entity is removed, or its body is not valid. The copy is `Body::INERT`.
        const ABSENT = 1 << 4;
        /// A platform, or an obstacle that blocks.
        const BLOCKER = 1 << 5;
        /// It has a margin.
        const MARGIN = 1 << 6;
        /// It is in the index of solid bodies.
        const SOLID = 1 << 7;
        /// It is one body with another on some axis, or is bound to a level coordinate.
        const GROUPED = 1 << 8;
        /// A shove has moved it, so among firm solids its equals give way to it.
        const SHOVED = 1 << 9;
        /// It has a scale.
        const SCALED = 1 << 10;
    }
}

/// Left or right. A host's hook may write any number here, and all but 0 are right.
#[derive(Clone, Copy, Debug)]
#[repr(transparent)]
pub struct Facing(u32);

impl Facing {
    pub const RIGHT: Self = Self::right_if(true);

    #[inline(always)]
    pub const fn right_if(faces_right: bool) -> Self {
        Self(faces_right as u32)
    }

    #[inline(always)]
    pub const fn is_right(self) -> bool {
        self.0 != abi::CLINCH_FACING_LEFT
    }
}

/// The header describes each member under `clinch_body`.
///
/// It is laid out as that struct is, and any bits are a value, so that a C hook can fill it in
/// where it lies. A contact touches only its first cache line.
#[derive(Clone, Copy, Debug)]
#[repr(C, align(64))]
pub struct Body {
    size: u32,
    pub x: f32,
    pub y: f32,
    pub z: f32,
    pub facing: Facing,
    pub sort_id: i32,
    pub animation: i32,
    pub frame: i32,
    pub flags: BodyFlags,
    pub type_bits: u32,
    pub can_damage: u32,
    pub base: f32,
    pub height: f32,
    pub reach_x: f32,
    pub reach_z: f32,
    /// In the place of the C struct's padding. It is set afresh whenever the body is read.
    pub(crate) notes: Notes,
    pub support: Option<Entity>,
    pub platform: Footprint,
    pub link: Option<Entity>,
    pub margin: f32,
    pub scale: f32,
    pub groups: u32,
    pub can_damage_groups: u32,
}

impl Body {
    /// Stands at the origin and faces right.
    pub const BLANK: Self = Self {
        size: size_of::<abi::BodyV2>() as u32,
        x: 0.0,
        y: 0.0,
        z: 0.0,
        facing: Facing::RIGHT,
        sort_id: 0,
        animation: 0,
        frame: 0,
        flags: BodyFlags::empty(),
        type_bits: 0,
        can_damage: 0,
        base: 0.0,
        height: 0.0,
        reach_x: 0.0,
        reach_z: 0.0,
        notes: Notes::empty(),
        support: None,
        platform: Footprint::from_array([0.0; 8]),
        link: None,
        margin: 0.0,
        scale: 0.0,
        groups: 0,
        can_damage_groups: 0,
    };

    /// Stands in for a body that is removed or not valid. It neither acts nor is acted on.
    pub(crate) const INERT: Self = Self {
        flags: BodyFlags::FROZEN.union(BodyFlags::NEVER_TARGET),
        notes: Notes::ABSENT,
        ..Self::BLANK
    };

    #[inline(always)]
    pub fn position(&self) -> [f32; 3] {
        [self.x, self.y, self.z]
    }

    #[inline(always)]
    pub fn set_position(&mut self, [x, y, z]: [f32; 3]) {
        (self.x, self.y, self.z) = (x, y, z);
    }

    /// X and Z.
    #[inline(always)]
    pub(crate) fn floor_position(&self) -> [f32; 2] {
        [self.x, self.z]
    }

    /// X, Y, Z and a zero.
    #[inline(always)]
    pub(crate) fn simd_position<S: Simd>(&self, simd: S) -> f32x4<S> {
        let mask = u32x4::load_array(simd, [u32::MAX, u32::MAX, u32::MAX, 0]);
        (u32x4::load_array(simd, self.words().0) & mask).bitcast()
    }

    #[inline(always)]
    pub fn faces_right(&self) -> bool {
        self.facing.is_right()
    }

    #[inline(always)]
    pub fn has(&self, any_of: BodyFlags) -> bool {
        self.flags.intersects(any_of)
    }

    #[inline]
    pub(crate) fn platform_shape(&self) -> Trapezoid<'_> {
        Trapezoid::carried(&self.platform, self.floor_position())
    }

    /// The rule for which bodies a call accepts.
    #[inline(always)]
    pub(crate) fn validate(&self) -> Result {
        debug_assert!(!self.is_plainly_valid() || self.validate_each_member().is_ok());
        if self.is_plainly_valid() { Ok(()) } else { self.validate_each_member() }
    }

    /// A test with no branch, which most valid bodies pass and no other does.
    #[inline(always)]
    fn is_plainly_valid(&self) -> bool {
        const SIGN: u32 = 1 << 31;
        // Adding this to a float's bits carries into the sign if it is not finite.
        const CARRY: u32 = SIGN - f32::INFINITY.to_bits();
        let sizes = [self.base, self.height, self.reach_x, self.reach_z].map(f32::to_bits);
        let (position, masks) = (self.words().0, [!SIGN, !SIGN, !SIGN, 0]);
        let carries =
            [0, 1, 2, 3].map(|i| ((position[i] & masks[i]) + CARRY) | ((sizes[i] & !SIGN) + CARRY));
        let is_size = |number: f32| number.to_bits() < f32::INFINITY.to_bits();
        (carries.iter().fold(0, |all, carry| all | carry) & SIGN == 0)
            & is_size(self.margin)
            & is_size(self.scale)
            & (BodyFlags::all() - BodyFlags::PLATFORM).contains(self.flags)
    }

    #[inline(never)]
    fn validate_each_member(&self) -> Result {
        finite("the body's x", self.x)?;
        finite("the body's y", self.y)?;
        finite("the body's z", self.z)?;
        finite("the body's base", self.base)?;
        finite("the body's height", self.height)?;
        finite("the body's reach_x", self.reach_x)?;
        finite("the body's reach_z", self.reach_z)?;
        not_negative("the body's margin", self.margin)?;
        not_negative("the body's scale", self.scale)?;
        only_known("the body's flags", self.flags)?;
        self.validate_platform()
    }

    #[inline(always)]
    pub(crate) fn validate_platform(&self) -> Result {
        if self.has(BodyFlags::PLATFORM) { self.platform.validate() } else { Ok(()) }
    }

    /// Whether the two have the same *pose*: the members from `x` to `frame`, bit for bit.
    #[inline(always)]
    pub(crate) fn has_pose_of(&self, other: &Self) -> bool {
        let rest = |body: &Self| [body.sort_id, body.animation, body.frame].map(i32::cast_unsigned);
        difference(self.words().0, other.words().0) | difference(rest(self), rest(other)) == 0
    }

    #[inline(always)]
    pub(crate) fn take_pose_of(&mut self, other: &Self) {
        self.set_position(other.position());
        (self.facing, self.sort_id) = (other.facing, other.sort_id);
        (self.animation, self.frame) = (other.animation, other.frame);
    }

    /// Whether the host gave the two the same members from `flags` on, bit for bit. The footprint
    /// counts only for a platform.
    #[inline(always)]
    pub(crate) fn has_facts_of(&self, other: &Self) -> bool {
        let ((_, [own @ .., _], own_extras), (_, [theirs @ .., _], their_extras)) =
            (self.words(), other.words());
        let footprint = |body: &Self| body.platform.to_array().map(f32::to_bits);
        difference(own, theirs) | difference(own_extras, their_extras) == 0
            && self.support == other.support
            && [self.groups, self.can_damage_groups] == [other.groups, other.can_damage_groups]
            && (!self.has(BodyFlags::PLATFORM) || footprint(self) == footprint(other))
    }

    /// Runs of neighbouring members as words, for vector loads: from `x` to `facing`, from `flags`
    /// to `notes`, and from `link` to `scale`.
    #[inline(always)]
    pub(crate) fn words(&self) -> ([u32; 4], [u32; 8], [u32; 4]) {
        let [x, y, z] = self.position().map(f32::to_bits);
        let [base, height, reach_x, reach_z] =
            [self.base, self.height, self.reach_x, self.reach_z].map(f32::to_bits);
        let (flags, link) = (self.flags.bits(), Entity::bits_of(self.link));
        (
            [x, y, z, self.facing.0],
            [
                flags,
                self.type_bits,
                self.can_damage,
                base,
                height,
                reach_x,
                reach_z,
                self.notes.bits(),
            ],
            [link as u32, (link >> 32) as u32, self.margin.to_bits(), self.scale.to_bits()],
        )
    }
}

/// Zero if the two are equal. It takes no branch.
#[inline(always)]
fn difference<const N: usize>(a: [u32; N], b: [u32; N]) -> u32 {
    (0..N).fold(0, |bits, i| bits | a[i] ^ b[i])
}
