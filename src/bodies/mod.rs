//! The working copies of the host's bodies: reading them, checking them and writing them back.

pub mod chunk;
pub mod copies;
pub mod reading;
