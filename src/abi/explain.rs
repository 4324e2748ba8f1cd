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

/// What one of an actor's slots would do to a target. Arrays go by CLINCH_AXIS_ value.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Explanation {
    /// How much of this struct clinch filled in.
    pub size: u32,
    /// The slot.
    pub slot: u32,
    /// A CLINCH_VERDICT_ value.
    pub verdict: u32,
    /// For PERMISSION and TAKEN.
    pub detail: u32,
    /// For OUTSIDE: the first axis that misses.
    pub axis: u32,
    /// For OUTSIDE: negative if the target is below the box's range, positive if above.
    pub distance: f32,
    /// The push that the box asks for. For a solid box, the overlap to remove.
    pub request: [f32; 3],
    /// How far the target moves.
    pub target_moves: [f32; 3],
    /// How far the actor moves in reaction.
    pub actor_moves: [f32; 3],
    /// The CLINCH_CAUSE_ that stops the target short.
    pub cause: [u32; 3],
    /// What that cause names.
    pub blocker: [u64; 3],
}
