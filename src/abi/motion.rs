//! What walking and floors report.

/// How a move went. Arrays go by CLINCH_AXIS_ value. Set `size` before the call.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Travel {
    /// The size of this struct.
    pub size: u32,
    /// The part of the distance that was not travelled.
    pub remaining: [f32; 3],
    /// The CLINCH_CAUSE_ that stopped it.
    pub cause: [u32; 3],
    /// Padding.
    pub reserved: u32,
    /// What that cause names.
    pub blocker: [u64; 3],
}

// Kinds of floor.
/// The ground, at height 0.
pub const CLINCH_FLOOR_GROUND: u32 = 0;
/// The top of a wall. `surface` is its index.
pub const CLINCH_FLOOR_WALL: u32 = 1;
/// The top of a platform. `surface` is its entity.
pub const CLINCH_FLOOR_PLATFORM: u32 = 2;
/// Nothing: the height is the least float, and `surface` is the hole's index.
pub const CLINCH_FLOOR_HOLE: u32 = 3;

/// What is under a point. Set `size` before the call.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Floor {
    /// The size of this struct.
    pub size: u32,
    /// A CLINCH_FLOOR_ value.
    pub kind: u32,
    /// What the kind names.
    pub surface: u64,
    /// Its altitude: for a body there, the `base`.
    pub height: f32,
    /// Padding.
    pub reserved: u32,
}
