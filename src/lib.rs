//! Entity binding and push boxes for 2.5D brawlers and fighters.
//!
//! **A Rust program uses [`safe`].** All else here is the C API, with its raw pointers, which
//! `include/clinch.h` describes; a type such as [`Body`] is `clinch_body` there.

// Each module imports only from those listed after it. `tests/layers.rs` holds them to that.
#[path = "api/mod.rs"]
pub mod safe;

#[allow(unsafe_code)]
mod ffi;

mod world;

mod explain;

mod push;

mod firm;

mod shortcuts;

mod solid;

mod bind;

mod contact;

mod movement;

mod broadphase;

mod bodies;

mod snapshot;

mod state;

mod roster;

mod boxes;

mod stage;

mod model;

mod geometry;

mod support;

mod abi;

pub use abi::*;
pub use ffi::*;

// A program that has `use clinch::*` may take a `Point` from another crate in the same way, so an
// everyday word that is newer than 1.0.0 gets a prefix. The private import hides its bare name.
pub use abi::{
    Floor as ClinchFloor, Point as ClinchPoint, Shove as ClinchShove, Travel as ClinchTravel,
};
#[allow(hidden_glob_reexports, unused_imports)]
use abi::{Floor, Point, Shove, Travel};
