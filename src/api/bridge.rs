//! Passes the core's hooks on to a [`Host`], or answers them from the world's own bodies.

use super::body::{Body, Change};
use super::events::Reason;
use super::handles::Entity;
use super::host::{Hooks, Host, Move};
use super::slots::{Slot, slot_ref};
use super::world::{Bridge, Core, World};
use crate::model::body::Body as WorkingCopy;
use crate::model::events::Reason as CoreReason;
use crate::model::handle::{HostEntity, HostRef};
use crate::model::hold::Record;
use crate::model::hooks::{BodyChange, HookSet, HostBlock, MoveQuery};
use crate::support::error as inner;
use crate::world::host::Host as CoreHost;

const NO_SLOT: &str = "the core names only entities that have a slot";

pub(super) fn hook_set(hooks: Hooks) -> HookSet {
    let mut set = HookSet::empty();
    set.set(HookSet::BODIES, hooks.contains(Hooks::BODIES));
    set.set(HookSet::BINDS, hooks.contains(Hooks::BINDS));
    set.set(HookSet::BLOCKING, hooks.contains(Hooks::BLOCKING));
    set.set(HookSet::CALLBACKS, hooks.contains(Hooks::CALLBACKS));
    set
}

#[inline]
fn body_in<H: Host>(slot: &Slot, host: &H) -> Body {
    match H::HOOKS.contains(Hooks::BODIES) {
        true => host.read_body(slot.entity, slot.key),
        false => slot.body.unwrap_or_default(),
    }
}

impl<H: Host> World<H> {
    /// Makes a query that reads the body of one entity, and no other.
    pub(super) fn call_on_body<T>(
        &self,
        entity: Entity,
        work: impl FnOnce(&Core<H>) -> inner::Result<T>,
    ) -> super::error::Result<T> {
        self.call(|core| {
            core.info(entity.0)?;
            let slot = self.parts().slots.at(slot_ref(entity)).expect(NO_SLOT);
            core.host().body_read_ahead.set(Some(body_in(slot, &self.parts().host)));
            let result = work(core);
            core.host().body_read_ahead.set(None);
            result
        })
    }

    /// Makes a query that reads the bind of one entity, and no other.
    pub(super) fn call_on_bind<T>(
        &self,
        entity: Entity,
        work: impl FnOnce(&Core<H>) -> inner::Result<T>,
    ) -> super::error::Result<T> {
        self.call(|core| {
            if H::HOOKS.contains(Hooks::BINDS) {
                let bind = self.parts().host.read_bind(entity, core.info(entity.0)?.key);
                core.host().bind_read_ahead.set(Some(bind.to_core()));
            }
            let result = work(core);
            core.host().bind_read_ahead.set(None);
            result
        })
    }
}

impl<H: Host> CoreHost for Bridge<H> {
    #[inline]
    fn read_bodies(&self, _: &Core<H>, refs: &[HostRef], copies: &mut [WorkingCopy]) {
        if let Some(body) = self.body_read_ahead.take() {
            return body.copy_to(&mut copies[0]);
        }
        self.with_parts(|parts| {
            for (&reference, copy) in refs.iter().zip(copies) {
                body_in(parts.slots.at(reference).expect(NO_SLOT), &parts.host).copy_to(copy);
            }
        });
    }

    #[inline]
    fn write_bodies(&self, _: &Core<H>, changes: &[BodyChange]) {
        self.with_parts(|parts| {
            for written in changes {
                let slot = parts.slots.at_mut(written.body).expect(NO_SLOT);
                let change = Change::from_core(written);
                if H::HOOKS.contains(Hooks::BODIES) {
                    parts.host.write_body(slot.entity, slot.key, &change);
                } else if let Some(body) = &mut slot.body {
                    change.apply_to(body);
                }
            }
        });
    }

    fn read_bind(&self, _: &Core<H>, follower: HostEntity) -> Record {
        let entity = Entity(follower.entity);
        self.bind_read_ahead.take().unwrap_or_else(|| {
            self.with_parts(|parts| parts.host.read_bind(entity, parts.slots.key(entity)).to_core())
        })
    }

    fn target_cleared(&self, _: &Core<H>, follower: HostEntity) {
        let entity = Entity(follower.entity);
        self.with_parts(|parts| parts.host.target_cleared(entity, parts.slots.key(entity)));
    }

    fn frame_count(&self, _: &Core<H>, of: HostEntity, animation: i32) -> Option<i32> {
        let entity = Entity(of.entity);
        self.with_parts(|parts| parts.host.frame_count(entity, parts.slots.key(entity), animation))
    }

    fn blocking(&self, core: &Core<H>, query: &MoveQuery) -> Option<HostBlock> {
        let MoveQuery { mover, swept, from, to } = *query;
        let step = Move { entity: Entity(mover.entity), swept, from, to };
        let block = self.with_world(core, |world| H::blocking(world, &step))?;
        // NaN blocks.
        if block.fraction >= 1.0 {
            return None;
        }
        Some(HostBlock { fraction: block.fraction, blocker: block.blocker })
    }

    fn other_to_self(&self, core: &Core<H>, target: HostEntity, follower: HostEntity) {
        let (target, follower) = (Entity(target.entity), Entity(follower.entity));
        self.with_world(core, |world| H::other_to_self(world, target, follower));
    }

    fn self_to_other(&self, core: &Core<H>, follower: HostEntity, target: Option<HostEntity>) {
        let target = target.map(|target| Entity(target.entity));
        self.with_world(core, |world| H::self_to_other(world, Entity(follower.entity), target));
    }

    fn enter_animation(&self, core: &Core<H>, of: HostEntity, animation: i32) -> bool {
        self.with_world(core, |world| H::enter_animation(world, Entity(of.entity), animation))
    }

    fn enter_frame(&self, core: &Core<H>, of: HostEntity, frame: i32) -> bool {
        self.with_world(core, |world| H::enter_frame(world, Entity(of.entity), frame))
    }

    fn remove(&self, core: &Core<H>, follower: HostEntity, reason: CoreReason) {
        let entity = Entity(follower.entity);
        self.with_world(core, |world| H::remove(world, entity, Reason::from_core(reason)));
        self.with_parts(|parts| parts.slots.drop_body(entity));
    }
}
