//! Each limit can be reached, and going past it is refused at once, in plain words.

use crate::allocator::tally;
use crate::game::*;
use crate::loader::with_hash;
use clinch::*;
use std::cell::Cell;
use std::ffi::c_void;
use std::ptr::{dangling, null_mut};

type Pointer = *mut c_void;

/// The refusal takes no memory, changes nothing, and leaves exactly this message.
#[track_caller]
fn refused(world: *mut World, status: Status, text: &str, call: impl FnOnce() -> Status) {
    let (sum, held) = (checksum(world), tally().held);
    assert_eq!((call(), message(world).as_str()), (status, text));
    assert_eq!((checksum(world), tally().held), (sum, held));
}

#[track_caller]
fn over_limit(world: *mut World, subject: &str, limit: u32, call: impl FnOnce() -> Status) {
    let text = format!("{subject} is {}: it must be from 0 to {limit}", limit + 1);
    refused(world, CLINCH_ERROR_LIMIT, &text, call);
}

#[test]
fn every_limit_is_tested_and_in_the_manual() {
    let header = include_str!("../../include/clinch.h").lines();
    let limits: Vec<_> =
        header.filter_map(|line| line.strip_prefix("#define CLINCH_MAX_")).collect();
    assert!(limits.len() >= 10);
    let manual = include_str!("../../docs/reliability.md").replace(',', "");
    for limit in limits {
        let mut words = limit.split_whitespace();
        let (name, value) = (words.next().unwrap(), words.next().unwrap().trim_end_matches('u'));
        assert!(include_str!("limits.rs").contains(&format!("CLINCH_MAX_{name}")), "{name}");
        assert!(manual.contains(&format!("`CLINCH_MAX_{name}` | {value} |")), "{name}");
    }
}

#[test]
fn entities() {
    let game = Game::new(1);
    let (world, mut entity) = (game.world, 0);
    (0..CLINCH_MAX_ENTITIES).for_each(|key| entity = game.add(key.into()));
    over_limit(world, "clinch_entity_add: the count of entities", CLINCH_MAX_ENTITIES, || {
        api!(clinch_entity_add(world, game.body(0), null_mut(), 0, &mut 0))
    });
    over_limit(world, "clinch_order_set: the array's length", CLINCH_MAX_ENTITIES, || {
        api!(clinch_order_set(world, dangling(), CLINCH_MAX_ENTITIES + 1))
    });
    ok!(clinch_entity_remove(world, entity));
    game.add(0);
}

#[test]
fn walls() {
    let game = Game::new(1);
    let place = |index: u32| wall((index % 256 * 70) as f32, (index / 256 * 70) as f32, 30.0);
    let (world, walls): (_, Vec<_>) = (game.world, (0..CLINCH_MAX_WALLS).map(place).collect());
    ok!(clinch_walls_set(world, walls.as_ptr(), CLINCH_MAX_WALLS));
    declare(world, game.add(0), 0, 0, CLINCH_SOLID_NO);
    ok!(clinch_tick(world, 0));
    // The array is never looked at.
    over_limit(world, "clinch_walls_set: the array's length", CLINCH_MAX_WALLS, || {
        api!(clinch_walls_set(world, dangling(), CLINCH_MAX_WALLS + 1))
    });
}

#[test]
fn held_and_sealed_sets() {
    let game = Game::new(1);
    let world = game.world;
    let set_for = |animation: u32| {
        let set = get!(set in clinch_box_set_create(world, set));
        ok!(clinch_boxes_multiple(world, set, animation as i32, 1));
        set
    };
    let sets: Vec<_> = (0..CLINCH_MAX_BOX_SETS).map(set_for).collect();
    over_limit(world, "clinch_box_set_create: the count of box sets", CLINCH_MAX_BOX_SETS, || {
        api!(clinch_box_set_create(world, &mut 0))
    });
    sets.iter().for_each(|&set| ok!(clinch_box_set_seal(world, set)));
    sets[..2].iter().for_each(|&set| ok!(clinch_box_set_release(world, set)));
    let (known, new) = (set_for(0), set_for(CLINCH_MAX_BOX_SETS));
    ok!(clinch_box_set_seal(world, known));
    over_limit(world, "clinch_box_set_seal: the count of sealed sets", CLINCH_MAX_BOX_SETS, || {
        api!(clinch_box_set_seal(world, new))
    });
}

