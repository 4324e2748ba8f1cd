//! Keeps a box from pushing a group again through each of its members.

use crate::geometry::axis::Axis;
use crate::movement::groups::Groups;
use crate::support::error::Result;
use crate::support::memory::TryGrow;

#[derive(Default)]
pub struct PushedGroups {
    /// By the rank of a group's leader, and by axis: the last sweep that pushed it.
    pushed_in: Vec<[u64; 3]>,
    sweep: u64,
}

impl PushedGroups {
    pub fn make_room(&mut self, ranks: usize) -> Result {
        self.pushed_in.lengthen(ranks, || [0; 3])
    }

    #[inline(always)]
    pub fn begin_sweep(&mut self) {
        self.sweep += 1;
    }

    /// The part of a push on a grouped target that is new to its group, and leaves out the actor's.
    pub fn take(
        &mut self,
        groups: &Groups,
        actor: usize,
        target: usize,
        request: [f32; 3],
    ) -> [f32; 3] {
        Axis::ALL.map(|axis| {
            let is_new = request[axis] != 0.0
                && !groups.are_one(actor, target, axis)
                && std::mem::replace(
                    &mut self.pushed_in[groups.leader(target, axis)][axis],
                    self.sweep,
                ) != self.sweep;
            if is_new { request[axis] } else { 0.0 }
        })
    }
}
