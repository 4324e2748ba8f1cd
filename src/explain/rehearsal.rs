//! Fills in explanations: from the state for slots that would be idle, and from a trace for the rest.

use super::explanation::{Explanation, Verdict};
use crate::boxes::lookup::SlotState;
use crate::boxes::policy::Permissions;
use crate::boxes::timeline::SLOTS;
use crate::contact::filter::Refusal;
use crate::contact::report::{Contact, Trace};
use crate::model::body::BodyFlags;
use crate::model::settings::Options;
use crate::movement::scene::Scene;
use crate::push::clock::{Clock, Turn};
use crate::support::simd::set_bits;

pub struct Rehearsal {
    target: usize,
    pub slots: [Explanation; SLOTS],
    /// Whether any slot would look at the target.
    needs_turn: bool,
    /// A bit for each solid slot that overlaps the target. They share the one contact that follows.
    overlapping: u32,
}

impl Rehearsal {
    pub fn new(scene: &Scene, clock: Clock, actor: usize, target: usize) -> Self {
        let idle: [_; SLOTS] =
            std::array::from_fn(|slot| idle_verdict(scene, clock, actor, target, slot as u8));
        let slots = std::array::from_fn(|slot| {
            Explanation::of(slot as u32, idle[slot].unwrap_or(Verdict::Pushes))
        });
        Self { target, slots, needs_turn: idle.contains(&None), overlapping: 0 }
    }

    /// Whether the actor's turn must be played, with this as its trace.
    pub fn needs_turn(&self) -> bool {
        self.needs_turn
    }
}

/// Why a slot would not look at the target at all.
fn idle_verdict(
    scene: &Scene,
    clock: Clock,
    actor: usize,
    target: usize,
    slot: u8,
) -> Option<Verdict> {
    let (boxes, row, body) =
        (&scene.state.boxes, &scene.state.roster.rows[actor], scene.body(actor));
    if boxes.is_open(&row.boxes) {
        return Some(Verdict::LeftOpen);
    }
    if scene.space.bodies.is_absent(actor) || scene.space.bodies.is_absent(target) {
        return Some(Verdict::BadBody);
    }
    let version = match boxes.animation(&row.boxes, body.animation).slot_state(slot, body.frame) {
        SlotState::NeverDeclared => return Some(Verdict::NeverDeclared),
        SlotState::Stopped => return Some(Verdict::Stopped),
        SlotState::OutsideFrames => return Some(Verdict::OutsideFrames),
        SlotState::Active(version) => version,
    };
    if version.is_solid() && scene.state.settings.has(Options::FIRM_SOLIDS) {
        let is_hidden =
            body.has(BodyFlags::NEVER_TARGET).then_some(Verdict::Refused(Refusal::NeverTarget));
        return (actor == target).then_some(Verdict::TargetIsActor).or(is_hidden);
    }
    match clock.turn(row, body) {
        Turn::Frozen => Some(Verdict::Frozen),
        Turn::WindowSpent if !version.is_solid() => Some(Verdict::WindowSpent),
        Turn::WindowSpent | Turn::Full => (actor == target).then_some(Verdict::TargetIsActor),
    }
}

impl Trace for Rehearsal {
    fn target(&self) -> usize {
        self.target
    }

    fn refused(&mut self, slot: u8, mut refusal: Refusal) {
        if let Refusal::Permission(lacking) = &mut refusal {
            *lacking &= Permissions::GROUPS
                .into_iter()
                .find(|group| group.intersects(*lacking))
                .unwrap_or(*lacking);
        }
        self.slots[usize::from(slot)].verdict = Verdict::Refused(refusal);
    }

    fn overlaps(&mut self, slot: u8) {
        self.overlapping |= 1 << slot;
    }

    fn contact(&mut self, contact: &Contact) {
        let Contact { request, pushed, reaction, .. } = *contact;
        let verdict = match self.overlapping {
            0 if request == [0.0; 3] => Verdict::ZeroStrength,
            0 if !pushed.moved.is_empty() => Verdict::Pushes,
            1.. if !(pushed.moved | reaction.moved).is_empty() => Verdict::Separates,
            0.. => Verdict::Blocked,
        };
        let (target_moves, actor_moves, stopped_by) =
            (pushed.travelled(), reaction.travelled(), pushed.stopped_by);
        for slot in set_bits(self.overlapping | 1 << contact.slot) {
            let idle = Explanation::of(slot, verdict);
            self.slots[slot as usize] =
                Explanation { request, target_moves, actor_moves, stopped_by, ..idle };
        }
    }
}
