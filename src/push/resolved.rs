//! The cache of resolved boxes: looked up, inherited and mirrored once, and not in every turn.
//!
//! Equal boxes are stored once, whoever declared them. The cache starts again when it is full, and
//! grows only if one step fills it more than once.

use crate::boxes::lookup::AnimationView;
use crate::boxes::policy::{ByRelation, Policy};
use crate::boxes::timeline::SLOTS;
use crate::boxes::version::Version;
use crate::broadphase::columns::Exclusions;
use crate::contact::filter::Filter;
use crate::geometry::aabb::{Aabb, SimdAabb};
use crate::model::body::Body;
use crate::model::settings::Options;
use crate::roster::entities::Row;
use crate::roster::frame_cache::{CachedFrame, FrameKey};
use crate::shortcuts::quick_filter::QuickFilter;
use crate::state::contents::State;
use crate::support::error::Result;
use crate::support::memory::TryGrow;
use fearless_simd::f32x4;
use fearless_simd::prelude::*;

/// A box as it is for one facing. Each vector is X, Y, Z and a zero.
#[repr(C, align(16))]
#[derive(Clone, Copy, PartialEq)]
pub struct Oriented {
    /// The corners, from the actor's position.
    min: [f32; 4],
    max: [f32; 4],
    /// The pushes. None is -0, the one number whose addition changes no float.
    pub requests: ByRelation<[f32; 4]>,
    pub rebounds: ByRelation<[f32; 4]>,
}

impl Oriented {
    fn new(version: &Version, policy: &Policy, faces_right: bool) -> Self {
        let padded = |[x, y, z]: [f32; 3]| [x, y, z, 0.0];
        let by_relation =
            |[x, y, z]: [ByRelation; 3]| [0, 1, 2].map(|i| padded([x[i], y[i], z[i]]));
        let (bounds, [attempt, rebound]) =
            (version.bounds.facing(faces_right), policy.tables_facing(faces_right));
        let requests =
            by_relation(attempt).map(|request| request.map(|it| if it == 0.0 { -0.0 } else { it }));
        Self {
            min: padded(bounds.min),
            max: padded(bounds.max),
            requests,
            rebounds: by_relation(rebound),
        }
    }

    /// The box from the actor's position.
    #[inline(always)]
    pub fn bounds(&self) -> Aabb {
        let ([min_x, min_y, min_z, _], [max_x, max_y, max_z, _]) = (self.min, self.max);
        Aabb { min: [min_x, min_y, min_z], max: [max_x, max_y, max_z] }
    }

    /// The box in world coordinates, for an actor at `origin`.
    #[inline(always)]
    pub fn placed<S: Simd>(&self, origin: f32x4<S>) -> SimdAabb<S> {
        let corner = |offset: [f32; 4]| origin + f32x4::load_array(origin.simd, offset);
        SimdAabb { min: corner(self.min), max: corner(self.max) }
    }
}

#[repr(C, align(16))]
#[derive(Clone, Copy, PartialEq)]
pub struct ResolvedBox {
    /// Facing left, and facing right.
    facings: [Oriented; 2],
    pub filter: Filter,
    pub quick_filter: QuickFilter,
    pub exclusions: Exclusions,
    pub slot: u8,
    /// Whether the actor has other boxes that compete with it for targets.
    pub competes: bool,
    pub ignores_ledge_guard: bool,
}

impl ResolvedBox {
    #[inline(always)]
    pub fn oriented(&self, actor: &Body) -> &Oriented {
        &self.facings[usize::from(actor.faces_right())]
    }

    /// The box from the position of an actor that faces right.
    #[inline(always)]
    pub fn bounds(&self) -> Aabb {
        self.facings[1].bounds()
    }

    /// Adds enough of the box to a hash to tell most boxes apart.
    fn fingerprint(&self, so_far: u32) -> u32 {
        let Oriented { min, max, requests, .. } = &self.facings[1];
        let words = [min[0], max[0], max[1], max[2], requests[2][0]].map(f32::to_bits);
        words.into_iter().chain([self.filter.fingerprint(), self.slot.into()]).fold(so_far, mix)
    }
}

/// The rule for a body's ordinary boxes, by slot. Returns whether it has a solid one that parts in
/// its turn too.
#[inline(always)]
fn resolve(
    state: &State,
    row: &Row,
    animation: AnimationView,
    body: &Body,
    with_groups: bool,
    mut add: impl FnMut(ResolvedBox),
) -> bool {
    let (mut ordinary, mut count, mut has_solid) = ([None; SLOTS], 0, false);
    for version in animation.active(body.frame) {
        ordinary[count % SLOTS] = Some(version);
        count += usize::from(!version.is_solid());
        has_solid |= version.is_solid();
    }
    for version in ordinary[..count].iter().flatten() {
        let policy = state.boxes.policy(&row.boxes, version);
        let filter = Filter::new(&policy, body);
        add(ResolvedBox {
            facings: [
                Oriented::new(version, &policy, false),
                Oriented::new(version, &policy, true),
            ],
            filter,
            quick_filter: QuickFilter::new(&filter),
            exclusions: filter.exclusions(with_groups),
            slot: version.identity.slot,
            competes: count > 1 && !animation.is_multiple(),
            ignores_ledge_guard: version.ignores_ledge_guard,
        });
    }
    has_solid && !state.settings.has(Options::FIRM_SOLIDS)
}

/// With the eighth that a vector may add, an index still fits in 16 bits.
const MAX_BOXES: usize = 58_000;
const RECENT_FRAMES: usize = 128;

