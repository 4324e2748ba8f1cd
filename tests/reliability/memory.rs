//! How much memory a world takes, and that a game in its stride takes no more.

use crate::allocator::tally;
use crate::game::*;
use clinch::*;
use std::collections::VecDeque;
use std::ffi::c_void;
use std::ptr::null_mut;

type Pointer = *mut c_void;

#[derive(Clone, Copy, Debug, Default)]
struct Manner {
    /// Every option, and every kind of event.
    options: bool,
    /// Bodies and binds through hooks, and the blocking hook and a callback too.
    hooks: bool,
    /// One call for each actor, in a scope.
    scoped: bool,
    /// Each tick a tenth of the crowd is replaced.
    churn: bool,
    /// Some entities have boxes and defaults of their own.
    own_boxes: bool,
}

/// A crowd with walls, platforms, solid boxes and binds, that keeps pushing.
struct Crowd {
    game: Game,
    manner: Manner,
    set: BoxSetHandle,
    /// Each entity with its key, the oldest first.
    members: VecDeque<(Entity, u64)>,
    homes: Vec<Body>,
    step: u64,
}

impl Crowd {
    fn new(size: usize, manner: Manner) -> Self {
        let mut crowd = Self::without_members(size, manner);
        (0..size as u64).for_each(|key| crowd.spawn(key));
        crowd
    }

    fn without_members(size: usize, manner: Manner) -> Self {
        let game = Game::new(size);
        let (world, set) = (game.world, stock_set(game.world));
        ok!(clinch_walls_set(world, [wall(40.0, 9.0, 2.0), wall(95.0, 30.0, 2.0)].as_ptr(), 2));
        if manner.options {
            ok!(clinch_setting_set(world, CLINCH_SETTING_OPTIONS, ALL_OPTIONS));
            ok!(clinch_setting_set(world, CLINCH_SETTING_EVENTS, ALL_EVENTS));
        }
        if manner.hooks {
            set_hooks(world, null_mut::<()>(), hooks());
        }
        for key in 0..size as u64 {
            game.edit(key, |body| {
                body.animation = i32::from(key % 7 < 2);
                body.flags = if key % 50 == 9 { CLINCH_BODY_PLATFORM } else { 0 };
                body.platform = wall(0.0, 0.0, 5.0);
            });
        }
        let (homes, members) = (game.bodies(), VecDeque::new());
        Self { game, manner, set, members, homes, step: 0 }
    }

    fn spawn(&mut self, key: u64) {
        let (world, body) = (self.game.world, self.game.body(key));
        let plain = if self.manner.hooks { null_mut() } else { body };
        let entity = get!(entity in clinch_entity_add(world, plain, body.cast(), key, entity));
        ok!(clinch_boxes_use(world, entity, self.set));
        if self.manner.own_boxes && key % 4 == 1 {
            declare(world, entity, 0, 1, CLINCH_SOLID_NO);
            ok!(clinch_defaults_weight(world, entity, 2.0));
        }
        if let Some(&(target, _)) = self.members.back().filter(|_| key % 5 == 3) {
            if self.manner.hooks {
                // This host keeps a bind's target in a member of the body that it has no use for.
                self.homes[key as usize].support = target;
            } else {
                ok!(clinch_bind_set(world, entity, &bind_to(target, CLINCH_BIND_Z_TARGET)));
            }
        }
        self.members.push_back((entity, key));
    }

    /// Returns the kinds of event that it raised.
    fn tick(&mut self) -> u32 {
        let world = self.game.world;
        for _ in 0..if self.manner.churn { self.members.len().div_ceil(10) } else { 0 } {
            let (entity, key) = self.members.pop_front().unwrap();
            ok!(clinch_entity_remove(world, entity));
            self.spawn(key);
        }
        // Everyone walks back, so that the pushing never ends.
        (0..).zip(&self.homes).for_each(|(key, &home)| self.game.edit(key, |body| *body = home));
        self.step += 1;
        if self.manner.scoped {
            ok!(clinch_scope_begin(world));
            for &(entity, _) in &self.members {
                ok!(clinch_push_actor(world, entity, self.step));
                assert!(api!(clinch_bind_update(world, entity)) >= CLINCH_OK);
                ok!(clinch_scope_changed(world, entity));
            }
            ok!(clinch_scope_end(world));
        } else {
            assert!(api!(clinch_tick(world, self.step)) >= CLINCH_OK);
        }
        let sweeps = self.step.is_multiple_of(3);
        assert!(!sweeps || self.game.bodies() != self.homes, "nobody was pushed");
        events(world).iter().fold(0, |kinds, event| kinds | event.kind)
    }
}

