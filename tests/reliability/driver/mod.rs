//! Plays a string of bytes as calls on the C API, good and bad, from the top and from hooks.
//!
//! A model predicts each status, a refusal must leave everything as it was, and after each call
//! the world must agree with the model. The seeded test and the fuzz targets share this.

/// Draws the arguments, each of which notes what is wrong with it, and then makes the call on the
/// world. Returns whether it was carried out.
macro_rules! attempt {
    ($driver:ident, $kind:ident, $function:ident($($argument:expr),*)) => {
        attempt!(@draw $driver, $kind, $function, [] $($argument),*)
    };
    (@draw $driver:ident, $kind:ident, $function:ident, [$($drawn:ident)*]) => {{
        $driver.trace(format_args!("{}{:x?}", stringify!($function), ($($drawn,)*)));
        let call = || api!($function($driver.world, $($drawn),*));
        $driver.judge(stringify!($function), $crate::driver::Kind::$kind, call)
    }};
    (@draw $driver:ident, $kind:ident, $function:ident, [$($drawn:ident)*]
        $next:expr $(, $rest:expr)*) => {{
        let argument = $next;
        attempt!(@draw $driver, $kind, $function, [$($drawn)* argument] $($rest),*)
    }};
}

mod arguments;
mod binds;
mod boxes;
mod entities;
mod explain;
mod holds;
mod hooks;
mod invariants;
mod model;
mod motion;
mod presets;
mod resolve;
mod snapshots;
mod world;

use crate::allocator;
use crate::game::{Game, events, message, new_world, no_hooks, save, stock_set};
use arbitrary::Unstructured;
use clinch::*;
use model::Model;
pub use motion::Feat;
use std::any::Any;
use std::cell::{Cell, RefCell};
use std::collections::BTreeSet;

/// The bytes that a seed stands for.
pub fn script(seed: u64, length: usize) -> Vec<u8> {
    let word = |place: u64| xxhash_rust::xxh64::xxh64(&place.to_le_bytes(), seed).to_le_bytes();
    (0..).flat_map(word).take(length).collect()
}

