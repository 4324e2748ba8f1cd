//! The columns of a large crowd, sorted by cell.
//!
//! A body that moves a little keeps its entry, and searches look further afield by the greatest
//! such *drift*. One that moves further is taken out, so that it costs the others nothing.

use super::batch::Batch;
use super::candidates::Candidates;
use super::cell_table::CellTable;
use super::columns::{Columns, LANES, NOBODY, Probe, Strip};
use crate::support::error::Result;
use crate::support::memory::{NONE, TryGrow};
use crate::support::simd::{CACHED_BODIES, prefetch, set_bits};
use fearless_simd::prelude::*;
use fearless_simd::{u8x32, u32x8};

/// A cell's width and depth in steps, as powers of two. A row is one run of memory, so a cell is
/// about one box wide and sixteen deep.
const CELL_SHIFTS: [u32; 2] = [5, 8];
/// The most steps that a body may be from where it was sorted.
const MAX_DRIFT: u32 = 48;

/// A search in steps, for ranks from `from` on but for `except`.
#[derive(Clone, Copy)]
pub struct GridSearch {
    pub low: [i32; 2],
    pub high: [i32; 2],
    pub except: u32,
    pub from: u32,
}

/// Keeps a test of 32 entries to two cache lines.
#[repr(align(64))]
struct CacheAligned(Columns);

#[derive(Default)]
pub struct Grid {
    /// By rank: X and Z in steps, as they were for the last sort or will be for the next.
    homes: [Vec<i32>; 2],
    /// By rank: its entry. One from `len` up is for the owner of the grid to interpret.
    entries: Vec<u32>,
    /// The entries, 32 to an element.
    columns: Vec<CacheAligned>,
    /// By entry.
    ranks: Vec<u32>,
    /// Each cell's first entry.
    starts: Vec<u32>,
    /// Scratch for `sort`: each entry's four bytes as a word, before and after.
    words: [Vec<u32>; 2],
    table: CellTable,
    /// How many entries were sorted.
    len: usize,
    /// The least and greatest Z of any home. Rows count from the least.
    z_range: [i32; 2],
    /// The furthest that any body is from its home, on X and Z.
    drift: [i32; 2],
}

fn table_for(ranks: usize) -> CellTable {
    CellTable::with_at_least(ranks.max(64) / 2)
}

impl Grid {
    /// A new rank has no entry.
    pub fn make_room(&mut self, ranks: usize) -> Result {
        let elements = ranks / LANES + 2;
        self.homes.iter_mut().try_for_each(|homes| homes.lengthen(elements * LANES, || 0))?;
        for column in self.words.iter_mut().chain([&mut self.ranks]) {
            column.lengthen(elements * LANES, || 0)?;
        }
        self.entries.lengthen(elements * LANES, || NONE)?;
        self.columns.lengthen(elements, || CacheAligned(Columns::EMPTY))?;
        self.starts.lengthen(table_for(ranks).cells() + 2, || 0)
    }

    #[inline(always)]
    pub fn set_homes(&mut self, first_rank: usize, x: &[i32; LANES], z: &[i32; LANES]) {
        self.homes[0][first_rank..][..LANES].copy_from_slice(x);
        self.homes[1][first_rank..][..LANES].copy_from_slice(z);
    }

