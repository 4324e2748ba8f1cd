//! The calls that resolve: the tick, each of its passes, and one actor or one bind.

use super::caches::Caches;
use super::gate::Access;
use super::host::Host;
use super::object::World;
use crate::boxes::store::LEFT_OPEN;
use crate::contact::report::Reporter;
use crate::firm::report::Presses;
use crate::model::handle::Entity;
use crate::model::hooks::Hooks;
use crate::model::settings::Options;
use crate::movement::scene::Scene;
use crate::push::clock::Clock;
use crate::push::firmly::resolve_firmly;
use crate::push::pass::Turns;
use crate::push::shove;
use crate::shortcuts::bind_batch;
use crate::shortcuts::glance;
use crate::shortcuts::placing;
use crate::state::contents::State;
use crate::state::staleness::Change;
use crate::support::error::Result;
use std::ops::Range;

/// A batch that meets a scaled target has read bodies in vain, so a pass that meets many gives up.
const MAX_DECLINED_BATCHES: usize = 2;

/// How a call that resolves went.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Outcome {
    Complete,
    /// It left some entities out, and finished the rest. Each has a fault among the events.
    Faults,
}

/// What a push does besides its actors' turns.
#[derive(Clone, Copy, Default)]
struct Stages {
    /// The step, and the one victim to move, or `None` for all.
    shoves: Option<(u64, Option<Entity>)>,
    firm: bool,
    /// Placing followers while their bodies are at hand.
    places: bool,
}

/// Whether firm solids have anyone to resolve, or to forget.
#[inline(always)]
pub(super) fn has_firm_work(state: &State) -> bool {
    state.settings.has(Options::FIRM_SOLIDS)
        && (state.boxes.any_solid()
            || state.roster.pasts.any.get()
            || !state.shoves.all().is_empty())
}

impl<H: Host> World<H> {
    /// Runs the push pass, and then the bind pass. `step` is the host's clock.
    pub fn tick(&self, step: u64) -> Result<Outcome> {
        self.resolve(|| {
            self.prepare_chain_order()?;
            let _step = self.enter_step(step);
            let first_unplaced = self.push_everyone(step, true)?;
            self.bind_everyone(first_unplaced);
            let is_firm = has_firm_work(&self.state.borrow());
            self.keep_followers_clear(None, !is_firm);
            Ok(())
        })
    }

    pub fn push_pass(&self, step: u64) -> Result<Outcome> {
        self.resolve(|| {
            let _step = self.enter_step(step);
            self.push_everyone(step, false).map(drop)
        })
    }

    pub fn bind_pass(&self) -> Result<Outcome> {
        self.resolve(|| {
            self.close_gaps();
            self.prepare_chain_order()?;
            self.begin_events();
            self.bind_everyone(0);
            self.keep_followers_clear(None, true);
            Ok(())
        })
    }

    /// Gives one actor its turn of the push pass.
    pub fn push_actor(&self, actor: Entity, step: u64) -> Result<Outcome> {
        self.resolve(|| {
            let state = self.state.borrow();
            let rank = state.roster.rank("actor", actor)?;
            let (row, clock) = (&state.roster.rows[rank], Clock::at(step, &state.settings));
            if state.boxes.is_open(&row.boxes) {
                return Err(LEFT_OPEN);
            }
            let is_shoved = !state.shoves.all().is_empty() && !state.shoves.of(actor).is_empty();
            if !is_shoved && !clock.may_act(row, &state) {
                self.begin_events();
                return Ok(());
            }
            let is_done = !is_shoved && self.try_quick_turn(&state, clock, rank);
            drop(state);
            if !is_done {
                self.take_turn(actor, step)?;
            }
            self.drop_finished_shoves();
            Ok(())
        })
    }

    /// The turn of an actor with no shove, if a glance at its body is all the reading that it needs.
    #[inline(always)]
    fn try_quick_turn(&self, state: &State, clock: Clock, rank: usize) -> bool {
        let Caches { space, push: pass, solids, .. } = &mut *self.caches.borrow_mut();
        if !(glance::applies(state, self.present()) && glance::try_read(space, state, self, rank)) {
            return false;
        }
        self.begin_events();
        if !self.is_cut_off() {
            let scene = Scene::new(state, space, self, self.present());
            let (reporter, actors) = (Reporter::new(&self.events, None), rank..rank + 1);
            Turns { pass, scene, reporter, solids, clock, actors }.take(self.cpu.get());
            space.bodies.write_back(&state.roster, self);
        }
        true
    }

