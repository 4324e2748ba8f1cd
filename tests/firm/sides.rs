//! Bodies keep their sides, and part on the axis on which they met.

use crate::game::Game;
use crate::host::{play, play_in};
use crate::measure::*;
use crate::property::*;
use crate::random::*;
use crate::scene::*;
use clinch::*;

/// Counts the times that the host carried one body's centre past another's.
pub fn keeps_sides(scene: &Scene) -> Finding {
    let (pairs, mut seen) = (pairs(scene), 0);
    for tick in play(scene, 40) {
        for pair in &pairs {
            let stages = [&tick.before, &tick.wanted, &tick.after].map(|each| pair.meeting(each));
            let [Some(before), Some(wanted), Some(after)] = stages else { continue };
            let turned = (0..2).any(|i| before[i].facing != after[i].facing);
            for (axis, across) in [(X, Z), (Z, X)] {
                let stay_level =
                    [before, wanted, after].iter().all(|two| pair.depth(two, across) > TOLERANCE);
                if stay_level
                    && !turned
                    && pair.depth(&before, axis) < 1e-3
                    && (axis == X || pair.slides())
                {
                    let side = pair.lead(&before, axis).signum();
                    let kept = side * pair.lead(&after, axis) > -TOLERANCE;
                    ensure!(kept, "{:?} changed sides on axis {axis} {tick}", pair.places);
                    seen += usize::from(side * pair.lead(&wanted, axis) < 0.0);
                }
            }
        }
    }
    Ok(seen)
}

#[test]
fn bodies_that_stay_level_never_pass_through_each_other() {
    for_scenes(400, 1000, brawl, keeps_sides);
}

#[test]
fn fractional_boxes_keep_their_sides_far_from_the_origin() {
    for_scenes(200, 500, awkward_brawl, keeps_sides);
}

/// The host walks on one axis only. Where it made every overlap, the other axis must not change.
fn parts_on_the_axis_walked(scene: &Scene, other_axis: usize) -> Finding {
    let (pairs, mut seen) = (pairs(scene), 0);
    for tick in play(scene, 30).iter().filter(|tick| tick.has_a_way_back(&pairs)) {
        for (place, wanted, after) in tick.outcomes() {
            let thrown = (position(&wanted)[other_axis] - position(&after)[other_axis]).abs();
            ensure!(thrown < 1e-3, "{place} was thrown sideways {tick}");
        }
        seen += usize::from(tick.moved_anyone());
    }
    Ok(seen)
}

#[test]
fn bodies_that_meet_on_x_part_on_x() {
    let make = |dice: &mut Dice| {
        let mut scene = brawl(dice);
        scene.habits.speed[1] = 0.0;
        scene
    };
    for_scenes(200, 500, make, |scene| parts_on_the_axis_walked(scene, Z));
}

#[test]
fn bodies_that_meet_on_z_part_on_z() {
    let make = |dice: &mut Dice| {
        let mut scene = brawl_of(dice, &[&[CLINCH_SOLID_XZ]]);
        scene.habits.speed[0] = 0.0;
        scene
    };
    for_scenes(200, 300, make, |scene| parts_on_the_axis_walked(scene, X));
}

#[test]
fn x_boxes_never_part_on_z() {
    let check = |scene: &Scene| {
        let ticks = play(scene, 30);
        for tick in &ticks {
            ensure!(
                tick.outcomes().all(|(_, wanted, after)| wanted.z == after.z),
                "Z changed {tick}"
            );
        }
        Ok(ticks.iter().filter(|tick| tick.moved_anyone()).count())
    };
    for_scenes(100, 500, |dice| brawl_of(dice, &[&[CLINCH_SOLID_X]]), check);
}

#[test]
fn stepping_into_a_lane_parts_on_z_though_x_overlaps_less() {
    let mut game =
        Game::started(&Scene::new([Fighter::sliding(100.0, 0.0), Fighter::sliding(119.0, 9.0)]));
    game.edit(1, |body| body.z = 2.0);
    game.tick();
    game.expect(&[100.0, 119.0]);
    assert_eq!([game.body(0).z, game.body(1).z], [-3.0, 5.0]);
}

