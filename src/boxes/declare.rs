//! Start, setters, end and stop. A declaration is drafted apart from its set and published at
//! its end, so that a failure leaves the set as it was.

use super::animation::{Animation, EVERY_ANIMATION};
use super::point::Point;
use super::store::{Boxes, Draft, EntityBoxes, Open};
use super::timeline::Identity;
use super::version::{BoxEdit, Version};
use crate::support::error::{Error, ErrorKind, Result, in_range};
use crate::support::memory::NONE;

const NOT_OPEN: Error =
    Error::plain(ErrorKind::NoDeclaration, "no box declaration is open: start one first");
const SEALED: Error = Error::plain(ErrorKind::Sealed, "the box set is sealed, and cannot change");

/// Where a declaration goes.
#[derive(Clone, Copy, Debug)]
pub struct Place {
    pub animation: i32,
    pub frame: i32,
    pub slot: u32,
    /// Replaces a completed declaration at this place, which would otherwise stay as it is.
    pub reset: bool,
}

/// Who declares: an entity, or a shared set by its index.
pub enum Declarer<'a> {
    Entity(&'a mut EntityBoxes),
    Set(u32),
}

impl Declarer<'_> {
    #[inline]
    fn set(&self) -> u32 {
        match self {
            Self::Entity(entity) => entity.set,
            Self::Set(set) => *set,
        }
    }
}

/// Whether a call changed any box that can be active.
#[derive(Clone, Copy, PartialEq)]
#[must_use]
pub enum Effect {
    None,
    BoxesChanged,
}

impl Boxes {
    #[inline(always)]
    fn open_of(&self, who: &Declarer) -> Open {
        match who {
            Declarer::Entity(entity) => entity.open,
            Declarer::Set(set) => self.sets[*set as usize].open,
        }
    }

    #[inline(always)]
    fn set_open(&mut self, who: &mut Declarer, open: Open) {
        let current = match who {
            Declarer::Entity(entity) => &mut entity.open,
            Declarer::Set(set) => &mut self.sets[*set as usize].open,
        };
        current.close(&mut self.drafts);
        *current = open;
        self.drafts.open_count += usize::from(open != Open::No);
    }

    /// Returns the declaration's identity, and whether it is more than a repeat.
    #[inline(always)]
    fn check_place(&self, who: &Declarer, place: Place) -> Result<(Identity, bool)> {
        in_range("animation", place.animation, 0, i32::MAX)?;
        let identity = Identity::new(place.frame, place.slot)?;
        self.open_of(who).require_closed()?;
        let writes =
            place.reset || self.view(who.set(), place.animation).versions().get(identity).is_none();
        if writes {
            self.require_unsealed(who)?;
        }
        Ok((identity, writes))
    }

    fn require_unsealed(&self, who: &Declarer) -> Result {
        let is_sealed =
            matches!(*who, Declarer::Set(set) if self.sets[set as usize].sealed != NONE);
        if is_sealed { Err(SEALED) } else { Ok(()) }
    }

    #[inline(always)]
    pub fn start(&mut self, mut who: Declarer, place: Place) -> Result<Effect> {
        let open = match self.check_place(&who, place)? {
            (identity, true) => {
                let draft = Draft { animation: place.animation, version: Version::new(identity) };
                self.drafts.add(draft)?
            }
            (identity, false) => Open::Repeat { frame: identity.frame },
        };
        self.set_open(&mut who, open);
        Ok(Effect::None)
    }

    #[inline]
    pub fn edit_draft(
        &mut self,
        who: Declarer,
        edit: BoxEdit,
        obstacle_types: u32,
    ) -> Result<Effect> {
        match self.open_of(&who) {
            Open::No => return Err(NOT_OPEN),
            Open::Repeat { frame } => edit.validate(frame)?,
            Open::Draft(draft) => {
                let version = &mut self.drafts.pool[draft.get()].version;
                edit.validate(version.identity.frame)?;
                version.apply(edit, obstacle_types);
            }
        }
        Ok(Effect::None)
    }

    #[inline(always)]
    pub fn end(&mut self, mut who: Declarer) -> Result<Effect> {
        let effect = match self.open_of(&who) {
            Open::No => return Err(NOT_OPEN),
            Open::Repeat { .. } => Effect::None,
            Open::Draft(draft) => {
                let Draft { animation, version } = self.drafts.pool[draft.get()];
                self.publish(&mut who, animation, version)?
            }
        };
        self.set_open(&mut who, Open::No);
        Ok(effect)
    }

    pub fn cancel(&mut self, mut who: Declarer) -> Result<Effect> {
        if self.open_of(&who) == Open::No {
            return Err(NOT_OPEN);
        }
        self.set_open(&mut who, Open::No);
        Ok(Effect::None)
    }

    pub fn stop(&mut self, mut who: Declarer, place: Place) -> Result<Effect> {
        let (identity, true) = self.check_place(&who, place)? else { return Ok(Effect::None) };
        self.publish(
            &mut who,
            place.animation,
            Version { enabled: false, ..Version::new(identity) },
        )
    }

