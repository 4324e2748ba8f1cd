//! Binds and links make several bodies one.

use crate::game::Game;
use crate::host::play;
use crate::measure::*;
use crate::property::*;
use crate::random::*;
use crate::scene::*;
use crate::{separation, sides};
use clinch::*;

fn groups_among_pushers(dice: &mut Dice) -> Scene {
    let scene = brawl_with_groups(dice).with_options(dice.pick(&[
        FIRM,
        FIRM,
        0,
        CLINCH_OPTION_PARTIAL_MOVES,
    ]));
    with_pushers(scene, dice)
}

#[test]
fn a_group_keeps_its_shape_in_a_crowd() {
    for_scenes(300, 1000, groups_among_pushers, |scene| {
        let mut seen = 0;
        for tick in play(scene, 30) {
            for (place, wanted, after) in
                tick.outcomes().filter(|(at, ..)| scene.fighters[*at].link.is_some())
            {
                let leader = scene.leader(place);
                let (from, to) = (tick.wanted[leader].unwrap(), tick.after[leader].unwrap());
                let slip =
                    [after.x - wanted.x - (to.x - from.x), after.z - wanted.z - (to.z - from.z)];
                ensure!(
                    slip.iter().all(|by| by.abs() < 1e-3),
                    "{place} slipped by {slip:?} {tick}"
                );
                seen += usize::from(position(&wanted) != position(&after));
            }
        }
        Ok(seen)
    });
}

#[test]
fn groups_leave_no_overlap_once_their_binds_have_placed_them() {
    for_scenes(300, 1000, brawl_with_groups, separation::leaves_no_overlap_given_a_way_back);
}

#[test]
fn what_stops_a_member_stops_its_group_in_a_crowd() {
    for_scenes(300, 100, brawl_with_groups, separation::respects_the_stage);
}

#[test]
fn nobody_passes_through_a_member_of_a_group() {
    for_scenes(300, 500, brawl_with_groups, sides::keeps_sides);
}

/// Options, and a fighter that pushes a solid body at 110 by 6 under them.
fn ways_to_push() -> [(u32, Fighter); 3] {
    let ram = Fighter { priority: 1, ..Fighter::solid(96.0) };
    [(CLINCH_OPTION_PARTIAL_MOVES, Fighter::pusher(96.0, 6.0)), (0, ram.clone()), (FIRM, ram)]
}

/// Pushes by 6 a body at 110 that is linked to one at 200, in every way, with the link named at
/// either end.
#[track_caller]
fn push_linked(far: Fighter, walls: &[Footprint], expected: [f32; 3]) {
    for (options, pusher) in ways_to_push() {
        for (from, to) in [(1, 2), (2, 1)] {
            let fighters = [pusher.clone(), Fighter::solid(110.0), far.clone()];
            let mut scene = Scene { options, walls: walls.to_vec(), ..Scene::new(fighters) };
            scene.fighters[from].link = Some(to);
            println!("options {options}, linked from {from}");
            Game::started(&scene).expect(&expected);
        }
    }
}

#[test]
fn a_push_on_one_end_of_a_link_moves_both() {
    push_linked(Fighter::bare(200.0), &[], [96.0, 116.0, 206.0]);
}

#[test]
fn a_wall_or_a_margin_at_one_end_of_a_link_stops_both() {
    push_linked(Fighter::bare(200.0), &[strip(202.0, 250.0, 90.0)], [92.0, 112.0, 202.0]);
    push_linked(Fighter { margin: 198.0, ..Fighter::bare(200.0) }, &[], [92.0, 112.0, 202.0]);
}

#[test]
fn a_link_to_something_immovable_is_immovable() {
    for flag in [CLINCH_BODY_FIXED, CLINCH_BODY_NO_WALK] {
        push_linked(Fighter::bare(200.0).flagged(flag), &[], [90.0, 110.0, 200.0]);
    }
}

#[test]
fn the_ends_of_a_link_do_not_push_each_other() {
    for (options, pusher) in ways_to_push() {
        let fighters = [pusher, Fighter::solid(110.0).linked_to(0)];
        Game::started(&Scene::new(fighters).with_options(options)).expect(&[96.0, 110.0]);
    }
}

#[test]
fn a_link_to_a_removed_entity_is_no_link() {
    for (options, pusher) in ways_to_push() {
        let fighters = [
            pusher,
            Fighter::solid(110.0).linked_to(2),
            Fighter::bare(200.0).flagged(CLINCH_BODY_FIXED),
        ];
        let mut game = Game::new(&Scene::new(fighters).with_options(options));
        game.remove(2);
        game.tick();
        game.expect(&[96.0, 116.0]);
    }
}

