//! The stage after bind updates that keeps their followers clear.

use super::host::Host;
use super::object::World;
use crate::bind::keep_clear::{When, followers, keep_clear};
use crate::contact::report::Reporter;
use crate::model::handle::Entity;
use crate::model::hooks::Hooks;
use crate::state::staleness::Change;

impl<H: Host> World<H> {
    /// For one follower that was just updated, or with `None` for all.
    #[inline(always)]
    pub(super) fn keep_followers_clear(&self, only: Option<Entity>) {
        if self.state.borrow().roster.may_keep_clear.get() {
            self.look_for_shortfalls(only);
        }
    }

    #[inline(never)]
    fn look_for_shortfalls(&self, only: Option<Entity>) {
        let (ranks, first) = {
            let roster = &self.state.borrow().roster;
            let ranks = only.map_or(0..roster.ranks(), |entity| {
                roster.find(entity).map_or(0..0, |rank| rank..rank + 1)
            });
            let first = followers(roster, ranks.clone()).next();
            roster.may_keep_clear.set(first.is_some() || only.is_some());
            (ranks, first.map(|rank| (roster.host_entity(rank), roster.target(rank))))
        };
        let Some((first, target)) = first.filter(|_| !self.is_cut_off()) else { return };
        self.state.borrow_mut().note(only.and(target).map_or(Change::AnyBody, Change::Body));
        // The updates have been made, so it is too late to refuse the call.
        match self.read_bodies_to_push(false) {
            Err(error) => self.events.fault(first, error),
            Ok(()) => self.in_scene(|scene| {
                keep_clear(scene, &Reporter::new(&self.events, None), ranks, When::AfterPlacing);
                scene.write_back();
            }),
        }
    }
}
