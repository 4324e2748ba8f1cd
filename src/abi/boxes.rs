//! Boxes.

/// An animation's box slots are numbered from 0 to one less than this. Lower ones sweep first.
pub const CLINCH_SLOTS: u32 = 32;
/// The least value of a bound.
pub const CLINCH_BOUND_MIN: i32 = -16384;
/// The greatest value of a bound.
pub const CLINCH_BOUND_MAX: i32 = 16383;
/// As a first frame: the frame on which the box is declared.
pub const CLINCH_FRAME_DECLARED: i32 = -1;
/// As a last frame: the end of the animation.
pub const CLINCH_FRAME_END: i32 = 32767;
/// Replaces a completed declaration, which would otherwise stay as it is.
pub const CLINCH_BOX_RESET: u32 = 0x1;
/// In place of an entity, in the clinch_defaults_ calls: the world's own defaults.
pub const CLINCH_WORLD: u64 = 0x3FFFFF;

// Templates, for clinch_box_bounds().
/// Leaves the permissions and both type filters as they are.
pub const CLINCH_TEMPLATE_NONE: u32 = 0;
/// Sets CLINCH_TARGET_ATTACK, and lifts both type filters.
pub const CLINCH_TEMPLATE_ATTACK: u32 = 1;
/// Sets CLINCH_TARGET_PASSIVE, lifts the include filter, and excludes CLINCH_TYPES_OBSTACLES.
pub const CLINCH_TEMPLATE_PASSIVE: u32 = 2;

// References, for clinch_box_reference().
/// X strengths are meant for an actor that faces right, and mirror when it faces left.
pub const CLINCH_REFERENCE_FACING: u32 = 0;
/// X strengths never mirror.
pub const CLINCH_REFERENCE_RIGHT: u32 = 1;
/// X strengths always mirror: positive is leftward, and "less" is on the right.
pub const CLINCH_REFERENCE_LEFT: u32 = 2;

// Kinds of box, for clinch_box_solid().
/// An ordinary box, which pushes the positions inside it by its strengths.
pub const CLINCH_SOLID_NO: u32 = 0;
/// A solid box, which parts from other solid boxes on X.
pub const CLINCH_SOLID_X: u32 = 1;
/// A solid box that parts from another of this kind on X or Z, whichever overlaps less.
pub const CLINCH_SOLID_XZ: u32 = 2;

// Permissions: flags in seven groups of two. A target must pass every group.
/// Admits platforms.
pub const CLINCH_TARGET_PLATFORM: u32 = 0x10;
/// Admits other bodies than platforms.
pub const CLINCH_TARGET_NOT_PLATFORM: u32 = 0x200;
/// Both of the above.
pub const CLINCH_TARGET_ANY_PLATFORM: u32 = 0x210;
/// Admits types that the actor can damage.
pub const CLINCH_TARGET_CAN_DAMAGE: u32 = 0x400;
/// Admits types that it cannot damage.
pub const CLINCH_TARGET_CANNOT_DAMAGE: u32 = 0x800;
/// Both of the above.
pub const CLINCH_TARGET_ANY_DAMAGE: u32 = 0xC00;
/// Admits invincible bodies.
pub const CLINCH_TARGET_INVINCIBLE: u32 = 0x1;
/// Admits bodies that are not invincible.
pub const CLINCH_TARGET_NOT_INVINCIBLE: u32 = 0x20;
/// Both of the above.
pub const CLINCH_TARGET_ANY_INVINCIBILITY: u32 = 0x21;
/// Admits bodies in the air.
pub const CLINCH_TARGET_IN_AIR: u32 = 0x2;
/// Admits bodies on the ground.
pub const CLINCH_TARGET_ON_GROUND: u32 = 0x40;
/// Both of the above.
pub const CLINCH_TARGET_ANY_AIR: u32 = 0x42;
/// Admits vulnerable bodies.
pub const CLINCH_TARGET_VULNERABLE: u32 = 0x4;
/// Admits bodies that are not vulnerable.
pub const CLINCH_TARGET_NOT_VULNERABLE: u32 = 0x80;
/// Both of the above.
pub const CLINCH_TARGET_ANY_VULNERABILITY: u32 = 0x84;
/// Admits bodies that are down.
pub const CLINCH_TARGET_DOWN: u32 = 0x8;
/// Admits bodies that are not down.
pub const CLINCH_TARGET_NOT_DOWN: u32 = 0x100;
/// Both of the above.
pub const CLINCH_TARGET_ANY_DOWN: u32 = 0x108;
/// Admits the actor's own type.
pub const CLINCH_TARGET_SAME_TYPE: u32 = 0x1000;
/// Admits any other type.
pub const CLINCH_TARGET_DIFFERENT_TYPE: u32 = 0x2000;
/// Both of the above.
pub const CLINCH_TARGET_ANY_TYPE: u32 = 0x3000;
/// Every permission.
pub const CLINCH_TARGET_ALL: u32 = 0x3FFF;
/// What an attack can hit: a body of another type that the actor can damage, vulnerable, not
/// invincible and not down.
pub const CLINCH_TARGET_ATTACK: u32 = 0x2776;
/// What spacing keeps away: a body of another type, on the ground and not down.
pub const CLINCH_TARGET_PASSIVE: u32 = 0x2FF5;

