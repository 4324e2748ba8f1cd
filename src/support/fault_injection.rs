//! A panic on demand, to test what a bug does. Only the crate's own test build has it.

use std::cell::Cell;

thread_local! {
    /// How many more times `checkpoint` returns before it panics.
    pub static COUNTDOWN: Cell<Option<u32>> = const { Cell::new(None) };
}

/// Called from the middle of most changes and passes.
pub fn checkpoint() {
    let left = COUNTDOWN.get();
    COUNTDOWN.set(left.and_then(|left| left.checked_sub(1)));
    assert!(left != Some(0), "an injected fault");
}
