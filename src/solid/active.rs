//! The cache of each body's active solid boxes, with their inherited fields filled in.

use crate::boxes::version::Solid;
use crate::contact::filter::Filter;
use crate::geometry::aabb::Aabb;
use crate::model::body::Body;
use crate::roster::frame_cache::FrameKey;
use crate::state::contents::State;
use crate::support::error::Result;
use crate::support::memory::{NONE, TryGrow};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SolidBox {
    /// From the body's position, for one that faces right.
    pub bounds: Aabb,
    pub filter: Filter,
    pub weight: f32,
    pub priority: i32,
    pub slot: u8,
    pub kind: Solid,
    pub ignores_ledge_guard: bool,
}

impl SolidBox {
    /// The box in world coordinates.
    #[inline(always)]
    pub fn placed(&self, body: &Body) -> Aabb {
        self.bounds.facing(body.faces_right()).moved_by(body.position())
    }
}

/// One body's run of boxes.
struct Run {
    key: FrameKey,
    start: u32,
    count: u8,
    capacity: u8,
    /// Whether an ordinary box is active too.
    has_ordinary: bool,
}

#[derive(Default)]
pub struct ActiveSolids {
    /// By rank: its run, or `NONE` if it has had no active solid box since the last `clear`.
    run_of: Vec<u32>,
    runs: Vec<Run>,
    boxes: Vec<SolidBox>,
    /// False only if the last `refresh_all` saw no body that may have an active ordinary box.
    any_ordinary: bool,
}

/// The rule for a body's solid boxes, by slot.
fn look_up(state: &State, rank: usize, body: &Body) -> impl Iterator<Item = SolidBox> + Clone {
    let entity = &state.roster.rows[rank].boxes;
    let active = state.boxes.animation(entity, body.animation).active(body.frame);
    active.filter(|version| version.is_solid()).map(move |version| {
        let policy = state.boxes.policy(entity, version);
        let (filter, weight, priority) =
            (Filter::new(&policy, body), policy.weight, policy.priority);
        SolidBox {
            bounds: version.bounds,
            filter,
            weight,
            priority,
            slot: version.identity.slot,
            kind: version.solid,
            ignores_ledge_guard: version.ignores_ledge_guard,
        }
    })
}

impl ActiveSolids {
    /// Whether no body has had an active solid box since the last `clear`.
    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        self.runs.is_empty()
    }

    /// No more bodies than this have solid boxes, and no more boxes are active.
    pub fn totals(&self) -> [usize; 2] {
        [self.runs.len(), self.boxes.len()]
    }

    pub fn clear(&mut self) {
        self.run_of.clear();
        self.runs.clear();
        self.boxes.clear();
    }

    /// A body's solid boxes as of its last `refresh`, by slot. It has none while a declaration is open.
    #[inline(always)]
    pub fn of(&self, state: &State, rank: usize) -> &[SolidBox] {
        if state.boxes.is_open(&state.roster.rows[rank].boxes) { &[] } else { self.cached(rank) }
    }

    /// As `of`, whether or not a declaration is open.
    #[inline(always)]
    pub fn cached(&self, rank: usize) -> &[SolidBox] {
        self.run(rank).map_or(&[], |run| &self.boxes[run.start as usize..][..run.count.into()])
    }

    /// If true just after `refresh_all`, no actor has a box to sweep or a fault to report.
    #[inline(always)]
    pub fn are_the_only_boxes(&self, state: &State) -> bool {
        !self.is_empty() && !self.any_ordinary && !state.boxes.any_open()
    }

    /// Catches up with a read of every body.
    #[inline(never)]
    pub fn refresh_all(&mut self, state: &State, copies: &[Body]) -> Result {
        let (roster, mut any_ordinary) = (&state.roster, false);
        self.any_ordinary = true;
        for (rank, (body, details)) in copies.iter().zip(&roster.details).enumerate() {
            any_ordinary |= match self.run(rank) {
                Some(run) if run.key.matches(body) && details.solids_cached.get() => {
                    debug_assert!(self.is_right(state, rank, body));
                    run.has_ordinary
                }
                _ => {
                    self.refresh(state, rank, body)?;
                    self.run(rank).map_or(roster.rows[rank].boxes.has_set(), |it| it.has_ordinary)
                }
            };
        }
        self.any_ordinary = any_ordinary;
        Ok(())
    }

    #[inline(always)]
    fn run(&self, rank: usize) -> Option<&Run> {
        self.runs.get(*self.run_of.get(rank)? as usize)
    }

    fn is_right(&self, state: &State, rank: usize, body: &Body) -> bool {
        look_up(state, rank, body).eq(self.cached(rank).iter().copied())
    }

    /// Catches up with a body that was just read.
    #[inline(always)]
    pub fn refresh(&mut self, state: &State, rank: usize, body: &Body) -> Result {
        let holds = match self.run(rank) {
            Some(run) => run.key.matches(body) && state.roster.details[rank].solids_cached.get(),
            None => !state.boxes.has_solid(&state.roster.rows[rank].boxes),
        };
        debug_assert!(!holds || self.is_right(state, rank, body));
        if holds { Ok(()) } else { self.store(state, rank, body) }
    }

    #[inline(never)]
    fn store(&mut self, state: &State, rank: usize, body: &Body) -> Result {
        let (row, boxes) = (&state.roster.rows[rank], look_up(state, rank, body));
        let count = boxes.clone().count();
        self.run_of.lengthen(rank + 1, || NONE)?;
        if self.run_of[rank] == NONE {
            if count == 0 {
                return Ok(());
            }
            let key = FrameKey::STALE;
            self.runs.try_push(Run {
                key,
                start: 0,
                count: 0,
                capacity: 0,
                has_ordinary: false,
            })?;
            self.run_of[rank] = self.runs.len() as u32 - 1;
        }
        let run = &mut self.runs[self.run_of[rank] as usize];
        if count > run.capacity.into() {
            self.boxes.make_room(self.boxes.len() + count)?;
            (run.start, run.capacity) = (self.boxes.len() as u32, count as u8);
            self.boxes.extend(boxes);
        } else {
            boxes.zip(&mut self.boxes[run.start as usize..]).for_each(|(new, place)| *place = new);
        }
        let animation = state.boxes.animation(&row.boxes, body.animation);
        let frames = animation.steady_frames(body.frame);
        run.has_ordinary = animation.active(body.frame).count() > count;
        (run.key, run.count) = (FrameKey::new(body, frames), count as u8);
        state.roster.details[rank].solids_cached.set(true);
        Ok(())
    }
}
