//! The geometry of walls and platforms.

use super::rect::Rect;
pub use crate::abi::Footprint;
use crate::support::error::{Result, all_finite, finite, not_negative};

impl Footprint {
    pub(crate) const fn from_array(numbers: [f32; 8]) -> Self {
        let [x, z, upper_left, lower_left, upper_right, lower_right, depth, height] = numbers;
        Self { x, z, upper_left, lower_left, upper_right, lower_right, depth, height }
    }

    #[inline(always)]
    pub(crate) const fn to_array(self) -> [f32; 8] {
        let Self { x, z, upper_left, lower_left, upper_right, lower_right, depth, height } = self;
        [x, z, upper_left, lower_left, upper_right, lower_right, depth, height]
    }

    #[inline(always)]
    pub(crate) fn validate(&self) -> Result {
        if all_finite(self.to_array()) && self.depth >= 0.0 { Ok(()) } else { self.validate_each() }
    }

    #[cold]
    fn validate_each(&self) -> Result {
        finite("a footprint's x", self.x)?;
        finite("a footprint's z", self.z)?;
        finite("a footprint's upper_left", self.upper_left)?;
        finite("a footprint's lower_left", self.lower_left)?;
        finite("a footprint's upper_right", self.upper_right)?;
        finite("a footprint's lower_right", self.lower_right)?;
        finite("a footprint's height", self.height)?;
        not_negative("a footprint's depth", self.depth)
    }
}

/// A footprint at its place in the world.
#[derive(Clone, Copy)]
pub struct Trapezoid<'a> {
    shape: &'a Footprint,
    x: f32,
    front: f32,
}

impl<'a> Trapezoid<'a> {
    /// A footprint that is given in world coordinates, as a wall's is.
    #[inline]
    pub fn on_stage(shape: &'a Footprint) -> Self {
        Self { shape, x: shape.x, front: shape.z }
    }

    /// A footprint that is given from a body's X and Z, as a platform's is.
    #[inline]
    pub fn carried(shape: &'a Footprint, [x, z]: [f32; 2]) -> Self {
        Self { shape, x: x + shape.x, front: z + shape.z }
    }

    #[inline]
    fn back(&self) -> f32 {
        self.front - self.shape.depth
    }

    /// The left and right edges at `z`, rounded as OpenBOR rounds them. At depth 0 they are NaN.
    #[inline]
    fn edges(&self, z: f32) -> (f32, f32) {
        let shape = self.shape;
        let edge = |lower: f32, upper: f32| {
            self.x + lower + (self.front - z) * ((upper - lower) / shape.depth)
        };
        (edge(shape.lower_left, shape.upper_left), edge(shape.lower_right, shape.upper_right))
    }

    #[inline]
    pub fn holds(&self, x: f32, z: f32) -> bool {
        self.meets_row(x, x, z)
    }

    #[inline]
    fn meets_row(&self, min_x: f32, max_x: f32, z: f32) -> bool {
        if z > self.front || z < self.back() {
            return false;
        }
        let (left, right) = self.edges(z);
        max_x >= left && min_x <= right && left <= right
    }

    /// Whether the footprint stops a swept move. A mover that starts inside, as a bind can leave it, may get
    /// out, but not by going through.
    pub fn bars_path(&self, from: [f32; 2], to: [f32; 2]) -> bool {
        if self.holds(from[0], from[1]) {
            self.is_deeper_ahead(from, to)
        } else {
            self.meets_path(from, to)
        }
    }

    /// From a point inside, whether the way out toward `to` is longer than the opposite way.
    fn is_deeper_ahead(&self, [x, z]: [f32; 2], to: [f32; 2]) -> bool {
        let (shape, (left, right)) = (self.shape, self.edges(z));
        let gap = |low: f32, high: f32| f64::from(high) - f64::from(low);
        let (dx, dz) = (gap(x, to[0]), gap(z, to[1]));
        let across = |lower, upper| dx + dz * gap(lower, upper) / f64::from(shape.depth);
        // How far each side is, and how fast the move nears it.
        let sides = [
            (gap(left, x), -across(shape.lower_left, shape.upper_left)),
            (gap(x, right), across(shape.lower_right, shape.upper_right)),
            (gap(self.back(), z), -dz),
            (gap(z, self.front), dz),
        ];
        let way_out = |sign: f64| {
            let neared = sides.iter().filter(|&&(_, speed)| sign * speed > 0.0);
            neared.map(|(distance, speed)| distance / speed.abs()).fold(f64::INFINITY, f64::min)
        };
        way_out(1.0) > way_out(-1.0)
    }

