//! Where a world keeps its entities' bodies and keys.

use super::body::Body;
use super::handles::Entity;
use crate::model::handle::HostRef;
use crate::model::handle_table::index_of;

/// What is kept for an entity. It outlasts the entity, for the hooks that run during a removal.
#[derive(Clone, Copy, Debug)]
pub(super) struct Slot {
    pub entity: Entity,
    pub key: u64,
    /// `None` once the entity is removed, or if the host keeps the bodies.
    pub body: Option<Body>,
}

/// Slots by the index in their handles.
#[derive(Clone, Debug, Default)]
pub(super) struct Slots(pub Vec<Option<Slot>>);

/// What the core finds an entity's slot by.
#[inline]
pub(super) fn slot_ref(entity: Entity) -> HostRef {
    HostRef(index_of(entity.to_bits()) as usize)
}

impl Slots {
    pub fn insert(&mut self, slot: Slot) {
        let index = slot_ref(slot.entity).0;
        if index >= self.0.len() {
            self.0.resize(index + 1, None);
        }
        self.0[index] = Some(slot);
    }

    #[inline]
    pub fn at(&self, reference: HostRef) -> Option<&Slot> {
        self.0.get(reference.0)?.as_ref()
    }

    #[inline]
    pub fn at_mut(&mut self, reference: HostRef) -> Option<&mut Slot> {
        self.0.get_mut(reference.0)?.as_mut()
    }

    /// The key of an entity that the core has just named.
    pub fn key(&self, entity: Entity) -> u64 {
        self.at(slot_ref(entity)).expect("each entity has a slot").key
    }

    #[inline]
    pub fn body(&self, entity: Entity) -> Option<&Body> {
        self.at(slot_ref(entity)).filter(|slot| slot.entity == entity)?.body.as_ref()
    }

    #[inline]
    pub fn body_mut(&mut self, entity: Entity) -> Option<&mut Body> {
        self.at_mut(slot_ref(entity)).filter(|slot| slot.entity == entity)?.body.as_mut()
    }

    pub fn drop_body(&mut self, entity: Entity) {
        if let Some(slot) = self.at_mut(slot_ref(entity)).filter(|slot| slot.entity == entity) {
            slot.body = None;
        }
    }
}
