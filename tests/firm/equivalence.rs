//! Ways of playing a scene that must agree.

use crate::game::{Bodies, Game};
use crate::host::play;
use crate::measure::*;
use crate::property::*;
use crate::random::*;
use crate::scene::*;
use clinch::*;

fn any_brawl(dice: &mut Dice) -> Scene {
    let scene = if dice.one_in(2) { brawl(dice) } else { brawl_with_groups(dice) };
    Scene { rate: dice.pick(&[0.0, 0.0, 2.0]), ..scene }
}

fn brawl_with_pushers(dice: &mut Dice) -> Scene {
    with_pushers(any_brawl(dice), dice)
}

/// Hands a twin what the host handed the scene's own game, and requires the same bits.
fn twin_agrees(scene: &Scene, mut twin: Game, tick_twin: impl Fn(&mut Game, u64)) -> Finding {
    let mut seen = 0;
    for tick in play(scene, 30) {
        twin.set_bodies(&tick.wanted);
        tick_twin(&mut twin, tick.step);
        let got: Vec<_> = twin.bodies().iter().flatten().map(position).collect();
        ensure!(bits(&twin.bodies()) == bits(&tick.after), "the twin got {got:?} {tick}");
        seen += usize::from(tick.moved_anyone());
    }
    Ok(seen)
}

#[test]
fn the_order_of_the_list_changes_no_bit() {
    for_scenes(300, 3000, any_brawl, |scene| {
        twin_agrees(scene, Game::new(scene), |twin, step| {
            twin.order_by(|place| Dice::new(&[step / 4, place as u64]).roll());
            twin.tick();
        })
    });
}

#[test]
fn keys_matter_only_in_exact_ties() {
    for_scenes(
        300,
        150,
        |dice| in_the_open(brawl(dice)),
        |scene| {
            let mut rekeyed = scene.clone();
            rekeyed.fighters.iter_mut().for_each(|each| each.key = each.key.map(|key| !key));
            let (tick, twin) = (play(scene, 1).remove(0), Game::started(&rekeyed));
            ensure!(are_close(&twin.bodies(), &tick.after), "the twin got {:?} {tick}", twin.xs());
            Ok(tick.moved_anyone().into())
        },
    );
}

fn are_close(a: &Bodies, b: &Bodies) -> bool {
    let mut both = a.iter().flatten().zip(b.iter().flatten());
    both.all(|(a, b)| (a.x - b.x).abs() <= TOLERANCE && (a.z - b.z).abs() <= TOLERANCE)
}

#[test]
fn a_mirrored_scene_gives_the_mirrored_result() {
    for_scenes(300, 3000, any_brawl, |scene| {
        let mirrored =
            |bodies: &Bodies| bodies.iter().map(|body| body.map(mirrored_body)).collect();
        let (mut twin, mut seen) = (Game::new(&scene.mirrored()), 0);
        for tick in play(scene, 30) {
            twin.set_bodies(&mirrored(&tick.wanted));
            twin.tick();
            let got: Vec<_> = twin.bodies().iter().flatten().map(position).collect();
            ensure!(
                are_close(&twin.bodies(), &mirrored(&tick.after)),
                "the mirror got {got:?} {tick}"
            );
            seen += usize::from(tick.moved_anyone());
        }
        Ok(seen)
    });
}

#[test]
fn brute_force_gives_the_same_bits() {
    for_scenes(200, 2000, brawl_with_pushers, |scene| {
        let twin = Game::new(scene);
        twin.use_brute_force();
        twin_agrees(scene, twin, |twin, _| twin.tick())
    });
}

#[test]
fn a_push_pass_is_each_actor_and_then_the_solid_pass() {
    for_scenes(200, 2000, brawl_with_pushers, |scene| {
        twin_agrees(scene, Game::new(scene), |twin, step| twin.tick_by_actors(step % 3 == 0))
    });
}

#[test]
fn hooks_and_plain_bodies_give_the_same_bits_with_or_without_events() {
    for_scenes(200, 2000, brawl_with_pushers, |scene| {
        let twin = Game::new(&Scene { has_body_hooks: !scene.has_body_hooks, ..scene.clone() });
        twin.list_events(0);
        twin_agrees(scene, twin, |twin, _| twin.tick())
    });
}

#[test]
fn a_hook_that_blocks_nothing_changes_no_bit() {
    for_scenes(
        200,
        2000,
        |dice| Scene { fence: None, ..any_brawl(dice) },
        |scene| {
            twin_agrees(
                scene,
                Game::new(&Scene { fence: Some(-1e6), ..scene.clone() }),
                |twin, _| twin.tick(),
            )
        },
    );
}

#[test]
fn an_actor_parts_from_nobody_until_the_solid_pass() {
    let game = Game::new(&Scene::new([100.0, 110.0].map(Fighter::solid)));
    (0..2).for_each(|place| game.push_actor(place));
    game.expect(&[100.0, 110.0]);
    game.solid_pass();
    game.expect(&[95.0, 115.0]);
}

#[test]
fn the_solid_pass_does_nothing_without_the_option() {
    let game = Game::new(
        &Scene::new([100.0, 110.0].map(Fighter::solid)).with_options(CLINCH_OPTION_LEDGE_GUARD),
    );
    game.solid_pass();
    game.expect(&[100.0, 110.0]);
}
