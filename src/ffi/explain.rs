//! Explanations.

use super::arguments::{Out, text, to_entity};
use super::boundary::{World, call, status_of};
use super::convert::{from_cause, to_cause};
use super::growth::{List, Struct};
use crate::abi::*;
use crate::boxes::policy::Permissions;
use crate::contact::filter::Refusal;
use crate::explain::explanation::{Explanation as Typed, Remarks, Verdict};
use crate::geometry::aabb::Miss;
use crate::geometry::axis::Axis;
use crate::model::events::Reason;
use crate::push::shove::Idle;
use crate::support::error::{Error, ErrorKind, Result, known_constant};
use crate::world::gate::Access;
use std::ffi::c_char;
use std::fmt::Write;

/// Says what each of the actor's slots would do to the target in a clinch_push_actor() at this step,
/// or the first reason why nothing. It fills in slots from 0, as many as `capacity` and CLINCH_SLOTS
/// allow. It rehearses the real call, the actor's shove included, and changes nothing: it calls data
/// hooks, but writes no body, so a blocking hook does not see the rehearsal's earlier moves.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clinch_explain(
    world: *mut World,
    actor: Entity,
    target: Entity,
    step: u64,
    slots: *mut Explanation,
    stride: u32,
    capacity: u32,
) -> Status {
    // SAFETY: the module's contract.
    unsafe {
        call(world, "clinch_explain", Access::Change, |core| {
            let list = List::new("slots", slots, stride, capacity)?;
            let slots =
                core.explain(to_entity("actor", actor)?, to_entity("target", target)?, step)?;
            list.fill(slots.iter().map(|slot| from_explanation(slot, list.known)));
            Ok(())
        })
    }
}

/// Says what a victim's shove would do at this step, or why nothing. It rehearses that shove and then
/// firm solids, with no other shove and no actor's turn, and changes nothing, as clinch_explain().
/// Set the explanation's `size` first. It is refused if the victim's body is not valid.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clinch_shove_explain(
    world: *mut World,
    victim: Entity,
    step: u64,
    explanation: *mut Explanation,
) -> Status {
    // SAFETY: the module's contract.
    unsafe {
        call(world, "clinch_shove_explain", Access::Change, |core| {
            let out = Struct::new("explanation", explanation)?;
            out.put(from_explanation(&core.explain_shove(to_entity("victim", victim)?, step)?, 0))
        })
    }
}

/// Says what clinch_bind_update_at() would do at this step: give the step that was just played to
/// learn why a follower is where it is. It calls no game hook, and changes nothing, as
/// clinch_explain(). Set the explanation's `size` first. It is refused if the record, the follower's
/// body or the target's is not valid.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clinch_bind_explain(
    world: *mut World,
    follower: Entity,
    step: u64,
    explanation: *mut Explanation,
) -> Status {
    // SAFETY: the module's contract.
    unsafe {
        call(world, "clinch_bind_explain", Access::Change, |core| {
            let out = Struct::new("explanation", explanation)?;
            out.put(from_explanation(
                &core.explain_bind(to_entity("follower", follower)?, step)?,
                0,
            ))
        })
    }
}

/// Puts an explanation into one line of words, in the manner of clinch_boxes_dump().
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clinch_explanation_text(
    explanation: *const Explanation,
    buffer: *mut c_char,
    capacity: u32,
    length: *mut u32,
) -> Status {
    status_of(|| {
        // SAFETY: the module's contract.
        let (explanation, mut text, length) = unsafe {
            (
                Struct::new("explanation", explanation)?.get()?,
                text(buffer, capacity)?,
                Out::new("length", length)?,
            )
        };
        // Writing to `Text` cannot fail.
        let _ = write!(text, "{}", to_explanation(&explanation)?);
        length.put(text.finish())
    })
}