    #[inline(never)]
    fn take_turn(&self, actor: Entity, step: u64) -> Result {
        if self.state.borrow().staleness.changed_bodies().is_none() {
            self.close_gaps();
        }
        let rank = self.rank("actor", actor)?;
        self.state.borrow_mut().note(Change::Body(rank));
        self.read_bodies_to_push(false)?;
        self.begin_events();
        let clock = Clock::at(step, &self.state.borrow().settings);
        let stages = Stages { shoves: Some((step, Some(actor))), ..Stages::default() };
        self.push(clock, rank..rank + 1, stages);
        Ok(())
    }

    /// Resolves firm solids, as a push pass does after its actors.
    pub fn solid_pass(&self) -> Result<Outcome> {
        self.resolve(|| {
            self.close_gaps();
            if !has_firm_work(&self.state.borrow()) {
                self.begin_events();
                return Ok(());
            }
            let clock = Clock::at(0, &self.state.borrow().settings);
            self.state.borrow_mut().note(Change::AnyBody);
            self.read_bodies_to_push(false)?;
            self.make_room_for_firm_solids(false)?;
            self.begin_events();
            self.push(clock, 0..0, Stages { firm: true, ..Stages::default() });
            self.drop_finished_shoves();
            self.state.borrow_mut().note(Change::AnyBody);
            Ok(())
        })
    }

    /// Updates one entity's bind, if it has a target.
    pub fn update_bind(&self, entity: Entity) -> Result<Outcome> {
        self.resolve(|| {
            self.rank("entity", entity)?;
            self.close_gaps_if_many();
            self.begin_events();
            self.binder().update(entity);
            self.keep_followers_clear(Some(entity), true);
            Ok(())
        })
    }

    #[inline(always)]
    fn resolve(&self, work: impl FnOnce() -> Result) -> Result<Outcome> {
        let faults = self.events.fault_count();
        self.call(Access::Resolve, work)?;
        Ok(if self.events.fault_count() == faults { Outcome::Complete } else { Outcome::Faults })
    }

    /// The push pass. With `then_place` it may go on to place followers while their bodies are at
    /// hand. Returns the rank from which the bind pass is still to be run.
    #[inline(always)]
    fn push_everyone(&self, step: u64, then_place: bool) -> Result<usize> {
        self.close_gaps();
        let (clock, ranks, stages) = {
            let state = &mut *self.state.borrow_mut();
            let clock = Clock::at(step, &state.settings);
            let firm = has_firm_work(state);
            let any_may_act = state.roster.rows.iter().any(|row| clock.may_act(row, state));
            let shoves = (!state.shoves.all().is_empty()).then_some((step, None));
            if !any_may_act && !firm && shoves.is_none() {
                self.begin_events();
                return Ok(0);
            }
            state.note(Change::AnyBody);
            let places = then_place && placing::applies(state, self.present());
            (
                clock,
                if any_may_act { state.roster.ranks() } else { 0 },
                Stages { shoves, firm, places },
            )
        };
        self.read_bodies_to_push(stages.places)?;
        if stages.firm {
            self.make_room_for_firm_solids(false)?;
        }
        self.begin_events();
        let first_unplaced = self.push(clock, 0..ranks, stages);
        if stages.shoves.is_some() {
            self.drop_finished_shoves();
        }
        self.state.borrow_mut().note(Change::AnyBody);
        Ok(first_unplaced)
    }

    /// Does all of a push that can run out of memory, and so be refused.
    #[inline(always)]
    pub(super) fn read_bodies_to_push(&self, with_followers: bool) -> Result {
        self.events.reserve(self.state.borrow().roster.ranks())?;
        self.fetch_targets()?;
        let fresh = self.caches.borrow_mut().refresh(
            self.cpu.get(),
            &self.state.borrow(),
            self,
            with_followers,
        );
        let fresh = fresh.inspect_err(|_| self.put_targets_back())?;
        self.state.borrow_mut().staleness.refreshed(fresh);
        Ok(())
    }

