//! What happened during a call, and the list that the host copies it from.

use super::handle::{Entity, HostEntity};
use super::settings::Checks;
use crate::abi;
use crate::geometry::axis::{Axes, Axis};
use crate::support::error::{Error, ErrorKind, Result};
use crate::support::memory::TryGrow;
use std::cell::{Cell, RefCell};

pub const MAX_EVENTS: u32 = abi::CLINCH_MAX_EVENTS;

/// Why a bind broke, or removed its follower.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(u32)]
pub enum Reason {
    Animation = abi::CLINCH_REASON_ANIMATION,
    Frame = abi::CLINCH_REASON_FRAME,
    TargetRemoved = abi::CLINCH_REASON_TARGET_REMOVED,
    Duration = abi::CLINCH_REASON_DURATION,
    Released = abi::CLINCH_REASON_RELEASED,
    TargetAnimation = abi::CLINCH_REASON_TARGET_ANIMATION,
    TargetDown = abi::CLINCH_REASON_TARGET_DOWN,
}

/// What the host is told of a bind that has ended.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Parting {
    pub serial: u64,
    pub motion: [f32; 3],
}

/// Why a move fell short.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cause {
    /// This one check makes the mover immovable.
    Check(Checks),
    Fixed,
    LevelBind,
    /// The hole with this index.
    Hole(u32),
    Ledge,
    /// On Y, the lower limit is the mover's base.
    MinLimit,
    MaxLimit,
    /// The wall with this index.
    Wall(u32),
    Platform(Entity),
    Obstacle(Entity),
    /// The blocking hook, and its number for the blocker.
    Host(u64),
}

/// Why firm solids left an overlap.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(u8)]
pub enum Leftover {
    Rate = abi::CLINCH_OVERLAP_RATE_LIMIT as u8,
    NoRoom = abi::CLINCH_OVERLAP_NO_ROOM as u8,
    Work = abi::CLINCH_OVERLAP_WORK_LIMIT as u8,
}

/// Where a push event took place.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Site {
    /// The entity's position: before a contact, and after a move.
    pub position: [f32; 3],
    /// The slot of the actor's box.
    pub slot: u8,
}

/// The header describes each under its `CLINCH_EVENT_` name.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Happening {
    Dust(Site),
    Contact(Site),
    /// The members of a site are spelled out, which keeps an event 8 bytes shorter.
    Blocked {
        position: [f32; 3],
        slot: u8,
        axis: Axis,
        cause: Cause,
    },
    Reaction(Site, Axes),
    BindBroken(Reason, Parting),
    Removed(Reason),
    Fault(ErrorKind),
    Overlap(Site, Leftover),
    ShoveEnded,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Event {
    pub what: Happening,
    /// Whom it happened to.
    pub subject: HostEntity,
    pub other: Option<Entity>,
}

bitflags::bitflags! {
    /// Kinds of event, for choosing which are listed.
    #[derive(Clone, Copy, Debug, PartialEq)]
    pub struct EventKinds: u32 {
        const DUST = abi::CLINCH_EVENT_DUST;
        const CONTACT = abi::CLINCH_EVENT_CONTACT;
        const BLOCKED = abi::CLINCH_EVENT_BLOCKED;
        const REACTION = abi::CLINCH_EVENT_REACTION;
        const BIND_BROKEN = abi::CLINCH_EVENT_BIND_BROKEN;
        const REMOVED = abi::CLINCH_EVENT_REMOVED;
        const FAULT = abi::CLINCH_EVENT_FAULT;
        const OVERLAP = abi::CLINCH_EVENT_OVERLAP;
        const SHOVE_ENDED = abi::CLINCH_EVENT_SHOVE_ENDED;
    }
}

const ALWAYS_LISTED: EventKinds = EventKinds::REMOVED.union(EventKinds::FAULT);

impl Happening {
    pub fn kind(&self) -> EventKinds {
        match self {
            Self::Dust(..) => EventKinds::DUST,
            Self::Contact(..) => EventKinds::CONTACT,
            Self::Blocked { .. } => EventKinds::BLOCKED,
            Self::Reaction(..) => EventKinds::REACTION,
            Self::BindBroken(..) => EventKinds::BIND_BROKEN,
            Self::Removed(..) => EventKinds::REMOVED,
            Self::Fault(..) => EventKinds::FAULT,
            Self::Overlap(..) => EventKinds::OVERLAP,
            Self::ShoveEnded => EventKinds::SHOVE_ENDED,
        }
    }
}

/// The events of the latest call. It changes through `&self`, since hooks may read it in mid-pass.
pub struct EventList {
    pub wanted: Cell<EventKinds>,
    /// Optional events beyond this many are dropped.
    pub capacity: Cell<u32>,
    list: RefCell<Vec<Event>>,
    dropped: Cell<u32>,
    /// Faults in the world's life, so that a call can tell whether any came during it.
    fault_count: Cell<u64>,
    last_fault: Cell<Option<(Entity, Error)>>,
}

impl Default for EventList {
    fn default() -> Self {
        Self {
            wanted: Cell::new(EventKinds::DUST),
            capacity: Cell::new(1024),
            list: RefCell::default(),
            dropped: Cell::new(0),
            fault_count: Cell::new(0),
            last_fault: Cell::new(None),
        }
    }
}

impl EventList {
    /// Makes room for a usual tick ahead of time, so that a late burst of dust allocates nothing.
    #[inline]
    pub fn reserve(&self, entities: usize) -> Result {
        let optional = if self.wants(!ALWAYS_LISTED) { self.capacity.get() as usize } else { 0 };
        self.list.borrow_mut().make_room(optional.min(32 + entities))
    }

    #[inline]
    pub fn clear(&self) {
        self.list.borrow_mut().clear();
        self.dropped.set(0);
    }

    #[inline]
    pub fn wants(&self, any_of: EventKinds) -> bool {
        self.wanted.get().intersects(any_of)
    }

    pub fn add(&self, what: Happening, subject: HostEntity, other: Option<Entity>) {
        let limit = match what.kind() {
            kind if ALWAYS_LISTED.contains(kind) => MAX_EVENTS,
            kind if self.wants(kind) => self.capacity.get(),
            _unwanted => return,
        };
        let mut list = self.list.borrow_mut();
        if list.len() >= limit as usize || list.try_push(Event { what, subject, other }).is_err() {
            self.dropped.set(self.dropped.get().saturating_add(1));
        }
    }

    #[cold]
    pub fn fault(&self, subject: HostEntity, error: Error) {
        self.fault_count.set(self.fault_count.get() + 1);
        self.last_fault.set(Some((subject.entity, error)));
        self.add(Happening::Fault(error.kind), subject, None);
    }

    #[inline]
    pub fn fault_count(&self) -> u64 {
        self.fault_count.get()
    }

    pub fn last_fault(&self) -> Option<(Entity, Error)> {
        self.last_fault.get()
    }

    pub fn count(&self) -> usize {
        self.list.borrow().len()
    }

    pub fn get(&self, index: usize) -> Option<Event> {
        self.list.borrow().get(index).copied()
    }

    pub fn dropped(&self) -> u32 {
        self.dropped.get()
    }
}
