//! Seeded dice, and random scenes with all that a world can hold.

use crate::measure::{area, is_blocked, is_on_stage, reach};
use crate::scene::*;
use clinch::*;
use xxhash_rust::xxh64::xxh64;

pub struct Dice(u64);

impl Dice {
    /// The rolls depend on these numbers alone.
    pub fn new(numbers: &[u64]) -> Self {
        Self(numbers.iter().fold(0, |seed, number| xxh64(&number.to_le_bytes(), seed)))
    }

    pub fn roll(&mut self) -> u64 {
        self.0 = xxh64(&[], self.0);
        self.0
    }

    /// Both ends are included.
    pub fn whole(&mut self, least: i32, greatest: i32) -> i32 {
        least + (self.roll() % (greatest - least + 1) as u64) as i32
    }

    pub fn between(&mut self, least: f32, greatest: f32) -> f32 {
        least + (greatest - least) * ((self.roll() >> 40) as f32 / (1 << 24) as f32)
    }

    pub fn one_in(&mut self, odds: u64) -> bool {
        self.roll().is_multiple_of(odds)
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.roll() as usize % choices.len()]
    }
}

/// One to three boxes that stand on the ground and hold the position, so that in a lane every two
/// are level. It has any weight, priority, facing and key.
pub fn grounded_fighter(dice: &mut Dice, solid: u32) -> Fighter {
    let mut fighter = Fighter::bare(0.0);
    for _ in 0..dice.pick(&[1, 1, 2, 3]) {
        let (half, depth) = (dice.whole(3, 16), dice.whole(2, 7));
        let ahead = if dice.one_in(3) { dice.whole(3, 24) } else { half };
        let bounds = [[-half, ahead], [0, dice.whole(20, 60)], [-depth, depth]];
        fighter.boxes.push(PushBox::solid(solid, bounds));
    }
    let any_weight = dice.between(0.1, 10.0);
    fighter.weight = dice.pick(&[0.0, 1.0, 1.0, any_weight, any_weight]);
    fighter.priority = dice.pick(&[0, 0, 0, 0, 1, -2]);
    fighter.key = Some(dice.roll());
    let body = &mut fighter.body;
    (body.facing, body.height, body.reach_x, body.reach_z) = (dice.pick(&[0, 1]), 40.0, 6.0, 3.0);
    fighter
}

/// It may also have a raised arm, a margin, fewer permissions, or be immovable.
fn any_fighter(dice: &mut Dice, kinds: &[u32]) -> Fighter {
    let solid = dice.pick(kinds);
    let mut fighter = grounded_fighter(dice, solid);
    if dice.one_in(6) {
        fighter.boxes.push(PushBox::solid(solid, [[2, dice.whole(10, 30)], [35, 50], [-3, 3]]));
    }
    let withheld = dice.pick(&[0, 0, 0, CLINCH_TARGET_DOWN, CLINCH_TARGET_IN_AIR]);
    fighter.boxes[0].permissions &= !withheld;
    fighter.margin = dice.pick(&[0.0, 0.0, 0.0, 12.5]);
    let odd =
        [CLINCH_BODY_FIXED, CLINCH_BODY_NO_WALK, CLINCH_BODY_FROZEN, CLINCH_BODY_NEVER_TARGET];
    if dice.one_in(6) { fighter.flagged(dice.pick(&odd)) } else { fighter }
}

fn slanted_footprint(dice: &mut Dice, length: f32) -> Footprint {
    let (slant, width) = (dice.pick(&[0.0, -14.0, 9.0, 25.0]), dice.between(1.0, 25.0));
    Footprint {
        x: dice.between(0.0, length),
        z: dice.between(-20.0, 40.0),
        upper_left: slant,
        lower_left: 0.0,
        upper_right: slant + width,
        lower_right: width,
        depth: dice.between(8.0, 45.0),
        height: dice.pick(&[15.0, 500.0, 500.0]),
    }
}

pub const ANY_KIND: &[&[u32]] = &[
    &[CLINCH_SOLID_X],
    &[CLINCH_SOLID_XZ],
    &[CLINCH_SOLID_XZ],
    &[CLINCH_SOLID_X, CLINCH_SOLID_XZ],
];

