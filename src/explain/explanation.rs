//! What one of an actor's slots would do to a target, a shove to its victim, or a bind to its follower.

use crate::abi;
use crate::contact::filter::Refusal;
use crate::geometry::bounded::bounded;
use crate::model::events::{Cause, Reason};
use crate::push::shove::Idle;

/// The header describes each under its `CLINCH_VERDICT_` name.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict {
    Pushes,
    Separates,
    Blocked,
    ZeroStrength,
    LeftOpen,
    BadBody,
    NeverDeclared,
    Stopped,
    OutsideFrames,
    Frozen,
    WindowSpent,
    TargetIsActor,
    /// The box looks at the target, and passes over it. A lack of permissions names only the first.
    Refused(Refusal),
    ShoveIdle(Idle),
    Shoved,
    Unbound,
    Follows,
    BindEnds(Reason),
    BindRemoves(Reason),
}

bitflags::bitflags! {
    /// The header describes each under its `CLINCH_NOTE_` name.
    #[derive(Clone, Copy, Debug, Default, PartialEq)]
    pub struct Remarks: u32 {
        const TARGET_POINT_MISSING = abi::CLINCH_NOTE_TARGET_POINT_MISSING;
        const FOLLOWER_POINT_MISSING = abi::CLINCH_NOTE_FOLLOWER_POINT_MISSING;
        const POSED = abi::CLINCH_NOTE_POSED;
        const EASING = abi::CLINCH_NOTE_EASING;
        const PAUSED = abi::CLINCH_NOTE_PAUSED;
        const SHOVE_RESISTED = abi::CLINCH_NOTE_SHOVE_RESISTED;
        const SHOVE_ENDS = abi::CLINCH_NOTE_SHOVE_ENDS;
    }
}

/// The header describes each member under `clinch_explanation`. Arrays go by axis.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Explanation {
    pub slot: u32,
    pub verdict: Verdict,
    pub request: [f32; 3],
    pub target_moves: [f32; 3],
    pub actor_moves: [f32; 3],
    pub stopped_by: [Option<Cause>; 3],
    pub notes: Remarks,
    pub steps: u32,
    pub target_point: u32,
    pub follower_point: u32,
}

impl Explanation {
    /// For a verdict under which nothing moves.
    pub fn of(slot: u32, verdict: Verdict) -> Self {
        Self {
            slot,
            verdict,
            request: [0.0; 3],
            target_moves: [0.0; 3],
            actor_moves: [0.0; 3],
            stopped_by: [None; 3],
            notes: Remarks::empty(),
            steps: 0,
            target_point: 0,
            follower_point: 0,
        }
    }
}

/// The way from one position to another.
pub fn way(from: [f32; 3], to: [f32; 3]) -> [f32; 3] {
    std::array::from_fn(|axis| bounded(to[axis] - from[axis]))
}
