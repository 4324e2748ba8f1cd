//! What one of an actor's slots would do to a target.

use crate::contact::filter::Refusal;
use crate::model::events::Cause;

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
}

/// Arrays go by axis.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Explanation {
    pub slot: u32,
    pub verdict: Verdict,
    /// The push that the box asks for. For a solid box, the overlap to remove.
    pub request: [f32; 3],
    pub target_moves: [f32; 3],
    pub actor_moves: [f32; 3],
    /// What stops the target short.
    pub stopped_by: [Option<Cause>; 3],
}

impl Explanation {
    /// For a verdict under which nothing moves.
    pub fn of(slot: u32, verdict: Verdict) -> Self {
        let (request, target_moves, actor_moves) = Default::default();
        Self { slot, verdict, request, target_moves, actor_moves, stopped_by: [None; 3] }
    }
}
