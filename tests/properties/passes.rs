//! A tick, the two passes, and one call for each actor all come to the same.
//!
//! A lone call for one actor reads and tests every body, so it also judges the index.

use crate::game::Game;
use crate::scene::*;
use clinch::*;
use proptest::prelude::*;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Way {
    EachActor,
    EachActorInAScope,
    Passes,
    Tick,
}

fn play_step(game: &Game, way: Way, step: u64) -> Vec<Event> {
    let mut events = Vec::new();
    for place in 0..game.ids.len() {
        if (place as u64 + step).is_multiple_of(5) {
            game.edit(place, |body| Body { x: body.x * -0.9, facing: 1 - body.facing, ..body });
            if way == Way::EachActorInAScope {
                game.name_as_changed(place);
            }
        }
    }
    match way {
        Way::Tick => {
            game.tick(step);
            return game.events();
        }
        Way::Passes => {
            game.push_pass(step);
            events = game.events();
        }
        Way::EachActor | Way::EachActorInAScope => (0..game.ids.len()).for_each(|place| {
            game.push_actor(place, step);
            events.extend(game.events());
        }),
    }
    game.bind_pass();
    [events, game.events()].concat()
}

fn all_ways_agree(scene: &Scene) -> Result<(), TestCaseError> {
    let judge = Game::new(scene);
    let games = [Way::EachActorInAScope, Way::Passes, Way::Tick].map(|way| (way, Game::new(scene)));
    games[0].1.begin_scope();
    let bits = |game: &Game| game.positions().concat().into_iter().map(f32::to_bits);
    for step in [2, 3, 4, 9] {
        let events = play_step(&judge, Way::EachActor, step);
        for (way, game) in &games {
            prop_assert!(play_step(game, *way, step) == events, "{way:?}: events at step {step}");
            prop_assert!(bits(game).eq(bits(&judge)), "{way:?}: positions at step {step}");
            prop_assert!(game.bodies == judge.bodies, "{way:?}: bodies at step {step}");
            prop_assert_eq!(game.checksum(), judge.checksum());
        }
    }
    Ok(())
}

proptest! {
    #![proptest_config(crate::cases(300))]

    #[test]
    fn in_a_small_brawl(scene in brawl(1..40, [60, 15])) {
        all_ways_agree(&scene)?;
    }
}

proptest! {
    #![proptest_config(ProptestConfig { max_shrink_iters: 0, ..crate::cases(2) })]

    #[test]
    fn in_a_crowd_wide_enough_for_the_grid(scene in brawl(2000..2100, [2500, 400])) {
        all_ways_agree(&scene)?;
    }

    #[test]
    fn in_a_denser_crowd_with_every_option(scene in brawl(2000..2100, [1200, 250])) {
        all_ways_agree(&Scene { options: EVERY_OPTION, ..scene })?;
    }
}