    /// Sorts the first `len` ranks of `strips`. Their homes must have been set.
    #[inline(always)]
    pub fn sort<S: Simd>(&mut self, simd: S, strips: &[Strip], len: usize) {
        let (xs, zs, table) = (&self.homes[0][..len], &self.homes[1][..len], table_for(len));
        let entries = &mut self.entries[..len];
        let (mut least, mut most) = (i32::MAX, i32::MIN);
        for &z in zs {
            (least, most) = (least.min(z), most.max(z));
        }
        for ((cell, x), z) in entries.iter_mut().zip(xs).zip(zs) {
            *cell = table.cell(x >> CELL_SHIFTS[0], z.wrapping_sub(least) >> CELL_SHIFTS[1]) as u32;
        }
        // Moving an entry's bytes as one word is much quicker than moving each.
        let [unsorted, sorted] = &mut self.words;
        for (words, strip) in unsorted.as_chunks_mut::<LANES>().0.iter_mut().zip(strips) {
            for (words, bytes) in
                words.as_chunks_mut::<8>().0.iter_mut().zip(pack(simd, &strip.columns))
            {
                bytes.bitcast::<u32x8<S>>().store_array(words);
            }
        }
        sort_by_cell(
            entries,
            &mut self.starts[..table.cells() + 2],
            unsorted,
            sorted,
            &mut self.ranks,
        );
        for (columns, words) in
            self.columns[..strips.len()].iter_mut().zip(sorted.as_chunks::<LANES>().0)
        {
            let mut bytes = [u8x32::splat(simd, 0); 4];
            for (bytes, words) in bytes.iter_mut().zip(words.as_chunks::<8>().0) {
                *bytes = u32x8::load_array(simd, *words).bitcast();
            }
            columns.0 = unpack(bytes);
        }
        (self.table, self.len, self.z_range, self.drift) = (table, len, [least, most], [0; 2]);
    }

    /// Moves a body's entry to `at`, and returns the entry. Returns `None` if the body
    /// has no entry, or `at` is too far from its home.
    #[inline(always)]
    pub fn shift(&mut self, rank: usize, [x, z]: [i32; 2]) -> Option<usize> {
        let entry = self.entries[rank] as usize;
        let drift = [x.abs_diff(self.homes[0][rank]), z.abs_diff(self.homes[1][rank])];
        if entry >= self.len {
            return None;
        }
        // Writing the drift only when it grows keeps searches from waiting on these loads.
        if drift[0] > self.drift[0] as u32 || drift[1] > self.drift[1] as u32 {
            if drift[0].max(drift[1]) > MAX_DRIFT {
                return None;
            }
            self.drift = [0, 1].map(|axis| self.drift[axis].max(drift[axis] as i32));
        }
        let (columns, lane) = self.columns_of(entry);
        (columns.x[lane], columns.z[lane]) = (x as u8, z as u8);
        Some(entry)
    }

    /// An entry's columns, and its lane in them.
    #[inline(always)]
    pub fn columns_of(&mut self, entry: usize) -> (&mut Columns, usize) {
        (&mut self.columns[entry / LANES].0, entry % LANES)
    }

    /// The number that `take_out` gave a body, if it is out of the grid.
    pub fn outside_number(&self, rank: usize) -> Option<usize> {
        let entry = self.entries[rank];
        (entry as usize).checked_sub(self.len).filter(|_| entry != NONE)
    }

    /// Takes a body out of the grid, if it is in, and gives it a number or none.
    pub fn take_out(&mut self, rank: usize, number: Option<usize>) {
        let outside = number.map_or(NONE, |number| (self.len + number) as u32);
        let entry = std::mem::replace(&mut self.entries[rank], outside) as usize;
        if entry < self.len {
            self.columns[entry / LANES].0.types[entry % LANES] = NOBODY;
        }
    }

    /// Says that these ranks are new since the last sort.
    pub fn add_ranks(&mut self, ranks: std::ops::Range<usize>) {
        self.entries[ranks].fill(NONE);
    }

    /// The first and last column, and the first and last row, that a search must look in.
    #[inline(always)]
    fn cells_of(&self, low: [i32; 2], high: [i32; 2]) -> ([i32; 2], [i32; 2]) {
        let [least, most] = self.z_range;
        let row = |z: i32| z.min(most).max(least).wrapping_sub(least) >> CELL_SHIFTS[1];
        let [left, right] =
            [low[0].wrapping_sub(self.drift[0]), high[0].wrapping_add(self.drift[0])];
        (
            [left >> CELL_SHIFTS[0], right >> CELL_SHIFTS[0]],
            [row(low[1].wrapping_sub(self.drift[1])), row(high[1].wrapping_add(self.drift[1]))],
        )
    }

