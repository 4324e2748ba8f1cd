//! `clinch::safe`, as a game that allows no `unsafe` uses it.
#![forbid(unsafe_code)]

#[path = "../support/mod.rs"]
mod support;

mod bodies;
mod coverage;
mod hooks;
mod rollback;
mod same_as_c;
