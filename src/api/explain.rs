//! What a box, a shove or a bind would do, and why.

use super::body::Axis;
use super::error::Result;
use super::events::{Cause, Reason};
use super::handles::Entity;
use super::host::Host;
use super::macros::flags;
use super::push_box::Permissions;
use super::world::World;
use crate::abi;
use crate::contact::filter::Refusal;
use crate::explain::explanation as inner;
use crate::push::shove::Idle;
use std::fmt;

/// What would happen, or the first reason why nothing would.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Verdict {
    /// The box moves the target, on at least one axis.
    Pushes,
    /// The solid box overlaps one of the target's, and at least one of the two bodies moves.
    Separates,
    /// What should move cannot. The explanation's `stopped_by` says why.
    Blocked,
    /// The box selects the target, and asks for no movement.
    ZeroStrength,
    /// A declaration is open on the actor or on its set.
    LeftOpen,
    /// A body is left out, as a fault.
    BadBody,
    /// The actor's animation has no declaration for this slot.
    NeverDeclared,
    /// The slot's version on this frame is disabled.
    Stopped,
    /// The slot's first version has not begun, or its present one has ended.
    OutsideFrames,
    /// The actor is frozen.
    Frozen,
    /// The actor has already swept in this step's window.
    WindowSpent,
    /// The target is the actor.
    TargetIsActor,
    /// The target is outside the box.
    #[non_exhaustive]
    Outside {
        /// The first axis that misses.
        axis: Axis,
        /// Negative if the target is below the box's range, positive if above.
        distance: f32,
    },
    /// The actor stands on the target.
    Support,
    /// The box lacks this permission.
    Permission(Permissions),
    /// The target's type is not in the include filter.
    NotIncluded,
    /// The target's type is in the exclude filter.
    Excluded,
    /// The two are a bound pair, or one body on X.
    BoundPair,
    /// This earlier slot has taken the target.
    Taken(u32),
    /// The box is solid, and the target has no solid box that admits the actor.
    NotSolid,
    /// The target has [`BodyFlags::NEVER_TARGET`](super::BodyFlags::NEVER_TARGET).
    NeverTarget,
    /// The entity has no shove.
    NoShove,
    /// The shove waits, since its victim is frozen or fixed.
    ShoveWaits,
    /// The shove has already had this step.
    ShoveSpent,
    /// The shove moves its victim as far as he can go, which may be nowhere.
    Shoved,
    /// The entity's bind has no target.
    Unbound,
    /// The bind places its follower, and goes on.
    Follows,
    /// The bind ends.
    BindEnds(Reason),
    /// The bind removes its follower.
    BindRemoves(Reason),
}

flags! {
    /// What else an [`Explanation`] of a shove or a bind has found.
    pub struct Notes: u32 as inner::Remarks {
        /// The target has no `target_point` on this frame, so its position serves.
        const TARGET_POINT_MISSING = abi::CLINCH_NOTE_TARGET_POINT_MISSING;
        /// The follower has no `follower_point` on this frame, so its position serves.
        const FOLLOWER_POINT_MISSING = abi::CLINCH_NOTE_FOLLOWER_POINT_MISSING;
        /// The target's point sets the follower's frame, direction or sort id.
        const POSED = abi::CLINCH_NOTE_POSED;
        /// The follower is still easing in.
        const EASING = abi::CLINCH_NOTE_EASING;
        /// The hold's time stands still, since the follower is frozen or fixed.
        const PAUSED = abi::CLINCH_NOTE_PAUSED;
        /// Firm solids take back some of the shove's move.
        const SHOVE_RESISTED = abi::CLINCH_NOTE_SHOVE_RESISTED;
        /// The shove ends with this step.
        const SHOVE_ENDS = abi::CLINCH_NOTE_SHOVE_ENDS;
    }
}

impl Verdict {
    fn from_core(verdict: inner::Verdict) -> Self {
        match verdict {
            inner::Verdict::Pushes => Self::Pushes,
            inner::Verdict::Separates => Self::Separates,
            inner::Verdict::Blocked => Self::Blocked,
            inner::Verdict::ZeroStrength => Self::ZeroStrength,
            inner::Verdict::LeftOpen => Self::LeftOpen,
            inner::Verdict::BadBody => Self::BadBody,
            inner::Verdict::NeverDeclared => Self::NeverDeclared,
            inner::Verdict::Stopped => Self::Stopped,
            inner::Verdict::OutsideFrames => Self::OutsideFrames,
            inner::Verdict::Frozen => Self::Frozen,
            inner::Verdict::WindowSpent => Self::WindowSpent,
            inner::Verdict::TargetIsActor => Self::TargetIsActor,
            inner::Verdict::Refused(refusal) => Self::from_refusal(refusal),
            inner::Verdict::ShoveIdle(Idle::Over) => Self::NoShove,
            inner::Verdict::ShoveIdle(Idle::Waits) => Self::ShoveWaits,
            inner::Verdict::ShoveIdle(Idle::Spent) => Self::ShoveSpent,
            inner::Verdict::Shoved => Self::Shoved,
            inner::Verdict::Unbound => Self::Unbound,
            inner::Verdict::Follows => Self::Follows,
            inner::Verdict::BindEnds(why) => Self::BindEnds(Reason::from_core(why)),
            inner::Verdict::BindRemoves(why) => Self::BindRemoves(Reason::from_core(why)),
        }
    }

