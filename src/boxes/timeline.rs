//! One animation's declarations of one kind, found by identity or by the frame that plays.

use crate::abi;
use crate::support::error::{Result, in_range, within_limit};
use crate::support::memory::TryGrow;
use crate::support::wire::{Reader, Sink, intact};

pub const SLOTS: usize = abi::CLINCH_SLOTS as usize;
pub const MAX_FRAME: i32 = abi::CLINCH_MAX_FRAME;
const MAX_DECLARATIONS: u32 = abi::CLINCH_MAX_DECLARATIONS;

/// What tells a declaration from the others of its animation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Identity {
    /// The frame on which it was declared.
    pub frame: u16,
    pub slot: u8,
}

impl Identity {
    #[inline(always)]
    pub fn new(frame: i32, slot: u32) -> Result<Self> {
        in_range("frame", frame, 0, MAX_FRAME)?;
        in_range("slot", slot, 0, SLOTS as u32 - 1)?;
        Ok(Self { frame: frame as u16, slot: slot as u8 })
    }
}

/// Something that takes over a slot from a frame on.
pub trait Declaration: Copy {
    const LEAST_SAVED_SIZE: usize;

    fn identity(&self) -> Identity;
    fn first_frame(&self) -> u16;
    fn save(&self, sink: &mut impl Sink);
    fn load(reader: &mut Reader) -> Result<Self>;

    /// Within a slot, the later of two declarations in this order governs once both have begun.
    #[inline(always)]
    fn start(&self) -> (u8, u16, u16) {
        (self.identity().slot, self.first_frame(), self.identity().frame)
    }
}

pub struct Timeline<T> {
    declarations: Vec<T>,
    /// Indices of `declarations`, sorted by identity.
    by_identity: Vec<u16>,
    /// Indices of `declarations`, sorted by `Declaration::start`.
    by_start: Vec<u16>,
    /// A bit for each slot that has a declaration.
    slots: u32,
}

impl<T> Default for Timeline<T> {
    fn default() -> Self {
        Self { declarations: Vec::new(), by_identity: Vec::new(), by_start: Vec::new(), slots: 0 }
    }
}

impl<T: Declaration> Timeline<T> {
    /// Keeps its memory.
    pub fn clear(&mut self) {
        self.declarations.clear();
        self.by_identity.clear();
        self.by_start.clear();
        self.slots = 0;
    }

    #[inline(always)]
    fn at(&self, index: u16) -> &T {
        &self.declarations[usize::from(index)]
    }

    pub fn is_empty(&self) -> bool {
        self.declarations.is_empty()
    }

    /// In the order of their identities.
    pub fn iter(&self) -> impl Iterator<Item = &T> + Clone {
        self.by_identity.iter().map(|&index| self.at(index))
    }

    #[inline(always)]
    fn search(&self, identity: Identity) -> std::result::Result<usize, usize> {
        self.by_identity.binary_search_by_key(&identity, |&index| self.at(index).identity())
    }

    #[inline(always)]
    pub fn get(&self, identity: Identity) -> Option<&T> {
        self.search(identity).ok().map(|place| self.at(self.by_identity[place]))
    }

    /// A slot's declarations that have begun by `frame`, latest first; and the rest, soonest first.
    #[inline]
    fn around(&self, slot: u8, frame: i32) -> (impl Iterator<Item = &T>, impl Iterator<Item = &T>) {
        let has_begun = |&index: &u16| {
            let (other, first_frame, _) = self.at(index).start();
            (other, i32::from(first_frame)) <= (slot, frame)
        };
        let (begun, coming) = self.by_start.split_at(self.by_start.partition_point(has_begun));
        let in_slot = move |declaration: &&T| declaration.identity().slot == slot;
        (
            begun.iter().rev().map(|&index| self.at(index)).take_while(in_slot),
            coming.iter().map(|&index| self.at(index)).take_while(in_slot),
        )
    }

    fn make_room(&mut self, count: usize) -> Result {
        self.declarations.make_room(count)?;
        self.by_identity.make_room(count)?;
        self.by_start.make_room(count)
    }

