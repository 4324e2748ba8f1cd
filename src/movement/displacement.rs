//! The outcome of a move.

use crate::geometry::axis::{Axes, Axis};
use crate::geometry::bounded::bounded;
use crate::model::body::Body;
use crate::model::events::Cause;

/// Where a body went, and what stopped it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Displacement {
    pub from: [f32; 3],
    pub to: [f32; 3],
    /// The axes that were granted, in whole or in part.
    pub moved: Axes,
    /// By axis: why the move fell short, if it did.
    pub stopped_by: [Option<Cause>; 3],
}

impl Displacement {
    #[inline(always)]
    pub fn none(body: &Body) -> Self {
        Self {
            from: body.position(),
            to: body.position(),
            moved: Axes::empty(),
            stopped_by: [None; 3],
        }
    }

    /// A move on one axis that nothing stops.
    pub fn by(body: &Body, axis: Axis, amount: f32) -> Self {
        let mut displacement = Self { moved: Axes::only(axis), ..Self::none(body) };
        displacement.to[axis] = bounded(displacement.to[axis] + amount);
        displacement
    }

    #[inline(always)]
    pub fn travelled(&self) -> [f32; 3] {
        Axis::ALL.map(|axis| self.to[axis] - self.from[axis])
    }

    /// The part of `request` that was not granted.
    #[inline(always)]
    pub fn shortfall(&self, request: &[f32; 3], axis: Axis) -> f32 {
        match (self.stopped_by[axis].is_some(), self.moved.has(axis)) {
            (false, _) => 0.0,
            (true, false) => request[axis],
            (true, true) => request[axis] - (self.to[axis] - self.from[axis]),
        }
    }

    /// Makes this the sum of itself and a move that followed it.
    pub fn extend(&mut self, next: &Self) {
        (self.to, self.moved) = (next.to, self.moved | next.moved);
        self.stopped_by = Axis::ALL.map(|axis| next.stopped_by[axis].or(self.stopped_by[axis]));
    }
}
