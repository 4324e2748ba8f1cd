//! Box definitions in a snapshot.

use super::policy::PartialPolicy;
use super::sealed::MAX_BOX_SETS;
use super::store::{Boxes, Draft, EntityBoxes, Open, Set};
use super::table::AnimationTable;
use super::timeline::{Declaration, MAX_FRAME};
use super::version::Version;
use crate::support::error::{Result, in_range};
use crate::support::memory::{NONE, TryGrow};
use crate::support::wire::{Reader, Sink, corrupt, intact};

impl Boxes {
    fn sets_in_use(&self) -> impl Iterator<Item = (u32, &Set)> + Clone {
        (0..).zip(&self.sets).filter(|&(index, _)| self.handles.in_use(index))
    }

    pub fn save(&self, sink: &mut impl Sink) {
        self.world_defaults.save(sink);
        self.handles.save(sink);
        for (_, set) in self.sets_in_use() {
            sink.put_all(&[u8::from(set.held), u8::from(set.sealed != NONE)]);
            match self.sealed.get(set.sealed) {
                Some(sealed) => sink.put(sealed.hash),
                None => set.table.save(sink),
            }
            self.save_open(set.open, sink);
        }
    }

    /// Sealed sets are looked up in `current`, and arrive with `take_sealed_sets`. The entities'
    /// parts and the bases are loaded next, and `finish_load` comes last.
    pub fn load(&mut self, reader: &mut Reader, current: &Self) -> Result {
        self.drafts.pool.clear();
        self.drafts.open_count = 0;
        self.entity_defaults.clear();
        (self.held_count, self.solid_users) = (0, 0);
        self.world_defaults = PartialPolicy::load(reader)?;
        self.handles.load(reader)?;
        self.sets.lengthen(self.handles.len(), || Set::holding(AnimationTable::default()))?;
        for index in 0..self.handles.len() {
            if !self.handles.in_use(index as u32) {
                continue;
            }
            let set = &mut self.sets[index];
            set.reset();
            set.held = reader.get_bool()?;
            if reader.get_bool()? {
                set.sealed = current.sealed.find(reader.get()?)?;
            } else {
                set.table.load(reader)?;
            }
            self.held_count += usize::from(set.held);
            let open = self.load_open(reader)?;
            let set = &mut self.sets[index];
            set.open = open;
            let possible = match open {
                Open::No => true,
                Open::Repeat { .. } => set.held,
                Open::Draft(_) => set.held && set.sealed == NONE,
            };
            intact(possible, "a declaration is open on a set that can have none")?;
        }
        intact(self.held_count <= MAX_BOX_SETS as usize, "there are too many box sets")
    }

    /// The index of each set that has a base, and the base's.
    pub fn bases(&self) -> impl Iterator<Item = [u32; 2]> + Clone {
        self.sets_in_use().filter(|(_, set)| set.base != NONE).map(|(index, set)| [index, set.base])
    }

    pub fn load_base(&mut self, [index, base]: [u32; 2]) -> Result {
        let exist = index != base && self.handles.in_use(index) && self.handles.in_use(base);
        intact(exist, "a box set or its base does not exist")?;
        let (set, below) = (&self.sets[index as usize], &self.sets[base as usize]);
        let is_private = !set.held && set.users == 1 && set.overlays == 0 && set.sealed == NONE;
        intact(
            is_private && set.base == NONE && below.base == NONE,
            "a box set cannot have that base",
        )?;
        self.sets[index as usize].base = base;
        self.sets[base as usize].overlays += 1;
        Ok(())
    }

    /// Checks the sets as a whole, and counts their solid versions.
    pub fn finish_load(&mut self, current: &Self) -> Result {
        intact(self.sets_in_use().all(|(_, set)| set.is_needed()), "a box set belongs to nobody")?;
        // A base's count is part of its overlays'.
        for overlays in [false, true] {
            for index in 0..self.handles.len() as u32 {
                if self.handles.in_use(index)
                    && (self.sets[index as usize].base != NONE) == overlays
                {
                    self.set_solid_versions(index, self.count_solid_versions(index, current));
                }
            }
        }
        Ok(())
    }

    fn count_solid_versions(&self, index: u32, current: &Self) -> u32 {
        let set = &self.sets[index as usize];
        if let Some(sealed) = current.sealed.get(set.sealed) {
            return sealed.solid_versions;
        }
        let base = self.sets.get(set.base as usize);
        let below =
            base.map(|base| current.sealed.get(base.sealed).map_or(&base.table, |it| &it.table));
        let mut count = base.map_or(0, |base| base.solid_versions);
        for animation in set.table.animations() {
            for version in animation.boxes().iter() {
                let hidden =
                    below.and_then(|table| table.get(animation.id)?.boxes().get(version.identity));
                count += u32::from(version.is_solid());
                count -= u32::from(hidden.is_some_and(Version::is_solid));
            }
        }
        count
    }

    pub fn take_sealed_sets(&mut self, from: &mut Self) {
        self.sealed = std::mem::take(&mut from.sealed);
    }

    #[inline]
    pub fn save_entity(&self, entity: &EntityBoxes, sink: &mut impl Sink) {
        sink.put(entity.set);
        self.entity_defaults.get(entity.defaults).unwrap_or(&PartialPolicy::default()).save(sink);
        self.save_open(entity.open, sink);
    }

    #[inline]
    pub fn load_entity(&mut self, reader: &mut Reader) -> Result<EntityBoxes> {
        let set: u32 = reader.get()?;
        if set != NONE {
            intact(self.handles.in_use(set), "an entity's box set does not exist")?;
            self.sets[set as usize].users += 1;
        }
        let policy = PartialPolicy::load(reader)?;
        let defaults =
            if policy.given.is_empty() { NONE } else { self.entity_defaults.insert(policy)? };
        Ok(EntityBoxes { set, defaults, open: self.load_open(reader)? })
    }

    #[inline]
    fn save_open(&self, open: Open, sink: &mut impl Sink) {
        match open {
            Open::No => sink.put(0_u8),
            Open::Repeat { frame } => {
                sink.put(1_u8);
                sink.put(frame);
            }
            Open::Draft(draft) => {
                sink.put(2_u8);
                sink.put(self.drafts.pool[draft.get()].animation);
                self.drafts.pool[draft.get()].version.save(sink);
            }
        }
    }

    #[inline]
    fn load_open(&mut self, reader: &mut Reader) -> Result<Open> {
        let kind: u8 = reader.get()?;
        self.drafts.open_count += usize::from(kind != 0);
        match kind {
            0 => Ok(Open::No),
            1 => {
                let frame = reader.get()?;
                in_range("frame", frame, 0, MAX_FRAME)?;
                Ok(Open::Repeat { frame })
            }
            2 => {
                let animation = reader.get()?;
                in_range("animation", animation, 0, i32::MAX)?;
                self.drafts.add(Draft { animation, version: Version::load(reader)? })
            }
            _ => Err(corrupt("a declaration is in no known state")),
        }
    }
}
