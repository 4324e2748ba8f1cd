//! The one owner of cache validity: which caches each kind of change makes stale.
//!
//! Whatever changes the state reports a [`Change`] here, and `world/caches.rs` rebuilds what is
//! stale. Nothing else marks a cache.

use crate::roster::entities::Roster;
use crate::roster::frame_cache::CachedFrame;
use crate::support::error::{Error, ErrorKind, Result};
use crate::support::memory::TryGrow;

/// Something that a cache may depend on has changed. Entities are named by rank.
#[derive(Clone, Copy)]
pub enum Change {
    /// An entity came or went, or its body was written or is somewhere else.
    Body(usize),
    /// Any body may differ from its working copy, or is to be read by other rules.
    AnyBody,
    /// An entity's own boxes, its set or its defaults.
    EntityBoxes(usize),
    /// A shared set, or the world's defaults.
    SharedBoxes,
    /// A bind's target, or its flags.
    Target,
    /// Ranks, after a new order or the closing of gaps.
    Ranks,
    Walls,
    /// A restore replaced the state.
    Everything,
}

bitflags::bitflags! {
    /// The caches that are rebuilt whole.
    #[derive(Clone, Copy)]
    pub struct Stale: u8 {
        /// The working copies of the bodies, and the broad phase over them.
        const BODIES = 1;
        const CLEAR_MAP = 1 << 1;
        const RESOLVED_BOXES = 1 << 2;
        const SOLID_BOXES = 1 << 3;
        const CHAINS = 1 << 4;
        const FOLLOWER_LIST = 1 << 5;
        const GROUPS = 1 << 6;
    }
}

pub struct Staleness {
    stale: Stale,
    /// While a scope is open, the host names each body that it changes.
    scope_open: bool,
    /// The ranks to read again, unless all bodies are stale.
    changed_bodies: Vec<u32>,
}

impl Default for Staleness {
    fn default() -> Self {
        Self { stale: Stale::all(), scope_open: false, changed_bodies: Vec::new() }
    }
}

impl Staleness {
    #[inline(always)]
    pub fn note(&mut self, change: Change, roster: &Roster) {
        let spoiled = match change {
            Change::Body(rank) => self.list_body(rank, roster),
            Change::AnyBody => Stale::BODIES,
            Change::EntityBoxes(rank) => {
                roster.rows[rank].cached_frame.set(CachedFrame::STALE);
                roster.details[rank].solids_cached.set(false);
                // Solid boxes are looked up again when their body is read.
                self.list_body(rank, roster)
            }
            Change::SharedBoxes => Stale::RESOLVED_BOXES | Stale::SOLID_BOXES,
            Change::Target => Stale::CHAINS | Stale::FOLLOWER_LIST | Stale::GROUPS,
            Change::Ranks => {
                Stale::BODIES
                    | Stale::SOLID_BOXES
                    | Stale::CHAINS
                    | Stale::FOLLOWER_LIST
                    | Stale::GROUPS
            }
            Change::Walls => Stale::BODIES | Stale::CLEAR_MAP,
            Change::Everything => Stale::all(),
        };
        self.stale |= spoiled;
    }

    /// Lists one body to be read again, or gives up and has them all read.
    #[inline]
    fn list_body(&mut self, rank: usize, roster: &Roster) -> Stale {
        let list = &mut self.changed_bodies;
        let is_listed = !self.stale.contains(Stale::BODIES)
            && (list.last() == Some(&(rank as u32))
                || list.len() < roster.ranks() && list.try_push(rank as u32).is_ok());
        if is_listed { Stale::empty() } else { Stale::BODIES }
    }

    #[inline(always)]
    pub fn stale(&self) -> Stale {
        self.stale
    }

    /// Whether none of these caches is stale, and no body is to be read again.
    #[inline(always)]
    pub fn is_fresh(&self, caches: Stale) -> bool {
        !self.stale.intersects(caches) && self.changed_bodies.is_empty()
    }

    /// The ranks to read again, or `None` for all.
    #[inline(always)]
    pub fn changed_bodies(&self) -> Option<&[u32]> {
        (!self.stale.contains(Stale::BODIES)).then_some(&self.changed_bodies)
    }

    /// These caches are up to date. Bodies stay so only inside a scope.
    #[inline(always)]
    pub fn refreshed(&mut self, caches: Stale) {
        if caches.contains(Stale::BODIES) {
            self.changed_bodies.clear();
        }
        self.stale -= caches;
        if !self.scope_open {
            self.stale |= Stale::BODIES;
        }
    }

    pub fn begin_scope(&mut self) -> Result {
        match std::mem::replace(&mut self.scope_open, true) {
            true => Err(Error::plain(ErrorKind::Scope, "a scope is already open")),
            false => Ok(()),
        }
    }

    pub fn end_scope(&mut self) -> Result {
        self.require_scope()?;
        self.scope_open = false;
        self.stale |= Stale::BODIES;
        Ok(())
    }

    pub fn require_scope(&self) -> Result {
        if self.scope_open {
            Ok(())
        } else {
            Err(Error::plain(ErrorKind::Scope, "no scope is open"))
        }
    }
}
