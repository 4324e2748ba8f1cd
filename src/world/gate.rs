//! The rules for which calls a hook may make, and the record of what is running.

use crate::abi;
use crate::model::events::EventList;
use crate::model::handle::HostEntity;
use crate::support::error::{Error, ErrorKind, Result};
use std::cell::Cell;

const MAX_HOOK_DEPTH: u32 = abi::CLINCH_MAX_HOOK_DEPTH;

/// Where a call may come from, besides the top.
#[derive(Clone, Copy, PartialEq)]
pub enum Access {
    /// Any hook.
    Query,
    /// Game hooks.
    Change,
    /// Game hooks, to a limited depth. It may meet faults.
    Resolve,
    /// No hook.
    Exclusive,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Condition {
    #[default]
    Working,
    /// The host has given the world up, perhaps from a hook.
    Destroyed,
    /// A call ended in a panic.
    Broken,
}

#[derive(Default)]
pub struct Gate {
    /// How many calls are running, each inside a hook of the one before.
    depth: Cell<u32>,
    condition: Cell<Condition>,
    in_data_hook: Cell<bool>,
    /// The entity of the innermost game hook, if one is running.
    hooked_for: Cell<Option<HostEntity>>,
    /// Whether the hooks that are running have reached the greatest depth.
    is_runaway: Cell<bool>,
}

/// Marks the world as broken if a panic unwinds through a call.
struct Unwinding<'a>(&'a Gate, u32);

impl Drop for Unwinding<'_> {
    fn drop(&mut self) {
        self.0.depth.set(self.1);
        self.0.mark_broken();
    }
}

impl Gate {
    #[inline(always)]
    pub fn depth(&self) -> u32 {
        self.depth.get()
    }

    #[inline(always)]
    pub fn condition(&self) -> Condition {
        self.condition.get()
    }

    pub fn mark_destroyed(&self) {
        self.condition.set(Condition::Destroyed);
    }

    pub fn mark_broken(&self) {
        if self.condition() == Condition::Working {
            self.condition.set(Condition::Broken);
        }
    }

    #[inline(always)]
    pub fn require_working(&self) -> Result {
        match self.condition() {
            Condition::Working => Ok(()),
            Condition::Destroyed => {
                Err(Error::plain(ErrorKind::Destroyed, "a hook has destroyed the world"))
            }
            Condition::Broken => Err(Error::plain(ErrorKind::Broken, "the world is broken")),
        }
    }

    /// Refuses a call that may not be made just now.
    #[inline(always)]
    pub fn admit(&self, access: Access, events: &EventList) -> Result {
        let is_usual = self.depth() == 0 && self.condition() == Condition::Working;
        if is_usual { Ok(()) } else { self.admit_from_hook(access, events) }
    }

    #[inline(never)]
    fn admit_from_hook(&self, access: Access, events: &EventList) -> Result {
        self.require_working()?;
        match access {
            Access::Query => Ok(()),
            _ if self.in_data_hook.get() => {
                Err(Error::plain(ErrorKind::Busy, "a data hook may only make queries"))
            }
            Access::Exclusive => Err(Error::plain(
                ErrorKind::Busy,
                "it is not allowed while another call is running",
            )),
            // Hooks that each call back twice would take 2^depth calls to run out, so once the
            // depth is reached, it stays reached until they have all returned.
            Access::Resolve if self.depth() >= MAX_HOOK_DEPTH || self.is_runaway.get() => {
                let text = "hooks are nested CLINCH_MAX_HOOK_DEPTH deep: guard the recursion";
                let error = Error::plain(ErrorKind::HookDepth, text);
                if let (false, Some(entity)) =
                    (self.is_runaway.replace(true), self.hooked_for.get())
                {
                    events.fault(entity, error);
                }
                Err(error)
            }
            Access::Change | Access::Resolve => Ok(()),
        }
    }

    /// Runs a call that was admitted.
    #[inline(always)]
    pub fn run<T>(&self, work: impl FnOnce() -> Result<T>) -> Result<T> {
        let depth = self.depth.replace(self.depth() + 1);
        let unwinding = Unwinding(self, depth);
        let result = work();
        std::mem::forget(unwinding);
        self.depth.set(depth);
        self.require_working().and(result)
    }

    /// Refuses a query that would call a data hook, if it comes from one.
    pub fn require_no_data_hook(&self) -> Result {
        match self.in_data_hook.get() {
            true => {
                Err(Error::plain(ErrorKind::Busy, "it would call a data hook from inside another"))
            }
            false => Ok(()),
        }
    }

    #[inline(always)]
    pub fn is_cut_off(&self) -> bool {
        #[cfg(test)]
        crate::support::fault_injection::checkpoint();
        self.condition() != Condition::Working
    }

    /// Runs a data hook, unless the world is cut off from its host.
    #[inline(always)]
    pub fn data_hook<T>(&self, hook: impl FnOnce() -> T) -> Option<T> {
        if self.is_cut_off() {
            return None;
        }
        let outer = self.in_data_hook.replace(true);
        let answer = hook();
        self.in_data_hook.set(outer);
        Some(answer)
    }

    /// Runs a game hook for an entity, unless the world is cut off from its host.
    #[inline(always)]
    pub fn game_hook<T>(&self, entity: HostEntity, hook: impl FnOnce() -> T) -> Option<T> {
        if self.is_cut_off() {
            return None;
        }
        let outer = self.hooked_for.replace(Some(entity));
        let answer = hook();
        self.hooked_for.set(outer);
        self.is_runaway.set(self.is_runaway.get() && outer.is_some());
        Some(answer)
    }
}
