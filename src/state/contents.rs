//! The state of a world, and the changes that concern several of its parts.

use super::staleness::{Change, Staleness};
use crate::boxes::declare::{Declarer, Effect};
use crate::boxes::store::{Boxes, EntityBoxes};
use crate::model::bind::Bind;
use crate::model::bind::BindFlags;
use crate::model::handle::{Entity, Owner};
use crate::model::hold::{Hold, Record};
use crate::model::settings::Settings;
use crate::roster::entities::{NEVER, Roster};
use crate::roster::shoves::Shoves;
use crate::stage::terrain::Stage;
use crate::support::error::Result;
use crate::support::memory::TryGrow;
use std::cell::Cell;
use std::ops::Range;

/// A snapshot holds all of this but `staleness` and `step`.
pub struct State {
    pub settings: Settings,
    pub stage: Stage,
    pub boxes: Boxes,
    pub roster: Roster,
    pub shoves: Shoves,
    /// Within a call: each follower that was let go before it could be kept clear, and its holder.
    pub released: Vec<[Entity; 2]>,
    pub staleness: Staleness,
    /// The host's clock, during a call that was given it. Without it no time passes for holds.
    pub step: Cell<Option<u64>>,
}

impl State {
    pub fn new(tag: u16) -> Self {
        Self {
            settings: Settings::default(),
            stage: Stage::default(),
            boxes: Boxes::new(tag),
            roster: Roster::new(tag),
            shoves: Shoves::default(),
            released: Vec::new(),
            staleness: Staleness::default(),
            step: Cell::new(None),
        }
    }

    #[inline(always)]
    pub fn note(&mut self, change: Change) {
        self.staleness.note(change, &self.roster);
    }

    /// Notes that the body of each follower among these ranks was written.
    pub fn note_followers(&mut self, ranks: Range<usize>) {
        for rank in ranks {
            if self.staleness.changed_bodies().is_none() {
                return;
            }
            if self.roster.rows[rank].is_bound() {
                self.note(Change::Body(rank));
            }
        }
    }

    /// Runs one step of a declaration.
    #[inline(always)]
    pub fn declare(
        &mut self,
        owner: Owner,
        step: impl FnOnce(&mut Boxes, Declarer) -> Result<Effect>,
    ) -> Result {
        let (declarer, change) = match owner {
            Owner::Set(set) => {
                (Declarer::Set(self.boxes.find_set("owner", set)?), Change::SharedBoxes)
            }
            Owner::Entity(entity) => {
                let rank = self.roster.rank("owner", entity)?;
                (Declarer::Entity(&mut self.roster.rows[rank].boxes), Change::EntityBoxes(rank))
            }
        };
        if step(&mut self.boxes, declarer)? == Effect::BoxesChanged {
            self.note(change);
        }
        Ok(())
    }

    pub fn boxes_of(&self, owner: Owner) -> Result<EntityBoxes> {
        match owner {
            Owner::Set(set) => self.boxes.find_set("owner", set).map(EntityBoxes::using),
            Owner::Entity(entity) => Ok(self.roster.rows[self.roster.rank("owner", entity)?].boxes),
        }
    }

    /// DC Space's cleanup: an entity loses its boxes, defaults, open declaration and spent windows.
    pub fn reset_boxes(&mut self, rank: usize) {
        let row = &mut self.roster.rows[rank];
        self.boxes.strip(&mut row.boxes);
        row.window.set(NEVER);
        row.dust_interval.set(NEVER);
        self.note(Change::EntityBoxes(rank));
    }

    /// Stores a valid record. A hold goes on if its target and its serial number are the same.
    #[inline]
    pub fn set_record(&mut self, rank: usize, Record { bind, terms }: Record) -> Result {
        let hold = (!terms.is_plain()).then(|| {
            let keeps_target = bind.target == self.roster.bind(rank).target;
            let same = self
                .roster
                .hold(rank)
                .filter(|old| keeps_target && old.terms.serial == terms.serial);
            Hold { terms, progress: same.and_then(|old| old.progress) }
        });
        self.set_bind(rank, bind, hold)
    }

    /// Stores a valid bind, with a hold as it stands.
    #[inline]
    pub fn set_bind(&mut self, rank: usize, bind: Bind, hold: Option<Hold>) -> Result {
        let breaking = |hold: &Hold| (hold.terms.serial, hold.terms.breaks);
        let (old, held) = (*self.roster.bind(rank), self.roster.hold(rank).map(breaking));
        if (bind.target, bind.config, hold.as_ref().map(breaking)) != (old.target, old.config, held)
        {
            self.note(Change::Target);
        }
        self.roster.set_bind(rank, bind)?;
        // Going back needs no memory, since the record exists by now or `old` is blank.
        self.roster.set_hold(rank, hold).inspect_err(|_| _ = self.roster.set_bind(rank, old))
    }

    /// As `Roster::set_target`.
    pub fn set_target(&mut self, rank: usize, target: Option<Entity>) {
        if target != self.roster.bind(rank).target {
            self.note(Change::Target);
            self.roster.set_target(rank, target);
            self.roster.set_progress(rank, None);
        }
    }

    /// For a follower that has been placed for the last time, and is about to be let go.
    pub fn note_release(&mut self, rank: usize) -> Result {
        let bind = self.roster.bind(rank);
        let holder = bind.target.filter(|_| bind.has(BindFlags::KEEP_CLEAR));
        holder.map_or(Ok(()), |holder| self.released.try_push([self.roster.entity(rank), holder]))
    }

    /// Removes an entity that has no followers left but itself.
    pub fn remove(&mut self, rank: usize) {
        self.reset_boxes(rank);
        self.set_target(rank, None);
        self.shoves.forget(self.roster.entity(rank));
        self.roster.vacate(rank);
        self.note(Change::Body(rank));
    }

    pub fn remove_all(&mut self) {
        self.note(Change::AnyBody);
        (0..self.roster.ranks()).for_each(|rank| self.set_target(rank, None));
        for rank in 0..self.roster.ranks() {
            if self.roster.rows[rank].entity.is_some() {
                self.remove(rank);
            }
        }
    }

    pub fn close_gaps(&mut self) {
        self.roster.compact();
        self.note(Change::Ranks);
    }
}
