//! All that a world keeps only to be quick, and the one place that brings it up to date.
//! `state/staleness.rs` says what is stale.

use crate::firm::pass::FirmPass;
use crate::model::hooks::Hooks;
use crate::model::settings::Options;
use crate::movement::space::Space;
use crate::push::pass::PushPass;
use crate::shortcuts::placing::FollowerList;
use crate::solid::active::ActiveSolids;
use crate::solid::pairwise;
use crate::state::contents::State;
use crate::state::staleness::Stale;
use crate::support::error::Result;
use crate::support::simd::Cpu;

#[derive(Default)]
pub struct Caches {
    pub space: Space,
    pub push: PushPass,
    pub solids: ActiveSolids,
    pub followers: FollowerList,
    pub firm: FirmPass,
}

impl Caches {
    /// Reads the stale bodies, and rebuilds what a push needs. Returns the caches that are now up
    /// to date. After a failure, every body must be counted as stale.
    #[inline(always)]
    pub fn refresh(
        &mut self,
        cpu: Cpu,
        state: &State,
        hooks: &dyn Hooks,
        with_followers: bool,
    ) -> Result<Stale> {
        let (stale, roster) = (state.staleness.stale(), &state.roster);
        let mut fresh = Stale::BODIES
            | Stale::CLEAR_MAP
            | Stale::RESOLVED_BOXES
            | Stale::SOLID_BOXES
            | Stale::GROUPS;
        self.push.make_room(roster.ranks())?;
        if stale.contains(Stale::RESOLVED_BOXES) {
            self.push.resolved.clear(state);
        }
        if state.settings.has(Options::SPARE_BOUND_PAIRS) && stale.contains(Stale::CHAINS) {
            self.space.chains.rebuild(roster)?;
            fresh |= Stale::CHAINS;
        }
        if with_followers && stale.contains(Stale::FOLLOWER_LIST) {
            self.followers.rebuild(roster)?;
            fresh |= Stale::FOLLOWER_LIST;
        }
        match state.staleness.changed_bodies() {
            None => {
                self.push.resolved.begin_step()?;
                self.space.read_all(cpu, state, hooks, stale.contains(Stale::CLEAR_MAP))?
            }
            Some(ranks) => {
                self.space.read_some(ranks.iter().map(|&rank| rank as usize), state, hooks)?
            }
        }
        self.push.resolved.allow_for_groups(state, self.space.bodies.has_damage_groups);
        let changed = state.staleness.changed_bodies().filter(|_| !stale.contains(Stale::GROUPS));
        self.space.groups.refresh(state, &mut self.space.bodies, changed)?;
        if !self.space.groups.is_empty() {
            self.push.make_room_for_groups(roster.ranks())?;
        }
        if state.boxes.any_solid() || !self.solids.is_empty() {
            self.refresh_solids(state)?;
        }
        Ok(fresh)
    }

    #[inline(never)]
    fn refresh_solids(&mut self, state: &State) -> Result {
        let Self { space, solids, .. } = self;
        let all_are_stale =
            state.staleness.stale().contains(Stale::SOLID_BOXES) || !state.boxes.any_solid();
        if all_are_stale {
            solids.clear();
        }
        let changed = state.staleness.changed_bodies().filter(|_| !all_are_stale);
        let is_firm = state.settings.has(Options::FIRM_SOLIDS);
        let Some(ranks) = changed else {
            space.solids.clear();
            solids.refresh_all(state, &space.bodies.copies)?;
            return if is_firm { Ok(()) } else { pairwise::index_all(space, solids) };
        };
        for rank in ranks.iter().map(|&rank| rank as usize) {
            solids.refresh(state, rank, &space.bodies.copies[rank])?;
            if !is_firm {
                pairwise::index_body(space, solids, rank)?;
            }
        }
        Ok(())
    }
}