/// An entity's host pointer is its body.
fn hooks() -> Hooks {
    extern "C" fn read(_: Pointer, users: *const Pointer, to: *mut Body, stride: u32, count: u32) {
        for place in 0..count as usize {
            // SAFETY: the library gives `count` of each.
            unsafe { *to.byte_add(place * stride as usize) = *(*users.add(place)).cast() };
        }
    }
    extern "C" fn write(_: Pointer, changes: *const Change, stride: u32, count: u32) {
        for place in 0..count as usize {
            // SAFETY: the library gives `count` changes.
            unsafe {
                let change = *changes.byte_add(place * stride as usize);
                let body = &mut *change.user.cast::<Body>();
                (body.x, body.y, body.z) = (change.x, change.y, change.z);
            }
        }
    }
    extern "C" fn read_bind(_: Pointer, _: Entity, user: Pointer, bind: *mut Bind) {
        // SAFETY: the library gives a place for the record.
        unsafe { *bind = bind_to((*user.cast::<Body>()).support, CLINCH_BIND_Z_TARGET) };
    }
    extern "C" fn cleared(_: Pointer, _: Entity, _: Pointer) {}
    extern "C" fn callback(_: Pointer, _: Entity, _: Pointer, _: Entity, _: Pointer) {}
    extern "C" fn blocking(_: Pointer, _: *const Move, _: *mut u64) -> f32 {
        1.0
    }
    Hooks {
        read_bodies: Some(read),
        write_bodies: Some(write),
        read_bind: Some(read_bind),
        target_cleared: Some(cleared),
        blocking: Some(blocking),
        other_to_self: Some(callback),
        ..no_hooks()
    }
}

fn every_manner() -> impl Iterator<Item = Manner> {
    (0..32).map(|bits| {
        let [options, hooks, scoped, churn, own_boxes] =
            [0, 1, 2, 3, 4].map(|i| bits >> i & 1 == 1);
        Manner { options, hooks, scoped, churn, own_boxes }
    })
}

fn allocations(work: impl FnOnce()) -> u64 {
    let before = tally().requests;
    work();
    tally().requests - before
}

#[test]
fn a_steady_tick_allocates_nothing() {
    for (size, manner) in every_manner().flat_map(|manner| [(24, manner), (800, manner)]) {
        let (mut crowd, mut kinds) = (Crowd::new(size, manner), 0);
        assert!(allocations(|| (0..24).for_each(|_| _ = crowd.tick())) > 0);
        let count = allocations(|| (0..24).for_each(|_| kinds |= crowd.tick()));
        assert_eq!(count, 0, "{size} entities, {manner:?}");
        assert!(manner.scoped || kinds & CLINCH_EVENT_DUST != 0, "{manner:?}");
    }
}

#[test]
fn holds_that_begin_end_and_are_rolled_back_allocate_nothing() {
    let game = Game::new(30);
    let (world, entities) = (game.world, Vec::from_iter((0..30).map(|key| game.add(key))));
    ok!(clinch_world_preset(world, CLINCH_PRESET_BRAWLER));
    ok!(clinch_setting_set(world, CLINCH_SETTING_EVENTS, ALL_EVENTS));
    for &entity in &entities {
        ok!(clinch_point_declare(world, entity, &point_at(9.5, 20.0)));
        ok!(clinch_box_declare(world, entity, &whole_box(CLINCH_BOX_PRESET_BODY, 4.0)));
    }
    let play = |steps: std::ops::Range<u64>| {
        let mut ends = 0;
        for step in steps {
            let pair = &entities[step as usize % 15 * 2..];
            let hold = hold_to(pair[0], CLINCH_BIND_XYZ_TARGET);
            let hold = BindV2 { target_point: 1, duration: 6, ease_steps: 3, ..hold };
            ok!(clinch_bind_set(world, pair[1], as_bind(&hold)));
            assert_eq!(game.restore(&save(world)), CLINCH_OK);
            ok!(clinch_tick(world, step));
            ends += events(world).iter().filter(|it| it.kind == CLINCH_EVENT_BIND_BROKEN).count();
        }
        ends
    };
    assert!(allocations(|| _ = play(0..60)) > 0);
    assert_eq!(allocations(|| assert_eq!(play(60..120), 60)), 0);
}

