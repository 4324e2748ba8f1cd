//! A scene, set up in a world and safe to call.

use crate::scene::{PushBox, Scene};
use clinch::*;
use std::cell::Cell;
use std::collections::HashMap;
use std::ffi::c_void;
use std::mem::MaybeUninit;
use std::ptr::null_mut;
use std::rc::Rc;

/// Calls a function on a game's world, and requires plain success.
macro_rules! call {
    ($game:expr, $function:ident $(, $argument:expr)*) => {{
        // SAFETY: the world and its bodies live as long as the game, and other pointers are locals.
        let status = unsafe { $function($game.world $(, $argument)*) };
        assert_eq!(status, CLINCH_OK, "{}", stringify!($function));
    }};
}

/// The number by which the blocking hook names its fence.
pub const FENCE: u64 = 77;

/// Each fighter's body by its place in the scene, or `None` while it is not in the world.
pub type Bodies = Vec<Option<Body>>;

pub struct Game {
    pub scene: Scene,
    world: *mut World,
    bodies: Vec<Cell<BodyV2>>,
    ids: Vec<Entity>,
    fence: Option<Rc<Fence>>,
    step: u64,
}

/// The blocking hook's context.
struct Fence {
    x: f32,
    questions: Cell<usize>,
}

unsafe extern "C" fn read_bodies(
    _: *mut c_void,
    users: *const *mut c_void,
    bodies: *mut Body,
    stride: u32,
    count: u32,
) {
    for i in 0..count as usize {
        // SAFETY: each host pointer is a body of the game, and the library's bodies are as large.
        unsafe { *bodies.byte_add(i * stride as usize).cast::<BodyV2>() = *(*users.add(i)).cast() };
    }
}

unsafe extern "C" fn write_bodies(_: *mut c_void, changes: *const Change, stride: u32, count: u32) {
    for i in 0..count as usize {
        // SAFETY: there are that many changes, and each host pointer is a body of the game.
        unsafe {
            let Change { user, x, y, z, facing, .. } = *changes.byte_add(i * stride as usize);
            let body = user.cast::<Body>();
            *body = Body { x, y, z, facing, ..*body };
        }
    }
}

unsafe extern "C" fn stop_at_fence(
    fence: *mut c_void,
    step: *const Move,
    blocker: *mut u64,
) -> f32 {
    // SAFETY: the context is the game's fence, and the library's pointers are good.
    let (fence, step) = unsafe {
        *blocker = FENCE;
        (&*fence.cast::<Fence>(), *step)
    };
    fence.questions.set(fence.questions.get() + 1);
    let (from, to) = (step.from[0] - fence.x, step.to[0] - fence.x);
    if from * to > 0.0 { 1.0 } else { ((from.abs() - 0.001) / (to - from).abs()).max(0.0) }
}

fn plain_box() -> WholeBox {
    let (mut whole, size) = (MaybeUninit::uninit(), size_of::<WholeBox>() as u32);
    // SAFETY: a call that succeeds fills it in.
    unsafe {
        assert_eq!(clinch_box_init(whole.as_mut_ptr(), size, CLINCH_BOX_PRESET_PLAIN), CLINCH_OK);
        whole.assume_init()
    }
}

impl Game {
    pub fn new(scene: &Scene) -> Self {
        let count = scene.fighters.len();
        let mut game = Self {
            scene: scene.clone(),
            world: null_mut(),
            bodies: vec![Cell::default(); count],
            ids: vec![0; count],
            fence: scene.fence.map(|x| Rc::new(Fence { x, questions: Cell::new(0) })),
            step: 0,
        };
        // SAFETY: it writes to a local.
        assert_eq!(unsafe { clinch_world_create(0, &mut game.world) }, CLINCH_OK);
        game.set_hooks();
        call!(game, clinch_setting_set, CLINCH_SETTING_OPTIONS, scene.options);
        call!(game, clinch_setting_set, CLINCH_SETTING_PUSH_WINDOW, 0);
        call!(game, clinch_setting_set, CLINCH_SETTING_EVENT_CAPACITY, CLINCH_MAX_EVENTS);
        game.list_events(2 * CLINCH_EVENT_OVERLAP - 1);
        call!(game, clinch_solid_tuning_set, scene.rate, scene.teleport_distance);
        scene.limits.into_iter().for_each(|limits| game.set_limits(limits));
        call!(game, clinch_walls_set, scene.walls.as_ptr(), scene.walls.len() as u32);
        call!(game, clinch_holes_set, scene.holes.as_ptr(), scene.holes.len() as u32);
        let bodies = scene.fighters.iter().map(|each| (!each.is_left_out).then_some(each.body));
        game.set_bodies(&bodies.collect());
        (0..count).for_each(|place| game.tie(place));
        game
    }

