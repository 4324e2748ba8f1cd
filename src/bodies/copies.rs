//! The working copies of the host's bodies, and the changes to them that it has yet to get.

use crate::model::body::{Body, Notes};
use crate::model::events::EventList;
use crate::model::hooks::{BodyChange, Changed, Hooks};
use crate::roster::entities::Roster;
use crate::support::error::{Error, Result};
use crate::support::memory::TryGrow;
use crate::support::simd::{CACHED_BODIES, prefetch, prefetch_address};

/// Changes to one hook call: few enough to stay in the nearest cache.
const CHANGES_AT_ONCE: usize = 64;

const _: () = assert!(Notes::CHANGES.bits() == Changed::all().bits());

#[derive(Default)]
pub struct Bodies {
    /// By rank.
    pub copies: Vec<Body>,
    /// False only if no copy has a link.
    pub has_links: bool,
    /// False only if no copy has a support.
    pub has_supports: bool,
    /// Whether any copy has ever had `can_damage_groups`.
    pub has_damage_groups: bool,

    /// The ranks of the platforms and the blocking obstacles, ascending.
    pub(super) blockers: Vec<u32>,
    /// The ranks that the last read left out, and why.
    pub(super) invalid: Vec<(u32, Error)>,
    /// The first `unwritten_count` are the ranks that have changed since the last write.
    unwritten: Vec<u32>,
    unwritten_count: usize,
    changes: Vec<BodyChange>,
}

impl Bodies {
    /// A new rank starts out absent.
    #[inline]
    pub fn resize(&mut self, ranks: usize) -> Result {
        if self.copies.len() == ranks { Ok(()) } else { self.reallocate(ranks) }
    }

    #[inline(never)]
    fn reallocate(&mut self, ranks: usize) -> Result {
        self.unwritten.lengthen(ranks + 1, || 0)?;
        self.changes.make_room(CHANGES_AT_ONCE.min(ranks))?;

        self.copies.make_room(ranks)?;

        self.copies.resize(ranks, Body::INERT);
        Ok(())
    }

    #[inline(always)]
    pub fn is_absent(&self, rank: usize) -> bool {
        self.copies[rank].notes.contains(Notes::ABSENT)
    }

    #[inline(always)]
    pub fn blockers(&self) -> &[u32] {
        &self.blockers
    }

    /// Why the last read left a body out, if it did.
    pub fn require_valid(&self, rank: usize) -> Result {
        self.invalid
            .iter()
            .find(|&&(other, _)| other as usize == rank)
            .map_or(Ok(()), |&(_, error)| Err(error))
    }

    /// Begins a read of only some bodies, which reports no others.
    #[inline(always)]
    pub fn forget_invalid(&mut self) {
        self.invalid.clear();
    }

    /// Lists a fault for each body that the last read left out.
    #[inline]
    pub fn report_invalid(&self, roster: &Roster, events: &EventList) {
        for &(rank, error) in &self.invalid {
            events.fault(roster.host_entity(rank as usize), error);
        }
    }

    /// Has the next `write_back` tell the host of a change to a copy.
    #[inline(always)]
    pub fn note_change(&mut self, rank: usize, changed: Changed) {
        let notes = &mut self.copies[rank].notes;
        self.unwritten[self.unwritten_count] = rank as u32;
        self.unwritten_count += usize::from(!notes.intersects(Notes::CHANGES));
        *notes |= Notes::from_bits_retain(changed.bits());
    }

    #[inline(always)]
    pub fn write_back(&mut self, roster: &Roster, hooks: &dyn Hooks) {
        if self.unwritten_count > 0 {
            self.write_changes(roster, hooks);
        }
    }

    #[inline(never)]
    fn write_changes(&mut self, roster: &Roster, hooks: &dyn Hooks) {
        let (refs, copies) = (&roster.body_refs[..self.copies.len()], &mut self.copies[..]);
        let unwritten = &self.unwritten[..std::mem::take(&mut self.unwritten_count)];
        for ranks in unwritten.chunks(CHANGES_AT_ONCE) {
            if copies.len() > CACHED_BODIES {
                for &rank in ranks {
                    prefetch(&copies[rank as usize]);
                    // A host's reference is usually the address of the struct that it will write.
                    prefetch_address(refs[rank as usize].0);
                }
            }
            self.changes.clear();
            self.changes.extend(ranks.iter().map(|&rank| {
                let rank = rank as usize;
                let changed = Changed::from_bits_truncate(copies[rank].notes.bits());
                copies[rank].notes -= Notes::CHANGES;
                BodyChange::new(refs[rank], changed, &copies[rank])
            }));
            hooks.write_bodies(&self.changes);
        }
    }

    /// Drops the changes of a rehearsal. Every body must then be read again.
    pub fn discard_changes(&mut self) {
        self.unwritten_count = 0;
    }
}
