//! The corner stays with whoever had it.

use crate::game::Game;
use crate::measure::*;
use crate::property::*;
use crate::random::*;
use crate::scene::*;
use clinch::*;

/// Ends the stage near X 400 with a limit, a wall, a slanted wall, a platform, an obstacle or the hook.
fn close_off(scene: &mut Scene, dice: &mut Dice) {
    let slanted = Footprint { upper_left: 30.0, lower_left: -30.0, ..strip(400.0, 500.0, 900.0) };
    scene.limits = Some([0.0, 900.0, -50.0, 50.0]);
    match dice.whole(0, 5) {
        0 => scene.limits = Some([0.0, 400.0, -50.0, 50.0]),
        1 => scene.walls.push(strip(400.0, 500.0, 900.0)),
        2 => scene.walls.push(slanted),
        3 => scene.fighters.push(Fighter::platform(strip(400.0, 500.0, 900.0))),
        4 => scene.fighters.push(Fighter::obstacle(406.0, 0.0)),
        _ => scene.fence = Some(400.0),
    }
}

#[test]
fn a_jumper_who_lands_on_a_cornered_defender_ends_on_the_open_side() {
    for_seeds(1500, 1500, |dice| {
        let solid = dice.pick(&[CLINCH_SOLID_X, CLINCH_SOLID_XZ]);
        let fighters = [300.0, 360.0, 240.0].map(|x| {
            let mut fighter = grounded_fighter(dice, solid);
            fighter.body.x = x;
            fighter
        });
        let mut scene = Scene { has_body_hooks: dice.one_in(2), ..Scene::new(fighters) };
        scene.rate = dice.pick(&[0.0, 0.0, 4.0]);
        (scene.fighters[0].priority, scene.fighters[1].weight) = (2, dice.pick(&[0.0, 1.0, 9.0]));
        close_off(&mut scene, dice);
        let side = dice.pick(&[1.0, -1.0]);
        let scene = if side < 0.0 { scene.mirrored() } else { scene };
        let mut game = Game::started(&scene);
        let order = dice.roll();
        game.order_by(|place| Dice::new(&[order, place as u64]).roll());

        for _ in 0..30 {
            game.walk(0, 5.0 * side);
            game.tick();
        }
        let corner = game.body(1).x;
        ensure!(
            (corner * side - 400.0).abs() < TOLERANCE,
            "pushed to {corner} in {}",
            describe(&scene)
        );
        game.edit(0, |body| body.y = 100.0);
        game.tick();
        game.put(0, corner);
        (0..dice.whole(0, 3)).for_each(|_| game.tick());
        game.edit(0, |body| body.y = 0.0);
        for _ in 0..15 {
            game.tick();
            let [jumper, defender] = [0, 1].map(|place| game.body(place).x * side);
            let holds = (defender - 400.0).abs() < TOLERANCE && jumper <= defender + TOLERANCE;
            ensure!(holds, "{:?} in {}", game.xs(), describe(&scene));
        }
        let left = overlaps(&pairs(&scene), &game.bodies(), TOLERANCE);
        ensure!(left.is_empty(), "{left:?} overlap in {}", describe(&scene));
        Ok(1)
    });
}

#[test]
fn a_jumper_who_had_the_corner_keeps_it_from_one_who_walks_under_him() {
    for (jumper, walker) in [(0, 1), (1, 0)] {
        let mut fighters = [Fighter::solid(370.0), Fighter::solid(370.0)];
        fighters[jumper] = Fighter::solid(CORNER).at_height(100.0);
        let mut game = Game::started(&Scene::new(fighters));
        game.put(walker, CORNER);
        game.tick();
        game.edit(jumper, |body| body.y = 0.0);
        game.tick();
        assert_eq!(game.body(jumper).x, CORNER);
        assert!((game.body(walker).x - 380.0).abs() < 1e-3);
    }
}

#[test]
fn a_jumper_may_land_behind_a_defender_who_is_not_in_the_corner() {
    let mut game =
        Game::started(&Scene::new([Fighter::solid(360.0).at_height(100.0), Fighter::solid(390.0)]));
    game.edit(0, |body| (body.x, body.y) = (398.0, 0.0));
    game.tick();
    game.expect(&[400.0, 380.0]);
}