#[test]
fn animations() {
    let game = Game::new(1);
    let (world, entity) = (game.world, game.add(0));
    let stop = |index: u32| api!(clinch_box_stop(world, entity, index as i32 * 65536, 0, 0, 0));
    (0..CLINCH_MAX_ANIMATIONS).for_each(|index| assert_eq!(stop(index), CLINCH_OK));
    let subject = "clinch_box_stop: the set's count of animations";
    over_limit(world, subject, CLINCH_MAX_ANIMATIONS, || stop(CLINCH_MAX_ANIMATIONS));
}

/// Gives animation 0 all the declarations that it can have.
fn fill_animation(world: *mut World, owner: Owner) {
    for index in 0..CLINCH_MAX_DECLARATIONS {
        let (frame, slot) = (index / CLINCH_SLOTS, index % CLINCH_SLOTS);
        ok!(clinch_box_start(world, owner, 0, frame as i32, slot, 0));
        ok!(clinch_box_priority(world, owner, 1));
        ok!(clinch_box_end(world, owner));
    }
}

#[test]
fn declarations_and_frames() {
    let game = Game::new(1);
    let (world, entity) = (game.world, game.add(0));
    fill_animation(world, entity);
    let text = "clinch_box_start: frame is 32767: it must be from 0 to 32766";
    refused(world, CLINCH_ERROR_RANGE, text, || {
        api!(clinch_box_start(world, entity, 0, CLINCH_MAX_FRAME + 1, 0, 0))
    });
    ok!(clinch_box_start(world, entity, 0, CLINCH_MAX_FRAME, 0, 0));
    let subject = "clinch_box_end: the animation's count of declarations";
    over_limit(world, subject, CLINCH_MAX_DECLARATIONS, || api!(clinch_box_end(world, entity)));
    ok!(clinch_box_cancel(world, entity));
    ok!(clinch_box_stop(world, entity, 0, 0, 0, CLINCH_BOX_RESET));
}

#[test]
fn struct_size() {
    let game = Game::new(1);
    let mut hooks = [0_u32; CLINCH_MAX_STRUCT_SIZE as usize / 4];
    hooks[0] = CLINCH_MAX_STRUCT_SIZE;
    ok!(clinch_world_set_hooks(game.world, hooks.as_ptr().cast()));
    hooks[0] += 1;
    let text = format!(
        "clinch_world_set_hooks: the struct's size is 4097: it must be from {} to 4096",
        size::<Hooks>()
    );
    refused(game.world, CLINCH_ERROR_STRUCT_SIZE, &text, || {
        api!(clinch_world_set_hooks(game.world, hooks.as_ptr().cast()))
    });
}

/// Updates a bind whose first callback is `script`, and returns the status.
fn in_a_hook(game: &Game, follower: Entity, script: &dyn Fn()) -> Status {
    extern "C" fn run(script: Pointer, _: Entity, _: Pointer, _: Entity, _: Pointer) {
        // SAFETY: the context is the script, which outlasts the update.
        crate::allocator::watch(false, unsafe { *script.cast::<&dyn Fn()>() });
    }
    set_hooks(game.world, &script, Hooks { other_to_self: Some(run), ..no_hooks() });
    api!(clinch_bind_update(game.world, follower))
}

