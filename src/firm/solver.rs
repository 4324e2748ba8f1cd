//! Solving one floor axis: list the gaps, find spans that fit the stage, and share the moves.

use super::cast::Cast;
use super::jam::Jams;
use super::line::{Line, Node, within};
use super::listing::Listing;
use super::neighbours::{Keeps, Neighbours};
use super::part::{Moment, Pair, Part, greater, lesser};
use super::report::Presses;
use super::room::Room;
use super::sharing::Sharing;
use super::spacing::{Aim, Relief, Spacing, Survey};
use crate::geometry::rect::Rect;
use crate::model::events::EventList;
use crate::movement::scene::Scene;
use crate::solid::active::ActiveSolids;
use crate::support::simd::{Cpu, Kernel};
use fearless_simd::Simd;

/// How often one solve may search for neighbours, as bodies are pushed beyond their ranges.
const SEARCHES: usize = 6;
/// From this search on, everyone's range grows, and not only that of those who left theirs.
const FIRST_WIDE_SEARCH: usize = 3;
/// How often one solve may find new walls in its way.
const EXPLORATIONS: usize = 8;

#[derive(Default)]
pub struct Workspace {
    pub cast: Cast,
    pub neighbours: Neighbours,
    pub listing: Listing,
    pub line: Line,
    pub jams: Jams,
    pub room: Room,
    pub sharing: Sharing,
    pub presses: Presses,
}

pub struct Solver<'s, 'a> {
    pub cpu: Cpu,
    pub work: &'s mut Workspace,
    pub scene: &'s Scene<'a>,
    pub solids: &'s ActiveSolids,
    pub events: &'s EventList,
    pub notes_presses: bool,
    /// In a rehearsal, the target's rank.
    pub target: Option<usize>,
}

impl Solver<'_, '_> {
    #[inline(always)]
    pub fn spacing(&self, aim: Aim) -> Spacing<'_> {
        Spacing {
            cast: &self.work.cast,
            scene: self.scene,
            pairs: self.work.neighbours.pairs(),
            aim,
        }
    }

    pub fn search(&mut self) {
        let (Workspace { cast, neighbours, .. }, scene, solids) =
            (&mut *self.work, self.scene, self.solids);
        let admits = |a: &Part, b: &Part| {
            cast.solid(solids, a).filter.admits(scene, cast.rank(a), cast.rank(b)).is_ok()
        };
        let collide =
            |a: &Part, b: &Part| a.leaders[0] != b.leaders[0] && admits(a, b) && admits(b, a);
        let all_collide = cast.admits_all && !cast.is_compound && !scene.is_exhaustive();
        let keeps: Option<Keeps> = if all_collide { None } else { Some(&collide) };
        neighbours.search(self.cpu, &cast.parts, cast.extent.is_level, keeps);
    }

    /// Solves one floor axis. Returns whether it may have left an overlap.
    #[inline(never)]
    pub fn solve<const AXIS: usize>(&mut self, aim: Aim) -> bool {
        match aim {
            Aim::KeepSides => compile_for(
                self.cpu,
                #[inline(always)]
                || self.solve_axis(AXIS, Aim::KeepSides),
            ),
            Aim::Part(_) => self.solve_axis(AXIS, aim),
        }
    }

    #[inline(always)]
    fn solve_axis(&mut self, axis: usize, aim: Aim) -> bool {
        let mut is_loose = false;
        for search in 1..=SEARCHES {
            let Workspace { cast, neighbours, listing, line, .. } = &mut *self.work;
            let (scene, pairs) = (self.scene, neighbours.pairs());
            let Survey { is_pressing, is_loose: has_loose } =
                listing.list(Spacing { cast, scene, pairs, aim }, line, axis);
            is_loose |= has_loose;
            if !is_pressing {
                return is_loose;
            }

            self.waive_guards();
            let Some(is_jammed) = self.find_spans(axis, aim, search < SEARCHES) else {
                continue;
            };
            is_loose |= is_jammed;
            let Some(stray) = self.widen_ranges(axis, search >= FIRST_WIDE_SEARCH) else { break };
            // After a search that was cut short, a wider one would only be cut shorter.
            if search == SEARCHES || self.work.neighbours.cut_short.is_some() {
                self.work.neighbours.cut_short = Some(stray);
                break;
            }
            self.search();
        }
        let Workspace { cast, line, sharing, presses, .. } = &mut *self.work;
        sharing.solve(line, cast, axis);
        if self.notes_presses {
            presses.note(line, cast, self.solids, axis, self.target);
        }
        for (member, node) in cast.members.iter_mut().zip(line.nodes.iter()) {
            member.at[axis] = within(node.at, node.bounds) as f32;
        }
        cast.follow(axis);
        is_loose
    }

    /// Lifts the guard from each body that a box which ignores it has run into.
    fn waive_guards(&mut self) {
        let Workspace { cast, line, .. } = &mut *self.work;
        if !cast.any_ignores_ledge_guard {
            return;
        }
        for (gap, parts) in line.gaps.iter().zip(line.between.iter()) {
            let parts = parts.map(|part| cast.parts[part as usize]);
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
        let (Workspace { cast, line, jams, room, sharing, .. }, scene) =
            (&mut *self.work, self.scene);
        room.set_nodes(line, cast, scene, axis);
        let is_settled = line.carry_spans();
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
            }
            line.find_spans();
        }
        let mut was_jammed = !is_settled;
        for exploration in 0..=EXPLORATIONS {
            if line.is_jammed
                && exploration < EXPLORATIONS
                && room.free_outsiders(line, cast, scene, axis)
            {
                line.find_spans();
            }
            if line.is_jammed {
                let spacing = Spacing { cast, scene, pairs: &[], aim };
                jams.find(line, |parts| spacing.least_gap(spacing.pair(parts), axis));
                for node in jams.stuck(&line.nodes) {
                    cast.members[node as usize].is_stuck[axis] = true;
                }
                match aim {
                    Aim::Part(Relief::Free) => jams.free_some(line),
                    _ => jams.squeeze(line, &mut sharing.clusters),
                }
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
        let Workspace { cast, neighbours, line, .. } = &mut *self.work;
        let is_within = |(node, range): (&Node, &Rect)| {
            node.span[0] >= range.min[axis].into() && node.span[1] <= range.max[axis].into()
        };
        if line.nodes.iter().zip(&neighbours.ranges).all(is_within) {
            return None;
        }
        let (mut stray, mut furthest) = (None, 0.0);
        for (index, part) in cast.parts.iter().enumerate() {
            let leader = part.leaders[axis] as usize;
            let ([low, high], range) =
                (line.nodes[leader].span.map(|end| end as f32), &mut neighbours.ranges[leader]);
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

/// Runs work that has no vector code, compiled for the CPU's instruction set.
#[inline(always)]
pub fn compile_for<T>(cpu: Cpu, work: impl FnOnce() -> T) -> T {
    struct Work<F>(F);
    impl<T, F: FnOnce() -> T> Kernel for Work<F> {
        type Output = T;

        #[inline(always)]
        fn run<S: Simd>(self, _: S) -> T {
            self.0()
        }
    }
    cpu.run(Work(work))
}
