//! The stage as a whole.

use super::footprints::Footprints;
use super::limits::Limits;
use crate::support::error::Result;
use crate::support::wire::{Reader, Sink};

#[derive(Default)]
pub struct Stage {
    pub limits: Limits,
    pub walls: Footprints,
    pub holes: Footprints,
}

impl Stage {
    /// The index and the top of the tallest wall at a point that is no higher than `ceiling`.
    pub fn wall_under(&self, at: [f32; 2], ceiling: f32) -> Option<(usize, f32)> {
        let mut tallest: Option<(usize, f32)> = None;
        self.walls.at(at, |index, wall| {
            // `total_cmp` tells the two zeros apart, so the order of the visits does not matter.
            let wins =
                |(other, top): (usize, f32)| wall.height.total_cmp(&top).then(other.cmp(&index));
            if wall.height <= ceiling && tallest.is_none_or(|best| wins(best).is_gt()) {
                tallest = Some((index, wall.height));
            }
        });
        tallest
    }

    /// The least index of a hole at a point.
    pub fn hole_at(&self, at: [f32; 2]) -> Option<usize> {
        let mut first: Option<usize> = None;
        self.holes.at(at, |index, _| first = Some(first.map_or(index, |first| first.min(index))));
        first
    }

    pub fn save(&self, sink: &mut impl Sink) {
        let Limits { min_x, max_x, min_z, max_z } = self.limits;
        sink.put_all(&[min_x, max_x, min_z, max_z]);
        self.walls.save(sink);
    }

    pub fn load(&mut self, reader: &mut Reader) -> Result {
        let [min_x, max_x, min_z, max_z] = reader.get_all()?;
        self.limits = Limits { min_x, max_x, min_z, max_z };
        self.limits.validate()?;
        self.holes.replace("the count of holes", &[])?;
        self.walls.load(reader)
    }
}
