//! Bodies, and what a call does to them.

use super::handles::Entity;
use super::macros::{flags, mirrored, with_setters};
use crate::abi::{self, Footprint};
use crate::geometry::axis;
use crate::model::body as inner;
use crate::model::hooks;

mirrored! {
    /// An axis. `axis as usize` is its place in an array of three, such as a position.
    pub enum Axis for axis::Axis {
        /// Rightward.
        X = X,
        /// Upward.
        Y = Y,
        /// Toward the camera.
        Z = Z,
    }
}

/// Which way a body faces. Its boxes, points and binds mirror when it faces left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Facing {
    /// Toward smaller X.
    Left,
    /// Toward greater X.
    #[default]
    Right,
}

flags! {
    /// The states of a [`Body`].
    pub struct BodyFlags: u32 as inner::BodyFlags {
        /// Cannot be hit just now.
        const INVINCIBLE = abi::CLINCH_BODY_INVINCIBLE;
        /// Is off the ground. Such a body raises no dust, and the ledge guard does not hold it back.
        const IN_AIR = abi::CLINCH_BODY_IN_AIR;
        /// Can be hit on this frame. An obstacle blocks only while it has this.
        const VULNERABLE = abi::CLINCH_BODY_VULNERABLE;
        /// Is knocked down.
        const DOWN = abi::CLINCH_BODY_DOWN;
        /// Is a platform, with the footprint in its `platform`.
        const PLATFORM = abi::CLINCH_BODY_PLATFORM;
        /// Does not sweep its boxes, and its shove and its hold's time wait. It can still be pushed
        /// and bound.
        const FROZEN = abi::CLINCH_BODY_FROZEN;
        /// Has no walking speed.
        const NO_SPEED = abi::CLINCH_BODY_NO_SPEED;
        /// Resists grabs.
        const RESISTS_GRABS = abi::CLINCH_BODY_RESISTS_GRABS;
        /// Has no walk animation.
        const NO_WALK = abi::CLINCH_BODY_NO_WALK;
        /// Passes through walls.
        const IGNORES_WALLS = abi::CLINCH_BODY_IGNORES_WALLS;
        /// Passes through platforms.
        const IGNORES_PLATFORMS = abi::CLINCH_BODY_IGNORES_PLATFORMS;
        /// Passes through entities of the blocking types.
        const IGNORES_OBSTACLES = abi::CLINCH_BODY_IGNORES_OBSTACLES;
        /// Is an effect, an item or a marker: no box selects it, and it parts from no solid box.
        const NEVER_TARGET = abi::CLINCH_BODY_NEVER_TARGET;
        /// Is held in place, as in a hit pause: no box, shove or walk moves it, and its shove and its
        /// hold's time wait. A bind still places it, and its own boxes still push.
        const FIXED = abi::CLINCH_BODY_FIXED;
    }
}

with_setters! {
    /// The facts about an entity that clinch reads. By default it stands at the origin and faces
    /// right.
    ///
    /// clinch writes only the position, `facing`, `sort_id`, `animation`, `frame` and `support`. A
    /// body with a number that is not finite, an unknown flag, or a negative margin, scale or
    /// platform depth is left out of a call, and reported as a fault.
    ///
    /// ```
    /// use clinch::safe::{Body, BodyFlags, Facing};
    ///
    /// let mut body = Body::at([40.0, 0.0, 0.0]).facing(Facing::Left).margin(16.0);
    /// body.y += 8.0;
    /// body.flags |= BodyFlags::IN_AIR;
    /// assert_eq!(body.position(), [40.0, 8.0, 0.0]);
    /// ```
    #[doc(alias = "clinch_body_init")]
    #[derive(Default)]
    pub struct Body {
        /// Position, rightward.
        pub x: f32,
        /// Position, upward.
        pub y: f32,
        /// Position, toward the camera.
        pub z: f32,
        /// Which way it faces.
        pub facing: Facing,
        /// Drawing order.
        pub sort_id: i32,
        /// The animation that plays.
        pub animation: i32,
        /// Its frame, from 0.
        pub frame: i32,
        /// Its states.
        pub flags: BodyFlags,
        /// Its type, as bits that the game numbers as it likes.
        pub type_bits: u32,
        /// The types that it can damage.
        pub can_damage: u32,
        /// The altitude of the ground under it. No push takes it lower.
        pub base: f32,
        /// How far it rises above `y`, for platforms overhead.
        pub height: f32,
        /// An obstacle blocks it when nearer than this on X, and nearer than `reach_z` on Z.
        pub reach_x: f32,
        /// See `reach_x`.
        pub reach_z: f32,
        /// The platform that it stands on. A push on Y clears it.
        pub support: Option<Entity>,
        /// With [`BodyFlags::PLATFORM`], its footprint from its position. It does not mirror.
        pub platform: Footprint,
        /// An entity that it is one body with, as in a grab that the game runs. Either of the two
        /// may name the other. A handle that is not good counts as none.
        pub link: Option<Entity>,
        /// How far short of the X limits its position stops, so that its sprite stays in view.
        pub margin: f32,
        /// What its points, and the offsets of the binds that follow it, are multiplied by. 0 is as 1.
        pub scale: f32,
        /// The teams or factions that it belongs to, as bits that the game numbers as it likes.
        pub groups: u32,
        /// Unless this is 0, it can damage only a target that has one of these bits in `groups`, and
        /// a type in `can_damage` too.
        pub can_damage_groups: u32,
    }
}

