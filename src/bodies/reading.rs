//! Reading bodies from the host: checking each, and noting the blockers among them.

use super::chunk::{CHUNK, Chunk};
use super::copies::Bodies;
use crate::model::body::{Body, BodyFlags, Notes};
use crate::model::hooks::Hooks;
use crate::state::contents::State;
use crate::support::error::Result;
use crate::support::memory::TryGrow;
use crate::support::simd::{CACHED_BODIES, prefetch_after, set_bits};
use fearless_simd::Simd;
use std::slice::{from_mut, from_ref};

impl Bodies {
    /// Reads every body, and gives `visit` each chunk with its number and its bodies.
    #[inline(always)]
    pub fn read_all<S: Simd>(
        &mut self,
        simd: S,
        state: &State,
        hooks: &dyn Hooks,
        mut visit: impl FnMut(usize, &mut Chunk, &[Body]),
    ) -> Result {
        let roster = &state.roster;
        self.resize(roster.ranks())?;
        self.invalid.clear();
        self.blockers.clear();
        (self.has_links, self.has_supports) = (false, false);

        let mut chunk = Chunk::default();
        for (number, refs) in roster.body_refs.chunks(CHUNK).enumerate() {
            let first = number * CHUNK;
            let copies = &mut self.copies[first..][..refs.len()];
            copies.fill(Body::BLANK);
            if roster.ranks() > CACHED_BODIES {
                for copy in &*copies {
                    prefetch_after(copy, 2 * CHUNK * size_of::<Body>());
                    prefetch_after(copy, 2 * CHUNK * size_of::<Body>() + 64);
                }
            }
            if roster.has_gaps() {
                (first..)
                    .zip(&mut *copies)
                    .for_each(|(rank, copy)| read_one(copy, rank, state, hooks));
            } else {
                hooks.read_bodies(refs, copies);
            }
            let findings = chunk.fill(simd, copies);
            let is_plain = findings.is_plain && !roster.has_gaps();
            self.has_damage_groups |= findings.has_damage_groups;
            self.has_supports |= findings.has_supports;
            let mut unusual = chunk.possible_blockers(simd, state.settings.blocking_types);
            if !is_plain {
                unusual = u32::MAX >> (CHUNK - refs.len());
            }
            for lane in set_bits(unusual) {
                let rank = first + lane as usize;
                if self.examine(rank, state, is_plain)?.contains(Notes::BLOCKER) {
                    self.blockers.try_push(rank as u32)?;
                } else if self.is_absent(rank) {
                    chunk.set(lane as usize, &Body::INERT);
                }
            }
            debug_assert!((first..first + refs.len()).all(|rank| self.is_as_examined(rank, state)));
            visit(number, &mut chunk, &self.copies[first..][..refs.len()]);
        }
        Ok(())
    }

    /// Reads one body again.
    #[inline(always)]
    pub fn read_again(&mut self, rank: usize, state: &State, hooks: &dyn Hooks) -> Result {
        let blocked = self.copies[rank].notes.contains(Notes::BLOCKER);
        if self.is_absent(rank) {
            self.invalid.retain(|&(other, _)| other as usize != rank);
        }
        self.copies[rank] = Body::BLANK;
        read_one(&mut self.copies[rank], rank, state, hooks);
        self.has_damage_groups |= self.copies[rank].can_damage_groups != 0;
        self.has_supports |= self.copies[rank].support.is_some();
        let blocks = self.examine(rank, state, false)?.contains(Notes::BLOCKER);
        if blocks != blocked {
            let place = self.blockers.partition_point(|&other| (other as usize) < rank);
            self.blockers.make_room(self.blockers.len() + 1)?;
            match blocks {
                true => self.blockers.insert(place, rank as u32),
                false => drop(self.blockers.remove(place)),
            }
        }
        Ok(())
    }

    /// Sets the notes on a body that was just read, and leaves it out if it is not valid. Of
    /// one that `is_plain`, only the footprint is left to check.
    #[inline(always)]
    fn examine(&mut self, rank: usize, state: &State, is_plain: bool) -> Result<Notes> {
        let copy = &mut self.copies[rank];
        let notes = match if is_plain { copy.validate_platform() } else { copy.validate() } {
            Ok(()) if is_plain || state.roster.rows[rank].entity.is_some() => {
                notes_on(copy, state, is_plain)
            }
            verdict => {
                *copy = Body::INERT;
                verdict.or_else(|error| self.invalid.try_push((rank as u32, error)))?;
                Notes::ABSENT
            }
        };
        copy.notes = notes;
        self.has_links |= !is_plain && copy.link.is_some();
        Ok(notes)
    }

    /// The general rule for what `Chunk::fill` passed over.
    fn is_as_examined(&self, rank: usize, state: &State) -> bool {
        let copy = &self.copies[rank];
        self.is_absent(rank)
            || copy.validate().is_ok() && self.copies[rank].notes == notes_on(copy, state, false)
    }
}

#[inline(always)]
fn notes_on(body: &Body, state: &State, is_plain: bool) -> Notes {
    let is_obstacle =
        body.type_bits & state.settings.blocking_types != 0 && body.has(BodyFlags::VULNERABLE);
    let mut notes = Notes::empty();
    notes.set(Notes::BLOCKER, body.has(BodyFlags::PLATFORM) || is_obstacle);
    notes.set(Notes::MARGIN, !is_plain && body.margin != 0.0);
    notes.set(Notes::SCALED, !is_plain && body.scale != 0.0 && body.scale != 1.0);
    notes
}

/// `copy` is blank, and stays so in a gap.
#[inline(always)]
fn read_one(copy: &mut Body, rank: usize, state: &State, hooks: &dyn Hooks) {
    if state.roster.rows[rank].entity.is_some() {
        hooks.read_bodies(from_ref(&state.roster.body_refs[rank]), from_mut(copy));
    }
}
