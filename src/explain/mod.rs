//! Explanations: what a box, a shove or a bind would do, found by rehearsing the real thing.

pub mod bind;
pub mod explanation;
pub mod rehearsal;
pub mod shove;
pub mod text;
