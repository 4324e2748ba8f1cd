//! A move that the host asks for: it slides along slanted sides, and a platform takes its riders.

use super::displacement::Displacement;
use super::manner::Manner;
use super::scene::Scene;
use crate::geometry::axis::Axes;
use crate::geometry::axis::Axis::{self, X, Y, Z};
use crate::model::body::BodyFlags;
use crate::model::hooks::Changed;

/// How many platforms deep a stack is carried.
const TALLEST_STACK: usize = 8;

impl Scene<'_> {
    pub fn walk(&mut self, rank: usize, request: &[f32; 3]) -> Displacement {
        let mut total =
            self.displace_by_axis(rank, rank, &[request[X], 0.0, request[Z]], Manner::WALK);
        // The move on Z may have made room on X.
        if total.stopped_by[X].is_some() && total.moved.has(Z) {
            let again = self.displace_by_axis(
                rank,
                rank,
                &X.vector(total.shortfall(request, X)),
                Manner::WALK,
            );
            total.extend(&again);
            total.stopped_by[X] = again.stopped_by[X];
        }
        if let Some(slid) =
            [X, Z].into_iter().find_map(|axis| self.slide_along(rank, request, &total, axis))
        {
            total.extend(&Displacement { stopped_by: [None; 3], ..slid });
        }
        total.extend(&self.displace_by_axis(rank, rank, &Y.vector(request[Y]), Manner::WALK));
        self.carry_riders(rank, total.travelled(), TALLEST_STACK);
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
        // The other axis goes first, since it leads away from the side.
        let mut slid = self.displace_by_axis(
            rank,
            rank,
            &axis.across().vector(along[axis.across()]),
            Manner::WALK,
        );
        slid.extend(&self.displace_by_axis(rank, rank, &axis.vector(along[axis]), Manner::WALK));
        Some(slid)
    }

    fn carry_riders(&mut self, platform: usize, distance: [f32; 3], depth: usize) {
        if depth == 0 || distance == [0.0; 3] || !self.body(platform).has(BodyFlags::PLATFORM) {
            return;
        }
        let entity = self.state.roster.rows[platform].entity;
        for rider in 0..self.space.bodies.copies.len() {
            let groups = &self.space.groups;
            if self.body(rider).support != entity
                || groups.are_one(rider, platform, X)
                || self.rides_along(rider)
            {
                continue;
            }
            let mut moved = self.displace_by_axis(
                rider,
                platform,
                &[distance[X], 0.0, distance[Z]],
                Manner::WALK,
            );
            // Even a fixed rider stays on top, or it would be left inside.
            if distance[Y] != 0.0 {
                let top = self.body(platform).y + self.body(platform).platform.height;
                self.space.bodies.copies[rider].y = top.clamp(f32::MIN, f32::MAX);
                self.space.bodies.note_change(rider, Changed::POSITION);
                (moved.to[Y], moved.moved) = (self.body(rider).y, moved.moved | Axes::Y);
            }
            self.carry_riders(rider, moved.travelled(), depth - 1);
        }
    }

    /// Whether a member of a rider's group that comes before it has the same support, and so moves it.
    fn rides_along(&self, rider: usize) -> bool {
        let mut group = self.space.groups.members(rider, X);
        group.any(|other| other < rider && self.body(other).support == self.body(rider).support)
    }
}
