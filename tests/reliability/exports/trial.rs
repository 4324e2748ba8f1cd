//! One call on a fresh world, with one argument varied, and what must hold after it.

use crate::allocator::watch;
use crate::game::*;
use clinch::*;
use std::cell::{Cell, RefCell};
use std::ffi::{CStr, c_char};
use std::ptr::null_mut;

const UNTOUCHED: u64 = 0xA5A5_A5A5_A5A5_A5A5;

pub trait Answer {
    fn status(self) -> Status;
}

impl Answer for Status {
    fn status(self) -> Status {
        self
    }
}

impl Answer for () {
    fn status(self) -> Status {
        CLINCH_OK
    }
}

impl Answer for u32 {
    fn status(self) -> Status {
        assert_eq!(self / 10000, CLINCH_VERSION_MAJOR);
        CLINCH_OK
    }
}

impl Answer for *const c_char {
    fn status(self) -> Status {
        assert!(!self.is_null() && api!(CStr::from_ptr(self)).to_str().is_ok());
        CLINCH_OK
    }
}

/// Makes the call with good arguments, and then once for each other value of each argument.
pub fn try_each<A: Answer>(name: &str, call: impl Fn(&Trial) -> A) {
    for variant in 0.. {
        let trial = Trial::new(variant);
        let status = call(&trial).status();
        let (world, what) = (trial.game.world, format!("{name}, variant {variant}"));
        assert_eq!(status, trial.expected.get(), "{what}: {}", message(world));
        for (block, before) in trial.blocks.borrow().iter() {
            assert_eq!(block.last().unwrap().get(), UNTOUCHED, "{what} wrote past the end");
            assert!(status >= CLINCH_OK || block == before, "{what} was refused, and wrote");
        }
        if status < CLINCH_OK {
            assert_eq!(checksum(world), trial.checksum.get(), "{what} changed the world");
            let says_why = message(world).starts_with(&format!("{name}: "));
            assert_eq!(says_why, trial.names_world.get(), "{what}: {}", message(world));
        }
        trial.use_world();
        if variant == trial.offered.get() {
            return;
        }
    }
}

type Block = Box<[Cell<u64>]>;

pub struct Trial {
    pub game: Game,
    pub entities: [Entity; 2],
    pub set: BoxSetHandle,
    /// An entity's handle and a set's, that are stale, and that are another world's.
    pub stale: [u64; 2],
    pub foreign: [u64; 2],
    /// Which of the other values on offer to take, from 1.
    variant: usize,
    offered: Cell<usize>,
    pub expected: Cell<Status>,
    pub checksum: Cell<u64>,
    pub names_world: Cell<bool>,
    /// Memory that the call is given, and a copy.
    blocks: RefCell<Vec<(Block, Block)>>,
    pub created: Cell<*mut World>,
}

impl Trial {
    fn new(variant: usize) -> Self {
        let (game, other) = (Game::new(2), Game::around(new_world(9), 1));
        let world = game.world;
        let stale = [game.add(0), stock_set(world)];
        ok!(clinch_entity_remove(world, stale[0]));
        ok!(clinch_box_set_release(world, stale[1]));
        let (entities, set) = ([game.add(0), game.add(1)], stock_set(world));
        entities.iter().for_each(|&entity| ok!(clinch_boxes_use(world, entity, set)));
        ok!(clinch_tick(world, 0));
        ok!(clinch_bind_set(world, entities[1], &bind_to(entities[0], CLINCH_BIND_XYZ_TARGET)));
        Self {
            entities,
            set,
            stale,
            foreign: [other.add(0), stock_set(other.world)],
            variant,
            offered: Cell::new(0),
            expected: Cell::new(CLINCH_OK),
            checksum: Cell::new(checksum(world)),
            names_world: Cell::new(false),
            blocks: RefCell::default(),
            created: Cell::new(null_mut()),
            game,
        }
    }

    /// Whatever was accepted, however extreme, must be safe to resolve and to save.
    fn use_world(&self) {
        let world = self.game.world;
        api!(clinch_box_end(world, self.entities[0]));
        ok!(clinch_tick(world, 100));
        assert_eq!(self.game.restore(&save(world)), CLINCH_OK);
        api!(clinch_world_destroy(self.created.get()));
    }

    pub fn offer<T: Copy>(&self, good: T, others: &[(T, Status)]) -> T {
        let before = self.offered.replace(self.offered.get() + others.len());
        let chosen = self.variant.checked_sub(before + 1).and_then(|place| others.get(place));
        chosen.map_or(good, |&(value, status)| {
            self.expected.set(status);
            value
        })
    }

    /// Aligned memory that starts with `content`, is `size` bytes long, and ends in a guard.
    pub fn block<T>(&self, content: &[u8], size: usize) -> *mut T {
        watch(false, || {
            let block: Block = vec![Cell::new(UNTOUCHED); size.div_ceil(8) + 1].into();
            let start = block.as_ptr().cast::<u8>().cast_mut();
            // SAFETY: the cells are at least as long as the content.
            unsafe { start.copy_from(content.as_ptr(), content.len().min(size)) };
            let copy = block.clone();
            self.blocks.borrow_mut().push((block, copy));
            start.cast()
        })
    }

    pub fn or_null<T>(&self, good: *mut T) -> *mut T {
        self.offer(good, &[(null_mut(), CLINCH_ERROR_NULL)])
    }
}
