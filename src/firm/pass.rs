//! One pass of firm solids, in two stages.
//!
//! The first keeps sides. It solves X with everyone at their last Z, and then Z at the new X, so
//! the last positions are always an answer. The second, which few passes need, parts the overlaps
//! that nobody walked into.

use super::cast::Cast;
use super::line::Line;
use super::neighbours::{Neighbours, most_pairs};
use super::order;
use super::part::{Moment, Pair, Part, greater, lesser};
use super::report::{Presses, list_leftover};
use super::room::{self, Room};
use super::sharing::Sharing;
use super::spacing::{Aim, SLOW_RESTLESS_PASSES, Spacing, Survey};
use crate::contact::report::Reporter;
use crate::model::events::{EventKinds, EventList, Leftover};
use crate::movement::scene::Scene;
use crate::solid::active::ActiveSolids;
use crate::solid::pairwise;
use crate::support::error::Result;

/// Each time that the second stage solves both axes: whether a jam is spread, on X and on Z. A jam
/// that is spread on one axis gives more bodies the chance to step out of it on the other.
const TRIES: [[bool; 2]; 8] = [
    [false, false],
    [false, false],
    [true, false],
    [false, false],
    [false, true],
    [true, false],
    [false, false],
    [true, true],
];
/// In a heap, or a jam that has come to rest, only this many come before the last.
const PLAIN_TRIES: usize = 2;
/// How often one solve may search for neighbours, as bodies are pushed beyond their ranges.
const SEARCHES: usize = 6;
/// From this search on, everyone's range grows, and not only that of those who left theirs.
const FIRST_WIDE_SEARCH: usize = 3;
/// How often one solve may find new walls in its way.
const EXPLORATIONS: usize = 8;

/// The memory that passes keep from call to call. No result depends on what it holds.
#[derive(Default)]
pub struct FirmPass {
    cast: Cast,
    neighbours: Neighbours,
    line: Line,
    room: Room,
    sharing: Sharing,
    presses: Presses,
}

impl FirmPass {
    /// After this, nothing in a pass allocates but its events.
    pub fn make_room(
        &mut self,
        scene: &Scene,
        solids: &ActiveSolids,
        notes_presses: bool,
    ) -> Result {
        let counts @ [members, parts] = self.cast.make_room(scene, solids)?;
        self.neighbours.make_room(counts)?;
        self.line.make_room(members, most_pairs(parts))?;
        self.room.make_room(members)?;
        self.sharing.make_room(members)?;
        self.presses.begin(members, if notes_presses { 4 * most_pairs(parts) } else { 0 })
    }

    /// In a rehearsal, `explained` has the ranks of the actor and the target.
    #[inline(never)]
    pub fn run(
        &mut self,
        scene: &mut Scene,
        solids: &ActiveSolids,
        reporter: &mut Reporter,
        explained: Option<[usize; 2]>,
    ) {
        self.cast.gather(scene, solids);
        let overlapping = explained.and_then(|[actor, target]| {
            pairwise::trace_boxes(scene, reporter, solids, actor, target)
        });
        let notes_presses = explained.is_some() || reporter.events.wants(Presses::KINDS);
        let target = explained.map(|[_, target]| target);
        let mut solver =
            Solver { pass: self, scene, solids, events: reporter.events, notes_presses, target };
        if solver.keep_sides() {
            solver.part_overlaps();
        }
        match explained {
            Some(ranks) => self.presses.trace(&self.cast, scene, reporter, ranks, overlapping),
            None if notes_presses => self.presses.list_events(&self.cast, scene, reporter),
            None => {}
        }
        self.cast.finish(scene, explained.is_some());
    }

    /// How far the last run moved a body on X and Z.
    pub fn how_far_pushed(&self, rank: usize) -> [f32; 2] {
        let found = self.cast.members.binary_search_by_key(&rank, |member| member.rank as usize);
        found.map_or([0.0; 2], |index| {
            [0, 1]
                .map(|axis| self.cast.position(index)[axis] - self.cast.members[index].start[axis])
        })
    }

    /// The first stage alone, for moves made since a run in the same pass.
    pub fn keep_sides_again(
        &mut self,
        scene: &mut Scene,
        solids: &ActiveSolids,
        reporter: &Reporter,
    ) {
        self.cast.gather(scene, solids);
        self.cast.members.iter_mut().for_each(|member| member.jammed = member.past.jammed);
        let (events, notes_presses) = (reporter.events, reporter.events.wants(Presses::KINDS));
        Solver { pass: self, scene, solids, events, notes_presses, target: None }.keep_sides();
        self.presses.list_events(&self.cast, scene, reporter);
        self.cast.finish(scene, false);
    }
}

struct Solver<'s, 'a> {
    pass: &'s mut FirmPass,
    scene: &'s Scene<'a>,
    solids: &'s ActiveSolids,
    events: &'s EventList,
    notes_presses: bool,
    /// In a rehearsal, the target's rank.
    target: Option<usize>,
}

