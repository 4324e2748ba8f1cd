//! Calls on the limits, the walls and the holes.

use super::object::World;
use crate::geometry::footprint::Footprint;
use crate::stage::limits::Limits;
use crate::state::staleness::Change;
use crate::support::error::{Result, finite};

impl<H> World<H> {
    pub fn set_limits(&self, limits: Limits) -> Result {
        self.change(|state| limits.validate().map(|()| state.stage.limits = limits))
    }

    pub fn set_walls(&self, walls: &[Footprint]) -> Result {
        self.change(|state| {
            state.stage.walls.replace("the count of walls", walls)?;
            state.note(Change::Walls);
            Ok(())
        })
    }

    pub fn set_holes(&self, holes: &[Footprint]) -> Result {
        self.change(|state| state.stage.holes.replace("the count of holes", holes))
    }

    /// The height of the tallest wall at a point that is no higher than `ceiling`.
    pub fn wall_height(&self, [x, z]: [f32; 2], ceiling: f32) -> Result<Option<f32>> {
        self.query(|state| {
            finite("x", x)?;
            finite("z", z)?;
            finite("ceiling", ceiling)?;
            Ok(state.stage.wall_under([x, z], ceiling).map(|(_, height)| height))
        })
    }
}
