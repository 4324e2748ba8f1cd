//! Bodies that are never a target, fixed or frozen.

use crate::game::Game;
use crate::scene::*;
use clinch::*;

#[test]
fn no_box_selects_a_body_that_is_never_a_target() {
    for (options, actor) in [
        (0, Fighter::pusher(100.0, 5.0)),
        (0, Fighter::solid(100.0)),
        (FIRM, Fighter::solid(100.0)),
    ] {
        let fighters = [actor, Fighter::solid(110.0).flagged(CLINCH_BODY_NEVER_TARGET)];
        let game = Game::started(&Scene::new(fighters).with_options(options));
        game.expect(&[100.0, 110.0]);
        assert_eq!(game.reports(), []);
        assert_eq!(game.explain(0, 1)[0].verdict, CLINCH_VERDICT_NEVER_TARGET);
    }
}

#[test]
fn a_body_that_is_never_a_target_still_pushes_and_does_not_use_up_a_box() {
    let effect = Fighter::pusher(100.0, 5.0).flagged(CLINCH_BODY_NEVER_TARGET);
    let item = Fighter::bare(105.0).flagged(CLINCH_BODY_NEVER_TARGET);
    Game::started(&Scene::new([effect, item, Fighter::bare(110.0)])).expect(&[100.0, 105.0, 115.0]);
}

#[test]
fn a_fixed_target_sends_the_whole_push_back() {
    for (options, actor) in [
        (0, Fighter::pusher(100.0, 10.0)),
        (0, Fighter::solid(100.0)),
        (FIRM, Fighter::solid(100.0)),
    ] {
        let fighters =
            [Fighter { priority: 5, ..actor }, Fighter::solid(110.0).flagged(CLINCH_BODY_FIXED)];
        Game::started(&Scene::new(fighters).with_options(options)).expect(&[90.0, 110.0]);
    }
}

#[test]
fn a_fixed_actor_pushes_but_does_not_recoil() {
    let actor = Fighter::pusher(380.0, 6.0).flagged(CLINCH_BODY_FIXED);
    let mut game = Game::started(&Scene::new([actor, Fighter::bare(390.0)]));
    game.expect(&[380.0, 396.0]);
    game.tick();
    game.expect(&[380.0, 396.0]);
    assert_eq!(game.blocks_on(0), [(CLINCH_CAUSE_FIXED, 0)]);
}

#[test]
fn two_fixed_bodies_overlap_until_one_is_let_go() {
    let mut game = Game::started(&Scene::new(
        [100.0, 110.0].map(|x| Fighter::solid(x).flagged(CLINCH_BODY_FIXED)),
    ));
    game.expect(&[100.0, 110.0]);
    game.edit(1, |body| body.flags = 0);
    game.tick();
    game.expect(&[100.0, 120.0]);
}

#[test]
fn a_fixed_body_that_the_host_moves_sweeps_others_before_it() {
    let mut game = Game::started(&Scene::new([
        Fighter::solid(100.0).flagged(CLINCH_BODY_FIXED),
        Fighter::solid(130.0),
    ]));
    game.put(0, 200.0);
    game.tick();
    game.expect(&[200.0, 220.0]);
}

#[test]
fn a_bind_still_places_a_fixed_body() {
    let fighters =
        [Fighter::bare(100.0), Fighter::bare(0.0).carried_by(0, 30).flagged(CLINCH_BODY_FIXED)];
    Game::started(&Scene::new(fighters)).expect(&[100.0, 130.0]);
}

#[test]
fn frozen_bodies_are_solid_and_can_be_moved() {
    let fighters = [100.0, 110.0].map(|x| Fighter::solid(x).flagged(CLINCH_BODY_FROZEN));
    Game::started(&Scene::new(fighters)).expect(&[95.0, 115.0]);
}
