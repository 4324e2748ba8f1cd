//! A world with its indexes and shortcuts gives the same bits as one without, on every SIMD path.

use crate::game::{Game, call};
use crate::scene::*;
use clinch::*;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::subsequence;
use std::cell::Cell;
use std::ffi::c_void;
use std::ptr::null_mut;

/// How the host calls and keeps its bodies.
#[derive(Clone, Copy, Debug)]
struct Host {
    /// It calls for each actor inside a scope, in place of a tick.
    scope: bool,
    body_hooks: bool,
    blocking_hook: bool,
    /// It removes and spawns entities between calls.
    churn: bool,
}

fn host() -> impl Strategy<Value = Host> {
    any::<[bool; 4]>().prop_map(|[scope, body_hooks, blocking_hook, churn]| Host {
        scope,
        body_hooks,
        blocking_hook,
        churn,
    })
}

unsafe extern "C" fn read_bodies(
    _: *mut c_void,
    users: *const *mut c_void,
    bodies: *mut Body,
    stride: u32,
    count: u32,
) {
    for index in 0..count as usize {
        // SAFETY: both arrays have `count` elements, and each user is a body of the game.
        unsafe {
            *bodies.byte_add(index * stride as usize).cast() =
                *(*users.add(index)).cast::<BodyV2>();
        }
    }
}

unsafe extern "C" fn write_bodies(_: *mut c_void, changes: *const Change, stride: u32, count: u32) {
    for index in 0..count as usize {
        // SAFETY: the array has `count` elements, and each user is a body of the game.
        unsafe {
            let Change { user, x, y, z, facing, sort_id, .. } =
                *changes.byte_add(index * stride as usize);
            *user.cast() = Body { x, y, z, facing, sort_id, ..*user.cast::<Body>() };
        }
    }
}

/// Stops moves that end in a stripe, at their start or half way.
unsafe extern "C" fn blocking(_: *mut c_void, asked: *const Move, blocker: *mut u64) -> f32 {
    // SAFETY: clinch passes a move, and a place for the blocker.
    let (asked, blocker) = unsafe { (&*asked, &mut *blocker) };
    *blocker = (asked.to[0] + asked.to[2]).rem_euclid(16.0) as u64;
    [0.0, 0.5].get(*blocker as usize).copied().unwrap_or(1.0)
}

fn open(scene: &Scene, host: Host) -> Game {
    let hooks = Hooks {
        size: size_of::<Hooks>() as u32,
        read_bodies: host.body_hooks.then_some(read_bodies),
        write_bodies: host.body_hooks.then_some(write_bodies),
        blocking: host.blocking_hook.then_some(blocking),
        // SAFETY: zeros are null pointers and missing hooks.
        ..unsafe { std::mem::zeroed() }
    };
    let game = Game::with_hooks(scene, Some(hooks));
    if host.scope {
        game.begin_scope();
    }
    game
}

/// Has a body creep, leap or turn, and change its foes, or replaces its entity, as a script might between two calls.
fn meddle(game: &mut Game, scene: &Scene, host: Host, place: usize, dice: usize) {
    game.edit(place, |body| match dice % 4 {
        0 => Body { x: body.x * -0.9, ..body },
        1 => Body { x: body.x + 1.5, z: body.z - 0.5, ..body },
        2 => Body { facing: 1 - body.facing, ..body },
        _ => Body { animation: 1 - body.animation, ..body },
    });
    game.bodies[place].update(|body| BodyV2 { can_damage_groups: dice as u32 % 3, ..body });
    if host.churn && dice.is_multiple_of(3) {
        call!(game, clinch_entity_remove, game.ids[place]);
        game.add(place, host.body_hooks);
        game.equip(place, &scene.fighters[place]);
    } else if host.scope {
        game.name_as_changed(place);
    }
}

fn body_bits(body: &Cell<BodyV2>) -> ([u32; 3], u32, i32) {
    let Body { x, y, z, facing, sort_id, .. } = body.get().v1;
    ([x, y, z].map(f32::to_bits), facing, sort_id)
}

/// Plays a step. Its events come with their positions' bits, and without their host pointers.
fn play_step(game: &mut Game, scene: &Scene, host: Host, step: u64) -> Vec<(Event, [u32; 3])> {
    let (count, mut events) = (game.ids.len(), Vec::new());
    for turn in 0..count {
        let dice = turn + step as usize;
        if dice.is_multiple_of(5) {
            meddle(game, scene, host, dice * 7919 % count, dice / 5);
        }
        if host.scope {
            game.push_actor(turn, step);
            events.extend(game.events());
        }
    }
    if host.scope {
        game.bind_pass();
    } else {
        game.tick(step);
    }
    let comparable =
        |event: Event| (Event { user: null_mut(), ..event }, event.position.map(f32::to_bits));
    events.into_iter().chain(game.events()).map(comparable).collect()
}

/// A game on each SIMD path that the CPU has.
fn on_each_path(scene: &Scene, host: Host) -> Vec<(u32, Game)> {
    let try_path = |path| {
        let game = open(scene, host);
        // SAFETY: the world lives as long as the game.
        let status = unsafe { clinch_setting_set(game.world, CLINCH_SETTING_SIMD, path) };
        let may_lack = path != CLINCH_SIMD_SCALAR && status == CLINCH_ERROR_UNSUPPORTED;
        assert!(status == CLINCH_OK || may_lack);
        (status == CLINCH_OK).then_some((path, game))
    };
    (CLINCH_SIMD_SCALAR..=CLINCH_SIMD_NEON).filter_map(try_path).collect()
}

