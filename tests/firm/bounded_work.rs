//! A pass does a bounded amount of work, reports the rest, and finishes it later.

use crate::game::Game;
use crate::measure::*;
use crate::property::*;
use crate::random::*;
use crate::scene::*;
use clinch::*;

/// Far fewer than the others that each body of a heap overlaps.
const WORK_PER_BODY: usize = 64;

/// Whether any two of the standard boxes overlap.
fn has_overlap(game: &Game) -> bool {
    let mut bodies: Vec<_> = game.bodies().into_iter().flatten().collect();
    bodies.sort_by(|a, b| a.x.total_cmp(&b.x));
    bodies.iter().enumerate().any(|(place, a)| {
        let mut near = bodies[place + 1..].iter().take_while(|b| b.x - a.x < 20.0 - TOLERANCE);
        near.any(|b| (b.z - a.z).abs() < 8.0 - TOLERANCE)
    })
}

fn five_thousand_sort_themselves_out(fighter: Fighter, limits: Option<[f32; 4]>) {
    const COUNT: usize = 5000;
    let mut game = Game::new(&Scene { limits, ..Scene::new(vec![fighter; COUNT]) });
    game.list_events(CLINCH_EVENT_OVERLAP);
    for tick in 0..200 {
        game.tick();
        let leftovers = game.reports().len();
        assert!(leftovers < WORK_PER_BODY * COUNT, "tick {tick} lists {leftovers} pairs");
        if !has_overlap(&game) {
            return;
        }
        assert!(leftovers > 0, "tick {tick} hides its leftovers");
    }
    panic!("they still overlap");
}

#[test]
fn five_thousand_x_boxes_on_one_point_sort_themselves_out() {
    five_thousand_sort_themselves_out(Fighter::solid(0.0), None);
}

#[test]
fn five_thousand_xz_boxes_on_one_point_sort_themselves_out() {
    five_thousand_sort_themselves_out(
        Fighter::sliding(24000.0, 50.0),
        Some([0.0, 48000.0, 0.0, 100.0]),
    );
}

#[test]
fn bodies_on_other_floors_use_up_none_of_the_bounds() {
    for (floors, is_sliding) in [(60, false), (60, true), (2000, false), (2000, true)] {
        let fighter = |x| if is_sliding { Fighter::sliding(x, 0.0) } else { Fighter::solid(x) };
        let pair_on = |floor| [100.0, 125.0].map(|x| fighter(x).at_height(100.0 * floor as f32));
        let mut game =
            Game::started(&Scene::new((0..floors).flat_map(pair_on).collect::<Vec<_>>()));
        (0..floors).for_each(|floor| game.walk(2 * floor, 30.0));
        game.list_events(CLINCH_EVENT_OVERLAP);
        game.tick();
        assert!(game.reports().is_empty(), "{floors} floors");
        assert_eq!(game.xs(), [117.5, 137.5].repeat(floors));
    }
}

#[test]
fn a_mixed_heap_reports_its_leftovers_until_it_has_none() {
    for_seeds(12, 12, |dice| {
        let mut scene = in_the_open(brawl(dice));
        let (kinds, spread) = (dice.pick(ANY_KIND), dice.pick(&[0.0, 3.0, 40.0]));
        for _ in 0..200 {
            let solid = dice.pick(kinds);
            let mut fighter = grounded_fighter(dice, solid).at_height(dice.pick(&[0.0, 0.0, 45.0]));
            (fighter.body.x, fighter.body.z) =
                (dice.between(0.0, spread), dice.between(0.0, spread));
            scene.fighters.push(fighter);
        }
        let (mut game, pairs) = (Game::new(&scene), pairs(&scene));
        ensure!(overlaps(&pairs, &game.bodies(), TOLERANCE).len() > 2000, "it is no heap");
        for tick in 0..60 {
            game.tick();
            if overlaps(&pairs, &game.bodies(), TOLERANCE).is_empty() {
                return Ok(1);
            }
            ensure!(
                !game.reports_of(CLINCH_EVENT_OVERLAP).is_empty(),
                "tick {tick} hides its leftovers"
            );
        }
        Err(format!("{} pairs still overlap", overlaps(&pairs, &game.bodies(), TOLERANCE).len()))
    });
}

#[test]
fn questions_and_events_stay_in_proportion_to_a_jammed_heap() {
    for fighter in [Fighter::solid(200.0), Fighter::sliding(200.0, 0.0)] {
        for count in [250, 2000] {
            let mut game = Game::new(&Scene {
                fence: Some(300.0),
                ..Scene::new(vec![fighter.clone(); count])
            });
            let mut questions = 0;
            for _ in 0..4 {
                game.tick();
                assert!(game.xs().iter().all(|&x| 0.0 < x && x < 300.0));
                assert!(!game.reports_of(CLINCH_EVENT_OVERLAP).is_empty());
                assert!(game.reports().len() < WORK_PER_BODY * count);
                questions = game.take_questions().max(questions);
            }
            assert!((1..WORK_PER_BODY * count).contains(&questions), "{questions} about {count}");
        }
    }
}
