//! What bind updates work with, and the steps that change who is bound to whom.

use crate::model::events::{EventList, Happening, Reason};
use crate::model::handle::Entity;
use crate::model::hold::{Hold, Record};
use crate::model::hooks::{HookSet, Hooks};
use crate::state::contents::State;
use crate::support::error::{Error, Result};
use std::cell::RefCell;

/// It holds no borrow of the state between its steps, since a game hook may change anything.
pub struct Binder<'a, H> {
    pub state: &'a RefCell<State>,
    pub events: &'a EventList,
    pub hooks: &'a H,
}

impl<H: Hooks> Binder<'_, H> {
    /// The first entity from `rank` on that may have a target, and its rank.
    #[inline]
    pub(super) fn next_follower(&self, rank: usize) -> Option<(usize, Entity)> {
        if self.hooks.is_cut_off() {
            return None;
        }
        let host_stores_binds = self.hooks.present().contains(HookSet::BINDS);
        let state = self.state.borrow();
        let mut rows = (rank..).zip(state.roster.rows.get(rank..)?);
        rows.find_map(|(rank, row)| {
            Some((rank, row.entity.filter(|_| row.is_bound() || host_stores_binds)?))
        })
    }

    #[cold]
    pub(super) fn fault(&self, rank: usize, error: Error) {
        self.events.fault(self.state.borrow().roster.host_entity(rank), error);
    }

    /// Takes the current record from a host that stores binds. A removed target is cleared, and
    /// any other bad record counts as having no target; both are errors.
    #[inline(always)]
    pub(super) fn fetch_record(&self, rank: usize) -> Result {
        if !self.hooks.present().contains(HookSet::BINDS) {
            return Ok(());
        }
        let follower = self.state.borrow().roster.host_entity(rank);
        let record = self.hooks.read_bind(follower);
        let mut state = self.state.borrow_mut();
        let verdict = state.roster.validate_bind(&record, state.settings.dialect);
        state.set_record(rank, if verdict.is_ok() { record } else { Record::default() })?;
        let dangles = verdict.is_err()
            && record.bind.target.is_some_and(|target| state.roster.find(target).is_none());
        drop(state);
        if dangles {
            self.hooks.target_cleared(follower);
        }
        verdict
    }

    /// Removes an entity, and ends the binds whose target it is.
    pub fn remove(&self, rank: usize) {
        let (entity, mut followers) = {
            let roster = &mut self.state.borrow_mut().roster;
            let mut followers = std::mem::take(&mut roster.scratch);
            followers.clear();
            followers.extend(
                roster.followers(rank).filter(|&other| other != rank).map(|other| other as u32),
            );
            (roster.entity(rank), followers)
        };
        // The linked list's own order depends on history that a snapshot does not hold.
        followers.sort_unstable();
        for follower in followers.iter().map(|&follower| follower as usize) {
            // The host may have given it another target since. A bad record is ended, to be safe.
            if self.fetch_record(follower).is_err()
                || self.state.borrow().roster.target(follower) == Some(rank)
            {
                self.unbind(follower, entity, Reason::TargetRemoved);
            }
        }
        let mut state = self.state.borrow_mut();
        state.roster.scratch = followers;
        state.remove(rank);
    }

    /// Ends a bind, and tells the host.
    pub(super) fn unbind(&self, rank: usize, target: Entity, reason: Reason) {
        let parting = self.state.borrow().roster.hold(rank).map(Hold::parting).unwrap_or_default();
        self.state.borrow_mut().set_target(rank, None);
        let follower = self.state.borrow().roster.host_entity(rank);
        self.events.add(Happening::BindBroken(reason, parting), follower, Some(target));
        self.hooks.target_cleared(follower);
    }
}
