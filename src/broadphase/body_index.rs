//! Finds the bodies whose position may be in a box.
//!
//! The index starts as strips in enumeration order, which a search reads whole. In a large crowd,
//! once that has cost more than sorting would, they are sorted into a grid. The strips then hold
//! only the *strays*: bodies that have come, or moved far, since the sort.

use super::batch::Batch;
use super::candidates::Candidates;
use super::columns::{Exclusions, LANES, NOBODY, Probe, Strip, state_byte, type_byte, type_word};
use super::grid::{Grid, GridSearch};
use super::plane::Plane;
use super::quantizer::{BoxSize, Quantizer};
use crate::bodies::chunk::Chunk;
use crate::geometry::aabb::Aabb;
use crate::geometry::rect::Rect;
use crate::model::body::{Body, BodyFlags};
use crate::support::error::Result;
use crate::support::memory::TryGrow;
use crate::support::simd::set_bits;
use fearless_simd::prelude::*;

// Costs, in entries of a strip tested.
/// One search of the grid. A crowd of no more than this is never sorted.
const GRID_SEARCH_COST: usize = 288;
/// Putting one candidate from the grid in order.
const CANDIDATE_COST: i64 = 96;
/// Sorting, for each body. It is well under the true cost, since searches tend to go on.
const SORT_COST: i64 = 6;

/// It is odd, so that the samples go round all the lanes.
const BATCHES_PER_SAMPLE: usize = 5;
const SEARCHES_PER_SAMPLE: usize = 31;
/// How seldom the plane is chosen.
const READS_PER_LOOK: usize = 16;

/// What a box is looking for.
#[derive(Clone, Copy)]
pub struct Search {
    pub area: Aabb,
    pub exclusions: Exclusions,
    /// The actor, which is never found.
    pub except: u32,
    /// The least rank to find.
    pub from: u32,
}

#[derive(Clone, Copy, PartialEq)]
enum Layout {
    /// Nothing is indexed. The next search builds strips from the working copies.
    Unbuilt,
    Strips,
    Grid,
}

pub struct BodyIndex {
    pub batch: Batch,
    layout: Layout,
    len: usize,
    plane: Plane,
    quantizer: Quantizer,
    box_size: BoxSize,
    strips: Vec<Strip>,
    grid: Grid,
    /// The rank of each stray.
    strays: Vec<u32>,
    /// Whether any search was made since the last read. If not, the next read builds nothing.
    was_searched: bool,
    /// Whether the last read ended up as a grid, as this one then probably will.
    was_grid: bool,
    /// Whether any body has moved since the strips were built.
    homes_are_stale: bool,
    /// What searches of the strips have cost, beyond what they would in a grid.
    waste: i64,
    /// How many batches there have been, modulo the word size.
    batches: usize,
    /// Likewise for the searches that were in no batch.
    lone_searches: usize,
    /// Likewise for the reads of every body.
    reads: usize,
}

impl Default for BodyIndex {
    fn default() -> Self {
        Self {
            batch: Batch::default(),
            layout: Layout::Unbuilt,
            len: 0,
            plane: Plane::FLOOR,
            reads: 0,
            quantizer: Quantizer([1.0; 2]),
            box_size: BoxSize::default(),
            strips: Vec::new(),
            grid: Grid::default(),
            strays: Vec::new(),
            was_searched: true,
            was_grid: false,
            homes_are_stale: false,
            waste: 0,
            batches: 0,
            lone_searches: 0,
        }
    }
}

fn may_use_grid(len: usize) -> bool {
    len > GRID_SEARCH_COST
}

/// Each stray slows every search, and each sort costs every body.
fn max_strays(len: usize) -> usize {
    2 * len.isqrt()
}

impl BodyIndex {
    /// A new rank is not found until it is given to `refresh`.
    #[inline]
    pub fn resize(&mut self, len: usize) -> Result {
        if len == self.len { Ok(()) } else { self.reallocate(len) }
    }

