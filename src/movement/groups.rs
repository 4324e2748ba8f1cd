//! Who is one body with whom. Links join two bodies on every axis. With firm solids, so does a bind
//! on each axis that it takes from its target, unless it is a hold that the target has just broken.

use crate::bodies::copies::Bodies;
use crate::geometry::axis::Axis;
use crate::model::bind::Source;
use crate::model::body::{Body, BodyFlags, Notes};
use crate::model::handle::Entity;
use crate::model::hold::Progress;
use crate::model::settings::Options;
use crate::roster::entities::Roster;
use crate::state::contents::State;
use crate::support::error::Result;
use crate::support::memory::TryGrow;

/// A body's place in its group on one axis.
#[derive(Clone, Copy)]
struct Tie {
    /// The rank that stands for the group, whatever the order of the list.
    leader: u32,
    /// The members form a ring.
    next: u32,
    source: Source,
}

#[derive(Clone, Copy)]
struct Ties {
    by_axis: [Tie; 3],
    link: Option<Entity>,
    is_present: bool,
    is_broken: bool,
}

#[derive(Default)]
pub struct Groups {
    /// By rank, or empty if nobody is grouped. A rank beyond its end is alone.
    ties: Vec<Ties>,
    any_broken: bool,
}

/// How far up a chain a broken hold is looked for.
const LONGEST_CHAIN: usize = 16;

/// Whether a follower's target has left its animation or gone down, so that the next update ends the hold.
fn is_broken(state: &State, bodies: &Bodies, rank: usize) -> bool {
    let hold = state.roster.hold(rank).filter(|hold| !hold.terms.breaks.is_empty());
    hold.zip(state.roster.target(rank)).is_some_and(|(hold, target)| {
        let [own, target] = [rank, target].map(|rank| &bodies.copies[rank]);
        let progress = hold.progress.unwrap_or_else(|| Progress::begin(own, target));
        progress.breach(hold.terms.breaks, target).is_some()
    })
}