#[test]
fn an_ordinary_box_pushes_a_group_once() {
    let mut fighters =
        [Fighter::pusher(96.0, 6.0), Fighter::bare(105.0), Fighter::bare(110.0).linked_to(1)];
    Game::started(&Scene::new(fighters.clone())).expect(&[96.0, 111.0, 116.0]);
    fighters[2] = Fighter::bare(110.0).carried_by(1, 5);
    Game::started(&Scene::new(fighters)).expect(&[96.0, 111.0, 116.0]);
}

/// Pushes by 6 a follower at 110, with an ordinary box and with a firm one.
#[track_caller]
fn push_follower(follower: Fighter, holder: Fighter, expected: [f32; 3]) {
    for (options, pusher) in [0, 2].map(|way| ways_to_push()[way].clone()) {
        let fighters = [pusher, follower.clone(), holder.clone()];
        println!("options {options}");
        Game::started(&Scene::new(fighters).with_options(options | FIRM)).expect(&expected);
    }
}

#[test]
fn a_push_on_a_follower_moves_its_holder_though_the_follower_fails_a_check() {
    for flags in [0, CLINCH_BODY_NO_WALK] {
        let follower = Fighter::solid(110.0).carried_by(2, -90).flagged(flags);
        push_follower(follower, Fighter::bare(200.0), [96.0, 116.0, 206.0]);
    }
}

#[test]
fn a_follower_of_a_level_coordinate_or_of_something_immovable_is_immovable() {
    let (held, unmoved) = (Fighter::solid(110.0).carried_by(2, -90), [90.0, 110.0, 200.0]);
    push_follower(
        Fighter::solid(110.0).bound_to(2, CLINCH_BIND_X_LEVEL, 110),
        Fighter::bare(200.0),
        unmoved,
    );
    push_follower(held.clone(), Fighter::bare(200.0).flagged(CLINCH_BODY_NO_WALK), unmoved);
    push_follower(held.flagged(CLINCH_BODY_FIXED), Fighter::bare(200.0), unmoved);
}

#[test]
fn a_follower_is_free_on_an_axis_that_it_does_not_take() {
    let follower = Fighter::solid(110.0).bound_to(2, CLINCH_BIND_Z_TARGET, 0);
    push_follower(follower, Fighter::bare(200.0), [96.0, 116.0, 200.0]);
}

#[test]
fn a_follower_that_is_never_a_target_stops_nobody() {
    let effect = Fighter::solid(399.0).carried_by(1, 289).flagged(CLINCH_BODY_NEVER_TARGET);
    push_follower(Fighter::solid(110.0), effect, [96.0, 116.0, 405.0]);
}

#[test]
fn without_firm_solids_a_bind_makes_no_group() {
    let fighters =
        [Fighter::pusher(96.0, 6.0), Fighter::bare(110.0).carried_by(2, -90), Fighter::bare(200.0)];
    Game::started(&Scene::new(fighters).with_options(0)).expect(&[96.0, 110.0, 200.0]);
}

#[test]
fn a_chain_of_binds_and_a_link_is_one_body() {
    let mut fighters =
        vec![Fighter::solid(110.0).carried_by(2, -40), Fighter::bare(150.0).carried_by(3, -50)];
    fighters.extend([Fighter::bare(200.0), Fighter::bare(398.0).linked_to(3)]);
    for (options, pusher) in [0, 2].map(|way| ways_to_push()[way].clone()) {
        let options = options | FIRM | CLINCH_OPTION_CHAIN_ORDER;
        let scene = Scene::new([&[pusher], &fighters[..]].concat()).with_options(options);
        Game::started(&scene).expect(&[92.0, 112.0, 152.0, 202.0, 400.0]);
    }
}

#[test]
fn a_follower_that_takes_z_alone_brings_its_target_along_on_z() {
    let ram = Fighter { priority: 1, ..Fighter::sliding(100.0, -5.0) };
    let follower = Fighter::sliding(100.0, 0.0).bound_to(2, CLINCH_BIND_Z_TARGET, 0);
    let game = Game::started(&Scene::new([ram, follower, Fighter::bare(300.0)]));
    assert_eq!([0, 1, 2].map(|place| game.body(place).z), [-5.0, 3.0, 3.0]);
}

#[test]
fn a_holder_who_turns_his_crate_toward_a_cornered_bystander_leaves_no_overlap() {
    let mut fighters =
        [Fighter::solid(370.0), Fighter::solid(345.0).carried_by(0, 25), Fighter::solid(CORNER)];
    fighters[0].body.facing = CLINCH_FACING_LEFT;
    let mut game = Game::started(&Scene::new(fighters));
    game.edit(0, |body| body.facing = CLINCH_FACING_RIGHT);
    game.tick();
    game.expect(&[355.0, 380.0, 400.0]);
}
