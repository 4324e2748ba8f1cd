//! The values that a host and a world exchange. They hold no state of the world.

pub mod bind;
pub mod body;
pub mod events;
pub mod handle;
pub mod handle_table;
pub mod hold;
pub mod hooks;
pub mod settings;
pub mod shove;
