//! Chain order: updating each target before its followers.
//!
//! The order is found on the way, with a stack of unfinished updates, because any hook may
//! redirect a bind: an update whose new target is unresolved goes back to waiting.

use super::binder::Binder;
use super::update::Phase;
use crate::model::hooks::Hooks;
use crate::support::error::{Error, ErrorKind, Result};
use crate::support::memory::TryGrow;
use std::cmp::Reverse;

const CYCLE: Error =
    Error::plain(ErrorKind::BindCycle, "it is its own target, or in a cycle of binds");

/// How far an entity has got in the present pass.
#[derive(Clone, Copy, PartialEq)]
enum Mark {
    Fresh,
    Waiting,
    /// On the stack, and known to be in a cycle: it waits for no other member.
    InCycle,
    Done,
}

#[derive(Default)]
pub struct ChainOrder {
    /// By rank.
    marks: Vec<Mark>,
    /// Unfinished updates, each waiting for the next: a rank, and the phase to go on from.
    stack: Vec<(u32, Phase)>,
}

impl ChainOrder {
    /// Makes ready for a pass over this many ranks.
    pub fn begin(&mut self, ranks: usize) -> Result {
        self.marks.fill(Mark::Fresh);
        self.make_room(ranks)
    }

    fn make_room(&mut self, ranks: usize) -> Result {
        self.stack.make_room(ranks)?;
        self.marks.lengthen(ranks, || Mark::Fresh)
    }

    fn mark(&self, rank: usize) -> Mark {
        self.marks.get(rank).copied().unwrap_or(Mark::Fresh)
    }
}

impl<H: Hooks> Binder<'_, H> {
    /// Updates a bind, unless this pass has, and before it each unresolved one up its chain.
    pub(super) fn update_after_targets(&self, order: &mut ChainOrder, rank: usize) {
        if order.mark(rank) == Mark::Fresh
            && self.has_target(order, rank)
            && self.enqueue(order, rank)
        {
            self.drain(order);
        }
    }

    /// An entity with a bad record is marked done, so that each follower does not report it again.
    fn has_target(&self, order: &mut ChainOrder, rank: usize) -> bool {
        if let Err(error) = self.fetch_record(rank) {
            self.fault(rank, error);
            if let Some(mark @ Mark::Fresh) = order.marks.get_mut(rank) {
                *mark = Mark::Done;
            }
        }
        self.state.borrow().roster.rows[rank].is_bound()
    }

    /// Puts an update on the stack. It fails only for an entity that a hook has added, when memory has run out.
    fn enqueue(&self, order: &mut ChainOrder, rank: usize) -> bool {
        if let Err(error) = order.make_room(rank + 1) {
            self.fault(rank, error);
            return false;
        }
        order.marks[rank] = Mark::Waiting;
        order.stack.push((rank as u32, Phase::TargetCallback));
        true
    }

    /// Runs the updates on the stack, and those that they come to wait for.
    fn drain(&self, order: &mut ChainOrder) {
        // Calls of `untangle` since an update last got further. Only a host whose records contradict
        // each other needs many.
        let mut untanglings = 0;
        while let Some(&(rank, phase)) = order.stack.last() {
            let (rank, top) = (rank as usize, order.stack.len() - 1);
            let must_wait = |target: usize| match order.mark(target) {
                Mark::Fresh => self.has_target(order, target),
                Mark::Waiting | Mark::InCycle => order.marks[rank] != Mark::InCycle,
                Mark::Done => false,
            };
            let follower = self.state.borrow().roster.rows[rank].entity;
            if let Some(follower) = follower
                && let Some((phase, target)) = self.advance(follower, phase, must_wait)
            {
                if std::mem::replace(&mut order.stack[top].1, phase) != phase {
                    untanglings = 0;
                }
                if order.mark(target) != Mark::Fresh {
                    untanglings += 1;
                    self.untangle(order, target, untanglings <= order.marks.len());
                    continue;
                }
                if self.enqueue(order, target) {
                    continue;
                }
                self.advance(follower, phase, |_| false);
            }
            order.marks[rank] = Mark::Done;
            order.stack.pop();
            untanglings = 0;
        }
    }

    /// The top of the stack waits for `target`, which is further down. That closes a cycle, unless
    /// a hook has cut the chain between the two: then the part below the cut goes first.
    fn untangle(&self, order: &mut ChainOrder, target: usize, may_be_cut: bool) {
        let start = order.stack.iter().rposition(|&(rank, _)| rank as usize == target).unwrap_or(0);
        let cut = (start..order.stack.len() - 1).position(|place| {
            let [follower, next] = [place, place + 1].map(|place| order.stack[place].0 as usize);
            order.marks[follower] != Mark::InCycle && !self.still_follows(order, follower, next)
        });
        match cut.filter(|_| may_be_cut) {
            Some(cut) => order.stack[start..].rotate_left(cut + 1),
            None => self.break_cycle(order, start),
        }
    }

    fn still_follows(&self, order: &mut ChainOrder, follower: usize, target: usize) -> bool {
        let exists = self.state.borrow().roster.rows[follower].entity.is_some();
        exists
            && self.has_target(order, follower)
            && self.state.borrow().roster.target(follower) == Some(target)
    }

    /// The stack from `start` up is a cycle. Reports it, and has it resolved in list order.
    fn break_cycle(&self, order: &mut ChainOrder, start: usize) {
        let members = &mut order.stack[start..];
        members.sort_unstable_by_key(|&(rank, _)| Reverse(rank));
        for rank in members.iter().rev().map(|&(rank, _)| rank as usize) {
            let exists = self.state.borrow().roster.rows[rank].entity.is_some();
            if std::mem::replace(&mut order.marks[rank], Mark::InCycle) != Mark::InCycle && exists {
                self.fault(rank, CYCLE);
            }
        }
    }
}
