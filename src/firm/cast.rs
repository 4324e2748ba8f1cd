//! The *cast*, as of a play: the bodies in one solve, where it has them, and giving back the result.

use super::extent::Extent;
use super::part::{Part, TOUCH, greater};
use super::shortlist::Shortlist;
use crate::geometry::axis::Axis::Y;
use crate::geometry::bounded::bounded;
use crate::model::body::{Body, Facing};
use crate::movement::scene::Scene;
use crate::roster::pasts::Past;
use crate::solid::active::{ActiveSolids, SolidBox};
use crate::support::error::Result;
use crate::support::memory::{NONE, TryGrow};
use std::hint::select_unpredictable;

/// Stands in for a weight of 0, so that those who have it share evenly.
const LEAST_WEIGHT: f64 = 1e-60;

/// A solid body, or one that is grouped. Pairs of numbers go by floor axis.
#[derive(Clone, Copy, Default)]
pub struct Member {
    pub rank: u32,
    /// Where the host has it, or its bind will put it.
    pub start: [f32; 2],
    pub y: f32,
    /// Where the solve has it, on each axis on which it leads.
    pub at: [f32; 2],
    pub leaders: [u32; 2],
    /// For a leader, its whole group's.
    pub weights: [f32; 2],
    /// Doubled, and 1 more for a body that a shove has moved.
    pub priorities: [i64; 2],
    /// It does not exist if the body is new, or was teleported.
    pub past: Past,
    pub faces_right: bool,
    /// Whether it moves by itself, within the same limits as the first member.
    pub has_usual_bounds: bool,
    /// Whether this pass has found no room for it.
    pub is_stuck: [bool; 2],
    /// Whether its boxes and another's each ask to be on a different side.
    pub is_tangled: bool,
    /// Whether a box that waives the guard is pressing on it.
    pub is_unguarded: bool,
    /// What its past's count of jams is to be.
    pub jammed: u8,
    /// While new overlaps part: where its first part is in the order on X.
    pub place: u32,
}

#[derive(Default)]
pub struct Cast {
    /// In enumeration order, so no result may depend on their indices.
    pub members: Shortlist<Member>,
    pub parts: Vec<Part>,
    /// By part number: where the last pass's order left it. It only makes sorting quick.
    pub places: Vec<u32>,
    /// By rank, while there are groups: the index of each member.
    pub member_of: Vec<u32>,
    /// Followers that wait for their targets to be placed.
    pub waiting: Vec<u32>,
    /// Whether gaps may run against the order of the parts: some leader has several, or margins differ.
    pub is_compound: bool,
    /// Whether every box admits every other body.
    pub admits_all: bool,
    pub any_ignores_ledge_guard: bool,
    /// Whether priorities may differ.
    pub has_priorities: bool,
    /// As of the latest sort.
    pub extent: Extent,
}

impl Cast {
    /// Returns how many members and parts there will be.
    pub fn make_room(&mut self, scene: &Scene, solids: &ActiveSolids) -> Result<[usize; 2]> {
        let (ranks, [mut members, parts]) = (scene.state.roster.ranks(), solids.totals());
        if !scene.space.groups.is_empty() {
            members = ranks;
            self.member_of.lengthen(ranks, || NONE)?;
            self.waiting.make_room(ranks)?;
        }
        self.members.make_room(members)?;
        self.parts.make_room(parts)?;
        self.places.make_room(parts)?;
        Ok([members, parts])
    }

    /// The member at a rank, while there are groups.
    #[inline]
    pub fn find(&self, rank: usize) -> Option<usize> {
        Some(self.member_of[rank] as usize).filter(|&index| index != NONE as usize)
    }

    #[inline(always)]
    pub fn rank(&self, part: &Part) -> usize {
        self.members[part.member as usize].rank as usize
    }

