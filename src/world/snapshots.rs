//! Calls that save and restore. A restore is all or nothing.

use super::gate::Access;
use super::object::World;
use crate::model::bind::Bind;
use crate::model::handle::{Entity, HostRef};
use crate::roster::entities::Roster;
use crate::snapshot::frame;
use crate::state::staleness::Change;
use crate::support::error::{Error, ErrorKind, Result, Value};

/// The host's references for one entity, which no snapshot holds.
#[derive(Clone, Copy, Debug, Default)]
pub struct HostRefs {
    pub body: HostRef,
    pub user: HostRef,
    /// The `meta_data` of its bind.
    pub meta_data: HostRef,
}

/// Gives the references for a saved entity's key and handle, or `None` if the host has none.
pub type FindRefs<'a> = &'a mut dyn FnMut(u64, Entity) -> Result<Option<HostRefs>>;

impl<H> World<H> {
    pub fn snapshot_size(&self) -> Result<usize> {
        self.query(frame::size)
    }

    /// Saves all that affects later results, but for the bodies. Returns the snapshot's size.
    pub fn save(&self, buffer: &mut [u8]) -> Result<usize> {
        self.query(|state| frame::save(state, buffer))
    }

    /// A hash of what a snapshot would hold now.
    pub fn checksum(&self) -> Result<u64> {
        self.query(|state| Ok(frame::checksum(state)))
    }

    /// Puts the world back as it was saved. `find` runs as a data hook. Without it, each entity
    /// keeps the references that it has now.
    pub fn restore(&self, snapshot: &[u8], mut find: Option<FindRefs>) -> Result {
        self.call(Access::Exclusive, || {
            let spare = &mut *self.spare.borrow_mut();
            frame::load(snapshot, spare, &self.state.borrow())?;
            let roster = &mut spare.roster;
            for rank in 0..roster.ranks() {
                let (key, entity) = (roster.details[rank].key, roster.entity(rank));
                let found = match &mut find {
                    Some(find) => self.gate.data_hook(|| find(key, entity)).unwrap_or(Ok(None))?,
                    None => present_refs(&self.state.borrow().roster, key, entity),
                };
                self.gate.require_working()?;
                let rule = "the host has no entity for it";
                let refs = found.ok_or(Error::new(
                    ErrorKind::SnapshotUnknownKey,
                    "a key",
                    Value::Bits(key),
                    rule,
                ))?;
                (roster.body_refs[rank], roster.details[rank].user) = (refs.body, refs.user);
                roster.set_bind(rank, Bind { meta_data: refs.meta_data, ..*roster.bind(rank) })?;
            }
            let state = &mut *self.state.borrow_mut();
            spare.boxes.take_sealed_sets(&mut state.boxes);
            std::mem::swap(&mut spare.staleness, &mut state.staleness);
            std::mem::swap(state, spare);
            state.note(Change::Everything);
            self.events.clear();
            Ok(())
        })
    }
}

/// The references of an entity that has this key and this handle now.
fn present_refs(roster: &Roster, key: u64, entity: Entity) -> Option<HostRefs> {
    let rank = roster.find(entity).filter(|&rank| roster.details[rank].key == key)?;
    let (body, user) = (roster.body_refs[rank], roster.details[rank].user);
    Some(HostRefs { body, user, meta_data: roster.bind(rank).meta_data })
}
