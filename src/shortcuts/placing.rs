//! Placing followers on the working copies that a push pass has read, which saves reading each
//! pair again. It serves only binds that run no hook and match no animation.

use crate::bind::matching::only_places;
use crate::bind::placement::{PLACED, Pose, place};
use crate::bodies::copies::Bodies;
use crate::model::hooks::HookSet;
use crate::model::settings::Options;
use crate::roster::entities::Roster;
use crate::state::contents::State;
use crate::support::error::Result;
use crate::support::memory::TryGrow;
use crate::support::simd::prefetch;

/// How many binds ahead of the one being placed are fetched into the cache.
const PREFETCH_DISTANCE: usize = 12;
/// Up to this many binds gain nothing from that.
const CACHED_BINDS: usize = 256;

/// Whether a bind pass goes in list order and reads no record from the host, nor calls it back.
#[inline(always)]
pub fn applies(state: &State, hooks: HookSet) -> bool {
    !state.settings.has(Options::CHAIN_ORDER)
        && !hooks.intersects(HookSet::CALLBACKS | HookSet::BINDS)
}

/// The ranks of each follower and its target, and the index of its bind, in enumeration order.
#[derive(Default)]
pub struct FollowerList(Vec<[u32; 3]>);

fn pairs(roster: &Roster) -> impl Iterator<Item = [u32; 3]> + Clone {
    (0..roster.ranks()).filter_map(|rank| {
        roster.target(rank).map(|target| [rank as u32, target as u32, roster.bind_index(rank)])
    })
}

impl FollowerList {
    pub fn rebuild(&mut self, roster: &Roster) -> Result {
        self.0.make_room(pairs(roster).count())?;
        self.0.clear();
        self.0.extend(pairs(roster));
        Ok(())
    }

    /// Places followers up to the first whose bind needs the general update, and returns its rank.
    /// The indexes do not follow these moves.
    #[inline(never)]
    pub fn place_all(&self, state: &State, bodies: &mut Bodies) -> usize {
        let (roster, dialect) = (&state.roster, state.settings.dialect);
        debug_assert!(pairs(roster).eq(self.0.iter().copied()));
        let ahead = self.0.get(PREFETCH_DISTANCE..).filter(|ahead| ahead.len() > CACHED_BINDS);
        let mut ahead = ahead.unwrap_or_default().iter();
        for &[rank, target, bind] in &self.0 {
            if let Some(&[follower, target, bind]) = ahead.next() {
                prefetch(roster.bind_at(bind));
                prefetch(&bodies.copies[follower as usize]);
                prefetch(&bodies.copies[target as usize]);
            }
            let (rank, target) = (rank as usize, target as usize);
            let bind = roster.bind_at(bind);
            if !only_places(bind, dialect)
                || bodies.is_absent(target)
                || bodies.is_absent(rank)
                || rank == target
            {
                return rank;
            }
            debug_assert!(
                [rank, target].iter().all(|&rank| bodies.copies[rank].validate().is_ok())
            );
            let pose = Pose::of(&bodies.copies[target]);
            place(bind, &mut bodies.copies[rank], Some(pose), dialect);
            bodies.note_change(rank, PLACED);
        }
        roster.ranks()
    }
}
