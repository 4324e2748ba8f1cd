//! The table that issues handles. A handle is an index into it, with a generation.
//!
//! No slot map crate will do: a snapshot must hold the free list, and restore it in place.

use crate::support::error::{Error, ErrorKind, Result, Value, within_limit};
use crate::support::memory::{NONE, TryGrow};
use crate::support::runs::{get_runs, put_runs};
use crate::support::wire::{Reader, Sink, intact};

// From bit 0: the index, the kind, the generation and the world's tag. Bit 63 stays clear.
const KIND_SHIFT: u32 = 22;
const GENERATION_SHIFT: u32 = 24;
const TAG_SHIFT: u32 = 47;
const MAX_HANDLES: u32 = 1 << KIND_SHIFT;
const GENERATIONS: u32 = 1 << (TAG_SHIFT - GENERATION_SHIFT);

#[derive(Clone, Copy, PartialEq)]
pub enum HandleKind {
    Entity = 1,
    BoxSet = 2,
}

impl HandleKind {
    #[inline]
    pub fn matches(self, handle: u64) -> bool {
        handle >> KIND_SHIFT & 3 == self as u64
    }
}

/// The refusal of 0 where a handle is needed.
pub const fn no_handle(subject: &'static str) -> Error {
    Error::new(ErrorKind::StaleHandle, subject, Value::Bits(0), "that is no handle")
}

#[inline]
pub fn index_of(handle: u64) -> u32 {
    handle as u32 % MAX_HANDLES
}

#[derive(Clone, Copy)]
struct Entry {
    /// Odd while in use. At `GENERATIONS` the entry is retired, so that no handle comes twice.
    generation: u32,
    /// While in use, the number given to `claim`. While free, the next free index.
    value: u32,
}

fn is_free(generation: u32) -> bool {
    generation.is_multiple_of(2) && generation < GENERATIONS
}

pub struct HandleTable {
    /// The bits that all of its handles share: the kind and the tag.
    brand: u64,
    entries: Vec<Entry>,
    first_free: u32,
}

impl HandleTable {
    pub fn new(kind: HandleKind, tag: u16) -> Self {
        let brand = (kind as u64) << KIND_SHIFT | u64::from(tag) << TAG_SHIFT;
        Self { brand, entries: Vec::new(), first_free: NONE }
    }

    pub fn len(&self) -> usize {
        self.entries.len()
    }

    /// Makes room for the next `claim`, and returns the index that it will take.
    pub fn reserve(&mut self) -> Result<u32> {
        if self.first_free != NONE {
            return Ok(self.first_free);
        }
        within_limit("the count of handles", self.entries.len() + 1, MAX_HANDLES)?;
        self.entries.make_room(self.entries.len() + 1)?;
        Ok(self.entries.len() as u32)
    }

    pub fn claim(&mut self, value: u32) -> u64 {
        let index = self.first_free;
        let Some(entry) = self.entries.get_mut(index as usize) else {
            self.entries.push(Entry { generation: 1, value });
            return self.handle(self.entries.len() as u32 - 1);
        };
        self.first_free = entry.value;
        *entry = Entry { generation: entry.generation + 1, value };
        self.handle(index)
    }

    pub fn release(&mut self, index: u32) {
        let entry = &mut self.entries[index as usize];
        entry.generation += 1;
        if entry.generation < GENERATIONS {
            entry.value = std::mem::replace(&mut self.first_free, index);
        }
    }

    #[inline]
    pub fn handle(&self, index: u32) -> u64 {
        self.brand
            | u64::from(self.entries[index as usize].generation) << GENERATION_SHIFT
            | u64::from(index)
    }

    #[inline]
    pub fn in_use(&self, index: u32) -> bool {
        self.entries.get(index as usize).is_some_and(|entry| entry.generation % 2 == 1)
    }

    #[inline]
    pub fn value(&self, index: u32) -> u32 {
        self.entries[index as usize].value
    }

    #[inline]
    pub fn set_value(&mut self, index: u32, value: u32) {
        self.entries[index as usize].value = value;
    }

    /// The value of a handle that is still good.
    #[inline]
    pub fn find(&self, handle: u64) -> Option<u32> {
        let index = index_of(handle);
        (self.in_use(index) && self.handle(index) == handle).then(|| self.value(index))
    }

    /// Says why `handle` is no good.
    #[cold]
    pub fn refusal(&self, subject: &'static str, handle: u64) -> Error {
        let right_kind = (handle ^ self.brand) >> KIND_SHIFT & 3 == 0;
        let (kind, rule) = if !right_kind {
            (ErrorKind::StaleHandle, "that is not the kind of handle that this call takes")
        } else if (handle ^ self.brand) >> TAG_SHIFT != 0 {
            (ErrorKind::ForeignHandle, "it belongs to a world with another tag")
        } else {
            (ErrorKind::StaleHandle, "it was removed, or never issued")
        };
        Error::new(kind, subject, Value::Bits(handle), rule)
    }

    fn free_list(&self) -> impl Iterator<Item = u32> {
        let some = |index: u32| (index != NONE).then_some(index);
        std::iter::successors(some(self.first_free), move |&index| some(self.value(index)))
    }

    pub fn save(&self, sink: &mut impl Sink) {
        sink.put_count(self.entries.len());
        // A world whose handles are all in use stays in format 1.
        put_runs(sink, self.entries.iter().map(|entry| entry.generation), is_free);
        put_runs(sink, self.free_list(), |_| true);
    }

    /// Returns how many entries are in use. Their values are `NONE`.
    pub fn load(&mut self, reader: &mut Reader) -> Result<usize> {
        let count: u32 = reader.get()?;
        intact(count <= MAX_HANDLES, "a count in the snapshot is impossibly large")?;
        self.entries.clear();
        self.entries.make_room((count as usize).min(reader.rest.len() / size_of::<u32>()))?;
        let (mut used, mut free) = (0, 0);
        get_runs(reader, count, |generation| {
            intact(
                (1..=GENERATIONS).contains(&generation),
                "a handle's generation is out of range",
            )?;
            used += generation as usize % 2;
            free += u32::from(is_free(generation));
            self.entries.try_push(Entry { generation, value: NONE })
        })?;
        self.first_free = NONE;
        let mut last = NONE;
        get_runs(reader, free, |index| {
            let unlisted =
                |entry: &Entry| is_free(entry.generation) && entry.value == NONE && index != last;
            intact(
                self.entries.get(index as usize).is_some_and(unlisted),
                "the list of free handles is wrong",
            )?;
            *self
                .entries
                .get_mut(last as usize)
                .map_or(&mut self.first_free, |entry| &mut entry.value) = index;
            last = index;
            Ok(())
        })?;
        Ok(used)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_entry_retires_before_its_generation_wraps() {
        let mut entries = HandleTable::new(HandleKind::Entity, u16::MAX);
        let first = entries.claim(0);
        let mut handle = first;
        while index_of(handle) == 0 {
            assert!(i64::try_from(handle).is_ok());
            entries.release(0);
            handle = entries.claim(0);
            assert_eq!(entries.find(first), None);
        }
        assert_eq!(entries.len(), 2);
    }
}