#[test]
fn walks_shoves_and_holds_at_a_wall_allocate_nothing() {
    let game = Game::new(30);
    let (world, entities) = (game.world, Vec::from_iter((0..30).map(|key| game.add(key))));
    ok!(clinch_world_preset(world, CLINCH_PRESET_BRAWLER));
    ok!(clinch_setting_set(world, CLINCH_SETTING_EVENTS, ALL_EVENTS));
    ok!(clinch_walls_set(world, &wall(264.0, 9.0, 50.0), 1));
    for &entity in &entities[2..] {
        ok!(clinch_box_declare(world, entity, &whole_box(CLINCH_BOX_PRESET_BODY, 4.0)));
    }
    game.edit(0, |body| (body.flags, body.platform) = (CLINCH_BODY_PLATFORM, wall(-5.0, 9.0, 9.0)));
    game.edit(2, |body| body.x = -6.0);
    game.edit(1, |body| (body.x, body.y, body.support) = (0.0, 100.0, entities[0]));
    let homes = game.bodies();
    let play = |steps: std::ops::Range<u64>| {
        let mut kinds = 0;
        for step in steps {
            (0..).zip(&homes).for_each(|(key, &home)| game.edit(key, |body| *body = home));
            let hold = hold_to(entities[28], KEPT_CLEAR);
            let hold = BindV2 { fine_x: 20.5, serial: step / 5, ..hold };
            ok!(clinch_bind_set(world, entities[29], as_bind(&hold)));
            let pair = &entities[2 + step as usize % 12 * 2..];
            ok!(clinch_shove_set(world, pair[1], &shove_from(pair[0], 6.0, 4)));
            ok!(clinch_entity_move_by(world, entities[0], -2.0, 1.0, 0.0, null_mut()));
            assert!(game.bodies()[2].x < -7.0);
            let (mut x, mut z) = (0.0, 0.0);
            let found: u32 =
                get!(found in clinch_entity_find_place(world, entities[29], &mut x, &mut z, found));
            assert_eq!(game.restore(&save(world)), CLINCH_OK);
            ok!(clinch_tick(world, step));
            let bodies = game.bodies();
            assert!(found == 1 && bodies[1].x == -2.0 && bodies[29].x < 264.0);
            kinds |= events(world).iter().fold(0, |kinds, event| kinds | event.kind);
        }
        kinds
    };
    assert!(allocations(|| _ = play(0..60)) > 0);
    let wanted = CLINCH_EVENT_SHOVE_ENDED | CLINCH_EVENT_REACTION;
    assert_eq!(allocations(|| assert_eq!(play(60..120) & wanted, wanted)), 0);
}

#[test]
fn a_warmed_up_world_saves_and_restores_without_allocating() {
    for manner in every_manner().filter(|manner| !manner.hooks && !manner.scoped) {
        let mut crowd = Crowd::new(50, manner);
        let (world, mut buffer) = (crowd.game.world, vec![0_u8; 1 << 16]);
        let mut roll_back = || {
            let (start, members) = (buffer.as_mut_ptr().cast(), crowd.members.clone());
            let size: u32 = get!(size in clinch_snapshot_save(world, start, 1 << 16, size));
            let (sum, step) = (checksum(world), crowd.step);
            (0..8).for_each(|_| _ = crowd.tick());
            assert_eq!(crowd.game.restore(&buffer[..size as usize]), CLINCH_OK);
            assert_eq!(checksum(world), sum);
            (crowd.members, crowd.step) = (members, step);
            crowd.tick();
        };
        assert!(allocations(|| (0..20).for_each(|_| roll_back())) > 0);
        assert_eq!(allocations(|| (0..60).for_each(|_| roll_back())), 0, "{manner:?}");
    }
}

/// What a world holds after some ticks, with this many entities.
fn bytes_held(size: usize, manner: Manner) -> isize {
    let before = tally().held;
    let mut crowd = Crowd::new(size, manner);
    (0..if manner.churn { 12 } else { 3 }).for_each(|_| _ = crowd.tick());
    tally().held - before
}

