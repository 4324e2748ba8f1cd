//! All that affects a world's later results, and the record of which caches its changes spoil.

pub mod contents;
pub mod staleness;
