//! Calls that move a body for the host, and that ask where the floor, a free place or a point is.

use super::gate::Access;
use super::host::Host;
use super::object::World;
use crate::bind::grip::{is_missing, point_of, reach_of};
use crate::geometry::axis::Axis;
use crate::geometry::bounded::bounded;
use crate::model::body::Body;
use crate::model::handle::Entity;
use crate::model::hold::LAST_POINT;
use crate::model::hooks::{HookSet, Hooks};
use crate::movement::displacement::Displacement;
use crate::movement::floor::Ground;
use crate::movement::manner::Manner;
use crate::movement::obstruction::Surroundings;
use crate::movement::scene::Scene;
use crate::state::staleness::Change;
use crate::support::error::{Result, finite, in_range};

fn all_finite([x, y, z]: [f32; 3]) -> Result {
    finite("x", x).and(finite("y", y)).and(finite("z", z))
}

impl<H: Host> World<H> {
    pub fn move_body(&self, entity: Entity, distance: [f32; 3]) -> Result<Displacement> {
        self.call(Access::Change, || {
            all_finite(distance)?;
            let rank = self.read_around(entity)?;
            Ok(self.in_scene(|scene| {
                let moved = scene.walk(rank, &distance);
                scene.write_back();
                moved
            }))
        })
    }

    /// What a point would come down on, and its height.
    pub fn floor_under(&self, point: [f32; 3]) -> Result<(Ground, f32)> {
        self.call(Access::Change, || {
            all_finite(point)?;
            self.read_bodies_to_ask()?;
            let mut mover = Body::BLANK;
            mover.set_position(point);
            Ok(self.in_scene(|scene| {
                let (state, space, nobody) = (scene.state, &*scene.space, usize::MAX);
                Surroundings {
                    state,
                    space,
                    rank: nobody,
                    mover: &mover,
                    partner: nobody,
                    carries: false,
                }
                .floor(mover.floor_position())
            }))
        })
    }

    /// The nearest X and Z where a body may stand and true, or its own and false.
    pub fn find_free(&self, entity: Entity) -> Result<([f32; 2], bool)> {
        self.call(Access::Change, || {
            let rank = self.read_around(entity)?;
            Ok(self.in_scene(|scene| {
                let free = scene.mover(rank, rank, Manner::WALK).around.nearest_free();
                (free.unwrap_or(scene.body(rank).floor_position()), free.is_some())
            }))
        })
    }

    /// Where an entity's point is and true, or else the entity's position and false.
    pub fn locate_point(&self, entity: Entity, number: u32) -> Result<([f32; 3], bool)> {
        self.query(|state| {
            self.require_free_to_call(HookSet::BODIES)?;
            let rank = state.roster.rank("entity", entity)?;
            in_range("number", number, 1, LAST_POINT)?;
            let body = self.read_body(state.roster.body_refs[rank]);
            body.validate()?;
            let point = point_of(state, rank, &body, number);
            let reach = reach_of(&point, &body);
            let place = Axis::ALL.map(|axis| bounded(body.position()[axis] + reach[axis]));
            Ok((place, !is_missing(&point)))
        })
    }

    /// Reads an entity's body, which must be valid, and all that are stale. Returns its rank.
    fn read_around(&self, entity: Entity) -> Result<usize> {
        let rank = self.rank("entity", entity)?;
        self.state.borrow_mut().note(Change::Body(rank));
        self.read_bodies_to_ask()?;
        self.caches.borrow().space.bodies.require_valid(rank).map(|()| rank)
    }

    /// As for a push, but it leaves the records of binds as they were.
    fn read_bodies_to_ask(&self) -> Result {
        self.read_bodies_to_push(false)?;
        if !self.replaced_targets.borrow().is_empty() {
            self.put_targets_back();
        }
        Ok(())
    }

    /// Works on the bodies as they were last read.
    pub(super) fn in_scene<T>(&self, work: impl FnOnce(&mut Scene) -> T) -> T {
        let (state, caches) = (&*self.state.borrow(), &mut *self.caches.borrow_mut());
        work(&mut Scene::new(state, &mut caches.space, self, self.present()))
    }
}
