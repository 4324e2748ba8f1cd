//! A platform that the host moves pushes bodies out of its way, and stops at one that cannot go.

use super::displacement::Displacement;
use super::manner::Manner;
use super::scene::Scene;
use crate::geometry::axis::Axis::{self, X, Y, Z};
use crate::geometry::bisect::furthest_free;
use crate::geometry::bounded::bounded;
use crate::model::bind::Source;
use crate::model::body::{Body, BodyFlags};
use crate::model::events::Cause;
use crate::model::settings::Options;

/// How many platforms deep a stack is carried.
pub(super) const TALLEST_STACK: usize = 8;
/// How often the allowance for rounding is widened, in looking for a place outside a platform.
const WIDENINGS: usize = 8;

/// A platform's move on one axis.
struct Sweep {
    platform: usize,
    /// The platform that carries or pushes it, or else itself.
    partner: usize,
    axis: Axis,
    /// The platform before and after.
    was: Body,
    is: Body,
}

/// Who moves a platform. One that another platform pushes or carries pushes no third.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Driver {
    Host,
    Platform,
}

/// Whether a body meets a platform in going from `from` to `to` on an axis.
fn meets(platform: &Body, body: &Body, axis: Axis, [from, to]: [f32; 2]) -> bool {
    let [low, high] = if axis == Y { [from.min(to), from.max(to)] } else { [body.y; 2] };
    let point = |at: f32| {
        let mut position = body.position();
        position[axis] = at;
        [position[X], position[Z]]
    };
    let (outline, [x, z]) = (platform.platform_shape(), point(to));
    platform.y <= high + body.height
        && platform.y + platform.platform.height > low
        && (outline.holds(x, z) || axis != Y && outline.bars_path(point(from), [x, z]))
}

impl Sweep {
    fn distance(&self) -> f32 {
        bounded(self.is.position()[self.axis] - self.was.position()[self.axis])
    }

    /// How far a body must go to be just ahead of the platform, if that has reached or passed it.
    fn push_on(&self, body: &Body) -> Option<f32> {
        let (axis, distance, at) = (self.axis, self.distance(), body.position()[self.axis]);
        let is_reached = meets(&self.was, body, axis, [at, bounded(at - distance)])
            || meets(&self.is, body, axis, [at; 2]);
        if !is_reached || meets(&self.was, body, axis, [at; 2]) {
            return None;
        }
        let size = at.abs() + distance.abs() + self.is.position()[axis].abs() + body.height.abs();
        let mut rounding = (f32::EPSILON * bounded(size)).max(f32::MIN_POSITIVE).copysign(distance);
        // Had it gone all the way with the platform, it would still be outside.
        let mut ahead = bounded(at + distance);
        for _ in 0..WIDENINGS {
            if !meets(&self.is, body, axis, [ahead; 2]) {
                break;
            }
            (ahead, rounding) = (bounded(ahead + rounding), 4.0 * rounding);
        }
        let is_met = |end: f32| meets(&self.is, body, axis, [ahead, end]).then_some(());
        is_met(at)?;
        let clear = furthest_free(ahead, at, (), &is_met).0.unwrap_or(ahead);
        let push = bounded(clear - at);
        let falls_short = if push > 0.0 { at + push < clear } else { at + push > clear };
        Some(if falls_short { bounded(push * (1.0 + f32::EPSILON)) } else { push })
    }
}