    #[inline(never)]
    fn reallocate(&mut self, len: usize) -> Result {
        if may_use_grid(len) {
            self.grid.make_room(len)?;
            self.strays.make_room(max_strays(len))?;
        }
        self.strips.lengthen(len.div_ceil(LANES), || Strip::EMPTY)?;
        self.strips.truncate(len.div_ceil(LANES));
        if len < self.len || may_use_grid(len) != may_use_grid(self.len) {
            self.layout = Layout::Unbuilt;
        } else if self.layout == Layout::Grid {
            self.grid.add_ranks(self.len..len);
        }
        self.len = len;
        Ok(())
    }

    /// Begins a read of every body. Returns whether it wants each chunk given to `enter`.
    /// `copies` are from the last read.
    #[inline(always)]
    pub fn begin_read(&mut self, copies: &[Body]) -> bool {
        if copies.len() > LANES {
            if self.reads.is_multiple_of(READS_PER_LOOK) {
                self.plane = Plane::of(copies, &self.box_size);
            }
            self.reads = self.reads.wrapping_add(1);
        }
        self.was_grid = self.layout == Layout::Grid;
        self.layout =
            if std::mem::take(&mut self.was_searched) { Layout::Strips } else { Layout::Unbuilt };
        (self.waste, self.homes_are_stale) = (0, false);
        self.batch.clear();
        // A grid has no coarse byte, so it takes longer steps to keep the fine one from wrapping.
        let steps = if may_use_grid(self.len) { [32.0, 16.0] } else { [64.0, 32.0] };
        self.quantizer = self.box_size.quantizer(self.plane.axes(), steps);
        self.layout == Layout::Strips
    }

    #[inline(always)]
    pub fn enter<S: Simd>(&mut self, simd: S, number: usize, chunk: &mut Chunk, bodies: &[Body]) {
        if self.plane != Plane::FLOOR {
            for (lane, body) in (0..LANES).zip(bodies) {
                [chunk.x[lane], chunk.z[lane]] = self.plane.pick(&body.position());
            }
        }
        let [mut x, mut z, mut flags, mut types] = [[0; LANES]; 4];
        for lane in 0..LANES {
            [x[lane], z[lane]] = self.quantizer.point([chunk.x[lane], chunk.z[lane]]);
            flags[lane] = chunk.flags[lane] as i32;
            types[lane] = type_word(chunk.types[lane], chunk.flags[lane]) as i32;
        }
        self.strips[number] = Strip::new(simd, [&x, &z], &flags, &types);
        if may_use_grid(self.len) {
            self.grid.set_homes(number * LANES, &x, &z);
        }
    }

    /// Catches up with any change to a body.
    #[inline(always)]
    pub fn refresh(&mut self, rank: usize, body: &Body) {
        let (at, flags) =
            (self.quantizer.point(self.plane.point(body.position())), body.flags.bits());
        if let Some((states, types)) = self.place(rank, at, body) {
            (*states, *types) = (state_byte(flags), type_byte(body.type_bits, flags));
        }
    }

    /// Catches up with a body whose position alone has changed, to this X and Z.
    #[inline(always)]
    pub fn moved(&mut self, rank: usize, body: &Body, [x, z]: [f32; 2]) {
        // Loading the position from `body` would wait on the stores that have just put it there.
        let at = self.quantizer.point(self.plane.point([x, body.y, z]));
        self.place(rank, at, body);
        self.batch.note_move(rank as u32, at);
    }

    /// Puts a body's entry at `at`, and returns its state byte and its type byte.
    #[inline(always)]
    fn place(&mut self, rank: usize, at: [i32; 2], body: &Body) -> Option<(&mut u8, &mut u8)> {
        let (columns, lane) = match self.layout {
            Layout::Unbuilt => return None,
            Layout::Strips => {
                self.homes_are_stale = true;
                let strip = &mut self.strips[rank / LANES];
                strip.place(rank % LANES, at);
                (&mut strip.columns, rank % LANES)
            }
            Layout::Grid => {
                let Self { grid, strips, strays, layout, was_grid, len, .. } = self;
                match grid.shift(rank, at) {
                    Some(entry) => grid.columns_of(entry),
                    None => {
                        if !place_stray(grid, strips, strays, max_strays(*len), (rank, at, body)) {
                            (*layout, *was_grid) = (Layout::Unbuilt, false);
                        }
                        return None;
                    }
                }
            }
        };
        Some((&mut columns.states[lane], &mut columns.types[lane]))
    }