    /// As `read_bodies_to_push`, which comes first, for firm solids.
    #[inline(never)]
    pub(super) fn make_room_for_firm_solids(&self, is_rehearsal: bool) -> Result {
        let make_room = || {
            self.state.borrow_mut().roster.make_room_for_pasts()?;
            let (state, Caches { space, solids, firm, .. }) =
                (&*self.state.borrow(), &mut *self.caches.borrow_mut());
            let scene = Scene::new(state, space, self, self.present());
            let notes_presses = is_rehearsal || self.events.wants(Presses::KINDS);
            firm.prepare(self.cpu.get(), &scene, solids, notes_presses)
        };
        make_room().inspect_err(|_| self.put_targets_back())
    }

    /// The stages of a push, on bodies that have been read. Returns as `push_everyone` does.
    #[inline(always)]
    fn push(&self, clock: Clock, actors: Range<usize>, stages: Stages) -> usize {
        let (state, caches) = (&*self.state.borrow(), &mut *self.caches.borrow_mut());
        let Caches { space, push: pass, solids, followers, firm } = caches;
        // Each stage gets a scene of its own, since a copy would wait on the stores that made it.
        let present = self.present();

        space.bodies.report_invalid(&state.roster, &self.events);
        if !self.is_cut_off() {
            if let Some((step, victim)) = stages.shoves.filter(|_| !state.shoves.all().is_empty()) {
                shove::advance(
                    &mut Scene::new(state, space, self, present),
                    &Reporter::new(&self.events, None),
                    victim.map_or(state.shoves.all(), |victim| state.shoves.of(victim)),
                    step,
                );
            }
            if !(stages.firm && solids.are_the_only_boxes(state)) {
                let scene = Scene::new(state, space, self, present);
                let reporter = Reporter::new(&self.events, None);
                Turns { pass, scene, reporter, solids, clock, actors }.take(self.cpu.get());
            }
        }
        if stages.firm && !self.is_cut_off() {
            let scene = &mut Scene::new(state, space, self, present);
            resolve_firmly(firm, scene, solids, &mut Reporter::new(&self.events, None));
        }
        let places = stages.places && !space.brute_force;
        let first_unplaced = if places { followers.place_all(state, &mut space.bodies) } else { 0 };
        space.bodies.write_back(&state.roster, self);
        first_unplaced
    }

    /// Gets the memory for a bind pass in chain order, if the world has that option. No game hook
    /// may run between this and the pass.
    #[inline(always)]
    fn prepare_chain_order(&self) -> Result {
        let state = self.state.borrow();
        if state.settings.has(Options::CHAIN_ORDER) {
            let mut order = self.chain_order.take();
            order.begin(state.roster.ranks())?;
            self.chain_order.set(order);
        }
        Ok(())
    }

    #[inline(always)]
    fn bind_everyone(&self, from: usize) {
        if from < self.state.borrow().roster.ranks() {
            self.bind_the_rest(from);
        }
    }

    #[inline(never)]
    fn bind_the_rest(&self, from: usize) {
        let is_chained = self.state.borrow().settings.has(Options::CHAIN_ORDER);
        let mut chain_order = is_chained.then(|| self.chain_order.take());
        let mut may_batch = chain_order.is_none() && !self.caches.borrow().space.brute_force;
        let mut declined = 0;
        self.binder().pass(from, chain_order.as_mut(), |rank| {
            let state = self.state.borrow();
            if !may_batch
                || !placing::applies(&state, self.present())
                || bind_batch::plain_bind(&state, rank).is_none()
            {
                return rank;
            }
            let end = bind_batch::place_from(&state, self, rank);
            drop(state);
            self.state.borrow_mut().note_followers(rank..end);
            declined += usize::from(end == rank);
            may_batch = declined < MAX_DECLINED_BATCHES + (end - from) / 16;
            end
        });
        if let Some(order) = chain_order {
            self.chain_order.set(order);
        }
    }

    #[inline(always)]
    fn drop_finished_shoves(&self) {
        let State { shoves, roster, .. } = &mut *self.state.borrow_mut();
        if !shoves.all().is_empty() {
            shoves.drop_finished(roster);
        }
    }

    /// A call that a hook makes adds to the list of the call around it.
    #[inline(always)]
    fn begin_events(&self) {
        if self.is_outermost() {
            self.events.clear();
        }
    }
}
