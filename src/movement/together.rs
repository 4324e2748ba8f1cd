//! Moving a body with its group: one axis at a time, as far as every member may go.

use super::displacement::Displacement;
use super::manner::Manner;
use super::mover::{Mover, immovable};
use super::scene::Scene;
use crate::geometry::axis::Axes;
use crate::geometry::axis::Axis::{self, X, Y, Z};
use crate::model::bind::Source;
use crate::model::body::Notes;
use crate::model::events::Cause;
use crate::model::settings::Checks;

impl Scene<'_> {
    #[inline(always)]
    pub fn is_grouped(&self, rank: usize) -> bool {
        self.body(rank).notes.contains(Notes::GROUPED)
    }

    /// Moves a body, with its group, as much of `request` as it may. `partner` does not block it.
    #[inline(always)]
    pub fn displace(
        &mut self,
        rank: usize,
        partner: usize,
        request: &[f32; 3],
        manner: Manner,
    ) -> Displacement {
        if self.is_grouped(rank) {
            return self.displace_group(rank, partner, request, manner);
        }
        let displacement = self.mover(rank, partner, manner).displace(request);
        self.commit(rank, &displacement);
        displacement
    }

    /// As `displace`, but on X, then Z, then Y, each from where the one before ended.
    #[inline(never)]
    pub fn displace_by_axis(
        &mut self,
        rank: usize,
        partner: usize,
        request: &[f32; 3],
        manner: Manner,
    ) -> Displacement {
        let mut total = Displacement::none(self.body(rank));
        for axis in [X, Z, Y].into_iter().filter(|&axis| request[axis] != 0.0) {
            total.extend(&self.displace(rank, partner, &axis.vector(request[axis]), manner));
        }
        total
    }

    /// Why one member keeps its group from moving on an axis at all. The checks are about a body's
    /// own legs, so they don't apply to one that is carried.
    pub fn anchor(&self, rank: usize, axis: Axis, checks: Checks) -> Option<Cause> {
        let (groups, body) = (&self.space.groups, self.body(rank));
        match groups.source(rank, axis) {
            Source::Level => Some(Cause::LevelBind),
            Source::Free => immovable(body, checks),
            Source::Target => {
                immovable(body, Checks::empty()).filter(|_| groups.can_stop(rank, body, axis))
            }
        }
    }

    #[inline(never)]
    fn displace_group(
        &mut self,
        rank: usize,
        partner: usize,
        request: &[f32; 3],
        manner: Manner,
    ) -> Displacement {
        let mut result = Displacement::none(self.body(rank));
        for axis in [X, Z, Y].into_iter().filter(|&axis| request[axis] != 0.0) {
            let (amount, cause) = self.allowance(rank, partner, axis, request[axis], manner);
            result.stopped_by[axis] = cause;
            if amount == 0.0 {
                continue;
            }
            let mut member = Some(rank);
            while let Some(moving) = member {
                let body = self.body(moving);
                // Rounding must not carry a member into what stopped it.
                let step = if cause.is_some() && self.space.groups.can_stop(moving, body, axis) {
                    self.member_mover(moving, partner, axis, manner.swept_and_partial())
                        .slide(axis, amount)
                } else {
                    Displacement::by(body, axis, amount)
                };
                self.commit(moving, &step);
                member = self.space.groups.next_member(rank, moving, axis);
            }
            result.moved |= Axes::only(axis);
        }
        Displacement { to: self.body(rank).position(), ..result }
    }

    /// The guard is for those who stand on the ground, and not for what they carry.
    pub fn member_mover(
        &self,
        rank: usize,
        partner: usize,
        axis: Axis,
        manner: Manner,
    ) -> Mover<'_> {
        let is_carried =
            [axis, Y].iter().all(|&axis| self.space.groups.source(rank, axis) == Source::Target);
        self.mover(rank, partner, Manner { guarded: manner.guarded && !is_carried, ..manner })
    }

    /// How much of `amount` a group may go, and what stops it.
    pub(super) fn allowance(
        &self,
        rank: usize,
        partner: usize,
        axis: Axis,
        amount: f32,
        manner: Manner,
    ) -> (f32, Option<Cause>) {
        let groups = &self.space.groups;
        let members = groups.members(groups.leader(rank, axis), axis);
        if let Some(cause) = members
            .clone()
            .find_map(|member| self.anchor(member, axis, manner.checks(&self.state.settings)))
        {
            return (0.0, Some(cause));
        }
        let mut least = (amount, None);
        for member in members.filter(|&member| groups.can_stop(member, self.body(member), axis)) {
            let step = self.member_mover(member, partner, axis, manner).slide(axis, amount);
            let (travelled, cause) = (step.travelled()[axis], step.stopped_by[axis]);
            if cause.is_some() && (least.1.is_none() || travelled.abs() < least.0.abs()) {
                least = (travelled, cause);
            }
        }
        least
    }
}
