//! The holds of the entities whose binds are not plain.

use super::entities::Roster;
use crate::model::hold::{Hold, Progress, Record};
use crate::support::error::Result;
use crate::support::memory::NONE;
use crate::support::wire::{Reader, intact};

impl Roster {
    #[inline(always)]
    pub fn hold(&self, rank: usize) -> Option<&Hold> {
        self.holds.get(self.details[rank].hold)
    }

    #[inline]
    pub fn record(&self, rank: usize) -> Record {
        let terms = self.hold(rank).map(|hold| hold.terms).unwrap_or_default();
        Record { bind: *self.bind(rank), terms }
    }

    /// It can fail only if the entity has no hold, and none has just been dropped.
    #[inline]
    pub fn set_hold(&mut self, rank: usize, hold: Option<Hold>) -> Result {
        match (self.details[rank].hold, hold) {
            (_, None) => self.drop_hold(rank),
            (NONE, Some(hold)) => {
                self.details[rank].hold = self.holds.insert(hold)?;
                self.hold_count += 1;
            }
            (index, Some(hold)) => self.holds[index] = hold,
        }
        Ok(())
    }

    #[inline]
    pub(super) fn drop_hold(&mut self, rank: usize) {
        if self.details[rank].hold != NONE {
            self.holds.remove(std::mem::replace(&mut self.details[rank].hold, NONE));
            self.hold_count -= 1;
        }
    }

    /// Does nothing for a plain bind.
    #[inline]
    pub fn set_progress(&mut self, rank: usize, progress: Option<Progress>) {
        if self.details[rank].hold != NONE {
            self.holds[self.details[rank].hold].progress = progress;
        }
    }

    /// Each hold, with its entity's place in the saved list.
    pub fn saved_holds(&self) -> impl Iterator<Item = (u32, &Hold)> + Clone {
        let holds =
            (0..).zip(self.occupied()).filter_map(|(place, rank)| Some((place, self.hold(rank)?)));
        holds.take(self.hold_count)
    }

    pub fn load_hold(&mut self, reader: &mut Reader) -> Result {
        let (rank, hold) = (reader.get::<u32>()? as usize, Hold::load(reader)?);
        intact(rank < self.ranks() && self.hold(rank).is_none(), "a hold's entity is wrong")?;
        intact(hold.progress.is_none() || self.rows[rank].is_bound(), "a hold has no target")?;
        self.set_hold(rank, Some(hold))
    }
}
