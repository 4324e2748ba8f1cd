//! Limits, walls and holes, and walking among them.

use super::error::Result;
use super::events::Cause;
use super::handles::Entity;
use super::host::Host;
use super::world::World;
use crate::abi::Footprint;
use crate::geometry::axis::Axis;
use crate::movement::floor::Ground;
use crate::stage::limits::Limits;
use std::ops::RangeInclusive;

/// How a [move](World::move_by) went, by axis.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Travel {
    /// The part of the distance that was not travelled.
    pub remaining: [f32; 3],
    /// What stopped it.
    pub stopped_by: [Option<Cause>; 3],
}

/// What a [`Floor`] is made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Surface {
    /// The ground, at height 0.
    Ground,
    /// The top of the wall with this index.
    Wall(usize),
    /// The top of a platform.
    Platform(Entity),
    /// Nothing: the hole with this index. The height is the least float.
    Hole(usize),
}

/// What is under a point.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Floor {
    /// What it is made of.
    pub surface: Surface,
    /// Its altitude: for a body there, the `base`.
    pub height: f32,
}

/// The stage. Limits and walls stop pushes, as do platforms and obstacles, which are bodies.
impl<H: Host> World<H> {
    /// Sets where moves may end: strictly between the X limits, and between the Z limits or on
    /// them. So a body that is pressed against an X limit stands on the last float before it. At
    /// first the limits are the least and greatest floats.
    #[doc(alias = "clinch_limits_set")]
    pub fn set_limits(&mut self, x: RangeInclusive<f32>, z: RangeInclusive<f32>) -> Result {
        let ((min_x, max_x), (min_z, max_z)) = (x.into_inner(), z.into_inner());
        self.call(|core| core.set_limits(Limits { min_x, max_x, min_z, max_z }))
    }

    /// Replaces the walls. A wall blocks movers that are below its height.
    #[doc(alias = "clinch_walls_set")]
    pub fn set_walls(&mut self, walls: &[Footprint]) -> Result {
        self.call(|core| core.set_walls(walls))
    }

    /// Replaces the holes in the ground. Their heights mean nothing.
    #[doc(alias = "clinch_holes_set")]
    pub fn set_holes(&mut self, holes: &[Footprint]) -> Result {
        self.call(|core| core.set_holes(holes))
    }

    /// The height of the tallest wall at a point's X and Z that is no higher than its Y.
    #[doc(alias = "clinch_walls_height")]
    pub fn wall_height(&self, [x, y, z]: [f32; 3]) -> Result<Option<f32>> {
        self.call(|core| core.wall_height([x, z], y))
    }
}

/// Walking. Each of these calls reads every body, unless a [scope](Self::begin_scope) is open.
impl<H: Host> World<H> {
    /// Moves a body, with all that are one body with it, as far along a distance as it can go: on
    /// X, then Z, then Y, where its `base` stops it.
    ///
    /// It slides along slanted sides. The checks and the ledge guard don't apply, but
    /// [`BodyFlags::FIXED`](super::BodyFlags::FIXED) does. A platform carries the bodies whose
    /// `support` it is, and pushes others out of its way.
    ///
    /// ```
    /// use clinch::safe::{Body, Cause, World};
    ///
    /// let mut world = World::new();
    /// world.set_limits(0.0..=320.0, 0.0..=60.0)?;
    /// let hero = world.add(1, Body::at([100.0, 0.0, 50.0]))?;
    /// let travel = world.move_by(hero, [5.0, 0.0, 25.0])?;
    /// assert_eq!(world[hero].position(), [105.0, 0.0, 60.0]);
    /// assert_eq!(travel.stopped_by, [None, None, Some(Cause::MaxLimit)]);
    /// # Ok::<(), clinch::safe::Error>(())
    /// ```
    #[doc(alias = "clinch_entity_move_by")]
    pub fn move_by(&mut self, entity: Entity, distance: [f32; 3]) -> Result<Travel> {
        let moved = self.call_with_hooks(|core| core.move_body(entity.0, distance))?;
        Ok(Travel {
            remaining: Axis::ALL.map(|axis| moved.shortfall(&distance, axis)),
            stopped_by: moved.stopped_by.map(|cause| cause.map(Cause::from_core)),
        })
    }

    /// What a point would come down on: the tallest wall or platform there that is no higher than
    /// it, or else the ground, unless that has a hole. It moves nothing.
    #[doc(alias = "clinch_floor_under")]
    pub fn floor_under(&mut self, point: [f32; 3]) -> Result<Floor> {
        let (ground, height) = self.call_with_hooks(|core| core.floor_under(point))?;
        let surface = match ground {
            Ground::Level => Surface::Ground,
            Ground::Wall(index) => Surface::Wall(index as usize),
            Ground::Platform(entity) => Surface::Platform(Entity(entity)),
            Ground::Hole(index) => Surface::Hole(index as usize),
        };
        Ok(Floor { surface, height })
    }

    /// The nearest X and Z at which a body, at its altitude, is within the limits and in no wall or
    /// platform, nor over a hole unless it is in the air. `None` if a bounded search finds none. It
    /// moves nothing, and does not ask [`Host::blocking`].
    #[doc(alias = "clinch_entity_find_place")]
    pub fn find_place(&mut self, entity: Entity) -> Result<Option<[f32; 2]>> {
        let (place, is_free) = self.call_with_hooks(|core| core.find_free(entity.0))?;
        Ok(is_free.then_some(place))
    }
}
