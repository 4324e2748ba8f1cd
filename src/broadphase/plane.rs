//! Which two axes the index of bodies tells apart.

use super::quantizer::BoxSize;
use crate::geometry::aabb::Aabb;
use crate::geometry::axis::Axis::{self, X, Y, Z};
use crate::geometry::rect::Rect;
use crate::model::body::Body;

/// How many pairs of bodies are looked at to choose a plane.
const SAMPLES: usize = 7;
/// A crowd is turned if it is this many times as long as it is wide.
const NARROWNESS: f32 = 4.0;
/// A crowd that spans no more boxes than this is not spread at all.
const FEW_BOXES: f32 = 3.0;

/// The rest of the index calls the two X and Z, whichever they are. It tells places apart best on
/// the first.
#[derive(Clone, Copy, PartialEq)]
pub struct Plane([Axis; 2]);

impl Plane {
    pub const FLOOR: Self = Self([X, Z]);

    /// The plane for a crowd, which is measured in boxes. It has Y for one that is spread upward, as
    /// in a platform game.
    #[inline(never)]
    pub fn of(copies: &[Body], box_size: &BoxSize) -> Self {
        let distances: [[f32; 3]; SAMPLES] = std::array::from_fn(|sample| {
            let [a, b] =
                [sample, sample + SAMPLES].map(|it| &copies[copies.len() * it / (2 * SAMPLES)]);
            Axis::ALL.map(|axis| {
                (a.position()[axis] - b.position()[axis]).abs() * box_size.per_unit(axis)
            })
        });
        let exceeds = |axis: Axis, factor: f32, other: Axis| {
            let is_further = |it: &&[f32; 3]| it[axis] > factor * it[other].max(FEW_BOXES);
            distances.iter().filter(is_further).count() > SAMPLES / 2
        };
        let second = if exceeds(Y, 1.0, Z) { Y } else { Z };
        Self(if exceeds(second, NARROWNESS, X) { [second, X] } else { [X, second] })
    }

    #[inline(always)]
    pub fn axes(self) -> [Axis; 2] {
        self.0
    }

    #[inline(always)]
    pub fn point(self, [x, y, z]: [f32; 3]) -> [f32; 2] {
        if self == Self::FLOOR { [x, z] } else { self.point_off_the_floor(x, y, z) }
    }

    #[cold]
    fn point_off_the_floor(self, x: f32, y: f32, z: f32) -> [f32; 2] {
        self.pick(&[x, y, z])
    }

    /// As `point`, with no branch.
    #[inline(always)]
    pub fn pick(self, position: &[f32; 3]) -> [f32; 2] {
        [position[self.0[0]], position[self.0[1]]]
    }

    #[inline(always)]
    pub fn rect(self, Aabb { min, max }: &Aabb) -> Rect {
        Rect { min: self.point(*min), max: self.point(*max) }
    }
}
