//! Hooks.

use super::bind::Bind;
use super::body::Body;
use super::handles::Entity;
use std::ffi::c_void;

// A clinch_change's flags.
/// `x`, `y` and `z` were written.
pub const CLINCH_CHANGED_POSITION: u32 = 0x1;
/// `facing` and `sort_id` were written.
pub const CLINCH_CHANGED_FACING_AND_SORT: u32 = 0x2;
/// `animation` and `frame` were written, since the hook that enters them is missing.
pub const CLINCH_CHANGED_ANIMATION: u32 = 0x4;
/// The body no longer stands on its support.
pub const CLINCH_CHANGED_SUPPORT: u32 = 0x8;

/// Without a frame_count hook, every entity has the animations from 0 to this, with any frame.
pub const CLINCH_LAST_ASSUMED_ANIMATION: i32 = 65535;

/// What clinch did to a body. Members that it did not write hold what it read, so a host may
/// copy them all.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct Change {
    /// The entity's host pointer.
    pub user: *mut c_void,
    /// CLINCH_CHANGED_ flags.
    pub changed: u32,
    /// As in clinch_body.
    pub x: f32,
    /// As in clinch_body.
    pub y: f32,
    /// As in clinch_body.
    pub z: f32,
    /// As in clinch_body.
    pub facing: u32,
    /// As in clinch_body.
    pub sort_id: i32,
    /// As in clinch_body.
    pub animation: i32,
    /// As in clinch_body.
    pub frame: i32,
}

/// A move that the blocking hook is asked about.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct Move {
    /// The size of this struct.
    pub size: u32,
    /// 1 if anything on the path blocks the move; 0 if only its end counts.
    pub swept: u32,
    /// The mover.
    pub entity: Entity,
    /// Its host pointer.
    pub user: *mut c_void,
    /// Where the move starts, by CLINCH_AXIS_ value.
    pub from: [f32; 3],
    /// Where it would end.
    pub to: [f32; 3],
}

/// How clinch reaches an engine that has structs and scripts of its own. Every hook is optional.
///
/// A data hook only reads, writes or answers. It may make the calls that are marked "A query",
/// and may destroy the world; any other call returns CLINCH_ERROR_BUSY.
///
/// A game hook may run anything and make any call, except that setting the order and restoring
/// a snapshot return CLINCH_ERROR_BUSY. Afterwards clinch reads the bind and both bodies again.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct Hooks {
    /// The size of this struct.
    pub size: u32,
    /// Padding. Leave it 0.
    pub reserved: u32,
    /// The first argument of every hook.
    pub context: *mut c_void,
    /// Data hook. Fills in the body of each of `users`. Reach the bodies with CLINCH_AT(): they
    /// start as clinch_body_init() leaves them. It comes with write_bodies, in place of plain bodies.
    pub read_bodies: Option<
        unsafe extern "C" fn(
            context: *mut c_void,
            users: *const *mut c_void,
            bodies: *mut Body,
            stride: u32,
            count: u32,
        ),
    >,
    /// Data hook. Applies the changes. Reach them with CLINCH_AT().
    pub write_bodies: Option<
        unsafe extern "C" fn(context: *mut c_void, changes: *const Change, stride: u32, count: u32),
    >,
    /// Data hook, for a host that stores binds itself. Fills in the entity's current record,
    /// which starts as clinch_bind_init() leaves it. It comes with target_cleared.
    pub read_bind: Option<
        unsafe extern "C" fn(
            context: *mut c_void,
            entity: Entity,
            user: *mut c_void,
            bind: *mut Bind,
        ),
    >,
    /// Data hook. clinch has cleared the target of this entity's bind.
    pub target_cleared:
        Option<unsafe extern "C" fn(context: *mut c_void, entity: Entity, user: *mut c_void)>,
    /// Data hook. Returns the frames in this animation of the entity, or 0 if it has no such
    /// animation. `animation` is not negative, and may be far beyond the host's tables.
    pub frame_count: Option<
        unsafe extern "C" fn(
            context: *mut c_void,
            entity: Entity,
            user: *mut c_void,
            animation: i32,
        ) -> i32,
    >,
    /// Data hook, asked about each move that clinch's own blockers allow, with all earlier moves
    /// written. Returns 1 if the move is free. Otherwise it returns the fraction of the move at
    /// which the mover may safely stop, which can be 0, and may name the blocker with any number.
    pub blocking: Option<
        unsafe extern "C" fn(context: *mut c_void, r#move: *const Move, blocker: *mut u64) -> f32,
    >,
    /// Game hook. The first callback of a bind update, on behalf of the target.
    pub other_to_self: Option<
        unsafe extern "C" fn(
            context: *mut c_void,
            target: Entity,
            target_user: *mut c_void,
            follower: Entity,
            follower_user: *mut c_void,
        ),
    >,
    /// Game hook. The second callback, on behalf of the follower. If the first cleared the
    /// target, `target` is 0 and `target_user` is NULL.
    pub self_to_other: Option<
        unsafe extern "C" fn(
            context: *mut c_void,
            follower: Entity,
            follower_user: *mut c_void,
            target: Entity,
            target_user: *mut c_void,
        ),
    >,
    /// Game hook. Starts an animation. Without it, clinch writes the animation and frame 0.
    pub enter_animation: Option<
        unsafe extern "C" fn(
            context: *mut c_void,
            entity: Entity,
            user: *mut c_void,
            animation: i32,
        ),
    >,
    /// Game hook. Goes to a frame. Without it, clinch writes the frame.
    pub enter_frame: Option<
        unsafe extern "C" fn(context: *mut c_void, entity: Entity, user: *mut c_void, frame: i32),
    >,
    /// Game hook. A bind removes its follower, for a CLINCH_REASON_. The handle is still valid;
    /// clinch removes it afterwards, unless the hook has.
    pub remove: Option<
        unsafe extern "C" fn(context: *mut c_void, entity: Entity, user: *mut c_void, reason: u32),
    >,
}
