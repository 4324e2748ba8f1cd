//! The list of entities: adding, finding, removing and ordering them.
//!
//! A removed entity leaves a gap until `compact`, so ranks hold still while a call is running.

use super::frame_cache::CachedFrame;
use super::pasts::Pasts;
use crate::abi;
use crate::boxes::store::EntityBoxes;
use crate::model::bind::Bind;
use crate::model::handle::{Entity, HostEntity, HostRef};
use crate::model::handle_table::{HandleKind, HandleTable, index_of};
use crate::model::hold::Hold;
use crate::support::error::{Error, ErrorKind, Result, Value, in_range, within_limit};
use crate::support::memory::{NONE, Pool, TryGrow};
use std::cell::Cell;

pub const MAX_ENTITIES: u32 = abi::CLINCH_MAX_ENTITIES;
/// The most entities and gaps together.
const MAX_RANKS: u32 = 2 * MAX_ENTITIES;
/// In place of a window's number: the entity has not swept.
pub const NEVER: u64 = u64::MAX;

/// The part of an entity that every pass reads.
pub struct Row {
    /// `None` in a gap.
    pub entity: Option<Entity>,
    /// The number of the push window in which it last swept.
    pub window: Cell<u64>,
    /// The number of the dust interval in which it last swept.
    pub dust_interval: Cell<u64>,
    pub boxes: EntityBoxes,
    pub cached_frame: Cell<CachedFrame>,
    /// The handle index of its bind's target, or `NONE`.
    pub(super) target: u32,
}

const _: () = assert!(size_of::<Row>() <= 64);

impl Row {
    #[inline(always)]
    pub fn is_bound(&self) -> bool {
        self.target != NONE
    }
}

/// An entity's place in the linked lists of followers. Each is a handle index, or `NONE`.
#[derive(Clone, Copy)]
pub(super) struct Links {
    pub first_follower: u32,
    pub next: u32,
    pub previous: u32,
}

/// The part of an entity that few calls read.
pub struct Details {
    /// The index of its bind record, or `NONE` while that has always been blank.
    pub(super) bind: u32,
    /// The index of its hold, or `NONE` if its bind is plain.
    pub(super) hold: u32,
    pub key: u64,
    pub user: HostRef,
    pub(super) links: Links,
    /// The host is being told of the entity's removal.
    pub leaving: bool,
    /// Whether the cache of solid boxes has seen the latest change to the entity's boxes.
    pub solids_cached: Cell<bool>,
}

pub struct Roster {
    /// Each handle's value is its entity's rank.
    pub(super) handles: HandleTable,
    pub rows: Vec<Row>,
    /// What the host finds each body by. It is a column, so that a hook can be given a run of it.
    pub body_refs: Vec<HostRef>,
    pub details: Vec<Details>,
    pub(super) binds: Pool<Bind>,
    pub(super) holds: Pool<Hold>,
    pub(super) hold_count: usize,
    pub pasts: Pasts,
    /// False only if no bind with a target keeps its follower clear.
    pub may_keep_clear: Cell<bool>,
    gaps: usize,
    /// Has room for every rank, so that a removal cannot run out of memory.
    pub scratch: Vec<u32>,
}

impl Roster {
    pub fn new(tag: u16) -> Self {
        Self {
            handles: HandleTable::new(HandleKind::Entity, tag),
            rows: Vec::new(),
            body_refs: Vec::new(),
            details: Vec::new(),
            binds: Pool::default(),
            holds: Pool::default(),
            hold_count: 0,
            pasts: Pasts::default(),
            may_keep_clear: Cell::new(false),
            gaps: 0,
            scratch: Vec::new(),
        }
    }

    /// How many entities and gaps there are.
    #[inline(always)]
    pub fn ranks(&self) -> usize {
        self.rows.len()
    }

    #[inline(always)]
    pub fn count(&self) -> usize {
        self.rows.len() - self.gaps
    }

    #[inline(always)]
    pub fn has_gaps(&self) -> bool {
        self.gaps > 0
    }

    /// The ranks that hold an entity.
    pub fn occupied(&self) -> impl Iterator<Item = usize> + Clone {
        (0..self.ranks()).filter(|&rank| self.rows[rank].entity.is_some())
    }

    #[inline(always)]
    pub fn find(&self, entity: Entity) -> Option<usize> {
        self.handles.find(entity.bits()).map(|rank| rank as usize)
    }

    /// As `find`, with an error that names `subject`.
    #[inline(always)]
    pub fn rank(&self, subject: &'static str, entity: Entity) -> Result<usize> {
        self.find(entity).ok_or_else(|| self.handles.refusal(subject, entity.bits()))
    }

    #[inline(always)]
    pub(super) fn rank_of_index(&self, index: u32) -> Option<usize> {
        (index != NONE).then(|| self.handles.value(index) as usize)
    }

