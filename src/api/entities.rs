//! Making a world, and its entities and their bodies.

use super::body::Body;
use super::bridge::hook_set;
use super::error::{Error, Result};
use super::handles::Entity;
use super::host::{Hooks, Host};
use super::slots::{Slot, slot_ref};
use super::world::World;
use crate::model::handle::HostRef;
use crate::support::error::{Error as CoreError, ErrorKind};
use std::ops::{Index, IndexMut};

const HOST_KEEPS_BODIES: Error =
    Error(CoreError::plain(ErrorKind::HookMismatch, "the host keeps the bodies, by Hooks::BODIES"));

impl World {
    /// An empty world with no hooks, and the settings of OpenBOR and DC Space. A new game goes on
    /// with [`apply_preset`](Self::apply_preset).
    #[doc(alias = "clinch_world_create")]
    pub fn new() -> Self {
        Self::with_host(())
    }
}

impl<H: Host + Default> Default for World<H> {
    fn default() -> Self {
        Self::with_host(H::default())
    }
}

/// Hosts, entities and bodies.
impl<H: Host> World<H> {
    /// An empty world with hooks.
    pub fn with_host(host: H) -> Self {
        Self::with_host_and_tag(host, 0)
    }

    /// An empty world whose handles carry a tag, so that worlds with different tags refuse each
    /// other's. The host may be `()`.
    pub fn with_host_and_tag(host: H, tag: u16) -> Self {
        let world = Self::assemble(host, tag);
        let installed = world.call(|core| core.set_hooks(hook_set(H::HOOKS), |_| {}));
        installed.expect("an empty world takes any hooks");
        world
    }

    /// The host.
    pub fn host(&self) -> &H {
        &self.parts().host
    }

    /// The host, to change.
    pub fn host_mut(&mut self) -> &mut H {
        &mut self.parts_mut().host
    }

    /// Adds an entity, last in the order, with no boxes and no target.
    ///
    /// `key` names it in snapshots and to hooks, and settles ties between solid boxes: any number
    /// will do that is the same on every machine.
    ///
    /// # Errors
    /// `HookMismatch` with [`Hooks::BODIES`].
    #[doc(alias = "clinch_entity_add")]
    pub fn add(&mut self, key: u64, body: Body) -> Result<Entity> {
        if H::HOOKS.contains(Hooks::BODIES) {
            return Err(HOST_KEEPS_BODIES);
        }
        self.insert(key, Some(body))
    }

    /// As [`add`](Self::add), for an entity whose body the host keeps.
    ///
    /// # Errors
    /// `HookMismatch` without [`Hooks::BODIES`].
    pub fn add_hosted(&mut self, key: u64) -> Result<Entity> {
        if !H::HOOKS.contains(Hooks::BODIES) {
            let text = "the entity needs a body, since the host lacks Hooks::BODIES";
            return Err(Error(CoreError::plain(ErrorKind::HookMismatch, text)));
        }
        self.insert(key, None)
    }

    fn insert(&mut self, key: u64, body: Option<Body>) -> Result<Entity> {
        let entity = self.call(|core| {
            let entity = Entity(core.add(HostRef::default(), HostRef::default(), key)?);
            core.set_body_refs(std::iter::once(Ok((entity.0, slot_ref(entity)))))?;
            Ok(entity)
        })?;
        self.parts_mut().slots.insert(Slot { entity, key, body });
        Ok(entity)
    }

    /// Removes an entity with its body and its boxes, and clears the target of each of its
    /// followers. It does not call [`Host::remove`].
    #[doc(alias = "clinch_entity_remove")]
    pub fn remove(&mut self, entity: Entity) -> Result {
        self.call_with_hooks(|core| core.remove(entity.0))?;
        self.parts_mut().slots.drop_body(entity);
        Ok(())
    }

    /// Removes every entity, as for a new level, with no hooks and no events. The settings, the
    /// stage, the world's defaults and the shared box sets stay.
    #[doc(alias = "clinch_world_clear")]
    pub fn clear(&mut self) -> Result {
        self.call(|core| core.clear())?;
        self.parts_mut().slots.0.iter_mut().flatten().for_each(|slot| slot.body = None);
        Ok(())
    }

    /// Whether a handle is still good.
    pub fn contains(&self, entity: Entity) -> bool {
        self.key(entity).is_ok()
    }

    /// The key that an entity was added with.
    #[doc(alias = "clinch_entity_get")]
    pub fn key(&self, entity: Entity) -> Result<u64> {
        self.call(|core| Ok(core.info(entity.0)?.key))
    }

