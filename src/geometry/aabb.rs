//! Axis-aligned boxes, with both ends included.

use super::axis::Axis::{self, X, Y, Z};
use super::rect::Rect;
use fearless_simd::f32x4;
use fearless_simd::prelude::*;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Aabb {
    pub min: [f32; 3],
    pub max: [f32; 3],
}

/// The first axis on which one box misses another, and by how much.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Miss {
    pub axis: Axis,
    /// Negative if the second box is below the first, and positive if above.
    pub distance: f32,
}

impl Aabb {
    /// Adds nothing to a union, and meets no finite box.
    pub const EMPTY: Self = Self { min: [f32::INFINITY; 3], max: [f32::NEG_INFINITY; 3] };

    #[inline(always)]
    pub fn union(mut self, other: &Self) -> Self {
        for axis in 0..3 {
            let (min, max) = (other.min[axis], other.max[axis]);
            self.min[axis] = if min < self.min[axis] { min } else { self.min[axis] };
            self.max[axis] = if max > self.max[axis] { max } else { self.max[axis] };
        }
        self
    }

    /// A finite box, wider on every side by at least `margin`, however the sums that lead there
    /// are rounded.
    #[inline(always)]
    pub fn widened(mut self, margin: [f32; 3]) -> Self {
        for (axis, margin) in margin.into_iter().enumerate() {
            let pad = |side: f32| margin + (side.abs() + margin) * (4.0 * f32::EPSILON);
            self.min[axis] -= pad(self.min[axis]);
            self.max[axis] += pad(self.max[axis]);
        }
        self
    }

    /// Whether the two overlap or touch.
    #[inline(always)]
    pub fn meets(&self, other: &Self) -> bool {
        self.meets_on(other, X) & self.meets_on(other, Y) & self.meets_on(other, Z)
    }

    #[inline(always)]
    pub fn point(at: [f32; 3]) -> Self {
        Self { min: at, max: at }
    }

    /// Mirrors a box that was declared for an entity that faces right.
    #[inline(always)]
    pub fn facing(mut self, faces_right: bool) -> Self {
        if !faces_right {
            (self.min[X], self.max[X]) = (-self.max[X], -self.min[X]);
        }
        self
    }

    #[inline(always)]
    pub fn moved_by(&self, [x, y, z]: [f32; 3]) -> Self {
        let moved = |corner: [f32; 3]| [x + corner[0], y + corner[1], z + corner[2]];
        Self { min: moved(self.min), max: moved(self.max) }
    }

    #[inline(always)]
    pub fn floor(&self) -> Rect {
        Rect { min: [self.min[X], self.min[Z]], max: [self.max[X], self.max[Z]] }
    }

    /// Whether the two overlap or touch on an axis.
    #[inline(always)]
    pub fn meets_on(&self, other: &Self, axis: Axis) -> bool {
        (other.max[axis] >= self.min[axis]) & (other.min[axis] <= self.max[axis])
    }

    /// Whether the two overlap on an axis by more than touching.
    #[inline(always)]
    pub fn overlaps_on(&self, other: &Self, axis: Axis) -> bool {
        (other.max[axis] > self.min[axis]) & (other.min[axis] < self.max[axis])
    }

    /// `None` if the two meet on every axis.
    pub fn miss(&self, other: &Self) -> Option<Miss> {
        let axis = Axis::ALL.into_iter().find(|&axis| !self.meets_on(other, axis))?;
        let above = other.min[axis] - self.max[axis];
        let distance = if above > 0.0 { above } else { other.max[axis] - self.min[axis] };
        Some(Miss { axis, distance })
    }
}

/// An [`Aabb`] in vector registers. Each corner is X, Y, Z and a zero.
#[derive(Clone, Copy)]
pub struct SimdAabb<S: Simd> {
    pub min: f32x4<S>,
    pub max: f32x4<S>,
}

impl<S: Simd> SimdAabb<S> {
    #[inline(always)]
    pub fn contains(&self, other: &Self) -> bool {
        (other.min.simd_ge(self.min) & other.max.simd_le(self.max)).all_true()
    }

    /// The rule for whether a position is inside a box.
    #[inline(always)]
    pub fn contains_point(&self, at: f32x4<S>) -> bool {
        self.contains(&Self { min: at, max: at })
    }

    #[inline(always)]
    pub fn to_scalar(self) -> Aabb {
        let [min, max] = [self.min, self.max].map(|corner| [corner[0], corner[1], corner[2]]);
        Aabb { min, max }
    }
}