    /// Adds a search's candidates to `found`, in no order and perhaps twice.
    #[inline(always)]
    pub fn find<S: Simd>(
        &self,
        simd: S,
        probe: &Probe<S>,
        search: &GridSearch,
        found: &mut Candidates,
    ) {
        let ([left, right], [back, front]) = self.cells_of(search.low, search.high);
        let (cell, columns) = (self.table.cell(left, back), (right - left) as usize + 1);
        let is_one_run = back == front && self.table.lap(left) == self.table.lap(right);
        match self.starts[..=self.table.cells()].get(cell + columns) {
            Some(&end) if is_one_run => {
                self.scan(probe, self.starts[cell] as usize, end as usize, search, found)
            }
            _ => self.find_in_several_runs(simd, probe, search, found),
        }
    }

    #[inline(never)]
    fn find_in_several_runs<S: Simd>(
        &self,
        simd: S,
        probe: &Probe<S>,
        search: &GridSearch,
        found: &mut Candidates,
    ) {
        simd.vectorize(
            #[inline(always)]
            || {
                let ([left, right], [back, front]) = self.cells_of(search.low, search.high);
                let cells = self.table.cells();
                // Runs can share cells, so a search that tests too many entries tests all instead.
                let mut is_too_wide =
                    (right - left + 1) as u64 * (front - back + 1) as u64 > cells as u64 / 2;
                let mut tested = 0;
                for row in back..if is_too_wide { back } else { front + 1 } {
                    let mut column = left;
                    while column <= right {
                        let cell = self.table.cell(column, row);
                        let length =
                            (right.min(self.table.end_of_lap(column)) - column) as usize + 1;
                        let length = length.min(cells - cell);
                        let (start, end) =
                            (self.starts[cell] as usize, self.starts[cell + length] as usize);
                        tested += end - start;
                        is_too_wide |= tested > self.len;
                        if start < end && !is_too_wide {
                            self.scan(probe, start, end, search, found);
                        }
                        column += length as i32;
                    }
                }
                if is_too_wide {
                    found.set_empty();
                    self.scan(probe, 0, self.len, search, found);
                }
            },
        );
    }

    /// A bit for each entry from `start` that passes, up to `end` or the end of the next 32 columns.
    #[inline(always)]
    fn test<S: Simd>(&self, probe: &Probe<S>, start: usize, end: usize, except: u32) -> u64 {
        let columns = &self.columns[start / LANES..start / LANES + 2];
        let passed =
            u64::from(probe.test(&columns[0].0)) | u64::from(probe.test(&columns[1].0)) << LANES;
        let own = self.entries[except as usize].wrapping_sub(start as u32);
        passed >> (start % LANES)
            & !(u64::MAX.unbounded_shl((end - start) as u32) | 1_u64.unbounded_shl(own))
    }

    /// Adds the ranks of the entries that passed a test from `start`.
    #[inline(always)]
    pub fn collect(&self, start: usize, mut passed: u64, from: u32, found: &mut Candidates) {
        while passed != 0 {
            let rank = self.ranks[start + passed.trailing_zeros() as usize];
            found.add(rank, rank >= from);
            passed &= passed - 1;
        }
    }

    /// Tests a run of entries, up to 64 at a time, which is nearly always once.
    #[inline(always)]
    fn scan<S: Simd>(
        &self,
        probe: &Probe<S>,
        mut start: usize,
        end: usize,
        search: &GridSearch,
        found: &mut Candidates,
    ) {
        loop {
            self.collect(start, self.test(probe, start, end, search.except), search.from, found);
            start += 2 * LANES - start % LANES;
            if start >= end {
                return;
            }
        }
    }