fn agrees_with_brute_force(scene: &Scene, host: Host) -> Result<(), TestCaseError> {
    let (mut judge, mut games) = (open(scene, host), on_each_path(scene, host));
    call!(judge, use_brute_force);
    for step in [2, 3, 4, 9] {
        let events = play_step(&mut judge, scene, host, step);
        for (path, game) in &mut games {
            let same_events = play_step(game, scene, host, step) == events;
            prop_assert!(same_events, "path {path}: events at step {step}");
            let same_bodies =
                game.bodies.iter().map(body_bits).eq(judge.bodies.iter().map(body_bits));
            prop_assert!(same_bodies, "path {path}: bodies at step {step}");
            prop_assert_eq!(game.checksum(), judge.checksum());
        }
    }
    Ok(())
}

/// Something that the broad phase has to treat apart.
#[derive(Clone, Copy, Debug)]
enum Oddity {
    HugeStrength,
    HugeReach,
    HugeBox,
    HugeWall,
    HugePlatform,
    FarBody,
    FarCrowd,
    OneLine,
    Upright,
}

const ODDITIES: [Oddity; 9] = {
    use Oddity::*;
    [HugeStrength, HugeReach, HugeBox, HugeWall, HugePlatform, FarBody, FarCrowd, OneLine, Upright]
};

const SLAB: Footprint = Footprint {
    x: 20.0,
    z: 1e6,
    upper_left: 0.0,
    lower_left: 0.0,
    upper_right: 3e6,
    lower_right: 2e6,
    depth: 1e6,
    height: 5.0,
};

fn add_oddity(scene: &mut Scene, oddity: Oddity) {
    let place = oddity as usize % scene.fighters.len();
    let odd = &mut scene.fighters[place];
    match oddity {
        Oddity::HugeStrength => {
            odd.boxes[0].solid = CLINCH_SOLID_NO;
            odd.boxes[0].bounds = [[-60, 60]; 3];
            odd.boxes[0].strengths = [[-700.0, 3e38, 1e5], [0.0; 3], [90.0, 1.0, -90.0]];
        }
        Oddity::HugeReach => (odd.body.reach_x, odd.body.reach_z) = (10_000.0, 3e38),
        Oddity::HugeBox => odd.boxes[0].bounds = [[CLINCH_BOUND_MIN, CLINCH_BOUND_MAX]; 3],
        Oddity::HugeWall => scene.walls.push(SLAB),
        Oddity::HugePlatform => {
            odd.body.flags |= CLINCH_BODY_PLATFORM;
            odd.body.platform = Footprint { x: -2.5e6, ..SLAB };
        }
        Oddity::FarBody => (odd.body.x, odd.body.z, scene.limits) = (3e38, -1e9, None),
        Oddity::FarCrowd => {
            let bodies = scene.fighters.iter_mut().map(|it| [&mut it.body.x, &mut it.body.z]);
            let walls = scene.walls.iter_mut().map(|wall| [&mut wall.x, &mut wall.z]);
            let limits = scene.limits.iter_mut().flatten();
            bodies.chain(walls).flatten().chain(limits).for_each(|at| *at -= 1.6e6);
        }
        Oddity::Upright => {
            for Fighter { body, .. } in &mut scene.fighters {
                (body.y, body.z) = (body.y + 6.0 * body.z.abs(), body.z / 64.0);
            }
        }
        Oddity::OneLine => {
            let z = odd.body.z;
            scene.fighters.iter_mut().for_each(|fighter| fighter.body.z = z);
        }
    }
}

fn with_oddities(scenes: impl Strategy<Value = Scene>) -> impl Strategy<Value = Scene> {
    (scenes, subsequence(&ODDITIES, 0..4)).prop_map(|(mut scene, oddities)| {
        oddities.into_iter().for_each(|oddity| add_oddity(&mut scene, oddity));
        scene
    })
}

proptest! {
    #![proptest_config(crate::cases(400))]

    #[test]
    fn in_a_small_brawl(scene in with_oddities(brawl(1..70, [60, 15])), host in host()) {
        agrees_with_brute_force(&scene, host)?;
    }
}

proptest! {
    #![proptest_config(ProptestConfig { max_shrink_iters: 0, ..crate::cases(1) })]

    #[test]
    fn in_a_crowd_with_each_oddity(
        crowd in brawl(2000..2100, [2500, 400]),
        hosts in vec(host(), ODDITIES.len()),
    ) {
        for (oddity, host) in ODDITIES.into_iter().zip(hosts) {
            let mut scene = crowd.clone();
            add_oddity(&mut scene, oddity);
            agrees_with_brute_force(&scene, host)?;
        }
    }

    #[test]
    fn in_a_crowd_with_every_option_and_event(crowd in brawl(2000..2100, [1200, 250])) {
        let scene = Scene { options: EVERY_OPTION, events: EVERY_EVENT, ..crowd };
        for (scope, hooks) in [(false, false), (true, false), (true, true)] {
            let host = Host { scope, body_hooks: hooks, blocking_hook: hooks, churn: true };
            agrees_with_brute_force(&scene, host)?;
        }
    }
}
