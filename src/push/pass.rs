//! The actors' turns, in enumeration order: each sweeps its boxes by slot, and then parts from
//! solid ones. Turns are begun a batch at a time, since no move can change who acts.

use super::claims::Claims;
use super::clock::{Clock, Turn};
use super::once::PushedGroups;
use super::resolved::{ResolvedBox, ResolvedBoxes};
use super::sweep::Sweeper;
use crate::boxes::store::LEFT_OPEN;
use crate::broadphase::batch::{Batch, MAX_SPREAD};
use crate::broadphase::body_index::{BodyIndex, Search};
use crate::broadphase::candidates::{CandidateBuffer, Candidates};
use crate::broadphase::columns::LANES;
use crate::broadphase::plane::Plane;
use crate::contact::report::Reporter;
use crate::model::body::Body;
use crate::movement::scene::Scene;
use crate::movement::space::Space;
use crate::roster::entities::Row;
use crate::solid::active::ActiveSolids;
use crate::solid::pairwise;
use crate::support::error::Result;
use crate::support::simd::{CACHED_BODIES, Cpu, Kernel, prefetch, prefetch_after, set_bits};
use fearless_simd::Simd;
use std::ops::Range;

/// How many ranks ahead of the turn being begun are fetched into the cache.
const PREFETCH_DISTANCE: usize = 24;

/// What each lane of the broad phase's batch is to do.
#[derive(Default)]
struct Actions {
    /// The index of a resolved box to sweep.
    boxes: [u16; LANES],
    raises_dust: [bool; LANES],
    /// A bit for each lane that parts its actor from solid boxes instead.
    partings: u32,
}

/// The memory that push passes keep from call to call.
#[derive(Default)]
pub struct PushPass {
    pub resolved: ResolvedBoxes,
    candidates: CandidateBuffer,
    claims: Claims,
    pushed_groups: PushedGroups,
    actions: Actions,
}

impl PushPass {
    /// After this, nothing in a pass allocates but its events.
    #[inline(always)]
    pub fn make_room(&mut self, ranks: usize) -> Result {
        if ranks < self.claims.room() { Ok(()) } else { self.grow(ranks) }
    }

    #[cold]
    fn grow(&mut self, ranks: usize) -> Result {
        self.resolved.make_room(ranks)?;
        self.candidates.make_room(ranks)?;
        self.claims.make_room(self.candidates.room())
    }

    pub fn make_room_for_groups(&mut self, ranks: usize) -> Result {
        self.pushed_groups.make_room(ranks)
    }
}

/// The turns of a run of actors.
pub struct Turns<'s, 'a> {
    pub pass: &'s mut PushPass,
    pub scene: Scene<'a>,
    pub reporter: Reporter<'a>,
    pub solids: &'s ActiveSolids,
    pub clock: Clock,
    pub actors: Range<usize>,
}

impl Turns<'_, '_> {
    #[inline(always)]
    pub fn take(&mut self, cpu: Cpu) {
        match self.actors.len() {
            0 => {}
            1 => cpu.run(LoneTurn(self)),
            _ => cpu.run(self),
        }
    }
}

/// The turn of one actor, which gains nothing from a batch.
struct LoneTurn<'t, 's, 'a>(&'t mut Turns<'s, 'a>);

impl Kernel for LoneTurn<'_, '_, '_> {
    type Output = ();

    #[inline(always)]
    fn run<S: Simd>(self, simd: S) {
        let Turns { pass, scene, reporter, solids, clock, actors } = self.0;
        let (state, actor) = (scene.state, actors.start);
        let (row, body) = (&state.roster.rows[actor], scene.body(actor));
        if state.boxes.is_open(&row.boxes) {
            return reporter.events.fault(state.roster.host_entity(actor), LEFT_OPEN);
        }
        if !row.cached_frame.get().key.matches(body) {
            pass.resolved.prepare(state, row, body, false);
        }
        debug_assert!(pass.resolved.is_right(state, row, body));
        let (frame, turn) = (row.cached_frame.get(), clock.turn(row, body));
        if frame.actions == 0 || turn == Turn::Frozen {
            return;
        }
        let PushPass { resolved, candidates, claims, pushed_groups, .. } = pass;
        let found = &mut candidates.borrow();
        if turn == Turn::Full {
            reporter.allow_dust(clock.spend(row));
            claims.begin_turn();
            for pusher in &resolved.boxes()[frame.start.into()..][..frame.ordinary.into()] {
                let is_listed = !scene.is_exhaustive();
                if is_listed {
                    let Space { bodies, index, .. } = &mut *scene.space;
                    let (body, exclusions) = (&bodies.copies[actor], pusher.exclusions);
                    let area = pusher.oriented(body).placed(body.simd_position(simd)).to_scalar();
                    let search = Search { area, exclusions, except: actor as u32, from: 0 };
                    index.sample(&area);
                    index.find(simd, &search, &bodies.copies, found);
                }
                // Debug builds go on, to check that there is nobody.
                if !is_listed || !found.is_empty() || cfg!(debug_assertions) {
                    Sweeper::new(scene.reborrow(), reporter.reborrow(), claims, pushed_groups)
                        .sweep(simd, actor, pusher, is_listed, found);
                }
            }
        }
        if frame.actions > frame.ordinary {
            pairwise::part_from_others(simd, scene, reporter, solids, actor, found);
        }
    }
}