#[test]
fn hook_depth() {
    let game = Game::new(2);
    let (world, [follower, _], calls) = (game.world, game.add_bound_pair(), Cell::new(0));
    // Without care, calling back twice from each hook would take 2^32 calls to end.
    let twice = || {
        calls.set(calls.get() + 1);
        (0..2).for_each(|_| _ = api!(clinch_bind_update(world, follower)));
    };
    for round in 1..=2 {
        assert_eq!(in_a_hook(&game, follower, &twice), CLINCH_FAULTS);
        assert_eq!(calls.get(), round * CLINCH_MAX_HOOK_DEPTH);
        assert!(message(world).ends_with("CLINCH_MAX_HOOK_DEPTH deep: guard the recursion"));
        assert_eq!(
            Vec::from_iter(events(world).iter().map(|it| it.code)),
            [CLINCH_ERROR_HOOK_DEPTH]
        );
    }
}

#[test]
fn unread_events_do_not_pile_up() {
    let game = Game::new(100);
    let (world, set) = (game.world, stock_set(game.world));
    ok!(clinch_setting_set(world, CLINCH_SETTING_EVENTS, ALL_EVENTS));
    ok!(clinch_setting_set(world, CLINCH_SETTING_EVENT_CAPACITY, 20));
    (0..100).for_each(|key| ok!(clinch_boxes_use(world, game.add(key), set)));
    for step in 0..20 {
        ok!(clinch_tick(world, 3 * step));
        let dropped: u32 = get!(count in clinch_events_dropped(world, count));
        assert!(events(world).len() == 20 && (100..1000).contains(&dropped), "{dropped}");
    }
    // Removals add to the list without beginning a new one.
    for _ in 0..100 {
        game.add_bound_pair().iter().rev().for_each(|&it| ok!(clinch_entity_remove(world, it)));
    }
    assert_eq!(events(world).len(), 20);
    let text = "clinch_setting_set: the event capacity is 4194305: it must be from 0 to 4194304";
    refused(world, CLINCH_ERROR_RANGE, text, || {
        api!(clinch_setting_set(world, CLINCH_SETTING_EVENT_CAPACITY, CLINCH_MAX_EVENTS + 1))
    });
}

#[test]
fn a_snapshot_to_restore() {
    let game = Game::new(1);
    let (world, limit) = (game.world, CLINCH_MAX_SNAPSHOT_SIZE);
    over_limit(world, "clinch_snapshot_restore: the array's length", limit, || {
        api!(clinch_snapshot_restore(world, dangling(), limit + 1, None, null_mut()))
    });
}

#[test]
fn no_number_from_the_caller_sizes_an_allocation() {
    let bytes_held = |id: i32, frame: i32, bound: i32, far: f32, large: u32| {
        let (before, game) = (tally().held, Game::new(400));
        let (world, set) = (game.world, get!(set in clinch_box_set_create(game.world, set)));
        ok!(clinch_setting_set(world, CLINCH_SETTING_EVENT_CAPACITY, large.min(CLINCH_MAX_EVENTS)));
        ok!(clinch_setting_set(world, CLINCH_SETTING_PUSH_WINDOW, large));
        ok!(clinch_setting_set(world, CLINCH_SETTING_EVENTS, 0));
        ok!(clinch_walls_set(world, &Footprint { depth: far, ..wall(-far, far, far) }, 1));
        ok!(clinch_box_start(world, set, id, frame, 31, 0));
        ok!(clinch_box_bounds(
            world,
            set,
            -bound,
            bound,
            0,
            9,
            -bound,
            bound,
            CLINCH_TEMPLATE_PASSIVE
        ));
        ok!(clinch_box_end(world, set));
        for key in 0..400 {
            game.edit(key, |body| {
                (body.animation, body.frame, body.reach_x) = (id, frame, far);
                body.x += if key % 2 == 0 { far } else { -far };
            });
            ok!(clinch_boxes_use(world, game.add(key * u64::from(large)), set));
        }
        ok!(clinch_tick(world, large.into()));
        assert_eq!(game.restore(&save(world)), CLINCH_OK);
        tally().held - before
    };
    let usual = bytes_held(1, 1, 10, 100.0, 1);
    for far in [1e4, 1e9, f32::MAX] {
        let held = bytes_held(i32::MAX, CLINCH_MAX_FRAME, CLINCH_BOUND_MAX, far, i32::MAX as u32);
        assert_eq!(held, usual, "at {far}");
    }
}

