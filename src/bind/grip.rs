//! Where a follower goes under a hold, or on a target that has a scale.

use super::placement::{Pose, orient, scale_of};
use crate::boxes::point::Point;
use crate::geometry::axis::Axis;
use crate::geometry::bounded::bounded;
use crate::model::bind::{Bind, Source};
use crate::model::body::Body;
use crate::model::events::Reason;
use crate::model::hold::{Progress, Terms};
use crate::model::settings::Options;
use crate::state::contents::State;

/// A bind as it applies to the target's present frame.
pub struct Grip {
    /// With the pose's direction rule and sort adjustment.
    bind: Bind,
    pub terms: Terms,
    /// The target's point.
    pub anchor: Point,
    pub progress: Progress,
}

/// The point of this number on a body's frame, or `Point::MISSING`.
pub fn point_of(state: &State, rank: usize, body: &Body, number: u32) -> Point {
    if number == 0 {
        return Point::MISSING;
    }
    let animation = state.boxes.animation(&state.roster.rows[rank].boxes, body.animation);
    *animation.point(number as u8, body.frame)
}

pub fn is_missing(point: &Point) -> bool {
    point.identity == Point::MISSING.identity
}

/// How far a point is from the position of its body, as that faces and is scaled.
pub fn reach_of(point: &Point, body: &Body) -> [f32; 3] {
    let [x, y, z] = point.offset;
    [if body.faces_right() { x } else { -x }, y, z].map(|length| length * scale_of(body))
}

impl Grip {
    /// The grip on the entity at `rank`, or the reason why its target's state breaks it.
    pub fn of(state: &State, rank: usize, follower: &Body, target: &Body) -> Result<Self, Reason> {
        let hold = state.roster.hold(rank).copied().unwrap_or_default();
        let progress = hold.progress.unwrap_or_else(|| Progress::begin(follower, target));
        progress.breach(hold.terms.breaks, target).map_or(Ok(()), Err)?;
        let anchor = state.roster.target(rank).map_or(Point::MISSING, |holder| {
            point_of(state, holder, target, hold.terms.target_point)
        });
        let mut bind = *state.roster.bind(rank);
        bind.direction = anchor.posed_direction().unwrap_or(bind.direction);
        bind.sort_id = anchor.posed_sort_id().unwrap_or(bind.sort_id);
        Ok(Self { bind, terms: hold.terms, anchor, progress })
    }

    pub fn posed_frame(&self) -> Option<i32> {
        self.anchor.posed_frame()
    }

    /// Turns and moves the follower, whose animation and frame have been matched.
    pub fn place(
        &mut self,
        state: &State,
        rank: usize,
        [follower, target]: [&mut Body; 2],
        step: Option<u64>,
    ) {
        let stood = follower.position();
        // A follower that is one body with its target goes the whole of a push, even while it eases.
        if state.settings.has(Options::FIRM_SOLIDS) && self.is_easing() {
            self.progress.follow_pushes(stood);
        }
        if let Some(step) = step {
            self.progress.reach(step, follower);
            // TOWARD and AWAY must not see what an earlier update of this step did.
            if self.bind.source(Axis::X) != Source::Free {
                follower.x = self.progress.stood_at;
            }
        }
        let is_own_target = state.roster.target(rank) == Some(rank);
        let pose = (!is_own_target).then(|| Pose::of(target));
        let is_flipped = orient(&self.bind, follower, pose, state.settings.dialect);
        if is_own_target {
            target.facing = follower.facing;
        }
        let inset = reach_of(&point_of(state, rank, follower, self.terms.follower_point), follower);
        let position = Axis::ALL.map(|axis| {
            let mirrored = |length: f32, is_mirrored: bool| {
                if is_mirrored && axis == Axis::X { -length } else { length }
            };
            let offset = bounded(self.bind.offset[axis] as f32 + self.terms.fine[axis]);
            let spot = match self.bind.source(axis) {
                Source::Free => return stood[axis],
                Source::Level => offset,
                Source::Target => {
                    let anchor = mirrored(self.anchor.offset[axis], !target.faces_right());
                    let reach = bounded(anchor + mirrored(offset, is_flipped)) * scale_of(target);
                    bounded(target.position()[axis] + reach)
                }
            };
            self.eased(axis, bounded(spot - inset[axis]))
        });
        follower.set_position(position);
        self.progress.note_placed(position);
    }

    pub fn is_easing(&self) -> bool {
        self.progress.elapsed < self.terms.ease_steps
    }

    fn eased(&self, axis: Axis, goal: f32) -> f32 {
        let Progress { origin, elapsed, .. } = self.progress;
        if !self.is_easing() {
            return goal;
        }
        let stride = bounded(goal - origin[axis]) / self.terms.ease_steps as f32;
        bounded(origin[axis] + stride * elapsed as f32)
    }

    /// Why the bind ends now that the follower is placed, if it does.
    pub fn end(&self) -> Option<Reason> {
        if self.anchor.releases() {
            return Some(Reason::Released);
        }
        (1..=self.progress.elapsed).contains(&self.terms.duration).then_some(Reason::Duration)
    }
}