    #[inline]
    pub fn solid<'s>(&self, solids: &'s ActiveSolids, part: &Part) -> &'s SolidBox {
        &solids.cached(self.rank(part))[usize::from(part.index)]
    }

    /// Where the solve has a member.
    #[inline(always)]
    pub fn position(&self, index: usize) -> [f32; 2] {
        self.carried(index, self.members[index].start)
    }

    /// Where a member's body is to be put. A follower keeps its distance from where its bind will put it.
    pub fn destination(&self, scene: &Scene, index: usize) -> [f32; 2] {
        self.carried(index, scene.body(self.members[index].rank as usize).floor_position())
    }

    /// A point that has moved as a member has.
    #[inline(always)]
    fn carried(&self, index: usize, point: [f32; 2]) -> [f32; 2] {
        [0, 1].map(|axis| {
            let leader = &self.members[self.members[index].leaders[axis] as usize];
            let (start, at) = (leader.start[axis], leader.at[axis]);
            match (at == start, point[axis] == start) {
                (true, _) => point[axis],
                (false, true) => at,
                (false, false) => {
                    bounded((f64::from(at) - f64::from(start) + f64::from(point[axis])) as f32)
                }
            }
        })
    }

    /// A member's body, as the solve has it.
    pub fn body(&self, scene: &Scene, index: usize) -> Body {
        let (member, [x, z]) = (&self.members[index], self.position(index));
        let mut body = *scene.body(member.rank as usize);
        body.set_position([x, member.y, z]);
        body.facing = Facing::right_if(member.faces_right);
        body
    }

    /// Has the parts catch up with their leaders on an axis.
    #[inline(always)]
    pub fn follow(&mut self, axis: usize) {
        for part in &mut self.parts {
            part.at[axis] = self.members[part.leaders[axis] as usize].at[axis];
        }
    }

    /// Puts everyone back where the pass found them.
    pub fn start_again(&mut self) {
        self.members.iter_mut().for_each(|member| member.at = member.start);
        (0..2).for_each(|axis| self.follow(axis));
    }

    /// Makes the present positions those that the next stage starts from.
    pub fn begin_stage(&mut self) {
        for part in &mut self.parts {
            part.from = part.at;
            part.is_crushed =
                (0..2).any(|axis| self.members[part.leaders[axis] as usize].is_stuck[axis]);
        }
        self.members.iter_mut().for_each(|member| member.is_stuck = [false; 2]);
    }

    /// Fits the grains to where the parts are, which may be far from where they began.
    pub fn regrain(&mut self) {
        for part in &mut self.parts {
            part.grain = [0, 1].map(|axis| {
                let reach = part.at[axis].abs() + greater(-part.min[axis], part.max[axis]);
                greater(part.grain[axis], f32::EPSILON * reach)
            });
        }
    }

    /// Moves the bodies. Unless it is a rehearsal, it also records their pasts.
    pub fn finish(&mut self, scene: &mut Scene, is_rehearsal: bool) {
        for (place, part) in self.parts.iter().enumerate() {
            self.places[part.number as usize] = place as u32;
        }
        let roster = &scene.state.roster;
        if !is_rehearsal && self.members.len() < roster.ranks() {
            let mut ranks = self.members.iter().map(|member| member.rank as usize).peekable();
            let others = roster.occupied().filter(|rank| ranks.next_if_eq(rank).is_none());
            others.for_each(|rank| roster.pasts.forget(roster.entity(rank)));
        }
        for (index, member) in self.members.iter().enumerate() {
            let rank = member.rank as usize;
            let ([x, z], to) = match scene.is_grouped(rank) {
                true => (self.position(index), self.destination(scene, index)),
                false => (member.at, member.at),
            };
            let was = scene.body(rank).floor_position();
            if (to[0] != was[0]) | (to[1] != was[1]) {
                scene.set_floor_position(rank, to);
            }
            if !is_rehearsal {
                let (rest, heading) = member.rest_and_heading(x);
                let past = Past {
                    position: [x, member.y, z],
                    rest: rest.saturating_add(1),
                    heading,
                    jammed: member.jammed,
                };
                roster.pasts.set(roster.entity(rank), past);
            }
        }
    }
}

impl Member {
    #[inline(always)]
    pub fn weight(&self, axis: usize) -> f64 {
        f64::from(self.weights[axis]) + LEAST_WEIGHT
    }

    pub fn last_altitude(&self) -> f32 {
        if self.past.exists() { self.past.position[Y] } else { self.y }
    }

    /// For how many passes it has been at this X, and which way it went to get there.
    #[inline(always)]
    pub fn rest_and_heading(&self, x: f32) -> (u16, i8) {
        let Past { position: [was, ..], rest, heading, .. } = self.past;
        let is_still = (x - was).abs() <= TOUCH * f32::EPSILON * greater(x.abs(), 1.0);
        let moved = 2 * i8::from(x > was) - 1;
        match self.past.exists() {
            true => (rest * u16::from(is_still), select_unpredictable(is_still, heading, moved)),
            false => (0, 0),
        }
    }
}
