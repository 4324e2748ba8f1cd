//! The rule for how much of a requested move a body may make. Every kind of move goes by it.

use super::displacement::Displacement;
use super::manner::Manner;
use super::obstruction::Surroundings;
use crate::broadphase::blockers::Nearby;
use crate::geometry::axis::Axes;
use crate::geometry::axis::Axis::{self, X, Y, Z};
use crate::geometry::bisect::furthest_free;
use crate::model::body::{Body, BodyFlags};
use crate::model::events::Cause;
use crate::model::hooks::{Hooks, HostBlock, MoveQuery};
use crate::model::settings::Checks;

/// A body, with all that can stop it. It only answers: `Scene::commit` makes the move.
pub struct Mover<'a> {
    pub around: Surroundings<'a>,
    /// Present if the host has blockers of its own.
    pub host: Option<&'a dyn Hooks>,
    pub manner: Manner,
}

/// Where a move on one axis ends, if it gets anywhere, and what stopped it.
type Progress = (Option<f32>, Option<Cause>);

/// Why nothing moves a body, if that is so.
#[inline(always)]
pub fn immovable(body: &Body, checks: Checks) -> Option<Cause> {
    if !body.has(checks.immovable_flags()) {
        return None;
    }
    let failed =
        Checks::FAILED_BY.iter().find(|&&(check, flag)| checks.contains(check) && body.has(flag));
    Some(
        failed
            .filter(|_| !body.has(BodyFlags::FIXED))
            .map_or(Cause::Fixed, |&(check, _)| Cause::Check(check)),
    )
}

/// What stops a move along the floor, the limits aside.
#[inline(never)]
fn lateral_or_drop(
    around: &Surroundings,
    nearby: &Nearby,
    to: [f32; 2],
    heading: [f32; 2],
    manner: Manner,
) -> Option<Cause> {
    let mut blocker = around.lateral(nearby, to, heading, manner.swept);
    if manner.stays_in_holes && blocker.is_none() {
        blocker = around.side_of_hole(to);
    }
    if manner.guarded && blocker.is_none() { around.drop_ahead(to, manner.swept) } else { blocker }
}

impl Mover<'_> {
    /// A move on one axis, for a body that is known to be movable.
    #[inline(never)]
    pub fn slide(&self, axis: Axis, amount: f32) -> Displacement {
        let request = axis.vector(amount);
        self.travel(&self.around.nearby([request[X], request[Z]]), &request)
    }

    #[inline(always)]
    pub fn displace(&self, request: &[f32; 3]) -> Displacement {
        let body = self.around.mover;
        if let Some(cause) = immovable(body, self.manner.checks(&self.around.state.settings)) {
            let stopped_by = request.map(|amount| (amount != 0.0).then_some(cause));
            return Displacement { stopped_by, ..Displacement::none(body) };
        }
        self.travel(&self.around.nearby([request[X], request[Z]]), request)
    }

    /// As `displace`, for a body that is known to be movable.
    #[inline(always)]
    fn travel(&self, nearby: &Nearby, request: &[f32; 3]) -> Displacement {
        let (around, body) = (&self.around, self.around.mover);
        let (limits, Manner { inward, guarded, .. }) = (&around.state.stage.limits, self.manner);
        let is_sunk = self.manner.stays_in_holes && body.y < 0.0;
        // Debug builds ask even when nothing is near, so that the answer is checked.
        let is_clear = nearby.is_empty() && !guarded && !is_sunk && !cfg!(debug_assertions);
        let lateral = |to, heading, swept| {
            if is_clear {
                None
            } else {
                lateral_or_drop(around, nearby, to, heading, Manner { swept, ..self.manner })
            }
        };
        let grant = |result: &mut Displacement, axis: Axis, (end, cause): Progress| {
            result.stopped_by[axis] = cause;
            if let Some(end) = end {
                result.to[axis] = end;
                result.moved |= Axes::only(axis);
            }
        };

        let (mut result, from, [dx, dy, dz]) =
            (Displacement::none(body), body.position(), *request);
        if dx != 0.0 {
            let blocked = |x: f32, swept| {
                limits
                    .refusing(X, body, x, dx > 0.0, inward)
                    .or_else(|| lateral([x, from[Z]], [dx, 0.0], swept))
            };
            grant(&mut result, X, self.advance(from, X, dx, blocked));
        }
        if dz != 0.0 {
            let x = result.moved.has(X).then_some(result.to[X]);
            let blocked = |z: f32, swept| {
                (limits.refusing(Z, body, z, dz > 0.0, inward))
                    .or_else(|| lateral([from[X], z], [0.0, dz], swept))
                    .or_else(|| lateral([x?, z], [dx, dz], swept))
            };
            let mut progress = self.advance(from, Z, dz, blocked);
            if let (Some(x), Some(z)) = (x, progress.0)
                && let Some(block) = self.ask_host(from, [x, from[Y], z])
            {
                progress = (None, Some(Cause::Host(block.blocker)));
            }
            grant(&mut result, Z, progress);
        }
        if dy != 0.0 {
            let at = [result.to[X], result.to[Z]];
            let blocked = |y: f32, _| {
                (limits.refusing(Y, body, y, dy > 0.0, inward)).or_else(|| {
                    if is_clear { None } else { around.vertical(nearby, at, y, dy < 0.0) }
                })
            };
            let progress = self.advance(result.to, Y, dy, blocked);
            grant(&mut result, Y, progress);
        }
        result
    }

    /// Tries one axis against `blocked`, which takes the coordinate and whether the path counts,
    /// and then against the host.
    #[inline(always)]
    fn advance(
        &self,
        from: [f32; 3],
        axis: Axis,
        amount: f32,
        blocked: impl Fn(f32, bool) -> Option<Cause>,
    ) -> Progress {
        let wanted = from[axis] + amount;
        let progress = match blocked(wanted, self.manner.swept) {
            None => (Some(wanted), None),
            Some(cause) if self.manner.partial => {
                let (end, cause) =
                    furthest_free(from[axis], wanted, cause, &|end| blocked(end, true));
                (end, Some(cause))
            }
            Some(cause) => (None, Some(cause)),
        };
        let Some(end) = progress.0 else { return progress };
        let mut to = from;
        to[axis] = end;
        let Some(HostBlock { fraction, blocker }) = self.ask_host(from, to) else {
            return progress;
        };
        // Rounding must not carry the mover past the end.
        let end = (from[axis] + (end - from[axis]) * fraction)
            .clamp(from[axis].min(end), from[axis].max(end));
        let goes = self.manner.partial
            && fraction > 0.0
            && end != from[axis]
            && blocked(end, self.manner.swept).is_none();
        (goes.then_some(end), Some(Cause::Host(blocker)))
    }

    #[inline(always)]
    fn ask_host(&self, from: [f32; 3], to: [f32; 3]) -> Option<HostBlock> {
        let host = self.host?;
        let mover = self.around.state.roster.host_entity(self.around.rank);
        host.blocking(&MoveQuery { mover, swept: self.manner.swept, from, to })
    }
}