    /// Whether the straight path between two points touches the footprint.
    fn meets_path(&self, from: [f32; 2], to: [f32; 2]) -> bool {
        if from[1] == to[1] {
            return self.meets_row(from[0].min(to[0]), from[0].max(to[0]), from[1]);
        }
        // The part of the path that is level with the footprint, from its back end to its front.
        let (back, front) =
            (from[1].min(to[1]).max(self.back()), from[1].max(to[1]).min(self.front));
        if back > front {
            return false;
        }
        let [from_x, from_z, to_x, to_z] = [from[0], from[1], to[0], to[1]].map(f64::from);
        let inside_by = |z: f32| {
            let x = from_x + (to_x - from_x) * (f64::from(z) - from_z) / (to_z - from_z);
            // Rounding must not carry X past an end of the path, where the broad phase doesn't look.
            let x = x.clamp(from_x.min(to_x), from_x.max(to_x));
            let (left, right) = self.edges(z);
            [x - f64::from(left), f64::from(right) - x]
        };
        let (start, end) = (inside_by(back), inside_by(front));
        let (mut enters, mut leaves) = (0.0_f64, 1.0_f64);
        for (start, end) in start.into_iter().zip(end) {
            match (start >= 0.0, end >= 0.0) {
                (true, true) => {}
                (false, false) => return false,
                (false, true) => enters = enters.max(start / (start - end)),
                (true, false) => leaves = leaves.min(start / (start - end)),
            }
        }
        enters <= leaves
    }

    /// For a point beside the footprint: how far the side that faces it runs on X for each unit of Z.
    pub fn slant_beside(&self, [x, z]: [f32; 2]) -> Option<f32> {
        let (shape, (left, right)) = (self.shape, self.edges(z));
        let run = if x < left {
            shape.lower_left - shape.upper_left
        } else {
            shape.lower_right - shape.upper_right
        };
        ((self.back()..=self.front).contains(&z) && (x < left || x > right))
            .then_some(run / shape.depth)
    }

    /// For a point inside: points just outside, by the shortest way to each side and along X.
    pub fn exits(&self, [x, z]: [f32; 2]) -> [[f32; 2]; 6] {
        let shape = self.shape;
        let beside = |z: f32| {
            let (left, right) = self.edges(z);
            [
                [left.next_down().min(left - f32::MIN_POSITIVE), z],
                [right.next_up().max(right + f32::MIN_POSITIVE), z],
            ]
        };
        let [left, right] = beside(z);
        let square_to = |side: usize, exit: [f32; 2], run: f32| {
            let slant = run / shape.depth;
            let foot = z + (x - exit[0]) * slant / (1.0 + slant * slant);
            beside(foot.max(self.back()).min(self.front))[side]
        };
        [
            left,
            right,
            square_to(0, left, shape.lower_left - shape.upper_left),
            square_to(1, right, shape.lower_right - shape.upper_right),
            [x, self.back().next_down().min(self.back() - f32::MIN_POSITIVE)],
            [x, self.front.next_up().max(self.front + f32::MIN_POSITIVE)],
        ]
    }

    /// A rectangle around every point of the footprint. Rounding keeps the edges monotonic in `z`.
    pub fn bounds(&self) -> Rect {
        let (front, back) = (self.edges(self.front), self.edges(self.back()));
        let (min_x, max_x) = if self.shape.depth == 0.0 {
            (self.x, self.x)
        } else if [front.0, front.1, back.0, back.1].iter().all(|edge| edge.is_finite()) {
            (front.0.min(back.0), front.1.max(back.1))
        } else {
            (f32::NEG_INFINITY, f32::INFINITY)
        };
        Rect::spanning([min_x, self.back()], [max_x, self.front])
    }
}
