//! Tells in constant time whether one entity is bound to another along a chain.
//!
//! A depth-first walk from each root numbers the entities, so that each one's span of numbers
//! holds those of all its followers. The members of a cycle share one span.

use super::entities::Roster;
use crate::support::error::Result;
use crate::support::memory::TryGrow;

#[derive(Clone, Copy, PartialEq)]
struct Span {
    start: u32,
    end: u32,
}

const UNSEEN: Span = Span { start: u32::MAX, end: 0 };
const ON_THE_WAY_UP: Span = Span { start: u32::MAX, end: 1 };

#[derive(Default)]
pub struct Chains {
    /// By rank. An entity that was added since the last rebuild has none, and is in no chain.
    spans: Vec<Span>,
}

impl Chains {
    /// Whether one of two different entities follows the other, directly or not.
    #[inline]
    pub fn related(&self, roster: &Roster, a: usize, b: usize) -> bool {
        let spans = self.spans.get(a).zip(self.spans.get(b));
        let related = spans.is_some_and(|(a, b)| a.start < b.end && b.start < a.end);
        debug_assert!(walk_to_each_other(roster, a, b).is_none_or(|walked| walked == related));
        related
    }

    pub fn rebuild(&mut self, roster: &Roster) -> Result {
        self.spans.make_room(roster.ranks())?;
        self.spans.clear();
        self.spans.resize(roster.ranks(), UNSEEN);
        let mut number = 0;
        for mut root in 0..roster.ranks() {
            if self.spans[root] != UNSEEN {
                continue;
            }
            while let (UNSEEN, Some(target)) = (self.spans[root], roster.target(root)) {
                self.spans[root] = ON_THE_WAY_UP;
                root = target;
            }
            number = self.number_from(roster, root, number);
            let mut member = roster.target(root);
            while let Some(rank) = member.filter(|&rank| rank != root) {
                self.spans[rank] = self.spans[root];
                member = roster.target(rank);
            }
        }
        Ok(())
    }

    /// Numbers a root and all that follow it. It needs no stack: the way back up is each target.
    fn number_from(&mut self, roster: &Roster, root: usize, mut number: u32) -> u32 {
        // In a cycle the root is somebody's follower too.
        let past_root =
            |rank: Option<usize>| if rank == Some(root) { roster.next_sibling(root) } else { rank };
        let mut rank = root;
        loop {
            self.spans[rank].start = number;
            number += 1;
            let mut next = past_root(roster.followers(rank).next());
            while next.is_none() {
                self.spans[rank].end = number;
                if rank == root {
                    return number;
                }
                next = past_root(roster.next_sibling(rank));
                rank = roster.target(rank).unwrap_or(root);
            }
            rank = next.unwrap_or(root);
        }
    }
}

/// The general rule for `Chains::related`, unless a chain is too long to walk.
fn walk_to_each_other(roster: &Roster, a: usize, b: usize) -> Option<bool> {
    const LONGEST: usize = 64;
    let follows = |follower: usize, other: usize| {
        let mut chain = std::iter::successors(roster.target(follower), |&rank| roster.target(rank));
        let found = chain.by_ref().take(LONGEST).any(|rank| rank == other);
        (found || chain.next().is_none() || roster.ranks() <= LONGEST).then_some(found)
    };
    Some(follows(a, b)? || follows(b, a)?)
}
