//! No overlap is left where there is room, and nobody is put where he may not be.

use crate::game::Game;
use crate::host::play;
use crate::measure::*;
use crate::property::*;
use crate::random::*;
use crate::scene::*;

pub fn leaves_no_overlap_given_a_way_back(scene: &Scene) -> Finding {
    let (pairs, mut seen) = (pairs(scene), 0);
    for tick in play(scene, 40).iter().filter(|tick| tick.has_a_way_back(&pairs)) {
        let mut due = pairs.clone();
        due.retain(|pair| scene.rate == 0.0 || !tick.meets_anew(pair));
        let left = overlaps(&due, &tick.after, TOLERANCE);
        ensure!(left.is_empty(), "{left:?} overlap {tick}");
        seen += usize::from(!overlaps(&pairs, &tick.wanted, TOLERANCE).is_empty());
    }
    Ok(seen)
}

pub fn respects_the_stage(scene: &Scene) -> Finding {
    let mut seen = 0;
    for tick in play(scene, 40) {
        for (place, wanted, after) in tick.outcomes() {
            let is_follower = scene.fighters[place].bind.is_some();
            if position(&wanted) == position(&after) {
                continue;
            }
            ensure!(is_follower || !is_immovable(&wanted), "{place} is immovable {tick}");
            ensure!(wanted.y == after.y, "{place} moved on Y {tick}");
            let [x, z] = range(scene, place);
            let escape = [x[0] - after.x, after.x - x[1], z[0] - after.z, after.z - z[1]];
            let allowed = if scene.group(place).count() > 1 { 1e-3 } else { 0.0 };
            ensure!(escape.iter().all(|&by| by <= allowed), "{place} left the stage {tick}");
            let is_deep_in = |body| {
                let around = [[-1e-3, 0.0], [1e-3, 0.0], [0.0, -1e-3], [0.0, 1e-3]];
                let near =
                    around.map(|[x, z]| clinch::Body { x: x + after.x, z: z + after.z, ..body });
                near.iter().all(|point| is_blocked(scene, point, area(point, point, 0.0)))
            };
            let was_free = !is_blocked(scene, &wanted, area(&wanted, &wanted, 0.0));
            ensure!(!was_free || !is_deep_in(after), "{place} is in a blocker {tick}");
            let crossed = scene.fence.is_some_and(|x| (wanted.x < x) != (after.x < x));
            ensure!(!crossed, "{place} crossed the fence {tick}");
            seen += usize::from(is_blocked(scene, &after, area(&after, &after, 0.01)));
        }
    }
    Ok(seen)
}

#[test]
fn whatever_walking_overlaps_is_parted_in_the_same_tick() {
    for_scenes(400, 2000, brawl, leaves_no_overlap_given_a_way_back);
}

#[test]
fn fractional_boxes_part_far_from_the_origin() {
    for_scenes(200, 500, awkward_brawl, leaves_no_overlap_given_a_way_back);
}

#[test]
fn in_the_open_every_overlap_is_parted_in_the_same_tick() {
    let check = |scene: &Scene| {
        let (pairs, mut seen) = (pairs(scene), 0);
        for tick in play(scene, 40) {
            let left = overlaps(&pairs, &tick.after, TOLERANCE);
            ensure!(left.is_empty(), "{left:?} overlap {tick}");
            seen += usize::from(tick.moved_anyone() && !tick.has_a_way_back(&pairs));
        }
        Ok(seen)
    };
    for_scenes(300, 500, |dice| in_the_open(brawl(dice)), check);
}

/// The row is too long for X, and the walls let neither end step outward on Z.
#[test]
fn a_row_that_is_wedged_between_slanted_walls_lets_one_step_out() {
    for_seeds(100, 100, |dice| {
        let (count, stride, stagger) =
            (dice.whole(6, 9), dice.between(18.0, 19.9), dice.between(2.0, 3.0));
        let nth = |place| Fighter::sliding(120.0 + stride * place as f32, stagger * place as f32);
        let mut scene = Scene::new((0..count).map(nth).collect::<Vec<_>>());
        // Each wall's face runs along X + Z = constant, just clear of an end of the row.
        let wall = |x| {
            let (upper_left, upper_right, lower_right) = (200.0, 250.0, 50.0);
            let strip = strip(x - 100.0, x, 100.0);
            clinch::Footprint { upper_left, upper_right, lower_right, ..strip }
        };
        let last = nth(count - 1).body;
        scene.walls = vec![wall(120.0 - 50.1), wall(last.x + last.z + 0.1)];
        let after = Game::started(&scene).bodies();
        let left = overlaps(&pairs(&scene), &after, TOLERANCE);
        ensure!(left.is_empty(), "{left:?} overlap in {}", describe(&scene));
        Ok(1)
    });
}

#[test]
fn parting_moves_nobody_into_a_blocker_or_off_the_stage() {
    for_scenes(400, 200, brawl, respects_the_stage);
}

#[test]
fn contacts_that_the_solve_makes_are_settled_along_a_long_queue() {
    let fighters: Vec<_> = (0..300).map(|i| Fighter::solid(20.125 * i as f32)).collect();
    let mut scene = Scene { limits: None, ..Scene::new(fighters) };
    scene.fighters[0].priority = 1;
    let mut game = Game::started(&scene);
    game.walk(0, 50.0);
    game.tick();
    game.expect(&(0..300).map(|i| 50.0 + 20.0 * i as f32).collect::<Vec<_>>());
}
