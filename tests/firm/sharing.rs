//! In one lane, shifts are shared exactly by priority and weight.

use crate::game::Game;
use crate::measure::*;
use crate::property::*;
use crate::random::*;
use crate::scene::*;
use clinch::*;

/// Neighbours that move as one, with the gaps between them taken out of their coordinates.
#[derive(Clone, Copy)]
struct Pool {
    /// Only the members that rank highest have a say: by priority, then by having any weight.
    rank: (i32, bool),
    weight: f64,
    moment: f64,
    range: [f64; 2],
    count: usize,
}

impl Pool {
    fn position(&self) -> f64 {
        (self.moment / self.weight).max(self.range[0]).min(self.range[1])
    }

    fn joined(self, next: Self) -> Self {
        let rank = self.rank.max(next.rank);
        let say = || [self, next].into_iter().filter(|pool| pool.rank == rank);
        Self {
            rank,
            weight: say().map(|pool| pool.weight).sum(),
            moment: say().map(|pool| pool.moment).sum(),
            range: [self.range[0].max(next.range[0]), self.range[1].min(next.range[1])],
            count: self.count + next.count,
        }
    }
}

/// The least sum of weight times squared shift that keeps the order, by pooling adjacent violators.
fn fair_positions(scene: &Scene, wanted: &[f32], end: f32) -> Vec<f32> {
    let (mut pools, mut offsets, mut offset) = (Vec::<Pool>::new(), Vec::new(), 0.0);
    for (place, fighter) in scene.fighters.iter().enumerate() {
        let ([left, right], [min, max]) = (reach(fighter), range(scene, place)[0]);
        offset += f64::from(left);
        let range =
            if is_immovable(&fighter.body) { [wanted[place]; 2] } else { [min, max.min(end)] };
        let weight = if fighter.weight > 0.0 { fighter.weight.into() } else { 1.0 };
        let mut pool = Pool {
            rank: (fighter.priority, fighter.weight > 0.0),
            weight,
            moment: weight * (f64::from(wanted[place]) - offset),
            range: range.map(|end| f64::from(end) - offset),
            count: 1,
        };
        while let Some(last) = pools.pop_if(|last| last.position() > pool.position()) {
            pool = last.joined(pool);
        }
        pools.push(pool);
        offsets.push(offset);
        offset += f64::from(right);
    }
    let positions = pools.iter().flat_map(|pool| vec![pool.position(); pool.count]);
    positions.zip(offsets).map(|(position, offset)| (position + offset) as f32).collect()
}

fn shares_fairly(dice: &mut Dice, mut scene: Scene) -> Finding {
    let end = scene.limits.unwrap()[1];
    match dice.whole(0, 3) {
        0 => scene.walls.push(Footprint {
            upper_left: 20.0,
            lower_left: -20.0,
            ..strip(end, end + 50.0, 900.0)
        }),
        1 => scene.fence = Some(end),
        _ => {}
    }
    if scene.fence.is_some() || !scene.walls.is_empty() {
        scene.limits = Some([0.0, end + 500.0, 0.0, 0.0]);
    }
    let (mut game, speed, mut seen) = (Game::started(&scene), dice.pick(&[3.0, 10.0, 80.0]), 0);
    let drift = dice.between(-speed, speed);
    for _ in 0..12 {
        let before = game.xs();
        for place in (0..before.len()).filter(|&place| !is_immovable(&scene.fighters[place].body)) {
            let to = before[place] + drift + dice.between(-speed, speed);
            game.put(place, to.clamp(range(&scene, place)[0][0], end - 0.01));
        }
        let wanted = game.xs();
        game.tick();
        let (fair, got) = (fair_positions(&scene, &wanted, end), game.xs());
        let agree = fair.iter().zip(&got).all(|(fair, got)| (fair - got).abs() <= TOLERANCE);
        ensure!(
            agree,
            "\nwas {before:?}\nwanted {wanted:?}\ngot {got:?}\nfair {fair:?}\n{}",
            describe(&scene)
        );
        seen +=
            usize::from(wanted.iter().zip(&got).filter(|(wanted, got)| wanted != got).count() > 2);
    }
    Ok(seen)
}

fn any_queue(dice: &mut Dice) -> Scene {
    let (count, solid) =
        (dice.pick(&[2, 3, 4, 6, 12, 30]), dice.pick(&[CLINCH_SOLID_X, CLINCH_SOLID_XZ]));
    queue(dice, count, solid)
}

#[test]
fn at_equal_priority_the_weighted_squares_of_the_shifts_are_least() {
    for_seeds(300, 1000, |dice| {
        let mut scene = any_queue(dice);
        scene.fighters.iter_mut().for_each(|each| each.priority = 0);
        shares_fairly(dice, scene)
    });
}

#[test]
fn a_higher_priority_moves_only_for_what_the_lower_cannot() {
    for_seeds(300, 1000, |dice| {
        let mut scene = any_queue(dice);
        for fighter in &mut scene.fighters {
            fighter.body.flags |= if dice.one_in(10) { CLINCH_BODY_FIXED } else { 0 };
        }
        shares_fairly(dice, scene)
    });
}
