//! Firm solids: all solid boxes resolved together. `pass.rs` gives the order of the work.
//!
//! A floor axis is named by its index in a pair of coordinates: 0 for X, and 1 for Z.

pub mod cast;
pub mod chain;
pub mod clusters;
pub mod crowd;
pub mod extent;
pub mod gather;
pub mod grouping;
pub mod jam;
pub mod line;
pub mod listing;
pub mod neighbours;
pub mod order;
pub mod part;
pub mod pass;
pub mod report;
pub mod room;
pub mod sharing;
pub mod shortlist;
pub mod solver;
pub mod spacing;
pub mod stages;
