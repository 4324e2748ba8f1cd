//! Calls that add, remove, move and order entities.

use super::Driver;
use super::model::Actor;
use crate::game::{blank_info, body_at, extended, hold_to, size};
use clinch::*;
use std::cell::Cell;
use std::ptr::null_mut;
use std::rc::Rc;

/// Enough for the index to sort them into its grid.
const CROWD: usize = 900;

impl Driver<'_> {
    pub(super) fn call_on_entities(&self) {
        match self.below(24) {
            0..=6 => self.spawn(),
            7..=9 => self.remove(self.entity()),
            10..=16 => self.change_body(),
            17 if self.one_in(2) => {
                _ = attempt!(self, Change, clinch_entity_teleported(self.entity()))
            }
            17 => self.relocate(),
            18 | 19 => self.reorder(),
            20 => {
                let mut info = EntityInfo { size: self.size_of::<EntityInfo>(), ..blank_info() };
                attempt!(self, Query, clinch_entity_get(self.entity(), self.pointer(&mut info)));
            }
            21 if self.one_in(4) => {
                if attempt!(self, Change, clinch_world_clear()) {
                    self.model.borrow_mut().entities.clear();
                }
            }
            _ => {
                let (mut list, mut count) = ([0; 3], 0);
                let (list, count) = (self.pointer(list.as_mut_ptr()), self.pointer(&mut count));
                attempt!(self, Query, clinch_order_get(list, 3, count));
            }
        }
    }

    /// What the world is told of where an actor's body is.
    pub(super) fn plain_body(&self, actor: &Actor) -> *mut Body {
        if self.hooks.get().read_bodies.is_some() { null_mut() } else { actor.body.as_ptr().cast() }
    }

    fn add(&self, body: BodyV2) -> Option<Entity> {
        let actor = Rc::new(Actor { body: Cell::new(body), bind: Cell::new(hold_to(0, 0)) });
        let (key, mut entity) = (self.next_key.replace(self.next_key.get() + 1), 0);
        let (body, user) = (self.plain_body(&actor), Rc::as_ptr(&actor).cast_mut().cast());
        attempt!(self, Change, clinch_entity_add(body, user, key, &raw mut entity)).then(|| {
            self.note_issued(entity);
            self.model.borrow_mut().add(entity, key, actor);
            self.forget_binds_if_stored();
            entity
        })
    }

    pub(super) fn note_issued(&self, handle: u64) {
        assert!(self.model.borrow_mut().issued.insert(handle), "{handle:#x} was issued twice");
        self.handles.borrow_mut().push(handle);
    }

    pub(super) fn spawn(&self) {
        let mut body = self.any_body();
        if self.hooks.get().read_bodies.is_none() {
            let stated = self.size_of::<Body>();
            body.v1.size = if stated == size::<Body>() { size::<BodyV2>() } else { stated };
        }
        let Some(entity) = self.add(body) else { return };
        if !self.one_in(3) {
            self.use_set(entity, self.or_none(Self::set));
        }
        if self.one_in(2) {
            self.bind(entity);
        }
    }

    pub(super) fn spawn_crowd(&self) {
        let (spacing, set) = (self.pick(&[7.0, 11.0, 30.0]), self.model.borrow().sets[0].0);
        for place in 0..CROWD {
            let body = body_at((place % 60) as f32 * spacing, (place / 60) as f32 * spacing);
            let animation = i32::from(place % 9 == 0);
            self.use_set(self.add(extended(Body { animation, ..body })).unwrap(), set);
        }
    }

    /// Solid bodies on top of each other, under a preset, on a stage that may be too small for them.
    pub(super) fn spawn_huddle(&self) {
        self.apply_preset();
        let (half, set) = (self.pick(&[20.0_f32, 60.0, 400.0]), self.model.borrow().sets[0].0);
        attempt!(self, Change, clinch_limits_set(-half, half, -9.0, 9.0));
        self.set_setting(CLINCH_SETTING_EVENTS, crate::game::ALL_EVENTS);
        for _ in 0..3 + self.below(10) {
            let mut body = self.any_body();
            body.v1.animation = 1;
            self.use_set(self.add(body).unwrap(), set);
        }
    }

    pub(super) fn remove(&self, entity: Entity) {
        if attempt!(self, Change, clinch_entity_remove(entity)) {
            self.model.borrow_mut().remove(entity);
        }
    }

    /// A live entity and its actor, unless the host must leave them alone just now.
    pub(super) fn actor_to_change(&self) -> Option<(Entity, Rc<Actor>)> {
        let model = self.model.borrow();
        let record = model.entities.get(self.below(model.entities.len()))?;
        (!self.in_data_hook.get()).then(|| (record.handle, record.actor.clone()))
    }

    fn change_body(&self) {
        let Some((entity, actor)) = self.actor_to_change() else { return };
        let mut body = if self.one_in(3) { self.any_body() } else { actor.body.get() };
        (body.v1.x, body.v1.animation) = (self.any_float(), self.any_integer(0..=2));
        actor.body.set(body);
        self.name_as_changed(entity);
    }

    pub(super) fn name_as_changed(&self, entity: Entity) {
        if self.scope_open.get() {
            attempt!(self, Change, clinch_scope_changed(entity));
        }
    }

    /// Moves an actor in memory, after a try that names a bad entity too.
    fn relocate(&self) {
        let Some((entity, old)) = self.actor_to_change() else { return };
        let new = Rc::new(Actor::clone(&old));
        let is_hooked = self.plain_body(&new).is_null();
        let (list, mut decoys) = ([entity, 0], [extended(body_at(0.0, 0.0)); 2]);
        let (list, stride) = (list.as_ptr(), size::<BodyV2>());
        self.wrong_if(true, CLINCH_ERROR_STALE_HANDLE);
        self.wrong_if(is_hooked, CLINCH_ERROR_HOOK_MISMATCH);
        attempt!(self, Change, clinch_bodies_moved(list, 2, &raw mut decoys as *mut Body, stride));
        self.check_invariants();

        self.wrong_if(is_hooked, CLINCH_ERROR_HOOK_MISMATCH);
        attempt!(
            self,
            Change,
            clinch_bodies_moved(list, 1, new.body.as_ptr().cast::<Body>(), stride)
        );
        if attempt!(self, Change, clinch_entity_set_user(entity, Rc::as_ptr(&new) as *mut _)) {
            self.model.borrow_mut().entity_mut(entity).actor = new;
        }
    }

    fn reorder(&self) {
        let mut order = self.model.borrow().order();
        let count = order.len();
        if count > 0 {
            order.rotate_left(self.below(count));
            order.swap(self.below(count), self.below(count));
        }
        if self.one_in(4) {
            order.truncate(self.below(count + 1));
            order.push(self.entity());
        }
        let named: std::collections::BTreeSet<_> = order.iter().collect();
        self.wrong_if(order.len() != count || named.len() != count, CLINCH_ERROR_RANGE);
        if attempt!(self, Exclusive, clinch_order_set(order.as_ptr(), order.len() as u32)) {
            let place = |handle| order.iter().position(|&entity| entity == handle);
            self.model.borrow_mut().entities.sort_by_cached_key(|record| place(record.handle));
        }
    }
}
