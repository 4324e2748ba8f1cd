//! Explanations: what an actor's boxes would do to a target, found by rehearsing the real turn.

pub mod explanation;
pub mod rehearsal;
pub mod text;