pub struct Outcome {
    /// Each function that was called, with each status that it returned.
    pub statuses: BTreeSet<(&'static str, Status)>,
    /// Each kind of event that was listed, with each of its codes.
    pub events: BTreeSet<(u32, i32)>,
    /// The rarer outcomes of moves that it reached.
    pub feats: BTreeSet<Feat>,
    /// Each verdict that an explanation gave.
    pub verdicts: BTreeSet<u32>,
    /// Of the world at the end, unless a hook destroyed it.
    pub snapshot: Option<Vec<u8>>,
}

/// Panics if the library breaks a promise. With `traced` it prints each call.
pub fn play(script: &[u8], traced: bool) -> Outcome {
    let held = allocator::tally().held;
    let driver = Driver::new(script, traced);
    driver.set_scene();
    while !driver.script.borrow().is_empty() && !driver.destroyed.get() {
        driver.make_any_call();
    }
    allocator::refuse_after(0, 0);
    let snapshot = (!driver.destroyed.get()).then(|| save(driver.world));
    driver.finish();
    assert_eq!(allocator::tally().held, held, "the destroyed world still holds memory");
    Outcome {
        statuses: driver.statuses.take(),
        events: driver.events.take(),
        feats: driver.feats.take(),
        verdicts: driver.verdicts.take(),
        snapshot,
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    /// Allowed from any hook, and changes nothing.
    Query,
    /// Allowed from game hooks, and changes nothing.
    Rehearsal,
    Change,
    Resolve,
    /// Allowed from no hook.
    Exclusive,
}

struct Driver<'a> {
    world: *mut World,
    script: RefCell<Unstructured<'a>>,
    traced: bool,
    model: RefCell<Model>,
    /// What the next call may be refused with. If there is nothing, it must succeed.
    wrongs: RefCell<Vec<Status>>,
    /// What the next call may be refused with, or not.
    tolerated: Cell<Option<Status>>,
    /// Every handle ever issued, good or not.
    handles: RefCell<Vec<u64>>,
    /// An entity and a set of another world.
    foreign: [u64; 2],
    hooks: Cell<Hooks>,
    saved: RefCell<Vec<snapshots::Saved>>,
    next_key: Cell<u64>,
    step: Cell<u64>,
    scope_open: Cell<bool>,
    locks: Cell<u32>,
    /// Calls in progress.
    depth: Cell<u32>,
    in_data_hook: Cell<bool>,
    ran_away: Cell<bool>,
    /// How many more game hooks are to update their entity again at once.
    recursions: Cell<u32>,
    /// Hooks only answer, and draw nothing from the script.
    muted: Cell<bool>,
    destroyed: Cell<bool>,
    /// A failure inside a hook, which must not unwind through the library.
    failure: Cell<Option<Box<dyn Any + Send>>>,
    statuses: RefCell<BTreeSet<(&'static str, Status)>>,
    events: RefCell<BTreeSet<(u32, i32)>>,
    feats: RefCell<BTreeSet<Feat>>,
    verdicts: RefCell<BTreeSet<u32>>,
}

impl<'a> Driver<'a> {
    fn new(script: &'a [u8], traced: bool) -> Self {
        allocator::refuse_after(0, 0);
        let other = Game::new(1);
        let world = new_world(2);
        Self {
            world,
            script: RefCell::new(Unstructured::new(script)),
            traced,
            model: RefCell::new(Model::new(world, stock_set(world))),
            wrongs: RefCell::default(),
            tolerated: Cell::new(None),
            handles: RefCell::default(),
            foreign: [other.add(0), get!(set in clinch_box_set_create(other.world, set))],
            hooks: Cell::new(no_hooks()),
            saved: RefCell::default(),
            next_key: Cell::new(0),
            step: Cell::new(0),
            scope_open: Cell::new(false),
            locks: Cell::new(0),
            depth: Cell::new(0),
            in_data_hook: Cell::new(false),
            ran_away: Cell::new(false),
            recursions: Cell::new(0),
            muted: Cell::new(false),
            destroyed: Cell::new(false),
            failure: Cell::new(None),
            statuses: RefCell::default(),
            events: RefCell::default(),
            feats: RefCell::default(),
            verdicts: RefCell::default(),
        }
    }

    fn set_scene(&self) {
        self.set_hooks();
        if self.one_in(64) {
            // Each call on a crowd is slow to check, so its script is short.
            let rest = self.script.replace(Unstructured::new(&[])).take_rest();
            self.script.replace(Unstructured::new(&rest[..rest.len().min(700)]));
            self.spawn_crowd();
        } else if self.one_in(3) {
            self.spawn_huddle();
        }
        (0..self.below(8)).for_each(|_| self.spawn());
    }

    fn finish(&self) {
        if self.destroyed.get() {
            (0..self.locks.get()).for_each(|_| ok!(clinch_world_unlock(self.world)));
        } else {
            api!(clinch_world_destroy(self.world));
        }
    }

    fn make_any_call(&self) {
        match self.below(18) {
            0..=2 => self.call_on_entities(),
            3..=5 => self.call_on_binds(),
            6..=8 => self.call_on_boxes(),
            9..=12 => self.call_to_resolve(),
            13 => self.call_on_snapshots(),
            14 | 15 => self.call_on_motion(),
            _ => self.call_on_world(),
        }
        self.check_invariants();
    }

    fn trace(&self, text: std::fmt::Arguments) {
        if self.traced {
            eprintln!("{:1$}{text}", "", 2 * self.depth.get() as usize);
        }
    }

    fn wrong_if(&self, is_wrong: bool, status: Status) {
        self.wrongs.borrow_mut().extend(is_wrong.then_some(status));
    }

    fn muted<T>(&self, work: impl FnOnce() -> T) -> T {
        let outer = self.muted.replace(true);
        let result = work();
        self.muted.set(outer);
        result
    }

    /// What the call must be refused with, wherever its arguments stand.
    fn barred(&self, kind: Kind) -> Option<Status> {
        let depth = self.depth.get();
        if self.destroyed.get() {
            Some(CLINCH_ERROR_DESTROYED)
        } else if kind != Kind::Query && self.in_data_hook.get()
            || kind == Kind::Exclusive && depth > 0
        {
            Some(CLINCH_ERROR_BUSY)
        } else if kind == Kind::Resolve && (depth >= CLINCH_MAX_HOOK_DEPTH || self.ran_away.get()) {
            self.ran_away.set(true);
            Some(CLINCH_ERROR_HOOK_DEPTH)
        } else {
            None
        }
    }

    fn judge(&self, name: &'static str, kind: Kind, call: impl FnOnce() -> Status) -> bool {
        let (mut wrongs, tolerated) = (self.wrongs.take(), self.tolerated.take());
        let depth = self.depth.get();
        if self.destroyed.get() && depth == 0 {
            return false;
        }
        if let Some(status) = self.barred(kind) {
            wrongs = vec![status];
        }
        let only_looks = matches!(kind, Kind::Query | Kind::Rehearsal);
        let may_not_change =
            only_looks || !wrongs.is_empty() || tolerated.is_some() || allocator::will_refuse();
        let before = (may_not_change && !self.destroyed.get()).then(|| self.fingerprint());
        let refusals = allocator::tally().refusals;

        self.depth.set(depth + 1);
        let status = call();
        self.depth.set(depth);
        if let Some(failure) = self.failure.take() {
            std::panic::resume_unwind(failure);
        }
        self.trace(format_args!("  = {status}"));
        self.statuses.borrow_mut().insert((name, status));
        if self.destroyed.get() {
            assert_eq!(status, CLINCH_ERROR_DESTROYED, "{name}");
            return false;
        }

        let expected = match status {
            CLINCH_OK => wrongs.is_empty(),
            CLINCH_FAULTS => wrongs.is_empty() && kind == Kind::Resolve,
            CLINCH_ERROR_OUT_OF_MEMORY => allocator::tally().refusals > refusals,
            _ => wrongs.contains(&status) || tolerated == Some(status),
        };
        assert!(expected, "{name} gave {status}, not {wrongs:?}: {}", message(self.world));
        if status != CLINCH_OK {
            assert!(message(self.world).starts_with(name), "{name}: {}", message(self.world));
        }
        if status < 0 || only_looks {
            let (before, mut after) = (before.expect("it was foreseen"), self.fingerprint());
            if status == CLINCH_ERROR_HOOK_DEPTH {
                // Hooks may ignore the status, so the outermost call lists it as a fault.
                after.events = before.events.clone();
                after.dropped = before.dropped;
            }
            assert_eq!(before, after, "{name} gave {status}, and changed something");
        }
        if kind == Kind::Resolve {
            self.note_removals();
            self.note_recoils(name);
            let listed = events(self.world).into_iter().map(|event| (event.kind, event.code));
            self.events.borrow_mut().extend(listed);
        }
        status >= 0
    }
}
