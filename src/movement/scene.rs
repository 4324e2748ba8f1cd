//! A scene: the state, the space and the host's hooks, borrowed for one call that moves bodies.

use super::displacement::Displacement;
use super::manner::Manner;
use super::mover::Mover;
use super::obstruction::Surroundings;
use super::space::Space;
use crate::geometry::axis::Axis::{X, Y, Z};
use crate::model::body::{Body, Notes};
use crate::model::hooks::{Changed, HookSet, Hooks};

use crate::model::settings::Options;
use crate::state::contents::State;

pub struct Scene<'a> {
    pub state: &'a State,
    /// Its bodies have been read.
    pub space: &'a mut Space,
    hooks: &'a dyn Hooks,
    /// Whether the host has blockers of its own. It then gets each move as it is made.
    asks_host: bool,
    /// A rehearsal moves the working copies, and writes nothing to the host.
    is_rehearsal: bool,
    /// Whether binds or links may keep a box from admitting a body.
    pub has_relations: bool,
}

impl<'a> Scene<'a> {
    #[inline(always)]
    pub fn new(
        state: &'a State,
        space: &'a mut Space,
        hooks: &'a dyn Hooks,
        present: HookSet,
    ) -> Self {
        Self {
            has_relations: state.settings.has(Options::SPARE_BOUND_PAIRS)
                || !space.groups.is_empty(),
            state,
            space,
            hooks,
            asks_host: present.contains(HookSet::BLOCKING),
            is_rehearsal: false,
        }
    }

    /// The same scene, for a stage that keeps it by value, one pointer nearer.
    #[inline(always)]
    pub fn reborrow(&mut self) -> Scene<'_> {
        Scene { space: self.space, ..*self }
    }

    pub fn rehearse(&mut self) {
        self.is_rehearsal = true;
    }

    #[inline(always)]
    pub fn asks_host(&self) -> bool {
        self.asks_host
    }

    /// Whether every body must meet the rules, with no index or shortcut to pass over it.
    #[inline(always)]
    pub fn is_exhaustive(&self) -> bool {
        self.is_rehearsal || self.space.brute_force
    }

    #[inline(always)]
    pub fn body(&self, rank: usize) -> &Body {
        &self.space.bodies.copies[rank]
    }

    /// A mover that `partner` does not block.
    #[inline(always)]
    pub fn mover(&self, rank: usize, partner: usize, manner: Manner) -> Mover<'_> {
        let (state, space) = (self.state, &*self.space);
        Mover {
            around: Surroundings {
                state,
                space,
                rank,
                mover: self.body(rank),
                partner,
                carries: manner.is_hosts,
            },
            host: self.asks_host.then_some(self.hooks),
            manner,
        }
    }

    /// Makes a move that a mover has allowed.
    #[inline(always)]
    pub fn commit(&mut self, rank: usize, displacement: &Displacement) {
        if displacement.moved.is_empty() {
            return;
        }
        if displacement.moved.has(Y) {
            let body = &mut self.space.bodies.copies[rank];
            (body.y, body.support) = (displacement.to[Y], None);
            self.space.bodies.note_change(rank, Changed::SUPPORT);
        }
        self.set_floor_position(rank, [displacement.to[X], displacement.to[Z]]);
        if self.asks_host {
            self.write_back();
        }
    }

    /// Puts a body at an X and a Z, and has the indexes follow. Every move ends here.
    #[inline(always)]
    pub fn set_floor_position(&mut self, rank: usize, [x, z]: [f32; 2]) {
        let Space { bodies, index, blockers, solids, .. } = &mut *self.space;
        bodies.note_change(rank, Changed::POSITION);
        let body = &mut bodies.copies[rank];
        let notes = body.notes;
        (body.x, body.z) = (x, z);
        index.moved(rank, body, [x, z]);
        if notes.intersects(Notes::BLOCKER | Notes::SOLID) {
            if notes.contains(Notes::BLOCKER) {
                blockers.moved(rank, body);
            }
            if notes.contains(Notes::SOLID) {
                solids.moved(rank, body);
            }
        }
    }

    /// Gives the host the changes so far.
    #[inline]
    pub fn write_back(&mut self) {
        if self.is_rehearsal {
            self.space.bodies.discard_changes();
        } else {
            self.space.bodies.write_back(&self.state.roster, self.hooks);
        }
    }
}
