//! Injects a panic at each point of a game in turn, inside hooks too.
#![allow(clippy::undocumented_unsafe_blocks, reason = "each pointer is to a live local")]

use crate::abi::*;
use crate::ffi::*;
use crate::support::fault_injection::COUNTDOWN;
use std::cell::Cell;
use std::ffi::{CStr, c_void};
use std::ptr::null_mut;

struct Game {
    world: *mut World,
    /// The first call to have returned CLINCH_ERROR_BROKEN, and whether a hook made it.
    broke_in: Cell<Option<(&'static str, bool)>>,
    in_hook: Cell<bool>,
}

/// Every call succeeds until one breaks the world, and none after that.
macro_rules! call {
    ($game:expr, $function:ident($($argument:expr),*)) => {{
        let status = unsafe { $function($game.world, $($argument),*) };
        if status == CLINCH_ERROR_BROKEN && $game.broke_in.get().is_none() {
            $game.broke_in.set(Some((stringify!($function), $game.in_hook.get())));
        }
        assert_eq!(status, $game.broke_in.get().map_or(CLINCH_OK, |_| CLINCH_ERROR_BROKEN));
    }};
}

extern "C" fn script(
    game: *mut c_void,
    follower: Entity,
    _: *mut c_void,
    _: Entity,
    _: *mut c_void,
) {
    let game = unsafe { &*game.cast::<Game>() };
    assert!(game.broke_in.get().is_none(), "a broken world called a hook");
    if !game.in_hook.replace(true) {
        call!(game, clinch_box_stop(follower, 1, 0, 0, CLINCH_BOX_RESET));
        call!(game, clinch_bind_update(follower));
        call!(game, clinch_push_pass(9));
        game.in_hook.set(false);
    }
}

fn play(game: &Game, bodies: *mut Body) {
    let context = std::ptr::from_ref(game).cast_mut().cast();
    let (mut entities, mut snapshot, mut size) = ([0; 3], [0_u8; 2048], 0);
    call!(
        game,
        clinch_world_set_hooks(&Hooks { context, self_to_other: Some(script), ..Hooks::NONE })
    );
    for (key, entity) in entities.iter_mut().enumerate() {
        call!(game, clinch_entity_add(bodies.add(key), null_mut(), key as u64, entity));
        call!(game, clinch_box_start(*entity, 0, 0, 0, 0));
        call!(game, clinch_box_permissions(*entity, CLINCH_TARGET_ALL));
        call!(game, clinch_box_end(*entity));
    }
    call!(
        game,
        clinch_bind_set(
            entities[0],
            &Bind {
                size: size_of::<Bind>() as u32,
                target: entities[1],
                ..super::convert::from_bind(&Default::default()).v1
            }
        )
    );
    call!(game, clinch_snapshot_save(snapshot.as_mut_ptr().cast(), 2048, &mut size));
    call!(game, clinch_tick(0));
    call!(game, clinch_snapshot_restore(snapshot.as_ptr().cast(), size, None, null_mut()));
    call!(game, clinch_entity_remove(entities[1]));
    call!(game, clinch_order_get(null_mut(), 0, &mut size));
    call!(game, clinch_world_clear());
}

#[test]
fn a_panic_is_reported_and_leaves_a_world_that_only_refuses() {
    let mut places = std::collections::BTreeSet::new();
    for countdown in 0.. {
        let (mut world, mut bodies) =
            (null_mut(), [Body { size: size_of::<Body>() as u32, ..Body::default() }; 3]);
        assert_eq!(unsafe { clinch_world_create(0, &mut world) }, CLINCH_OK);
        let game = Game { world, broke_in: Cell::new(None), in_hook: Cell::new(false) };
        COUNTDOWN.set(Some(countdown));
        play(&game, bodies.as_mut_ptr());
        let panicked = COUNTDOWN.take().is_none();
        assert_eq!(game.broke_in.get().is_some(), panicked);

        // The lock was released on the way out, so another thread can read the message.
        let address = world.expose_provenance();
        let read = move || unsafe { CStr::from_ptr(clinch_world_message(address as _)).to_owned() };
        let message = std::thread::spawn(read).join().unwrap().into_string().unwrap();
        unsafe { clinch_world_destroy(world) };
        let Some((name, in_hook)) = game.broke_in.get() else { break };
        assert_eq!(
            message,
            format!("{name}: a bug in clinch has broken this world: an injected fault")
        );
        places.insert((name, in_hook));
    }
    for name in ["clinch_entity_add", "clinch_box_end", "clinch_tick", "clinch_snapshot_restore"] {
        assert!(places.contains(&(name, false)), "{places:?}");
    }
    for name in ["clinch_box_stop", "clinch_bind_update", "clinch_push_pass"] {
        assert!(places.contains(&(name, true)), "{places:?}");
    }
}
