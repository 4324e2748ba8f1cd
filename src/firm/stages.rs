//! The two stages of a pass.
//!
//! The first keeps sides. It solves X with everyone at their last Z, and then Z at the new X, so
//! the last positions are always an answer. The second, which few passes need, parts the overlaps
//! that nobody walked into.

use super::cast::Cast;
use super::extent::Extent;
use super::order;
use super::part::{Moment, Part};
use super::report::list_leftover;
use super::room;
use super::solver::{Solver, Workspace};
use super::spacing::Relief::{self, Ease, Free, Spread};
use super::spacing::{Aim, SLOW_RESTLESS_PASSES, Spacing};
use crate::model::events::{EventKinds, Leftover};

/// Each time that the second stage solves both axes: what a jam does, on X and on Z. A jam that is
/// spread on one axis gives more bodies the chance to step out of it on the other.
const TRIES: [[Relief; 2]; 8] = [
    [Ease, Ease],
    [Ease, Ease],
    [Spread, Free],
    [Ease, Ease],
    [Spread, Free],
    [Ease, Spread],
    [Ease, Free],
    [Spread, Spread],
];
/// In a heap, or a jam that has come to rest, only this many come before the last.
const PLAIN_TRIES: usize = 2;

impl Solver<'_, '_> {
    /// Returns whether any overlap is left, or may be.
    pub fn keep_sides(&mut self) -> bool {
        let Workspace { cast, neighbours, .. } = self.work;
        order::sort(cast, self.scene, Moment::From);
        cast.extent = Extent::of(&cast.parts, Moment::From);
        neighbours.set_ranges(
            &cast.parts,
            cast.is_compound,
            Moment::From,
            cast.extent.longest_step,
        );
        self.search();
        let mut may_overlap = self.solve::<0>(Aim::KeepSides) | self.solve::<1>(Aim::KeepSides);
        if may_overlap && self.take_back_corners() {
            may_overlap = self.solve::<0>(Aim::KeepSides) | self.solve::<1>(Aim::KeepSides);
        }
        // Z may have sent two that part on X alone back into the lane that they were leaving.
        if may_overlap && self.spacing(Aim::KeepSides).has_unheld_lane() {
            self.solve::<0>(Aim::KeepSides);
            self.solve::<1>(Aim::KeepSides);
        }
        if let Some(part) = self.work.neighbours.cut_short {
            self.list_leftover((part, None), Leftover::Work);
            return true;
        }
        may_overlap && self.spacing(Aim::KeepSides).overlaps().next().is_some()
    }

    /// A body that has gone round a corner or along a slanted wall may be unable to go back on Z.
    /// If that jams, the pass starts again with no more of its move on X than was free at its last Z.
    #[inline(never)]
    fn take_back_corners(&mut self) -> bool {
        let (Workspace { cast, presses, .. }, scene) = (&mut *self.work, self.scene);
        if !cast.members.iter().any(|member| member.is_stuck[1]) {
            return false;
        }
        cast.start_again();
        presses.clear();
        for index in 0..cast.members.len() {
            let leader = cast.members[index].leaders[0] as usize;
            if cast.members[index].is_stuck[1]
                && let Some(x) = room::x_free_at_last_z(cast, scene, leader)
            {
                cast.members[leader].at[0] = x;
            }
        }
        cast.members.iter_mut().for_each(|member| member.is_stuck = [false; 2]);
        cast.follow(0);
        true
    }

    #[inline(never)]
    pub fn part_overlaps(&mut self) {
        self.work.cast.begin_stage();
        let mut plan = &TRIES[..];
        loop {
            let (Workspace { cast, neighbours, .. }, aim) = (&mut *self.work, Aim::Part(Ease));
            cast.regrain();
            order::sort(cast, self.scene, Moment::At);
            order::settle_ties(cast, self.scene);
            cast.extent = Extent::of(&cast.parts, Moment::At);
            neighbours.set_ranges(&cast.parts, cast.is_compound, Moment::At, [f32::MAX; 2]);
            self.search();
            if plan.is_empty() || self.spacing(aim).overlaps().all(|(_, has_parted)| has_parted) {
                return self.note_leftovers(aim);
            }
            let is_hopeless =
                self.work.neighbours.cut_short.is_some() || !self.spacing(aim).could_spread();
            if is_hopeless && plan.len() + PLAIN_TRIES <= TRIES.len() {
                plan = &plan[plan.len() - 1..];
            }
            self.solve::<0>(Aim::Part(plan[0][0]));
            self.solve::<1>(Aim::Part(plan[0][1]));
            plan = &plan[1..];
        }
    }

    fn note_leftovers(&mut self, aim: Aim) {
        if let Some(part) = self.work.neighbours.cut_short {
            self.list_leftover((part, None), Leftover::Work);
        }
        for member in self
            .work
            .cast
            .members
            .iter_mut()
            .filter(|it| it.is_stuck != [false; 2] || it.is_tangled)
        {
            member.jammed = member.past.jammed.min(SLOW_RESTLESS_PASSES) + 1;
        }
        for index in 0..self.work.neighbours.pairs().len() {
            let pairs = &self.work.neighbours.pairs()[index..=index];
            let Some((parts, has_parted)) =
                Spacing { pairs, ..self.spacing(aim) }.overlaps().next()
            else {
                continue;
            };
            let Cast { members, parts: all, .. } = &mut self.work.cast;
            let pair = parts.map(|part| &all[part as usize]);
            let is_stuck = |part: &&Part| {
                (0..2).any(|axis| members[part.leaders[axis] as usize].is_stuck[axis])
            };
            let why = match (has_parted, pair.iter().any(is_stuck)) {
                (true, _) => Leftover::Rate,
                (false, true) => Leftover::NoRoom,
                (false, false) => Leftover::Work,
            };
            if why == Leftover::NoRoom {
                // A newcomer makes its neighbours restless again, so that its overlap is spread too.
                let [a, b] = pair.map(|part| part.member as usize);
                for (own, other) in [(a, b), (b, a)] {
                    members[own].jammed =
                        members[own].jammed.min(members[other].past.jammed.saturating_add(1));
                }
            }
            self.list_leftover((parts[0], Some(parts[1])), why);
        }
    }

    fn list_leftover(&self, parts: (u32, Option<u32>), why: Leftover) {
        if self.target.is_none() && self.events.wants(EventKinds::OVERLAP) {
            list_leftover(&self.work.cast, self.scene, self.solids, self.events, parts, why);
        }
    }
}