impl Kernel for &mut Turns<'_, '_> {
    type Output = ();

    #[inline(always)]
    fn run<S: Simd>(self, simd: S) {
        let Turns { pass, scene, reporter, solids, clock, actors } = self;
        let PushPass { resolved, candidates, claims, pushed_groups, actions } = pass;
        let (state, clock, mut actors) = (scene.state, *clock, actors.clone());
        let mut sweeper =
            Sweeper::new(scene.reborrow(), reporter.reborrow(), claims, pushed_groups);
        let mut found = candidates.borrow();
        let is_open = |&actor: &usize| state.boxes.is_open(&state.roster.rows[actor].boxes);
        while !actors.is_empty() {
            let mut end = actors.end.min(actors.start + MAX_SPREAD);
            if state.boxes.any_open() {
                end = (actors.start..end).find(is_open).unwrap_or(end);
            }
            if end == actors.start {
                sweeper.reporter.events.fault(state.roster.host_entity(end), LEFT_OPEN);
                actors.start += 1;
                continue;
            }
            actors.start =
                fill_batch(simd, &mut sweeper.scene, resolved, actions, clock, actors.start..end);
            play_batch(simd, &mut sweeper, resolved.boxes(), actions, solids, &mut found);
        }
    }
}

/// Begins as many turns as a batch holds. Returns the first actor whose turn has not begun.
#[inline(always)]
fn fill_batch<S: Simd>(
    simd: S,
    scene: &mut Scene,
    resolved: &mut ResolvedBoxes,
    actions: &mut Actions,
    clock: Clock,
    actors: Range<usize>,
) -> usize {
    let (state, Space { bodies, index, .. }) = (scene.state, &mut *scene.space);
    let (rows, copies) = (&state.roster.rows[..actors.end], &bodies.copies[..actors.end]);
    let (batch, mut actor) = (&mut index.batch, actors.start);
    let is_stale = |rank: usize| {
        rows[rank].boxes.has_set() && !rows[rank].cached_frame.get().key.matches(&copies[rank])
    };
    batch.clear();
    actions.partings = 0;
    loop {
        let (queue, first) = (Queue { rows, copies, boxes: resolved.boxes(), clock }, actor);
        actor = match bodies.copies.len() > CACHED_BODIES {
            true => queue.begin::<S, true>(simd, actor, batch, actions),
            false => queue.begin::<S, false>(simd, actor, batch, actions),
        };
        debug_assert!((first..actor).all(|rank| {
            !rows[rank].boxes.has_set() || resolved.is_right(state, &rows[rank], &copies[rank])
        }));
        // After a change to something shared, the ranks that follow are stale too.
        let stale = (actor..actors.end).take(LANES).take_while(|&rank| is_stale(rank));
        let prepare = |&rank: &usize| {
            resolved.prepare(state, &rows[rank], &copies[rank], batch.count > 0 || rank > actor)
        };
        if stale.take_while(prepare).count() == 0 {
            return actor;
        }
    }
}

/// The actors that wait to begin their turns. Both slices are by rank, and end with the last.
struct Queue<'a> {
    rows: &'a [Row],
    copies: &'a [Body],
    boxes: &'a [ResolvedBox],
    clock: Clock,
}