impl Solver<'_, '_> {
    /// Returns whether any overlap is left, or may be.
    fn keep_sides(&mut self) -> bool {
        let FirmPass { cast, neighbours, .. } = self.pass;
        order::sort(cast, self.scene, Moment::From);
        neighbours.set_ranges(&cast.parts, cast.is_compound, Moment::From, cast.longest_step);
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
        if let Some(part) = self.pass.neighbours.cut_short {
            self.list_leftover((part, None), Leftover::Work);
            return true;
        }
        may_overlap && self.spacing(Aim::KeepSides).overlaps().next().is_some()
    }

    /// A body that has gone round a corner or along a slanted wall may be unable to go back on Z.
    /// If that jams, the pass starts again with no more of its move on X than was free at its last Z.
    #[inline(never)]
    fn take_back_corners(&mut self) -> bool {
        let (FirmPass { cast, presses, .. }, scene) = (&mut *self.pass, self.scene);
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
    fn part_overlaps(&mut self) {
        self.pass.cast.begin_stage();

        let mut plan = &TRIES[..];
        loop {
            let (FirmPass { cast, neighbours, .. }, aim) =
                (&mut *self.pass, Aim::Part { spreads: false });
            cast.regrain();
            order::sort(cast, self.scene, Moment::At);
            order::settle_ties(cast, self.scene);
            neighbours.set_ranges(&cast.parts, cast.is_compound, Moment::At, [f32::MAX; 2]);
            self.search();
            if plan.is_empty() || self.spacing(aim).overlaps().all(|(_, has_parted)| has_parted) {
                return self.note_leftovers(aim);
            }
            let is_hopeless =
                self.pass.neighbours.cut_short.is_some() || !self.spacing(aim).could_spread();
            if is_hopeless && plan.len() + PLAIN_TRIES <= TRIES.len() {
                plan = &plan[plan.len() - 1..];
            }
            self.solve::<0>(Aim::Part { spreads: plan[0][0] });
            self.solve::<1>(Aim::Part { spreads: plan[0][1] });
            plan = &plan[1..];
        }
    }

    fn note_leftovers(&mut self, aim: Aim) {
        if let Some(part) = self.pass.neighbours.cut_short {
            self.list_leftover((part, None), Leftover::Work);
        }
        for member in self
            .pass
            .cast
            .members
            .iter_mut()
            .filter(|it| it.is_stuck != [false; 2] || it.is_tangled)
        {
            member.jammed = member.past.jammed.min(SLOW_RESTLESS_PASSES) + 1;
        }
        for index in 0..self.pass.neighbours.pairs().len() {
            let pairs = &self.pass.neighbours.pairs()[index..=index];
            let Some((parts, has_parted)) =
                Spacing { pairs, ..self.spacing(aim) }.overlaps().next()
            else {
                continue;
            };
            let Cast { members, parts: all, .. } = &mut self.pass.cast;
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
            list_leftover(&self.pass.cast, self.scene, self.solids, self.events, parts, why);
        }
    }

    #[inline(always)]
    fn spacing(&self, aim: Aim) -> Spacing<'_> {
        Spacing {
            cast: &self.pass.cast,
            scene: self.scene,
            pairs: self.pass.neighbours.pairs(),
            aim,
        }
    }

    fn search(&mut self) {
        let (FirmPass { cast, neighbours, .. }, scene, solids) =
            (&mut *self.pass, self.scene, self.solids);
        let admits = |a: &Part, b: &Part| {
            cast.solid(solids, a).filter.admits(scene, cast.rank(a), cast.rank(b)).is_ok()
        };
        let collide =
            |a: &Part, b: &Part| a.leaders[0] != b.leaders[0] && admits(a, b) && admits(b, a);
        let all_collide = cast.admits_all && !cast.is_compound && !scene.is_exhaustive();
        neighbours.search(&cast.parts, if all_collide { None } else { Some(&collide) });
    }

    /// Solves one floor axis. Returns whether it may have left an overlap.
    #[inline(never)]
    fn solve<const AXIS: usize>(&mut self, aim: Aim) -> bool {
        let mut is_loose = false;
        for search in 1..=SEARCHES {
            let FirmPass { cast, neighbours, line, .. } = &mut *self.pass;
            let (scene, pairs) = (self.scene, neighbours.pairs());
            let Survey { is_pressing, is_loose: has_loose } = match aim {
                Aim::KeepSides => {
                    Spacing { cast, scene, pairs, aim: Aim::KeepSides }.list(line, AXIS)
                }
                Aim::Part { .. } => Spacing { cast, scene, pairs, aim }.list(line, AXIS),
            };
            is_loose |= has_loose;
            if !is_pressing {
                return is_loose;
            }
            line.is_compound = cast.is_compound;
            self.waive_guards();
            let Some(is_jammed) = self.find_spans(AXIS, aim, search < SEARCHES) else {
                continue;
            };
            is_loose |= is_jammed;
            let Some(stray) = self.widen_ranges(AXIS, search >= FIRST_WIDE_SEARCH) else { break };
            // After a search that was cut short, a wider one would only be cut shorter.
            if search == SEARCHES || self.pass.neighbours.cut_short.is_some() {
                self.pass.neighbours.cut_short = Some(stray);
                break;
            }
            self.search();
        }
        let FirmPass { cast, line, sharing, presses, .. } = &mut *self.pass;
        sharing.solve(line, cast, AXIS);
        if self.notes_presses {
            presses.note(line, cast, self.solids, AXIS, self.target);
        }
        for (member, node) in cast.members.iter_mut().zip(&line.nodes) {
            member.at[AXIS] = lesser(greater(node.at, node.bounds[0]), node.bounds[1]) as f32;
        }
        cast.follow(AXIS);
        is_loose
    }

