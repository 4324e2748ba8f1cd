//! Events.

use super::handles::Entity;
use std::ffi::c_void;

// Kinds of event. The optional ones are also flags for CLINCH_SETTING_EVENTS.
/// Optional. A push by `other` slid `entity` along the ground.
pub const CLINCH_EVENT_DUST: u32 = 0x1;
/// Optional. The box in `slot` of the actor `other` selected `entity`.
pub const CLINCH_EVENT_CONTACT: u32 = 0x2;
/// Optional. In a contact with `other`, a shove or keeping clear, `entity` fell short on the one axis
/// in `axes`. `code` is a CLINCH_CAUSE_. `other` may be 0.
pub const CLINCH_EVENT_BLOCKED: u32 = 0x4;
/// Optional. The actor `entity` recoiled from `other`, on `axes`.
pub const CLINCH_EVENT_REACTION: u32 = 0x8;
/// Optional. clinch unbound `entity` from `other`. `code` is a CLINCH_REASON_.
pub const CLINCH_EVENT_BIND_BROKEN: u32 = 0x10;
/// Always listed. Its bind to `other` removed `entity`. `code` is a CLINCH_REASON_.
pub const CLINCH_EVENT_REMOVED: u32 = 0x20;
/// Always listed. Something is wrong with `entity`. `code` is a CLINCH_ERROR_ value.
pub const CLINCH_EVENT_FAULT: u32 = 0x40;
/// Optional. Firm solids left the box in `slot` of `entity` overlapping one of `other`. `code` is a
/// CLINCH_OVERLAP_.
pub const CLINCH_EVENT_OVERLAP: u32 = 0x80;
/// Optional. The shove of `entity`, from the source `other`, has run out.
pub const CLINCH_EVENT_SHOVE_ENDED: u32 = 0x100;

// Why firm solids left an overlap. The next passes go on with it.
/// It shrinks no faster than the rate.
pub const CLINCH_OVERLAP_RATE_LIMIT: u32 = 1;
/// There is no room.
pub const CLINCH_OVERLAP_NO_ROOM: u32 = 2;
/// The pass reached its bound on work. If `other` is 0, too many bodies were near
/// `entity` for all to be tested.
pub const CLINCH_OVERLAP_WORK_LIMIT: u32 = 3;

// Why a bind broke, or removed its follower.
/// The follower lacks the animation.
pub const CLINCH_REASON_ANIMATION: u32 = 1;
/// The follower lacks the frame.
pub const CLINCH_REASON_FRAME: u32 = 2;
/// The target was removed.
pub const CLINCH_REASON_TARGET_REMOVED: u32 = 3;
/// The bind's `duration` is over.
pub const CLINCH_REASON_DURATION: u32 = 4;
/// The target's point has CLINCH_POSE_RELEASE.
pub const CLINCH_REASON_RELEASED: u32 = 5;
/// With CLINCH_BREAK_TARGET_ANIMATION, the target left its animation.
pub const CLINCH_REASON_TARGET_ANIMATION: u32 = 6;
/// With CLINCH_BREAK_TARGET_DOWN, the target is down.
pub const CLINCH_REASON_TARGET_DOWN: u32 = 7;

// Why a move fell short.
/// Nothing was in the way.
pub const CLINCH_CAUSE_NONE: u32 = 0;
/// The mover is immovable. `blocker` is the CLINCH_CHECK_ flag that says so.
pub const CLINCH_CAUSE_CHECK: u32 = 1;
/// The lower limit of the axis. On Y that is the mover's base.
pub const CLINCH_CAUSE_MIN_LIMIT: u32 = 2;
/// The upper limit of the axis. On Y that is the greatest float.
pub const CLINCH_CAUSE_MAX_LIMIT: u32 = 3;
/// A wall. `blocker` is its index.
pub const CLINCH_CAUSE_WALL: u32 = 4;
/// A platform. `blocker` is its entity.
pub const CLINCH_CAUSE_PLATFORM: u32 = 5;
/// An entity of a blocking type, or one that a platform cannot push aside. `blocker` is that entity.
pub const CLINCH_CAUSE_OBSTACLE: u32 = 6;
/// The blocking hook. `blocker` is the number that it gave.
pub const CLINCH_CAUSE_HOST: u32 = 7;
/// The mover has CLINCH_BODY_FIXED.
pub const CLINCH_CAUSE_FIXED: u32 = 8;
/// The mover is bound to a level coordinate on this axis.
pub const CLINCH_CAUSE_LEVEL_BIND: u32 = 9;
/// The guard at a hole, or the side of one that the mover is down in. `blocker` is its index.
pub const CLINCH_CAUSE_HOLE: u32 = 10;
/// The guard, at the edge of the wall or the platform that the mover stands on.
pub const CLINCH_CAUSE_LEDGE: u32 = 11;

/// Something that happened during a call. Members that its kind does not mention are 0.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Event {
    /// A CLINCH_EVENT_ value.
    pub kind: u32,
    /// The cause, reason or error.
    pub code: i32,
    /// Whom it happened to.
    pub entity: Entity,
    /// The other party.
    pub other: Entity,
    /// What was in the way: see CLINCH_CAUSE_.
    pub blocker: u64,
    /// The host pointer that `entity` had at the time, even if the host has freed it since.
    pub user: *mut c_void,
    /// For DUST, CONTACT, BLOCKED, REACTION and OVERLAP, where `entity` was: before a contact, after a move.
    pub position: [f32; 3],
    /// For the same kinds, the slot of the box.
    pub slot: u16,
    /// One bit for each axis concerned: 1 << CLINCH_AXIS_X, and so on.
    pub axes: u16,
}

/// An event with the members that release 1.1 added. Pass a list of them where [`Event`]s are asked
/// for, with its size as the stride.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct EventV2 {
    /// The members of release 1.0.
    pub v1: Event,
    /// For BIND_BROKEN, the bind's `serial`.
    pub serial: u64,
    /// For BIND_BROKEN of a hold, the follower's speed, by CLINCH_AXIS_ value: how far it went in the
    /// latest step in which it was neither frozen nor fixed. 0 if that was the hold's first step.
    pub motion: [f32; 3],
    /// Padding.
    pub reserved: u32,
}
