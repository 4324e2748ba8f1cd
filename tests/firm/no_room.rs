//! With no room the overlap is spread, and a crowd that is left alone is still.

use crate::game::Game;
use crate::host::play_in;
use crate::measure::*;
use crate::property::*;
use crate::random::*;
use crate::scene::*;
use clinch::*;

#[test]
fn a_queue_that_is_squeezed_spreads_its_overlap_and_keeps_its_order() {
    for_seeds(300, 300, |dice| {
        let (count, solid) = (dice.whole(3, 12), dice.pick(&[CLINCH_SOLID_X, CLINCH_SOLID_XZ]));
        let mut scene = queue(dice, count, solid);
        let gaps: Vec<_> =
            scene.fighters.windows(2).map(|two| reach(&two[0])[1] + reach(&two[1])[0]).collect();
        let (needed, mut game) = (gaps.iter().sum::<f32>(), Game::started(&scene));
        let (start, end) = (scene.limits.unwrap()[1], needed * dice.between(0.75, 0.95));
        for step in 1..=20 {
            scene.limits = Some([0.0, start + (end - start) * step as f32 / 20.0, 0.0, 0.0]);
            game.set_limits(scene.limits.unwrap());
            for place in 0..count as usize {
                game.put(place, game.body(place).x.min(range(&scene, place)[0][1]));
            }
            game.tick();
            let xs = game.xs();
            let on_stage = (0..xs.len()).all(|place| is_on_stage(&scene, place, &game.body(place)));
            ensure!(xs.is_sorted() && on_stage, "{xs:?} in {}", describe(&scene));
        }
        let (xs, shortfall) = (game.xs(), needed - end);
        for (two, gap) in xs.windows(2).zip(&gaps) {
            // An even share and a share by size both count as spread.
            let share = shortfall * (gap / needed).max(1.0 / gaps.len() as f32);
            let overlap = gap - (two[1] - two[0]);
            ensure!(
                overlap < 1.5 * share + TOLERANCE,
                "{overlap} of {shortfall} at {two:?} in {xs:?}: {}",
                describe(&scene)
            );
        }
        for _ in 0..5 {
            game.tick();
            let is_still = game.xs().iter().zip(&xs).all(|(now, then)| (now - then).abs() < 1e-3);
            ensure!(is_still, "{xs:?} became {:?} in {}", game.xs(), describe(&scene));
        }
        Ok(1)
    });
}

#[test]
fn a_crowd_without_overlap_that_is_left_alone_keeps_every_bit() {
    for_scenes(300, 100, brawl, |scene| {
        let mut game = Game::new(scene);
        let last = play_in(&mut game, 20).pop().unwrap();
        if last.reports.iter().any(|report| report.kind == CLINCH_EVENT_OVERLAP) {
            return Ok(0);
        }
        for _ in 0..3 {
            game.tick();
            ensure!(
                bits(&game.bodies()) == bits(&last.after),
                "{:?} follows what was {last}",
                game.xs()
            );
        }
        Ok(last.moved_anyone().into())
    });
}

#[test]
fn an_overfull_stage_comes_to_rest() {
    let make = |dice: &mut Dice| {
        let mut scene = brawl(dice);
        let [_, length, min_z, max_z] = scene.limits.unwrap();
        scene.limits = Some([0.0, (length / 5.0).max(30.0), min_z / 2.0, max_z / 2.0]);
        for mut fighter in
            scene.fighters.extract_if(.., |each| !each.boxes.is_empty()).collect::<Vec<_>>()
        {
            (fighter.body.x, fighter.body.z) = (fighter.body.x / 5.0, fighter.body.z / 2.0);
            admit_if_free(&mut scene, fighter);
        }
        scene
    };
    for_scenes(200, 50, make, |scene| {
        let mut game = Game::new(scene);
        (0..40).for_each(|_| game.tick());
        let rested = game.bodies();
        for _ in 0..4 {
            game.tick();
            for (place, then) in
                rested.iter().enumerate().filter_map(|(at, body)| Some((at, (*body)?)))
            {
                let now = game.body(place);
                let (from, to) = (position(&then), position(&now));
                ensure!(
                    (now.x - then.x).hypot(now.z - then.z) < TOLERANCE,
                    "{place} goes from {from:?} to {to:?}"
                );
                let is_prop = scene.fighters[place].boxes.is_empty();
                ensure!(
                    is_prop || is_on_stage(scene, place, &now),
                    "{place} left the stage for {to:?}"
                );
            }
        }
        Ok(usize::from(!overlaps(&pairs(scene), &rested, 1.0).is_empty()))
    });
}

#[test]
fn equal_bodies_share_a_shortfall_evenly() {
    let mut game = Game::started(&Scene::new([1.0, 21.0, 41.0, 61.0].map(Fighter::solid)));
    game.set_limits([0.0, 45.0, 0.0, 0.0]);
    game.put(3, 44.0);
    game.tick();
    game.expect(&[0.0, 15.0, 30.0, 45.0]);
}
