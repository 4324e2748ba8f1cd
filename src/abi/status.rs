//! Statuses, limits and the version.

/// What became of a call: CLINCH_OK, CLINCH_FAULTS, or a negative CLINCH_ERROR_ value.
pub type Status = i32;

// The version of this header. A library serves a program that was built with the same major
// version, and the same or a lower minor version.
/// Raised when something is changed or taken away.
pub const CLINCH_VERSION_MAJOR: u32 = 1;
/// Raised when something is added.
pub const CLINCH_VERSION_MINOR: u32 = 1;
/// Raised when something is mended.
pub const CLINCH_VERSION_PATCH: u32 = 0;

// Statuses.
/// The call did what it says.
pub const CLINCH_OK: i32 = 0;
/// The call left some entities out and finished the rest. Each has a CLINCH_EVENT_FAULT.
pub const CLINCH_FAULTS: i32 = 1;
/// A pointer is NULL.
pub const CLINCH_ERROR_NULL: i32 = -1;
/// A handle is 0, was removed, was never issued, or is of the wrong kind.
pub const CLINCH_ERROR_STALE_HANDLE: i32 = -2;
/// A handle comes from a world with another tag.
pub const CLINCH_ERROR_FOREIGN_HANDLE: i32 = -3;
/// A number is out of range.
pub const CLINCH_ERROR_RANGE: i32 = -4;
/// A number is NaN or infinite.
pub const CLINCH_ERROR_NOT_FINITE: i32 = -5;
/// A constant or a flag is not one that this library knows.
pub const CLINCH_ERROR_UNKNOWN_CONSTANT: i32 = -6;
/// A struct's size or an array's stride is wrong, or members newer than this library are set.
pub const CLINCH_ERROR_STRUCT_SIZE: i32 = -7;
/// A box declaration was started and has not been ended.
pub const CLINCH_ERROR_DECLARATION_OPEN: i32 = -8;
/// No box declaration is open.
pub const CLINCH_ERROR_NO_DECLARATION: i32 = -9;
/// The box set is sealed.
pub const CLINCH_ERROR_SEALED: i32 = -10;
/// This call is not allowed from the hook that made it.
pub const CLINCH_ERROR_BUSY: i32 = -11;
/// Hooks and calls are nested CLINCH_MAX_HOOK_DEPTH deep.
pub const CLINCH_ERROR_HOOK_DEPTH: i32 = -12;
/// A scope is already open, or is not.
pub const CLINCH_ERROR_SCOPE: i32 = -13;
/// This thread does not hold the world's lock.
pub const CLINCH_ERROR_NOT_LOCKED: i32 = -14;
/// The call does not fit the hooks: a body or a bind is kept in the other place.
pub const CLINCH_ERROR_HOOK_MISMATCH: i32 = -15;
/// This CPU lacks the SIMD path, or this library is not of the version asked for.
pub const CLINCH_ERROR_UNSUPPORTED: i32 = -16;
/// A CLINCH_MAX_ limit is reached.
pub const CLINCH_ERROR_LIMIT: i32 = -17;
/// Memory ran out.
pub const CLINCH_ERROR_OUT_OF_MEMORY: i32 = -18;
/// The buffer cannot hold the snapshot.
pub const CLINCH_ERROR_BUFFER_TOO_SMALL: i32 = -19;
/// The snapshot is truncated, damaged, or no snapshot at all.
pub const CLINCH_ERROR_SNAPSHOT_CORRUPT: i32 = -20;
/// The snapshot was saved in a newer format.
pub const CLINCH_ERROR_SNAPSHOT_VERSION: i32 = -21;
/// The snapshot needs a sealed box set that this world has never had.
pub const CLINCH_ERROR_SNAPSHOT_MISSING_SET: i32 = -22;
/// The host has no pointers for one of the snapshot's keys.
pub const CLINCH_ERROR_SNAPSHOT_UNKNOWN_KEY: i32 = -23;
/// Only as a fault: the entity is its own target, or part of a cycle of binds.
pub const CLINCH_ERROR_BIND_CYCLE: i32 = -24;
/// A hook destroyed the world. See clinch_world_destroy() for when it is freed.
pub const CLINCH_ERROR_DESTROYED: i32 = -25;
/// clinch caught a bug of its own. The world refuses further work, and can be destroyed.
pub const CLINCH_ERROR_BROKEN: i32 = -26;

// Limits.
/// Entities in a world.
pub const CLINCH_MAX_ENTITIES: u32 = 1048576;
/// Walls in a world.
pub const CLINCH_MAX_WALLS: u32 = 65536;
/// Box sets that the host holds at once; also, different sets sealed in a world's life.
pub const CLINCH_MAX_BOX_SETS: u32 = 65536;
/// Animations that have boxes, in one set.
pub const CLINCH_MAX_ANIMATIONS: u32 = 16384;
/// Declarations in one animation.
pub const CLINCH_MAX_DECLARATIONS: u32 = 4096;
/// The greatest frame number in a declaration.
pub const CLINCH_MAX_FRAME: i32 = 32766;
/// Hooks that may be running at once, one inside another.
pub const CLINCH_MAX_HOOK_DEPTH: u32 = 32;
/// Events that a world holds.
pub const CLINCH_MAX_EVENTS: u32 = 4194304;
/// Bytes in a snapshot.
pub const CLINCH_MAX_SNAPSHOT_SIZE: u32 = 1073741824;
/// The greatest struct size or list stride that is taken for real.
pub const CLINCH_MAX_STRUCT_SIZE: u32 = 4096;
