//! What the extensions promise, held against random scenes through the C API.
//!
//! The seed is fixed, so that a run repeats. `PROPTEST_RNG_SEED` picks another.

#[allow(unsafe_code)]
mod game;
mod scene;

#[allow(unsafe_code)]
mod brute_force;
#[allow(unsafe_code)]
mod chains;
mod crossing;
mod explain;
mod passes;
mod solids;

use proptest::test_runner::{Config, RngSeed};

fn cases(cases: u32) -> Config {
    let config = Config { cases, failure_persistence: None, ..Config::default() };
    match config.rng_seed {
        RngSeed::Random => Config { rng_seed: RngSeed::Fixed(1), ..config },
        RngSeed::Fixed(_) => config,
    }
}