    /// A game after its first tick, so that its bodies have a past.
    pub fn started(scene: &Scene) -> Self {
        let mut game = Self::new(scene);
        game.tick();
        game
    }

    fn set_hooks(&mut self) {
        // SAFETY: every member may be 0.
        let mut hooks = Hooks { size: size_of::<Hooks>() as u32, ..unsafe { std::mem::zeroed() } };
        if self.scene.has_body_hooks {
            hooks.read_bodies = Some(read_bodies);
            hooks.write_bodies = Some(write_bodies);
        }
        if let Some(fence) = &self.fence {
            hooks.context = Rc::as_ptr(fence).cast_mut().cast();
            hooks.blocking = Some(stop_at_fence);
        }
        call!(self, clinch_world_set_hooks, &hooks);
    }

    fn add(&mut self, place: usize) {
        let (fighter, user) = (&self.scene.fighters[place], self.bodies[place].as_ptr());
        let body = if self.scene.has_body_hooks { null_mut() } else { user.cast() };
        let (key, mut id) = (fighter.key.unwrap_or(place as u64), 0);
        call!(self, clinch_entity_add, body, user.cast(), key, &mut id);
        self.ids[place] = id;
        (0..).zip(&fighter.boxes).for_each(|(slot, each)| self.declare(place, slot, each));
        call!(self, clinch_defaults_weight, id, fighter.weight);
        call!(self, clinch_defaults_priority, id, fighter.priority);
    }

    fn tie(&self, place: usize) {
        let (fighter, id) = (&self.scene.fighters[place], self.ids[place]);
        let link = fighter.link.map_or(0, |other| self.ids[other]);
        self.bodies[place].set(BodyV2 { link, ..self.bodies[place].get() });
        if let Some(bind) = fighter.bind.filter(|_| id != 0) {
            for (property, value) in [
                (CLINCH_BIND_PROPERTY_CONFIG, bind.config as i64),
                (CLINCH_BIND_PROPERTY_OFFSET_X, bind.offset_x.into()),
                (CLINCH_BIND_PROPERTY_TARGET, self.ids[bind.target] as i64),
            ] {
                call!(self, clinch_bind_set_property, id, property, value);
            }
        }
    }

    pub fn declare(&self, place: usize, slot: u32, push_box: &PushBox) {
        let PushBox { bounds, solid, permissions, push, ignores_ledge_guard } = *push_box;
        let [[min_x, max_x], [min_y, max_y], [min_z, max_z]] = bounds;
        let whole = WholeBox {
            animation: 0,
            slot,
            solid,
            permissions,
            ignores_ledge_guard: ignores_ledge_guard.into(),
            attempt: push.map(|strength| [strength; 3]),
            inherit: CLINCH_FIELD_WEIGHT | CLINCH_FIELD_PRIORITY,
            min_x,
            max_x,
            min_y,
            max_y,
            min_z,
            max_z,
            ..plain_box()
        };
        call!(self, clinch_box_declare, self.ids[place], &whole);
    }

    /// Writes every body, and adds or removes entities to match.
    pub fn set_bodies(&mut self, bodies: &Bodies) {
        for (place, body) in bodies.iter().enumerate() {
            body.iter().for_each(|body| self.edit(place, |old| *old = *body));
            match (body, self.ids[place]) {
                (Some(_), 0) => self.add(place),
                (None, 1..) => self.remove(place),
                _ => {}
            }
        }
    }

    pub fn remove(&mut self, place: usize) {
        call!(self, clinch_entity_remove, std::mem::take(&mut self.ids[place]));
    }

    pub fn edit(&self, place: usize, change: impl FnOnce(&mut Body)) {
        let mut body = self.bodies[place].get();
        change(&mut body.v1);
        (body.v1.size, body.margin) =
            (size_of::<BodyV2>() as u32, self.scene.fighters[place].margin);
        self.bodies[place].set(body);
    }

    pub fn put(&self, place: usize, x: f32) {
        self.edit(place, |body| body.x = x);
    }

    pub fn walk(&self, place: usize, distance: f32) {
        self.edit(place, |body| body.x += distance);
    }

    pub fn teleport(&self, place: usize, x: f32) {
        self.put(place, x);
        call!(self, clinch_entity_teleported, self.ids[place]);
    }

    pub fn set_limits(&self, [min_x, max_x, min_z, max_z]: [f32; 4]) {
        call!(self, clinch_limits_set, min_x, max_x, min_z, max_z);
    }

    pub fn list_events(&self, kinds: u32) {
        call!(self, clinch_setting_set, CLINCH_SETTING_EVENTS, kinds);
    }

    pub fn use_brute_force(&self) {
        call!(self, use_brute_force);
    }