#[test]
fn no_count_in_a_snapshot_sizes_an_allocation() {
    let game = Game::new(2);
    let world = game.world;
    ok!(clinch_walls_set(world, &wall(0.0, 0.0, 9.0), 1));
    game.add_bound_pair().iter().for_each(|&entity| declare(world, entity, 0, 0, CLINCH_SOLID_X));
    let snapshot = save(world);
    let content = &snapshot[..snapshot.len() - 8];
    for count in [CLINCH_MAX_DECLARATIONS, CLINCH_MAX_WALLS, CLINCH_MAX_ENTITIES, u32::MAX] {
        for place in 0..content.len() - 3 {
            let (fresh, mut changed) = (Game::new(2), content.to_vec());
            changed[place..place + 4].copy_from_slice(&count.to_le_bytes());
            let before = tally().held;
            fresh.restore(&with_hash(&changed));
            assert!(tally().held - before < 8192, "with {count} at {place}");
        }
    }
}

#[test]
#[ignore = "takes 300 MB; CI runs it"]
fn faults_in_one_call() {
    let game = Game::new(3);
    let (world, [follower, _]) = (game.world, game.add_bound_pair());
    game.edit(2, |body| body.x = f32::NAN);
    (0..4096).for_each(|_| _ = game.add(2));
    declare(world, follower, 0, 0, CLINCH_SOLID_X);
    let passes =
        || (0..=CLINCH_MAX_EVENTS / 4096).for_each(|_| _ = api!(clinch_push_pass(world, 0)));
    assert_eq!(in_a_hook(&game, follower, &passes), CLINCH_FAULTS);
    let listed: u32 = get!(count in clinch_events_get(world, 0, null_mut(), 0, 0, count));
    let dropped: u32 = get!(count in clinch_events_dropped(world, count));
    assert_eq!((listed, dropped), (CLINCH_MAX_EVENTS, 4096));
}

#[test]
#[ignore = "takes 500 MB; CI runs it"]
fn entities_that_come_and_go_in_one_call() {
    let game = Game::new(2);
    let (world, [follower, _]) = (game.world, game.add_bound_pair());
    let flicker = || {
        (2..2 * CLINCH_MAX_ENTITIES).for_each(|_| ok!(clinch_entity_remove(world, game.add(0))));
        let subject = "clinch_entity_add: the count of entities that one call has seen";
        over_limit(world, subject, 2 * CLINCH_MAX_ENTITIES, || {
            api!(clinch_entity_add(world, game.body(0), null_mut(), 0, &mut 0))
        });
    };
    assert_eq!(in_a_hook(&game, follower, &flicker), CLINCH_OK);
    game.add(0);
}

#[test]
#[ignore = "takes 2 GB; CI runs it"]
fn a_snapshot_to_save() {
    let game = Game::new(1);
    let (world, set) = (game.world, get!(set in clinch_box_set_create(game.world, set)));
    fill_animation(world, set);
    let each: u32 = get!(size in clinch_snapshot_size(world, size));
    for round in 0..CLINCH_MAX_SNAPSHOT_SIZE / each + 2 {
        let entity = game.add(0);
        ok!(clinch_boxes_use(world, entity, set));
        // The set changes after the entity has changed it, so the entity needs a copy of its own.
        for owner in [entity, set] {
            ok!(clinch_boxes_multiple(world, owner, 0, 1 - round % 2));
        }
    }
    let mut byte = 0_u8;
    let status = api!(clinch_snapshot_save(world, (&raw mut byte).cast(), 1, &mut 0));
    assert_eq!((status, byte), (CLINCH_ERROR_LIMIT, 0));
    assert!(message(world).starts_with("clinch_snapshot_save: the snapshot's size is 107"));
    ok!(clinch_tick(world, 0));
}
