//! Runs a check on many seeds, and cuts a failing scene down.

use crate::random::Dice;
use crate::scene::{Fighter, Scene};
use std::fmt::Write;

/// How often the situation under test came up, or what went wrong.
pub type Finding = Result<usize, String>;

macro_rules! ensure {
    ($condition:expr, $($message:tt)*) => {
        let holds: bool = $condition;
        if !holds {
            return Err(format!($($message)*));
        }
    };
}
pub(crate) use ensure;

/// Requires that no seed fails, and that the situation came up at least `least` times in all.
#[track_caller]
fn run(
    seeds: u64,
    least: usize,
    check: impl Fn(&mut Dice) -> Finding,
    detail: impl Fn(&mut Dice) -> String,
) {
    let first = std::env::var("FIRM_SEED").map_or(0, |seed| seed.parse().unwrap());
    let (mut seen, mut failed) = (0, Vec::new());
    for seed in first..first + seeds {
        match check(&mut Dice::new(&[seed])) {
            Ok(count) => seen += count,
            Err(_) => failed.push(seed),
        }
    }
    if let Some(&seed) = failed.first() {
        let (count, some) = (failed.len(), &failed[..failed.len().min(10)]);
        panic!(
            "{count} of {seeds} seeds fail, {some:?}. Seed {seed}: {}",
            detail(&mut Dice::new(&[seed]))
        );
    }
    assert!(seen >= least, "the situation came up {seen} times, not {least}");
}

/// For a check that builds its own scene.
#[track_caller]
pub fn for_seeds(seeds: u64, least: usize, check: impl Fn(&mut Dice) -> Finding) {
    run(seeds, least, &check, |dice| check(dice).unwrap_err());
}

/// For a check that holds of any part of a scene.
#[track_caller]
pub fn for_scenes(
    seeds: u64,
    least: usize,
    make: impl Fn(&mut Dice) -> Scene,
    check: impl Fn(&Scene) -> Finding,
) {
    let smallest = |dice: &mut Dice| {
        let mut scene = make(dice);
        while let Some(smaller) =
            simplifications(&scene).into_iter().find(|each| check(each).is_err())
        {
            scene = smaller;
        }
        format!("{}\n{}", check(&scene).unwrap_err(), describe(&scene))
    };
    run(seeds, least, |dice| check(&make(dice)), smallest);
}

fn simplifications(scene: &Scene) -> Vec<Scene> {
    let mut simpler = Vec::new();
    let mut offer = |applies: bool, change: &dyn Fn(&mut Scene)| {
        if applies {
            simpler.push(scene.clone());
            change(simpler.last_mut().unwrap());
        }
    };
    for (at, fighter) in scene.fighters.iter().enumerate().filter(|(_, each)| !each.is_left_out) {
        let leads = scene.leader(at) == at && scene.group(at).count() > 1;
        offer(!leads, &|scene| {
            scene.fighters[at] = Fighter { is_left_out: true, ..Fighter::default() }
        });
        offer(fighter.boxes.len() > 1, &|scene| _ = scene.fighters[at].boxes.pop());
        offer(fighter.weight != 1.0, &|scene| scene.fighters[at].weight = 1.0);
        offer(fighter.priority != 0, &|scene| scene.fighters[at].priority = 0);
        offer(fighter.margin != 0.0, &|scene| scene.fighters[at].margin = 0.0);
    }
    (0..scene.walls.len()).for_each(|at| offer(true, &|scene| _ = scene.walls.remove(at)));
    offer(scene.fence.is_some(), &|scene| scene.fence = None);
    offer(scene.has_body_hooks, &|scene| scene.has_body_hooks = false);
    offer(scene.habits.is_eventful, &|scene| scene.habits.is_eventful = false);
    simpler
}

pub fn describe(scene: &Scene) -> String {
    let mut text = format!("{:?}", Scene { fighters: Vec::new(), ..scene.clone() });
    for (place, each) in scene.fighters.iter().enumerate().filter(|(_, each)| !each.is_left_out) {
        let Fighter { body, weight, priority, margin, link, bind, .. } = each;
        let boxes: Vec<_> =
            each.boxes.iter().map(|each| (each.solid, each.bounds, each.permissions)).collect();
        let (x, z, facing, kind) = (body.x, body.z, body.facing, body.r#type);
        _ = write!(
            text,
            "\n  {place}: from ({x}, {z}) facing {facing} type {kind} weight {weight}"
        );
        _ = write!(
            text,
            " priority {priority} margin {margin} link {link:?} bind {bind:?} {boxes:?}"
        );
        if body.platform.depth > 0.0 {
            _ = write!(text, " {:?}", body.platform);
        }
    }
    text
}
