//! The stage after bind updates that keeps their followers clear.

use super::host::Host;
use super::object::World;
use crate::bind::keep_clear::{When, followers, keep_clear};
use crate::contact::report::Reporter;
use crate::model::handle::Entity;
use crate::model::hooks::Hooks;
use crate::movement::scene::Scene;
use crate::state::contents::State;
use crate::state::staleness::Change;

impl<H: Host> World<H> {
    /// For one follower that was just updated, or with `None` for all. Once firm solids have made
    /// room for the holders, those may not give way again.
    #[inline(always)]
    pub(super) fn keep_followers_clear(&self, only: Option<Entity>, may_give_way: bool) {
        let state = self.state.borrow();
        if state.roster.may_keep_clear.get() || !state.released.is_empty() {
            drop(state);
            self.look_for_shortfalls(only, may_give_way);
        }
    }

    #[inline(never)]
    fn look_for_shortfalls(&self, only: Option<Entity>, may_give_way: bool) {
        let (ranks, first) = {
            let State { roster, released, .. } = &*self.state.borrow();
            let ranks = only.filter(|_| released.is_empty()).map_or(0..roster.ranks(), |entity| {
                roster.find(entity).map_or(0..0, |rank| rank..rank + 1)
            });
            let first = followers(roster, ranks.clone()).next();
            roster.may_keep_clear.set(first.is_some() || only.is_some());
            let first =
                first.or_else(|| released.iter().find_map(|&[follower, _]| roster.find(follower)));
            (ranks, first.map(|rank| (roster.host_entity(rank), roster.target(rank))))
        };
        if let Some((first, target)) = first.filter(|_| !self.is_cut_off()) {
            let holder = target.filter(|_| ranks.len() == 1);
            self.state.borrow_mut().note(holder.map_or(Change::AnyBody, Change::Body));
            // The updates have been made, so it is too late to refuse the call.
            match self.read_bodies_to_push(false) {
                Err(error) => self.events.fault(first, error),
                Ok(()) => self.while_still_held(|scene| {
                    keep_clear(
                        scene,
                        &Reporter::new(&self.events, None),
                        ranks,
                        When::AfterPlacing,
                        may_give_way,
                    );
                    scene.write_back();
                }),
            }
        }
        self.state.borrow_mut().released.clear();
    }

    /// Runs `work` with the followers that were just let go bound as they were.
    fn while_still_held(&self, work: impl FnOnce(&mut Scene)) {
        let mut released = std::mem::take(&mut self.state.borrow_mut().released);
        let set_target = |[follower, holder]: [Entity; 2], is_held: bool| {
            let state = &mut *self.state.borrow_mut();
            let rank = state
                .roster
                .find(follower)
                .filter(|&rank| state.roster.rows[rank].is_bound() != is_held);
            let rank = rank.filter(|_| state.roster.find(holder).is_some());
            rank.map(|rank| state.set_target(rank, is_held.then_some(holder))).is_some()
        };
        released.retain(|&pair| set_target(pair, true));
        self.in_scene(work);
        released.iter().for_each(|&pair| _ = set_target(pair, false));
        self.state.borrow_mut().released = released;
    }
}
