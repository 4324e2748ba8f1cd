//! One pass of firm solids: gather, solve, report, and move the bodies.

use super::cast::Cast;
use super::neighbours::most_pairs;
use super::report::Presses;
use super::solver::{Solver, Workspace, compile_for};
use crate::contact::report::Reporter;
use crate::movement::scene::Scene;
use crate::solid::active::ActiveSolids;
use crate::solid::pairwise;
use crate::support::error::Result;
use crate::support::simd::Cpu;

/// The memory that passes keep from call to call. No result depends on what it holds.
pub struct FirmPass {
    cpu: Cpu,
    work: Workspace,
}

impl Default for FirmPass {
    fn default() -> Self {
        Self { cpu: Cpu::best(), work: Workspace::default() }
    }
}

impl FirmPass {
    /// Comes before each pass. After it, nothing in the pass allocates but its events.
    pub fn prepare(
        &mut self,
        cpu: Cpu,
        scene: &Scene,
        solids: &ActiveSolids,
        notes_presses: bool,
    ) -> Result {
        self.cpu = cpu;
        let work = &mut self.work;
        let counts @ [members, parts] = work.cast.make_room(scene, solids)?;
        let gaps = most_pairs(parts);
        work.neighbours.make_room(counts)?;
        work.listing.make_room(gaps)?;
        work.line.make_room(members, gaps)?;
        work.jams.make_room(members, gaps)?;
        work.room.make_room(members)?;
        work.sharing.make_room(members, gaps)?;
        work.presses.begin(members, if notes_presses { 4 * gaps } else { 0 })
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
        let Self { cpu, ref mut work } = *self;
        gather(cpu, &mut work.cast, scene, solids);
        let overlapping = explained.and_then(|[actor, target]| {
            pairwise::trace_boxes(scene, reporter, solids, actor, target)
        });
        let notes_presses = explained.is_some() || reporter.events.wants(Presses::KINDS);
        let (events, target) = (reporter.events, explained.map(|[_, target]| target));
        let mut solver = Solver { cpu, work, scene, solids, events, notes_presses, target };
        if solver.keep_sides() {
            solver.part_overlaps();
        }
        match explained {
            Some(ranks) => work.presses.trace(&work.cast, scene, reporter, ranks, overlapping),
            None if notes_presses => work.presses.list_events(&work.cast, scene, reporter),
            None => {}
        }
        work.cast.finish(scene, explained.is_some());
    }

    /// How far the last run moved a body on X and Z.
    pub fn how_far_pushed(&self, rank: usize) -> [f32; 2] {
        let cast = &self.work.cast;
        let found = cast.members.binary_search_by_key(&rank, |member| member.rank as usize);
        found.map_or([0.0; 2], |index| {
            [0, 1].map(|axis| cast.position(index)[axis] - cast.members[index].start[axis])
        })
    }

    /// The first stage alone, for moves made since a run in the same pass.
    pub fn keep_sides_again(
        &mut self,
        scene: &mut Scene,
        solids: &ActiveSolids,
        reporter: &Reporter,
    ) {
        let Self { cpu, ref mut work } = *self;
        gather(cpu, &mut work.cast, scene, solids);
        work.cast.members.iter_mut().for_each(|member| member.jammed = member.past.jammed);
        let (events, notes_presses) = (reporter.events, reporter.events.wants(Presses::KINDS));
        Solver { cpu, work, scene, solids, events, notes_presses, target: None }.keep_sides();
        work.presses.list_events(&work.cast, scene, reporter);
        work.cast.finish(scene, false);
    }
}

#[inline(never)]
fn gather(cpu: Cpu, cast: &mut Cast, scene: &Scene, solids: &ActiveSolids) {
    compile_for(
        cpu,
        #[inline(always)]
        || cast.gather(scene, solids),
    );
}
