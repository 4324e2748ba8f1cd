//! Finds the bodies whose solid boxes may touch a body's own.
//!
//! Each is listed by the *hull* of the boxes that it has on its present frame. Those of the usual
//! size are found by position, in the index that ordinary boxes use. Larger ones are in a tree, so
//! that each costs only those near it.

use super::body_index::{BodyIndex, Search};
use super::candidates::Candidates;
use super::columns::Exclusions;
use crate::geometry::aabb::Aabb;
use crate::geometry::rect_tree::RectTree;
use crate::model::body::Body;
use crate::support::error::Result;
use crate::support::memory::{NONE, TryGrow};
use fearless_simd::Simd;

/// How many hulls are looked at to find the usual size.
const SAMPLES: usize = 15;

#[derive(Clone, Copy)]
struct Member {
    rank: u32,
    /// From the body's position.
    hull: Aabb,
    /// Its item in the tree, or `NONE` if it is found by position.
    item: u32,
}

impl Member {
    #[inline(always)]
    fn placed(&self, body: &Body) -> Aabb {
        self.hull.moved_by(body.position())
    }

    /// How far the hull extends from the body's position, by axis.
    #[inline(always)]
    fn reach(&self) -> [f32; 3] {
        let Aabb { min, max } = self.hull;
        [max[0].max(-min[0]), max[1].max(-min[1]), max[2].max(-min[2])]
    }
}

#[derive(Default)]
pub struct SolidIndex {
    members: Vec<Member>,
    /// By rank: its index among the members, or `NONE`.
    member_of: Vec<u32>,
    /// A member that reaches further than this is large. It is `None` until the first search.
    cutoff: Option<[f32; 3]>,
    /// The greatest reach of a member that is not large.
    reach: [f32; 3],
    tree: RectTree,
    /// The rank of each item of the tree.
    large: Vec<u32>,
    /// Scratch for a search.
    touching: Vec<u32>,
    /// Nothing allocates for up to this many members.
    room: usize,
}

impl SolidIndex {
    pub fn clear(&mut self) {
        self.members.clear();
        self.member_of.clear();
        self.tree.clear();
        self.large.clear();
        (self.cutoff, self.reach) = (None, [0.0; 3]);
    }

    /// Lists a body by the hull of its solid boxes, or with `Aabb::EMPTY` takes it off the list.
    #[inline]
    pub fn set(&mut self, rank: usize, hull: Aabb, body: &Body) -> Result {
        if self.member_of.len() <= rank {
            self.member_of.make_room(rank + 1)?;
            self.member_of.resize(self.member_of.capacity().min(2 * rank + 1), NONE);
        }
        if self.member_of[rank] == NONE {
            if hull == Aabb::EMPTY {
                return Ok(());
            }
            if self.members.len() >= self.room {
                self.grow(self.members.len() + 1)?;
            }
            self.member_of[rank] = self.members.len() as u32;
            self.members.push(Member { rank: rank as u32, hull, item: NONE });
        }
        let index = self.member_of[rank] as usize;
        self.members[index].hull = hull;
        if let Some(cutoff) = self.cutoff {
            self.file(index, body, cutoff);
        }
        Ok(())
    }

    #[cold]
    fn grow(&mut self, members: usize) -> Result {
        self.members.make_room(members)?;
        let room = self.members.capacity();
        self.tree.make_room(room)?;
        self.large.make_room(room)?;
        self.touching.make_room(room)?;
        self.room = room;
        Ok(())
    }

    /// Puts a member in the tree if it is large, or has been.
    #[inline(always)]
    fn file(&mut self, index: usize, body: &Body, cutoff: [f32; 3]) {
        let member = &mut self.members[index];
        let reach = member.reach();
        if member.item != NONE {
            self.tree.set(member.item as usize, member.placed(body).floor());
        } else if (0..3).any(|axis| reach[axis] > cutoff[axis]) {
            member.item = self.large.len() as u32;
            self.large.push(member.rank);
            self.tree.push(member.placed(body).floor());
        } else {
            (0..3).for_each(|axis| self.reach[axis] = self.reach[axis].max(reach[axis]));
        }
    }

    /// Sets the cutoff at twice the reach that a third of the members are below.
    #[inline(never)]
    fn file_all(&mut self, copies: &[Body]) {
        let cutoff = [0, 1, 2].map(|axis| {
            let mut reaches: [f32; SAMPLES] = std::array::from_fn(|sample| {
                self.members[self.members.len() * sample / SAMPLES].reach()[axis]
            });
            2.0 * *reaches.select_nth_unstable_by(SAMPLES / 3, f32::total_cmp).1
        });
        self.cutoff = Some(cutoff);
        for index in 0..self.members.len() {
            self.file(index, &copies[self.members[index].rank as usize], cutoff);
        }
    }

    /// Catches up with a listed body that has moved.
    #[inline(never)]
    pub fn moved(&mut self, rank: usize, body: &Body) {
        let member = &self.members[self.member_of[rank] as usize];
        if member.item != NONE {
            self.tree.set(member.item as usize, member.placed(body).floor());
        }
    }

    /// Finds each other body, from rank `from` on, whose hull touches that of a listed one. It may
    /// leave out those that are never targets.
    #[inline(always)]
    pub fn find<S: Simd>(
        &mut self,
        simd: S,
        index: &mut BodyIndex,
        copies: &[Body],
        [rank, from]: [u32; 2],
        found: &mut Candidates,
    ) {
        if self.cutoff.is_none() {
            self.file_all(copies);
        }
        let own =
            self.members[self.member_of[rank as usize] as usize].placed(&copies[rank as usize]);
        let area = own.widened(self.reach);
        index.sample(&area);
        index.find(
            simd,
            &Search { area, exclusions: Exclusions::NOBODY, except: rank, from },
            copies,
            found,
        );
        self.touching.clear();
        while let Some(other) = found.pop() {
            let member = self.member_of.get(other).and_then(|&at| self.members.get(at as usize));
            if member.is_some_and(|it| it.item == NONE && it.placed(&copies[other]).meets(&own)) {
                self.touching.push(other as u32);
            } else {
                index.note_false_candidate();
            }
        }
        found.set_empty();
        self.touching.iter().for_each(|&other| found.add(other, true));
        if !self.large.is_empty() {
            self.tree.pack_if_worthwhile();
            self.tree.search(&own.floor(), |item| {
                found.add(self.large[item], self.large[item] >= from && self.large[item] != rank);
            });
        }
        found.sort();
    }
}
