//! A small host with plain bodies, and short ways to call the C API.

use clinch::*;
use std::ffi::{CStr, c_void};
use std::ptr::null_mut;

/// Makes a call whose arguments do not allocate, under the allocator's watch.
macro_rules! api {
    ($call:expr) => {
        // SAFETY: the tests keep the header's contract: each pointer is null or good.
        $crate::allocator::watch(true, || unsafe { $call })
    };
}

/// Likewise, for a call that must succeed.
macro_rules! ok {
    ($call:expr) => {
        assert_eq!(api!($call), CLINCH_OK, "{}", stringify!($call))
    };
}

/// Likewise, and returns what the call wrote to `$out`.
macro_rules! get {
    ($out:ident in $call:expr) => {{
        let mut value = Default::default();
        let $out = &raw mut value;
        ok!($call);
        value
    }};
}

pub const ALL_OPTIONS: u32 = CLINCH_OPTION_LEDGE_GUARD * 2 - 1;
pub const ALL_EVENTS: u32 = CLINCH_EVENT_SHOVE_ENDED * 2 - 1;
pub const KEPT_CLEAR: u64 = CLINCH_BIND_XYZ_TARGET | CLINCH_BIND_KEEP_CLEAR;

pub const fn size<T>() -> u32 {
    size_of::<T>() as u32
}

fn initialised<T>(init: unsafe extern "C" fn(*mut T, u32) -> Status) -> T {
    let mut value = std::mem::MaybeUninit::uninit();
    ok!(init(value.as_mut_ptr(), size::<T>()));
    // SAFETY: `init` has filled it in.
    unsafe { value.assume_init() }
}

pub fn body_at(x: f32, z: f32) -> Body {
    Body { x, z, ..initialised(clinch_body_init) }
}

pub fn bind_to(target: Entity, config: u64) -> Bind {
    Bind { target, config, ..initialised(clinch_bind_init) }
}

/// A bind with room for the members of release 1.1, which are all 0.
pub fn hold_to(target: Entity, config: u64) -> BindV2 {
    let mut hold = std::mem::MaybeUninit::<BindV2>::uninit();
    ok!(clinch_bind_init(hold.as_mut_ptr().cast(), size::<BindV2>()));
    // SAFETY: the call has filled it in.
    let hold = unsafe { hold.assume_init() };
    BindV2 { v1: Bind { target, config, ..hold.v1 }, ..hold }
}

/// A pointer to all of a longer bind.
pub fn as_bind(hold: &BindV2) -> *const Bind {
    std::ptr::from_ref(hold).cast()
}

/// Point 1 of every animation.
pub fn point_at(x: f32, y: f32) -> ClinchPoint {
    ClinchPoint { x, y, ..initialised(clinch_point_init) }
}

/// A shove along X that halves in each of its steps.
pub fn shove_from(source: Entity, speed: f32, steps: u32) -> ClinchShove {
    ClinchShove {
        source,
        speed: [speed, 0.0, 0.0],
        decay: 0.5,
        steps,
        ..initialised(clinch_shove_init)
    }
}

/// The same body, with room for the members of release 1.1.
pub fn extended(body: Body) -> BodyV2 {
    BodyV2 { v1: Body { size: size::<BodyV2>(), ..body }, ..BodyV2::default() }
}

/// A box of this preset for every animation, `reach` to either side and half that in depth.
pub fn whole_box(preset: u32, reach: f32) -> WholeBox {
    let mut blank = std::mem::MaybeUninit::uninit();
    ok!(clinch_box_init(blank.as_mut_ptr(), size::<WholeBox>(), preset));
    // SAFETY: the call has filled it in.
    let blank = unsafe { blank.assume_init() };
    let (min_z, max_z) = (-reach / 2.0, reach / 2.0);
    WholeBox { min_x: -reach, max_x: reach, max_y: 40.0, min_z, max_z, ..blank }
}

pub fn no_hooks() -> Hooks {
    initialised(clinch_hooks_init)
}

pub fn set_hooks<T>(world: *mut World, context: *const T, hooks: Hooks) {
    ok!(clinch_world_set_hooks(world, &Hooks { context: context as *mut c_void, ..hooks }));
}

pub fn wall(x: f32, z: f32, width: f32) -> Footprint {
    let (upper_right, lower_right) = (width, width);
    Footprint { x, z, upper_right, lower_right, depth: 40.0, height: 100.0, ..Default::default() }
}

pub fn new_world(tag: u32) -> *mut World {
    let mut world = null_mut();
    ok!(clinch_world_create(tag, &mut world));
    world
}

pub fn message(world: *mut World) -> String {
    api!(CStr::from_ptr(clinch_world_message(world))).to_str().unwrap().into()
}

pub fn checksum(world: *mut World) -> u64 {
    get!(sum in clinch_snapshot_checksum(world, sum))
}

pub fn save(world: *mut World) -> Vec<u8> {
    let length: u32 = get!(size in clinch_snapshot_size(world, size));
    let mut bytes = vec![0_u8; length as usize];
    let written: u32 =
        get!(size in clinch_snapshot_save(world, bytes.as_mut_ptr().cast(), length, size));
    assert_eq!(written, length);
    bytes
}