    /// Adds a declaration, or replaces the one with its identity. Those of `base` count toward the
    /// limit too.
    pub fn publish(&mut self, declaration: T, base: Option<&Self>) -> Result {
        let index = match self.search(declaration.identity()) {
            Ok(place) => {
                let index = self.by_identity[place];
                self.by_start.retain(|&other| other != index);
                self.declarations[usize::from(index)] = declaration;
                index
            }
            Err(place) => {
                let (count, layers) = (self.declarations.len(), Layers { own: Some(self), base });
                let inherited = base.map_or(0, |base| base.declarations.len());
                if count + inherited >= MAX_DECLARATIONS as usize
                    && layers.get(declaration.identity()).is_none()
                {
                    let subject = "the animation's count of declarations";
                    within_limit(subject, layers.iter().count() + 1, MAX_DECLARATIONS)?;
                }
                self.make_room(count + 1)?;
                self.declarations.push(declaration);
                self.by_identity.insert(place, count as u16);
                count as u16
            }
        };
        let place =
            self.by_start.partition_point(|&other| self.at(other).start() < declaration.start());
        self.by_start.insert(place, index);
        self.slots |= 1 << declaration.identity().slot;
        Ok(())
    }

    pub fn copy_from(&mut self, other: &Self) -> Result {
        self.make_room(other.declarations.len())?;
        self.declarations.try_copy_from(&other.declarations)?;
        self.by_identity.try_copy_from(&other.by_identity)?;
        self.by_start.try_copy_from(&other.by_start)?;
        self.slots = other.slots;
        Ok(())
    }

    pub fn save(&self, sink: &mut impl Sink) {
        sink.put_count(self.declarations.len());
        self.iter().for_each(|declaration| declaration.save(sink));
    }

    pub fn load(&mut self, reader: &mut Reader) -> Result {
        self.clear();
        let count = reader.get_count(MAX_DECLARATIONS, T::LEAST_SAVED_SIZE)?;
        self.make_room(count)?;
        for _ in 0..count {
            let declaration = T::load(reader)?;
            let follows = |last: &T| last.identity() < declaration.identity();
            intact(self.declarations.last().is_none_or(follows), "declarations are out of order")?;
            self.publish(declaration, None)?;
        }
        Ok(())
    }
}

/// A timeline laid over that of a base set. Where both have an identity, the base's is hidden.
pub struct Layers<'a, T> {
    pub own: Option<&'a Timeline<T>>,
    pub base: Option<&'a Timeline<T>>,
}

impl<T> Clone for Layers<'_, T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Layers<'_, T> {}

impl<'a, T: Declaration> Layers<'a, T> {
    /// A bit for each slot that has a declaration.
    #[inline]
    pub fn slots(self) -> u32 {
        self.own.map_or(0, |own| own.slots) | self.base.map_or(0, |base| base.slots)
    }

    #[inline(always)]
    pub fn get(self, identity: Identity) -> Option<&'a T> {
        self.own.and_then(|own| own.get(identity)).or_else(|| self.base?.get(identity))
    }

    fn shows(self, inherited: &T) -> bool {
        self.own.is_none_or(|own| own.get(inherited.identity()).is_none())
    }

    /// In the order of their identities.
    pub fn iter(self) -> impl Iterator<Item = &'a T> {
        let mut own = self.own.into_iter().flat_map(Timeline::iter).peekable();
        let base = self.base.into_iter().flat_map(Timeline::iter);
        let mut base = base.filter(move |inherited| self.shows(inherited)).peekable();
        std::iter::from_fn(move || {
            let comes_first =
                |it: &&T| base.peek().is_none_or(|next| it.identity() < next.identity());
            own.next_if(comes_first).or_else(|| base.next())
        })
    }

    /// The declaration that governs a slot on a frame, and the next to begin in that slot.
    #[inline]
    pub fn around(self, slot: u8, frame: i32) -> (Option<&'a T>, Option<&'a T>) {
        let (mut latest, mut next) = (None, None);
        if let Some((mut begun, mut coming)) = self.own.map(|own| own.around(slot, frame)) {
            (latest, next) = (begun.next(), coming.next());
        }
        if let Some((mut begun, mut coming)) = self.base.map(|base| base.around(slot, frame)) {
            let shown = |inherited: &&T| self.shows(inherited);
            latest = latest.into_iter().chain(begun.find(shown)).max_by_key(|it| it.start());
            next = next.into_iter().chain(coming.find(shown)).min_by_key(|it| it.start());
        }
        (latest, next)
    }
}
