//! General tools that know nothing of bodies or boxes.

pub mod error;
#[cfg(test)]
pub mod fault_injection;
pub mod memory;
pub mod numbered;
pub mod runs;
pub mod simd;
pub mod wire;