    /// Lifts the guard from each body that a box which waives it has run into.
    fn waive_guards(&mut self) {
        let FirmPass { cast, line, .. } = &mut *self.pass;
        if !cast.any_waives_guard {
            return;
        }
        for gap in &line.gaps {
            let parts = gap.parts.map(|part| cast.parts[part as usize]);
            let is_pressing = Pair(&parts[0], &parts[1]).overlaps(Moment::At);
            for (node, other) in [(gap.low, &parts[1]), (gap.high, &parts[0])] {
                cast.members[node as usize].is_unguarded |=
                    is_pressing && cast.solid(self.solids, other).ignores_ledge_guard;
            }
        }
    }

    /// Finds spans that the stage has room for, and returns whether that took a squeeze. Returns
    /// `None` if it `may_untangle`, and the gaps must be listed again.
    #[inline(always)]
    fn find_spans(&mut self, axis: usize, aim: Aim, may_untangle: bool) -> Option<bool> {
        let (FirmPass { cast, line, room, .. }, scene) = (&mut *self.pass, self.scene);
        room.set_nodes(line, cast, scene, axis);
        let is_settled = line.find_spans();
        if !is_settled {
            let mut is_news = false;
            line.unsettled(|node| {
                is_news |= !std::mem::replace(&mut cast.members[node].is_tangled, true)
            });
            if is_news && may_untangle && aim != Aim::KeepSides {
                return None;
            }
            // What still contradicts itself is left for later: those gaps only keep what they have.
            for gap in line.gaps.iter_mut().filter(|gap| cast.members[gap.high as usize].is_tangled)
            {
                gap.size = lesser(
                    gap.size,
                    line.nodes[gap.high as usize].want - line.nodes[gap.low as usize].want,
                );
                gap.least = lesser(gap.least, gap.size);
            }
            line.find_spans();
        }
        let mut was_jammed = !is_settled;
        for exploration in 0..=EXPLORATIONS {
            if line.is_jammed()
                && exploration < EXPLORATIONS
                && room.free_outsiders(line, cast, scene, axis)
            {
                line.find_spans();
            }
            if line.is_jammed() {
                line.squeeze(|gap| {
                    [gap.low, gap.high]
                        .into_iter()
                        .for_each(|node| cast.members[node as usize].is_stuck[axis] = true)
                });
                line.find_spans();
                line.yield_to_bounds();
                was_jammed = true;
            }
            if exploration == EXPLORATIONS
                || !room.explore(line, cast, scene, axis, aim == Aim::KeepSides && axis == 0)
            {
                break;
            }
            if exploration + 1 == EXPLORATIONS {
                room.stop_exploring(line);
            }
            line.find_spans();
        }
        Some(was_jammed)
    }

    /// Widens the range of each leader whose span goes beyond it, or with `for_all` everyone's.
    /// Returns one of their parts, if there were any.
    #[inline(always)]
    fn widen_ranges(&mut self, axis: usize, for_all: bool) -> Option<u32> {
        let FirmPass { cast, neighbours, line, .. } = &mut *self.pass;
        let (mut stray, mut furthest) = (None, 0.0);
        for (index, part) in cast.parts.iter().enumerate() {
            let leader = part.leaders[axis] as usize;
            let ([low, high], range) =
                (line.nodes[leader].span().map(|end| end as f32), &mut neighbours.ranges[leader]);
            if (low < range.min[axis]) | (high > range.max[axis]) {
                let [down, up] =
                    [greater(part.at[axis] - low, 0.0), greater(high - part.at[axis], 0.0)];
                range.min[axis] = lesser(range.min[axis], low - 0.25 * down);
                range.max[axis] = greater(range.max[axis], high + 0.25 * up);
                (stray, furthest) = (Some(index as u32), greater(furthest, greater(down, up)));
            }
        }
        for range in neighbours.ranges.iter_mut().take_while(|_| for_all && stray.is_some()) {
            (range.min[axis], range.max[axis]) =
                (range.min[axis] - furthest, range.max[axis] + furthest);
        }
        stray
    }
}
