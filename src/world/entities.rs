//! Calls that add, remove, order and describe entities.

use super::gate::Access;
use super::host::Host;
use super::object::World;
use crate::model::handle::{BoxSet, Entity, HostRef};
use crate::state::staleness::Change;
use crate::support::error::Result;

/// What a world holds for an entity.
#[derive(Clone, Copy, Debug)]
pub struct EntityInfo {
    pub key: u64,
    /// The shared set that it uses, unless it has its own boxes, or none.
    pub box_set: Option<BoxSet>,
    /// What the host finds its body by.
    pub body: HostRef,
    /// What hooks and events name it by.
    pub user: HostRef,
}

impl<H: Host> World<H> {
    /// Adds an entity, last in the order. `key` names it in snapshots, and settles exact ties.
    pub fn add(&self, body: HostRef, user: HostRef, key: u64) -> Result<Entity> {
        self.call(Access::Change, || {
            self.close_gaps_if_many();
            let state = &mut *self.state.borrow_mut();
            let rank = state.roster.add(body, user, key)?;
            state.note(Change::Body(rank));
            Ok(state.roster.entity(rank))
        })
    }

    /// Removes an entity with its boxes, and ends the binds whose target it is.
    pub fn remove(&self, entity: Entity) -> Result {
        self.call(Access::Change, || {
            self.rank("entity", entity).map(|rank| self.binder().remove(rank))
        })
    }

    /// Removes every entity, with no hooks and no events.
    pub fn clear(&self) -> Result {
        self.change(|state| {
            state.remove_all();
            Ok(())
        })
    }

    pub fn info(&self, entity: Entity) -> Result<EntityInfo> {
        self.query(|state| {
            let (roster, rank) = (&state.roster, state.roster.rank("entity", entity)?);
            Ok(EntityInfo {
                key: roster.details[rank].key,
                box_set: state.boxes.shared_set(&roster.rows[rank].boxes),
                body: roster.body_refs[rank],
                user: roster.details[rank].user,
            })
        })
    }

    pub fn set_user(&self, entity: Entity, user: HostRef) -> Result {
        self.change(|state| {
            let rank = state.roster.rank("entity", entity)?;
            state.roster.details[rank].user = user;
            Ok(())
        })
    }

    /// Changes what the host finds some bodies by. If any item is an error, none is changed.
    pub fn set_body_refs(
        &self,
        refs: impl Iterator<Item = Result<(Entity, HostRef)>> + Clone,
    ) -> Result {
        self.call(Access::Change, || {
            let ranked = refs.map(|item| {
                let (entity, body) = item?;
                Ok((self.rank("an entity in the list", entity)?, body))
            });
            ranked.clone().try_for_each(|item: Result<_>| item.map(drop))?;
            for (rank, body) in ranked.flatten() {
                let state = &mut *self.state.borrow_mut();
                state.roster.body_refs[rank] = body;
                state.note(Change::Body(rank));
            }
            Ok(())
        })
    }

    /// Has firm solids forget where a body was.
    pub fn teleported(&self, entity: Entity) -> Result {
        self.change(|state| {
            state.roster.rank("entity", entity).map(|_| state.roster.pasts.forget(entity))
        })
    }

    pub fn entity_count(&self) -> Result<usize> {
        self.query(|state| Ok(state.roster.count()))
    }

    /// The entities in enumeration order.
    pub fn order(&self) -> Result<impl Iterator<Item = Entity>> {
        let at = |rank: usize| self.state.borrow().roster.rows.get(rank).map(|row| row.entity);
        self.query(|_| Ok((0..).map_while(at).flatten()))
    }

    /// `order` must hold every entity once.
    pub fn set_order(&self, order: &[Entity]) -> Result {
        self.call(Access::Exclusive, || {
            let state = &mut *self.state.borrow_mut();
            if !state.roster.is_in_order(order) {
                state.roster.reorder(order)?;
                state.note(Change::Ranks);
            }
            Ok(())
        })
    }

    /// Until the scope ends, a call for one entity reads only that entity's body and those that
    /// are named to `body_changed`.
    pub fn begin_scope(&self) -> Result {
        self.change(|state| state.staleness.begin_scope())
    }

    pub fn body_changed(&self, entity: Entity) -> Result {
        self.change(|state| {
            let rank = state.roster.rank("entity", entity)?;
            state.staleness.require_scope()?;
            state.note(Change::Body(rank));
            Ok(())
        })
    }

    pub fn end_scope(&self) -> Result {
        self.change(|state| state.staleness.end_scope())
    }
}