    /// Lists the entities by rising `rank` of their places.
    pub fn order_by(&self, rank: impl Fn(usize) -> u64) {
        let mut places: Vec<_> =
            (0..self.ids.len()).filter(|&place| self.ids[place] != 0).collect();
        places.sort_by_key(|&place| rank(place));
        let order: Vec<_> = places.iter().map(|&place| self.ids[place]).collect();
        call!(self, clinch_order_set, order.as_ptr(), order.len() as u32);
    }

    pub fn tick(&mut self) {
        call!(self, clinch_tick, self.step);
        self.step += 1;
    }

    /// A tick made of a call for each actor, the solid pass and the bind pass.
    pub fn tick_by_actors(&mut self, in_scope: bool) {
        let (mut order, mut count) = (vec![0; self.ids.len()], 0);
        call!(self, clinch_order_get, order.as_mut_ptr(), order.len() as u32, &mut count);
        if in_scope {
            call!(self, clinch_scope_begin);
        }
        for &actor in &order[..count as usize] {
            call!(self, clinch_push_actor, actor, self.step);
        }
        call!(self, clinch_solid_pass);
        if in_scope {
            call!(self, clinch_scope_end);
        }
        call!(self, clinch_bind_pass);
        self.step += 1;
    }

    pub fn push_actor(&self, place: usize) {
        call!(self, clinch_push_actor, self.ids[place], self.step);
    }

    pub fn solid_pass(&self) {
        call!(self, clinch_solid_pass);
    }

    /// What the actor's declared slots would do in the next tick.
    pub fn explain(&self, actor: usize, target: usize) -> Vec<Explanation> {
        let mut slots = vec![Explanation::default(); self.scene.fighters[actor].boxes.len()];
        let (actor, target) = (self.ids[actor], self.ids[target]);
        let (stride, count) = (size_of::<Explanation>() as u32, slots.len() as u32);
        call!(self, clinch_explain, actor, target, self.step, slots.as_mut_ptr(), stride, count);
        slots
    }

    /// The last call's events, with places for handles.
    pub fn reports(&self) -> Vec<Report> {
        let (stride, mut count) = (size_of::<Event>() as u32, 0);
        call!(self, clinch_events_get, 0, null_mut(), stride, 0, &mut count);
        let mut events = Vec::with_capacity(count as usize);
        call!(self, clinch_events_get, 0, events.as_mut_ptr(), stride, count, &mut count);
        // SAFETY: the call wrote that many.
        unsafe { events.set_len(count as usize) };
        let places: HashMap<_, _> = self.ids.iter().copied().zip(0..).collect();
        let report = |event: &Event| Report {
            kind: event.kind,
            place: places[&event.entity],
            other: (event.other != 0).then(|| places[&event.other]),
            code: event.code as u32,
            blocker: event.blocker,
            axes: event.axes,
        };
        events.iter().map(report).collect()
    }

    pub fn reports_of(&self, kind: u32) -> Vec<Report> {
        self.reports().into_iter().filter(|report| report.kind == kind).collect()
    }

    /// The cause and the blocker of each BLOCKED event about a fighter.
    pub fn blocks_on(&self, place: usize) -> Vec<(u32, u64)> {
        let blocks = self.reports_of(CLINCH_EVENT_BLOCKED).into_iter();
        blocks.filter(|each| each.place == place).map(|each| (each.code, each.blocker)).collect()
    }

    /// How often the blocking hook has been called since this was last asked.
    pub fn take_questions(&self) -> usize {
        self.fence.as_ref().unwrap().questions.take()
    }

    pub fn checksum(&self) -> u64 {
        let mut checksum = 0;
        call!(self, clinch_snapshot_checksum, &mut checksum);
        checksum
    }

    pub fn id(&self, place: usize) -> Entity {
        self.ids[place]
    }

    pub fn body(&self, place: usize) -> Body {
        self.bodies[place].get().v1
    }

    pub fn bodies(&self) -> Bodies {
        (0..self.ids.len()).map(|place| (self.ids[place] != 0).then(|| self.body(place))).collect()
    }

    pub fn xs(&self) -> Vec<f32> {
        self.bodies().iter().flatten().map(|body| body.x).collect()
    }

    /// Requires these X coordinates, to a thousandth.
    #[track_caller]
    pub fn expect(&self, wanted: &[f32]) {
        let xs = self.xs();
        let agree = xs.iter().zip(wanted).all(|(x, wanted)| (x - wanted).abs() < 1e-3);
        assert!(agree && xs.len() == wanted.len(), "got {xs:?}, not {wanted:?}");
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Report {
    pub kind: u32,
    pub place: usize,
    pub other: Option<usize>,
    pub code: u32,
    pub blocker: u64,
    pub axes: u16,
}

impl Drop for Game {
    fn drop(&mut self) {
        // SAFETY: nothing else has the world.
        unsafe { clinch_world_destroy(self.world) };
    }
}
