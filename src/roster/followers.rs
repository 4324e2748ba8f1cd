//! Who is bound to whom. Each target heads a linked list of its followers, so that a change of
//! target takes constant time and no memory.

use super::entities::{Links, Roster};
use crate::model::bind::{Bind, BindFlags};
use crate::model::handle::Entity;
use crate::model::handle_table::index_of;
use crate::model::hold::Record;
use crate::model::settings::Dialect;
use crate::support::error::{Result, only_known};
use crate::support::memory::NONE;

impl Roster {
    #[inline(always)]
    pub fn bind(&self, rank: usize) -> &Bind {
        self.bind_at(self.bind_index(rank))
    }

    /// Where an entity's bind record is kept. It stays there until the entity is removed.
    #[inline(always)]
    pub fn bind_index(&self, rank: usize) -> u32 {
        self.details[rank].bind
    }

    #[inline(always)]
    pub fn bind_at(&self, index: u32) -> &Bind {
        self.binds.get(index).unwrap_or(&Bind::BLANK)
    }

    /// The rank of an entity's target.
    #[inline(always)]
    pub fn target(&self, rank: usize) -> Option<usize> {
        self.rank_of_index(self.rows[rank].target)
    }

    /// The rule for which binds a world accepts.
    #[inline]
    pub fn validate_bind(&self, Record { bind, terms }: &Record, dialect: Dialect) -> Result {
        if let Some(target) = bind.target {
            self.rank("the bind's target", target)?;
        }
        only_known("the bind's config", bind.config)?;
        if dialect == Dialect::Spec {
            bind.direction.require_known("the bind's direction")?;
        }
        if terms.is_plain() { Ok(()) } else { terms.validate() }
    }

    /// Stores a valid bind. It can fail only for an entity's first that is not blank.
    #[inline]
    pub fn set_bind(&mut self, rank: usize, bind: Bind) -> Result {
        if self.details[rank].bind == NONE {
            if bind == Bind::BLANK {
                return Ok(());
            }
            self.details[rank].bind = self.binds.insert(Bind::BLANK)?;
        }
        self.set_target(rank, bind.target);
        *self.may_keep_clear.get_mut() |= bind.has(BindFlags::KEEP_CLEAR);
        self.binds[self.details[rank].bind] = bind;
        Ok(())
    }

    /// Changes the target of an entity that has a record, or has no target and gets none.
    #[inline]
    pub fn set_target(&mut self, rank: usize, target: Option<Entity>) {
        if target != self.bind(rank).target {
            self.unlink(rank);
            if let Some(target) = target.and_then(|target| self.find(target)) {
                self.link(rank, target);
            }
            self.binds[self.details[rank].bind].target = target;
        }
    }

    /// The ranks of an entity's followers, in no particular order.
    pub fn followers(&self, rank: usize) -> impl Iterator<Item = usize> {
        let first = self.rank_of_index(self.details[rank].links.first_follower);
        std::iter::successors(first, |&follower| self.next_sibling(follower))
    }

    /// The next follower of the same target.
    pub(super) fn next_sibling(&self, rank: usize) -> Option<usize> {
        self.rank_of_index(self.details[rank].links.next)
    }

    fn link(&mut self, rank: usize, target: usize) {
        let index = index_of(self.entity(rank).bits());
        let next = std::mem::replace(&mut self.details[target].links.first_follower, index);
        if let Some(next) = self.rank_of_index(next) {
            self.details[next].links.previous = index;
        }
        let links = &mut self.details[rank].links;
        (links.next, links.previous) = (next, NONE);
        self.rows[rank].target = index_of(self.entity(target).bits());
    }

    fn unlink(&mut self, rank: usize) {
        let Some(target) = self.target(rank) else { return };
        let Links { next, previous, .. } = self.details[rank].links;
        match self.rank_of_index(previous) {
            Some(previous) => self.details[previous].links.next = next,
            None => self.details[target].links.first_follower = next,
        }
        if let Some(next) = self.rank_of_index(next) {
            self.details[next].links.previous = previous;
        }
        self.rows[rank].target = NONE;
    }
}