impl Scene<'_> {
    /// As `displace`, on one axis, with each platform of the group clearing its way.
    pub(super) fn plough(
        &mut self,
        [rank, partner]: [usize; 2],
        axis: Axis,
        amount: f32,
        driver: Driver,
    ) -> Displacement {
        if amount == 0.0 || self.platforms_with(rank, axis).next().is_none() {
            return self.displace_by_axis(rank, partner, &axis.vector(amount), Manner::WALK);
        }
        let from = self.body(rank).position()[axis];
        let (mut room, mut cause) = self.allowance(rank, partner, axis, amount, Manner::WALK);
        if cause.is_some() {
            // Rounding must not leave it short of what stops it, such as its base.
            room = bounded(room * (1.0 + f32::EPSILON));
        }
        let jam_at = |to: f32| self.jam([rank, partner], axis, bounded(to - from), driver);
        let wanted = bounded(from + room);
        if let Some(body) = jam_at(wanted) {
            let (end, body) = furthest_free(from, wanted, body, &jam_at);
            room = end.map_or(0.0, |end| bounded(end - from));
            cause = Some(Cause::Obstacle(self.state.roster.entity(body)));
        }

        // The way is cleared first, so that the platform is not in the way of those that it pushes.
        let mut member = Some(rank).filter(|_| room != 0.0);
        while let Some(platform) = member {
            self.clear_way([platform, partner], axis, room, driver);
            member = self.space.groups.next_member(rank, platform, axis);
        }
        let mut moved = self.displace_by_axis(rank, partner, &axis.vector(room), Manner::WALK);
        moved.stopped_by[axis] = cause.or(moved.stopped_by[axis]);
        moved
    }

    /// Pushes aside those who are in a body's way for this far, if it is a platform.
    pub(super) fn clear_way(
        &mut self,
        [platform, partner]: [usize; 2],
        axis: Axis,
        distance: f32,
        driver: Driver,
    ) {
        if !self.body(platform).has(BodyFlags::PLATFORM) {
            return;
        }
        let sweep = self.sweep([platform, partner], axis, distance);
        for rank in 0..self.space.bodies.copies.len() {
            let Some(push) = self.push_aside(&sweep, rank) else { continue };
            if driver == Driver::Host {
                let moved = self.plough([rank, platform], axis, push, Driver::Platform);
                self.carry_riders(rank, moved.travelled(), platform, TALLEST_STACK);
            } else if self.platforms_with(rank, axis).next().is_none() {
                self.displace(rank, platform, &axis.vector(push), Manner::WALK);
            }
        }
    }

    fn sweep(&self, [platform, partner]: [usize; 2], axis: Axis, distance: f32) -> Sweep {
        let (was, mut is) = (*self.body(platform), *self.body(platform));
        is.set_position(Displacement::by(&was, axis, distance).to);
        Sweep { platform, partner, axis, was, is }
    }

    fn platforms_with(&self, rank: usize, axis: Axis) -> impl Iterator<Item = usize> {
        let members = self.space.groups.members(rank, axis);
        members.filter(|&member| self.body(member).has(BodyFlags::PLATFORM))
    }

    /// A body that cannot get out of the way, if a group's platforms go this far.
    fn jam(
        &self,
        [group, partner]: [usize; 2],
        axis: Axis,
        amount: f32,
        driver: Driver,
    ) -> Option<usize> {
        self.platforms_with(group, axis).find_map(|platform| {
            let sweep = self.sweep([platform, partner], axis, amount);
            (0..self.space.bodies.copies.len()).find(|&rank| self.jams(&sweep, rank, driver))
        })
    }

    fn jams(&self, sweep: &Sweep, rank: usize, driver: Driver) -> bool {
        let Sweep { platform, axis, .. } = *sweep;
        if self.body(rank).has(BodyFlags::NEVER_TARGET) {
            return false;
        }
        if axis == Y && sweep.distance() > 0.0 && self.rides_on(rank, platform) {
            let lift = self.mover(rank, platform, Manner::WALK).slide(Y, sweep.distance());
            return lift.stopped_by[Y].is_some_and(|cause| !self.rises_with(cause, platform));
        }
        self.push_aside(sweep, rank).is_some_and(|push| {
            self.allowance(rank, platform, axis, push, Manner::WALK).1.is_some()
                || match driver {
                    Driver::Host => {
                        self.jam([rank, platform], axis, push, Driver::Platform).is_some()
                    }
                    Driver::Platform => self.platforms_with(rank, axis).next().is_some(),
                }
        })
    }

    /// Whether what a rider meets overhead is going up too, as a cabin's roof does.
    fn rises_with(&self, cause: Cause, platform: usize) -> bool {
        let Cause::Platform(roof) = cause else { return false };
        self.state.roster.find(roof).is_some_and(|roof| {
            self.space.groups.are_one(roof, platform, Y) || self.rides_on(roof, platform)
        })
    }

    /// How far a body must go, if it is in a platform's way.
    fn push_aside(&self, sweep: &Sweep, rank: usize) -> Option<f32> {
        let (&Sweep { platform, partner, axis, .. }, body) = (sweep, self.body(rank));
        if self.space.bodies.is_absent(rank) || body.has(BodyFlags::IGNORES_PLATFORMS) {
            return None;
        }
        let push = sweep.push_on(body)?;
        let groups = &self.space.groups;
        let goes_along = |leader: usize| {
            groups.are_one(rank, leader, X)
                || groups.are_one(rank, leader, axis)
                || groups.members(rank, X).any(|member| self.rides_on(member, leader))
        };
        let is_spared = self.would_spring_back(rank, axis)
            || goes_along(platform)
            || goes_along(partner)
            || self.rides_on(platform, rank);
        (!is_spared).then_some(push)
    }

    /// Whether a body's bind would undo a push, since no target goes with it.
    fn would_spring_back(&self, rank: usize, axis: Axis) -> bool {
        let (groups, roster) = (&self.space.groups, &self.state.roster);
        if self.state.settings.has(Options::FIRM_SOLIDS) {
            groups.source(rank, axis) == Source::Level
                || !groups.can_stop(rank, self.body(rank), axis)
        } else {
            roster.target(rank).is_some() && roster.bind(rank).source(axis) != Source::Free
        }
    }

    /// Whether a body is anywhere in the stack on a platform, or on one that is one body with that.
    fn rides_on(&self, rider: usize, platform: usize) -> bool {
        let under = |&rank: &usize| self.state.roster.find(self.body(rank).support?);
        let mut stack = std::iter::successors(under(&rider), under).take(TALLEST_STACK);
        stack.any(|rank| self.space.groups.are_one(rank, platform, X))
    }
}