    #[inline(always)]
    fn stray_strips(&self) -> &[Strip] {
        &self.strips[..self.strays.len().div_ceil(LANES)]
    }

    #[inline(never)]
    fn build_strips<S: Simd>(&mut self, simd: S, copies: &[Body]) {
        simd.vectorize(
            #[inline(always)]
            || {
                let mut chunk = Chunk::default();
                for (number, bodies) in copies.chunks(LANES).enumerate() {
                    chunk.fill(simd, bodies);
                    self.enter(simd, number, &mut chunk, bodies);
                }
            },
        );
        (self.layout, self.waste, self.homes_are_stale) = (Layout::Strips, 0, false);
    }

    #[inline(never)]
    fn sort<S: Simd>(&mut self, simd: S, copies: &[Body]) {
        if self.homes_are_stale {
            self.build_strips(simd, copies);
        }
        simd.vectorize(
            #[inline(always)]
            || self.grid.sort(simd, &self.strips, self.len),
        );
        self.strays.clear();
        // What a screen listed were entries of the old grid.
        (self.layout, self.batch.listed) = (Layout::Grid, 0);
    }

    /// The plane that the areas of a batch must be in.
    #[inline(always)]
    pub fn plane(&self) -> Plane {
        self.plane
    }

    /// Learns the size of boxes from one of the batch's searches, among these lanes.
    #[inline(always)]
    pub fn sample_batch(&mut self, lanes: u32, box_of: impl Fn(usize) -> Aabb) {
        self.was_searched |= lanes != 0;
        self.batches = self.batches.wrapping_add(1);
        if lanes != 0 && self.batches.is_multiple_of(BATCHES_PER_SAMPLE) {
            let skip = (self.batches % LANES) as u32;
            let lane = (lanes.rotate_right(skip).trailing_zeros() + skip) as usize % LANES;
            self.box_size.sample(&box_of(lane));
        }
    }

    /// Learns the size of boxes from some of the searches that are in no batch.
    #[inline(always)]
    pub fn sample(&mut self, area: &Aabb) {
        self.was_searched = true;
        self.lone_searches = self.lone_searches.wrapping_add(1);
        if self.lone_searches.is_multiple_of(SEARCHES_PER_SAMPLE) {
            self.box_size.sample(area);
        }
    }

    /// Returns a bit for each of the batch's searches that may have a candidate. In a large crowd
    /// it calls `expect` with each likely target, and the area that it is in.
    #[inline(always)]
    pub fn screen<S: Simd>(
        &mut self,
        simd: S,
        copies: &[Body],
        expect: impl Fn(usize, Rect),
    ) -> u32 {
        if self.layout == Layout::Unbuilt {
            self.build_strips(simd, copies);
        }
        if self.layout == Layout::Strips && may_use_grid(self.len) {
            if !self.was_grid || self.batch.count < LANES / 2 {
                return u32::MAX;
            }
            self.sort(simd, copies);
        }
        self.batch.quantize(simd, self.quantizer);
        if self.layout == Layout::Grid {
            let due = self.grid.screen(
                simd,
                &mut self.batch,
                #[inline(always)]
                |target, batch, lane| expect(target, batch.area(lane)),
            );
            return due | if self.strays.is_empty() { 0 } else { self.screen_strays(simd) };
        }
        self.batch.listed = u32::MAX;
        let (batch, mut due) = (&mut self.batch, 0);
        let lanes = (0..batch.count.min(LANES)).rev();
        if let &[only] = &self.strips[..] {
            for lane in lanes {
                let own = 1 << (batch.actors[lane] as usize % LANES);
                let passed = batch.probe(simd, lane).test_strip(&only) & !own;
                batch.passed[lane] = passed.into();
                due = due << 1 | u32::from(passed != 0);
            }
        } else {
            for lane in lanes {
                let probe = batch.probe(simd, lane);
                due = due << 1
                    | u32::from(probe.passes_any_other(&self.strips, batch.actors[lane] as usize));
            }
        }
        due
    }

    #[inline(always)]
    fn screen_strays<S: Simd>(&mut self, simd: S) -> u32 {
        let mut due = 0;
        for lane in 0..self.batch.count.min(LANES) {
            due |=
                u32::from(self.batch.probe(simd, lane).passes_any([self.stray_strips()])) << lane;
        }
        self.batch.listed &= !due;
        due
    }