    fn from_refusal(refusal: Refusal) -> Self {
        match refusal {
            Refusal::Outside(miss) => {
                Self::Outside { axis: Axis::from_core(miss.axis), distance: miss.distance }
            }
            Refusal::Support => Self::Support,
            Refusal::Permission(lacking) => Self::Permission(Permissions::from_core(lacking)),
            Refusal::NotIncluded => Self::NotIncluded,
            Refusal::Excluded => Self::Excluded,
            Refusal::BoundPair => Self::BoundPair,
            Refusal::Taken(slot) => Self::Taken(slot.into()),
            Refusal::NotSolid => Self::NotSolid,
            Refusal::NeverTarget => Self::NeverTarget,
        }
    }
}

/// What one of an actor's slots would do to a target, a shove to its victim, or a bind to its
/// follower. It displays as one line, whose wording may change.
#[doc(alias = "clinch_explanation_text")]
#[derive(Clone, Copy, PartialEq)]
pub struct Explanation(inner::Explanation);

impl Explanation {
    /// For a box, its slot.
    pub fn slot(&self) -> u32 {
        self.0.slot
    }

    /// What would happen.
    pub fn verdict(&self) -> Verdict {
        Verdict::from_core(self.0.verdict)
    }

    /// The move that is asked for. For a solid box, the overlap to remove.
    pub fn request(&self) -> [f32; 3] {
        self.0.request
    }

    /// How far the box's target moves; or the victim; or the follower.
    pub fn target_moves(&self) -> [f32; 3] {
        self.0.target_moves
    }

    /// How far the actor moves in reaction; or the shove's source; or the holder who steps back.
    pub fn actor_moves(&self) -> [f32; 3] {
        self.0.actor_moves
    }

    /// What cuts [`target_moves`](Self::target_moves) short, by axis.
    pub fn stopped_by(&self) -> [Option<Cause>; 3] {
        self.0.stopped_by.map(|cause| cause.map(Cause::from_core))
    }

    /// For a shove or a bind, what else was found.
    pub fn notes(&self) -> Notes {
        Notes::from_core(self.0.notes)
    }

    /// For a hold that places its follower, the steps that it has counted by then.
    pub fn steps(&self) -> u32 {
        self.0.steps
    }
}

impl fmt::Display for Explanation {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl fmt::Debug for Explanation {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:?}: {self}", self.verdict())
    }
}

/// Explanations. Each rehearses the real call and changes nothing. It writes no body, so
/// [`Host::blocking`] does not see the rehearsal's earlier moves.
impl<H: Host> World<H> {
    /// Says what each of an actor's slots would do to a target in its turn at this step. The list
    /// goes by slot.
    ///
    /// ```
    /// use clinch::safe::{Body, PushBox, Verdict, World};
    ///
    /// let mut world = World::new();
    /// let hero = world.add(1, Body::default())?;
    /// let thug = world.add(2, Body::at([34.0, 0.0, 0.0]))?;
    /// world.declare_box(hero, PushBox::new([0.0; 3], [30.0, 60.0, 0.0]))?;
    /// let why = world.explain(hero, thug, 0)?[0];
    /// assert!(matches!(why.verdict(), Verdict::Outside { distance: 4.0, .. }));
    /// println!("{why}");
    /// # Ok::<(), clinch::safe::Error>(())
    /// ```
    #[doc(alias = "clinch_explain")]
    pub fn explain(
        &mut self,
        actor: Entity,
        target: Entity,
        step: u64,
    ) -> Result<Vec<Explanation>> {
        let slots = self.call_with_hooks(|core| core.explain(actor.0, target.0, step))?;
        Ok(slots.map(Explanation).into())
    }

    /// Says what a victim's shove would do at this step, with firm solids after it, but with no other
    /// shove and no actor's turn.
    ///
    /// # Errors
    /// What is wrong with the body.
    #[doc(alias = "clinch_shove_explain")]
    pub fn explain_shove(&mut self, victim: Entity, step: u64) -> Result<Explanation> {
        self.call_with_hooks(|core| core.explain_shove(victim.0, step)).map(Explanation)
    }

    /// Says what [`update_bind`](Self::update_bind) would do at this step, but for the hooks that may
    /// change the world. Give the step that was just played to learn why a follower is where it is.
    ///
    /// # Errors
    /// What is wrong with the bind, or with either body.
    #[doc(alias = "clinch_bind_explain")]
    pub fn explain_bind(&mut self, follower: Entity, step: u64) -> Result<Explanation> {
        self.call_with_hooks(|core| core.explain_bind(follower.0, step)).map(Explanation)
    }
}