/// A crowd on a furnished stage. Its boxes are of one of these mixes of kinds.
pub fn brawl_of(dice: &mut Dice, mixes: &[&[u32]]) -> Scene {
    let (count, kinds) = (dice.whole(3, 16), dice.pick(mixes));
    let (length, half_depth) =
        (count as f32 * dice.between(30.0, 60.0), dice.pick(&[6.0, 15.0, 30.0]));
    let mut scene = Scene::new([]);
    scene.limits = Some([0.0, length, -half_depth, half_depth]);
    scene.walls = (0..dice.whole(0, 3)).map(|_| slanted_footprint(dice, length)).collect();
    scene.fence = dice.one_in(4).then_some(length * 0.7);
    scene.has_body_hooks = dice.one_in(2);
    let speed = dice.pick(&[2.0, 5.0, 5.0, 60.0]);
    scene.habits =
        Habits { seed: dice.roll(), speed: [speed, speed / 3.0], is_eventful: !dice.one_in(3) };
    for _ in 0..dice.whole(0, 2) {
        let (x, z) = (dice.between(0.0, length), dice.between(-half_depth, half_depth));
        let props = [Fighter::obstacle(x, z), Fighter::platform(slanted_footprint(dice, length))];
        scene.fighters.push(props[dice.pick(&[0, 1])].clone());
    }
    for _ in 0..count {
        let mut fighter = any_fighter(dice, kinds);
        (fighter.body.x, fighter.body.z) =
            (dice.between(0.0, length), dice.between(-half_depth, half_depth));
        admit_if_free(&mut scene, fighter);
    }
    scene
}

/// Adds a fighter, unless it would start outside the limits or in a blocker.
pub fn admit_if_free(scene: &mut Scene, fighter: Fighter) {
    let (place, body) = (scene.fighters.len(), fighter.body);
    scene.fighters.push(fighter);
    if !is_on_stage(scene, place, &body) || is_blocked(scene, &body, area(&body, &body, 0.1)) {
        scene.fighters.pop();
    }
}

pub fn brawl(dice: &mut Dice) -> Scene {
    brawl_of(dice, ANY_KIND)
}

/// A brawl whose sums all round: its boxes have fractional sizes, and it is far along X.
pub fn awkward_brawl(dice: &mut Dice) -> Scene {
    let (mut scene, origin) = (brawl(dice), dice.pick(&[-3000.3, 1023.9, 2000.0]));
    scene.limits =
        scene.limits.map(|[min, max, min_z, max_z]| [min + origin, max + origin, min_z, max_z]);
    scene.fence = scene.fence.map(|x| x + origin);
    scene.walls.iter_mut().for_each(|wall| wall.x += origin);
    for Fighter { body, boxes, .. } in &mut scene.fighters {
        let x =
            if body.flags & CLINCH_BODY_PLATFORM == 0 { &mut body.x } else { &mut body.platform.x };
        *x += origin;
        let scale = dice.between(0.6, 1.1);
        boxes
            .iter_mut()
            .for_each(|each| each.bounds = each.bounds.map(|span| span.map(|end| end * scale)));
    }
    scene
}

/// Nothing is immovable and nothing blocks, so there is always room.
pub fn in_the_open(mut scene: Scene) -> Scene {
    scene.fighters.retain(|each| !each.boxes.is_empty());
    for fighter in &mut scene.fighters {
        fighter.body.flags &= !(CLINCH_BODY_FIXED | CLINCH_BODY_NO_WALK);
    }
    Scene { limits: None, walls: Vec::new(), fence: None, ..scene }
}

/// A brawl in which some fighters carry another, or are linked to one.
pub fn brawl_with_groups(dice: &mut Dice) -> Scene {
    let mut scene = brawl(dice);
    for leader in 0..scene.fighters.len() {
        let Fighter { body, boxes, .. } = &scene.fighters[leader];
        if !boxes.is_empty() && dice.one_in(3) {
            let (mut partner, offset) =
                (grounded_fighter(dice, boxes[0].solid), dice.whole(-14, 14));
            let ahead = if body.facing == CLINCH_FACING_LEFT { -offset } else { offset };
            (partner.body.x, partner.body.z) = (body.x + ahead as f32, body.z);
            let is_link = dice.one_in(2);
            let tied = if is_link {
                partner.linked_to(leader)
            } else {
                partner.carried_by(leader, offset)
            };
            admit_if_free(&mut scene, tied);
        }
    }
    scene
}

/// Fighters in one lane, from left to right and apart, with the limits just beyond the ends.
pub fn queue(dice: &mut Dice, count: i32, solid: u32) -> Scene {
    let (mut scene, mut end) = (Scene::new([]), dice.between(1.0, 30.0));
    for _ in 0..count {
        let mut fighter = grounded_fighter(dice, solid);
        let [left, right] = reach(&fighter);
        fighter.body.x = end + left;
        end = fighter.body.x + right + dice.between(0.1, 12.0);
        scene.fighters.push(fighter);
    }
    Scene { limits: Some([0.0, end, 0.0, 0.0]), has_body_hooks: dice.one_in(2), ..scene }
}

/// Gives some fighters an ordinary box too.
pub fn with_pushers(mut scene: Scene, dice: &mut Dice) -> Scene {
    for fighter in scene.fighters.iter_mut().filter(|each| !each.boxes.is_empty()) {
        if dice.one_in(4) {
            fighter.boxes.extend(Fighter::pusher(0.0, dice.between(-4.0, 4.0)).boxes);
        }
    }
    scene
}
