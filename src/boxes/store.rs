//! Every box set of a world, who uses each, and the defaults that boxes inherit.
//!
//! An entity that changes a set that it shares gets a set of its own, which holds only the changes
//! and lies over the shared one, its *base*. A base has no base.

use super::policy::{PartialPolicy, Policy, PolicyEdit};
use super::sealed::{MAX_BOX_SETS, SealedSets};
use super::table::AnimationTable;
use super::version::Version;
use crate::model::handle::BoxSet;
use crate::model::handle_table::{HandleKind, HandleTable, index_of};
use crate::support::error::{Error, ErrorKind, Result, within_limit};
use crate::support::memory::{NONE, Pool, TryGrow};

pub const LEFT_OPEN: Error =
    Error::plain(ErrorKind::DeclarationOpen, "a box declaration is open: end or cancel it first");

/// Whether an owner is in the middle of a declaration.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Open {
    No,
    /// A completed declaration is being played again: its setters are checked, and do nothing.
    Repeat {
        frame: u16,
    },
    /// A new declaration.
    Draft(DraftIndex),
}

/// An index among the drafts. Three bytes hold any, and keep an entity's row to 64.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct DraftIndex([u8; 3]);

impl DraftIndex {
    #[inline(always)]
    pub fn get(self) -> u32 {
        u32::from_le_bytes([self.0[0], self.0[1], self.0[2], 0])
    }
}

/// A declaration that has been started and is not yet in its set.
#[derive(Clone, Copy)]
pub(super) struct Draft {
    pub animation: i32,
    pub version: Version,
}

#[derive(Default)]
pub(super) struct Drafts {
    pub pool: Pool<Draft>,
    /// How many declarations are open, repeats included.
    pub open_count: usize,
}

impl Drafts {
    pub fn add(&mut self, draft: Draft) -> Result<Open> {
        let [bytes @ .., _] = self.pool.insert(draft)?.to_le_bytes();
        Ok(Open::Draft(DraftIndex(bytes)))
    }
}

impl Open {
    #[inline]
    pub fn require_closed(self) -> Result {
        if self == Self::No { Ok(()) } else { Err(LEFT_OPEN) }
    }

    #[inline(always)]
    pub fn close(&mut self, drafts: &mut Drafts) {
        drafts.open_count -= usize::from(*self != Self::No);
        if let Self::Draft(draft) = std::mem::replace(self, Self::No) {
            drafts.pool.remove(draft.get());
        }
    }
}

/// An entity's part of [`Boxes`]. Either index may be `NONE`.
#[derive(Clone, Copy)]
pub struct EntityBoxes {
    pub(super) set: u32,
    pub(super) defaults: u32,
    pub(super) open: Open,
}

impl EntityBoxes {
    pub const NONE: Self = Self { set: NONE, defaults: NONE, open: Open::No };

    /// A shared set as an entity with no defaults would have it.
    pub fn using(set: u32) -> Self {
        Self { set, ..Self::NONE }
    }

    #[inline(always)]
    pub fn has_set(&self) -> bool {
        self.set != NONE
    }

    #[inline(always)]
    pub fn has_defaults(&self) -> bool {
        self.defaults != NONE
    }
}

pub(super) struct Set {
    /// Its animations, unless it is sealed.
    pub table: AnimationTable,
    /// Its index among the sealed sets, or `NONE`.
    pub sealed: u32,
    /// The index of the set that it lies over, or `NONE`.
    pub base: u32,
    /// How many entities use it.
    pub users: u32,
    /// How many sets lie over it.
    pub overlays: u32,
    /// How many of its versions are solid, with those that it shows of its base.
    pub solid_versions: u32,
    /// Whether the host has its handle.
    pub held: bool,
    pub open: Open,
}

impl Set {
    pub fn holding(table: AnimationTable) -> Self {
        let (sealed, base, open) = (NONE, NONE, Open::No);
        Self { table, sealed, base, users: 0, overlays: 0, solid_versions: 0, held: false, open }
    }

    /// Empties the set, and keeps its memory.
    pub fn reset(&mut self) {
        self.table.clear();
        *self = Self::holding(std::mem::take(&mut self.table));
    }

    pub fn is_needed(&self) -> bool {
        self.held || self.users > 0 || self.overlays > 0
    }
}

pub struct Boxes {
    pub(super) handles: HandleTable,
    /// By the index of the handle. Unused ones keep their memory.
    pub(super) sets: Vec<Set>,
    pub(super) held_count: usize,
    pub(super) sealed: SealedSets,
    pub(super) drafts: Drafts,
    pub(super) entity_defaults: Pool<PartialPolicy>,
    pub(super) world_defaults: PartialPolicy,
    /// How many entities use a set with a solid version.
    pub(super) solid_users: usize,
}

impl Boxes {
    pub fn new(tag: u16) -> Self {
        Self {
            handles: HandleTable::new(HandleKind::BoxSet, tag),
            sets: Vec::new(),
            held_count: 0,
            sealed: SealedSets::default(),
            drafts: Drafts::default(),
            entity_defaults: Pool::default(),
            world_defaults: PartialPolicy::default(),
            solid_users: 0,
        }
    }

    /// A set's own animations, without those of its base.
    #[inline(always)]
    pub(super) fn table(&self, set: u32) -> Option<&AnimationTable> {
        let set = self.sets.get(set as usize)?;
        Some(self.sealed.get(set.sealed).map_or(&set.table, |sealed| &sealed.table))
    }

    #[inline(always)]
    pub(super) fn base_table(&self, set: u32) -> Option<&AnimationTable> {
        self.table(self.sets.get(set as usize)?.base)
    }

