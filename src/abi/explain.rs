//! Explanations.

// Verdicts.
/// The box moves the target, on at least one axis.
pub const CLINCH_VERDICT_PUSHES: u32 = 0;
/// The solid box overlaps one of the target's, and at least one of the two bodies moves.
pub const CLINCH_VERDICT_SEPARATES: u32 = 1;
/// The box selects the target, but what should move cannot. See `cause`.
pub const CLINCH_VERDICT_BLOCKED: u32 = 2;
/// The box selects the target, and asks for no movement.
pub const CLINCH_VERDICT_ZERO_STRENGTH: u32 = 3;
/// A declaration is open on the actor or on its set.
pub const CLINCH_VERDICT_LEFT_OPEN: u32 = 4;
/// The actor's or the target's body is left out, as a fault.
pub const CLINCH_VERDICT_BAD_BODY: u32 = 5;
/// The actor's animation has no declaration for this slot.
pub const CLINCH_VERDICT_NEVER_DECLARED: u32 = 6;
/// The slot's version on this frame is stopped or disabled.
pub const CLINCH_VERDICT_STOPPED: u32 = 7;
/// The slot's first version has not begun, or its current one has ended.
pub const CLINCH_VERDICT_OUTSIDE_FRAMES: u32 = 8;
/// The actor is frozen.
pub const CLINCH_VERDICT_FROZEN: u32 = 9;
/// The actor has already swept in this step's window.
pub const CLINCH_VERDICT_WINDOW_SPENT: u32 = 10;
/// The target is the actor.
pub const CLINCH_VERDICT_SELF: u32 = 11;
/// The target is `distance` outside the box on `axis`.
pub const CLINCH_VERDICT_OUTSIDE: u32 = 12;
/// The actor stands on the target.
pub const CLINCH_VERDICT_SUPPORT: u32 = 13;
/// The box lacks the CLINCH_TARGET_ permission in `detail`.
pub const CLINCH_VERDICT_PERMISSION: u32 = 14;
/// The target's type is not in the include filter.
pub const CLINCH_VERDICT_NOT_INCLUDED: u32 = 15;
/// The target's type is in the exclude filter.
pub const CLINCH_VERDICT_EXCLUDED: u32 = 16;
/// The two are a bound pair, or one body on X.
pub const CLINCH_VERDICT_BOUND_PAIR: u32 = 17;
/// The earlier slot in `detail` has taken the target.
pub const CLINCH_VERDICT_TAKEN: u32 = 18;
/// The box is solid, and the target has no solid box that admits the actor.
pub const CLINCH_VERDICT_NOT_SOLID: u32 = 19;
/// The target has CLINCH_BODY_NEVER_TARGET.
pub const CLINCH_VERDICT_NEVER_TARGET: u32 = 20;

// Verdicts of clinch_shove_explain().
/// The entity has no shove.
pub const CLINCH_VERDICT_NO_SHOVE: u32 = 21;
/// The shove waits, since its victim is frozen or fixed.
pub const CLINCH_VERDICT_SHOVE_WAITS: u32 = 22;
/// The shove has already had this step.
pub const CLINCH_VERDICT_SHOVE_SPENT: u32 = 23;
/// The shove moves its victim as far as he can go, which may be nowhere.
pub const CLINCH_VERDICT_SHOVED: u32 = 24;

// Verdicts of clinch_bind_explain().
/// The entity's bind has no target.
pub const CLINCH_VERDICT_UNBOUND: u32 = 25;
/// The bind places its follower, and goes on.
pub const CLINCH_VERDICT_FOLLOWS: u32 = 26;
/// The bind ends, for the CLINCH_REASON_ in `detail`.
pub const CLINCH_VERDICT_BIND_ENDS: u32 = 27;
/// The bind removes its follower, for the CLINCH_REASON_ in `detail`.
pub const CLINCH_VERDICT_BIND_REMOVES: u32 = 28;

// Flags for an explanation's `notes`.
/// The target has no `target_point` on this frame, so its position serves.
pub const CLINCH_NOTE_TARGET_POINT_MISSING: u32 = 0x1;
/// The follower has no `follower_point` on this frame, so its position serves.
pub const CLINCH_NOTE_FOLLOWER_POINT_MISSING: u32 = 0x2;
/// The target's point sets the follower's frame, direction or sort id.
pub const CLINCH_NOTE_POSED: u32 = 0x4;
/// The follower is still easing in.
pub const CLINCH_NOTE_EASING: u32 = 0x8;
/// The hold's time stands still, since the follower is frozen or fixed.
pub const CLINCH_NOTE_PAUSED: u32 = 0x10;
/// Firm solids take back some of the shove's move.
pub const CLINCH_NOTE_SHOVE_RESISTED: u32 = 0x20;
/// The shove ends with this step.
pub const CLINCH_NOTE_SHOVE_ENDS: u32 = 0x40;

/// What one of an actor's slots would do to a target, a shove to its victim, or a bind to its
/// follower. Arrays go by CLINCH_AXIS_ value.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Explanation {
    /// How much of this struct clinch filled in.
    pub size: u32,
    /// The slot.
    pub slot: u32,
    /// A CLINCH_VERDICT_ value.
    pub verdict: u32,
    /// For PERMISSION, TAKEN, BIND_ENDS and BIND_REMOVES.
    pub detail: u32,
    /// For OUTSIDE: the first axis that misses.
    pub axis: u32,
    /// For OUTSIDE: negative if the target is below the box's range, positive if above.
    pub distance: f32,
    /// The move that the box, the shove or the bind asks for. For a solid box, the overlap to remove.
    pub request: [f32; 3],
    /// How far the box's target moves; or the victim; or the follower.
    pub target_moves: [f32; 3],
    /// How far the actor moves in reaction; or the shove's source; or the holder who steps back.
    pub actor_moves: [f32; 3],
    /// The CLINCH_CAUSE_ that cuts `target_moves` short.
    pub cause: [u32; 3],
    /// What that cause names.
    pub blocker: [u64; 3],
}

/// An explanation with the members that release 1.1 added. Pass it where an [`Explanation`] is asked
/// for, with its own size in `v1.size` or as the stride.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct ExplanationV2 {
    /// The members of release 1.0.
    pub v1: Explanation,
    /// For a shove or a bind: CLINCH_NOTE_ flags.
    pub notes: u32,
    /// For a hold that places its follower: the steps that it has counted by then.
    pub steps: u32,
    /// Likewise, its `target_point`.
    pub target_point: u32,
    /// Likewise, its `follower_point`.
    pub follower_point: u32,
}
