//! Binds.

use super::handles::Entity;
use std::ffi::c_void;

// Flags for a bind's `config`. An axis that has no flag is left alone.
/// Play the target's animation.
pub const CLINCH_BIND_ANIMATION_TARGET: u64 = 0x1;
/// Show the target's frame.
pub const CLINCH_BIND_FRAME_TARGET: u64 = 0x2;
/// Remove a follower that lacks the animation. Without this, its target is cleared.
pub const CLINCH_BIND_ANIMATION_REMOVE: u64 = 0x4;
/// Remove a follower that lacks the frame. Without this, it keeps its frame.
pub const CLINCH_BIND_FRAME_REMOVE: u64 = 0x8;
/// Play the bind's `animation`. This wins over ANIMATION_TARGET.
pub const CLINCH_BIND_ANIMATION_DEFINED: u64 = 0x10;
/// Show the bind's `frame`. This wins over FRAME_TARGET.
pub const CLINCH_BIND_FRAME_DEFINED: u64 = 0x20;
/// X is the offset itself.
pub const CLINCH_BIND_X_LEVEL: u64 = 0x40;
/// X is the offset ahead of the target, as the target faces. This wins over X_LEVEL.
pub const CLINCH_BIND_X_TARGET: u64 = 0x80;
/// Y is the offset itself.
pub const CLINCH_BIND_Y_LEVEL: u64 = 0x100;
/// Y is the target's plus the offset. This wins over Y_LEVEL.
pub const CLINCH_BIND_Y_TARGET: u64 = 0x200;
/// Z is the offset itself.
pub const CLINCH_BIND_Z_LEVEL: u64 = 0x400;
/// Z is the target's plus the offset. This wins over Z_LEVEL.
pub const CLINCH_BIND_Z_TARGET: u64 = 0x800;
/// X_TARGET, Y_TARGET and Z_TARGET.
pub const CLINCH_BIND_XYZ_TARGET: u64 = 0xA80;
/// Asks the host not to land the follower from a fall. See clinch_bind_overrides().
pub const CLINCH_BIND_OVERRIDE_FALL_LAND: u64 = 0x1000;
/// Asks the host to skip the follower's drop frame.
pub const CLINCH_BIND_OVERRIDE_DROPFRAME: u64 = 0x2000;
/// Asks the host to skip the follower's land frame.
pub const CLINCH_BIND_OVERRIDE_LANDFRAME: u64 = 0x4000;
/// Asks the host to deny specials to a follower that the computer controls.
pub const CLINCH_BIND_OVERRIDE_SPECIAL_AI: u64 = 0x8000;
/// Asks the host to deny specials to a follower that a player controls.
pub const CLINCH_BIND_OVERRIDE_SPECIAL_PLAYER: u64 = 0x10000;
/// The follower is not left outside the limits, nor in or beyond a wall or a platform. The root of
/// its chain steps back instead, with all that it holds; if it cannot, the follower stops short.
pub const CLINCH_BIND_KEEP_CLEAR: u64 = 0x1000000;

// Rules for a bind's `direction`.
/// The follower keeps its facing.
pub const CLINCH_DIRECTION_NONE: i32 = 0;
/// It faces as the target does.
pub const CLINCH_DIRECTION_SAME: i32 = 1;
/// It faces the other way than the target.
pub const CLINCH_DIRECTION_OPPOSITE: i32 = -1;
/// It faces right.
pub const CLINCH_DIRECTION_RIGHT: i32 = 2;
/// It faces left.
pub const CLINCH_DIRECTION_LEFT: i32 = -2;
/// It faces the target, from where it stood before the update. At equal X it does not turn.
pub const CLINCH_DIRECTION_TOWARD: i32 = 3;
/// It turns its back on the target, likewise.
pub const CLINCH_DIRECTION_AWAY: i32 = 4;

// Flags for a bind's `breaks`.
/// It ends when the target leaves the animation that it had at the bind's first update.
pub const CLINCH_BREAK_TARGET_ANIMATION: u32 = 0x1;
/// It ends when the target has CLINCH_BODY_DOWN.
pub const CLINCH_BREAK_TARGET_DOWN: u32 = 0x2;