pub fn order(world: *mut World) -> Vec<Entity> {
    let mut length: u32 = get!(count in clinch_order_get(world, null_mut(), 0, count));
    let mut entities = vec![0; length as usize];
    ok!(clinch_order_get(world, entities.as_mut_ptr(), length, &mut length));
    entities
}

pub fn events(world: *mut World) -> Vec<Event> {
    let mut length: u32 = get!(count in clinch_events_get(world, 0, null_mut(), 0, 0, count));
    let mut events = Vec::with_capacity(length as usize);
    ok!(clinch_events_get(world, 0, events.as_mut_ptr(), size::<Event>(), length, &mut length));
    // SAFETY: the call has written that many.
    unsafe { events.set_len(length as usize) };
    events
}

pub fn blank_info() -> EntityInfo {
    let (body, user) = (null_mut(), null_mut());
    EntityInfo { size: size::<EntityInfo>(), reserved: 0, key: 0, box_set: 0, body, user }
}

/// Declares a box on frame 0 that admits everyone.
pub fn declare(world: *mut World, owner: Owner, animation: i32, slot: u32, solid: u32) {
    ok!(clinch_box_start(world, owner, animation, 0, slot, 0));
    ok!(clinch_box_bounds(world, owner, -12, 12, 0, 40, -6, 6, CLINCH_TEMPLATE_NONE));
    ok!(clinch_box_permissions(world, owner, CLINCH_TARGET_ALL));
    ok!(clinch_box_solid(world, owner, solid));
    ok!(clinch_box_end(world, owner));
}

/// A sealed set, with a pushing box in animation 0 and a solid one in animation 1.
pub fn stock_set(world: *mut World) -> BoxSetHandle {
    let set = get!(set in clinch_box_set_create(world, set));
    declare(world, set, 0, 0, CLINCH_SOLID_NO);
    declare(world, set, 1, 0, CLINCH_SOLID_XZ);
    ok!(clinch_box_set_seal(world, set));
    set
}

/// A world, and a fixed array of bodies. An entity's key is its body's place there.
pub struct Game {
    pub world: *mut World,
    bodies: *mut [BodyV2],
}

impl Game {
    pub fn new(bodies: usize) -> Self {
        Self::around(new_world(1), bodies)
    }

    /// The bodies start in rows, near enough to push each other.
    pub fn around(world: *mut World, bodies: usize) -> Self {
        let place = |key: usize| body_at((key % 100) as f32 * 9.0, (key / 100) as f32 * 20.0);
        let bodies = (0..bodies).map(|key| BodyV2 { v1: place(key), ..BodyV2::default() });
        Self { world, bodies: Box::into_raw(bodies.collect()) }
    }

    /// Keys beyond the array wrap around.
    pub fn body(&self, key: u64) -> *mut Body {
        self.bodies.cast::<BodyV2>().wrapping_add((key % self.bodies.len() as u64) as usize).cast()
    }

    pub fn edit(&self, key: u64, change: impl FnOnce(&mut Body)) {
        // SAFETY: no call is running.
        change(unsafe { &mut *self.body(key) });
    }

    /// Gives a body the members of release 1.1, before its entity is added, or changes them.
    pub fn extend(&self, key: u64, change: impl FnOnce(&mut BodyV2)) {
        self.edit(key, |body| body.size = size::<BodyV2>());
        // SAFETY: no call is running, and each body is the start of a longer one.
        change(unsafe { &mut *self.body(key).cast() });
    }

    pub fn bodies(&self) -> Vec<Body> {
        // SAFETY: no call is running.
        unsafe { &*self.bodies }.iter().map(|body| body.v1).collect()
    }

    pub fn add(&self, key: u64) -> Entity {
        get!(entity in clinch_entity_add(self.world, self.body(key), null_mut(), key, entity))
    }

    /// Adds two entities, of which the first is bound to the second.
    pub fn add_bound_pair(&self) -> [Entity; 2] {
        let pair = [self.add(0), self.add(1)];
        ok!(clinch_bind_set(self.world, pair[0], &bind_to(pair[1], CLINCH_BIND_XYZ_TARGET)));
        pair
    }

    pub fn restore(&self, snapshot: &[u8]) -> Status {
        unsafe extern "C" fn find(
            game: *mut c_void,
            key: u64,
            _: Entity,
            to: *mut Pointers,
        ) -> i32 {
            // SAFETY: the context is the game, and the library gives a place for the answer.
            unsafe { (*to).body = (*game.cast::<Game>()).body(key) };
            1
        }
        let (bytes, size) = (snapshot.as_ptr().cast(), snapshot.len() as u32);
        let context = std::ptr::from_ref(self).cast_mut().cast();
        api!(clinch_snapshot_restore(self.world, bytes, size, Some(find), context))
    }
}

impl Drop for Game {
    fn drop(&mut self) {
        api!(clinch_world_destroy(self.world));
        // SAFETY: they came from a box, and the world that used them is gone.
        drop(unsafe { Box::from_raw(self.bodies) });
    }
}
