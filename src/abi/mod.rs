//! The constants and structs of the C API, as plain data. Their comments become the header's.
//!
//! Constants are literals, in hex if they are flags. A paragraph of them becomes a table in the
//! header, under the plain comment that opens it.
//!
//! A released Rust struct never gains a member, since that would break programs that spell it out.
//! To grow `Name`, add `NameV2`, whose first member is `v1: Name`. The header shows the two as one.

mod bind;
mod body;
mod boxes;
mod events;
mod explain;
mod handles;
mod hooks;
mod motion;
mod points;
mod presets;
mod shove;
mod status;
mod world;

pub use self::{
    bind::*, body::*, boxes::*, events::*, explain::*, handles::*, hooks::*, motion::*, points::*,
    presets::*, shove::*, status::*, world::*,
};
