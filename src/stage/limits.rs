//! The edges of the stage, and the rule for which positions are within them.

use crate::geometry::axis::Axis;
use crate::model::body::Body;
use crate::model::events::Cause;
use crate::support::error::{Result, at_least, finite};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Limits {
    pub min_x: f32,
    pub max_x: f32,
    pub min_z: f32,
    pub max_z: f32,
}

impl Default for Limits {
    fn default() -> Self {
        Self { min_x: f32::MIN, max_x: f32::MAX, min_z: f32::MIN, max_z: f32::MAX }
    }
}

impl Limits {
    pub(crate) fn validate(&self) -> Result {
        finite("min_x", self.min_x)?;
        at_least("max_x", self.max_x, self.min_x, "it must not be below min_x")?;
        finite("min_z", self.min_z)?;
        at_least("max_z", self.max_z, self.min_z, "it must not be below min_z")
    }

    /// The least and greatest coordinates for a body. On X the ends themselves are outside.
    #[inline(always)]
    pub(crate) fn range(&self, axis: Axis, body: &Body) -> [f32; 2] {
        match axis {
            Axis::X => [self.min_x + body.margin, self.max_x - body.margin],
            Axis::Y => [body.base, f32::MAX],
            Axis::Z => [self.min_z, self.max_z],
        }
    }

    /// As `range`, with both ends inside.
    #[inline(always)]
    pub(crate) fn inside(&self, axis: Axis, body: &Body) -> [f32; 2] {
        let [min, max] = self.range(axis, body);
        // Subnormals count as 0, as they do when a move is bisected.
        let above = |end: f32| {
            if end.abs() < f32::MIN_POSITIVE { f32::MIN_POSITIVE } else { end.next_up() }
        };
        if axis == Axis::X { [above(min), -above(-max)] } else { [min, max] }
    }

    /// The nearest X and Z within the limits. Where a margin leaves no room, it is outside.
    pub(crate) fn nearest(&self, body: &Body, [x, z]: [f32; 2]) -> [f32; 2] {
        [(Axis::X, x), (Axis::Z, z)].map(|(axis, at)| {
            let [min, max] = self.inside(axis, body);
            if at < min {
                min
            } else if at > max {
                max
            } else {
                at
            }
        })
    }

    /// The limit that keeps a body from ending a move at `to`, if one does. With `inward`, one
    /// that the move heads away from does not.
    #[inline(always)]
    pub(crate) fn refusing(
        &self,
        axis: Axis,
        body: &Body,
        to: f32,
        rises: bool,
        inward: bool,
    ) -> Option<Cause> {
        let [min, max] = self.range(axis, body);
        let (below, above) = match axis {
            Axis::X => (to <= min, to >= max),
            // A body under its base may still rise.
            Axis::Y => (to < min && !rises, to > max),
            Axis::Z => (to < min, to > max),
        };
        if above && (rises || !inward) {
            Some(Cause::MaxLimit)
        } else {
            (below && !(rises && inward)).then_some(Cause::MinLimit)
        }
    }
}
