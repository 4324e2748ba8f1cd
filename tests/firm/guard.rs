//! The guard keeps spacing from moving a grounded body into a hole or off a ledge.

use crate::game::Game;
use crate::host::play;
use crate::measure::*;
use crate::property::*;
use crate::random::*;
use crate::scene::*;
use clinch::*;

const GUARD: u32 = CLINCH_OPTION_LEDGE_GUARD;

/// With an ordinary box, a pairwise solid and a firm one, pushes by 6 a body that stands at 198.
fn pushes_toward_200(y: f32) -> [Scene; 3] {
    let ram = Fighter { priority: 1, ..Fighter::solid(184.0) };
    let ways =
        [(CLINCH_OPTION_PARTIAL_MOVES, Fighter::pusher(184.0, 6.0)), (0, ram.clone()), (FIRM, ram)];
    ways.map(|(options, actor)| {
        let fighters = [actor, Fighter::solid(198.0)].map(|each| each.at_height(y));
        Scene::new(fighters).with_options(options | GUARD)
    })
}

fn beside_a_hole() -> [Scene; 3] {
    let holes = vec![strip(20.0, 30.0, 0.0), strip(200.0, 250.0, 0.0)];
    pushes_toward_200(0.0).map(|scene| Scene { holes: holes.clone(), ..scene })
}

fn on_a_wall() -> [Scene; 3] {
    pushes_toward_200(30.0).map(|scene| Scene { walls: vec![strip(100.0, 200.0, 30.0)], ..scene })
}

#[track_caller]
fn expect(scene: &Scene, expected: [f32; 2]) -> Game {
    println!("{}", describe(scene));
    let game = Game::started(scene);
    game.expect(&[&expected, &game.xs()[2..]].concat());
    game
}

#[test]
fn a_body_stops_at_a_hole_and_the_pusher_takes_the_rest() {
    for scene in beside_a_hole() {
        let game = expect(&scene, [180.0, 200.0]);
        assert_eq!(game.body(1).x, 200_f32.next_down());
        assert_eq!(game.blocks_on(1), [(CLINCH_CAUSE_HOLE, 1)]);
    }
}

#[test]
fn a_body_stops_on_the_edge_of_a_wall_or_a_platform() {
    let on_a_platform = pushes_toward_200(30.0).map(|mut scene| {
        scene.fighters.push(Fighter::platform(strip(100.0, 200.0, 30.0)));
        scene
    });
    for scene in on_a_wall().into_iter().chain(on_a_platform) {
        let game = expect(&scene, [180.0, 200.0]);
        assert!(game.body(1).x <= 200.0);
        assert_eq!(game.blocks_on(1), [(CLINCH_CAUSE_LEDGE, 0)]);
    }
}

#[test]
fn the_seam_between_two_walls_of_one_height_is_no_ledge() {
    for mut scene in on_a_wall() {
        scene.walls.push(strip(200.0, 300.0, 30.0));
        expect(&scene, [184.0, 204.0]);
    }
}

#[test]
fn a_wall_bridges_a_hole() {
    for scene in pushes_toward_200(30.0) {
        let (walls, holes) = (vec![strip(100.0, 300.0, 30.0)], vec![strip(200.0, 250.0, 0.0)]);
        expect(&Scene { walls, holes, ..scene }, [184.0, 204.0]);
    }
}

#[test]
fn a_swept_move_does_not_skip_a_narrow_hole_or_gap() {
    for scene in beside_a_hole() {
        let options = scene.options | CLINCH_OPTION_SWEPT_MOVES;
        expect(&Scene { options, holes: vec![strip(200.0, 201.0, 0.0)], ..scene }, [180.0, 200.0]);
    }
    for mut scene in on_a_wall() {
        scene.options |= CLINCH_OPTION_SWEPT_MOVES;
        scene.walls.push(strip(201.0, 300.0, 30.0));
        expect(&scene, [180.0, 200.0]);
    }
}

#[test]
fn nothing_is_guarded_without_the_option_or_in_the_air() {
    for mut scene in beside_a_hole().into_iter().chain(on_a_wall()) {
        expect(&scene.clone().with_options(scene.options & !GUARD), [184.0, 204.0]);
        scene.fighters[1].body.flags |= CLINCH_BODY_IN_AIR;
        expect(&scene, [184.0, 204.0]);
    }
}

