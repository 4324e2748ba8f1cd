//! Events and explanations say what the solve did.

use crate::game::{FENCE, Game};
use crate::host::play;
use crate::measure::*;
use crate::property::*;
use crate::random::*;
use crate::scene::*;
use clinch::*;

#[test]
fn an_overlap_is_listed_if_and_only_if_it_is_left() {
    let make = |dice: &mut Dice| Scene { rate: dice.pick(&[0.0, 1.0]), ..brawl_with_groups(dice) };
    for_scenes(300, 1000, make, |scene| {
        let (pairs, mut seen) = (pairs(scene), 0);
        for tick in play(scene, 30) {
            let events = tick.reports.iter().filter(|each| each.kind == CLINCH_EVENT_OVERLAP);
            let listed: Vec<_> =
                events.filter_map(|each| Some([each.place, each.other?])).collect();
            for ([a, b], depth) in overlaps(&pairs, &tick.after, TOLERANCE) {
                ensure!(
                    listed.contains(&[a, b]) || listed.contains(&[b, a]),
                    "{a} and {b} hide {depth} {tick}"
                );
                seen += 1;
            }
            let touching = overlaps(&pairs, &tick.after, -1e-3);
            for [a, b] in listed {
                ensure!(
                    touching.iter().any(|(two, _)| *two == [a.min(b), a.max(b)]),
                    "{a} and {b} are apart {tick}"
                );
            }
        }
        Ok(seen)
    });
}

#[test]
fn whoever_is_moved_has_a_contact_listed_both_ways_and_raises_no_dust() {
    for_scenes(200, 3000, brawl, |scene| {
        let mut seen = 0;
        for tick in play(scene, 30) {
            ensure!(tick.reports.iter().all(|each| each.kind != CLINCH_EVENT_DUST), "dust {tick}");
            let events = tick.reports.iter().filter(|each| each.kind == CLINCH_EVENT_CONTACT);
            let contacts: Vec<_> = events.map(|each| [each.place, each.other.unwrap()]).collect();
            ensure!(
                contacts.iter().all(|&[a, b]| contacts.contains(&[b, a])),
                "{contacts:?} {tick}"
            );
            for (place, wanted, after) in tick.outcomes() {
                if (wanted.x - after.x).hypot(wanted.z - after.z) > TOLERANCE {
                    ensure!(
                        contacts.iter().any(|two| two[0] == place),
                        "{place} has no contact {tick}"
                    );
                    seen += 1;
                }
            }
        }
        Ok(seen)
    });
}

#[test]
fn bodies_that_are_apart_or_only_touch_list_nothing() {
    let mut game = Game::started(&Scene::new([100.0, 120.0, 200.0].map(Fighter::solid)));
    assert_eq!(game.reports(), []);
    game.tick();
    assert_eq!(game.reports(), []);
}

#[test]
fn a_body_that_is_held_is_listed_and_explained_with_its_cause() {
    let open = Scene::new([Fighter::solid(185.0), Fighter::solid(199.0)]);
    let flagged = |flags| Scene::new([Fighter::solid(185.0), Fighter::solid(199.0).flagged(flags)]);
    let mut staged = open.clone();
    staged.fighters.push(Fighter::platform(strip(200.0, 250.0, 90.0)));
    for (scene, cause, blocker) in [
        (
            Scene { limits: Some([0.0, 200.0, 0.0, 0.0]), ..open.clone() },
            CLINCH_CAUSE_MAX_LIMIT,
            Some(0),
        ),
        (
            Scene { walls: vec![strip(0.0, 9.0, 9.0), strip(200.0, 250.0, 90.0)], ..open.clone() },
            CLINCH_CAUSE_WALL,
            Some(1),
        ),
        (Scene { fence: Some(200.0), ..open }, CLINCH_CAUSE_HOST, Some(FENCE)),
        (staged, CLINCH_CAUSE_PLATFORM, None),
        (flagged(CLINCH_BODY_FIXED), CLINCH_CAUSE_FIXED, Some(0)),
        (flagged(CLINCH_BODY_NO_WALK), CLINCH_CAUSE_CHECK, Some(CLINCH_CHECK_NO_WALK.into())),
    ] {
        let mut game = Game::new(&scene);
        let (slot, expected) =
            (game.explain(0, 1)[0], (cause, blocker.unwrap_or_else(|| game.id(2))));
        assert_eq!(
            (slot.verdict, (slot.cause[X], slot.blocker[X])),
            (CLINCH_VERDICT_SEPARATES, expected)
        );
        game.tick();
        assert_eq!((game.blocks_on(0), game.blocks_on(1)), (vec![], vec![expected]));
        assert_eq!(game.reports_of(CLINCH_EVENT_BLOCKED)[0].axes, 1 << CLINCH_AXIS_X);
    }
}

#[test]
fn a_leftover_says_why_it_is_left() {
    let pair = Scene::new([100.0, 105.0].map(Fighter::solid));
    let cramped = Scene { limits: Some([99.0, 106.0, 0.0, 0.0]), ..pair.clone() };
    for (scene, code) in [
        (Scene { rate: 1.0, ..pair }, CLINCH_OVERLAP_RATE_LIMIT),
        (cramped, CLINCH_OVERLAP_NO_ROOM),
    ] {
        let leftovers = Game::started(&scene).reports_of(CLINCH_EVENT_OVERLAP);
        assert!(
            !leftovers.is_empty() && leftovers.iter().all(|each| each.code == code),
            "{leftovers:?}"
        );
    }
}

#[test]
fn explain_foretells_the_pass_and_changes_nothing() {
    let make = |dice: &mut Dice| Scene { rate: dice.pick(&[0.0, 2.0]), ..brawl(dice) };
    for_scenes(150, 1000, make, |scene| {
        let (mut twin, pairs, mut seen) = (Game::new(scene), pairs(scene), 0);
        for tick in play(scene, 20) {
            twin.set_bodies(&tick.wanted);
            let state = |game: &Game| (game.checksum(), game.bodies());
            let untouched = state(&twin);
            for ([actor, target], _) in
                overlaps(&pairs, &tick.wanted, TOLERANCE).into_iter().take(3)
            {
                let slots = twin.explain(actor, target);
                let parting = [CLINCH_VERDICT_SEPARATES, CLINCH_VERDICT_BLOCKED];
                let Some(slot) = slots.iter().find(|slot| parting.contains(&slot.verdict)) else {
                    return Err(format!("{actor} on {target} gives {slots:?} {tick}"));
                };
                for (place, foretold) in [(actor, slot.actor_moves), (target, slot.target_moves)] {
                    let [from, to] =
                        [&tick.wanted, &tick.after].map(|each| position(&each[place].unwrap()));
                    let agrees =
                        (0..3).all(|axis| (to[axis] - from[axis] - foretold[axis]).abs() < 1e-3);
                    ensure!(agrees, "{actor} on {target} gives {slot:?} {tick}");
                }
                seen += 1;
            }
            ensure!(state(&twin) == untouched, "explaining changed the world {tick}");
            twin.tick();
            ensure!(
                bits(&twin.bodies()) == bits(&tick.after),
                "explaining changed the result {tick}"
            );
        }
        Ok(seen)
    });
}

#[test]
fn explain_knows_of_a_dash_that_went_right_through() {
    let game = Game::started(&Scene::new([100.0, 125.0].map(Fighter::solid)));
    game.walk(0, 65.0);
    let slot = game.explain(0, 1)[0];
    assert_eq!(slot.verdict, CLINCH_VERDICT_SEPARATES);
    assert_eq!((slot.actor_moves[X], slot.target_moves[X]), (-30.0, 30.0));
}
