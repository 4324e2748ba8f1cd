//! Faults that players have met, cut down to numbers.

use crate::game::Game;
use crate::scene::*;
use clinch::*;

/// The defender is pushed to 400. The attacker jumps, is put at `clamp`, and lands.
fn jump_into_the_corner(scene: &Scene, side: f32, clamp: f32, reversed: bool, hovers: bool) {
    let mut game = Game::started(scene);
    game.order_by(|place| (place ^ usize::from(reversed)) as u64);
    for _ in 0..20 {
        game.walk(0, 5.0 * side);
        game.tick();
    }
    game.expect(&[380.0 * side, 400.0 * side]);
    game.edit(0, |body| body.y = 70.0);
    game.tick();
    game.put(0, clamp * side);
    if hovers {
        game.tick();
    }
    game.edit(0, |body| body.y = 0.0);
    let rate = if scene.rate > 0.0 { scene.rate } else { 20.0 };
    for tick in 1..10 {
        game.tick();
        game.expect(&[(400.0 - rate * tick as f32).max(380.0) * side, 400.0 * side]);
        assert_eq!(game.body(1).x, CORNER * side);
    }
}

#[test]
fn a_jump_in_does_not_take_the_corner() {
    for choices in 0..1 << 10 {
        let [facing_a, facing_b, keys, reversed, mirrored, wall, rate, hovers, on_limit, slides] =
            std::array::from_fn(|bit| choices >> bit & 1 == 1);
        let mut scene = Scene::new(
            [360.0, 385.0]
                .map(|x| if slides { Fighter::sliding(x, 0.0) } else { Fighter::solid(x) }),
        );
        for (fighter, (facing, key)) in
            scene.fighters.iter_mut().zip([(facing_a, keys), (facing_b, !keys)])
        {
            (fighter.body.facing, fighter.key) = (facing.into(), Some(key.into()));
        }
        if wall {
            (scene.limits, scene.walls) = (None, vec![strip(400.0, 500.0, 900.0)]);
        }
        scene.rate = if rate { 3.0 } else { 0.0 };
        let (scene, side) = if mirrored { (scene.mirrored(), -1.0) } else { (scene, 1.0) };
        println!("choices {choices:#012b}");
        jump_into_the_corner(&scene, side, if on_limit { 400.0 } else { CORNER }, reversed, hovers);
    }
}

#[test]
fn a_dash_does_not_pass_through() {
    let mut game = Game::started(&Scene::new([100.0, 125.0].map(Fighter::solid)));
    game.walk(0, 30.0);
    game.tick();
    assert_eq!(game.xs(), [117.5, 137.5]);
}

#[test]
fn a_walker_of_higher_priority_does_not_merge_a_queue() {
    let walker = Fighter { priority: 1, ..Fighter::solid(300.0) };
    let mut game =
        Game::started(&Scene::new([walker, Fighter::solid(340.0), Fighter::solid(370.0)]));
    for tick in 1..=60 {
        game.walk(0, 3.0);
        game.tick();
        let x = (300.0 + 3.0 * tick as f32).min(360.0);
        game.expect(&[x, (x + 20.0).max(340.0), (x + 40.0).max(370.0)]);
    }
}

#[test]
fn a_carried_crate_stops_its_holder_at_a_cornered_bystander() {
    let fighters =
        [Fighter::solid(340.0), Fighter::solid(365.0).carried_by(0, 25), Fighter::solid(CORNER)];
    let mut game = Game::started(&Scene::new(fighters));
    for tick in 1..=100 {
        game.walk(0, 2.0);
        game.tick();
        let x = (340.0 + 2.0 * tick as f32).min(355.0);
        game.expect(&[x, x + 25.0, 400.0]);
    }
}

#[test]
fn a_crate_that_is_picked_up_inside_a_cornered_bystander_moves_its_holder_back() {
    let fighters =
        [Fighter::solid(374.0), Fighter::solid(0.0).carried_by(0, 25), Fighter::solid(CORNER)];
    Game::started(&Scene::new(fighters)).expect(&[355.0, 380.0, 400.0]);
}

#[test]
fn a_landing_parts_at_the_rate() {
    let fighters = [Fighter::solid(202.0).at_height(70.0), Fighter::solid(200.0)];
    let mut game = Game::started(&Scene { rate: 3.0, ..Scene::new(fighters) });
    game.edit(0, |body| body.y = 0.0);
    for distance in [5.0, 8.0, 11.0, 14.0, 17.0, 20.0, 20.0] {
        game.tick();
        assert_eq!(game.body(0).x - game.body(1).x, distance);
    }
}

#[test]
fn a_body_with_a_margin_stops_short_of_the_limit() {
    let mut game = Game::started(&Scene::new([
        Fighter::solid(340.0),
        Fighter { margin: 15.0, ..Fighter::solid(370.0) },
    ]));
    for _ in 0..30 {
        game.walk(0, 4.0);
        game.tick();
    }
    game.expect(&[365.0, 385.0]);
    assert_eq!(game.body(1).x, 385_f32.next_down());
}

#[test]
fn a_body_outside_the_limits_can_be_pulled_toward_the_stage() {
    let scene = Scene::new([Fighter::pusher(399.0, -5.0), Fighter::bare(429.0)]);
    Game::started(&scene.clone().with_options(CLINCH_OPTION_INWARD_MOVES)).expect(&[399.0, 424.0]);
    assert_eq!(Game::started(&scene.with_options(0)).body(1).x, 429.0);
}

#[test]
fn boxes_measured_in_metres_part() {
    for options in [0, FIRM] {
        let mut fighters = [1.0, 1.5].map(Fighter::solid);
        fighters
            .iter_mut()
            .for_each(|each| each.boxes[0].bounds = [[-0.35, 0.35], [0.0, 1.8], [0.0; 2]]);
        let game = Game::started(&Scene::new(fighters).with_options(options));
        assert!((game.body(1).x - game.body(0).x - 0.7).abs() < 1e-6, "{:?}", game.xs());
    }
}
