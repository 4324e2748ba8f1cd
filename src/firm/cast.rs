//! The bodies of one solve: gathering them with their boxes and pasts, and giving back the result.

use super::part::{FLOOR, INSET, Part, TOUCH, greater, lesser};
use crate::bind::prediction::predict;
use crate::boxes::version::Solid;
use crate::geometry::axis::Axis::{X, Y, Z};
use crate::geometry::bounded::bounded;
use crate::model::body::{Body, BodyFlags, Facing, Notes};
use crate::movement::scene::Scene;
use crate::roster::pasts::Past;
use crate::solid::active::{ActiveSolids, SolidBox};
use crate::support::error::Result;
use crate::support::memory::{NONE, TryGrow};

/// A solid body, or one that is grouped. Pairs of numbers go by floor axis.
#[derive(Clone, Copy)]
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
    pub members: Vec<Member>,
    pub parts: Vec<Part>,
    /// By part number: where the last pass's order left it. It only makes sorting quick.
    places: Vec<u32>,
    /// By rank, while there are groups: the index of each member.
    member_of: Vec<u32>,
    /// Followers that wait for their targets to be placed.
    waiting: Vec<u32>,
    /// Whether gaps may run against the order of the parts: some leader has several, or margins differ.
    pub is_compound: bool,
    /// Whether every box admits every other body.
    pub admits_all: bool,
    pub any_waives_guard: bool,
    /// The longest way that a body has come since the last pass.
    pub longest_step: [f32; 2],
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

    pub fn gather(&mut self, scene: &Scene, solids: &ActiveSolids) {
        let count = self.gather_members(scene, solids);
        if !scene.space.groups.is_empty() {
            self.place_followers(scene);
        }
        self.recall_pasts(scene);
        if !scene.space.groups.is_empty() {
            self.join_groups(scene);
        }
        if self.places.len() != count {
            self.places.clear();
            self.places.extend(0..count as u32);
            self.parts.resize(count, Part::default());
        }
        self.gather_parts(scene, solids);
    }

    /// Returns the count of parts.
    fn gather_members(&mut self, scene: &Scene, solids: &ActiveSolids) -> usize {
        self.members.clear();
        let mut count = 0;
        for (rank, body) in scene.space.bodies.copies.iter().enumerate() {
            let boxes = boxes_of(scene, solids, rank);
            if boxes.is_empty() && !scene.is_grouped(rank) {
                continue;
            }
            let (weight, priority) =
                boxes.first().map_or((0.0, i32::MIN), |it| (it.weight, it.priority));
            count += boxes.len();
            self.members.push(Member {
                rank: rank as u32,
                start: body.floor_position(),
                y: body.y,
                at: body.floor_position(),
                leaders: [self.members.len() as u32; 2],
                weights: [weight; 2],
                priorities: [2 * i64::from(priority)
                    + i64::from(body.notes.contains(Notes::SHOVED)); 2],
                past: Past::default(),
                faces_right: body.faces_right(),
                is_stuck: [false; 2],
                is_tangled: false,
                is_unguarded: false,
                jammed: 0,
                place: 0,
            });
        }
        count
    }

    /// Puts each follower where its bind will, targets first.
    fn place_followers(&mut self, scene: &Scene) {
        let roster = &scene.state.roster;
        self.member_of.fill(NONE);
        for first in 0..self.members.len() {
            self.member_of[self.members[first].rank as usize] = first as u32;
        }
        // Until parts are gathered, `is_tangled` marks those that have been dealt with.
        for first in 0..self.members.len() {
            let mut next = Some(first);
            while let Some(index) = next.filter(|&index| !self.members[index].is_tangled) {
                self.members[index].is_tangled = true;
                self.waiting.push(index as u32);
                next = roster
                    .target(self.members[index].rank as usize)
                    .and_then(|rank| self.find(rank));
            }
            // The members of a cycle have no first, and stay where they are.
            let cycle =
                next.and_then(|index| self.waiting.iter().position(|&it| it as usize == index));
            self.waiting.truncate(cycle.unwrap_or(usize::MAX));
            while let Some(index) = self.waiting.pop() {
                self.place_follower(scene, index as usize);
            }
        }
        self.members.iter_mut().for_each(|member| member.is_tangled = false);
    }

    fn place_follower(&mut self, scene: &Scene, index: usize) {
        let rank = self.members[index].rank as usize;
        let Some(target) = scene.state.roster.target(rank) else { return };
        let leader = self.find(target).map_or(*scene.body(target), |index| self.body(scene, index));
        let mut own = *scene.body(rank);
        predict(scene.state, rank, &mut own, &leader);
        if !scene.space.bodies.is_absent(target) && own.validate().is_ok() {
            let member = &mut self.members[index];
            (member.start, member.at) = (own.floor_position(), own.floor_position());
            (member.y, member.faces_right) = (own.y, own.faces_right());
        }
    }

    fn recall_pasts(&mut self, scene: &Scene) {
        let (roster, furthest) =
            (&scene.state.roster, scene.state.settings.firmness.teleport_distance);
        for member in &mut self.members {
            let past = roster.pasts.get(roster.entity(member.rank as usize));
            let now = [member.start[0], member.y, member.start[1]];
            if furthest == 0.0
                || (0..3).all(|axis| (now[axis] - past.position[axis]).abs() <= furthest)
            {
                (member.past, member.jammed) = (past, past.jammed.saturating_sub(1));
            }
        }
    }

    /// Gives each leader its group's weight and priority. Weights are summed as whole numbers, since
    /// the order of the list decides that of the sum.
    fn join_groups(&mut self, scene: &Scene) {
        let groups = &scene.space.groups;
        for index in 0..self.members.len() {
            let rank = self.members[index].rank as usize;
            for (axis, name) in FLOOR.into_iter().enumerate() {
                self.members[index].leaders[axis] = self.member_of[groups.leader(rank, name)];
                if groups.leader(rank, name) != rank || !scene.is_grouped(rank) {
                    continue;
                }
                let group = groups
                    .members(rank, name)
                    .map(|rank| &self.members[self.member_of[rank] as usize]);
                let priority = group.clone().map(|it| it.priorities[axis]).fold(i64::MIN, i64::max);
                let heaviest = f64::from(
                    group.clone().map(|it| it.weights[axis]).fold(f32::MIN_POSITIVE, greater),
                );
                let unit = heaviest / f64::from(u32::MAX);
                let units: u64 =
                    group.map(|it| (f64::from(it.weights[axis]) / unit + 0.5) as u64).sum();
                let leader = &mut self.members[index];
                (leader.weights[axis], leader.priorities[axis]) =
                    (((units as f64 * unit) as f32).min(f32::MAX), priority);
            }
        }
    }

    fn gather_parts(&mut self, scene: &Scene, solids: &ActiveSolids) {
        let (mut number, mut longest_step) = (0, [0.0; 2]);
        self.is_compound = !scene.space.groups.is_empty();
        // Only binds are spared, and any bind makes the groups exist.
        (self.admits_all, self.any_waives_guard) = (!self.is_compound, false);
        for (index, member) in self.members.iter().enumerate() {
            let leaders = member.leaders.map(|leader| &self.members[leader as usize]);
            let has_past =
                member.past.exists() & leaders[0].past.exists() & leaders[1].past.exists();
            let at = [leaders[0].start[0], leaders[1].start[1]];
            let from = [0, 1].map(|axis| {
                let past = &leaders[axis].past;
                if past.exists() { past.position[FLOOR[axis]] } else { at[axis] }
            });
            let offset = [0, 1].map(|axis| member.start[axis] - at[axis]);
            longest_step =
                [0, 1].map(|axis| greater(longest_step[axis], (at[axis] - from[axis]).abs()));
            let boxes = boxes_of(scene, solids, member.rank as usize);
            let (body, first) =
                (scene.body(member.rank as usize), scene.body(self.members[0].rank as usize));
            self.is_compound |= boxes.len() > 1 || body.margin != first.margin;
            self.admits_all &= body.support.is_none();
            for (place, solid) in boxes.iter().enumerate() {
                let bounds = solid.bounds.facing(member.faces_right);
                let [min, max] =
                    [bounds.min, bounds.max].map(|it| [it[X] + offset[0], it[Z] + offset[1]]);
                let altitudes = |y: f32| [y + bounds.min[Y], y + bounds.max[Y]];
                let magnitude = |axis: usize| {
                    greater(from[axis].abs(), at[axis].abs()) + greater(-min[axis], max[axis])
                };
                let grain = [0, 1].map(|axis| f32::EPSILON * magnitude(axis));
                let anchor = [0, 1].map(|axis| {
                    let inset = lesser(INSET * grain[axis], 0.5 * (max[axis] - min[axis]));
                    lesser(greater(offset[axis], min[axis] + inset), max[axis] - inset)
                });
                self.parts[self.places[number] as usize] = Part {
                    from,
                    at,
                    min,
                    max,
                    anchor,
                    grain,
                    altitudes_then: if has_past {
                        altitudes(member.past.position[Y])
                    } else {
                        [f32::INFINITY, f32::NEG_INFINITY]
                    },
                    altitudes: altitudes(member.y),
                    leaders: member.leaders,
                    member: index as u32,
                    number: number as u32,
                    key: 0.0,
                    index: place as u8,
                    is_crushed: false,
                    parts_on_z: solid.kind == Solid::XZ && max[1] > min[1],
                };
                self.admits_all &= solid.filter.admits_anybody();
                self.any_waives_guard |= solid.ignores_ledge_guard;
                number += 1;
            }
        }
        self.longest_step = longest_step;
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
            let (rank, [x, z]) = (member.rank as usize, self.position(index));
            let was = scene.body(rank).floor_position();
            let to = if was == member.start { [x, z] } else { self.destination(scene, index) };
            if to != was {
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
    pub fn last_altitude(&self) -> f32 {
        if self.past.exists() { self.past.position[Y] } else { self.y }
    }

    /// For how many passes it has been at this X, and which way it went to get there.
    #[inline(always)]
    pub fn rest_and_heading(&self, x: f32) -> (u16, i8) {
        let Past { position: [was, ..], rest, heading, .. } = self.past;
        let is_still = (x - was).abs() <= TOUCH * f32::EPSILON * greater(x.abs(), 1.0);
        match (self.past.exists(), is_still) {
            (false, _) => (0, 0),
            (true, true) => (rest, heading),
            (true, false) => (0, if x > was { 1 } else { -1 }),
        }
    }
}

/// A body that is never a target is admitted by no box, and so is not solid.
#[inline(always)]
fn boxes_of<'s>(scene: &Scene, solids: &'s ActiveSolids, rank: usize) -> &'s [SolidBox] {
    if scene.body(rank).has(BodyFlags::NEVER_TARGET) { &[] } else { solids.of(scene.state, rank) }
}
