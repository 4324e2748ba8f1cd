//! Which two axes the index of bodies tells apart.

use crate::geometry::aabb::Aabb;
use crate::geometry::axis::Axis::{self, Y, Z};
use crate::geometry::rect::Rect;
use crate::model::body::Body;

/// How many pairs of bodies are looked at to choose a plane.
const SAMPLES: usize = 7;

/// The rest of the index calls the second axis Z, whichever it is.
#[derive(Clone, Copy, PartialEq)]
pub enum Plane {
    /// X and Z.
    Floor,
    /// X and Y, for a crowd that is spread upward, as in a platform game.
    Upright,
}

impl Plane {
    /// The plane for a crowd whose usual box is this wide.
    #[inline(never)]
    pub fn of(copies: &[Body], box_width: f32) -> Self {
        let at = |sample: usize, axis: Axis| {
            copies[copies.len() * sample / (2 * SAMPLES)].position()[axis]
        };
        let distance =
            |sample: usize, axis| (0.5 * at(sample, axis) - 0.5 * at(sample + SAMPLES, axis)).abs();
        let is_above = |&sample: &usize| distance(sample, Y) > distance(sample, Z).max(box_width);
        if (0..SAMPLES).filter(is_above).count() > SAMPLES / 2 {
            Self::Upright
        } else {
            Self::Floor
        }
    }

    #[inline(always)]
    pub fn point(self, [x, y, z]: [f32; 3]) -> [f32; 2] {
        [x, if self == Self::Floor { z } else { y }]
    }

    #[inline(always)]
    pub fn rect(self, Aabb { min, max }: &Aabb) -> Rect {
        Rect { min: self.point(*min), max: self.point(*max) }
    }
}