    /// Gives the candidates of an undisturbed search from what the screen worked out, if it can.
    #[inline(always)]
    pub fn recall<S: Simd>(&self, simd: S, lane: usize, found: &mut Candidates) -> bool {
        let batch = &self.batch;
        if batch.listed >> lane & 1 == 0 {
            return false;
        }
        if may_use_grid(self.len) {
            found.set_empty();
            self.grid.collect(batch.first_entries[lane] as usize, batch.passed[lane], 0, found);
            found.sort();
        } else if self.strips.len() == 1 {
            found.set_first_ranks(batch.passed[lane] as u32);
        } else {
            let probe = batch.probe(simd, lane);
            found.fill(
                &self.strips,
                batch.actors[lane],
                0,
                #[inline(always)]
                |strip| probe.test_strip(strip),
            );
        }
        true
    }

    #[inline(always)]
    pub fn find<S: Simd>(
        &mut self,
        simd: S,
        search: &Search,
        copies: &[Body],
        found: &mut Candidates,
    ) {
        let &Search { area, exclusions, except, from } = search;
        if self.layout == Layout::Unbuilt {
            self.build_strips(simd, copies);
        }
        let area = self.plane.rect(&area);
        let (low, high) = (self.quantizer.point(area.min), self.quantizer.point(area.max));
        let probe = Probe::between(simd, low, high, exclusions);
        if self.layout == Layout::Grid {
            found.set_empty();
            self.grid.find(simd, &probe, &GridSearch { low, high, except, from }, found);
            for (strip, ranks) in self.stray_strips().iter().zip(self.strays.chunks(LANES)) {
                for rank in set_bits(probe.test_strip(strip)).map(|lane| ranks[lane as usize]) {
                    found.add(rank, rank >= from && rank != except);
                }
            }
            return found.sort();
        }
        let count = found.fill(
            &self.strips,
            except,
            from,
            #[inline(always)]
            |strip| probe.test_strip(strip),
        );
        if may_use_grid(self.len) {
            let in_a_grid = GRID_SEARCH_COST as i64 + CANDIDATE_COST * i64::from(count);
            self.waste = self.waste.max(0) + self.len as i64 - in_a_grid;
            if self.waste > SORT_COST * self.len as i64 {
                self.sort(simd, copies);
            }
        }
    }

    /// Says that a candidate was outside its box. A grid would probably not have found it.
    #[inline(always)]
    pub fn note_false_candidate(&mut self) {
        self.waste += CANDIDATE_COST;
    }
}

/// Puts a body among the strays, or moves it there. Returns false if there are too many.
#[inline(never)]
fn place_stray(
    grid: &mut Grid,
    strips: &mut [Strip],
    strays: &mut Vec<u32>,
    max_strays: usize,
    (rank, at, body): (usize, [i32; 2], &Body),
) -> bool {
    if body.has(BodyFlags::NEVER_TARGET) {
        drop_stray(grid, strips, strays, rank);
        return true;
    }
    let number = grid.outside_number(rank).unwrap_or(strays.len());
    if number == strays.len() {
        if number >= max_strays {
            return false;
        }
        if number.is_multiple_of(LANES) {
            strips[number / LANES] = Strip::EMPTY;
        }
        grid.take_out(rank, Some(number));
        strays.push(rank as u32);
    }
    let (strip, lane, flags) = (&mut strips[number / LANES], number % LANES, body.flags.bits());
    strip.place(lane, at);
    (strip.columns.states[lane], strip.columns.types[lane]) =
        (state_byte(flags), type_byte(body.type_bits, flags));
    true
}

/// Takes a body that no search can find out of the grid, or from among the strays.
fn drop_stray(grid: &mut Grid, strips: &mut [Strip], strays: &mut Vec<u32>, rank: usize) {
    if let Some(number) = grid.outside_number(rank) {
        let last = strays.len() - 1;
        let from = strips[last / LANES];
        strips[number / LANES].copy_lane(number % LANES, &from, last % LANES);
        strips[last / LANES].columns.types[last % LANES] = NOBODY;
        grid.take_out(strays[last] as usize, Some(number));
        strays.swap_remove(number);
    }
    grid.take_out(rank, None);
}
