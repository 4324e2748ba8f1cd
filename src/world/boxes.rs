//! Calls that declare, share and inspect boxes.

use super::host::Host;
use super::object::World;
use crate::boxes::declare::Place;
use crate::boxes::point::Point;
use crate::boxes::policy::PolicyEdit;
use crate::boxes::store::LEFT_OPEN;
use crate::boxes::timeline::SLOTS;
use crate::boxes::version::{BoxEdit, Solid, Version};
use crate::geometry::aabb::Aabb;
use crate::model::handle::{BoxSet, Entity, Owner};
use crate::model::hooks::{HookSet, Hooks};
use crate::state::contents::State;
use crate::state::staleness::Change;
use crate::support::error::Result;
use std::fmt;

/// A box that is active on an entity's present frame.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ActiveBox {
    pub slot: u8,
    pub solid: Solid,
    /// In world coordinates.
    pub bounds: Aabb,
}

impl<H: Host> World<H> {
    /// Opens a declaration. The owner does not push until it is ended or cancelled.
    #[inline(always)]
    pub fn start_box(&self, owner: Owner, place: Place) -> Result {
        self.change(|state| state.declare(owner, |boxes, who| boxes.start(who, place)))
    }

    #[inline]
    pub fn edit_box(&self, owner: Owner, edit: BoxEdit) -> Result {
        self.change(|state| {
            let obstacle_types = state.settings.obstacle_types;
            state.declare(owner, |boxes, who| boxes.edit_draft(who, edit, obstacle_types))
        })
    }

    #[inline(always)]
    pub fn end_box(&self, owner: Owner) -> Result {
        self.change(|state| state.declare(owner, |boxes, who| boxes.end(who)))
    }

    pub fn cancel_box(&self, owner: Owner) -> Result {
        self.change(|state| state.declare(owner, |boxes, who| boxes.cancel(who)))
    }

    /// Declares a whole box, in place of any with its identity.
    pub fn declare_box(&self, owner: Owner, animation: i32, version: Version) -> Result {
        self.change(|state| {
            state.declare(owner, |boxes, who| boxes.declare_whole(who, animation, version))
        })
    }

    /// Declares a point, in place of any with its identity.
    pub fn declare_point(&self, owner: Owner, animation: i32, point: Point) -> Result {
        self.change(|state| {
            state.declare(owner, |boxes, who| boxes.declare_point(who, animation, point))
        })
    }

    /// Declares that a slot has no box from a frame on.
    pub fn stop_box(&self, owner: Owner, place: Place) -> Result {
        self.change(|state| state.declare(owner, |boxes, who| boxes.stop(who, place)))
    }

    /// Says whether each of an animation's boxes may push the same target in one sweep.
    pub fn set_multiple(&self, owner: Owner, animation: i32, multiple: bool) -> Result {
        self.change(|state| {
            state.declare(owner, |boxes, who| boxes.set_multiple(who, animation, multiple))
        })
    }

    /// Changes what an entity's boxes inherit, or with `None` what all boxes do.
    pub fn edit_defaults(&self, entity: Option<Entity>, edit: PolicyEdit) -> Result {
        self.change(|state| {
            let State { boxes, roster, settings, .. } = state;
            let rank = entity.map(|entity| roster.rank("entity", entity)).transpose()?;
            boxes.edit_defaults(
                rank.map(|rank| &mut roster.rows[rank].boxes),
                edit,
                settings.obstacle_types,
            )?;
            state.note(rank.map_or(Change::SharedBoxes, Change::EntityBoxes));
            Ok(())
        })
    }

    pub fn create_box_set(&self) -> Result<BoxSet> {
        self.change(|state| state.boxes.create_set())
    }

    /// Promises that a set is finished, so that snapshots can name it by a hash.
    pub fn seal_box_set(&self, set: BoxSet) -> Result {
        self.change(|state| state.boxes.seal(state.boxes.find_set("set", set)?))
    }

    /// Gives up a set's handle. Entities that use it keep the boxes.
    pub fn release_box_set(&self, set: BoxSet) -> Result {
        self.change(|state| {
            state.boxes.find_set("set", set).map(|index| state.boxes.release_set(index))
        })
    }

    /// Has an entity use a shared set, or none, in place of its present boxes.
    pub fn use_boxes(&self, entity: Entity, set: Option<BoxSet>) -> Result {
        self.change(|state| {
            let rank = state.roster.rank("entity", entity)?;
            let set = set.map(|set| state.boxes.find_set("set", set)).transpose()?;
            state.boxes.assign(&mut state.roster.rows[rank].boxes, set)?;
            state.note(Change::EntityBoxes(rank));
            Ok(())
        })
    }

    /// Takes away an entity's boxes, defaults, open declaration and spent windows.
    pub fn reset_boxes(&self, entity: Entity) -> Result {
        self.change(|state| state.roster.rank("entity", entity).map(|rank| state.reset_boxes(rank)))
    }

    /// The boxes that are active on an entity's present frame, by slot.
    pub fn active_boxes(&self, entity: Entity) -> Result<impl Iterator<Item = ActiveBox> + use<H>> {
        self.query(|state| {
            self.require_free_to_call(HookSet::BODIES)?;
            let rank = state.roster.rank("entity", entity)?;
            let boxes = &state.roster.rows[rank].boxes;
            if state.boxes.is_open(boxes) {
                return Err(LEFT_OPEN);
            }
            let body = self.read_body(state.roster.body_refs[rank]);
            body.validate()?;
            let mut active = [None; SLOTS];
            for version in state.boxes.animation(boxes, body.animation).active(body.frame) {
                let bounds = version.bounds.facing(body.faces_right()).moved_by(body.position());
                let slot = version.identity.slot;
                active[usize::from(slot)] = Some(ActiveBox { slot, solid: version.solid, bounds });
            }
            Ok(active.into_iter().flatten())
        })
    }

    /// Describes an owner's declarations for people to read. It stops early if `out` fails.
    pub fn dump_boxes(&self, owner: Owner, out: &mut impl fmt::Write) -> Result {
        self.query(|state| state.boxes_of(owner).map(|boxes| _ = state.boxes.dump(&boxes, out)))
    }
}
