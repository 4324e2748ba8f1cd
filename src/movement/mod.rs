//! Moving a body: how far it may go, and what follows from its having gone there.

pub mod displacement;
pub mod floor;
pub mod free;
pub mod groups;
pub mod manner;
pub mod mover;
pub mod obstruction;
pub mod plough;
pub mod scene;
pub mod space;
pub mod together;
pub mod walk;
