//! A push box, whole or field by field.

use super::body::Axis;
use super::macros::{flags, mirrored, with_setters};
use crate::abi;
use crate::boxes::policy;
use crate::boxes::timeline::{Identity, MAX_FRAME};
use crate::boxes::version;
use crate::geometry::aabb::Aabb;
use crate::support::error::{Result, in_range};

mirrored! {
    /// The kind of a box.
    #[non_exhaustive]
    pub enum Solid for version::Solid {
        /// An ordinary box, which pushes the positions inside it by its strengths.
        No = No,
        /// A solid box, which parts from other solid boxes on X.
        X = X,
        /// A solid box that parts from another of this kind on X or Z, whichever overlaps less.
        XZ = XZ,
    }
}

mirrored! {
    /// Which way a box's X strengths point.
    #[non_exhaustive]
    pub enum Reference for policy::Reference {
        /// They are meant for an actor that faces right, and mirror when it faces left.
        Facing = Facing,
        /// They never mirror.
        Right = Right,
        /// They always mirror: positive is leftward, and "less" is on the right.
        Left = Left,
    }
}

mirrored! {
    /// Ready-made permissions and type filters, for [`BoxEdit::Bounds`].
    #[non_exhaustive]
    pub enum Template for version::Template {
        /// Leaves the permissions and both type filters as they are.
        Keep = None,
        /// Sets [`Permissions::ATTACK`], and lifts both type filters.
        Attack = Attack,
        /// Sets [`Permissions::PASSIVE`], lifts the include filter, and excludes
        /// [`Types::Obstacles`].
        Passive = Passive,
    }
}

flags! {
    /// Whom a box admits, in seven groups of two. A target must pass every group.
    pub struct Permissions: u32 as policy::Permissions {
        /// Platforms.
        const PLATFORM = abi::CLINCH_TARGET_PLATFORM;
        /// Other bodies than platforms.
        const NOT_PLATFORM = abi::CLINCH_TARGET_NOT_PLATFORM;
        /// Bodies that the actor can damage.
        const CAN_DAMAGE = abi::CLINCH_TARGET_CAN_DAMAGE;
        /// Bodies that it cannot damage.
        const CANNOT_DAMAGE = abi::CLINCH_TARGET_CANNOT_DAMAGE;
        /// Invincible bodies.
        const INVINCIBLE = abi::CLINCH_TARGET_INVINCIBLE;
        /// Bodies that are not invincible.
        const NOT_INVINCIBLE = abi::CLINCH_TARGET_NOT_INVINCIBLE;
        /// Bodies in the air.
        const IN_AIR = abi::CLINCH_TARGET_IN_AIR;
        /// Bodies on the ground.
        const ON_GROUND = abi::CLINCH_TARGET_ON_GROUND;
        /// Vulnerable bodies.
        const VULNERABLE = abi::CLINCH_TARGET_VULNERABLE;
        /// Bodies that are not vulnerable.
        const NOT_VULNERABLE = abi::CLINCH_TARGET_NOT_VULNERABLE;
        /// Bodies that are down.
        const DOWN = abi::CLINCH_TARGET_DOWN;
        /// Bodies that are not down.
        const NOT_DOWN = abi::CLINCH_TARGET_NOT_DOWN;
        /// The actor's own type.
        const SAME_TYPE = abi::CLINCH_TARGET_SAME_TYPE;
        /// Any other type.
        const DIFFERENT_TYPE = abi::CLINCH_TARGET_DIFFERENT_TYPE;
        /// What an attack can hit: a body of another type that the actor can damage, vulnerable, not
        /// invincible and not down.
        const ATTACK = abi::CLINCH_TARGET_ATTACK;
        /// What spacing keeps away: a body of another type, on the ground and not down.
        const PASSIVE = abi::CLINCH_TARGET_PASSIVE;
    }
}

