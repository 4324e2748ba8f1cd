//! The ground that bodies move on: its limits and its walls.

pub mod footprints;
pub mod limits;
pub mod terrain;
