//! The broad phase: finds the bodies that may be in a box, and the blockers that may stop a move.
//!
//! It may find too many, and never too few. It decides nothing, so its guesses affect only speed.

pub mod batch;
pub mod blockers;
pub mod body_index;
pub mod candidates;
pub mod cell_table;
pub mod clear_map;
pub mod columns;
pub mod grid;
pub mod plane;
pub mod quantizer;
pub mod solid_index;
