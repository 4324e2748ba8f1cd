//! Lets only one of an actor's boxes select each target.

use crate::boxes::timeline::SLOTS;
use crate::contact::filter::Refusal;
use crate::support::error;
use crate::support::memory::TryGrow;

const SLOT_BITS: u32 = SLOTS.ilog2();

#[derive(Default)]
pub struct Claims {
    turn: u32,
    /// By rank: the number of the turn that last selected it, above the bits of the box's slot.
    latest: Vec<u32>,
}

impl Claims {
    #[inline(always)]
    pub fn room(&self) -> usize {
        self.latest.len()
    }

    pub fn make_room(&mut self, ranks: usize) -> error::Result {
        self.latest.lengthen(ranks, || 0)
    }

    /// Frees every target, for the next actor.
    #[inline(always)]
    pub fn begin_turn(&mut self) {
        if self.turn == u32::MAX >> SLOT_BITS {
            self.latest.fill(0);
            self.turn = 0;
        }
        self.turn += 1;
    }

    #[inline(always)]
    pub fn claim(&mut self, target: usize, slot: u8) -> Result<(), Refusal> {
        let latest = &mut self.latest[target];
        if *latest >> SLOT_BITS == self.turn {
            return Err(Refusal::Taken(*latest as u8 % SLOTS as u8));
        }
        *latest = self.turn << SLOT_BITS | u32::from(slot);
        Ok(())
    }
}