flags! {
    /// The fields that a box can inherit from its entity, and an entity from the world. Inheritance
    /// is live: a box sees the defaults as they are at each sweep.
    ///
    /// One strength or multiplier alone has the bits of a constant such as
    /// [`CLINCH_FIELD_ATTEMPT_X_LESS`](crate::CLINCH_FIELD_ATTEMPT_X_LESS), for `from_bits_retain`.
    pub struct Fields: u32 as policy::Fields {
        /// The three strengths on X.
        const ATTEMPT_X = 7 * abi::CLINCH_FIELD_ATTEMPT_X_LESS;
        /// The three strengths on Y.
        const ATTEMPT_Y = 7 * abi::CLINCH_FIELD_ATTEMPT_Y_LESS;
        /// The three strengths on Z.
        const ATTEMPT_Z = 7 * abi::CLINCH_FIELD_ATTEMPT_Z_LESS;
        /// The three multipliers on X.
        const REBOUND_X = 7 * abi::CLINCH_FIELD_REBOUND_X_LESS;
        /// The three multipliers on Y.
        const REBOUND_Y = 7 * abi::CLINCH_FIELD_REBOUND_Y_LESS;
        /// The three multipliers on Z.
        const REBOUND_Z = 7 * abi::CLINCH_FIELD_REBOUND_Z_LESS;
        /// The X reference.
        const REFERENCE = abi::CLINCH_FIELD_REFERENCE;
        /// The permissions.
        const PERMISSIONS = abi::CLINCH_FIELD_PERMISSIONS;
        /// The include filter.
        const INCLUDE = abi::CLINCH_FIELD_INCLUDE;
        /// The exclude filter.
        const EXCLUDE = abi::CLINCH_FIELD_EXCLUDE;
        /// The weight.
        const WEIGHT = abi::CLINCH_FIELD_WEIGHT;
        /// The priority.
        const PRIORITY = abi::CLINCH_FIELD_PRIORITY;
    }
}

/// The types that a filter names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Types {
    /// No filter, even where the entity or the world has one.
    Unrestricted,
    /// Those that have any of these bits.
    Mask(u32),
    /// The world's `obstacle_types`, as they are at the time of the call.
    Obstacles,
}

impl Types {
    fn to_core(self) -> policy::Types {
        match self {
            Self::Unrestricted => policy::Types::Unrestricted,
            Self::Mask(mask) => policy::Types::Mask(mask),
            Self::Obstacles => policy::Types::Obstacles,
        }
    }
}

with_setters! {
    /// A box on some frames of an animation.
    ///
    /// While they play, its entity is an actor: in a sweep it pushes each target whose position is
    /// inside the box, and recoils from a push that fails. Two solid boxes that admit each other's
    /// entities are parted instead.
    ///
    /// By default it is an ordinary box in slot 0, on all frames of every animation. It admits every
    /// body that is not down, and inherits nothing. Its bounds, strengths and priority are 0, its
    /// multipliers -1 and its weight 1.
    ///
    /// ```
    /// use clinch::safe::{Axis, Body, Preset, PushBox, World};
    ///
    /// let mut world = World::new();
    /// world.apply_preset(Preset::Brawler)?;
    /// let magnet = world.add(1, Body::default())?;
    /// let nail = world.add(2, Body::at([50.0, 0.0, 0.0]))?;
    /// let field = PushBox::new([0.0, 0.0, -10.0], [80.0, 40.0, 10.0]);
    /// world.declare_box(magnet, field.attempt_on(Axis::X, [0.0, 0.0, -2.0]))?;
    /// world.tick(0)?;
    /// assert_eq!(world[nail].x, 48.0);
    /// # Ok::<(), clinch::safe::Error>(())
    /// ```
    #[doc(alias = "clinch_box_init")]
    pub struct PushBox {
        /// The least bounds, from the position of an entity that faces right. No less than
        /// [`CLINCH_BOUND_MIN`](crate::CLINCH_BOUND_MIN).
        pub min: [f32; 3],
        /// The greatest bounds. No more than [`CLINCH_BOUND_MAX`](crate::CLINCH_BOUND_MAX).
        pub max: [f32; 3],
        /// Not negative. With `None` it serves every animation, but for the frames on which that has
        /// a declaration of its own for the slot.
        pub animation: Option<i32>,
        /// The first frame on which it is active.
        pub first_frame: i32,
        /// The last, or `None` for the end of the animation.
        pub last_frame: Option<i32>,
        /// Less than [`CLINCH_SLOTS`](crate::CLINCH_SLOTS). Lower ones sweep first.
        pub slot: u32,
        /// With `false`, the slot has no box on these frames.
        pub enabled: bool,
        /// Its kind.
        pub solid: Solid,
        /// Whether it may move a body into a hole or off a ledge, in spite of
        /// [`Options::LEDGE_GUARD`](super::Options::LEDGE_GUARD).
        pub ignores_ledge_guard: bool,
        /// The strengths, by axis: how far a target is pushed in each sweep when its coordinate is
        /// less than, the same as, or greater than the actor's.
        pub attempt: [[f32; 3]; 3],
        /// The multipliers of a failed push that move the actor instead, likewise.
        pub rebound: [[f32; 3]; 3],
        /// Which way the X strengths point.
        pub reference: Reference,
        /// Whom it admits. It needs at least one flag of each group.
        pub permissions: Permissions,
        /// It admits only these types.
        pub include: Types,
        /// It refuses these types, even included ones.
        pub exclude: Types,
        /// Of two solid boxes, the heavier gives less way. 0 or more.
        pub weight: f32,
        /// Of two solid boxes, the higher gives way only for what the lower cannot.
        pub priority: i32,
        /// The fields that come from the entity's and the world's defaults instead.
        pub inherit: Fields,
    }
}