impl Groups {
    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        self.ties.is_empty()
    }

    #[inline(always)]
    pub fn leader(&self, rank: usize, axis: Axis) -> usize {
        self.ties.get(rank).map_or(rank, |ties| ties.by_axis[axis].leader as usize)
    }

    #[inline(always)]
    pub fn are_one(&self, a: usize, b: usize, axis: Axis) -> bool {
        self.leader(a, axis) == self.leader(b, axis)
    }

    /// Where a body's bind takes a coordinate from, as far as groups go.
    #[inline]
    pub fn source(&self, rank: usize, axis: Axis) -> Source {
        self.ties.get(rank).map_or(Source::Free, |ties| ties.by_axis[axis].source)
    }

    /// Whether a follower's hold is broken, and only waits for its update to say so.
    pub fn is_let_go(&self, rank: usize) -> bool {
        self.ties.get(rank).is_some_and(|ties| ties.is_broken)
    }

    /// Whether the chain of binds between two bodies has a broken hold in it.
    #[inline]
    pub fn are_cut_apart(&self, roster: &Roster, a: usize, b: usize) -> bool {
        let is_cut_below = |follower: usize, other: usize| {
            let chain = std::iter::successors(Some(follower), |&rank| roster.target(rank));
            let mut chain = chain.take(LONGEST_CHAIN);
            let is_cut = chain.by_ref().take_while(|&it| it != other).any(|it| self.is_let_go(it));
            is_cut && chain.any(|rank| rank == other)
        };
        self.any_broken && (is_cut_below(a, b) || is_cut_below(b, a))
    }

    /// The ranks that move with a body on an axis, itself first.
    pub fn members(&self, rank: usize, axis: Axis) -> impl Iterator<Item = usize> + Clone {
        std::iter::successors(Some(rank), move |&member| self.next_member(rank, member, axis))
    }

    /// The one after `member` in `members(first)`.
    pub fn next_member(&self, first: usize, member: usize, axis: Axis) -> Option<usize> {
        Some(self.ties.get(member)?.by_axis[axis].next as usize).filter(|&next| next != first)
    }

    /// Whether what stops a member stops its group. An effect that only follows stops nobody.
    #[inline]
    pub fn can_stop(&self, rank: usize, body: &Body, axis: Axis) -> bool {
        !body.has(BodyFlags::NEVER_TARGET) || self.source(rank, axis) != Source::Target
    }

    /// Catches up with bodies that were just read: `changed`, or else all, with any binds.
    #[inline(always)]
    pub fn refresh(
        &mut self,
        state: &State,
        bodies: &mut Bodies,
        changed: Option<&[u32]>,
    ) -> Result {
        let may_have_any = bodies.has_links || state.settings.has(Options::FIRM_SOLIDS);
        if !may_have_any && self.is_empty()
            || changed.is_some_and(|ranks| {
                ranks.iter().all(|&rank| self.still_holds(state, bodies, rank as usize))
            })
        {
            return Ok(());
        }
        self.rebuild(state, bodies)
    }

    /// Puts the note back on a body that was read again. Returns false if its ties may differ.
    fn still_holds(&self, state: &State, bodies: &mut Bodies, rank: usize) -> bool {
        let (is_present, body) = (!bodies.is_absent(rank), &mut bodies.copies[rank]);
        let Some(ties) = self.ties.get(rank) else { return body.link.is_none() };
        body.notes.set(Notes::GROUPED, ties.is_grouped(rank));
        let mut holds = state.roster.followers(rank).chain([rank]);
        ties.link == body.link
            && ties.is_present == is_present
            && (!state.settings.has(Options::FIRM_SOLIDS)
                || holds.all(|rank| is_broken(state, bodies, rank) == self.is_let_go(rank)))
    }

    #[inline(never)]
    fn rebuild(&mut self, state: &State, bodies: &mut Bodies) -> Result {
        let (roster, counts_binds) = (&state.roster, state.settings.has(Options::FIRM_SOLIDS));
        if !self.is_empty() {
            bodies.copies.iter_mut().for_each(|body| body.notes -= Notes::GROUPED);
            self.ties.clear();
            self.any_broken = false;
        }
        if !(bodies.has_links || counts_binds && roster.rows.iter().any(|row| row.is_bound())) {
            return Ok(());
        }
        self.ties.make_room(bodies.copies.len())?;
        let is_present = |rank: &usize| !bodies.is_absent(*rank);
        let target_of = |rank: usize| {
            roster.target(rank).filter(|target| {
                counts_binds
                    && *target != rank
                    && is_present(target)
                    && is_present(&rank)
                    && !is_broken(state, bodies, rank)
            })
        };
        self.ties.extend(bodies.copies.iter().enumerate().map(|(rank, body)| {
            let source =
                |axis| target_of(rank).map_or(Source::Free, |_| roster.bind(rank).source(axis));
            let alone = |axis| Tie { leader: rank as u32, next: rank as u32, source: source(axis) };
            Ties {
                by_axis: Axis::ALL.map(alone),
                link: body.link,
                is_present: is_present(&rank),
                is_broken: counts_binds && is_broken(state, bodies, rank),
            }
        }));
        self.any_broken = self.ties.iter().any(|ties| ties.is_broken);
        for (rank, body) in bodies.copies.iter().enumerate() {
            let linked = body.link.and_then(|link| roster.find(link)).filter(is_present);
            for axis in Axis::ALL {
                let followed =
                    target_of(rank).filter(|_| self.source(rank, axis) == Source::Target);
                for other in linked.into_iter().chain(followed) {
                    self.join(state, [rank, other], axis);
                }
            }
        }
        for (rank, body) in bodies.copies.iter_mut().enumerate() {
            if self.ties[rank].is_grouped(rank) {
                body.notes |= Notes::GROUPED;
                for axis in Axis::ALL {
                    self.ties[rank].by_axis[axis].leader = self.find(rank, axis) as u32;
                }
            }
        }
        Ok(())
    }

    /// Follows leaders to the top, and shortens the way.
    fn find(&mut self, mut rank: usize, axis: Axis) -> usize {
        while self.leader(rank, axis) != rank {
            let above = self.leader(self.leader(rank, axis), axis);
            self.ties[rank].by_axis[axis].leader = above as u32;
            rank = above;
        }
        rank
    }

    fn join(&mut self, state: &State, ranks: [usize; 2], axis: Axis) {
        let mut leaders = ranks.map(|rank| self.find(rank, axis));
        leaders.sort_unstable_by_key(|&rank| {
            (self.source(rank, axis) == Source::Target, state.roster.name(rank))
        });
        if let Ok([first, second]) = self.ties.get_disjoint_mut(leaders) {
            second.by_axis[axis].leader = leaders[0] as u32;
            std::mem::swap(&mut first.by_axis[axis].next, &mut second.by_axis[axis].next);
        }
    }
}

impl Ties {
    fn is_grouped(&self, rank: usize) -> bool {
        self.by_axis.iter().any(|tie| tie.next as usize != rank || tie.source != Source::Free)
    }
}