#[test]
fn a_box_that_waives_the_guard_pushes_over_the_edge() {
    for mut scene in beside_a_hole().into_iter().chain(on_a_wall()) {
        scene.fighters[0].boxes[0].ignores_ledge_guard = true;
        expect(&scene, [184.0, 204.0]);
    }
}

#[test]
fn a_waiver_on_the_body_that_is_pushed_does_not_count() {
    for mut scene in beside_a_hole() {
        scene.fighters[1].boxes[0].ignores_ledge_guard = true;
        expect(&scene, [180.0, 200.0]);
    }
}

#[test]
fn a_hole_at_one_end_of_a_link_stops_both() {
    for mut scene in pushes_toward_200(0.0) {
        scene.fighters.push(Fighter::bare(298.0).linked_to(1));
        expect(&Scene { holes: vec![strip(300.0, 350.0, 0.0)], ..scene }, [180.0, 200.0]);
    }
}

#[test]
fn a_body_that_is_already_over_a_hole_is_not_held() {
    for scene in beside_a_hole() {
        expect(&Scene { holes: vec![strip(190.0, 250.0, 0.0)], ..scene }, [184.0, 204.0]);
    }
}

#[test]
fn a_recoil_is_guarded_too() {
    let fighters = [Fighter::pusher(184.0, 6.0), Fighter::bare(198.0).flagged(CLINCH_BODY_FIXED)];
    let scene = Scene { holes: vec![strip(100.0, 182.0, 0.0)], ..Scene::new(fighters) };
    expect(&scene.with_options(GUARD | CLINCH_OPTION_PARTIAL_MOVES), [182.0, 198.0]);
}

#[test]
fn a_crowd_moves_no_grounded_body_into_a_hole() {
    let make = |dice: &mut Dice| {
        let mut scene = brawl(dice).with_options(FIRM | GUARD);
        scene.holes = std::mem::take(&mut scene.walls);
        scene
    };
    for_scenes(300, 100, make, |scene| {
        let is_over = |body: &Body, padding| {
            scene.holes.iter().any(|hole| touches(hole, area(body, body, padding)))
        };
        let mut seen = 0;
        for tick in play(scene, 30) {
            for (place, wanted, after) in
                tick.outcomes().filter(|(_, body, _)| body.y == 0.0 && !is_over(body, 1e-3))
            {
                let is_well_in = [-1e-3, 1e-3].iter().all(|by| {
                    is_over(&Body { x: after.x + by, ..after }, 0.0)
                        && is_over(&Body { z: after.z + by, ..after }, 0.0)
                });
                ensure!(!is_well_in, "{place} fell in {tick}");
                seen += usize::from(wanted != after && is_over(&after, 0.01));
            }
        }
        Ok(seen)
    });
}

#[test]
fn a_crowd_moves_nobody_off_a_wall() {
    let make = |dice: &mut Dice| {
        let open = in_the_open(brawl(dice)).with_options(FIRM | GUARD);
        let top = Footprint { z: 20.0, depth: 40.0, upper_left: 25.0, ..strip(0.0, 150.0, 30.0) };
        let mut scene = Scene { walls: vec![top], ..open };
        for Fighter { body, .. } in &mut scene.fighters {
            (body.x, body.y, body.z) = (dice.between(26.0, 149.0), 30.0, body.z / 2.0);
        }
        scene.habits.is_eventful = false;
        scene
    };
    for_scenes(200, 500, make, |scene| {
        let mut seen = 0;
        for tick in play(scene, 12) {
            let is_on_top = |body: &Body, padding| {
                scene.walls.iter().any(|top| touches(top, area(body, body, padding)))
            };
            let is_well_on = |body: &Body| {
                [-0.01, 0.01].iter().all(|by| is_on_top(&Body { x: body.x + by, ..*body }, 0.0))
            };
            for (place, wanted, after) in
                tick.outcomes().filter(|(_, wanted, _)| is_well_on(wanted))
            {
                ensure!(is_on_top(&after, 1e-3), "{place} fell off {tick}");
                seen +=
                    usize::from(wanted != after && (!is_well_on(&after) || after.z.abs() > 19.99));
            }
        }
        Ok(seen)
    });
}
