//! Calls that read and write bind records.

use super::gate::Access;
use super::host::Host;
use super::object::World;
use crate::model::bind::{Bind, BindFlags, Direction};
use crate::model::handle::Entity;
use crate::model::hold::Record;
use crate::model::hooks::{HookSet, Hooks};
use crate::model::settings::Options;
use crate::state::contents::State;
use crate::state::staleness::Change;
use crate::support::error::{Error, ErrorKind, Result};
use crate::support::memory::TryGrow;
use std::cell::RefCell;

/// While it lives, bind updates take place at its step.
pub(super) struct Step<'a> {
    state: &'a RefCell<State>,
    outer: Option<u64>,
}

impl Drop for Step<'_> {
    #[inline(always)]
    fn drop(&mut self) {
        // A panic may have come while the state was borrowed.
        if let Ok(state) = self.state.try_borrow() {
            state.step.set(self.outer);
        }
    }
}

impl<H: Host> World<H> {
    fn host_stores_binds(&self) -> bool {
        self.present().contains(HookSet::BINDS)
    }

    /// Has the bind updates of `work`, and of the calls that its hooks make, take place at a step.
    #[inline(always)]
    pub fn at_step<T>(&self, step: u64, work: impl FnOnce() -> T) -> T {
        let _step = self.enter_step(step);
        work()
    }

    #[inline(always)]
    pub(super) fn enter_step(&self, step: u64) -> Step<'_> {
        Step { state: &self.state, outer: self.state.borrow().step.replace(Some(step)) }
    }

    /// An entity's record. One that the host stores is given as it is, valid or not.
    pub fn bind(&self, entity: Entity) -> Result<Record> {
        self.query(|state| {
            self.require_free_to_call(HookSet::BINDS)?;
            let (roster, rank) = (&state.roster, state.roster.rank("entity", entity)?);
            Ok(if self.host_stores_binds() {
                self.read_bind(roster.host_entity(rank))
            } else {
                roster.record(rank)
            })
        })
    }

    /// Replaces an entity's record with what `change` makes of it.
    pub fn change_bind(
        &self,
        entity: Entity,
        change: impl FnOnce(Record) -> Result<Record>,
    ) -> Result {
        self.call(Access::Change, || {
            let rank = self.rank("entity", entity)?;
            if self.host_stores_binds() {
                let text = "the host stores binds itself, through read_bind";
                return Err(Error::plain(ErrorKind::HookMismatch, text));
            }
            let old = self.state.borrow().roster.record(rank);
            let record = change(old)?;
            let state = &mut *self.state.borrow_mut();
            state.roster.rank("entity", entity)?;
            // A direction that an earlier dialect accepted must not stop the bind from being ended.
            let mut checked = record;
            if record.bind.direction == old.bind.direction {
                checked.bind.direction = Direction::None;
            }
            state.roster.validate_bind(&checked, state.settings.dialect)?;
            state.set_record(rank, record)
        })
    }

    /// The override flags that are in force: none, unless the entity has a target.
    pub fn overrides(&self, entity: Entity) -> Result<BindFlags> {
        let bind = self.bind(entity)?.bind;
        let is_bound =
            bind.target.and_then(|target| self.state.borrow().roster.find(target)).is_some();
        Ok(if is_bound { bind.config & BindFlags::OVERRIDES } else { BindFlags::empty() })
    }

    /// Lists as many of an entity's followers as fit, in enumeration order. Returns how many it has.
    pub fn followers(&self, entity: Entity, list: &mut [Option<Entity>]) -> Result<usize> {
        self.query(|state| {
            let (roster, rank) = (&state.roster, state.roster.rank("entity", entity)?);
            let count = roster.followers(rank).count();
            let put = |(place, follower): (&mut Option<Entity>, usize)| {
                *place = roster.rows[follower].entity
            };
            if let Some(list) = list.get_mut(..count) {
                list.iter_mut().zip(roster.followers(rank)).for_each(put);
                list.sort_unstable_by_key(|follower| {
                    follower.and_then(|follower| roster.find(follower))
                });
            } else {
                let in_order =
                    roster.occupied().filter(|&other| roster.target(other) == Some(rank));
                list.iter_mut().zip(in_order).for_each(put);
            }
            Ok(count)
        })
    }

    /// Fetches the current targets from a host that stores binds, if a push depends on them: those
    /// of the entities whose bodies are stale. A bad record counts as having no target, and is left
    /// for the bind pass to report.
    #[inline(always)]
    pub(super) fn fetch_targets(&self) -> Result {
        self.replaced_targets.borrow_mut().clear();
        let are_needed = self.host_stores_binds()
            && self.state.borrow().settings.has(Options::SPARE_BOUND_PAIRS | Options::FIRM_SOLIDS);
        if are_needed { self.fetch_stale_targets() } else { Ok(()) }
    }

    #[inline(never)]
    fn fetch_stale_targets(&self) -> Result {
        let stale_rank = |place: usize| {
            let state = self.state.borrow();
            match state.staleness.changed_bodies() {
                Some(ranks) => ranks.get(place).map(|&rank| rank as usize),
                None => (place < state.roster.ranks()).then_some(place),
            }
        };

        (0..)
            .map_while(stale_rank)
            .try_for_each(|rank| self.fetch_target(rank))
            .inspect_err(|_| self.put_targets_back())
    }

    fn fetch_target(&self, rank: usize) -> Result {
        if self.state.borrow().roster.rows[rank].entity.is_none() {
            return Ok(());
        }
        let follower = self.state.borrow().roster.host_entity(rank);
        let record = self.read_bind(follower);
        let state = &mut *self.state.borrow_mut();
        let is_valid = state.roster.validate_bind(&record, state.settings.dialect).is_ok();
        let (old, target) = (state.roster.record(rank), record.bind.target.filter(|_| is_valid));
        // Firm solids go by the whole record.
        let is_whole = target.is_some() && state.settings.has(Options::FIRM_SOLIDS);
        let new =
            if is_whole { record } else { Record { bind: Bind { target, ..old.bind }, ..old } };
        if new != old {
            let hold = state.roster.hold(rank).copied();
            self.replaced_targets.borrow_mut().try_push((rank, old.bind, hold))?;
            state.set_record(rank, new)?;
        }
        Ok(())
    }

    /// Undoes the last `fetch_targets`, for a call that must change nothing.
    #[cold]
    pub(super) fn put_targets_back(&self) {
        let state = &mut *self.state.borrow_mut();
        for (rank, old, hold) in self.replaced_targets.borrow_mut().drain(..).rev() {
            // It needs no memory: either the record exists by now, or `old` is blank, and a
            // hold gets back the place that it left.
            let _ = state.set_bind(rank, old, hold);
        }
        state.note(Change::AnyBody);
    }
}
