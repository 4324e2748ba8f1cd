//! The rule for which of an entity's boxes are active on a frame, and where its points are.

use super::animation::{Animation, EVERY_ANIMATION};
use super::point::Point;
use super::store::{Boxes, EntityBoxes};
use super::timeline::Layers;
use super::version::Version;
use crate::support::simd::set_bits;
use std::ops::RangeInclusive;

/// One animation of a set, over the same animation of its base.
#[derive(Clone, Copy)]
pub(super) struct Overlaid<'a> {
    own: Option<&'a Animation>,
    base: Option<&'a Animation>,
}

/// What is declared for one animation, over what is declared for every animation.
#[derive(Clone, Copy)]
pub struct AnimationView<'a> {
    particular: Overlaid<'a>,
    general: Overlaid<'a>,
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
    pub(super) fn view(&self, set: u32, id: i32) -> Overlaid<'_> {
        Overlaid {
            own: self.table(set).and_then(|table| table.get(id)),
            base: self.base_table(set).and_then(|table| table.get(id)),
        }
    }

    #[inline(always)]
    pub fn animation(&self, entity: &EntityBoxes, id: i32) -> AnimationView<'_> {
        AnimationView {
            particular: self.view(entity.set, id),
            general: self.view(entity.set, EVERY_ANIMATION),
        }
    }
}

impl<'a> Overlaid<'a> {
    #[inline(always)]
    pub fn versions(self) -> Layers<'a, Version> {
        Layers { own: self.own.map(Animation::boxes), base: self.base.map(Animation::boxes) }
    }

    pub fn points(self) -> Layers<'a, Point> {
        Layers { own: self.own.map(|it| &it.points), base: self.base.map(|it| &it.points) }
    }

    #[inline(always)]
    fn is_empty(self) -> bool {
        self.own.is_none() && self.base.is_none()
    }

    #[inline(always)]
    pub fn is_multiple(self) -> bool {
        self.own.or(self.base).is_some_and(|animation| animation.multiple)
    }

    #[inline]
    fn content_hash(self) -> u64 {
        let hash = |animation: Option<&Animation>| animation.map_or(0, Animation::content_hash);
        hash(self.own) ^ hash(self.base).rotate_left(21)
    }
}

impl<'a> AnimationView<'a> {
    #[inline(always)]
    pub fn is_empty(self) -> bool {
        self.particular.is_empty() && self.general.is_empty()
    }

    /// Whether several boxes may select one target in a sweep.
    #[inline(always)]
    pub fn is_multiple(self) -> bool {
        self.particular.is_multiple()
    }

    /// Equal for two views only if their boxes are.
    #[inline]
    pub fn content_hash(self) -> u64 {
        self.particular.content_hash()
            ^ self.general.content_hash().rotate_left(10)
            ^ u64::from(self.is_multiple())
    }

    /// A bit for each slot that has a declaration.
    #[inline(always)]
    fn slots(self) -> u32 {
        self.particular.versions().slots() | self.general.versions().slots()
    }

    #[inline]
    pub fn slot_state(self, slot: u8, frame: i32) -> SlotState<'a> {
        let latest = |of: Overlaid<'a>| of.versions().around(slot, frame).0;
        let mut governing = latest(self.particular);
        if governing.is_none_or(|version| version.has_ended(frame)) {
            governing = latest(self.general).or(governing);
        }
        match governing {
            None if self.slots() >> slot & 1 == 0 => SlotState::NeverDeclared,
            None => SlotState::OutsideFrames,
            Some(version) if !version.enabled => SlotState::Stopped,
            Some(version) if version.has_ended(frame) => SlotState::OutsideFrames,
            Some(version) => SlotState::Active(version),
        }
    }

    /// The point of this number on a frame.
    pub fn point(self, number: u8, frame: i32) -> &'a Point {
        let latest = |of: Overlaid<'a>| of.points().around(number, frame).0;
        latest(self.particular).or_else(|| latest(self.general)).unwrap_or(&Point::MISSING)
    }

    /// No frame has more active boxes than this.
    #[inline]
    pub fn most_active(self) -> usize {
        self.slots().count_ones() as usize
    }

    /// The boxes that are active on a frame, by slot.
    #[inline]
    pub fn active(self, frame: i32) -> impl Iterator<Item = &'a Version> + Clone {
        let mut slots = self.slots();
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
        let general = self.general.versions();
        // The end of a stop matters only where it uncovers a general box.
        for (versions, covered) in [(self.particular.versions(), general.slots()), (general, 0)] {
            for slot in set_bits(versions.slots()) {
                let (latest, next) = versions.around(slot as u8, frame);
                let starts = [latest, next].map(|it| it.map(|it| i32::from(it.first_frame)));
                let ending = latest.filter(|version| version.enabled || covered >> slot & 1 == 1);
                for change in starts.into_iter().chain([ending.and_then(Version::expiry)]).flatten()
                {
                    if change <= frame {
                        first = first.max(change);
                    } else {
                        last = last.min(change - 1);
                    }
                }
            }
        }
        first..=last
    }
}
