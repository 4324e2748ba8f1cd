//! Saving and restoring, for rollback.

use super::body::Body;
use super::error::Result;
use super::handles::Entity;
use super::host::{Hooks, Host};
use super::slots::{Slot, Slots, slot_ref};
use super::world::World;
use crate::support::memory::TryGrow;
use crate::world::snapshots::HostRefs;
use std::{fmt, mem};

/// All of a world that affects later results, with the bodies that it keeps. The game saves its
/// host itself. The default one is empty, for [`World::save_into`].
///
/// ```
/// use clinch::safe::{Body, Shove, World};
///
/// let mut world = World::new();
/// let thug = world.add(1, Body::default())?;
/// world.set_shove(thug, Shove::new([3.0, 0.0, 0.0]).steps(2))?;
/// let saved = world.save()?;
///
/// world.tick(0)?;
/// world.remove(thug)?;
///
/// world.restore(&saved)?;
/// assert_eq!(world[thug].x, 0.0);
/// world.tick(0)?;
/// assert_eq!(world[thug].x, 3.0);
/// # Ok::<(), clinch::safe::Error>(())
/// ```
#[derive(Clone, Default)]
pub struct Snapshot {
    bytes: Vec<u8>,
    slots: Slots,
}

impl Snapshot {
    /// All but the bodies, for a file or a peer: the bytes that the C API saves. They are the same
    /// on every platform, and open with [`World::restore_bytes`] in every later version.
    #[doc(alias = "clinch_snapshot_size")]
    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// The bodies, each with its entity's key.
    pub fn bodies(&self) -> impl Iterator<Item = (u64, &Body)> {
        self.slots.0.iter().flatten().filter_map(|slot| Some((slot.key, slot.body.as_ref()?)))
    }
}

impl fmt::Debug for Snapshot {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "Snapshot({} bytes, {} bodies)", self.bytes.len(), self.bodies().count())
    }
}

/// Snapshots.
impl<H: Host> World<H> {
    /// Saves the world.
    #[doc(alias = "clinch_snapshot_save")]
    pub fn save(&self) -> Result<Snapshot> {
        let mut snapshot = Snapshot::default();
        self.save_into(&mut snapshot).map(|()| snapshot)
    }

    /// Saves the world over an earlier snapshot, whose memory it uses again.
    pub fn save_into(&self, snapshot: &mut Snapshot) -> Result {
        let slots = &self.parts().slots.0;
        self.call(|core| {
            let size = core.snapshot_size()?;
            snapshot.bytes.make_room(size)?;
            snapshot.slots.0.make_room(slots.len())?;
            snapshot.bytes.resize(size, 0);
            snapshot.slots.0.clone_from(slots);
            core.save(&mut snapshot.bytes).map(drop)
        })
    }

    /// Puts the world and its bodies back as they were saved, and empties the events. Handles that
    /// were made since are stale, and will be issued again.
    ///
    /// The host and the tag stay. So in a world with another tag, a body's `support` and `link` must
    /// be set again.
    ///
    /// # Errors
    /// Any of the `Snapshot` kinds, or `Busy` from a hook.
    #[doc(alias = "clinch_snapshot_restore")]
    pub fn restore(&mut self, snapshot: &Snapshot) -> Result {
        let needs_bodies = !H::HOOKS.contains(Hooks::BODIES);
        self.restore_bytes(&snapshot.bytes, |_, entity| match needs_bodies {
            true => snapshot.slots.at(slot_ref(entity))?.body,
            false => Some(Body::default()),
        })
    }

    /// As [`restore`](Self::restore), from [`Snapshot::bytes`] or from the C API.
    ///
    /// `find_body` gets each saved entity's key and handle. It gives the body, or `None` to have the
    /// snapshot refused. A host that keeps the bodies may give any.
    ///
    /// # Errors
    /// Any of the `Snapshot` kinds, or `Busy` from a hook.
    pub fn restore_bytes(
        &mut self,
        bytes: &[u8],
        mut find_body: impl FnMut(u64, Entity) -> Option<Body>,
    ) -> Result {
        let keeps_bodies = !H::HOOKS.contains(Hooks::BODIES);
        let mut found = mem::take(&mut self.parts_mut().spare_slots);
        found.0.clear();
        let mut find_refs = |key: u64, entity| {
            let entity = Entity(entity);
            let Some(body) = find_body(key, entity) else { return Ok(None) };
            found.0.make_room(slot_ref(entity).0 + 1)?;
            found.insert(Slot { entity, key, body: keeps_bodies.then_some(body) });
            Ok(Some(HostRefs { body: slot_ref(entity), ..HostRefs::default() }))
        };
        self.call(|core| core.restore(bytes, Some(&mut find_refs)))?;
        let parts = self.parts_mut();
        parts.spare_slots = mem::replace(&mut parts.slots, found);
        Ok(())
    }

    /// A hash of what [`Snapshot::bytes`] would be now, for peers to compare. The bodies are not in it.
    #[doc(alias = "clinch_snapshot_checksum")]
    pub fn checksum(&self) -> Result<u64> {
        self.call(|core| core.checksum())
    }
}
