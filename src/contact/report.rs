//! Turns contacts into events, or in a rehearsal gives them to a trace.

use super::filter::Refusal;
use crate::geometry::axis::{Axes, Axis};
use crate::model::body::BodyFlags;
use crate::model::events::{EventKinds, EventList, Happening, Site};
use crate::movement::displacement::Displacement;
use crate::movement::scene::Scene;

/// What became of a selected target, and of the actor. Bodies are named by rank.
pub struct Contact {
    pub actor: usize,
    pub target: usize,
    pub slot: u8,
    pub request: [f32; 3],
    pub pushed: Displacement,
    pub reaction: Displacement,
}

/// Watches what a rehearsal does to one target.
pub trait Trace {
    fn target(&self) -> usize;
    /// The actor's box in this slot passes over the target.
    fn refused(&mut self, slot: u8, refusal: Refusal);
    /// The actor's solid box in this slot overlaps one of the target's.
    fn overlaps(&mut self, slot: u8);
    fn contact(&mut self, contact: &Contact);
}

pub struct Reporter<'a> {
    pub events: &'a EventList,
    /// Present in a rehearsal, which lists no events.
    trace: Option<&'a mut dyn Trace>,
    wants_dust: bool,
    wants_contacts: bool,
    /// Whether the present actor may raise dust, and dust is wanted.
    raises_dust: bool,
}

impl<'a> Reporter<'a> {
    #[inline(always)]
    pub fn new(events: &'a EventList, trace: Option<&'a mut dyn Trace>) -> Self {
        let kinds = EventKinds::CONTACT | EventKinds::BLOCKED | EventKinds::REACTION;
        let (wants_dust, wants_contacts) =
            (events.wants(EventKinds::DUST), events.wants(kinds) || trace.is_some());
        Self { events, trace, wants_dust, wants_contacts, raises_dust: false }
    }

    /// The same reporter, for a stage that keeps it by value.
    #[inline(always)]
    pub fn reborrow(&mut self) -> Reporter<'_> {
        let trace = self.trace.as_mut().map(|trace| &mut **trace as &mut dyn Trace);
        Reporter { trace, ..*self }
    }

    /// Whether it lists or traces more of a contact than its dust.
    #[inline(always)]
    pub fn wants_contacts(&self) -> bool {
        self.wants_contacts
    }

    /// Says whether the moves that follow may raise dust.
    #[inline(always)]
    pub fn allow_dust(&mut self, allowed: bool) {
        self.raises_dust = allowed & self.wants_dust;
    }

    #[inline(always)]
    pub fn is_tracing(&self) -> bool {
        self.trace.is_some()
    }

    /// The trace, if there is one and it watches this target.
    #[inline(always)]
    pub fn trace_of(&mut self, target: usize) -> Option<&mut (dyn Trace + 'a)> {
        self.trace.as_deref_mut().filter(|trace| trace.target() == target)
    }

    /// False if `contact` would do nothing.
    #[inline(always)]
    pub fn is_listening(&self) -> bool {
        self.raises_dust | self.wants_contacts
    }

    #[inline(never)]
    pub fn contact(&mut self, scene: &Scene, contact: &Contact) {
        let &Contact { actor, target, slot, ref pushed, ref reaction, .. } = contact;
        if self.trace.is_some() {
            return self.trace_of(target).map_or((), |trace| trace.contact(contact));
        }
        self.add(scene, Happening::Contact(Site { position: pushed.from, slot }), target, actor);
        self.moved(scene, target, actor, slot, pushed);
        self.reaction(scene, actor, target, slot, reaction);
        self.moved(scene, actor, target, slot, reaction);
    }

    /// Lists that a body was moved back by what `other` could not travel, if it was.
    pub fn reaction(
        &self,
        scene: &Scene,
        mover: usize,
        other: usize,
        slot: u8,
        displacement: &Displacement,
    ) {
        if !displacement.moved.is_empty() {
            self.add(
                scene,
                Happening::Reaction(site(scene, mover, slot), displacement.moved),
                mover,
                other,
            );
        }
    }

    /// Lists what stopped a body that `other` moved, and its dust.
    fn moved(
        &self,
        scene: &Scene,
        mover: usize,
        other: usize,
        slot: u8,
        displacement: &Displacement,
    ) {
        self.blocked(scene, mover, Some(other), slot, displacement);
        self.dust(scene, mover, other, slot, displacement.moved);
    }

    pub fn blocked(
        &self,
        scene: &Scene,
        mover: usize,
        other: Option<usize>,
        slot: u8,
        displacement: &Displacement,
    ) {
        for axis in Axis::ALL {
            if let Some(cause) = displacement.stopped_by[axis] {
                let position = scene.body(mover).position();
                self.add_for(
                    scene,
                    Happening::Blocked { position, slot, axis, cause },
                    mover,
                    other,
                );
            }
        }
    }

    /// The rule for dust: a body on the ground raises it by moving on X or Z, and not on Y.
    #[inline(always)]
    pub fn dust(&self, scene: &Scene, mover: usize, other: usize, slot: u8, moved: Axes) {
        if self.raises_dust
            && !moved.is_empty()
            && !moved.has(Axis::Y)
            && !scene.body(mover).has(BodyFlags::IN_AIR)
        {
            self.add(scene, Happening::Dust(site(scene, mover, slot)), mover, other);
        }
    }

    #[inline(always)]
    pub fn add(&self, scene: &Scene, what: Happening, subject: usize, other: usize) {
        self.add_for(scene, what, subject, Some(other));
    }

    #[inline(never)]
    pub fn add_for(&self, scene: &Scene, what: Happening, subject: usize, other: Option<usize>) {
        let roster = &scene.state.roster;
        self.events.add(
            what,
            roster.host_entity(subject),
            other.and_then(|other| roster.rows[other].entity),
        );
    }
}

#[inline(always)]
fn site(scene: &Scene, rank: usize, slot: u8) -> Site {
    Site { position: scene.body(rank).position(), slot }
}
