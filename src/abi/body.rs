//! Bodies and footprints.

use super::handles::Entity;

// Facings.
/// Faces toward smaller X.
pub const CLINCH_FACING_LEFT: u32 = 0;
/// Faces toward greater X. Any other value but 0 reads as this.
pub const CLINCH_FACING_RIGHT: u32 = 1;

// A body's flags.
/// Cannot be hit just now.
pub const CLINCH_BODY_INVINCIBLE: u32 = 0x1;
/// Is off the ground. The host sets it. Such a body raises no dust, and CLINCH_OPTION_LEDGE_GUARD
/// does not hold it back.
pub const CLINCH_BODY_IN_AIR: u32 = 0x2;
/// Has a body box on this frame. An obstacle blocks only while it has one.
pub const CLINCH_BODY_VULNERABLE: u32 = 0x4;
/// Is knocked down.
pub const CLINCH_BODY_DOWN: u32 = 0x8;
/// Is a platform, with the footprint in `platform`.
pub const CLINCH_BODY_PLATFORM: u32 = 0x10;
/// Does not sweep its boxes, and its shove and its hold's time wait. It can still be pushed and
/// bound.
pub const CLINCH_BODY_FROZEN: u32 = 0x20;
/// Has no walking speed.
pub const CLINCH_BODY_NO_SPEED: u32 = 0x40;
/// Resists grabs.
pub const CLINCH_BODY_RESISTS_GRABS: u32 = 0x80;
/// Has no walk animation.
pub const CLINCH_BODY_NO_WALK: u32 = 0x100;
/// Passes through walls.
pub const CLINCH_BODY_IGNORES_WALLS: u32 = 0x200;
/// Passes through platforms.
pub const CLINCH_BODY_IGNORES_PLATFORMS: u32 = 0x400;
/// Passes through entities of the blocking types.
pub const CLINCH_BODY_IGNORES_OBSTACLES: u32 = 0x800;
/// Is an effect, an item or a marker: no box selects it, and it parts from no solid box. It can
/// still follow, and be a bind's target.
pub const CLINCH_BODY_NEVER_TARGET: u32 = 0x1000;
/// Is held in place: no box, shove or clinch_entity_move_by() moves it, whatever the checks, and
/// its shove and its hold's time wait. A bind still places it, and its own boxes still push others.
/// For a hit pause set this, and FROZEN too if its ordinary boxes are to rest.
pub const CLINCH_BODY_FIXED: u32 = 0x2000;

// Axes.
/// The horizontal axis.
pub const CLINCH_AXIS_X: u32 = 0;
/// Altitude.
pub const CLINCH_AXIS_Y: u32 = 1;
/// Depth.
pub const CLINCH_AXIS_Z: u32 = 2;

/// A wall or a platform: OpenBOR's trapezoid, edges included. This struct will never grow.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Footprint {
    /// What the four corners are measured from.
    pub x: f32,
    /// The front edge.
    pub z: f32,
    /// The back left corner, from `x`.
    pub upper_left: f32,
    /// The front left corner, from `x`.
    pub lower_left: f32,
    /// The back right corner, from `x`.
    pub upper_right: f32,
    /// The front right corner, from `x`.
    pub lower_right: f32,
    /// The back edge is at `z - depth`. Not negative; at 0 the footprint holds no point.
    pub depth: f32,
    /// A wall's top, or a platform's top above its entity.
    pub height: f32,
}

/// The facts about an entity that clinch reads. It writes only the position, `facing`,
/// `sort_id`, `animation`, `frame` and `support`. A body with a number that is not finite, an
/// unknown flag, or a negative margin, scale or platform depth is left out of a call, and reported
/// as a fault.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Body {
    /// The size of this struct.
    pub size: u32,
    /// Position, rightward.
    pub x: f32,
    /// Position, upward.
    pub y: f32,
    /// Position, toward the camera.
    pub z: f32,
    /// A CLINCH_FACING_ value.
    pub facing: u32,
    /// Drawing order.
    pub sort_id: i32,
    /// The animation that plays.
    pub animation: i32,
    /// Its frame, from 0.
    pub frame: i32,
    /// CLINCH_BODY_ flags.
    pub flags: u32,
    /// Type bits, numbered as the host likes.
    pub r#type: u32,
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
    /// Padding. Leave it 0.
    pub reserved: u32,
    /// The platform that it stands on, or 0. A push on Y clears it.
    pub support: Entity,
    /// With CLINCH_BODY_PLATFORM, its footprint from its position. It does not mirror.
    pub platform: Footprint,
}

/// A body with the members that release 1.1 added. Pass it where a [`Body`] is asked for, with its
/// own size in `v1.size`.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct BodyV2 {
    /// The members of release 1.0.
    pub v1: Body,
    /// An entity that it is one body with, as in a grab that the host runs, or 0. Either of the two
    /// may name the other. A push on either moves both, and what stops either stops both. A handle
    /// that is not good counts as 0.
    pub link: Entity,
    /// How far short of the X limits its position stops, so that its sprite stays in view.
    pub margin: f32,
    /// What its points, and the offsets of the binds that follow it, are multiplied by. Its boxes
    /// are not. 0 is as 1.
    pub scale: f32,
    /// The teams or factions that it belongs to, as bits numbered as the host likes.
    pub groups: u32,
    /// Unless this is 0, it can damage only a target that has one of these bits in `groups`, and
    /// a type in `can_damage` too.
    pub can_damage_groups: u32,
}
