//! The working copies of the bodies, with the indexes that must follow them.

use super::groups::Groups;
use crate::bodies::copies::Bodies;
use crate::broadphase::blockers::BlockerIndex;
use crate::broadphase::body_index::BodyIndex;
use crate::broadphase::solid_index::SolidIndex;
use crate::model::body::Notes;
use crate::model::hooks::Hooks;
use crate::roster::chains::Chains;
use crate::state::contents::State;
use crate::support::error::Result;
use crate::support::simd::{Cpu, Kernel};
use fearless_simd::Simd;

#[derive(Default)]
pub struct Space {
    pub bodies: Bodies,
    pub index: BodyIndex,
    pub blockers: BlockerIndex,
    /// Kept only while solid boxes part pair by pair.
    pub solids: SolidIndex,
    /// Kept only while bound pairs are spared.
    pub chains: Chains,
    pub groups: Groups,
    /// For tests: use no index and take no shortcut.
    pub brute_force: bool,
}

struct ReadAll<'a> {
    space: &'a mut Space,
    state: &'a State,
    hooks: &'a dyn Hooks,
    walls_changed: bool,
}

impl Kernel for &mut ReadAll<'_> {
    type Output = Result;

    #[inline(always)]
    fn run<S: Simd>(self, simd: S) -> Result {
        let Space { bodies, index, blockers, .. } = self.space;
        index.resize(self.state.roster.ranks())?;
        let wants_chunks = index.begin_read(&bodies.copies);
        bodies.read_all(
            simd,
            self.state,
            self.hooks,
            #[inline(always)]
            |number, chunk, bodies| {
                if wants_chunks {
                    index.enter(simd, number, chunk, bodies);
                }
            },
        )?;
        blockers.refresh(&self.state.stage.walls, self.walls_changed, bodies)
    }
}

impl Space {
    #[inline]
    pub fn read_all(
        &mut self,
        cpu: Cpu,
        state: &State,
        hooks: &dyn Hooks,
        walls_changed: bool,
    ) -> Result {
        cpu.run(&mut ReadAll { space: self, state, hooks, walls_changed })
    }

    /// Reads some bodies again. They must include every rank that is new since the last read.
    #[inline(always)]
    pub fn read_some(
        &mut self,
        ranks: impl Iterator<Item = usize>,
        state: &State,
        hooks: &dyn Hooks,
    ) -> Result {
        self.index.resize(state.roster.ranks())?;
        self.index.batch.clear();
        self.bodies.forget_invalid();
        self.bodies.resize(state.roster.ranks())?;
        for rank in ranks {
            let was_blocker = self.bodies.copies[rank].notes.contains(Notes::BLOCKER);
            self.bodies.read_again(rank, state, hooks)?;
            let body = &self.bodies.copies[rank];
            self.index.refresh(rank, body);
            if was_blocker || body.notes.contains(Notes::BLOCKER) {
                self.blockers.reread(&state.stage.walls, &self.bodies, rank)?;
            }
        }
        Ok(())
    }

    /// Whether debug builds check the index's answers for this actor against every body. In a large
    /// crowd they check only some, to keep a pass from taking quadratic time.
    pub fn is_audited(&self, rank: usize) -> bool {
        rank.is_multiple_of((self.bodies.copies.len() / 64).max(1))
    }
}
