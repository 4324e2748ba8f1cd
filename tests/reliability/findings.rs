//! One small test for each fault that a review, the model or a fuzzer has found.

use crate::allocator::{refuse_after, tally};
use crate::game::*;
use clinch::*;
use std::cell::Cell;
use std::ffi::c_void;

type Pointer = *mut c_void;

#[test]
fn a_locked_world_that_a_hook_destroys_lasts_until_it_is_unlocked() {
    extern "C" fn destroy(world: Pointer, _: Entity, _: Pointer, _: Entity, _: Pointer) {
        api!(clinch_world_destroy(world.cast()));
    }
    let (held, mut game) = (tally().held, Game::new(2));
    game.add_bound_pair();
    let world = std::mem::take(&mut game.world);
    set_hooks(world, world, Hooks { other_to_self: Some(destroy), ..no_hooks() });
    ok!(clinch_world_lock(world));
    assert_eq!(api!(clinch_tick(world, 0)), CLINCH_ERROR_DESTROYED);
    assert!(tally().held > held);
    assert_eq!(message(world), "clinch_tick: a hook has destroyed the world");
    assert_eq!(api!(clinch_tick(world, 1)), CLINCH_ERROR_DESTROYED);
    ok!(clinch_world_unlock(world));
    assert_eq!(tally().held, held);
}

#[test]
fn unlocking_the_lock_of_another_thread_is_refused_without_waiting() {
    let game = Game::new(1);
    let world = game.world.expose_provenance();
    ok!(clinch_world_lock(game.world));
    let other = std::thread::spawn(move || api!(clinch_world_unlock(world as *mut World)));
    assert_eq!(other.join().unwrap(), CLINCH_ERROR_NOT_LOCKED);
    ok!(clinch_world_unlock(game.world));
}

/// A host that stores one bind, for its first entity, and spares bound pairs.
struct Hosted {
    game: Game,
    pair: [Entity; 2],
    target: Cell<Entity>,
}

fn hosted() -> Box<Hosted> {
    extern "C" fn read(host: Pointer, entity: Entity, _: Pointer, bind: *mut Bind) {
        // SAFETY: the context is the host, and the library gives a place for the record.
        let (host, bind) = unsafe { (&*host.cast::<Hosted>(), &mut *bind) };
        bind.target = if entity == host.pair[0] { host.target.get() } else { 0 };
    }
    extern "C" fn cleared(host: Pointer, _: Entity, _: Pointer) {
        // SAFETY: the context is the host.
        unsafe { &*host.cast::<Hosted>() }.target.set(0);
    }
    let game = Game::new(3);
    let (world, pair) = (game.world, [game.add(0), game.add(1)]);
    let host = Box::new(Hosted { game, pair, target: Cell::new(pair[1]) });
    declare(world, pair[0], 0, 0, CLINCH_SOLID_NO);
    ok!(clinch_setting_set(world, CLINCH_SETTING_OPTIONS, CLINCH_OPTION_SPARE_BOUND_PAIRS));
    let hooks = Hooks { read_bind: Some(read), target_cleared: Some(cleared), ..no_hooks() };
    set_hooks(world, &*host, hooks);
    host
}

#[test]
fn explaining_sees_the_hosts_binds_and_keeps_none() {
    let host = hosted();
    let (world, [actor, target]) = (host.game.world, host.pair);
    let (before, mut slot) = (checksum(world), Explanation::default());
    ok!(clinch_explain(world, actor, target, 0, &mut slot, size::<Explanation>(), 1));
    assert_eq!((slot.verdict, checksum(world)), (CLINCH_VERDICT_BOUND_PAIR, before));
}

#[test]
fn a_push_that_runs_out_of_memory_keeps_none_of_the_hosts_binds() {
    for granted in 0..6 {
        let host = hosted();
        let before = checksum(host.game.world);
        refuse_after(granted, 1);
        assert_eq!(api!(clinch_push_pass(host.game.world, 0)), CLINCH_ERROR_OUT_OF_MEMORY);
        assert_eq!(checksum(host.game.world), before);
    }
}