impl Default for PushBox {
    fn default() -> Self {
        Self::new([0.0; 3], [0.0; 3])
    }
}

impl PushBox {
    /// The default box, with these bounds.
    pub const fn new(min: [f32; 3], max: [f32; 3]) -> Self {
        Self {
            min,
            max,
            animation: None,
            first_frame: 0,
            last_frame: None,
            slot: 0,
            enabled: true,
            solid: Solid::No,
            ignores_ledge_guard: false,
            attempt: [[0.0; 3]; 3],
            rebound: policy::Policy::INITIAL.rebound,
            reference: Reference::Facing,
            permissions: Permissions::from_bits_retain(policy::Permissions::STANDING.bits()),
            include: Types::Unrestricted,
            exclude: Types::Unrestricted,
            weight: policy::Policy::INITIAL.weight,
            priority: 0,
            inherit: Fields::empty(),
        }
    }

    /// A fighter's body: the same, but [`Solid::X`].
    pub const fn body(min: [f32; 3], max: [f32; 3]) -> Self {
        Self::new(min, max).solid(Solid::X)
    }

    /// Sets the strengths on one axis.
    #[must_use]
    pub const fn attempt_on(mut self, axis: Axis, strengths: [f32; 3]) -> Self {
        self.attempt[axis as usize] = strengths;
        self
    }

    /// Sets the multipliers on one axis.
    #[must_use]
    pub const fn rebound_on(mut self, axis: Axis, multipliers: [f32; 3]) -> Self {
        self.rebound[axis as usize] = multipliers;
        self
    }

    fn fields(&self) -> impl Iterator<Item = Field> {
        let tables = [Axis::X, Axis::Y, Axis::Z].into_iter().flat_map(|axis| {
            let index = axis as usize;
            [Field::Attempt(axis, self.attempt[index]), Field::Rebound(axis, self.rebound[index])]
        });
        tables.chain([
            Field::Reference(self.reference),
            Field::Permissions(self.permissions),
            Field::Include(self.include),
            Field::Exclude(self.exclude),
            Field::Weight(self.weight),
            Field::Priority(self.priority),
            Field::Inherit(self.inherit),
        ])
    }

    pub(super) fn to_core(self, obstacle_types: u32) -> Result<version::Version> {
        let last_frame = self.last_frame.unwrap_or(version::FRAME_END);
        in_range("first_frame", self.first_frame, 0, MAX_FRAME)?;
        in_range("last_frame", last_frame, self.first_frame, version::FRAME_END)?;
        let mut whole = version::Version::new(Identity::new(self.first_frame, self.slot)?);
        whole.last_frame = last_frame as u16;
        whole.enabled = self.enabled;
        whole.solid = self.solid.to_core();
        whole.ignores_ledge_guard = self.ignores_ledge_guard;
        whole.set_bounds(Aabb { min: self.min, max: self.max })?;
        for edit in self.fields().map(Field::to_core) {
            edit.validate()?;
            whole.apply(version::BoxEdit::Policy(edit), obstacle_types);
        }
        self.permissions.to_core().require_admitting().map(|()| whole)
    }
}

