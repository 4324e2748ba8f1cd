//! Placing followers on the working copies that a push pass has read, which saves reading each
//! pair again. It serves only plain binds that run no hook and match no animation.

use crate::bind::matching::only_places;
use crate::bind::placement::{PLACED, Pose, place};
use crate::bodies::copies::Bodies;
use crate::model::bind::{Bind, BindFlags, Direction};
use crate::model::body::{Body, Notes};
use crate::model::hooks::HookSet;
use crate::model::settings::{Dialect, Options};
use crate::roster::entities::Roster;
use crate::state::contents::State;
use crate::support::error::Result;
use crate::support::memory::TryGrow;

/// Whether a bind pass goes in list order and reads no record from the host, nor calls it back.
#[inline(always)]
pub fn applies(state: &State, hooks: HookSet) -> bool {
    !state.settings.has(Options::CHAIN_ORDER)
        && !hooks.intersects(HookSet::CALLBACKS | HookSet::BINDS)
}

/// As `place`. The usual binds get a copy of it, which the compiler strips of all other cases.
#[inline(always)]
pub fn place_quickly(bind: &Bind, follower: &mut Body, target: &Body, dialect: Dialect) {
    #[inline(never)]
    fn place_any(bind: &Bind, follower: &mut Body, target: &Body, dialect: Dialect) {
        place(bind, follower, Some(Pose::of(target)), dialect);
    }
    let follows =
        bind.config.contains(BindFlags::X_TARGET | BindFlags::Y_TARGET | BindFlags::Z_TARGET);
    if follows && matches!(bind.direction, Direction::None | Direction::Same | Direction::Opposite)
    {
        // The dialects agree on these directions.
        let mut by_the_rule = *follower;
        place(bind, follower, Some(Pose::of(target)), Dialect::Spec);
        debug_assert!({
            place_any(bind, &mut by_the_rule, target, dialect);
            follower.has_pose_of(&by_the_rule)
        });
    } else {
        place_any(bind, follower, target, dialect);
    }
}

#[derive(Default)]
pub struct FollowerList {
    /// The ranks of each follower and its target, and the index of its bind, in enumeration order.
    pairs: Vec<[u32; 3]>,
    /// The rank of the first follower that has a hold. The list stops there.
    first_held: Option<usize>,
}

fn first_held(roster: &Roster) -> Option<usize> {
    (0..roster.ranks()).find(|&rank| roster.rows[rank].is_bound() && roster.hold(rank).is_some())
}

fn pairs(roster: &Roster, first_held: Option<usize>) -> impl Iterator<Item = [u32; 3]> + Clone {
    (0..first_held.unwrap_or(roster.ranks())).filter_map(|rank| {
        roster.target(rank).map(|target| [rank as u32, target as u32, roster.bind_index(rank)])
    })
}

impl FollowerList {
    pub fn rebuild(&mut self, roster: &Roster) -> Result {
        self.first_held = first_held(roster);
        self.pairs.make_room(pairs(roster, self.first_held).count())?;
        self.pairs.clear();
        self.pairs.extend(pairs(roster, self.first_held));
        Ok(())
    }

    /// Places followers up to the first whose bind needs the general update, and returns its rank.
    /// The indexes do not follow these moves.
    #[inline(never)]
    pub fn place_all(&self, state: &State, bodies: &mut Bodies) -> usize {
        let (roster, dialect) = (&state.roster, state.settings.dialect);
        debug_assert!(pairs(roster, first_held(roster)).eq(self.pairs.iter().copied()));
        for &[rank, target, bind] in &self.pairs {
            let (rank, target) = (rank as usize, target as usize);
            let bind = roster.bind_at(bind);
            let Ok([follower, leader]) = bodies.copies.get_disjoint_mut([rank, target]) else {
                return rank;
            };
            if !only_places(bind, dialect)
                || leader.notes.intersects(Notes::ABSENT | Notes::SCALED)
                || follower.notes.contains(Notes::ABSENT)
            {
                return rank;
            }
            debug_assert!(follower.validate().and(leader.validate()).is_ok());
            place_quickly(bind, follower, leader, dialect);
            bodies.note_change(rank, PLACED);
        }
        self.first_held.unwrap_or(roster.ranks())
    }
}
