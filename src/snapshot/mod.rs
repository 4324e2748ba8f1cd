//! The saved form of a world's state. `docs/rollback.md` has the formats.

pub mod frame;
pub mod sections;
