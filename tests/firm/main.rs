//! Firm solids and the rules for bodies on a stage, through the C API.
//!
//! Properties run on fixed seeds, so that a run repeats. `FIRM_SEED` gives the first one.

#[allow(unsafe_code)]
mod game;
mod host;
mod measure;
mod property;
mod random;
mod scene;

mod body_facts;
mod bounded_work;
mod cases;
mod corners;
mod equivalence;
mod groups;
mod guard;
mod limits;
mod no_room;
mod rate;
mod reports;
mod separation;
mod sharing;
mod sides;
