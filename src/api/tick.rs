//! Ticks, and their parts.

use super::error::{Error, Result};
use super::handles::Entity;
use super::host::Host;
use super::world::{Core, World};
use crate::support::error as inner;
use crate::world::tick::Outcome as CoreOutcome;

/// How a tick, or a part of one, went.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Outcome {
    /// If it left some entities out and finished the rest: the last of them, and what is wrong with
    /// it. Each has an [`Event::Fault`](super::Event::Fault).
    pub last_fault: Option<(Entity, Error)>,
}

/// Ticks. Each of these calls begins a new list of events, unless a hook made it, and may be refused
/// for [`HookDepth`](super::ErrorKind::HookDepth).
impl<H: Host> World<H> {
    /// Runs the push pass, then the bind pass. `step` is the game's clock: raise it by 1 in each
    /// step. Push windows, dust intervals, shoves and holds go by it. It may start again from 0.
    #[doc(alias = "clinch_tick")]
    pub fn tick(&mut self, step: u64) -> Result<Outcome> {
        self.resolve(|core| core.tick(step))
    }

    /// Moves the victims of shoves, gives each actor its turn, and resolves firm solids. An actor
    /// with an open declaration is left out, as a fault.
    #[doc(alias = "clinch_push_pass")]
    pub fn push_pass(&mut self, step: u64) -> Result<Outcome> {
        self.resolve(|core| core.push_pass(step))
    }

    /// Gives one actor its turn. Unless a [scope](Self::begin_scope) is open, it reads every body.
    ///
    /// # Errors
    /// `DeclarationOpen`.
    #[doc(alias = "clinch_push_actor")]
    pub fn push_actor(&mut self, actor: Entity, step: u64) -> Result<Outcome> {
        self.resolve(|core| core.push_actor(actor.0, step))
    }

    /// Resolves firm solids, for a game that calls [`push_actor`](Self::push_actor) in place of a
    /// pass. Call it once in a step, since each call applies the rate.
    #[doc(alias = "clinch_solid_pass")]
    pub fn solid_pass(&mut self) -> Result<Outcome> {
        self.resolve(|core| core.solid_pass())
    }

    /// Updates each bind. With no `step`, no time passes for holds, unless a hook calls this during
    /// a call that has one.
    #[doc(alias("clinch_bind_pass", "clinch_bind_pass_at"))]
    pub fn bind_pass(&mut self, step: Option<u64>) -> Result<Outcome> {
        self.resolve_at(step, |core| core.bind_pass())
    }

    /// Updates one entity's bind, if it has a target: both callbacks, then the animation, the frame,
    /// the sort id, the facing and the position. `step` is as for [`bind_pass`](Self::bind_pass).
    #[doc(alias("clinch_bind_update", "clinch_bind_update_at"))]
    pub fn update_bind(&mut self, follower: Entity, step: Option<u64>) -> Result<Outcome> {
        self.resolve_at(step, |core| core.update_bind(follower.0))
    }

    fn resolve_at(
        &mut self,
        step: Option<u64>,
        work: impl FnOnce(&Core<H>) -> inner::Result<CoreOutcome>,
    ) -> Result<Outcome> {
        self.resolve(|core| match step {
            Some(step) => core.at_step(step, || work(core)),
            None => work(core),
        })
    }

    fn resolve(
        &mut self,
        work: impl FnOnce(&Core<H>) -> inner::Result<CoreOutcome>,
    ) -> Result<Outcome> {
        self.call_with_hooks(|core| {
            let fault = if work(core)? == CoreOutcome::Faults { core.last_fault() } else { None };
            Ok(Outcome { last_fault: fault.map(|(entity, error)| (Entity(entity), Error(error))) })
        })
    }
}
