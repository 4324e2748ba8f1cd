//! Presets.

/// In place of an animation: whichever one plays. Only clinch_box_declare() and
/// clinch_point_declare() accept it.
pub const CLINCH_EVERY_ANIMATION: i32 = -1;

// Presets, for clinch_world_preset().
/// For a versus fighter.
pub const CLINCH_PRESET_VERSUS: u32 = 0;
/// For a brawler: the same, with CLINCH_OPTION_LEDGE_GUARD.
pub const CLINCH_PRESET_BRAWLER: u32 = 1;

// Presets, for clinch_box_init().
/// An ordinary box.
pub const CLINCH_BOX_PRESET_PLAIN: u32 = 0;
/// A body: CLINCH_SOLID_X. A game with depth gives it Z bounds, and may make it CLINCH_SOLID_XZ.
pub const CLINCH_BOX_PRESET_BODY: u32 = 1;

/// A whole box. The members from `attempt` to `priority` are as the clinch_box_ call of the same
/// name has them.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct WholeBox {
    /// The size of this struct.
    pub size: u32,
    /// Not negative, or CLINCH_EVERY_ANIMATION.
    pub animation: i32,
    /// The first frame on which it is active.
    pub first_frame: i32,
    /// The last, or CLINCH_FRAME_END.
    pub last_frame: i32,
    /// Less than CLINCH_SLOTS.
    pub slot: u32,
    /// 1 for a box. With 0 the slot has no box on these frames.
    pub enabled: u32,
    /// A CLINCH_SOLID_ value.
    pub solid: u32,
    /// With 1, it may move a body into a hole or off a ledge in spite of CLINCH_OPTION_LEDGE_GUARD.
    pub ignores_ledge_guard: u32,
    /// From the position of an entity that faces right. Each bound is from CLINCH_BOUND_MIN to
    /// CLINCH_BOUND_MAX, and may be a fraction.
    pub min_x: f32,
    /// No less than `min_x`.
    pub max_x: f32,
    /// As `min_x`.
    pub min_y: f32,
    /// No less than `min_y`.
    pub max_y: f32,
    /// As `min_x`.
    pub min_z: f32,
    /// No less than `min_z`.
    pub max_z: f32,
    /// How far a target is pushed in each sweep, as `[axis][less, same, greater]`: by CLINCH_AXIS_ value,
    /// and then by whether the target's coordinate is less than, the same as or greater than the actor's.
    /// On X, `reference` says which way is greater and positive.
    pub attempt: [[f32; 3]; 3],
    /// What a failed push is multiplied by to move the actor instead, also as `[axis][less, same, greater]`.
    pub rebound: [[f32; 3]; 3],
    /// A 32-bit mask, or a CLINCH_TYPES_ value.
    pub include: u64,
    /// Likewise.
    pub exclude: u64,
    /// A CLINCH_REFERENCE_ value.
    pub reference: u32,
    /// CLINCH_TARGET_ flags, with at least one of each opposite pair, such as IN_AIR and ON_GROUND.
    pub permissions: u32,
    /// 0 or more.
    pub weight: f32,
    /// Any number.
    pub priority: i32,
    /// CLINCH_FIELD_ flags. These fields come from the entity's and the world's defaults instead.
    pub inherit: u32,
    /// Padding. Leave it 0.
    pub reserved: u32,
}