    /// An entity's body. `world[entity]` is the same, but panics where this gives an error.
    ///
    /// # Errors
    /// `HookMismatch` with [`Hooks::BODIES`].
    #[inline]
    pub fn body(&self, entity: Entity) -> Result<&Body> {
        self.parts().slots.body(entity).ok_or_else(|| self.why_no_body(entity))
    }

    /// An entity's body, to change. The next call sees the change, even inside a scope.
    ///
    /// # Errors
    /// `HookMismatch` with [`Hooks::BODIES`].
    #[inline]
    pub fn body_mut(&mut self, entity: Entity) -> Result<&mut Body> {
        self.body(entity)?;
        if self.parts().is_in_scope {
            self.mark_changed(entity)?;
        }
        self.parts_mut().slots.body_mut(entity).ok_or(HOST_KEEPS_BODIES)
    }

    #[cold]
    fn why_no_body(&self, entity: Entity) -> Error {
        self.key(entity).err().unwrap_or(HOST_KEEPS_BODIES)
    }

    /// The bodies that the world keeps, in an order that is the same on every machine.
    pub fn bodies(&self) -> impl Iterator<Item = (Entity, &Body)> {
        let slots = self.parts().slots.0.iter().flatten();
        slots.filter_map(|slot| Some((slot.entity, slot.body.as_ref()?)))
    }

    /// As [`bodies`](Self::bodies), to change.
    pub fn bodies_mut(&mut self) -> impl Iterator<Item = (Entity, &mut Body)> {
        if self.parts().is_in_scope {
            // A new scope begins by reading every body. Only a broken world refuses.
            let _ = self.call(|core| core.end_scope().and_then(|()| core.begin_scope()));
        }
        let slots = self.parts_mut().slots.0.iter_mut().flatten();
        slots.filter_map(|slot| Some((slot.entity, slot.body.as_mut()?)))
    }

    /// The entities, in the order in which actors sweep, targets are tested and binds resolve.
    #[doc(alias = "clinch_order_get")]
    pub fn order(&self) -> Result<Vec<Entity>> {
        self.call(|core| Ok(core.order()?.map(Entity).collect()))
    }

    /// Sets that order. The list must hold every entity once.
    ///
    /// # Errors
    /// `Busy` from a hook.
    #[doc(alias = "clinch_order_set")]
    pub fn set_order(&mut self, order: &[Entity]) -> Result {
        let order: Vec<_> = order.iter().map(|entity| entity.0).collect();
        self.call(|core| core.set_order(&order))
    }

    /// Says that a body was put somewhere else, and not moved there: the next pass of firm solids
    /// lets it be on any side of the others.
    #[doc(alias = "clinch_entity_teleported")]
    pub fn mark_teleported(&mut self, entity: Entity) -> Result {
        self.call(|core| core.teleported(entity.0))
    }

    /// Makes many [`push_actor`](Self::push_actor) or [`move_by`](Self::move_by) calls fast: until
    /// the scope ends, each reads only the bodies that have changed.
    ///
    /// # Errors
    /// `Scope` if one is open.
    #[doc(alias = "clinch_scope_begin")]
    pub fn begin_scope(&mut self) -> Result {
        self.call(|core| core.begin_scope())?;
        self.parts_mut().is_in_scope = true;
        Ok(())
    }

    /// Says that the host has changed a body or a bind that it keeps itself. Inside a scope it must
    /// name each one.
    ///
    /// # Errors
    /// `Scope` if none is open.
    #[doc(alias = "clinch_scope_changed")]
    pub fn mark_changed(&mut self, entity: Entity) -> Result {
        self.call(|core| core.body_changed(entity.0))
    }

    /// Ends the scope.
    ///
    /// # Errors
    /// `Scope` if none is open.
    #[doc(alias = "clinch_scope_end")]
    pub fn end_scope(&mut self) -> Result {
        self.call(|core| core.end_scope())?;
        self.parts_mut().is_in_scope = false;
        Ok(())
    }
}

/// As [`World::body`], but it panics where that gives an error.
impl<H: Host> Index<Entity> for World<H> {
    type Output = Body;

    #[track_caller]
    fn index(&self, entity: Entity) -> &Body {
        self.body(entity).expect("the world has no such body")
    }
}

/// As [`World::body_mut`], but it panics where that gives an error.
impl<H: Host> IndexMut<Entity> for World<H> {
    #[track_caller]
    fn index_mut(&mut self, entity: Entity) -> &mut Body {
        self.body_mut(entity).expect("the world has no such body")
    }
}
