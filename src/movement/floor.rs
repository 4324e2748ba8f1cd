//! What a body stands on, and the guard that keeps it from being pushed off.

use super::obstruction::Surroundings;
use crate::broadphase::blockers::Blocker;
use crate::geometry::footprint::Trapezoid;
use crate::geometry::rect::Rect;
use crate::model::body::BodyFlags;
use crate::model::events::Cause;

impl Surroundings<'_> {
    /// The top of the tallest wall or platform at a point that is no higher than the mover's feet.
    fn raised_floor(&self, [x, z]: [f32; 2]) -> Option<f32> {
        let (mover, walls, mut tallest) = (self.mover, &self.state.stage.walls, None);
        self.space.blockers.search(walls, mover, &Rect::point([x, z]), |blocker| {
            let top = match blocker {
                Blocker::Wall(index) => Some(&walls.list()[index as usize])
                    .filter(|wall| {
                        !mover.has(BodyFlags::IGNORES_WALLS)
                            && Trapezoid::on_stage(wall).holds(x, z)
                    })
                    .map(|wall| wall.height),
                Blocker::Entity(rank) => Some(&self.space.bodies.copies[rank as usize])
                    .filter(|_| {
                        !mover.has(BodyFlags::IGNORES_PLATFORMS) && !self.ignores(rank as usize)
                    })
                    .filter(|other| {
                        other.has(BodyFlags::PLATFORM) && other.platform_shape().holds(x, z)
                    })
                    .map(|platform| platform.y + platform.platform.height),
            };
            if top > tallest && top <= Some(mover.y) {
                tallest = top;
            }
        });
        tallest
    }

    /// The drop that a move along the floor would take a grounded mover over.
    #[inline(never)]
    pub fn drop_ahead(&self, to: [f32; 2], swept: bool) -> Option<Cause> {
        let (stage, from) = (&self.state.stage, self.mover.floor_position());
        if self.mover.has(BodyFlags::IN_AIR) {
            return None;
        }
        let (here, there) = (self.raised_floor(from), self.raised_floor(to));
        match here {
            Some(top) if there.unwrap_or(0.0) < top => Some(Cause::Ledge),
            _ if there.is_some() || here.is_none() && stage.hole_at(from).is_some() => None,
            None if swept => {
                let mut first = None;
                stage.holes.tree().search(&Rect::spanning(from, to), |index| {
                    let hole = Trapezoid::on_stage(&stage.holes.list()[index]);
                    if first.is_none_or(|first| index < first)
                        && (hole.holds(to[0], to[1]) || hole.bars_path(from, to))
                    {
                        first = Some(index);
                    }
                });
                first.map(|index| Cause::Hole(index as u32))
            }
            _ => stage.hole_at(to).map(|index| Cause::Hole(index as u32)),
        }
    }
}