#[derive(Default)]
pub struct ResolvedBoxes {
    boxes: Vec<ResolvedBox>,
    /// By fingerprint: where an equal run of boxes may start.
    recent_runs: Vec<u32>,
    /// Frames that were resolved for entities with no defaults of their own, with the hash of the
    /// animation's boxes. Any such entity with the same boxes can use one.
    recent_frames: Vec<(u64, CachedFrame)>,
    /// Whether the boxes hold for actors with `can_damage_groups`.
    with_groups: bool,
    /// How often the cache has been full since every body was read.
    overflows: usize,
}

impl ResolvedBoxes {
    pub fn make_room(&mut self, ranks: usize) -> Result {
        self.grow(SLOTS + (ranks / 32).max(SLOTS / 4))
    }

    /// Makes room for the boxes of the last step, if they were far too many.
    #[inline(always)]
    pub fn begin_step(&mut self) -> Result {
        match std::mem::take(&mut self.overflows) {
            0 | 1 => Ok(()),
            overflows => self.grow(self.boxes.capacity().saturating_mul(overflows + 1)),
        }
    }

    #[cold]
    fn grow(&mut self, boxes: usize) -> Result {
        let boxes = boxes.min(MAX_BOXES);
        self.recent_runs.lengthen(4 * boxes, || 0)?;
        self.recent_frames.lengthen(RECENT_FRAMES, || (0, CachedFrame::STALE))?;
        self.boxes.make_room(boxes)
    }

    #[cold]
    pub fn clear(&mut self, state: &State) {
        self.boxes.clear();
        self.recent_frames.fill((0, CachedFrame::STALE));
        state.roster.rows.iter().for_each(|row| row.cached_frame.set(CachedFrame::STALE));
    }

    /// Starts again, the first time that any actor `has_damage_groups`.
    #[inline(always)]
    pub fn allow_for_groups(&mut self, state: &State, has_damage_groups: bool) {
        if has_damage_groups && !self.with_groups {
            self.with_groups = true;
            self.clear(state);
        }
    }

    #[inline(always)]
    pub fn boxes(&self) -> &[ResolvedBox] {
        &self.boxes
    }

    /// Brings an entity's cached frame up to date. Returns false if the cache is full, and its
    /// boxes are `in_use`.
    #[inline(never)]
    pub fn prepare(&mut self, state: &State, row: &Row, body: &Body, in_use: bool) -> bool {
        let animation = state.boxes.animation(&row.boxes, body.animation);
        if animation.is_empty() {
            row.cached_frame.set(CachedFrame {
                key: FrameKey::new(body, i32::MIN..=i32::MAX),
                ..CachedFrame::STALE
            });
            return true;
        }
        let (hash, is_shareable) = (animation.content_hash(), !row.boxes.has_defaults());
        let words = [hash as u32, body.type_bits, body.animation as u32, body.frame as u32];
        let place = pick(words.into_iter().fold(0, mix), RECENT_FRAMES);
        let (known_hash, mut frame) = self.recent_frames[place];
        if !(is_shareable && known_hash == hash && frame.key.matches(body)) {
            if self.boxes.len() + animation.most_active() > self.boxes.capacity() {
                if in_use {
                    return false;
                }
                self.clear(state);
                self.overflows += 1;
            }
            frame = self.store(state, row, animation, body);
            if is_shareable {
                self.recent_frames[place] = (hash, frame);
            }
        }
        row.cached_frame.set(frame);
        true
    }

    #[inline(never)]
    fn store(
        &mut self,
        state: &State,
        row: &Row,
        animation: AnimationView,
        body: &Body,
    ) -> CachedFrame {
        let mut start = self.boxes.len();
        let has_solid = resolve(state, row, animation, body, self.with_groups, |resolved| {
            self.boxes.push(resolved)
        });
        let (older, fresh) = self.boxes.split_at(start);
        let (ordinary, fingerprint) =
            (fresh.len() as u8, fresh.iter().fold(0, |hash, it| it.fingerprint(hash)));
        let place = pick(fingerprint, self.recent_runs.len());
        let recent = self.recent_runs[place] as usize;
        if older.get(recent..).is_some_and(|run| run.starts_with(fresh)) {
            self.boxes.truncate(start);
            start = recent;
        }
        self.recent_runs[place] = start as u32;
        let key = FrameKey::new(body, animation.steady_frames(body.frame));
        CachedFrame { key, start: start as u16, ordinary, actions: ordinary + u8::from(has_solid) }
    }

    /// Whether an entity's cached frame is what the general rule gives.
    pub fn is_right(&self, state: &State, row: &Row, body: &Body) -> bool {
        let CachedFrame { start, ordinary, actions, .. } = row.cached_frame.get();
        let (mut cached, mut agrees) =
            (self.boxes.iter().skip(start.into()).take(ordinary.into()), true);
        let animation = state.boxes.animation(&row.boxes, body.animation);
        let has_solid = resolve(state, row, animation, body, self.with_groups, |resolved| {
            agrees &= cached.next() == Some(&resolved)
        });
        agrees && cached.next().is_none() && has_solid == (actions > ordinary)
    }
}

fn mix(hash: u32, word: u32) -> u32 {
    (hash.rotate_left(13) ^ word).wrapping_mul(0x9E37_79B9)
}

/// One of `places`, by the hash's high bits.
fn pick(hash: u32, places: usize) -> usize {
    ((u64::from(hash) * places as u64) >> 32) as usize
}
