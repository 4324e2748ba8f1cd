//! The ground that bodies move on: its limits, its walls and its holes.

pub mod footprints;
pub mod limits;
pub mod terrain;
