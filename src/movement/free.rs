//! The nearest place where a stuck body may stand.
//!
//! It lies square to a side of something, or where two sides meet. The search tries those places for
//! the footprints that it knows, and learns of another from each place that turns out to be in one.

use super::floor::Ground;
use super::obstruction::Surroundings;
use crate::geometry::axis::Axis::{X, Z};
use crate::model::body::BodyFlags;
use crate::model::events::Cause;

/// How many footprints the search takes into account.
const MOST_TRAPS: usize = 16;

/// A left or a right side, or an X limit.
#[derive(Clone, Copy)]
struct Side {
    x_at_zero: f64,
    slant: f64,
}

impl Side {
    fn through(from: [f32; 2], to: [f32; 2]) -> Self {
        let ([x, z], [to_x, to_z]) = (from.map(f64::from), to.map(f64::from));
        let slant = (to_x - x) / (to_z - z);
        Self { x_at_zero: x - slant * z, slant }
    }

    /// A Z on each hand of a crossing, where the gap is a few floats wide.
    fn rows_by_crossing(self, other: Self) -> [f32; 2] {
        let closing = self.slant - other.slant;
        let z = (other.x_at_zero - self.x_at_zero) / closing;
        let size = (self.x_at_zero + self.slant * z).abs() + z.abs() + 1.0;
        let room = 4.0 * f64::from(f32::EPSILON) * size * (1.0 + 1.0 / closing.abs());
        [(z - room) as f32, (z + room) as f32]
    }
}

impl Surroundings<'_> {
    pub fn nearest_free(&self) -> Option<[f32; 2]> {
        let start = self.mover.floor_position();
        let [min_x, max_x] = self.state.stage.limits.inside(X, self.mover);
        if min_x > max_x {
            return None;
        }
        let (mut known, mut count) = ([Cause::Ledge; MOST_TRAPS], 0);
        loop {
            let (mut free, mut unknown) = ((f64::INFINITY, None), (f64::INFINITY, None));
            self.each_place(&known[..count], |at| {
                let [x, z] = [0, 1].map(|i| f64::from(at[i]) - f64::from(start[i]));
                let distance = x * x + z * z;
                if distance < free.0.min(unknown.0) {
                    match self.trap(at) {
                        None => free = (distance, Some(at)),
                        Some(cause) if count == MOST_TRAPS || known[..count].contains(&cause) => {}
                        Some(cause) => unknown = (distance, Some(cause)),
                    }
                }
            });
            let Some(cause) = unknown.1.filter(|_| unknown.0 < free.0) else { return free.1 };
            known[count] = cause;
            count += 1;
        }
    }

    /// Visits each place within the limits that may be the nearest outside these traps.
    fn each_place(&self, traps: &[Cause], mut visit: impl FnMut([f32; 2])) {
        let (limits, start) = (&self.state.stage.limits, self.mover.floor_position());
        let outlines = traps.iter().filter_map(|&cause| self.outline(cause));
        let [min_z, max_z] = limits.inside(Z, self.mover);
        let mut visit_row = |z: f32| {
            let z = z.clamp(min_z, max_z);
            let beside = outlines.clone().flat_map(|outline| {
                let [left, right, ..] = outline.exits([start[0], z]);
                [left, right]
            });
            let places = [[start[0], z]].into_iter().chain(beside);
            places
                .filter(|at| at.iter().all(|it| it.is_finite()))
                .for_each(|at| visit(limits.nearest(self.mover, at)));
        };
        visit_row(start[1]);
        let upright = limits.inside(X, self.mover).map(|x| Side::through([x, 0.0], [x, 1.0]));
        let (mut sides, mut count) = ([upright; 1 + MOST_TRAPS], 1);
        for outline in outlines.clone() {
            let [_, _, to_left, to_right, back, front] = outline.exits(start);
            [to_left, to_right, back, front].into_iter().for_each(|[_, z]| visit_row(z));
            sides[count] =
                [0, 1].map(|i| Side::through(outline.exits(back)[i], outline.exits(front)[i]));
            count += 1;
        }
        let sides = sides[..count].as_flattened();
        for (place, side) in sides.iter().enumerate() {
            let rows = sides[..place].iter().flat_map(|&other| side.rows_by_crossing(other));
            rows.filter(|z| z.is_finite()).for_each(&mut visit_row);
        }
    }

    /// What keeps the mover from standing at a point.
    fn trap(&self, at: [f32; 2]) -> Option<Cause> {
        self.enclosure(at).or_else(|| match self.floor(at).0 {
            Ground::Hole(index) if !self.mover.has(BodyFlags::IN_AIR) => Some(Cause::Hole(index)),
            _firm_or_not_needed => None,
        })
    }
}