#[test]
fn a_new_overlap_parts_where_it_is_least_for_the_size_of_the_boxes() {
    for (second, expected) in [
        ([114.0, 4.0], [[97.0, 0.0], [117.0, 4.0]]),
        ([108.0, 4.0], [[100.0, -2.0], [108.0, 6.0]]),
        ([110.0, 4.0], [[95.0, 0.0], [115.0, 4.0]]),
    ] {
        let fighters = [Fighter::sliding(100.0, 0.0), Fighter::sliding(second[0], second[1])];
        let game = Game::started(&Scene::new(fighters));
        assert_eq!([0, 1].map(|place| [game.body(place).x, game.body(place).z]), expected);
    }
}

#[test]
fn a_new_overlap_with_no_room_on_its_axis_parts_on_the_other() {
    let fighters = [Fighter::sliding(100.0, 0.0), Fighter::sliding(108.0, 4.0)];
    let game =
        Game::started(&Scene { limits: Some([0.0, 400.0, 0.0, 4.0]), ..Scene::new(fighters) });
    game.expect(&[94.0, 114.0]);
}

fn duel() -> Scene {
    Scene::new([Fighter::solid(100.0), Fighter::solid(150.0)])
}

#[test]
fn a_body_passes_over_around_or_while_it_is_not_admitted() {
    let detours: [fn(&mut Body); 3] =
        [|body| body.y = 61.0, |body| body.z = 9.0, |body| body.flags = CLINCH_BODY_NEVER_TARGET];
    for detour in detours {
        let mut game = Game::started(&duel());
        let start = game.body(0);
        game.edit(0, detour);
        game.tick();
        game.edit(0, |body| *body = Body { x: 200.0, ..start });
        game.tick();
        game.expect(&[200.0, 150.0]);
    }
}

#[test]
fn a_teleport_passes_once() {
    let mut game = Game::started(&duel());
    game.teleport(0, 200.0);
    game.tick();
    game.expect(&[200.0, 150.0]);
    game.put(0, 100.0);
    game.tick();
    game.expect(&[135.0, 115.0]);
}

#[test]
fn only_a_move_beyond_the_set_distance_is_a_teleport() {
    for (to, expected) in [(200.0, [165.0, 185.0]), (200.5, [200.5, 150.0])] {
        let mut game = Game::started(&Scene { teleport_distance: 100.0, ..duel() });
        game.put(0, to);
        game.tick();
        game.expect(&expected);
    }
}

#[test]
fn a_new_body_has_nothing_of_the_past_of_the_one_it_replaces() {
    let mut game = Game::started(&duel());
    let mut bodies = game.bodies();
    game.remove(0);
    bodies[0] = Some(Fighter::bare(200.0).body);
    game.set_bodies(&bodies);
    game.tick();
    game.expect(&[200.0, 150.0]);
}

#[test]
fn a_body_that_has_just_become_solid_has_no_past() {
    let mut game = Game::started(&duel());
    game.edit(0, |body| body.animation = 1);
    game.tick();
    game.edit(0, |body| (body.animation, body.x) = (0, 200.0));
    game.tick();
    game.expect(&[200.0, 150.0]);
}

#[test]
fn a_teleport_to_a_free_place_in_a_crowd_disturbs_nobody() {
    for_seeds(300, 400, |dice| {
        let scene =
            Scene { teleport_distance: dice.pick(&[0.0, 30.0]), ..in_the_open(brawl(dice)) };
        let (mut game, pairs, mut seen) = (Game::new(&scene), pairs(&scene), 0);
        play_in(&mut game, 8);
        for _ in 0..8 {
            let (mut wanted, place) = (game.bodies(), dice.whole(0, 15) as usize);
            let Some(Some(body)) = wanted.get_mut(place) else { continue };
            body.x += dice.pick(&[-1.0, 1.0]) * dice.between(31.0, 200.0);
            let x = body.x;
            if overlaps(&pairs, &wanted, 1e-3).is_empty() {
                if scene.teleport_distance > 0.0 {
                    game.put(place, x)
                } else {
                    game.teleport(place, x)
                }
                game.tick();
                ensure!(
                    bits(&game.bodies()) == bits(&wanted),
                    "{place} went to {x}, and gave {:?}",
                    game.xs()
                );
                seen += 1;
            }
        }
        Ok(seen)
    });
}
