//! Calls that choose which events are listed, and read them.

use super::object::World;
use crate::model::events::{Event, EventKinds, MAX_EVENTS};
use crate::model::handle::Entity;
use crate::support::error::{Error, Result, in_range, only_known};

impl<H> World<H> {
    pub fn wanted_events(&self) -> Result<EventKinds> {
        self.query(|_| Ok(self.events.wanted.get()))
    }

    pub fn set_wanted_events(&self, kinds: EventKinds) -> Result {
        self.change(|_| {
            only_known("the set of events", kinds).map(|kinds| self.events.wanted.set(kinds))
        })
    }

    pub fn event_capacity(&self) -> Result<u32> {
        self.query(|_| Ok(self.events.capacity.get()))
    }

    /// Optional events beyond this many are dropped.
    pub fn set_event_capacity(&self, capacity: u32) -> Result {
        self.change(|_| {
            in_range("the event capacity", capacity, 0, MAX_EVENTS)?;
            self.events.capacity.set(capacity);
            Ok(())
        })
    }

    /// How many events there are since the latest outermost call that resolves.
    pub fn event_count(&self) -> Result<usize> {
        self.query(|_| Ok(self.events.count()))
    }

    /// Those events, oldest first, without the `first` oldest.
    pub fn events(&self, first: usize) -> Result<impl Iterator<Item = Event>> {
        self.query(|_| Ok((first..usize::MAX).map_while(|index| self.events.get(index))))
    }

    /// How many more there would have been, but for the capacity or a lack of memory.
    pub fn dropped_events(&self) -> Result<u32> {
        self.query(|_| Ok(self.events.dropped()))
    }

    /// The entity of the latest fault, and what was wrong with it.
    pub fn last_fault(&self) -> Option<(Entity, Error)> {
        self.events.last_fault()
    }
}
