//! The program that owns the entities, and how the rules reach it through a world.

use super::object::World;
use crate::abi;
use crate::bind::binder::Binder;
use crate::model::body::Body;
use crate::model::events::Reason;
use crate::model::handle::{HostEntity, HostRef};
use crate::model::hold::Record;
use crate::model::hooks::{BodyChange, HookSet, Hooks, HostBlock, MoveQuery};
use crate::state::staleness::Change;
use crate::support::error::{Error, ErrorKind, Result};

/// What a host does for a world. The header describes each hook under `clinch_hooks`.
///
/// The methods from `other_to_self` on are game hooks, which may make any call but setting the
/// order and restoring a snapshot. The rest are data hooks, which may only make queries.
#[allow(unused_variables, reason = "the default hooks do nothing")]
pub trait Host: Sized {
    /// Fills in the body of each reference. The bodies arrive blank.
    fn read_bodies(&self, world: &World<Self>, refs: &[HostRef], bodies: &mut [Body]);

    fn write_bodies(&self, world: &World<Self>, changes: &[BodyChange]);

    /// Called with `HookSet::BINDS`.
    fn read_bind(&self, world: &World<Self>, follower: HostEntity) -> Record {
        Record::default()
    }

    fn target_cleared(&self, world: &World<Self>, follower: HostEntity) {}

    /// `None` has clinch assume that the usual animations exist, with any frame.
    fn frame_count(&self, world: &World<Self>, entity: HostEntity, animation: i32) -> Option<i32> {
        None
    }

    /// Called with `HookSet::BLOCKING`. `None` leaves the move free.
    fn blocking(&self, world: &World<Self>, query: &MoveQuery) -> Option<HostBlock> {
        None
    }

    /// Called with `HookSet::CALLBACKS`.
    fn other_to_self(&self, world: &World<Self>, target: HostEntity, follower: HostEntity) {}

    /// Called with `HookSet::CALLBACKS`.
    fn self_to_other(&self, world: &World<Self>, follower: HostEntity, target: Option<HostEntity>) {
    }

    /// Returns false to have clinch write the animation, and frame 0.
    fn enter_animation(&self, world: &World<Self>, entity: HostEntity, animation: i32) -> bool {
        false
    }

    /// Returns false to have clinch write the frame.
    fn enter_frame(&self, world: &World<Self>, entity: HostEntity, frame: i32) -> bool {
        false
    }

    fn remove(&self, world: &World<Self>, entity: HostEntity, reason: Reason) {}
}

impl<H: Host> World<H> {
    /// Says which hooks the host has from now on. If that is allowed, `install` is called to put
    /// them in place.
    pub fn set_hooks(&self, hook_set: HookSet, install: impl FnOnce(&H)) -> Result {
        self.change(|state| {
            if state.roster.count() > 0
                && (hook_set ^ self.hook_set.get()).contains(HookSet::BODIES)
            {
                let text =
                    "a world with entities cannot change between plain bodies and read_bodies";
                return Err(Error::plain(ErrorKind::HookMismatch, text));
            }
            self.hook_set.set(hook_set);
            state.note(Change::AnyBody);
            Ok(())
        })?;
        install(&self.host);
        Ok(())
    }

    /// Refuses a query from a data hook if answering it would run any of these hooks.
    pub(super) fn require_free_to_call(&self, hooks: HookSet) -> Result {
        if self.present().intersects(hooks) { self.gate.require_no_data_hook() } else { Ok(()) }
    }

    #[inline(always)]
    pub(super) fn binder(&self) -> Binder<'_, Self> {
        Binder { state: &self.state, events: &self.events, hooks: self }
    }
}

impl<H: Host> Hooks for World<H> {
    #[inline(always)]
    fn present(&self) -> HookSet {
        self.hook_set.get()
    }

    #[inline(always)]
    fn is_cut_off(&self) -> bool {
        self.gate.is_cut_off()
    }

    #[inline]
    fn read_bodies(&self, refs: &[HostRef], bodies: &mut [Body]) {
        self.gate.data_hook(|| self.host.read_bodies(self, refs, bodies));
    }

    #[inline]
    fn write_bodies(&self, changes: &[BodyChange]) {
        self.gate.data_hook(|| self.host.write_bodies(self, changes));
    }

    fn read_bind(&self, follower: HostEntity) -> Record {
        self.gate.data_hook(|| self.host.read_bind(self, follower)).unwrap_or_default()
    }

    fn target_cleared(&self, follower: HostEntity) {
        self.gate.data_hook(|| self.host.target_cleared(self, follower));
    }

    fn frame_count(&self, entity: HostEntity, animation: i32) -> i32 {
        let assumed = if animation <= abi::CLINCH_LAST_ASSUMED_ANIMATION { i32::MAX } else { 0 };
        self.gate
            .data_hook(|| self.host.frame_count(self, entity, animation))
            .flatten()
            .unwrap_or(assumed)
    }

    fn blocking(&self, query: &MoveQuery) -> Option<HostBlock> {
        self.gate.data_hook(|| self.host.blocking(self, query)).flatten()
    }

    fn other_to_self(&self, target: HostEntity, follower: HostEntity) {
        self.gate.game_hook(follower, || self.host.other_to_self(self, target, follower));
    }

    fn self_to_other(&self, follower: HostEntity, target: Option<HostEntity>) {
        self.gate.game_hook(follower, || self.host.self_to_other(self, follower, target));
    }

    fn enter_animation(&self, entity: HostEntity, animation: i32) -> bool {
        self.gate
            .game_hook(entity, || self.host.enter_animation(self, entity, animation))
            .unwrap_or(true)
    }

    fn enter_frame(&self, entity: HostEntity, frame: i32) -> bool {
        self.gate.game_hook(entity, || self.host.enter_frame(self, entity, frame)).unwrap_or(true)
    }

    fn remove(&self, entity: HostEntity, reason: Reason) {
        self.gate.game_hook(entity, || self.host.remove(self, entity, reason));
    }
}