impl Body {
    /// The default body, at this position.
    pub fn at([x, y, z]: [f32; 3]) -> Self {
        Self { x, y, z, ..Self::default() }
    }

    /// X, Y and Z.
    pub const fn position(&self) -> [f32; 3] {
        [self.x, self.y, self.z]
    }

    /// Changes X, Y and Z.
    pub const fn set_position(&mut self, [x, y, z]: [f32; 3]) {
        (self.x, self.y, self.z) = (x, y, z);
    }

    #[inline]
    pub(super) fn copy_to(&self, copy: &mut inner::Body) {
        copy.set_position(self.position());
        copy.facing = inner::Facing::right_if(self.facing == Facing::Right);
        copy.sort_id = self.sort_id;
        copy.animation = self.animation;
        copy.frame = self.frame;
        copy.flags = self.flags.to_core();
        copy.type_bits = self.type_bits;
        copy.can_damage = self.can_damage;
        copy.base = self.base;
        copy.height = self.height;
        copy.reach_x = self.reach_x;
        copy.reach_z = self.reach_z;
        copy.support = self.support.map(|support| support.0);
        copy.platform = self.platform;
        copy.link = self.link.map(|link| link.0);
        copy.margin = self.margin;
        copy.scale = self.scale;
        copy.groups = self.groups;
        copy.can_damage_groups = self.can_damage_groups;
    }
}

flags! {
    /// The parts of a body that a [`Change`] is about.
    pub struct Changed: u32 as hooks::Changed {
        /// Its position.
        const POSITION = abi::CLINCH_CHANGED_POSITION;
        /// Its facing and its sort id.
        const FACING_AND_SORT = abi::CLINCH_CHANGED_FACING_AND_SORT;
        /// Its animation and its frame, since the host did not enter them itself.
        const ANIMATION = abi::CLINCH_CHANGED_ANIMATION;
        /// It no longer stands on its support.
        const SUPPORT = abi::CLINCH_CHANGED_SUPPORT;
    }
}

/// What clinch did to a body, for [`Host::write_body`](super::Host::write_body). The fields that it
/// did not write hold what it read, so a host may copy them all.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Change {
    /// What was written.
    pub changed: Changed,
    /// X, Y and Z.
    pub position: [f32; 3],
    /// As in [`Body`].
    pub facing: Facing,
    /// As in [`Body`].
    pub sort_id: i32,
    /// As in [`Body`].
    pub animation: i32,
    /// As in [`Body`].
    pub frame: i32,
}

impl Change {
    #[inline]
    pub(super) fn from_core(change: &hooks::BodyChange) -> Self {
        let hooks::BodyChange { position, sort_id, animation, frame, .. } = *change;
        let facing = if change.facing.is_right() { Facing::Right } else { Facing::Left };
        let changed = Changed::from_core(change.changed);
        Self { changed, position, facing, sort_id, animation, frame }
    }

    /// Writes the parts that changed into a body.
    #[inline]
    pub fn apply_to(&self, body: &mut Body) {
        if self.changed.contains(Changed::POSITION) {
            body.set_position(self.position);
        }
        if self.changed.contains(Changed::FACING_AND_SORT) {
            (body.facing, body.sort_id) = (self.facing, self.sort_id);
        }
        if self.changed.contains(Changed::ANIMATION) {
            (body.animation, body.frame) = (self.animation, self.frame);
        }
        if self.changed.contains(Changed::SUPPORT) {
            body.support = None;
        }
    }
}
