//! The rule for which of an entity's boxes are active on a frame.

use super::animation::Animation;
use super::store::{Boxes, EntityBoxes};
use super::timeline::Layers;
use super::version::Version;
use crate::support::simd::set_bits;
use std::ops::RangeInclusive;

/// One animation of a set, over the same animation of its base.
#[derive(Clone, Copy)]
pub struct AnimationView<'a> {
    own: Option<&'a Animation>,
    base: Option<&'a Animation>,
}

/// What a slot holds on a frame.
#[derive(Clone, Copy)]
pub enum SlotState<'a> {
    NeverDeclared,
    /// No version has begun, or the latest has ended.
    OutsideFrames,
    Stopped,
    Active(&'a Version),
}

impl Boxes {
    #[inline(always)]
    pub(super) fn view(&self, set: u32, id: i32) -> AnimationView<'_> {
        AnimationView {
            own: self.table(set).and_then(|table| table.get(id)),
            base: self.base_table(set).and_then(|table| table.get(id)),
        }
    }

    #[inline(always)]
    pub fn animation(&self, entity: &EntityBoxes, id: i32) -> AnimationView<'_> {
        self.view(entity.set, id)
    }
}

impl<'a> AnimationView<'a> {
    #[inline(always)]
    pub(super) fn versions(self) -> Layers<'a, Version> {
        Layers { own: self.own.map(Animation::boxes), base: self.base.map(Animation::boxes) }
    }

    #[inline(always)]
    pub fn is_empty(self) -> bool {
        self.own.is_none() && self.base.is_none()
    }

    /// Whether several boxes may select one target in a sweep.
    #[inline(always)]
    pub fn is_multiple(self) -> bool {
        self.own.or(self.base).is_some_and(|animation| animation.multiple)
    }

    /// Equal for two views only if their boxes are.
    #[inline]
    pub fn content_hash(self) -> u64 {
        let hash = |animation: Option<&Animation>| animation.map_or(0, Animation::content_hash);
        hash(self.own) ^ hash(self.base).rotate_left(21) ^ u64::from(self.is_multiple())
    }

    #[inline]
    pub fn slot_state(self, slot: u8, frame: i32) -> SlotState<'a> {
        let versions = self.versions();
        match versions.around(slot, frame).0 {
            None if versions.slots() >> slot & 1 == 0 => SlotState::NeverDeclared,
            None => SlotState::OutsideFrames,
            Some(version) if !version.enabled => SlotState::Stopped,
            Some(version) if version.expiry().is_some_and(|end| end <= frame) => {
                SlotState::OutsideFrames
            }
            Some(version) => SlotState::Active(version),
        }
    }

    /// No frame has more active boxes than this.
    #[inline]
    pub fn most_active(self) -> usize {
        self.versions().slots().count_ones() as usize
    }

    /// The boxes that are active on a frame, by slot.
    #[inline]
    pub fn active(self, frame: i32) -> impl Iterator<Item = &'a Version> + Clone {
        let mut slots = self.versions().slots();
        std::iter::from_fn(move || {
            while slots != 0 {
                let slot = slots.trailing_zeros() as u8;
                slots &= slots - 1;
                if let SlotState::Active(version) = self.slot_state(slot, frame) {
                    return Some(version);
                }
            }
            None
        })
    }

    /// The frames around `frame` on which no version begins or ends.
    pub fn steady_frames(self, frame: i32) -> RangeInclusive<i32> {
        let (mut first, mut last) = (i32::MIN, i32::MAX);
        for slot in set_bits(self.versions().slots()) {
            let (latest, next) = self.versions().around(slot as u8, frame);
            let starts = [latest, next].map(|version| version.map(|it| i32::from(it.first_frame)));
            let end = latest.filter(|version| version.enabled).and_then(Version::expiry);
            for change in starts.into_iter().chain([end]).flatten() {
                if change <= frame {
                    first = first.max(change);
                } else {
                    last = last.min(change - 1);
                }
            }
        }
        first..=last
    }
}
