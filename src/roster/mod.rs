//! The entities in enumeration order, with their binds. An entity's place in the order is its *rank*.

pub mod chains;
pub mod entities;
pub mod followers;
pub mod frame_cache;
pub mod holds;
pub mod pasts;
pub mod saved;
pub mod shoves;
