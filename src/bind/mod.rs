//! Binding: one update, the pass in either order, and what happens to binds when an entity goes.

pub mod binder;
pub mod chain_order;
pub mod grip;
pub mod holding;
pub mod keep_clear;
pub mod matching;
pub mod pass;
pub mod placement;
pub mod prediction;
pub mod update;
