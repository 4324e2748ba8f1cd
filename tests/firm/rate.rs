//! A rate eases the overlaps that nobody walked into.

use crate::game::Game;
use crate::host::play;
use crate::measure::*;
use crate::property::*;
use crate::random::*;
use crate::scene::*;
use clinch::*;

/// Starts a game, and makes its second fighter overlap the first without walking into it.
fn overlap_by_accident(scene: &Scene, dice: &mut Dice) -> Game {
    let mut game = Game::new(scene);
    let bodies = game.bodies();
    match dice.whole(0, 4) {
        0 => game.edit(1, |body| body.y = 100.0),
        1 => game.edit(1, |body| body.z = 30.0),
        2 => game.edit(1, |body| body.flags |= CLINCH_BODY_NEVER_TARGET),
        3 => game.edit(1, |body| body.animation = 1),
        _ => game.remove(1),
    }
    game.tick();
    game.set_bodies(&bodies);
    game
}

#[test]
fn an_accidental_overlap_shrinks_by_the_rate_even_while_they_press() {
    for_seeds(600, 2000, |dice| {
        let mut fighters = [(); 2].map(|()| grounded_fighter(dice, CLINCH_SOLID_X));
        let gap = reach(&fighters[0])[1] + reach(&fighters[1])[0];
        let centres = fighters.each_ref().map(|each| reach(each)[1] - reach(each)[0]);
        let least = ((centres[0] - centres[1]) / 2.0).max(0.0) + 0.5;
        let distance = dice.between(least, gap);
        fighters[1].body.x = dice.pick(&[200.0, CORNER]);
        fighters[0].body.x = fighters[1].body.x - distance;
        let (rate, press) = (dice.between(0.3, 5.0), dice.pick(&[0.0, 0.4, 7.0]));
        let scene = Scene { rate, has_body_hooks: dice.one_in(2), ..Scene::new(fighters) };
        let (mut game, mut depth, mut seen) =
            (overlap_by_accident(&scene, dice), gap - distance, 0);
        while depth > 0.0 {
            game.tick();
            depth = (depth - rate).max(0.0);
            let got = gap - (game.body(1).x - game.body(0).x);
            ensure!(
                (got - depth).abs() < TOLERANCE,
                "{got}, not {depth}, at {seen}, pressing {press}: {}",
                describe(&scene)
            );
            game.walk(0, press);
            seen += 1;
        }
        Ok(seen)
    });
}

#[test]
fn an_overlap_never_deepens_in_a_crowd() {
    let make = |dice: &mut Dice| Scene { rate: dice.between(0.2, 2.0), ..in_the_open(brawl(dice)) };
    let check = |scene: &Scene| {
        let (pairs, mut seen) = (pairs(scene), 0);
        for tick in play(scene, 30) {
            for pair in &pairs {
                let (Some(before), Some(after)) =
                    (pair.meeting(&tick.before), pair.meeting(&tick.after))
                else {
                    continue;
                };
                let is_alike = |i: usize| before[i].facing == after[i].facing;
                let is_simple = pair.places.iter().all(|&at| scene.fighters[at].boxes.len() == 1);
                if is_alike(0) && is_alike(1) && is_simple && pair.overlap(&before) > TOLERANCE {
                    let deeper = |axis: usize| {
                        let side =
                            (position(&before[1])[axis] - position(&before[0])[axis]).signum();
                        side * (pair.lead(&before, axis) - pair.lead(&after, axis)) > TOLERANCE
                    };
                    let deepened =
                        pair.overlap(&after) > 0.0 && deeper(X) && (!pair.slides() || deeper(Z));
                    ensure!(!deepened, "{:?} overlap more {tick}", pair.places);
                    seen += 1;
                }
            }
        }
        Ok(seen)
    };
    for_scenes(400, 400, make, check);
}

#[test]
fn the_rate_does_not_soften_what_walking_overlaps() {
    let make = |dice: &mut Dice| Scene { rate: dice.between(2.0, 6.0), ..brawl(dice) };
    for_scenes(200, 500, make, crate::separation::leaves_no_overlap_given_a_way_back);
}

#[test]
fn a_box_that_grows_parts_at_the_rate() {
    let mut game =
        Game::started(&Scene { rate: 4.0, ..Scene::new([100.0, 120.0].map(Fighter::solid)) });
    game.declare(0, 0, &PushBox::solid(CLINCH_SOLID_X, [[-10, 20], [0, 60], [-4, 4]]));
    for expected in [[98.0, 122.0], [96.0, 124.0], [95.0, 125.0], [95.0, 125.0]] {
        game.tick();
        game.expect(&expected);
    }
}

#[test]
fn a_landing_that_parts_on_z_does_so_at_the_rate() {
    let fighters = [Fighter::sliding(100.0, 0.0), Fighter::sliding(101.0, 3.0).at_height(70.0)];
    let mut game = Game::started(&Scene { rate: 2.0, ..Scene::new(fighters) });
    game.edit(1, |body| body.y = 0.0);
    for distance in [5.0, 7.0, 8.0, 8.0] {
        game.tick();
        game.expect(&[100.0, 101.0]);
        assert_eq!(game.body(1).z - game.body(0).z, distance);
    }
}
