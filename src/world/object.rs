//! The world itself, and the way into each of its calls.

use super::caches::Caches;
use super::gate::{Access, Gate};
use crate::bind::chain_order::ChainOrder;
use crate::model::bind::Bind;
use crate::model::events::EventList;
use crate::model::handle::Entity;
use crate::model::hold::Hold;
use crate::model::hooks::HookSet;
use crate::state::contents::State;
use crate::support::error::Result;
use crate::support::simd::Cpu;
use std::cell::{Cell, RefCell};

/// A set of entities, with their binds, boxes and stage.
///
/// Every call takes `&self`, because hooks call back in. A refused call has changed nothing.
pub struct World<H> {
    pub(super) host: H,
    pub(super) hook_set: Cell<HookSet>,
    pub(super) gate: Gate,
    pub(super) state: RefCell<State>,
    pub(super) events: EventList,
    pub(super) cpu: Cell<Cpu>,
    pub(super) caches: RefCell<Caches>,
    /// The memory of a bind pass in chain order. A pass inside a hook finds it taken, and gets its own.
    pub(super) chain_order: Cell<ChainOrder>,
    /// The ranks whose targets a push has just fetched from the host, and the records they had.
    pub(super) replaced_targets: RefCell<Vec<(usize, Bind, Option<Hold>)>>,
    /// Where a snapshot is loaded and checked, before it replaces `state`.
    pub(super) spare: RefCell<State>,
}

impl<H> World<H> {
    /// Makes an empty world, and allocates nothing. `tag` goes into its handles, so that worlds
    /// with different tags refuse each other's.
    pub fn new(host: H, tag: u16) -> Self {
        Self {
            host,
            hook_set: Cell::default(),
            gate: Gate::default(),
            state: RefCell::new(State::new(tag)),
            events: EventList::default(),
            cpu: Cell::new(Cpu::best()),
            caches: RefCell::default(),
            chain_order: Cell::default(),
            replaced_targets: RefCell::default(),
            spare: RefCell::new(State::new(tag)),
        }
    }

    #[inline(always)]
    pub fn host(&self) -> &H {
        &self.host
    }

    #[inline(always)]
    pub fn gate(&self) -> &Gate {
        &self.gate
    }

    /// Refuses a kind of call that may not be made just now.
    #[inline(always)]
    pub fn admit(&self, access: Access) -> Result {
        self.gate.admit(access, &self.events)
    }

    #[inline(always)]
    pub(super) fn call<T>(&self, access: Access, work: impl FnOnce() -> Result<T>) -> Result<T> {
        self.admit(access)?;
        self.gate.run(work)
    }

    /// A call that only looks at the state.
    #[inline(always)]
    pub(super) fn query<T>(&self, work: impl FnOnce(&State) -> Result<T>) -> Result<T> {
        self.call(Access::Query, || work(&self.state.borrow()))
    }

    /// A call that changes the state, and runs no hook.
    #[inline(always)]
    pub(super) fn change<T>(&self, work: impl FnOnce(&mut State) -> Result<T>) -> Result<T> {
        self.call(Access::Change, || work(&mut self.state.borrow_mut()))
    }

    /// Whether no other call is running around this one. Only then may ranks change.
    #[inline(always)]
    pub(super) fn is_outermost(&self) -> bool {
        self.gate.depth() == 1
    }

    #[inline(always)]
    pub(super) fn rank(&self, subject: &'static str, entity: Entity) -> Result<usize> {
        self.state.borrow().roster.rank(subject, entity)
    }

    /// Closes the gaps that removed entities left, if ranks may change.
    #[inline(always)]
    pub(super) fn close_gaps(&self) {
        let state = &mut *self.state.borrow_mut();
        if state.roster.has_gaps() && self.is_outermost() {
            state.close_gaps();
        }
    }

    /// Keeps the gaps in proportion for a host that runs no pass.
    #[inline(always)]
    pub(super) fn close_gaps_if_many(&self) {
        let (ranks, count) = {
            let roster = &self.state.borrow().roster;
            (roster.ranks(), roster.count())
        };
        if ranks > count + count / 2 {
            self.close_gaps();
        }
    }
}
