//! Margins, inward moves, and solid bodies that are outside the limits.

use crate::game::Game;
use crate::host::play;
use crate::measure::*;
use crate::property::*;
use crate::random::*;
use crate::scene::*;
use clinch::*;

#[test]
fn bodies_outside_the_limits_part_and_go_no_further_out_than_they_must() {
    for_seeds(900, 500, |dice| {
        let (count, solid) = (dice.whole(2, 6), dice.pick(&[CLINCH_SOLID_X, CLINCH_SOLID_XZ]));
        let mut scene = queue(dice, count, solid);
        let length = scene.limits.unwrap()[1];
        scene.limits = Some([-900.0, dice.between(-100.0, length / 2.0), 0.0, 0.0]);
        let is_backed = dice.one_in(2);
        scene.fighters[0].body.flags |= if is_backed { CLINCH_BODY_FIXED } else { 0 };
        let side = dice.pick(&[1.0, -1.0]);
        let placed = if side < 0.0 { scene.mirrored() } else { scene.clone() };
        let mut game = Game::started(&placed);
        ensure!(
            game.xs().iter().zip(&placed.fighters).all(|(x, each)| *x == each.body.x),
            "moved at rest"
        );

        for place in 1..count as usize {
            let (from, limit) = (game.body(place).x, scene.limits.unwrap()[1]);
            let to = from + dice.between(-15.0, 15.0);
            // One who comes onto the stage may not leave it again, so there might be no room.
            if !(is_backed && from * side >= limit && to * side < limit) {
                game.put(place, to);
            }
        }
        let (wanted, pairs) = (game.xs(), pairs(&placed));
        let pressed = !overlaps(&pairs, &game.bodies(), TOLERANCE).is_empty();
        game.tick();
        let story = format!("{wanted:?} became {:?} in {}", game.xs(), describe(&placed));
        ensure!(
            overlaps(&pairs, &game.bodies(), TOLERANCE).is_empty(),
            "an overlap is left: {story}"
        );
        for (place, wanted) in wanted.iter().map(|x| x * side).enumerate().skip(1) {
            let gap = reach(&scene.fighters[place - 1])[1] + reach(&scene.fighters[place])[0];
            let needed = game.body(place - 1).x * side + gap;
            let furthest = wanted.max(needed);
            ensure!(
                game.body(place).x * side < furthest + TOLERANCE,
                "{place} is too far out: {story}"
            );
            let allowed = wanted.max(scene.limits.unwrap()[1]);
            ensure!(
                is_backed || game.body(place).x * side < allowed + TOLERANCE,
                "{place} went out: {story}"
            );
        }
        Ok(pressed.into())
    });
}

fn with_margin(fighter: Fighter) -> Fighter {
    Fighter { margin: 15.0, ..fighter }
}

#[test]
fn a_margin_holds_at_both_limits_for_solid_boxes_of_either_sort() {
    for options in [0, FIRM] {
        let fighters = [with_margin(Fighter::solid(16.0)), Fighter::solid(26.0)];
        Game::started(&Scene::new(fighters).with_options(options)).expect(&[15.0, 35.0]);
        let fighters = [Fighter::solid(374.0), with_margin(Fighter::solid(384.0))];
        Game::started(&Scene::new(fighters).with_options(options)).expect(&[365.0, 385.0]);
    }
}

#[test]
fn a_margin_refuses_a_whole_push_as_the_limit_would() {
    let fighters = [Fighter::pusher(370.0, 5.0), with_margin(Fighter::bare(380.0))];
    let game = Game::started(&Scene::new(fighters).with_options(0));
    game.expect(&[365.0, 380.0]);
    assert_eq!(game.blocks_on(1), [(CLINCH_CAUSE_MAX_LIMIT, 0)]);
}

#[test]
fn a_margin_keeps_a_body_from_no_wall_and_from_no_z_limit() {
    let fighters = [Fighter::pusher(180.0, 9.0), with_margin(Fighter::bare(190.0))];
    Game::started(&Scene { walls: vec![strip(200.0, 250.0, 90.0)], ..Scene::new(fighters) })
        .expect(&[180.0, 199.0]);
    let game = Game::started(&Scene::new([
        Fighter::sliding(100.0, 42.0),
        with_margin(Fighter::sliding(100.0, 46.0)),
    ]));
    assert_eq!([game.body(0).z, game.body(1).z], [40.0, 48.0]);
}

#[test]
fn inward_moves_allow_nothing_that_goes_further_out() {
    for (start, push, end) in
        [(429.0, -5.0, 424.0), (429.0, 5.0, 429.0), (-29.0, 5.0, -24.0), (-29.0, -5.0, -29.0)]
    {
        let fighters =
            [Fighter::pusher(start - 20.0, push).flagged(CLINCH_BODY_FIXED), Fighter::bare(start)];
        let game = Game::started(&Scene::new(fighters).with_options(CLINCH_OPTION_INWARD_MOVES));
        game.expect(&[start - 20.0, end]);
    }
}

#[test]
fn an_inward_move_may_not_cross_the_stage_and_leave_it() {
    let fighters =
        [Fighter::pusher(409.0, -500.0).flagged(CLINCH_BODY_FIXED), Fighter::bare(429.0)];
    let scene = Scene::new(fighters).with_options(CLINCH_OPTION_INWARD_MOVES);
    Game::started(&scene).expect(&[409.0, 429.0]);
    let options = scene.options | CLINCH_OPTION_PARTIAL_MOVES;
    Game::started(&scene.with_options(options)).expect(&[409.0, 0.0]);
}

#[test]
fn inward_moves_work_on_z_and_within_a_margin() {
    let mut fighters = [Fighter::pusher(380.0, -2.0), with_margin(Fighter::bare(395.0))];
    fighters[0].boxes[0].push[Z] = -3.0;
    fighters.iter_mut().for_each(|each| each.body.z = 60.0);
    let game = Game::started(&Scene::new(fighters).with_options(CLINCH_OPTION_INWARD_MOVES));
    assert_eq!(position(&game.body(1)), [393.0, 0.0, 57.0]);
}

#[test]
fn a_crowd_that_the_limits_have_left_behind_still_parts() {
    let make = |dice: &mut Dice| {
        let mut scene = in_the_open(brawl(dice));
        scene.limits = Some([-5000.0, dice.between(-50.0, 150.0), -30.0, 30.0]);
        scene.fighters.iter_mut().for_each(|each| each.body.x /= 3.0);
        scene
    };
    for_scenes(400, 500, make, |scene| {
        let (tick, mut seen) = (play(scene, 1).remove(0), 0);
        let left = overlaps(&pairs(scene), &tick.after, TOLERANCE);
        ensure!(left.is_empty(), "{left:?} overlap {tick}");
        for (place, wanted, after) in tick.outcomes() {
            let limit = range(scene, place)[0][1];
            ensure!(after.x <= wanted.x.max(limit) + TOLERANCE, "{place} went further out {tick}");
            seen += usize::from(wanted.x > limit && after != wanted);
        }
        Ok(seen)
    });
}