    pub fn declare_whole(
        &mut self,
        mut who: Declarer,
        animation: i32,
        version: Version,
    ) -> Result<Effect> {
        let present = self.view(who.set(), animation).versions().get(version.identity);
        if !self.check_whole(&who, animation, present == Some(&version))? {
            return Ok(Effect::None);
        }
        self.publish(&mut who, animation, version)
    }

    pub fn declare_point(
        &mut self,
        mut who: Declarer,
        animation: i32,
        point: Point,
    ) -> Result<Effect> {
        point.validate()?;
        let present = self.view(who.set(), animation).points().get(point.identity);
        if !self.check_whole(&who, animation, present == Some(&point))? {
            return Ok(Effect::None);
        }
        self.change(&mut who, animation, |own, base| {
            own.points.publish(point, base.map(|base| &base.points))
        })
    }

    /// Checks a declaration that takes one call. Returns whether it is to be written.
    fn check_whole(&self, who: &Declarer, animation: i32, is_repeat: bool) -> Result<bool> {
        in_range("animation", animation, EVERY_ANIMATION, i32::MAX)?;
        self.open_of(who).require_closed()?;
        if is_repeat { Ok(false) } else { self.require_unsealed(who).map(|()| true) }
    }

    pub fn set_multiple(
        &mut self,
        mut who: Declarer,
        animation: i32,
        multiple: bool,
    ) -> Result<Effect> {
        in_range("animation", animation, 0, i32::MAX)?;
        if self.view(who.set(), animation).is_multiple() == multiple {
            return Ok(Effect::None);
        }
        self.require_unsealed(&who)?;
        self.change(&mut who, animation, |animation, _| {
            animation.multiple = multiple;
            Ok(())
        })
    }

    #[inline(never)]
    fn publish(&mut self, who: &mut Declarer, animation: i32, version: Version) -> Result<Effect> {
        let replaced = self.view(who.set(), animation).versions().get(version.identity);
        let was_solid = replaced.is_some_and(Version::is_solid);
        let effect = self.change(who, animation, |own, base| {
            own.boxes_mut().publish(version, base.map(Animation::boxes))
        })?;
        let before = self.sets[who.set() as usize].solid_versions;
        self.set_solid_versions(
            who.set(),
            before + u32::from(version.is_solid()) - u32::from(was_solid),
        );
        Ok(effect)
    }

    /// Changes an animation of the declarer's set, and of no other that lies over or under it.
    fn change(
        &mut self,
        who: &mut Declarer,
        id: i32,
        change: impl FnOnce(&mut Animation, Option<&Animation>) -> Result,
    ) -> Result<Effect> {
        let index = who.set();
        let is_private = self.sets.get(index as usize).is_some_and(|set| {
            !set.held && set.users == 1 && set.overlays == 0 && set.sealed == NONE
        });
        match who {
            Declarer::Entity(entity) if !is_private => {
                let own = self.spare_set()?;
                let is_empty = self.table(index).is_none_or(|table| table.animations().is_empty());
                self.sets[own as usize].base = if is_empty { NONE } else { index };
                self.edit_table(own, id, change)?;
                self.handles.claim(0);
                if !is_empty {
                    self.sets[index as usize].overlays += 1;
                    self.sets[own as usize].solid_versions =
                        self.sets[index as usize].solid_versions;
                }
                self.switch(entity, own);
            }
            Declarer::Set(_) if self.sets[index as usize].overlays > 0 => {
                let copy = self.spare_set()?;
                let mut table = std::mem::take(&mut self.sets[copy as usize].table);
                let copied = table.copy_from(&self.sets[index as usize].table);
                self.sets[copy as usize].table = table;
                copied.and_then(|()| self.edit_table(index, id, change))?;
                self.move_overlays(index, copy);
                self.handles.claim(0);
            }
            Declarer::Entity(_) | Declarer::Set(_) => self.edit_table(index, id, change)?,
        }
        Ok(Effect::BoxesChanged)
    }

    fn edit_table(
        &mut self,
        index: u32,
        id: i32,
        change: impl FnOnce(&mut Animation, Option<&Animation>) -> Result,
    ) -> Result {
        let mut table = std::mem::take(&mut self.sets[index as usize].table);
        let result = table.edit(id, self.base_table(index), change);
        self.sets[index as usize].table = table;
        result
    }

    /// Has the sets that lie over `from` lie over `to` instead.
    fn move_overlays(&mut self, from: u32, to: u32) {
        for (index, set) in (0..).zip(&mut self.sets) {
            if set.base == from && self.handles.in_use(index) {
                set.base = to;
            }
        }
        let from = &mut self.sets[from as usize];
        let (overlays, solid_versions) = (std::mem::take(&mut from.overlays), from.solid_versions);
        let to = &mut self.sets[to as usize];
        (to.overlays, to.solid_versions) = (overlays, solid_versions);
    }
}
