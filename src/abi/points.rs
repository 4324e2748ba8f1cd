//! Points.

/// An animation's points are numbered from 1 to this.
pub const CLINCH_LAST_POINT: u32 = 31;

// Flags for a point's `pose`: what it does to each follower whose `target_point` it is.
/// The follower shows `follower_frame`, whatever frame its bind asks for.
pub const CLINCH_POSE_FRAME: u32 = 0x1;
/// `direction` is used in place of the bind's.
pub const CLINCH_POSE_DIRECTION: u32 = 0x2;
/// `sort_id` is used in place of the bind's.
pub const CLINCH_POSE_SORT_ID: u32 = 0x4;
/// The follower is placed once more, and then its bind ends.
pub const CLINCH_POSE_RELEASE: u32 = 0x8;

/// A place on a model, such as a hand or a neck, from one frame on.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    /// The size of this struct.
    pub size: u32,
    /// Not negative, or CLINCH_EVERY_ANIMATION.
    pub animation: i32,
    /// It lasts from this frame until the animation declares the same number again.
    pub frame: i32,
    /// From 1 to CLINCH_LAST_POINT.
    pub number: u32,
    /// From the position of an entity that faces right. It mirrors with the facing.
    pub x: f32,
    /// From the position.
    pub y: f32,
    /// From the position.
    pub z: f32,
    /// CLINCH_POSE_ flags.
    pub pose: u32,
    /// For CLINCH_POSE_FRAME. Not negative.
    pub follower_frame: i32,
    /// For CLINCH_POSE_DIRECTION. A CLINCH_DIRECTION_ rule.
    pub direction: i32,
    /// For CLINCH_POSE_SORT_ID.
    pub sort_id: i32,
    /// Padding. Leave it 0.
    pub reserved: u32,
}
