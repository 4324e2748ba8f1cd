//! What a body stands on, the guard that keeps it from being pushed off, and the sides of holes.

use super::obstruction::Surroundings;
use crate::broadphase::blockers::Blocker;
use crate::geometry::bisect::furthest_free;
use crate::geometry::footprint::Trapezoid;
use crate::geometry::rect::Rect;
use crate::model::body::BodyFlags;
use crate::model::events::Cause;
use crate::model::handle::Entity;

/// How many walls, platforms and holes a swept move may cross from one to the next.
const MOST_SUPPORTS: usize = 16;

/// What is under a point.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ground {
    Level,
    /// The wall with this index.
    Wall(u32),
    Platform(Entity),
    /// The hole with this index.
    Hole(u32),
}

/// The point that is a share of the way from one to another.
fn along(from: [f32; 2], to: [f32; 2], share: f32) -> [f32; 2] {
    [0, 1].map(|i| if share == 1.0 { to[i] } else { from[i] + (to[i] - from[i]) * share })
}

impl Surroundings<'_> {
    /// What the mover would come down on at a point, and its height.
    pub fn floor(&self, at: [f32; 2]) -> (Ground, f32) {
        match self.raised_floor(at) {
            Some((top, Blocker::Wall(index))) => (Ground::Wall(index), top),
            Some((top, Blocker::Entity(rank))) => {
                (Ground::Platform(self.state.roster.entity(rank as usize)), top)
            }
            None => self
                .state
                .stage
                .hole_at(at)
                .map_or((Ground::Level, 0.0), |index| (Ground::Hole(index as u32), f32::MIN)),
        }
    }

    /// The top and the outline of a blocker, if the mover could stand on it.
    fn surface(&self, blocker: Blocker) -> Option<(f32, Trapezoid<'_>)> {
        match blocker {
            Blocker::Wall(index) => {
                let wall = &self.state.stage.walls.list()[index as usize];
                (!self.mover.has(BodyFlags::IGNORES_WALLS))
                    .then(|| (wall.height, Trapezoid::on_stage(wall)))
            }
            Blocker::Entity(rank) => {
                let other = &self.space.bodies.copies[rank as usize];
                let counts = other.has(BodyFlags::PLATFORM)
                    && !self.mover.has(BodyFlags::IGNORES_PLATFORMS)
                    && !self.ignores(rank as usize);
                counts.then(|| (other.y + other.platform.height, other.platform_shape()))
            }
        }
    }

    /// The tallest wall or platform at a point that is no higher than the mover's feet, and its top.
    fn raised_floor(&self, [x, z]: [f32; 2]) -> Option<(f32, Blocker)> {
        let mut tallest: Option<(f32, Blocker)> = None;
        self.space.blockers.search(
            &self.state.stage.walls,
            self.mover,
            &Rect::point([x, z]),
            |blocker| {
                if let Some((top, outline)) = self.surface(blocker)
                    && top <= self.mover.y
                    && outline.holds(x, z)
                    && tallest.is_none_or(|(best, other)| (top, other) > (best, blocker))
                {
                    tallest = Some((top, blocker));
                }
            },
        );
        tallest
    }

    /// The drop that a move along the floor would take a grounded mover over.
    #[inline(never)]
    pub fn drop_ahead(&self, to: [f32; 2], swept: bool) -> Option<Cause> {
        let from = self.mover.floor_position();
        let (mut ground, level) = self.floor(from);
        if self.mover.has(BodyFlags::IN_AIR) || matches!(ground, Ground::Hole(_)) {
            return None;
        }
        let drop_to = |(ground, height): (Ground, f32)| match ground {
            Ground::Hole(index) if level <= 0.0 => Some(Cause::Hole(index)),
            _ => (height < level).then_some(Cause::Ledge),
        };
        let point = |share: f32| along(from, to, share);
        let mut share = 0.0;
        for _ in 0..MOST_SUPPORTS {
            let leaves = |end: f32| self.leaves(ground, point(share), point(end)).then_some(end);
            let Some(end) = leaves(1.0).filter(|_| swept) else { return drop_to(self.floor(to)) };
            share = furthest_free(share, end, end, &leaves).1;
            let next = self.floor(point(share));
            if let Some(cause) = drop_to(next) {
                return Some(cause);
            }
            ground = next.0;
        }
        Some(Cause::Ledge)
    }

    /// The hole whose side is in the way of a mover that is down in it. It stops him as a wall would.
    pub fn side_of_hole(&self, to: [f32; 2]) -> Option<Cause> {
        if self.mover.y >= 0.0 || self.mover.has(BodyFlags::IGNORES_WALLS) {
            return None;
        }
        let (stage, from) = (&self.state.stage, self.mover.floor_position());
        let (mut hole, mut share) = (stage.hole_at(from)?, 0.0);
        for _ in 0..MOST_SUPPORTS {
            let outline = Trapezoid::on_stage(&stage.holes.list()[hole]);
            let leaves = |end: f32| {
                let [x, z] = along(from, to, end);
                (!outline.holds(x, z)).then_some(end)
            };
            share = furthest_free(share, 1.0, leaves(1.0)?, &leaves).1;
            let Some(next) = stage.hole_at(along(from, to, share)) else { break };
            hole = next;
        }
        Some(Cause::Hole(hole as u32))
    }

    /// Whether the way from one point to another goes off the floor that the first is on.
    fn leaves(&self, ground: Ground, from: [f32; 2], to: [f32; 2]) -> bool {
        let outline = match ground {
            Ground::Wall(index) => self.outline(Cause::Wall(index)),
            Ground::Platform(entity) => self.outline(Cause::Platform(entity)),
            Ground::Level | Ground::Hole(_) => {
                let (holes, mut meets_hole) = (&self.state.stage.holes, false);
                holes.tree().search(&Rect::spanning(from, to), |index| {
                    let hole = Trapezoid::on_stage(&holes.list()[index]);
                    meets_hole |= hole.holds(to[0], to[1]) || hole.bars_path(from, to);
                });
                return meets_hole;
            }
        };
        outline.is_none_or(|outline| !outline.holds(to[0], to[1]))
    }
}