    /// Whether any frame of any of the entity's animations has a solid box.
    #[inline]
    pub fn has_solid(&self, entity: &EntityBoxes) -> bool {
        self.sets.get(entity.set as usize).is_some_and(|set| set.solid_versions > 0)
    }

    /// Whether `has_solid` holds for any entity.
    #[inline(always)]
    pub fn any_solid(&self) -> bool {
        self.solid_users > 0
    }

    #[inline(always)]
    pub fn any_open(&self) -> bool {
        self.drafts.open_count > 0
    }

    /// Whether a declaration is open on the entity, or on the set that it uses.
    #[inline(always)]
    pub fn is_open(&self, entity: &EntityBoxes) -> bool {
        self.any_open()
            && (entity.open != Open::No
                || self.sets.get(entity.set as usize).is_some_and(|set| set.open != Open::No))
    }

    /// A version's policy, for the entity that has it.
    #[inline(always)]
    pub fn policy(&self, entity: &EntityBoxes, version: &Version) -> Policy {
        let world = &self.world_defaults.values;
        match self.entity_defaults.get(entity.defaults) {
            None => version.policy.over(world),
            Some(defaults) => version.policy.over(&defaults.over(world)),
        }
    }

    /// Changes an entity's defaults, or with `None` the world's.
    pub fn edit_defaults(
        &mut self,
        entity: Option<&mut EntityBoxes>,
        edit: PolicyEdit,
        obstacle_types: u32,
    ) -> Result {
        edit.validate()?;
        let defaults = match entity {
            None => &mut self.world_defaults,
            Some(entity) => {
                if entity.defaults == NONE {
                    entity.defaults = self.entity_defaults.insert(PartialPolicy::default())?;
                }
                &mut self.entity_defaults[entity.defaults]
            }
        };
        defaults.apply(edit, obstacle_types);
        Ok(())
    }

    /// The index of a set that the host holds.
    #[inline]
    pub fn find_set(&self, subject: &'static str, set: BoxSet) -> Result<u32> {
        let index = self.handles.find(set.bits()).map(|_| index_of(set.bits()));
        let held = index.filter(|&index| self.sets[index as usize].held);
        held.ok_or_else(|| self.handles.refusal(subject, set.bits()))
    }

    /// The shared set that an entity uses, if the host holds it.
    pub fn shared_set(&self, entity: &EntityBoxes) -> Option<BoxSet> {
        self.sets.get(entity.set as usize).filter(|set| set.held)?;
        BoxSet::from_bits(self.handles.handle(entity.set))
    }

    /// The index of an empty set, which the next `handles.claim` takes into use.
    pub(super) fn spare_set(&mut self) -> Result<u32> {
        let index = self.handles.reserve()?;
        self.sets.lengthen(index as usize + 1, || Set::holding(AnimationTable::default()))?;
        self.sets[index as usize].reset();
        Ok(index)
    }

    pub fn create_set(&mut self) -> Result<BoxSet> {
        within_limit("the count of box sets", self.held_count + 1, MAX_BOX_SETS)?;
        let index = self.spare_set()?;
        self.sets[index as usize].held = true;
        self.held_count += 1;
        Ok(BoxSet::from_bits(self.handles.claim(0)).expect("a handle is never 0"))
    }

    pub fn release_set(&mut self, index: u32) {
        let set = &mut self.sets[index as usize];
        set.held = false;
        self.held_count -= 1;
        set.open.close(&mut self.drafts);
        self.free_if_unneeded(index);
    }

    fn free_if_unneeded(&mut self, index: u32) {
        let set = &self.sets[index as usize];
        if !set.is_needed() {
            let base = set.base;
            self.handles.release(index);
            if let Some(set) = self.sets.get_mut(base as usize) {
                set.overlays -= 1;
                self.free_if_unneeded(base);
            }
        }
    }

    pub fn seal(&mut self, index: u32) -> Result {
        let set = &mut self.sets[index as usize];
        set.open.require_closed()?;
        if set.sealed == NONE {
            set.sealed = self.sealed.add(&set.table, set.solid_versions)?;
            set.table = AnimationTable::default();
        }
        Ok(())
    }

    /// Gives an entity a set, or none.
    pub fn assign(&mut self, entity: &mut EntityBoxes, set: Option<u32>) -> Result {
        entity.open.require_closed()?;
        self.switch(entity, set.unwrap_or(NONE));
        Ok(())
    }

    pub(super) fn switch(&mut self, entity: &mut EntityBoxes, index: u32) {
        if let Some(set) = self.sets.get_mut(index as usize) {
            set.users += 1;
            self.solid_users += usize::from(set.solid_versions > 0);
        }
        let old = std::mem::replace(&mut entity.set, index);
        if let Some(set) = self.sets.get_mut(old as usize) {
            set.users -= 1;
            self.solid_users -= usize::from(set.solid_versions > 0);
            self.free_if_unneeded(old);
        }
    }

    pub(super) fn set_solid_versions(&mut self, index: u32, count: u32) {
        let set = &mut self.sets[index as usize];
        let solid_users = |set: &Set| if set.solid_versions > 0 { set.users as usize } else { 0 };
        self.solid_users -= solid_users(set);
        set.solid_versions = count;
        self.solid_users += solid_users(set);
    }

    /// Takes away an entity's boxes, defaults and open declaration.
    pub fn strip(&mut self, entity: &mut EntityBoxes) {
        entity.open.close(&mut self.drafts);
        self.switch(entity, NONE);
        if entity.defaults != NONE {
            self.entity_defaults.remove(std::mem::replace(&mut entity.defaults, NONE));
        }
    }
}
