//! The rules for whether a wall, a platform or an obstacle stops a move.

use super::space::Space;
use crate::broadphase::blockers::{Blocker, Nearby};
use crate::geometry::axis::Axis;
use crate::geometry::footprint::{Footprint, Trapezoid};
use crate::geometry::rect::Rect;
use crate::model::body::{Body, BodyFlags};
use crate::model::events::Cause;
use crate::state::contents::State;

/// One mover, and all that is around it.
pub struct Surroundings<'a> {
    pub state: &'a State,
    pub space: &'a Space,
    pub rank: usize,
    pub mover: &'a Body,
    /// The rank of a body that does not block this move, such as one that it is parting from.
    pub partner: usize,
    /// Whether those that stand on the mover or on its partner go with it, and so don't block it.
    pub carries: bool,
}

impl Surroundings<'_> {
    /// The blockers that may stop a move of up to this far on X and Z.
    #[inline(always)]
    pub fn nearby(&self, [dx, dz]: [f32; 2]) -> Nearby {
        let Body { x, z, .. } = *self.mover;
        match self.space.brute_force {
            true => Nearby::UNKNOWN,
            false => self.space.blockers.nearby(
                &self.state.stage.walls,
                self.mover,
                &Rect::spanning([x, z], [x + dx, z + dz]),
            ),
        }
    }

    /// The wall or the platform that the mover would be inside at a point.
    pub fn enclosure(&self, at: [f32; 2]) -> Option<Cause> {
        self.lateral(&Nearby::UNKNOWN, at, [0.0; 2], false)
    }

    /// The outline of the wall, the platform or the hole that a cause names.
    pub fn outline(&self, cause: Cause) -> Option<Trapezoid<'_>> {
        let stage = &self.state.stage;
        match cause {
            Cause::Wall(index) => Some(Trapezoid::on_stage(&stage.walls.list()[index as usize])),
            Cause::Hole(index) => Some(Trapezoid::on_stage(&stage.holes.list()[index as usize])),
            Cause::Platform(entity) => {
                Some(self.space.bodies.copies[self.state.roster.find(entity)?].platform_shape())
            }
            _has_none => None,
        }
    }

    /// What stops a move along the floor. `heading` has the signs of the move on X and Z, even
    /// where rounding leaves `to` in place.
    #[inline(always)]
    pub fn lateral(
        &self,
        nearby: &Nearby,
        to: [f32; 2],
        heading: [f32; 2],
        swept: bool,
    ) -> Option<Cause> {
        let (mover, from) = (self.mover, self.mover.floor_position());
        let in_the_way =
            |shape: Trapezoid| shape.holds(to[0], to[1]) || swept && shape.bars_path(from, to);
        self.first(
            nearby,
            &Rect::spanning(if swept { from } else { to }, to),
            |wall| wall.height > mover.y && in_the_way(Trapezoid::on_stage(wall)),
            |other| {
                if other.has(BodyFlags::PLATFORM) {
                    self.platform_spans(other, mover.y, mover.y)
                        && in_the_way(other.platform_shape())
                } else {
                    self.obstacle_blocks(other, to, heading, swept)
                }
            },
        )
    }

    /// What stops a move from the mover's altitude to `to`, at the point `at`.
    #[inline(never)]
    pub fn vertical(
        &self,
        nearby: &Nearby,
        at: [f32; 2],
        to: f32,
        descends: bool,
    ) -> Option<Cause> {
        let (low, high) = if descends { (to, self.mover.y) } else { (self.mover.y, to) };
        self.first(
            nearby,
            &Rect::point(at),
            |wall| descends && wall.height > to && Trapezoid::on_stage(wall).holds(at[0], at[1]),
            |other| {
                other.has(BodyFlags::PLATFORM)
                    && self.platform_spans(other, low, high)
                    && other.platform_shape().holds(at[0], at[1])
            },
        )
    }

    /// The first wall, or else the first entity, that passes its test. All that do touch `area`.
    #[inline(always)]
    fn first(
        &self,
        nearby: &Nearby,
        area: &Rect,
        wall_blocks: impl Fn(&Footprint) -> bool,
        entity_blocks: impl Fn(&Body) -> bool,
    ) -> Option<Cause> {
        let (walls, bodies) = (&self.state.stage.walls, &self.space.bodies);
        let blocks = |&blocker: &Blocker| match blocker {
            Blocker::Wall(index) => {
                !self.mover.has(BodyFlags::IGNORES_WALLS)
                    && wall_blocks(&walls.list()[index as usize])
            }
            Blocker::Entity(rank) => {
                entity_blocks(&bodies.copies[rank as usize]) && !self.ignores(rank as usize)
            }
        };
        let among_all = || {
            let entities = bodies.blockers().iter().copied().map(Blocker::Entity);
            (0..walls.list().len() as u32).map(Blocker::Wall).chain(entities).find(blocks)
        };
        let first = match nearby.list() {
            Some(&[only]) => Some(only).filter(
                #[inline(always)]
                |only| blocks(only),
            ),
            Some(list) => list.iter().copied().filter(blocks).min(),
            None if self.space.brute_force => among_all(),
            None => self.search(area, &blocks),
        };
        debug_assert!(!self.space.is_audited(self.rank) || first == among_all());
        first.map(|blocker| match blocker {
            Blocker::Wall(index) => Cause::Wall(index),
            Blocker::Entity(rank) => {
                let entity = self.state.roster.entity(rank as usize);
                let is_platform = bodies.copies[rank as usize].has(BodyFlags::PLATFORM);
                if is_platform { Cause::Platform(entity) } else { Cause::Obstacle(entity) }
            }
        })
    }

    #[inline(never)]
    fn search(&self, area: &Rect, blocks: &dyn Fn(&Blocker) -> bool) -> Option<Blocker> {
        let mut first = None;
        self.space.blockers.search(&self.state.stage.walls, self.mover, area, |blocker| {
            if first.is_none_or(|first| blocker < first) && blocks(&blocker) {
                first = Some(blocker);
            }
        });
        first
    }

    #[inline(always)]
    pub(super) fn ignores(&self, rank: usize) -> bool {
        rank == self.partner
            || self.carries
                && [self.rank, self.partner].iter().any(|&under| {
                    self.space.bodies.copies[rank].support == self.state.roster.rows[under].entity
                })
            || self.space.groups.are_one(rank, self.rank, Axis::X)
    }

    /// Whether a platform is level with the mover while its feet go from `low` to `high`.
    #[inline]
    fn platform_spans(&self, platform: &Body, low: f32, high: f32) -> bool {
        !self.mover.has(BodyFlags::IGNORES_PLATFORMS)
            && platform.y <= high + self.mover.height
            && platform.y + platform.platform.height > low
    }

    #[inline]
    fn obstacle_blocks(
        &self,
        obstacle: &Body,
        to: [f32; 2],
        heading: [f32; 2],
        swept: bool,
    ) -> bool {
        let mover = self.mover;
        let (from, at, reach) =
            (mover.floor_position(), obstacle.floor_position(), [mover.reach_x, mover.reach_z]);
        let approaches = |i: usize| {
            if heading[i] > 0.0 { at[i] >= from[i] } else { heading[i] < 0.0 && at[i] <= from[i] }
        };
        let ends_near = |i: usize| (at[i] - to[i]).abs() < reach[i];
        !mover.has(BodyFlags::IGNORES_OBSTACLES)
            && (approaches(0) || approaches(1))
            && (ends_near(0) && ends_near(1) || swept && passes_near(from, to, at, reach))
    }
}

/// Whether some point of the path is strictly within `reach` of `at` on both axes.
fn passes_near(from: [f32; 2], to: [f32; 2], at: [f32; 2], reach: [f32; 2]) -> bool {
    let (mut enters, mut leaves) = (0.0_f64, 1.0_f64);
    for i in 0..2 {
        // The offsets are rounded as for the end of a move, so a mover at rest beside it is free.
        let (start, end, reach) =
            (f64::from(from[i] - at[i]), f64::from(to[i] - at[i]), f64::from(reach[i]));
        if reach <= 0.0 || start.min(end) >= reach || start.max(end) <= -reach {
            return false;
        }
        if start != end {
            let (a, b) = ((-reach - start) / (end - start), (reach - start) / (end - start));
            (enters, leaves) = (enters.max(a.min(b)), leaves.min(a.max(b)));
        }
    }
    enters < leaves
}
