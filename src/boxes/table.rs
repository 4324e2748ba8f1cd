//! The animations of one set, found by id.

use super::animation::Animation;
use crate::abi;
use crate::support::error::{Result, within_limit};
use crate::support::memory::TryGrow;
use crate::support::wire::{Reader, Sink, intact};

const MAX_ANIMATIONS: u32 = abi::CLINCH_MAX_ANIMATIONS;
const VACANT: u16 = u16::MAX;

#[derive(Default)]
pub struct AnimationTable {
    /// The first `count` are in use. The rest keep their memory, so that a restore needs none.
    animations: Vec<Animation>,
    count: usize,
    /// An open-addressed hash table of indices of `animations`, at most a quarter full. An array
    /// by id would be sized by the caller's numbers.
    buckets: Vec<u16>,
}

impl AnimationTable {
    pub fn animations(&self) -> &[Animation] {
        &self.animations[..self.count]
    }

    #[inline(always)]
    pub fn get(&self, id: i32) -> Option<&Animation> {
        self.find(id).map(|(_, animation)| animation)
    }

    #[inline(always)]
    fn find(&self, id: i32) -> Option<(usize, &Animation)> {
        let mut probe = first_probe(id);
        loop {
            let index = usize::from(*self.buckets.get(probe & self.buckets.len().wrapping_sub(1))?);
            let animation = self.animations.get(index)?;
            if animation.id == id {
                return Some((index, animation));
            }
            probe += 1;
        }
    }

    /// Changes an animation, which is added first if need be. `change` also gets the animation of
    /// `base` that it lies over. If it fails, it must have changed nothing.
    pub fn edit(
        &mut self,
        id: i32,
        base: Option<&Self>,
        change: impl FnOnce(&mut Animation, Option<&Animation>) -> Result,
    ) -> Result {
        let below = base.and_then(|base| base.get(id));
        if let Some((index, _)) = self.find(id) {
            return change(&mut self.animations[index], below);
        }
        if below.is_none() {
            let is_new = |own: &&Animation| base.is_none_or(|base| base.get(own.id).is_none());
            let inherited = base.map_or(0, |base| base.count);
            if self.count + inherited >= MAX_ANIMATIONS as usize {
                let total = inherited + self.animations().iter().filter(is_new).count();
                within_limit("the set's count of animations", total + 1, MAX_ANIMATIONS)?;
            }
        }
        self.make_room(self.count + 1)?;
        let animation = &mut self.animations[self.count];
        animation.reuse_for(id, below.is_some_and(|below| below.multiple));
        change(animation, below)?;
        self.admit_next();
        Ok(())
    }

    fn make_room(&mut self, count: usize) -> Result {
        self.animations.lengthen(count, Animation::default)?;
        if self.buckets.len() < 4 * count {
            self.buckets.lengthen((4 * count).next_power_of_two(), || VACANT)?;
            self.rehash();
        }
        Ok(())
    }

    /// Takes the first spare animation into use.
    fn admit_next(&mut self) {
        let mask = self.buckets.len() - 1;
        let mut probe = first_probe(self.animations[self.count].id);
        while self.buckets[probe & mask] != VACANT {
            probe += 1;
        }
        self.buckets[probe & mask] = self.count as u16;
        self.count += 1;
    }

    fn rehash(&mut self) {
        self.buckets.fill(VACANT);
        (0..std::mem::take(&mut self.count)).for_each(|_| self.admit_next());
    }

    pub fn clear(&mut self) {
        self.count = 0;
        self.buckets.clear();
    }

    /// Makes the table's saved form independent of the order in which it was declared.
    pub fn sort(&mut self) {
        self.animations[..self.count].sort_unstable_by_key(|animation| animation.id);
        self.rehash();
    }

    /// Fills the table with `count` animations. After a failure it is good only for clearing.
    fn refill(
        &mut self,
        count: usize,
        mut fill: impl FnMut(usize, &mut Animation) -> Result,
    ) -> Result {
        self.clear();
        self.make_room(count)?;
        for index in 0..count {
            fill(index, &mut self.animations[index])?;
            intact(self.find(self.animations[index].id).is_none(), "an animation comes twice")?;
            self.admit_next();
        }
        Ok(())
    }

    pub fn copy_from(&mut self, other: &Self) -> Result {
        self.refill(other.count, |index, animation| animation.copy_from(&other.animations[index]))
    }

    pub fn save(&self, sink: &mut impl Sink) {
        sink.put_count(self.count);
        self.animations().iter().for_each(|animation| animation.save(sink));
    }

    pub fn load(&mut self, reader: &mut Reader) -> Result {
        let count = reader.get_count(MAX_ANIMATIONS, Animation::LEAST_SAVED_SIZE)?;
        self.refill(count, |_, animation| animation.load(reader))
    }
}

/// Small ids keep their value, and so rarely collide.
#[inline(always)]
fn first_probe(id: i32) -> usize {
    let id = id as u32;
    (id.wrapping_add((id >> 4).wrapping_mul(0x9E37_79B9) >> 16) & 0xFFFF) as usize
}
