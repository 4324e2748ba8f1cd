//! Quicker ways to the result that the general rules give, for the usual cases.
//!
//! Each may decline, and leave the case to the general rule. Debug builds check each against that
//! rule, and brute-force mode takes none.

pub mod bind_batch;
pub mod glance;
pub mod open_push;
pub mod placing;
pub mod quick_filter;
pub mod small_push;
