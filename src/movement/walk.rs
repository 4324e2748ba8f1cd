//! A move that the host asks for: it slides along slanted sides, and a platform takes its riders.

use super::displacement::Displacement;
use super::manner::Manner;
use super::plough::{Driver, TALLEST_STACK};
use super::scene::Scene;
use crate::geometry::axis::Axis::{self, X, Y, Z};
use crate::geometry::bounded::bounded;
use crate::model::body::BodyFlags;
use crate::model::hooks::Changed;

impl Scene<'_> {
    pub fn walk(&mut self, rank: usize, request: &[f32; 3]) -> Displacement {
        let mut total = self.step(rank, X, request[X]);
        total.extend(&self.step(rank, Z, request[Z]));
        // The move on Z may have made room on X.
        if total.stopped_by[X].is_some() && total.moved.has(Z) {
            let again = self.step(rank, X, total.shortfall(request, X));
            total.extend(&again);
            total.stopped_by[X] = again.stopped_by[X];
        }
        if let Some(slid) =
            [X, Z].into_iter().find_map(|axis| self.slide_along(rank, request, &total, axis))
        {
            total.extend(&Displacement { stopped_by: [None; 3], ..slid });
        }
        total.extend(&self.step(rank, Y, request[Y]));
        self.carry_riders(rank, total.travelled(), rank, TALLEST_STACK);
        total
    }

    /// Goes on along the slanted side that stopped a move on `axis`, by the part of what is left
    /// that points along it.
    fn slide_along(
        &mut self,
        rank: usize,
        request: &[f32; 3],
        so_far: &Displacement,
        axis: Axis,
    ) -> Option<Displacement> {
        let around = self.mover(rank, rank, Manner::WALK).around;
        let slant = around
            .outline(so_far.stopped_by[axis]?)?
            .slant_beside(around.mover.floor_position())?;
        let [left_x, left_z] = [X, Z].map(|axis| so_far.shortfall(request, axis));
        let z = (left_x * slant + left_z) / (1.0 + slant * slant);
        let along = [z * slant, 0.0, z];
        if slant == 0.0 || !along.iter().all(|it| it.is_finite()) {
            return None;
        }
        // The leg that leads away from the side goes first.
        let inward = if axis == X { request[X] } else { -slant * request[Z] };
        let away = if (along[X] < 0.0) == (inward > 0.0) { X } else { Z };
        let back = away.across();
        let mut slid = self.step(rank, away, along[away]);
        let share = |leg: &Displacement, axis: Axis| {
            if leg.stopped_by[axis].is_some() { leg.travelled()[axis] / along[axis] } else { 1.0 }
        };
        let first = share(&slid, away);
        let second = self.step(rank, back, along[back] * first);
        slid.extend(&second);
        // In a corner the first leg is taken back, or the body would shake.
        if second.stopped_by[back].is_some() {
            let end = slid.from[away] + along[away] * share(&second, back);
            slid.extend(&self.step(rank, away, end - slid.to[away]));
        }
        Some(slid)
    }

    /// A distance that is not finite counts as 0.
    fn step(&mut self, rank: usize, axis: Axis, amount: f32) -> Displacement {
        let amount = if amount.is_finite() { amount } else { 0.0 };
        self.plough([rank, rank], axis, amount, Driver::Host)
    }

    /// Carries the riders of a group that has moved. `origin`, whom the host moved, is not carried.
    pub(super) fn carry_riders(
        &mut self,
        group: usize,
        distance: [f32; 3],
        origin: usize,
        depth: usize,
    ) {
        let mut member = Some(group).filter(|_| depth > 0 && distance != [0.0; 3]);
        while let Some(platform) = member {
            let is_platform = self.body(platform).has(BodyFlags::PLATFORM);
            for rider in 0..if is_platform { self.space.bodies.copies.len() } else { 0 } {
                let groups = &self.space.groups;
                if self.stands_on(rider, platform)
                    && ![platform, origin].iter().any(|&moved| groups.are_one(rider, moved, X))
                    && !self.rides_along(rider, platform)
                {
                    let carried = self.carry(rider, platform, distance);
                    self.carry_riders(rider, carried, origin, depth - 1);
                }
            }
            member = self.space.groups.next_member(group, platform, X);
        }
    }

    /// Returns how far the rider went.
    fn carry(&mut self, rider: usize, platform: usize, [x, y, z]: [f32; 3]) -> [f32; 3] {
        let from = self.body(rider).position();
        self.plough([rider, platform], X, x, Driver::Platform);
        self.plough([rider, platform], Z, z, Driver::Platform);
        // Even a fixed rider stays on top, or it would be left inside.
        let top = self.body(platform).y + self.body(platform).platform.height;
        let mut member = Some(rider).filter(|_| y != 0.0);
        while let Some(lifted) = member {
            let stands = self.stands_on(lifted, platform);
            if stands || self.space.groups.are_one(lifted, rider, Y) {
                self.clear_way([lifted, platform], Y, y, Driver::Platform);
                let body = &mut self.space.bodies.copies[lifted];
                body.y = bounded(if stands { top } else { body.y + y });
                self.space.bodies.note_change(lifted, Changed::POSITION);
            }
            member = self.space.groups.next_member(rider, lifted, X);
        }
        Axis::ALL.map(|axis| bounded(self.body(rider).position()[axis] - from[axis]))
    }

    fn stands_on(&self, rider: usize, platform: usize) -> bool {
        self.body(rider).support == self.state.roster.rows[platform].entity
    }

    /// Whether a member of a rider's group that comes before it is on the platform, and so moves it.
    fn rides_along(&self, rider: usize, platform: usize) -> bool {
        let mut group = self.space.groups.members(rider, X);
        group.any(|other| other < rider && self.stands_on(other, platform))
    }
}