// Values to give in place of a type mask.
/// No filter, even where the entity or the world has one.
pub const CLINCH_TYPES_UNRESTRICTED: u64 = 0x100000000;
/// What CLINCH_SETTING_OBSTACLE_TYPES holds at the time of the call.
pub const CLINCH_TYPES_OBSTACLES: u64 = 0x200000000;

// Flags for the fields that a box inherits from its entity, and an entity from the world.
/// The "less" strength on X.
pub const CLINCH_FIELD_ATTEMPT_X_LESS: u32 = 0x1;
/// The "same" strength on X.
pub const CLINCH_FIELD_ATTEMPT_X_SAME: u32 = 0x2;
/// The "greater" strength on X.
pub const CLINCH_FIELD_ATTEMPT_X_GREATER: u32 = 0x4;
/// The "less" strength on Y.
pub const CLINCH_FIELD_ATTEMPT_Y_LESS: u32 = 0x8;
/// The "same" strength on Y.
pub const CLINCH_FIELD_ATTEMPT_Y_SAME: u32 = 0x10;
/// The "greater" strength on Y.
pub const CLINCH_FIELD_ATTEMPT_Y_GREATER: u32 = 0x20;
/// The "less" strength on Z.
pub const CLINCH_FIELD_ATTEMPT_Z_LESS: u32 = 0x40;
/// The "same" strength on Z.
pub const CLINCH_FIELD_ATTEMPT_Z_SAME: u32 = 0x80;
/// The "greater" strength on Z.
pub const CLINCH_FIELD_ATTEMPT_Z_GREATER: u32 = 0x100;
/// The "less" multiplier on X.
pub const CLINCH_FIELD_REBOUND_X_LESS: u32 = 0x200;
/// The "same" multiplier on X.
pub const CLINCH_FIELD_REBOUND_X_SAME: u32 = 0x400;
/// The "greater" multiplier on X.
pub const CLINCH_FIELD_REBOUND_X_GREATER: u32 = 0x800;
/// The "less" multiplier on Y.
pub const CLINCH_FIELD_REBOUND_Y_LESS: u32 = 0x1000;
/// The "same" multiplier on Y.
pub const CLINCH_FIELD_REBOUND_Y_SAME: u32 = 0x2000;
/// The "greater" multiplier on Y.
pub const CLINCH_FIELD_REBOUND_Y_GREATER: u32 = 0x4000;
/// The "less" multiplier on Z.
pub const CLINCH_FIELD_REBOUND_Z_LESS: u32 = 0x8000;
/// The "same" multiplier on Z.
pub const CLINCH_FIELD_REBOUND_Z_SAME: u32 = 0x10000;
/// The "greater" multiplier on Z.
pub const CLINCH_FIELD_REBOUND_Z_GREATER: u32 = 0x20000;
/// The X reference.
pub const CLINCH_FIELD_REFERENCE: u32 = 0x40000;
/// The permissions.
pub const CLINCH_FIELD_PERMISSIONS: u32 = 0x80000;
/// The include filter.
pub const CLINCH_FIELD_INCLUDE: u32 = 0x100000;
/// The exclude filter.
pub const CLINCH_FIELD_EXCLUDE: u32 = 0x200000;
/// The weight.
pub const CLINCH_FIELD_WEIGHT: u32 = 0x400000;
/// The priority.
pub const CLINCH_FIELD_PRIORITY: u32 = 0x800000;
/// Every field.
pub const CLINCH_FIELD_ALL: u32 = 0xFFFFFF;

/// A box that is active on an entity's current frame, in world coordinates.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct ActiveBox {
    /// Its slot.
    pub slot: u32,
    /// A CLINCH_SOLID_ value.
    pub solid: u32,
    /// Its least coordinates, by CLINCH_AXIS_ value.
    pub min: [f32; 3],
    /// Its greatest coordinates.
    pub max: [f32; 3],
}
