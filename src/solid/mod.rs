//! Solid boxes: box against box, where ordinary boxes push positions.

pub mod active;
pub mod pairwise;