/// `size` is how much of the struct the caller gets.
fn from_explanation(explanation: &Typed, size: usize) -> ExplanationV2 {
    let Typed { slot, request, target_moves, actor_moves, .. } = *explanation;
    let causes = explanation.stopped_by.map(from_cause);
    let (cause, blocker) = (causes.map(|it| it.0), causes.map(|it| it.1));
    let mut out = Explanation {
        size: size as u32,
        slot,
        request,
        target_moves,
        actor_moves,
        cause,
        blocker,
        ..Default::default()
    };
    (out.verdict, out.detail) = match explanation.verdict {
        Verdict::Pushes => (CLINCH_VERDICT_PUSHES, 0),
        Verdict::Separates => (CLINCH_VERDICT_SEPARATES, 0),
        Verdict::Blocked => (CLINCH_VERDICT_BLOCKED, 0),
        Verdict::ZeroStrength => (CLINCH_VERDICT_ZERO_STRENGTH, 0),
        Verdict::LeftOpen => (CLINCH_VERDICT_LEFT_OPEN, 0),
        Verdict::BadBody => (CLINCH_VERDICT_BAD_BODY, 0),
        Verdict::NeverDeclared => (CLINCH_VERDICT_NEVER_DECLARED, 0),
        Verdict::Stopped => (CLINCH_VERDICT_STOPPED, 0),
        Verdict::OutsideFrames => (CLINCH_VERDICT_OUTSIDE_FRAMES, 0),
        Verdict::Frozen => (CLINCH_VERDICT_FROZEN, 0),
        Verdict::WindowSpent => (CLINCH_VERDICT_WINDOW_SPENT, 0),
        Verdict::TargetIsActor => (CLINCH_VERDICT_SELF, 0),
        Verdict::Refused(Refusal::Outside(Miss { axis, distance })) => {
            (out.axis, out.distance) = (axis.number(), distance);
            (CLINCH_VERDICT_OUTSIDE, 0)
        }
        Verdict::Refused(Refusal::NeverTarget) => (CLINCH_VERDICT_NEVER_TARGET, 0),
        Verdict::Refused(Refusal::Support) => (CLINCH_VERDICT_SUPPORT, 0),
        Verdict::Refused(Refusal::Permission(lacking)) => {
            (CLINCH_VERDICT_PERMISSION, lacking.bits())
        }
        Verdict::Refused(Refusal::NotIncluded) => (CLINCH_VERDICT_NOT_INCLUDED, 0),
        Verdict::Refused(Refusal::Excluded) => (CLINCH_VERDICT_EXCLUDED, 0),
        Verdict::Refused(Refusal::BoundPair) => (CLINCH_VERDICT_BOUND_PAIR, 0),
        Verdict::Refused(Refusal::Taken(slot)) => (CLINCH_VERDICT_TAKEN, slot.into()),
        Verdict::Refused(Refusal::NotSolid) => (CLINCH_VERDICT_NOT_SOLID, 0),
        Verdict::ShoveIdle(Idle::Over) => (CLINCH_VERDICT_NO_SHOVE, 0),
        Verdict::ShoveIdle(Idle::Waits) => (CLINCH_VERDICT_SHOVE_WAITS, 0),
        Verdict::ShoveIdle(Idle::Spent) => (CLINCH_VERDICT_SHOVE_SPENT, 0),
        Verdict::Shoved => (CLINCH_VERDICT_SHOVED, 0),
        Verdict::Unbound => (CLINCH_VERDICT_UNBOUND, 0),
        Verdict::Follows => (CLINCH_VERDICT_FOLLOWS, 0),
        Verdict::BindEnds(reason) => (CLINCH_VERDICT_BIND_ENDS, reason as u32),
        Verdict::BindRemoves(reason) => (CLINCH_VERDICT_BIND_REMOVES, reason as u32),
    };
    let Typed { notes, steps, target_point, follower_point, .. } = *explanation;
    ExplanationV2 { v1: out, notes: notes.bits(), steps, target_point, follower_point }
}

fn to_reason(number: u32) -> Result<Reason> {
    let reasons = [
        Reason::Animation,
        Reason::Frame,
        Reason::TargetRemoved,
        Reason::Duration,
        Reason::Released,
        Reason::TargetAnimation,
        Reason::TargetDown,
    ];
    let unknown = Error::plain(ErrorKind::UnknownConstant, "the detail is no CLINCH_REASON_");
    reasons.into_iter().find(|&reason| reason as u32 == number).ok_or(unknown)
}

fn to_verdict(explanation: &Explanation) -> Result<Verdict> {
    let Explanation { verdict, detail, distance, .. } = *explanation;
    let axis = Axis::from_number("axis", explanation.axis).unwrap_or(Axis::X);
    let by_number = [
        Verdict::Pushes,
        Verdict::Separates,
        Verdict::Blocked,
        Verdict::ZeroStrength,
        Verdict::LeftOpen,
        Verdict::BadBody,
        Verdict::NeverDeclared,
        Verdict::Stopped,
        Verdict::OutsideFrames,
        Verdict::Frozen,
        Verdict::WindowSpent,
        Verdict::TargetIsActor,
        Verdict::Refused(Refusal::Outside(Miss { axis, distance })),
        Verdict::Refused(Refusal::Support),
        Verdict::Refused(Refusal::Permission(Permissions::from_bits_retain(detail))),
        Verdict::Refused(Refusal::NotIncluded),
        Verdict::Refused(Refusal::Excluded),
        Verdict::Refused(Refusal::BoundPair),
        Verdict::Refused(Refusal::Taken(detail as u8)),
        Verdict::Refused(Refusal::NotSolid),
        Verdict::Refused(Refusal::NeverTarget),
        Verdict::ShoveIdle(Idle::Over),
        Verdict::ShoveIdle(Idle::Waits),
        Verdict::ShoveIdle(Idle::Spent),
        Verdict::Shoved,
        Verdict::Unbound,
        Verdict::Follows,
    ];
    match verdict {
        CLINCH_VERDICT_BIND_ENDS => to_reason(detail).map(Verdict::BindEnds),
        CLINCH_VERDICT_BIND_REMOVES => to_reason(detail).map(Verdict::BindRemoves),
        _ => known_constant("the verdict", verdict, by_number.len() as u32 - 1)
            .map(|()| by_number[verdict as usize]),
    }
}

/// Only the verdict and its reason are checked. The other members may hold anything.
fn to_explanation(explanation: &ExplanationV2) -> Result<Typed> {
    let ExplanationV2 { ref v1, notes, steps, target_point, follower_point } = *explanation;
    let typed = Typed {
        slot: v1.slot,
        verdict: to_verdict(v1)?,
        request: v1.request,
        target_moves: v1.target_moves,
        actor_moves: v1.actor_moves,
        stopped_by: Axis::ALL.map(|axis| to_cause(v1.cause[axis], v1.blocker[axis])),
        notes: Remarks::from_bits_retain(notes),
        steps,
        target_point,
        follower_point,
    };
    debug_assert_eq!(from_explanation(&typed, 0).v1.verdict, v1.verdict);
    Ok(typed)
}
