//! Declaring, sharing and inspecting boxes and points.

use super::bind::Point;
use super::error::Result;
use super::handles::{BoxSet, Entity, Owner};
use super::host::Host;
use super::push_box::{BoxEdit, Field, PushBox, Solid};
use super::world::World;
use crate::abi;
use crate::boxes::declare::Place;
use crate::support::error::{self, in_range};

/// A box that is active on an entity's present frame, in world coordinates.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct ActiveBox {
    /// Its slot.
    pub slot: u32,
    /// Its kind.
    pub solid: Solid,
    /// Its least coordinates.
    pub min: [f32; 3],
    /// Its greatest coordinates.
    pub max: [f32; 3],
}

fn animation_number(animation: Option<i32>) -> error::Result<i32> {
    let Some(number) = animation else { return Ok(abi::CLINCH_EVERY_ANIMATION) };
    in_range("animation", number, 0, i32::MAX).map(|()| number)
}

/// Boxes and points.
impl<H: Host> World<H> {
    /// Declares a box, in place of any with the same animation, first frame and slot. Declaring what
    /// is there already changes nothing. To take a box away, declare it again with `enabled` false.
    ///
    /// # Errors
    /// `Range` for permissions that can admit nobody, `DeclarationOpen` or `Sealed`.
    #[doc(alias = "clinch_box_declare")]
    pub fn declare_box(&mut self, owner: impl Into<Owner>, push_box: PushBox) -> Result {
        self.call(|core| {
            let version = push_box.to_core(core.settings()?.obstacle_types)?;
            core.declare_box(owner.into().to_core(), animation_number(push_box.animation)?, version)
        })
    }

    /// Declares a point, in place of any with the same animation, frame and number. Points are
    /// shared, sealed, dumped and reset with the boxes. One that is not declared is at the entity's
    /// position.
    ///
    /// # Errors
    /// `DeclarationOpen` or `Sealed`.
    #[doc(alias = "clinch_point_declare")]
    pub fn declare_point(&mut self, owner: impl Into<Owner>, point: Point) -> Result {
        self.call(|core| {
            let animation = animation_number(point.animation)?;
            core.declare_point(owner.into().to_core(), animation, point.to_core()?)
        })
    }

    /// With `true`, each of an animation's boxes may push the same target in one sweep. With
    /// `false`, as at first, the lowest slot that selects a target keeps it.
    ///
    /// # Errors
    /// `Sealed`.
    #[doc(alias = "clinch_boxes_multiple")]
    pub fn set_multiple(
        &mut self,
        owner: impl Into<Owner>,
        animation: i32,
        multiple: bool,
    ) -> Result {
        self.call(|core| core.set_multiple(owner.into().to_core(), animation, multiple))
    }

    /// Sets what an entity's boxes inherit, or with `None` what all entities do.
    pub fn set_default(&mut self, entity: Option<Entity>, field: Field) -> Result {
        self.call(|core| core.edit_defaults(entity.map(|entity| entity.0), field.to_core()))
    }

    /// Makes an empty set, to declare a model's boxes in once. A later declaration in it reaches
    /// every entity that uses it.
    #[doc(alias = "clinch_box_set_create")]
    pub fn create_box_set(&mut self) -> Result<BoxSet> {
        self.call(|core| core.create_box_set().map(BoxSet))
    }

    /// Promises that a set is finished, so that snapshots can name it by a hash instead of holding
    /// it. The world keeps one copy of each different sealed set for good.
    ///
    /// # Errors
    /// `DeclarationOpen`.
    #[doc(alias = "clinch_box_set_seal")]
    pub fn seal_box_set(&mut self, set: BoxSet) -> Result {
        self.call(|core| core.seal_box_set(set.0))
    }

    /// Gives up a set's handle, and cancels its open declaration. Entities that use it keep the boxes.
    #[doc(alias = "clinch_box_set_release")]
    pub fn release_box_set(&mut self, set: BoxSet) -> Result {
        self.call(|core| core.release_box_set(set.0))
    }

    /// Has an entity use a shared set, or none, in place of its present boxes. Its defaults and its
    /// timing stay.
    ///
    /// # Errors
    /// `DeclarationOpen`.
    #[doc(alias = "clinch_boxes_use")]
    pub fn use_box_set(&mut self, entity: Entity, set: Option<BoxSet>) -> Result {
        self.call(|core| core.use_boxes(entity.0, set.map(|set| set.0)))
    }

    /// The shared set that an entity uses, unless it has boxes of its own, or none.
    pub fn box_set(&self, entity: Entity) -> Result<Option<BoxSet>> {
        self.call(|core| Ok(core.info(entity.0)?.box_set.map(BoxSet)))
    }

