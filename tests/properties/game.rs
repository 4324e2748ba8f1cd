//! A scene, set up in a world and safe to call.

use crate::scene::{Fighter, PushBox, Scene};
use clinch::*;
use std::cell::Cell;
use std::ptr::null_mut;

/// Calls a function on a game's world, and requires that it is not refused.
macro_rules! call {
    ($game:expr, $function:ident $(, $argument:expr)*) => {{
        // SAFETY: the world and its bodies live as long as the game, and other pointers are locals.
        let status = unsafe { $function($game.world $(, $argument)*) };
        assert!(status >= CLINCH_OK, "{} returned {status}", stringify!($function));
        status
    }};
}
pub(crate) use call;

pub struct Game {
    pub world: *mut World,
    pub bodies: Vec<Cell<BodyV2>>,
    pub ids: Vec<Entity>,
}

impl Game {
    /// Each fighter's key is its place in the scene.
    pub fn new(scene: &Scene) -> Self {
        Self::with_hooks(scene, None)
    }

    pub fn with_hooks(scene: &Scene, hooks: Option<Hooks>) -> Self {
        let bodies = scene.fighters.iter().map(|fighter| Cell::new(fighter.whole_body())).collect();
        let mut game = Self { world: null_mut(), bodies, ids: vec![0; scene.fighters.len()] };
        // SAFETY: it writes to a local.
        assert_eq!(unsafe { clinch_world_create(0, &mut game.world) }, CLINCH_OK);
        call!(game, clinch_setting_set, CLINCH_SETTING_OPTIONS, scene.options);
        call!(game, clinch_setting_set, CLINCH_SETTING_EVENTS, scene.events);
        call!(game, clinch_setting_set, CLINCH_SETTING_EVENT_CAPACITY, CLINCH_MAX_EVENTS);
        if let Some([min_x, max_x, min_z, max_z]) = scene.limits {
            call!(game, clinch_limits_set, min_x, max_x, min_z, max_z);
        }
        call!(game, clinch_walls_set, scene.walls.as_ptr(), scene.walls.len() as u32);
        if let Some(hooks) = &hooks {
            call!(game, clinch_world_set_hooks, hooks);
        }
        let body_hooks = hooks.is_some_and(|hooks| hooks.read_bodies.is_some());
        (0..game.ids.len()).for_each(|place| game.add(place, body_hooks));
        scene.fighters.iter().enumerate().for_each(|(place, fighter)| game.equip(place, fighter));
        game
    }

    /// With `body_hooks`, the body's address is the host pointer.
    pub fn add(&mut self, place: usize, body_hooks: bool) {
        let (at, id) = (self.bodies[place].as_ptr(), &mut self.ids[place]);
        let (body, user) =
            if body_hooks { (null_mut(), at.cast()) } else { (at.cast(), null_mut()) };
        call!(self, clinch_entity_add, body, user, place as u64, id);
    }

    pub fn edit(&self, place: usize, change: impl FnOnce(Body) -> Body) {
        self.bodies[place].update(|body| BodyV2 { v1: change(body.v1), ..body });
    }

    pub fn equip(&self, place: usize, fighter: &Fighter) {
        let id = self.ids[place];
        (0..).zip(&fighter.boxes).for_each(|(slot, each)| self.declare(id, slot, each));
        call!(self, clinch_boxes_multiple, id, 0, fighter.multiple.into());
        call!(self, clinch_defaults_weight, id, fighter.weight);
        call!(self, clinch_defaults_priority, id, fighter.priority);
        self.set_bind(place, CLINCH_BIND_PROPERTY_CONFIG, CLINCH_BIND_X_TARGET as i64);
        self.set_bind(place, CLINCH_BIND_PROPERTY_OFFSET_X, fighter.offset.into());
        self.set_bind(place, CLINCH_BIND_PROPERTY_SORT_ID, 1);
        self.retarget(place, fighter.target);
    }

    fn declare(&self, id: Entity, slot: u32, push_box: &PushBox) {
        call!(self, clinch_box_start, id, 0, 0, slot, 0);
        for (axis, ([min, max], [less, same, greater])) in
            (0..).zip(push_box.bounds.into_iter().zip(push_box.strengths))
        {
            call!(self, clinch_box_axis, id, axis, min, max);
            call!(self, clinch_box_attempt, id, axis, less, same, greater);
        }
        call!(self, clinch_box_permissions, id, push_box.permissions);
        call!(self, clinch_box_solid, id, push_box.solid);
        call!(self, clinch_box_end, id);
    }

    fn set_bind(&self, place: usize, property: u32, value: i64) {
        call!(self, clinch_bind_set_property, self.ids[place], property, value);
    }

    pub fn retarget(&self, place: usize, target: Option<usize>) {
        let target = target.map_or(0, |target| self.ids[target]);
        self.set_bind(place, CLINCH_BIND_PROPERTY_TARGET, target as i64);
    }

    pub fn reverse_order(&self) {
        let order: Vec<_> = self.ids.iter().rev().copied().collect();
        call!(self, clinch_order_set, order.as_ptr(), order.len() as u32);
    }

    pub fn tick(&self, step: u64) -> Status {
        call!(self, clinch_tick, step)
    }

    pub fn push_pass(&self, step: u64) {
        call!(self, clinch_push_pass, step);
    }

    pub fn push_actor(&self, place: usize, step: u64) {
        call!(self, clinch_push_actor, self.ids[place], step);
    }

    pub fn bind_pass(&self) {
        call!(self, clinch_bind_pass);
    }

    pub fn begin_scope(&self) {
        call!(self, clinch_scope_begin);
    }

    pub fn name_as_changed(&self, place: usize) {
        call!(self, clinch_scope_changed, self.ids[place]);
    }

    pub fn explain(&self, actor: usize, target: usize, step: u64) -> Vec<Explanation> {
        let mut slots = vec![Explanation::default(); CLINCH_SLOTS as usize];
        let (actor, target) = (self.ids[actor], self.ids[target]);
        let stride = size_of::<Explanation>() as u32;
        call!(self, clinch_explain, actor, target, step, slots.as_mut_ptr(), stride, CLINCH_SLOTS);
        slots
    }

    pub fn events(&self) -> Vec<Event> {
        let (stride, mut count) = (size_of::<Event>() as u32, 0);
        call!(self, clinch_events_get, 0, null_mut(), stride, 0, &mut count);
        let mut events = Vec::with_capacity(count as usize);
        call!(self, clinch_events_get, 0, events.as_mut_ptr(), stride, count, &mut count);
        // SAFETY: the call wrote that many.
        unsafe { events.set_len(count as usize) };
        events
    }

    pub fn checksum(&self) -> u64 {
        let mut checksum = 0;
        call!(self, clinch_snapshot_checksum, &mut checksum);
        checksum
    }

    pub fn positions(&self) -> Vec<[f32; 3]> {
        self.bodies
            .iter()
            .map(Cell::get)
            .map(|BodyV2 { v1: body, .. }| [body.x, body.y, body.z])
            .collect()
    }
}

impl Drop for Game {
    fn drop(&mut self) {
        // SAFETY: nothing else has the world.
        unsafe { clinch_world_destroy(self.world) };
    }
}
