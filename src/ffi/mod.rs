//! The C API: it checks arguments, converts them and calls `world`. Its comments become the
//! header's, in the order that `generate/clinch.h.in` gives.
//!
//! Every function has one safety contract, which the header opens with: each pointer is null or
//! good for what the function's comment says, and a world is not used after it is destroyed.
#![allow(clippy::missing_safety_doc, clippy::too_many_arguments)]

mod arguments;
mod boundary;
mod convert;
mod growth;
mod host;
#[cfg(test)]
mod panic_tests;
mod properties;
/// cbindgen:ignore
mod traps;

mod binds;
mod declarations;
mod defaults;
mod entities;
mod explain;
mod holds;
mod motion;
mod presets;
mod resolve;
mod sets;
mod shoves;
mod snapshots;
mod solids;
mod stage;
/// cbindgen:ignore
#[cfg(target_family = "wasm")]
mod wasm;
mod world;

pub use self::{
    binds::*, declarations::*, defaults::*, entities::*, explain::*, holds::*, motion::*,
    presets::*, resolve::*, sets::*, shoves::*, snapshots::*, solids::*, stage::*, world::*,
};
pub use boundary::World;
