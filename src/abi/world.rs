//! Settings, and what a world holds for an entity.

use super::body::Body;
use super::handles::{BoxSetHandle, Entity};
use std::ffi::c_void;

// Settings, for clinch_setting_set().
/// Whose behaviour binding follows. A CLINCH_DIALECT_ value; SPEC at first.
pub const CLINCH_SETTING_DIALECT: u32 = 0;
/// An actor sweeps once in each run of this many steps. 0 for every call; 3 at first.
pub const CLINCH_SETTING_PUSH_WINDOW: u32 = 1;
/// An actor's first sweep in each run of this many steps may raise dust. 8 at first.
pub const CLINCH_SETTING_DUST_INTERVAL: u32 = 2;
/// What keeps a body from being moved. CLINCH_CHECK_ flags; all at first.
pub const CLINCH_SETTING_CHECKS: u32 = 3;
/// The types that CLINCH_TYPES_OBSTACLES stands for. 32, OpenBOR 4.0's, at first.
pub const CLINCH_SETTING_OBSTACLE_TYPES: u32 = 4;
/// The types that block movement. 544, OpenBOR 4.0's OBSTACLE and TRAP, at first.
pub const CLINCH_SETTING_BLOCKING_TYPES: u32 = 5;
/// Behaviour beyond the originals. CLINCH_OPTION_ flags; none at first.
pub const CLINCH_SETTING_OPTIONS: u32 = 6;
/// The optional CLINCH_EVENT_ kinds to list; DUST at first. Not in snapshots.
pub const CLINCH_SETTING_EVENTS: u32 = 7;
/// Optional events beyond this many are dropped; 1024 at first. Not in snapshots.
pub const CLINCH_SETTING_EVENT_CAPACITY: u32 = 8;
/// A CLINCH_SIMD_ value; the CPU's best at first. It affects speed alone, and is not in
/// snapshots.
pub const CLINCH_SETTING_SIMD: u32 = 9;

// Dialects. They differ in binding alone.
/// As the published description of binding has it.
pub const CLINCH_DIALECT_SPEC: u32 = 0;
/// As OpenBOR 4.0 does it.
pub const CLINCH_DIALECT_OPENBOR_4: u32 = 1;
/// As OpenBOR 3.0 build 6391 does it.
pub const CLINCH_DIALECT_OPENBOR_6391: u32 = 2;

// Checks: flags for what makes a body immovable by pushes.
/// A CLINCH_BODY_PLATFORM is not moved, and an actor does not push the one it stands on.
pub const CLINCH_CHECK_PLATFORM: u32 = 0x1;
/// A body with CLINCH_BODY_NO_SPEED is not moved.
pub const CLINCH_CHECK_NO_SPEED: u32 = 0x2;
/// A body with CLINCH_BODY_RESISTS_GRABS is not moved.
pub const CLINCH_CHECK_RESISTS_GRABS: u32 = 0x4;
/// A body with CLINCH_BODY_NO_WALK is not moved.
pub const CLINCH_CHECK_NO_WALK: u32 = 0x8;
/// All four checks.
pub const CLINCH_CHECK_ALL: u32 = 0xF;

// Options: flags for behaviour that neither OpenBOR nor DC Space has.
/// The bind pass resolves targets before their followers, and reports cycles as faults.
pub const CLINCH_OPTION_CHAIN_ORDER: u32 = 0x1;
/// Two entities don't push each other if one is bound to the other, directly or along a chain.
pub const CLINCH_OPTION_SPARE_BOUND_PAIRS: u32 = 0x2;
/// A move is blocked by whatever lies on its path, not only at its end.
pub const CLINCH_OPTION_SWEPT_MOVES: u32 = 0x4;
/// A blocked move goes up to the blocker, and the reaction is taken from what is left.
pub const CLINCH_OPTION_PARTIAL_MOVES: u32 = 0x8;
/// Solid boxes are resolved together, after the ordinary ones: see clinch_solid_pass(). Also, on
/// each axis for which a bind has a _TARGET flag, the follower and its target are one body: a push
/// on either moves both, and what stops either stops both.
pub const CLINCH_OPTION_FIRM_SOLIDS: u32 = 0x10;
/// A body that is outside the limits may make any move that takes it no further out.
pub const CLINCH_OPTION_INWARD_MOVES: u32 = 0x20;
/// No box moves a body that is on the ground into a hole or off a ledge, unless it waives the guard.
pub const CLINCH_OPTION_LEDGE_GUARD: u32 = 0x40;

// SIMD paths. All give the same results, bit for bit.
/// Picks the best path that the CPU has. Reading the setting gives the path that was picked.
pub const CLINCH_SIMD_AUTO: u32 = 0;
/// Runs anywhere.
pub const CLINCH_SIMD_SCALAR: u32 = 1;
/// x86 and x86-64.
pub const CLINCH_SIMD_SSE2: u32 = 2;
/// x86 and x86-64, at level v3.
pub const CLINCH_SIMD_AVX2: u32 = 3;
/// AArch64.
pub const CLINCH_SIMD_NEON: u32 = 4;

/// What the world holds for an entity. It has no _init function: set `size`, and then ask.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct EntityInfo {
    /// The size of this struct.
    pub size: u32,
    /// Padding.
    pub reserved: u32,
    /// The key given to clinch_entity_add().
    pub key: u64,
    /// The shared set that it uses, or 0 if it has its own boxes, or none.
    pub box_set: BoxSetHandle,
    /// NULL if bodies are read through hooks.
    pub body: *mut Body,
    /// The host's pointer.
    pub user: *mut c_void,
}

/// An entity's addresses, which no snapshot holds. All are NULL until the host fills them in.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct Pointers {
    /// Stays NULL if bodies are read through hooks.
    pub body: *mut Body,
    /// The host's pointer.
    pub user: *mut c_void,
    /// The meta_data of the entity's bind.
    pub meta_data: *mut c_void,
}

/// A data hook for one restore: fills in `pointers` for the entity with this key, and returns 1,
/// or returns 0 to have the snapshot refused.
pub type FindPointers = Option<
    unsafe extern "C" fn(
        context: *mut c_void,
        key: u64,
        entity: Entity,
        pointers: *mut Pointers,
    ) -> i32,
>;
