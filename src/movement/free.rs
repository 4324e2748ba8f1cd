//! The nearest place where a stuck body may stand.
//!
//! The search goes out by each side of whatever encloses a place, nearest places first.

use super::floor::Ground;
use super::obstruction::Surroundings;
use crate::geometry::axis::Axis::X;
use crate::model::body::BodyFlags;
use crate::model::events::Cause;

/// How many places the search goes on from.
const STEPS: usize = 48;
/// How often it leaves one footprint. Without this it would go to and fro between two that touch.
const VISITS: usize = 3;
const EXITS: usize = 6;

impl Surroundings<'_> {
    pub fn nearest_free(&self) -> Option<[f32; 2]> {
        let (limits, start) = (&self.state.stage.limits, self.mover.floor_position());
        let distance = |at: &[f32; 2]| {
            [0, 1]
                .map(|i| f64::from(at[i]) - f64::from(start[i]))
                .map(|it| it * it)
                .into_iter()
                .sum::<f64>()
        };
        let [min_x, max_x] = limits.inside(X, self.mover);
        let (mut places, mut left) = ([None; 1 + EXITS * STEPS], [None; STEPS]);
        places[0] = (min_x <= max_x).then(|| limits.nearest(self.mover, start));
        let mut steps = 0;
        loop {
            let waiting = places[..=EXITS * steps].iter_mut().filter(|place| place.is_some());
            let at = waiting
                .min_by(|a, b| {
                    a.map_or(0.0, |it| distance(&it)).total_cmp(&b.map_or(0.0, |it| distance(&it)))
                })?
                .take()?;
            let Some(cause) = self.trap(at) else { return Some(at) };
            if steps < STEPS && left.iter().filter(|&&it| it == Some(cause)).count() < VISITS {
                let exits =
                    self.outline(cause)?.exits(at).map(|exit| limits.nearest(self.mover, exit));
                let is_new = |exit: &[f32; 2]| {
                    exit.iter().all(|it| it.is_finite()) && self.trap(*exit) != Some(cause)
                };
                places[1 + EXITS * steps..][..EXITS]
                    .copy_from_slice(&exits.map(|exit| Some(exit).filter(is_new)));
                left[steps] = Some(cause);
                steps += 1;
            }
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
