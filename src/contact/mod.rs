//! What ordinary and solid boxes share: whom a box admits, and how a contact is reported.

pub mod filter;
pub mod report;