#[test]
fn a_push_leaves_a_removed_target_for_the_bind_pass_to_report() {
    let host = hosted();
    ok!(clinch_entity_remove(host.game.world, host.pair[1]));
    ok!(clinch_push_pass(host.game.world, 0));
    assert_eq!(host.target.get(), host.pair[1]);
    assert_eq!(api!(clinch_bind_pass(host.game.world)), CLINCH_FAULTS);
    assert_eq!(host.target.get(), 0);
}

#[test]
fn a_solid_box_that_was_replaced_leaves_nothing_that_a_snapshot_lacks() {
    let game = Game::new(2);
    let (world, entity) = (game.world, game.add(0));
    declare(world, entity, 0, 0, CLINCH_SOLID_X);
    ok!(clinch_box_start(world, entity, 0, 0, 0, CLINCH_BOX_RESET));
    ok!(clinch_box_end(world, entity));
    ok!(clinch_tick(world, 0));
    // With the window spent no body is read, unless the entity passes for solid.
    game.edit(0, |body| body.x = f32::NAN);
    let (snapshot, first) = (save(world), api!(clinch_tick(world, 1)));
    assert_eq!(game.restore(&snapshot), CLINCH_OK);
    assert_eq!(api!(clinch_tick(world, 1)), first);
}

#[test]
fn entities_that_only_hooks_add_and_remove_leave_no_gaps_to_pile_up() {
    extern "C" fn flicker(game: Pointer, _: Entity, _: Pointer, _: Entity, _: Pointer) {
        // SAFETY: the context is the game.
        let game = unsafe { &*game.cast::<Game>() };
        ok!(clinch_entity_remove(game.world, game.add(2)));
    }
    let game = Game::new(3);
    let [follower, _] = game.add_bound_pair();
    set_hooks(game.world, &game, Hooks { other_to_self: Some(flicker), ..no_hooks() });
    let held_after = |updates: u32| {
        (0..updates).for_each(|_| ok!(clinch_bind_update(game.world, follower)));
        tally().held
    };
    assert_eq!(held_after(10), held_after(1000));
}

#[test]
fn a_direction_from_another_dialect_does_not_keep_a_bind_from_ending() {
    let game = Game::new(2);
    let (world, [follower, _]) = (game.world, game.add_bound_pair());
    let set = |property, value| api!(clinch_bind_set_property(world, follower, property, value));
    ok!(clinch_setting_set(world, CLINCH_SETTING_DIALECT, CLINCH_DIALECT_OPENBOR_4));
    assert_eq!(set(CLINCH_BIND_PROPERTY_DIRECTION_ADJUST, 99), CLINCH_OK);
    ok!(clinch_setting_set(world, CLINCH_SETTING_DIALECT, CLINCH_DIALECT_SPEC));
    assert_eq!(set(CLINCH_BIND_PROPERTY_TARGET, 0), CLINCH_OK);
    assert_eq!(set(CLINCH_BIND_PROPERTY_DIRECTION_ADJUST, 98), CLINCH_ERROR_UNKNOWN_CONSTANT);
}

#[test]
fn a_pass_after_the_last_solid_body_has_gone_is_the_same_after_a_restore() {
    extern "C" fn follow_itself(_: Pointer, entity: Entity, _: Pointer, bind: *mut Bind) {
        // SAFETY: the library gives a place for the record.
        unsafe { (*bind).target = entity };
    }
    extern "C" fn ignore(_: Pointer, _: Entity, _: Pointer) {}
    let game = Game::new(2);
    let (world, solid) = (game.world, game.add(0));
    ok!(clinch_world_preset(world, CLINCH_PRESET_VERSUS));
    ok!(clinch_box_declare(world, solid, &whole_box(CLINCH_BOX_PRESET_BODY, 10.0)));
    ok!(clinch_push_pass(world, 0));
    ok!(clinch_entity_remove(world, solid));
    game.add(1);
    let hooks =
        Hooks { read_bind: Some(follow_itself), target_cleared: Some(ignore), ..no_hooks() };
    set_hooks(world, world, hooks);
    let saved = save(world);
    let sums = [(); 2].map(|()| {
        ok!(clinch_push_pass(world, 1));
        let sum = checksum(world);
        assert_eq!(game.restore(&saved), CLINCH_OK);
        sum
    });
    assert_eq!(sums[0], sums[1]);
}