/// 512 bytes for each entity. Below 2000 of them, the world's own part comes on top.
fn budget(size: usize) -> isize {
    512 * size as isize + if size < 2000 { 32 << 10 } else { 0 }
}

/// `--nocapture` shows the figures.
#[test]
fn an_entity_with_a_shared_set_takes_at_most_512_bytes() {
    let plain = Manner::default();
    let busy = Manner { options: true, hooks: true, churn: true, ..plain };
    println!("2 entities: {} bytes in all", bytes_held(2, plain));
    for size in [24, 50, 200, 257, 500, 1025, 5000, 16_385, 50_000] {
        let held = [plain, busy].map(|manner| bytes_held(size, manner));
        let [plain, busy] = held.map(|bytes| bytes / size as isize);
        println!("{size} entities: {plain} bytes each; {busy} with options, hooks and spawning");
        assert!(held[0] <= budget(size));
    }
}

/// `--nocapture` shows the figures.
#[test]
fn a_firm_solid_in_a_heap_takes_at_most_4096_bytes() {
    for size in [24, 50, 200, 500, 1025, 5000, 50_000] {
        let before = tally().held;
        let mut crowd = Crowd::new(size, Manner::default());
        crowd.homes.iter_mut().for_each(|home| home.animation = 1);
        ok!(clinch_setting_set(
            crowd.game.world,
            CLINCH_SETTING_OPTIONS,
            CLINCH_OPTION_FIRM_SOLIDS
        ));
        (0..3).for_each(|_| _ = crowd.tick());
        let each = (tally().held - before) / size as isize;
        println!("{size} firm solids: {each} bytes each");
        assert!(each <= 4096);
    }
}

/// An array is at its emptiest just after it has grown, so this checks each size on the way.
#[test]
fn an_entity_takes_at_most_512_bytes_at_every_size_of_a_growing_crowd() {
    let (before, mut worst) = (tally().held, (0, 0));
    let mut crowd = Crowd::without_members(20_000, Manner::default());
    for size in 1..=20_000 {
        let grew = allocations(|| crowd.spawn(size as u64 - 1)) > 0;
        if size < 600 || grew || size % 500 == 0 || (size - 1_usize).is_power_of_two() {
            assert!(api!(clinch_tick(crowd.game.world, 3 * size as u64)) >= CLINCH_OK);
        }
        let held = tally().held - before;
        assert!(held <= budget(size), "{held} bytes at {size} entities");
        worst = worst.max((if size < 2000 { 0 } else { held / size as isize }, size));
    }
    println!("the worst from 2000 on: {} bytes each, at {} entities", worst.0, worst.1);
}

#[test]
fn a_million_ticks_stay_flat() {
    let game = Game::new(6);
    let world = game.world;
    ok!(clinch_setting_set(world, CLINCH_SETTING_OPTIONS, ALL_OPTIONS));
    ok!(clinch_setting_set(world, CLINCH_SETTING_EVENTS, ALL_EVENTS));
    let (homes, mut set) = (game.bodies(), stock_set(world));
    let mut entities = [0, 1, 2, 3, 4, 5].map(|key| game.add(key));
    let mut held_early = 0;
    for step in 0..1_000_000_u64 {
        let key = step / 8 % 6;
        let entity = &mut entities[key as usize];
        match step % 40 {
            0 | 16 => {
                ok!(clinch_entity_remove(world, *entity));
                game.edit(key, |body| *body = homes[key as usize]);
                *entity = game.add(key);
                ok!(clinch_boxes_use(world, *entity, set));
            }
            8 => {
                // A model change, to boxes in an animation that was never seen before.
                ok!(clinch_boxes_reset(world, *entity));
                declare(world, *entity, step as i32, 0, CLINCH_SOLID_NO);
                ok!(clinch_defaults_priority(world, *entity, 1));
                game.edit(key, |body| body.animation = step as i32);
            }
            24 => {
                let (follower, target) = (*entity, entities[0]);
                let bind = bind_to(if key > 0 { target } else { 0 }, CLINCH_BIND_Y_TARGET);
                ok!(clinch_bind_set(world, follower, &bind));
            }
            32 => ok!(clinch_box_set_release(world, std::mem::replace(&mut set, stock_set(world)))),
            _ => {}
        }
        ok!(clinch_tick(world, step));
        if step == 10_000 {
            held_early = tally().held;
        }
    }
    assert_eq!(tally().held, held_early);
}
