//! Rehearses one bind update, without its game hooks.

use super::explanation::{Explanation, Remarks, Verdict, way};
use crate::bind::grip::{Grip, is_missing, point_of};
use crate::bind::keep_clear::{When, clear, followers, holder};
use crate::bind::matching::{wanted_animation, wanted_frame};
use crate::bind::placement::{Pose, is_scaled, place};
use crate::boxes::point::PoseFlags;
use crate::contact::report::Reporter;
use crate::geometry::axis::Axis::{X, Y, Z};
use crate::model::bind::BindFlags;
use crate::model::body::{Body, BodyFlags};
use crate::model::events::Reason;
use crate::movement::scene::Scene;
use crate::state::contents::State;

/// The follower and its target must have valid bodies. `frame_count` is for the follower's animations.
pub fn rehearse_bind(
    scene: &mut Scene,
    reporter: &Reporter,
    [rank, target]: [usize; 2],
    step: u64,
    frame_count: impl Fn(i32) -> i32,
) -> Explanation {
    let (state, mut own, mut leader) = (scene.state, *scene.body(rank), *scene.body(target));
    let from = own.position();
    let mut grip = None;
    if state.roster.hold(rank).is_some() || is_scaled(&leader) {
        match Grip::of(state, rank, &own, &leader) {
            Ok(taken) => grip = Some(taken),
            Err(reason) => return Explanation::of(0, Verdict::BindEnds(reason)),
        }
    }
    let posed_frame = grip.as_ref().and_then(Grip::posed_frame);
    if let Err(verdict) = match_frame(state, rank, &mut own, &leader, posed_frame, frame_count) {
        return Explanation::of(0, verdict);
    }
    let mut explanation = Explanation::of(0, Verdict::Follows);
    if let Some(grip) = &mut grip {
        grip.place(state, rank, [&mut own, &mut leader], Some(step));
        if state.roster.hold(rank).is_some() {
            explanation = describe_hold(state, rank, &own, grip);
        }
    } else {
        let pose = (target != rank).then(|| Pose::of(&leader));
        place(state.roster.bind(rank), &mut own, pose, state.settings.dialect);
    }
    explanation.request = way(from, own.position());

    scene.space.bodies.copies[rank].y = own.position()[Y];
    scene.set_floor_position(rank, own.floor_position());
    if followers(&state.roster, rank..rank + 1).next().is_some() {
        let holders = |scene: &Scene| {
            let [x, z] = [X, Z].map(|axis| {
                let (root, _) = holder(&state.roster, rank, axis);
                if root == rank { 0.0 } else { scene.body(root).position()[axis] }
            });
            [x, 0.0, z]
        };
        let stood = holders(scene);
        explanation.stopped_by = clear(scene, reporter, rank, When::AfterPlacing, true).stopped_by;
        explanation.actor_moves = way(stood, holders(scene));
        // An update looks once more after a holder's step.
        if explanation.actor_moves != [0.0; 3] {
            clear(scene, reporter, rank, When::AfterPlacing, false);
        }
    }
    Explanation { target_moves: way(from, scene.body(rank).position()), ..explanation }
}

/// Gives the follower the animation and the frame that are asked of it, or says what comes of its
/// lacking one.
fn match_frame(
    state: &State,
    rank: usize,
    follower: &mut Body,
    target: &Body,
    posed_frame: Option<i32>,
    frame_count: impl Fn(i32) -> i32,
) -> Result<(), Verdict> {
    let (bind, dialect) = (state.roster.bind(rank), state.settings.dialect);
    let frames = |animation: i32| if animation < 0 { 0 } else { frame_count(animation) };
    let animation = wanted_animation(bind, target, dialect);
    if let Some(animation) = animation.filter(|&it| it != follower.animation) {
        if frames(animation) <= 0 {
            let removes = bind.has(BindFlags::ANIMATION_REMOVE);
            let verdict = if removes { Verdict::BindRemoves } else { Verdict::BindEnds };
            return Err(verdict(Reason::Animation));
        }
        (follower.animation, follower.frame) = (animation, 0);
    }
    let frame = posed_frame.or(wanted_frame(bind, target, dialect));
    if let Some(frame) = frame.filter(|&it| it != follower.frame) {
        if (0..frames(follower.animation)).contains(&frame) {
            follower.frame = frame;
        } else if bind.has(BindFlags::FRAME_REMOVE) {
            return Err(Verdict::BindRemoves(Reason::Frame));
        }
    }
    Ok(())
}

/// All that there is to say of a hold that has placed its follower, but for the moves.
fn describe_hold(state: &State, rank: usize, follower: &Body, grip: &Grip) -> Explanation {
    let (target_point, follower_point) = (grip.terms.target_point, grip.terms.follower_point);
    let own_point = point_of(state, rank, follower, follower_point);
    let mut notes = Remarks::empty();
    notes.set(Remarks::TARGET_POINT_MISSING, target_point != 0 && is_missing(&grip.anchor));
    notes.set(Remarks::FOLLOWER_POINT_MISSING, follower_point != 0 && is_missing(&own_point));
    notes.set(Remarks::POSED, grip.anchor.pose.intersects(!PoseFlags::RELEASE));
    notes.set(Remarks::EASING, grip.is_easing());
    notes.set(Remarks::PAUSED, follower.has(BodyFlags::FROZEN | BodyFlags::FIXED));
    let verdict = grip.end().map_or(Verdict::Follows, Verdict::BindEnds);
    let steps = grip.progress.elapsed;
    Explanation { notes, steps, target_point, follower_point, ..Explanation::of(0, verdict) }
}
