//! The tests' own geometry and rules of admission, which share no code with the library's.

use crate::game::Bodies;
use crate::scene::*;
use clinch::*;

pub const TOLERANCE: f32 = 0.02;

pub fn position(body: &Body) -> [f32; 3] {
    [body.x, body.y, body.z]
}

pub fn bits(bodies: &Bodies) -> Vec<Option<[u32; 3]>> {
    bodies.iter().map(|body| body.map(|body| position(&body).map(f32::to_bits))).collect()
}

pub fn is_immovable(body: &Body) -> bool {
    body.flags & (CLINCH_BODY_FIXED | CLINCH_BODY_NO_WALK | CLINCH_BODY_PLATFORM) != 0
}

pub fn extent(push_box: &PushBox, body: &Body, axis: usize) -> [f32; 2] {
    let [min, max] = push_box.bounds[axis];
    let flips = axis == X && body.facing == CLINCH_FACING_LEFT;
    (if flips { [-max, -min] } else { [min, max] }).map(|bound| position(body)[axis] + bound)
}

/// How far a fighter's boxes reach to its left and to its right.
pub fn reach(fighter: &Fighter) -> [f32; 2] {
    let at_origin = Body { x: 0.0, ..fighter.body };
    let extents = fighter.boxes.iter().map(|each| extent(each, &at_origin, X));
    extents.fold([0.0; 2], |[left, right], [min, max]| [left.max(-min), right.max(max)])
}

/// It knows the permissions that random scenes withhold.
fn admits(push_box: &PushBox, target: &Body) -> bool {
    let needs =
        |flag, permission| target.flags & flag == 0 || push_box.permissions & permission != 0;
    target.flags & CLINCH_BODY_NEVER_TARGET == 0
        && needs(CLINCH_BODY_DOWN, CLINCH_TARGET_DOWN)
        && needs(CLINCH_BODY_IN_AIR, CLINCH_TARGET_IN_AIR)
}

/// Two solid boxes, on two fighters that are not one body.
#[derive(Clone, Copy, Debug)]
pub struct Pair {
    pub places: [usize; 2],
    boxes: [PushBox; 2],
}

pub fn pairs(scene: &Scene) -> Vec<Pair> {
    let mut boxes = Vec::new();
    for (place, fighter) in scene.fighters.iter().enumerate() {
        let solid = fighter.boxes.iter().filter(|each| each.solid != CLINCH_SOLID_NO);
        boxes.extend(solid.map(|each| (place, *each)));
    }
    let with = |&(a, first): &(usize, PushBox)| {
        let others =
            boxes.iter().filter(move |(b, _)| a < *b && scene.leader(a) != scene.leader(*b));
        others.map(move |&(b, second)| Pair { places: [a, b], boxes: [first, second] })
    };
    boxes.iter().flat_map(with).collect()
}

impl Pair {
    pub fn slides(&self) -> bool {
        self.boxes.iter().all(|each| each.solid == CLINCH_SOLID_XZ)
    }

    /// The two bodies, if both are there, admit each other and are level on Y.
    pub fn meeting(&self, bodies: &Bodies) -> Option<[Body; 2]> {
        let two = [bodies[self.places[0]]?, bodies[self.places[1]]?];
        let admitted = admits(&self.boxes[0], &two[1]) && admits(&self.boxes[1], &two[0]);
        (admitted && self.depth(&two, Y) >= 0.0).then_some(two)
    }

    /// How far apart they must move on an axis to be no more than touching.
    pub fn depth(&self, two: &[Body; 2], axis: usize) -> f32 {
        let [a, b] = [0, 1].map(|i| extent(&self.boxes[i], &two[i], axis));
        (a[1] - b[0]).min(b[1] - a[0])
    }

    /// From the first box's centre to the second's.
    pub fn lead(&self, two: &[Body; 2], axis: usize) -> f32 {
        let [a, b] = [0, 1].map(|i| extent(&self.boxes[i], &two[i], axis));
        (b[0] + b[1] - a[0] - a[1]) / 2.0
    }

    /// The depth on the shallower axis that they can part on. Not positive if they are apart.
    pub fn overlap(&self, two: &[Body; 2]) -> f32 {
        let [x, z] = [X, Z].map(|axis| self.depth(two, axis));
        if self.slides() || z < 0.0 { x.min(z) } else { x }
    }
}

/// Each pair that overlaps by more than `depth`.
pub fn overlaps(pairs: &[Pair], bodies: &Bodies, depth: f32) -> Vec<([usize; 2], f32)> {
    let measured = |pair: &Pair| Some((pair.places, pair.overlap(&pair.meeting(bodies)?)));
    pairs.iter().filter_map(measured).filter(|(_, overlap)| *overlap > depth).collect()
}

/// Ranges on X and Z.
pub type Area = [[f32; 2]; 2];

pub fn area(from: &Body, to: &Body, padding: f32) -> Area {
    [(from.x, to.x), (from.z, to.z)].map(|(a, b)| [a.min(b) - padding, a.max(b) + padding])
}

pub fn touches(shape: &Footprint, [[left, right], [back, front]]: Area) -> bool {
    let depths = [back.max(shape.z - shape.depth), front.min(shape.z)];
    let edge = |lower: f32, upper: f32| {
        depths.map(|z| shape.x + lower + (upper - lower) * (shape.z - z) / shape.depth)
    };
    depths[0] <= depths[1]
        && edge(shape.lower_left, shape.upper_left).iter().any(|&x| x <= right)
        && edge(shape.lower_right, shape.upper_right).iter().any(|&x| x >= left)
}

/// The walls, and the platforms, which in these scenes all stand at the origin.
pub fn footprints(scene: &Scene) -> impl Iterator<Item = &Footprint> {
    let props = scene.fighters.iter().filter(|each| !each.is_left_out).map(|each| &each.body);
    let platforms = props.filter(|body| body.flags & CLINCH_BODY_PLATFORM != 0);
    scene.walls.iter().chain(platforms.map(|body| &body.platform))
}

/// Whether anything but a limit would stop this body somewhere in the area.
pub fn is_blocked(scene: &Scene, body: &Body, area: Area) -> bool {
    let within = |[min, max]: [f32; 2], at: f32, reach: f32| min - reach < at && at < max + reach;
    let is_in_the_way = |other: &Fighter| {
        other.body.r#type == OBSTACLE
            && !other.is_left_out
            && within(area[0], other.body.x, body.reach_x)
            && within(area[1], other.body.z, body.reach_z)
    };
    footprints(scene).any(|shape| shape.height > body.y && touches(shape, area))
        || scene.fence.is_some_and(|fence| within(area[0], fence, 0.0))
        || scene.fighters.iter().any(is_in_the_way)
}

/// Where a fighter's position may be, ends included.
pub fn range(scene: &Scene, place: usize) -> Area {
    let [min_x, max_x, min_z, max_z] =
        scene.limits.unwrap_or([f32::MIN, f32::MAX, f32::MIN, f32::MAX]);
    let margin = scene.fighters[place].margin;
    [[(min_x + margin).next_up(), (max_x - margin).next_down()], [min_z, max_z]]
}

pub fn is_on_stage(scene: &Scene, place: usize, body: &Body) -> bool {
    let [x, z] = range(scene, place);
    (x[0]..=x[1]).contains(&body.x) && (z[0]..=z[1]).contains(&body.z)
}