// A bind's members by number, for script engines. Those from `serial` on have no numbers.
/// clinch_bind's `frame`.
pub const CLINCH_BIND_PROPERTY_ANIMATION_FRAME: u32 = 0;
/// clinch_bind's `animation`.
pub const CLINCH_BIND_PROPERTY_ANIMATION_ID: u32 = 1;
/// clinch_bind's `config`.
pub const CLINCH_BIND_PROPERTY_CONFIG: u32 = 2;
/// clinch_bind's `direction`.
pub const CLINCH_BIND_PROPERTY_DIRECTION_ADJUST: u32 = 3;
/// clinch_bind's `meta_data`, cast through intptr_t.
pub const CLINCH_BIND_PROPERTY_META_DATA: u32 = 4;
/// clinch_bind's `meta_tag`.
pub const CLINCH_BIND_PROPERTY_META_TAG: u32 = 5;
/// clinch_bind's `offset_x`.
pub const CLINCH_BIND_PROPERTY_OFFSET_X: u32 = 6;
/// clinch_bind's `offset_y`.
pub const CLINCH_BIND_PROPERTY_OFFSET_Y: u32 = 7;
/// clinch_bind's `offset_z`.
pub const CLINCH_BIND_PROPERTY_OFFSET_Z: u32 = 8;
/// clinch_bind's `sort_id`.
pub const CLINCH_BIND_PROPERTY_SORT_ID: u32 = 9;
/// clinch_bind's `target`. Every handle fits in an int64_t.
pub const CLINCH_BIND_PROPERTY_TARGET: u32 = 10;

/// How an entity follows another. Each entity has one, all 0 at first.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bind {
    /// The size of this struct.
    pub size: u32,
    /// A CLINCH_DIRECTION_ rule. The OpenBOR dialects accept any number.
    pub direction: i32,
    /// The entity to follow. At 0 the bind does nothing, and keeps its other members.
    pub target: Entity,
    /// CLINCH_BIND_ flags.
    pub config: u64,
    /// For X_TARGET or X_LEVEL.
    pub offset_x: i32,
    /// For Y_TARGET or Y_LEVEL.
    pub offset_y: i32,
    /// For Z_TARGET or Z_LEVEL.
    pub offset_z: i32,
    /// The follower's sort id is the target's plus this, whatever the flags.
    pub sort_id: i32,
    /// For ANIMATION_DEFINED.
    pub animation: i32,
    /// For FRAME_DEFINED.
    pub frame: i32,
    /// The host's own number.
    pub meta_tag: i64,
    /// The host's own pointer.
    pub meta_data: *mut c_void,
}

/// A bind with the members that release 1.1 added. Pass it where a [`Bind`] is asked for, with its
/// own size in `v1.size`.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BindV2 {
    /// The members of release 1.0.
    pub v1: Bind,
    /// Any number that the host picks. A hold's time starts again when its target or this changes, so
    /// raise it to grab the same target anew. It comes back in CLINCH_EVENT_BIND_BROKEN. A bind with
    /// this or any later member not 0 is a hold: see "Holds".
    pub serial: u64,
    /// Added to `offset_x`, which is whole.
    pub fine_x: f32,
    /// Added to `offset_y`.
    pub fine_y: f32,
    /// Added to `offset_z`.
    pub fine_z: f32,
    /// The target's point that the offsets start from, on each axis that has a TARGET flag in `config`,
    /// and whose pose applies. 0 is its position.
    pub target_point: u32,
    /// The follower's point that is put there. 0 is its position.
    pub follower_point: u32,
    /// The bind ends as soon as it has placed the follower in this many steps. 0 for no end.
    pub duration: u32,
    /// The follower gets to its place, from where it was, in this many steps. 0 for at once.
    pub ease_steps: u32,
    /// CLINCH_BREAK_ flags.
    pub breaks: u32,
}
