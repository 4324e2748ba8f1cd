//! Calls that explain. Each plays the real thing on the working copies, and puts back what that
//! changed of the state.

use super::caches::Caches;
use super::gate::Access;
use super::host::Host;
use super::object::World;
use super::tick::has_firm_work;
use crate::bind::keep_clear::step_back_before_solids;
use crate::boxes::timeline::SLOTS;
use crate::contact::report::Reporter;
use crate::explain::bind::rehearse_bind;
use crate::explain::explanation::{Explanation, Verdict};
use crate::explain::rehearsal::Rehearsal;
use crate::explain::shove::rehearse_shove;
use crate::model::events::{EventKinds, EventList};
use crate::model::handle::Entity;
use crate::model::hooks::{HookSet, Hooks};
use crate::movement::scene::Scene;
use crate::push::clock::Clock;
use crate::push::firmly::resolve_firmly;
use crate::push::pass::Turns;
use crate::push::shove;
use crate::roster::pasts::Past;
use crate::roster::shoves::Shoved;
use crate::state::contents::State;
use crate::state::staleness::Change;
use crate::support::error::Result;
use crate::support::memory::TryGrow;
use std::cell::Cell;

/// A list that keeps no optional event.
fn unheard() -> EventList {
    let events = EventList::default();
    events.wanted.set(EventKinds::empty());
    events
}

/// What shoves and firm solids change of the state.
#[derive(Default)]
struct Memories {
    shoves: Vec<Shoved>,
    pasts: Vec<(Entity, Past)>,
}

impl Memories {
    fn of(state: &State) -> Result<Self> {
        let (State { roster, shoves, .. }, mut memories) = (state, Self::default());
        memories.shoves.make_room(shoves.all().len())?;
        memories.shoves.extend(shoves.all().iter().map(Cell::get));
        if has_firm_work(state) {
            let entities = roster.occupied().map(|rank| roster.entity(rank));
            memories.pasts.make_room(roster.ranks())?;
            memories.pasts.extend(entities.map(|entity| (entity, roster.pasts.get(entity))));
        }
        Ok(memories)
    }

    fn put_back(self, state: &State) {
        state.shoves.all().iter().zip(self.shoves).for_each(|(place, was)| place.set(was));
        self.pasts.into_iter().for_each(|(entity, past)| state.roster.pasts.set(entity, past));
    }
}

impl<H: Host> World<H> {
    /// Says what each of an actor's slots would do to a target in its turn at this step.
    pub fn explain(
        &self,
        actor: Entity,
        target: Entity,
        step: u64,
    ) -> Result<[Explanation; SLOTS]> {
        self.call(Access::Change, || {
            let (actor, target) = (self.rank("actor", actor)?, self.rank("target", target)?);
            self.rehearse(true, || Ok(self.rehearse_turn(actor, target, step)))
        })
    }

    /// Says what a victim's shove would do at this step.
    pub fn explain_shove(&self, victim: Entity, step: u64) -> Result<Explanation> {
        self.call(Access::Change, || {
            let (victim, _step) = (self.rank("victim", victim)?, self.enter_step(step));
            self.rehearse(true, || {
                let (state, Caches { space, solids, firm, .. }) =
                    (&*self.state.borrow(), &mut *self.caches.borrow_mut());
                space.bodies.require_valid(victim)?;
                let (memories, events) = (Memories::of(state)?, unheard());
                let scene = &mut Scene::new(state, space, self, self.present());
                scene.rehearse();
                let reporter = &mut Reporter::new(&events, None);
                let explanation =
                    rehearse_shove(scene, reporter, victim, step, |scene, reporter| {
                        if has_firm_work(state) {
                            resolve_firmly(firm, scene, solids, reporter);
                        }
                    });
                scene.write_back();
                memories.put_back(state);
                Ok(explanation)
            })
        })
    }

    /// Says what an update of a follower's bind would do at this step, but for its game hooks.
    pub fn explain_bind(&self, follower: Entity, step: u64) -> Result<Explanation> {
        self.call(Access::Change, || {
            let (rank, record) = (self.rank("follower", follower)?, self.bind(follower)?);
            let (old_bind, old_hold) = {
                let state = &mut *self.state.borrow_mut();
                let old = (*state.roster.bind(rank), state.roster.hold(rank).copied());
                if self.present().contains(HookSet::BINDS) {
                    state.roster.validate_bind(&record, state.settings.dialect)?;
                    state.set_record(rank, record)?;
                }
                old
            };
            let explanation = self.rehearse(false, || self.rehearse_update(rank, step));
            // As in `put_targets_back`, it needs no memory.
            let _ = self.state.borrow_mut().set_bind(rank, old_bind, old_hold);
            explanation
        })
    }

    /// Runs `play` on bodies that are read afresh, and leaves them to be read again.
    fn rehearse<T>(&self, with_solids: bool, play: impl FnOnce() -> Result<T>) -> Result<T> {
        self.state.borrow_mut().note(Change::AnyBody);
        self.read_bodies_to_push(false)?;
        if with_solids && has_firm_work(&self.state.borrow()) {
            self.make_room_for_firm_solids(true)?;
        }
        let result = play();
        self.put_targets_back();
        result
    }

    fn rehearse_update(&self, rank: usize, step: u64) -> Result<Explanation> {
        self.in_scene(|scene| {
            let roster = &scene.state.roster;
            let Some(target) = roster.target(rank) else {
                return Ok(Explanation::of(0, Verdict::Unbound));
            };
            scene.space.bodies.require_valid(rank)?;
            scene.space.bodies.require_valid(target)?;
            scene.rehearse();
            let frame_count = |animation| self.frame_count(roster.host_entity(rank), animation);
            let events = unheard();
            let reporter = Reporter::new(&events, None);
            let explanation = rehearse_bind(scene, &reporter, [rank, target], step, frame_count);
            scene.write_back();
            Ok(explanation)
        })
    }

    fn rehearse_turn(&self, actor: usize, target: usize, step: u64) -> [Explanation; SLOTS] {
        let (state, Caches { space, push: pass, solids, firm, .. }) =
            (&*self.state.borrow(), &mut *self.caches.borrow_mut());
        let mut scene = Scene::new(state, space, self, self.present());
        let clock = Clock::at(step, &state.settings);
        let mut rehearsal = Rehearsal::new(&scene, clock, actor, target);
        if !rehearsal.needs_turn() {
            return rehearsal.slots;
        }
        let (row, shoved) =
            (&state.roster.rows[actor], state.shoves.of(state.roster.entity(actor)));
        let (window, dust_interval) = (row.window.get(), row.dust_interval.get());
        let (old_shove, events) = (shoved.first().map(Cell::get), unheard());

        scene.rehearse();
        shove::advance(&mut scene, &Reporter::new(&events, None), shoved, step);
        let reporter = Reporter::new(&events, Some(&mut rehearsal));
        Turns { pass, scene: scene.reborrow(), reporter, solids, clock, actors: actor..actor + 1 }
            .take(self.cpu.get());
        if has_firm_work(state) {
            let mut reporter = Reporter::new(&events, Some(&mut rehearsal));
            step_back_before_solids(&mut scene, &reporter);
            shove::mark_victims(&mut scene);
            firm.run(&mut scene, solids, &mut reporter, Some([actor, target]));
        }
        scene.write_back();

        row.window.set(window);
        row.dust_interval.set(dust_interval);
        shoved.iter().zip(old_shove).for_each(|(place, was)| place.set(was));
        rehearsal.slots
    }
}