    /// The entity at a rank that is not a gap.
    #[inline(always)]
    pub fn entity(&self, rank: usize) -> Entity {
        self.rows[rank].entity.expect("the rank is not a gap")
    }

    #[inline]
    pub fn host_entity(&self, rank: usize) -> HostEntity {
        HostEntity { entity: self.entity(rank), user: self.details[rank].user }
    }

    /// What settles an exact tie between two entities, in any order of the list: the key, and then
    /// the handle.
    #[inline]
    pub fn name(&self, rank: usize) -> (u64, Option<Entity>) {
        (self.details[rank].key, self.rows[rank].entity)
    }

    pub(super) fn make_room(&mut self, ranks: usize) -> Result {
        self.rows.make_room(ranks)?;
        self.body_refs.make_room(ranks)?;
        self.details.make_room(ranks)?;
        self.scratch.make_room(ranks)
    }

    /// Lets every entity have a past.
    pub fn make_room_for_pasts(&mut self) -> Result {
        self.pasts.make_room(self.handles.len())
    }

    /// Returns the new entity's rank.
    pub fn add(&mut self, body: HostRef, user: HostRef, key: u64) -> Result<usize> {
        let rank = self.ranks();
        within_limit("the count of entities", self.count() + 1, MAX_ENTITIES)?;
        within_limit("the count of entities that one call has seen", rank + 1, MAX_RANKS)?;
        self.make_room(rank + 1)?;
        self.handles.reserve()?;
        let handle = self.handles.claim(rank as u32);
        self.append(handle, body, user, key);
        Ok(rank)
    }

    #[inline]
    pub(super) fn append(&mut self, handle: u64, body: HostRef, user: HostRef, key: u64) {
        self.rows.push(Row {
            entity: Entity::from_bits(handle),
            window: Cell::new(NEVER),
            dust_interval: Cell::new(NEVER),
            boxes: EntityBoxes::NONE,
            cached_frame: Cell::new(CachedFrame::STALE),
            target: NONE,
        });
        self.body_refs.push(body);
        self.details.push(Details {
            bind: NONE,
            hold: NONE,
            key,
            user,
            links: Links { first_follower: NONE, next: NONE, previous: NONE },
            leaving: false,
            solids_cached: Cell::new(false),
        });
    }

    /// Removes an entity that has no target and no followers, and leaves a gap.
    pub fn vacate(&mut self, rank: usize) {
        self.pasts.forget(self.entity(rank));
        self.handles.release(index_of(Entity::bits_of(self.rows[rank].entity.take())));
        self.gaps += 1;
        self.drop_hold(rank);
        if self.details[rank].bind != NONE {
            self.binds.remove(std::mem::replace(&mut self.details[rank].bind, NONE));
        }
    }

    /// Closes the gaps, which changes ranks.
    pub fn compact(&mut self) {
        let first_gap =
            self.rows.iter().position(|row| row.entity.is_none()).unwrap_or(self.ranks());
        let mut kept = first_gap;
        for rank in first_gap..self.ranks() {
            if self.rows[rank].entity.is_some() {
                self.swap(kept, rank);
                kept += 1;
            }
        }
        self.truncate(kept);
    }

    pub(super) fn truncate(&mut self, ranks: usize) {
        self.rows.truncate(ranks);
        self.body_refs.truncate(ranks);
        self.details.truncate(ranks);
        self.gaps = 0;
    }

    #[inline]
    fn swap(&mut self, a: usize, b: usize) {
        self.rows.swap(a, b);
        self.body_refs.swap(a, b);
        self.details.swap(a, b);
        for rank in [a, b] {
            if let Some(entity) = self.rows[rank].entity {
                self.handles.set_value(index_of(entity.bits()), rank as u32);
            }
        }
    }

    pub fn is_in_order(&self, order: &[Entity]) -> bool {
        self.rows.iter().filter_map(|row| row.entity.as_ref()).eq(order)
    }

    /// `order` must name each entity once.
    pub fn reorder(&mut self, order: &[Entity]) -> Result {
        const SUBJECT: &str = "an entity in the list";
        let count = self.count() as u32;
        in_range("count", order.len() as u32, count, count)?;
        self.scratch.clear();
        self.scratch.resize(self.ranks(), 0);
        for &entity in order {
            let rank = self.rank(SUBJECT, entity)?;
            if std::mem::replace(&mut self.scratch[rank], 1) == 1 {
                let value = Value::Bits(entity.bits());
                return Err(Error::new(
                    ErrorKind::Range,
                    SUBJECT,
                    value,
                    "each entity must come once",
                ));
            }
        }
        for (rank, entity) in order.iter().enumerate() {
            self.swap(rank, self.handles.value(index_of(entity.bits())) as usize);
        }
        self.truncate(order.len());
        Ok(())
    }
}
