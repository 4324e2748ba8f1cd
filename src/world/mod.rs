//! The safe, typed API: a [`World`](object::World), the [`Host`](host::Host) that it works for, and
//! its calls by topic. Every change of state starts here.

pub mod binds;
pub mod boxes;
pub mod caches;
pub mod clearing;
pub mod entities;
pub mod events;
pub mod explain;
pub mod gate;
pub mod host;
pub mod motion;
pub mod object;
pub mod settings;
pub mod shoves;
pub mod snapshots;
pub mod stage;
#[cfg(test)]
mod tests;
pub mod tick;