    /// For a change of model: takes away an entity's boxes, its defaults, its open declaration and
    /// its spent windows. Its bind stays.
    #[doc(alias = "clinch_boxes_reset")]
    pub fn reset_boxes(&mut self, entity: Entity) -> Result {
        self.call(|core| core.reset_boxes(entity.0))
    }

    /// The boxes that are active on an entity's present frame, by slot, to draw.
    ///
    /// # Errors
    /// `DeclarationOpen`, or what is wrong with the body. `Busy` from [`Host::blocking`], if the host
    /// keeps the bodies.
    #[doc(alias = "clinch_boxes_active")]
    pub fn active_boxes(&self, entity: Entity) -> Result<impl Iterator<Item = ActiveBox> + use<H>> {
        let active = self.call_on_body(entity, |core| core.active_boxes(entity.0))?;
        Ok(active.map(|it| ActiveBox {
            slot: it.slot.into(),
            solid: Solid::from_core(it.solid),
            min: it.bounds.min,
            max: it.bounds.max,
        }))
    }

    /// Where an entity's point is on its present frame, in world coordinates, mirrored and scaled.
    /// `None` if none of that number is declared there.
    ///
    /// # Errors
    /// What is wrong with the body. `Busy` from [`Host::blocking`], if the host keeps the bodies.
    #[doc(alias = "clinch_point_locate")]
    pub fn locate_point(&self, entity: Entity, number: u32) -> Result<Option<[f32; 3]>> {
        let (place, found) =
            self.call_on_body(entity, |core| core.locate_point(entity.0, number))?;
        Ok(found.then_some(place))
    }

    /// Describes an owner's declarations for people to read. The wording may change.
    #[doc(alias = "clinch_boxes_dump")]
    pub fn dump_boxes(&self, owner: impl Into<Owner>) -> Result<String> {
        let mut text = String::new();
        self.call(|core| core.dump_boxes(owner.into().to_core(), &mut text)).map(|()| text)
    }
}

/// Declaring a box step by step, as DC Space's scripts do.
impl<H: Host> World<H> {
    /// Opens the declaration of a slot's box on a frame of an animation. The owner does not push
    /// until it is ended or cancelled.
    ///
    /// The box starts out enabled, with all bounds 0 and every field inherited. It lasts until the
    /// animation ends or the slot's next version begins. If this animation, frame and slot were
    /// already declared and `replace` is false, the calls up to the end are checked and do nothing,
    /// so a script can repeat them whenever the frame plays.
    ///
    /// # Errors
    /// `DeclarationOpen` or `Sealed`.
    ///
    /// ```
    /// use clinch::safe::{Axis, Body, BoxEdit, Field, Template, World};
    ///
    /// let mut world = World::new();
    /// let hero = world.add(1, Body::default().type_bits(1))?;
    /// let thug = world.add(2, Body::default().type_bits(2).x(20.0))?;
    /// let (animation, frame, slot) = (0, 0, 0);
    /// world.start_box(hero, animation, frame, slot, false)?;
    /// world.edit_box(hero, BoxEdit::Bounds([-30, 0, -10], [30, 60, 10], Template::Passive))?;
    /// world.edit_box(hero, BoxEdit::Field(Field::Attempt(Axis::X, [-5.0, 5.0, 5.0])))?;
    /// world.end_box(hero)?;
    /// world.tick(0)?;
    /// assert_eq!(world[thug].x, 25.0);
    /// # Ok::<(), clinch::safe::Error>(())
    /// ```
    #[doc(alias = "clinch_box_start")]
    pub fn start_box(
        &mut self,
        owner: impl Into<Owner>,
        animation: i32,
        frame: i32,
        slot: u32,
        replace: bool,
    ) -> Result {
        let place = Place { animation, frame, slot, reset: replace };
        self.call(|core| core.start_box(owner.into().to_core(), place))
    }

    /// Changes the open declaration.
    ///
    /// # Errors
    /// `NoDeclaration`.
    pub fn edit_box(&mut self, owner: impl Into<Owner>, edit: BoxEdit) -> Result {
        self.call(|core| core.edit_box(owner.into().to_core(), edit.to_core()))
    }

    /// Completes the open declaration, and puts it into effect. If it is refused, it stays open.
    ///
    /// # Errors
    /// `NoDeclaration`.
    #[doc(alias = "clinch_box_end")]
    pub fn end_box(&mut self, owner: impl Into<Owner>) -> Result {
        self.call(|core| core.end_box(owner.into().to_core()))
    }

    /// Closes the open declaration, and leaves the boxes as they were before its start.
    ///
    /// # Errors
    /// `NoDeclaration`.
    #[doc(alias = "clinch_box_cancel")]
    pub fn cancel_box(&mut self, owner: impl Into<Owner>) -> Result {
        self.call(|core| core.cancel_box(owner.into().to_core()))
    }
}