    /// Returns a bit for each of the batch's searches that may have a candidate, and lists the
    /// candidates of those that one test covers. In a crowd too large for the cache, it calls
    /// `expect` with each likely target and the search's lane.
    #[inline(always)]
    pub fn screen<S: Simd>(
        &self,
        simd: S,
        batch: &mut Batch,
        expect: impl Fn(usize, &Batch, usize),
    ) -> u32 {
        let [low_x, low_z, high_x, high_z] = &batch.corners;
        let (mut starts, mut ends) = ([0; LANES], [0; LANES]);
        for lane in 0..LANES {
            let ([left, right], [back, front]) =
                self.cells_of([low_x[lane], low_z[lane]], [high_x[lane], high_z[lane]]);
            let is_one_run = (back == front) & (self.table.lap(left) == self.table.lap(right));
            starts[lane] = self.table.cell(left, back) as u32;
            let last = starts[lane].wrapping_add(right.wrapping_sub(left) as u32);
            ends[lane] = if is_one_run { last } else { u32::MAX };
        }
        let (count, cells) = (batch.count.min(LANES), self.table.cells());
        let (cell_starts, cell_ends) = (&self.starts[..cells], &self.starts[1..=cells]);
        for lane in 0..count {
            starts[lane] = cell_starts[starts[lane] as usize];
            ends[lane] = cell_ends.get(ends[lane] as usize).copied().unwrap_or(u32::MAX);
        }
        let (mut due, mut unlisted, mut passed) = (0, 0, [0; LANES]);
        for lane in (0..count).rev() {
            let (start, end) = (starts[lane] as usize, ends[lane] as usize);
            passed[lane] = self.test(&batch.probe(simd, lane), start, end, batch.actors[lane]);
            due = due << 1 | u32::from(passed[lane] != 0);
            unlisted = unlisted << 1 | u32::from(end > (start | (LANES - 1)) + 1 + LANES);
        }
        for lane in set_bits(if self.len > CACHED_BODIES { due } else { 0 }) {
            let lane = lane as usize;
            // The first and the last entry to pass, which usually are all.
            for offset in [passed[lane].trailing_zeros() % 64, (passed[lane] | 1).ilog2()] {
                let Some(&rank) = self.ranks.get((starts[lane] + offset) as usize) else {
                    continue;
                };
                expect(rank as usize, batch, lane);
                prefetch(&self.entries[rank as usize]);
                self.homes.iter().for_each(|homes| prefetch(&homes[rank as usize]));
            }
        }
        (batch.first_entries, batch.passed, batch.listed) = (starts, passed, !unlisted);
        due | unlisted
    }
}

/// A counting sort. Each of `entries` comes as a rank's cell, and is replaced by its entry.
#[inline(never)]
fn sort_by_cell(
    entries: &mut [u32],
    starts: &mut [u32],
    unsorted: &[u32],
    sorted: &mut [u32],
    ranks: &mut [u32],
) {
    starts.fill(0);
    let counts = &mut starts[2..];
    entries.iter().for_each(|&cell| counts[cell as usize] += 1);
    let mut total = 0;
    for count in counts {
        total += *count;
        *count = total;
    }
    // Each cell's cursor stands one place on, and ends as the next cell's start.
    let (cursors, ranks) = (&mut starts[1..], &mut ranks[..sorted.len()]);
    for (rank, (entry, &bytes)) in (0..).zip(entries.iter_mut().zip(unsorted)) {
        let cursor = &mut cursors[*entry as usize];
        *entry = *cursor;
        *cursor += 1;
        (sorted[*entry as usize], ranks[*entry as usize]) = (bytes, rank);
    }
}

/// Turns four columns of bytes into one column of four bytes.
#[inline(always)]
fn pack<S: Simd>(simd: S, columns: &Columns) -> [u8x32<S>; 4] {
    let (x, z) = (u8x32::load_array(simd, columns.x), u8x32::load_array(simd, columns.z));
    let (states, types) =
        (u8x32::load_array(simd, columns.states), u8x32::load_array(simd, columns.types));
    let (even, odd) = (x.interleave(states), z.interleave(types));
    let (first, second) = (even.0.interleave(odd.0), even.1.interleave(odd.1));
    [first.0, first.1, second.0, second.1]
}

/// Undoes `pack`.
#[inline(always)]
fn unpack<S: Simd>([a, b, c, d]: [u8x32<S>; 4]) -> Columns {
    let (first, second) = (a.deinterleave(b), c.deinterleave(d));
    let ((x, states), (z, types)) =
        (first.0.deinterleave(second.0), first.1.deinterleave(second.1));
    Columns { x: x.to_array(), z: z.to_array(), states: states.to_array(), types: types.to_array() }
}