/// A value for one of the [`Fields`] of a box, or of the defaults that boxes inherit. [`PushBox`]
/// describes each.
///
/// A new world's defaults are DC Space's: strengths of -0.05, 0.05 and 0.05 on X and 0 elsewhere,
/// multipliers of -1, [`Reference::Facing`], [`Permissions::ATTACK`], no filters, weight 1 and
/// priority 0.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Field {
    /// The strengths on an axis.
    #[doc(alias("clinch_box_attempt", "clinch_defaults_attempt"))]
    Attempt(Axis, [f32; 3]),
    /// The multipliers on an axis.
    #[doc(alias("clinch_box_rebound", "clinch_defaults_rebound"))]
    Rebound(Axis, [f32; 3]),
    /// The X reference.
    #[doc(alias("clinch_box_reference", "clinch_defaults_reference"))]
    Reference(Reference),
    /// The permissions.
    #[doc(alias("clinch_box_permissions", "clinch_defaults_permissions"))]
    Permissions(Permissions),
    /// The include filter.
    #[doc(alias("clinch_box_include", "clinch_defaults_include"))]
    Include(Types),
    /// The exclude filter.
    #[doc(alias("clinch_box_exclude", "clinch_defaults_exclude"))]
    Exclude(Types),
    /// The weight.
    #[doc(alias("clinch_box_weight", "clinch_defaults_weight"))]
    Weight(f32),
    /// The priority.
    #[doc(alias("clinch_box_priority", "clinch_defaults_priority"))]
    Priority(i32),
    /// Has these fields inherited again. For the world, gives them the values that it started with.
    #[doc(alias("clinch_box_inherit", "clinch_defaults_inherit"))]
    Inherit(Fields),
}

impl Field {
    pub(super) fn to_core(self) -> policy::PolicyEdit {
        use policy::PolicyEdit as Edit;
        match self {
            Self::Attempt(axis, strengths) => Edit::Attempt(axis.to_core(), strengths),
            Self::Rebound(axis, multipliers) => Edit::Rebound(axis.to_core(), multipliers),
            Self::Reference(reference) => Edit::Reference(reference.to_core()),
            Self::Permissions(permissions) => Edit::Permissions(permissions.to_core()),
            Self::Include(types) => Edit::Include(types.to_core()),
            Self::Exclude(types) => Edit::Exclude(types.to_core()),
            Self::Weight(weight) => Edit::Weight(weight),
            Self::Priority(priority) => Edit::Priority(priority),
            Self::Inherit(fields) => Edit::Inherit(fields.to_core()),
        }
    }
}

/// A change to the declaration that [`World::start_box`](super::World::start_box) opened.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum BoxEdit {
    /// The least and the greatest bounds, in whole units, and a template.
    #[doc(alias = "clinch_box_bounds")]
    Bounds([i32; 3], [i32; 3], Template),
    /// The least and the greatest bound on one axis.
    #[doc(alias = "clinch_box_axis")]
    Axis(Axis, i32, i32),
    /// The first and the last frame on which it is active. `None` is the frame of the declaration,
    /// and the end of the animation.
    #[doc(alias = "clinch_box_frames")]
    Frames(Option<i32>, Option<i32>),
    /// With `false`, the declaration stops the slot.
    #[doc(alias("clinch_box_enabled", "clinch_box_stop"))]
    Enabled(bool),
    /// Its kind.
    #[doc(alias = "clinch_box_solid")]
    Solid(Solid),
    /// A field that it would otherwise inherit.
    Field(Field),
}

impl BoxEdit {
    pub(super) fn to_core(self) -> version::BoxEdit {
        use version::BoxEdit as Edit;
        match self {
            Self::Bounds(min, max, template) => {
                Edit::Bounds([0, 1, 2].map(|axis| [min[axis], max[axis]]), template.to_core())
            }
            Self::Axis(axis, min, max) => Edit::Axis(axis.to_core(), [min, max]),
            Self::Frames(first, last) => {
                Edit::Frames { first, last: last.unwrap_or(version::FRAME_END) }
            }
            Self::Enabled(enabled) => Edit::Enabled(enabled),
            Self::Solid(solid) => Edit::Solid(solid.to_core()),
            Self::Field(field) => Edit::Policy(field.to_core()),
        }
    }
}
