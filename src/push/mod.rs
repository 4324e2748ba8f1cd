//! Ordinary push boxes: whose turn it is, and what each box does in its sweep.

mod claims;
pub mod clock;
pub mod firmly;
pub mod once;
pub mod pass;
pub mod resolved;
pub mod shove;
pub mod sweep;
