//! One bind update. It goes in phases, and looks at the world afresh after each game hook.

use super::binder::Binder;
use super::grip::Grip;
use super::matching::{wanted_animation, wanted_frame};
use super::placement::{PLACED, Pose, is_scaled, place};
use crate::model::bind::{Bind, BindFlags};
use crate::model::body::Body;
use crate::model::events::{Happening, Reason};
use crate::model::handle::{Entity, HostEntity, HostRef};
use crate::model::hooks::{BodyChange, Changed, HookSet, Hooks};
use crate::model::settings::Dialect;
use crate::state::staleness::Change;

/// The parts of an update, in order. Each but the last may run a game hook.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Phase {
    TargetCallback,
    FollowerCallback,
    Animation,
    Frame,
    Placement,
}

/// The follower or the target.
#[derive(Clone, Copy)]
pub(super) struct Party {
    pub rank: usize,
    pub known_as: HostEntity,
    body: HostRef,
}

/// A bind as it stands between two game hooks.
struct View {
    bind: Bind,
    is_hold: bool,
    dialect: Dialect,
    follower: Party,
    target: Option<Party>,
}

impl<H: Hooks> Binder<'_, H> {
    pub fn update(&self, follower: Entity) {
        self.advance(follower, Phase::TargetCallback, |_| false);
    }

    /// Runs an update from `phase` on. If it `must_wait` for its target, by rank, it returns the
    /// phase to go on from and that rank.
    pub(super) fn advance(
        &self,
        follower: Entity,
        mut phase: Phase,
        mut must_wait: impl FnMut(usize) -> bool,
    ) -> Option<(Phase, usize)> {
        loop {
            let view = self.view(follower)?;
            if phase == Phase::FollowerCallback {
                self.hooks.self_to_other(
                    view.follower.known_as,
                    view.target.map(|target| target.known_as),
                );
                phase = Phase::Animation;
                continue;
            }
            let target = view.target?;
            if must_wait(target.rank) {
                return Some((phase, target.rank));
            }
            if phase == Phase::TargetCallback && self.hooks.present().contains(HookSet::CALLBACKS) {
                self.hooks.other_to_self(target.known_as, view.follower.known_as);
                phase = Phase::FollowerCallback;
            } else {
                phase = self.apply(&view, target, phase)?;
            }
        }
    }

    /// `None` if the follower has been removed, or is being.
    #[inline(always)]
    fn view(&self, follower: Entity) -> Option<View> {
        let rank = self.state.borrow().roster.find(follower)?;
        if let Err(error) = self.fetch_record(rank) {
            self.fault(rank, error);
        }
        let state = self.state.borrow();
        let roster = &state.roster;
        let party = |rank: usize| Party {
            rank,
            known_as: roster.host_entity(rank),
            body: roster.body_refs[rank],
        };
        (!roster.details[rank].leaving && !self.hooks.is_cut_off()).then(|| View {
            bind: *roster.bind(rank),
            is_hold: roster.hold(rank).is_some(),
            dialect: state.settings.dialect,
            follower: party(rank),
            target: roster.target(rank).map(party),
        })
    }

    /// Matches and places, as far as the next game hook. Returns the phase after that hook.
    #[inline(always)]
    fn apply(&self, view: &View, target: Party, phase: Phase) -> Option<Phase> {
        let &View { ref bind, dialect, follower, .. } = view;
        let mut bodies = [Body::BLANK; 2];
        self.hooks.read_bodies(&[follower.body, target.body], &mut bodies);
        for (body, party) in bodies.iter().zip([follower, target]) {
            body.validate().map_err(|error| self.events.fault(party.known_as, error)).ok()?;
        }
        let [own, leader] = &mut bodies;
        let mut grip = None;
        if view.is_hold || is_scaled(leader) {
            grip = Some(self.take_grip([follower, target], [own, leader])?);
        }

        let animation =
            wanted_animation(bind, leader, dialect).filter(|&wanted| wanted != own.animation);
        if let Some(animation) = animation.filter(|_| phase <= Phase::Animation) {
            return self.match_animation(view, target, own, animation);
        }
        let frame = grip.as_ref().and_then(Grip::posed_frame);
        let frame = frame.or(wanted_frame(bind, leader, dialect)).filter(|&it| it != own.frame);
        if let Some(frame) = frame.filter(|_| phase <= Phase::Frame) {
            if (0..self.frame_count(follower, own.animation)).contains(&frame) {
                if !self.hooks.enter_frame(follower.known_as, frame) {
                    own.frame = frame;
                    self.write(follower, own, Changed::ANIMATION);
                }
                return Some(Phase::Placement);
            }
            if bind.has(BindFlags::FRAME_REMOVE) {
                self.dismiss(follower, target, Reason::Frame);
                return None;
            }
        }
        if let Some(grip) = &mut grip {
            self.place_by(grip, [follower, target], [own, leader]);
            return None;
        }
        place(bind, own, (target.rank != follower.rank).then(|| Pose::of(leader)), dialect);
        self.write(follower, own, PLACED);
        None
    }

    fn match_animation(
        &self,
        view: &View,
        target: Party,
        own: &mut Body,
        animation: i32,
    ) -> Option<Phase> {
        let follower = view.follower;
        if self.frame_count(follower, animation) > 0 {
            if !self.hooks.enter_animation(follower.known_as, animation) {
                (own.animation, own.frame) = (animation, 0);
                self.write(follower, own, Changed::ANIMATION);
            }
            return Some(Phase::Frame);
        }
        if view.bind.has(BindFlags::ANIMATION_REMOVE) {
            self.dismiss(follower, target, Reason::Animation);
        } else {
            self.unbind(follower.rank, target.known_as.entity, Reason::Animation);
        }
        None
    }

    fn frame_count(&self, party: Party, animation: i32) -> i32 {
        if animation < 0 { 0 } else { self.hooks.frame_count(party.known_as, animation) }
    }

    #[inline(always)]
    pub(super) fn write(&self, party: Party, body: &Body, changed: Changed) {
        self.hooks.write_bodies(&[BodyChange::new(party.body, changed, body)]);
        self.state.borrow_mut().note(Change::Body(party.rank));
    }

    /// Removes a follower that cannot match, and tells the host first.
    fn dismiss(&self, follower: Party, target: Party, reason: Reason) {
        self.state.borrow_mut().roster.details[follower.rank].leaving = true;
        self.events.add(
            Happening::Removed(reason),
            follower.known_as,
            Some(target.known_as.entity),
        );
        self.hooks.remove(follower.known_as, reason);
        let remains = self.state.borrow().roster.find(follower.known_as.entity);
        if let Some(rank) = remains {
            self.remove(rank);
        }
    }
}
