//! Handles.

/// An entity's handle. 0 is none. One that was removed is never valid again, except through a
/// snapshot from before its removal.
pub type Entity = u64;
/// The handle of a set of box definitions that entities can share. 0 is none.
pub type BoxSetHandle = u64;
/// Whose boxes a call is about: a clinch_entity or a clinch_box_set.
pub type Owner = u64;
