//! The world, and how it lends its bodies and its host to a call.
//!
//! The core takes `&self` everywhere, since hooks call back in. To give a hook a `&mut World` with
//! no `unsafe`, the core is shared, and all that a user can borrow is moved: from the world to the
//! core's [`Bridge`] for the length of a call, and from there to a second `World` for each hook.

use super::body::Body;
use super::error::{Error, Result};
use super::slots::Slots;
use crate::model::hold::Record;
use crate::support::error as inner;
use crate::world::object::World as CoreWorld;
use parking_lot::ReentrantMutex;
use std::cell::Cell;
use std::fmt;
use std::sync::{Arc, Weak};

pub(super) type Core<H> = CoreWorld<Bridge<H>>;

const LENT: &str = "a world has its parts whenever it can be reached";

/// A set of entities, with their bodies, binds, boxes and stage.
///
/// `H` is its [`Host`](super::Host), if it has hooks. A world is `Send` and `Sync` if its host is.
///
/// Any call that takes a handle may be refused for a [stale](super::ErrorKind::StaleHandle) or
/// [foreign](super::ErrorKind::ForeignHandle) one; any that takes a number, for one that is
/// [out of range](super::ErrorKind::Range), [not finite](super::ErrorKind::NotFinite) or
/// [unknown](super::ErrorKind::UnknownConstant); and any that stores something, for a
/// [limit](super::ErrorKind::Limit). Each call names its other errors.
#[doc(alias("clinch_world_destroy", "clinch_world_lock", "clinch_world_unlock"))]
pub struct World<H = ()> {
    core: Arc<ReentrantMutex<Core<H>>>,
    /// `None` only while a call has borrowed the world mutably.
    parts: Option<Box<Parts<H>>>,
}

/// All that a user can borrow from a world.
pub(super) struct Parts<H> {
    pub host: H,
    pub slots: Slots,
    /// Where a restore gathers its slots, before they replace the present ones.
    pub spare_slots: Slots,
    pub is_in_scope: bool,
}

/// The core's host.
pub(super) struct Bridge<H> {
    core: Weak<ReentrantMutex<Core<H>>>,
    parts: Cell<Option<Box<Parts<H>>>>,
    /// A query cannot lend the parts, so it reads ahead the one body that the core will ask for.
    pub body_read_ahead: Cell<Option<Body>>,
    /// Likewise for a bind.
    pub bind_read_ahead: Cell<Option<Record>>,
}

/// Runs a closure when it is dropped, so also in a panic.
struct Finally<T, F: FnMut(&mut T)>(T, F);

impl<T, F: FnMut(&mut T)> Drop for Finally<T, F> {
    fn drop(&mut self) {
        (self.1)(&mut self.0);
    }
}

impl<H> World<H> {
    pub(super) fn assemble(host: H, tag: u16) -> Self {
        let core = Arc::new_cyclic(|core| {
            let (parts, body_read_ahead, bind_read_ahead) = Default::default();
            let bridge = Bridge { core: core.clone(), parts, body_read_ahead, bind_read_ahead };
            ReentrantMutex::new(Core::new(bridge, tag))
        });
        let (slots, spare_slots) = Default::default();
        Self { core, parts: Some(Box::new(Parts { host, slots, spare_slots, is_in_scope: false })) }
    }

    #[inline]
    pub(super) fn parts(&self) -> &Parts<H> {
        self.parts.as_deref().expect(LENT)
    }

    #[inline]
    pub(super) fn parts_mut(&mut self) -> &mut Parts<H> {
        self.parts.as_deref_mut().expect(LENT)
    }

    /// Makes a call that needs neither the bodies nor the host.
    pub(super) fn call<T>(&self, work: impl FnOnce(&Core<H>) -> inner::Result<T>) -> Result<T> {
        work(&self.core.lock()).map_err(Error)
    }

    /// Makes a call that may read and write bodies, and run hooks.
    pub(super) fn call_with_hooks<T>(
        &mut self,
        work: impl FnOnce(&Core<H>) -> inner::Result<T>,
    ) -> Result<T> {
        let core = self.core.lock();
        let lent = &core.host().parts;
        let outer = lent.replace(self.parts.take());
        let _return =
            Finally(outer, |outer: &mut Option<_>| self.parts = lent.replace(outer.take()));
        work(&core).map_err(Error)
    }
}

impl<H> Bridge<H> {
    /// Runs a hook that needs only the parts.
    #[inline]
    pub fn with_parts<T>(&self, hook: impl FnOnce(&mut Parts<H>) -> T) -> T {
        let mut held =
            Finally(self.parts.take(), |parts: &mut Option<_>| self.parts.set(parts.take()));
        hook(held.0.as_deref_mut().expect("a call that runs hooks has lent the parts"))
    }

    /// Runs a hook that gets the world.
    pub fn with_world<T>(&self, core: &Core<H>, hook: impl FnOnce(&mut World<H>) -> T) -> T {
        let shared = self.core.upgrade().expect("a world outlives its calls");
        let world = World { core: shared, parts: self.parts.take() };
        let mut held = Finally(world, |world: &mut World<H>| {
            // A hook that has swapped its world for another has made off with the bodies.
            if !std::ptr::eq(Arc::as_ptr(&world.core), self.core.as_ptr()) {
                core.gate().mark_broken();
            }
            self.parts.set(world.parts.take());
        });
        hook(&mut held.0)
    }
}

impl<H> fmt::Debug for World<H> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("World").finish_non_exhaustive()
    }
}
