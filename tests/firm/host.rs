//! An engine that walks a scene's fighters about, and keeps a record of each tick.
//!
//! It respects the stage and ignores other fighters. What a fighter does depends on its place
//! and the step alone, so a scene can be cut down without changing those that remain.

use crate::game::{Bodies, Game, Report};
use crate::measure::*;
use crate::random::Dice;
use crate::scene::*;
use clinch::*;
use std::fmt;

const JUMP: [f32; 7] = [25.0, 55.0, 75.0, 80.0, 75.0, 55.0, 25.0];

pub struct Tick {
    pub step: u64,
    /// As the last tick left them.
    pub before: Bodies,
    /// As the host handed them over.
    pub wanted: Bodies,
    pub after: Bodies,
    pub reports: Vec<Report>,
}

/// Plays from a new world. The first tick has no past.
pub fn play(scene: &Scene, steps: u64) -> Vec<Tick> {
    play_in(&mut Game::new(scene), steps)
}

pub fn play_in(game: &mut Game, steps: u64) -> Vec<Tick> {
    let tick = |step| {
        let now = game.bodies();
        let (before, wanted) = match step {
            0 => (vec![None; now.len()], now),
            _ => (now.clone(), plan(&game.scene, step, now)),
        };
        game.set_bodies(&wanted);
        game.tick();
        Tick { step, before, wanted, after: game.bodies(), reports: game.reports() }
    };
    (0..steps).map(tick).collect()
}

fn plan(scene: &Scene, step: u64, mut bodies: Bodies) -> Bodies {
    for (place, fighter) in scene.fighters.iter().enumerate() {
        let is_idle =
            fighter.is_left_out || fighter.boxes.is_empty() || scene.leader(place) != place;
        if is_idle || is_immovable(&fighter.body) {
            continue;
        }
        stride(scene, step, place, &mut bodies);
        if scene.habits.is_eventful && scene.group(place).count() == 1 {
            act(scene, step, place, &mut bodies[place]);
        }
    }
    bodies
}

/// Moves a group by as much of its stride as is free. A follower is left for its bind to bring.
fn stride(scene: &Scene, step: u64, leader: usize, bodies: &mut Bodies) {
    let Habits { seed, speed, .. } = scene.habits;
    let mut dice = Dice::new(&[seed, leader as u64, step / 8]);
    let drift = Dice::new(&[seed, step / 16]).pick(&[-0.5, 0.0, 0.5]);
    let dx = (dice.between(-0.5, 0.5) + drift) * speed[0];
    let dz = dice.between(-1.0, 1.0) * speed[1];
    let members: Vec<_> = scene.group(leader).filter_map(|at| Some((at, bodies[at]?))).collect();
    let moved = |&(place, body): &(usize, Body), [dx, dz]: [f32; 2]| {
        let (free, [x, z]) = (Body { x: body.x + dx, z: body.z + dz, ..body }, range(scene, place));
        let to = Body { x: free.x.clamp(x[0], x[1]), z: free.z.clamp(z[0], z[1]), ..body };
        let start =
            Body { x: body.x + (to.x - body.x) / 64.0, z: body.z + (to.z - body.z) / 64.0, ..body };
        let crosses = scene.fence.is_some_and(|fence| (body.x < fence) != (to.x < fence));
        let is_free = !crosses && !is_blocked(scene, &body, area(&start, &to, 1e-3));
        (is_free && (to == free || members.len() == 1)).then_some((place, to))
    };
    let all_moved = |by| members.iter().map(|member| moved(member, by)).collect::<Option<Vec<_>>>();
    for (place, to) in
        [[dx, dz], [dx, 0.0], [0.0, dz]].into_iter().find_map(all_moved).unwrap_or_default()
    {
        if scene.fighters[place].bind.is_none() {
            bodies[place] = Some(to);
        }
    }
}

/// Comes, goes, turns, falls down, gets up or jumps.
fn act(scene: &Scene, step: u64, place: usize, presence: &mut Option<Body>) {
    let mut dice = Dice::new(&[scene.habits.seed, place as u64, step, 1]);
    let Some(body) = presence else {
        *presence = dice.one_in(6).then_some(scene.fighters[place].body);
        return;
    };
    match dice.whole(0, 150) {
        0 => return *presence = None,
        1..=2 => body.facing ^= 1,
        3..=4 => body.flags ^= CLINCH_BODY_DOWN,
        _ => {}
    }
    let phase = (step + Dice::new(&[scene.habits.seed, place as u64]).roll() % 90) % 90;
    let under = footprints(scene)
        .filter(|shape| shape.height <= body.y && touches(shape, area(body, body, 1e-3)));
    body.base = under.fold(0.0, |tallest, shape| shape.height.max(tallest));
    body.y = JUMP.get(phase as usize).map_or(body.base, |height| height.max(body.base));
    body.flags &= !CLINCH_BODY_IN_AIR;
    body.flags |= if body.y > body.base { CLINCH_BODY_IN_AIR } else { 0 };
}

impl Tick {
    /// Whether nothing overlaps but by walking, so that all could go back to where they were.
    pub fn has_a_way_back(&self, pairs: &[Pair]) -> bool {
        let is_clear = |pair: &Pair| {
            let (Some(wanted), Some(after)) =
                (pair.meeting(&self.wanted), pair.meeting(&self.after))
            else {
                return true;
            };
            let [Some(a), Some(b)] = pair.places.map(|place| self.before[place]) else {
                return false;
            };
            let back = |lanes: [Body; 2]| {
                [0, 1].map(|i| Body { x: [a, b][i].x, z: lanes[i].z, ..wanted[i] })
            };
            let anew = [wanted, back(wanted), back(after)];
            pair.overlap(&back([a, b])) < 1e-3
                && (!self.meets_anew(pair) || anew.iter().all(|two| pair.overlap(two) < 1e-3))
        };
        pairs.iter().all(is_clear)
    }

    /// Whether something other than a step on a parting axis may have brought two boxes together.
    pub fn meets_anew(&self, pair: &Pair) -> bool {
        let (Some(before), Some(wanted)) = (pair.meeting(&self.before), pair.meeting(&self.wanted))
        else {
            return true;
        };
        (0..2).any(|i| before[i].facing != wanted[i].facing)
            || !pair.slides() && pair.depth(&before, Z) < 0.0
    }

    /// Each body that was in the world for the tick: its place, as handed over, and afterwards.
    pub fn outcomes(&self) -> impl Iterator<Item = (usize, Body, Body)> {
        (0..self.after.len()).filter_map(|at| Some((at, self.wanted[at]?, self.after[at]?)))
    }

    pub fn moved_anyone(&self) -> bool {
        bits(&self.wanted) != bits(&self.after)
    }
}

impl fmt::Display for Tick {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        writeln!(out, "at step {}:", self.step)?;
        for (place, wanted, after) in self.outcomes() {
            let show = |body: Body| {
                format!("{:?} facing {} flags {:#x}", position(&body), body.facing, body.flags)
            };
            let before = self.before[place].map_or("nowhere".into(), show);
            writeln!(
                out,
                "  {place}: was {before}; wanted {}; got {:?}",
                show(wanted),
                position(&after)
            )?;
        }
        let mut leftovers = self.reports.iter().filter(|each| each.kind == CLINCH_EVENT_OVERLAP);
        leftovers.try_for_each(|each| {
            writeln!(out, "  overlap {} {:?}, code {}", each.place, each.other, each.code)
        })
    }
}