impl Queue<'_> {
    /// Begins the turns from `first` on. Returns the first actor that has no room in the batch, or
    /// whose cached frame is stale. It calls no function, so that its work stays in registers.
    #[inline(never)]
    fn begin<S: Simd, const PREFETCH: bool>(
        &self,
        simd: S,
        first: usize,
        batch: &mut Batch,
        actions: &mut Actions,
    ) -> usize {
        simd.vectorize(
            #[inline(always)]
            move || {
                let Self { rows, copies, boxes, clock } = *self;
                let (mut count, mut actor) = (batch.count, first as u32);
                for (row, body) in rows[first..].iter().zip(&copies[first..]) {
                    if PREFETCH {
                        prefetch_after(body, PREFETCH_DISTANCE * size_of::<Body>());
                        prefetch_after(row, PREFETCH_DISTANCE * size_of::<Row>());
                    }
                    if row.boxes.has_set() {
                        let frame = row.cached_frame.get();
                        if !frame.key.matches(body) || count + usize::from(frame.actions) > LANES {
                            break;
                        }
                        let turn = clock.turn(row, body);
                        if frame.actions > 0 && turn != Turn::Frozen {
                            let raises_dust = turn == Turn::Full && clock.spend(row);
                            let sweeps = if turn == Turn::Full { frame.ordinary } else { 0 };
                            for index in frame.start..frame.start + u16::from(sweeps) {
                                let (lane, pusher) = (count % LANES, &boxes[usize::from(index)]);
                                let region = pusher.oriented(body).placed(body.simd_position(simd));
                                batch.set_search(
                                    lane,
                                    region.to_scalar().floor(),
                                    pusher.exclusions,
                                );
                                (batch.actors[lane], actions.boxes[lane]) = (actor, index);
                                actions.raises_dust[lane] = raises_dust;
                                count += 1;
                            }
                            if frame.actions > frame.ordinary {
                                let lane = count % LANES;
                                (batch.actors[lane], actions.raises_dust[lane]) =
                                    (actor, raises_dust);
                                actions.partings |= 1 << lane;
                                count += 1;
                            }
                        }
                    }
                    actor += 1;
                }
                batch.count = count;
                actor as usize
            },
        )
    }
}

/// Puts the areas of a batch, which begin on the floor, in the index's plane.
#[cold]
fn turn_to_plane(index: &mut BodyIndex, copies: &[Body], boxes: &[ResolvedBox], actions: &Actions) {
    for lane in (0..index.batch.count).filter(|lane| actions.partings >> lane & 1 == 0) {
        let (pusher, body) =
            (&boxes[usize::from(actions.boxes[lane])], &copies[index.batch.actors[lane] as usize]);
        let area = index.plane().rect(&pusher.oriented(body).bounds().moved_by(body.position()));
        index.batch.set_search(lane, area, pusher.exclusions);
    }
}

/// Carries out a batch's actions in order, but for the sweeps that can find nobody.
#[inline(always)]
fn play_batch<S: Simd>(
    simd: S,
    sweeper: &mut Sweeper,
    boxes: &[ResolvedBox],
    actions: &Actions,
    solids: &ActiveSolids,
    found: &mut Candidates,
) {
    let is_exhaustive = sweeper.scene.is_exhaustive();
    let Space { bodies, index, blockers, .. } = &mut *sweeper.scene.space;
    // `waiting` has a bit for each lane whose time has not come, and `due` for those with work.
    let mut waiting = !u32::MAX.unbounded_shl(index.batch.count as u32);
    let mut due = waiting;
    if index.plane() != Plane::FLOOR {
        turn_to_plane(index, &bodies.copies, boxes, actions);
    }
    index.sample_batch(waiting & !actions.partings, |lane| {
        boxes[usize::from(actions.boxes[lane])].bounds()
    });
    // For a box or two, a screen costs more than it saves.
    if !is_exhaustive && (waiting & !actions.partings).count_ones() > 2 {
        let screened = index.screen(
            simd,
            &bodies.copies,
            #[inline(always)]
            |target, area| {
                bodies.copies.get(target).inspect(|&body| prefetch(body));
                blockers.prefetch([0, 1].map(|axis| 0.5 * area.min[axis] + 0.5 * area.max[axis]));
            },
        );
        due &= screened | actions.partings;
    }
    index.batch.watch(due != waiting);
    let (mut claimant, mut disturbed) = (usize::MAX, 0);
    loop {
        debug_assert!(set_bits(waiting & !due & due.wrapping_sub(1)).all(|lane| {
            let actor = sweeper.scene.space.index.batch.actors[lane as usize] as usize;
            let (pusher, body) =
                (&boxes[actions.boxes[lane as usize] as usize], sweeper.scene.body(actor));
            sweeper.finds_all(
                actor,
                pusher,
                pusher.oriented(body).placed(body.simd_position(simd)),
                0,
                |_| false,
            )
        }));
        if due == 0 {
            return;
        }
        let (lane, index) = (due.trailing_zeros() as usize, &sweeper.scene.space.index);
        let actor = index.batch.actors[lane] as usize;
        sweeper.reporter.allow_dust(actions.raises_dust[lane]);
        if actions.partings >> lane & 1 == 1 {
            pairwise::part_from_others(
                simd,
                &mut sweeper.scene,
                &mut sweeper.reporter,
                solids,
                actor,
                found,
            );
        } else {
            let pusher = &boxes[actions.boxes[lane] as usize];
            let is_listed = disturbed >> lane & 1 == 0 && index.recall(simd, lane, found);
            if pusher.competes && actor != claimant {
                claimant = actor;
                sweeper.claims.begin_turn();
            }
            sweeper.sweep(simd, actor, pusher, is_listed, found);
        }
        waiting &= !1 << lane;
        disturbed = sweeper.scene.space.index.batch.disturbed(simd);
        due = (due | disturbed) & waiting;
    }
}
