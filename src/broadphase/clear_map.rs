//! A map of bits that answers the usual question at once: has a small move nothing near it?

use super::cell_table::CellTable;
use crate::geometry::rect::Rect;
use crate::support::error::Result;
use crate::support::memory::TryGrow;
use crate::support::simd::prefetch;

/// The longest move, on X and on Z, that the map answers for.
pub const SMALL_MOVE: f32 = 2.0;
/// Adding this leaves a float whose last bit is worth 8 units, the side of one bit of the map.
const BIT_OFFSET: f32 = (3 << 25) as f32;
/// A cell of the table is 8 bits by 8.
const CELL_SHIFT: u32 = 3;
const MAX_OVERSIZED: usize = 4;

/// The bit that a coordinate falls in. It keeps the order of coordinates above `-BIT_OFFSET`.
#[inline(always)]
fn bit_of(coordinate: f32) -> u32 {
    (coordinate + BIT_OFFSET).to_bits()
}

#[derive(Default)]
pub struct ClearMap {
    table: CellTable,
    /// A set bit is within a small move of something.
    cells: Vec<u64>,
    /// The first few areas that would fill too much of the table. They are tested one by one.
    oversized: [Option<Rect>; MAX_OVERSIZED],
    oversized_count: usize,
}

impl ClearMap {
    /// Empties the map. The table has at least this many cells.
    pub fn reset(&mut self, cells: usize) -> Result {
        let table = CellTable::with_at_least(cells);
        self.cells.lengthen(table.cells(), || 0)?;
        self.cells[..table.cells()].fill(0);
        (self.table, self.oversized, self.oversized_count) = (table, [None; _], 0);
        Ok(())
    }

    /// Marks every place from which a small move could touch `rect`.
    pub fn mark(&mut self, rect: &Rect) {
        let area = rect.widened([SMALL_MOVE; 2]);
        let (low, high) = (area.min.map(bit_of), area.max.map(bit_of));
        let [first, last] = [low, high].map(|corner| corner.map(|bit| bit >> CELL_SHIFT));
        let across = |axis: usize| u64::from(last[axis].wrapping_sub(first[axis])) + 1;
        let is_in_order = area.min.iter().all(|&least| least > -BIT_OFFSET);
        if !is_in_order || across(0) * across(1) > self.table.cells() as u64 / 4 {
            if let Some(place) = self.oversized.get_mut(self.oversized_count) {
                *place = Some(area);
            }
            self.oversized_count += 1;
            return;
        }
        let within = |bit: u32, cell: u32| bit.saturating_sub(cell << CELL_SHIFT).min(7);
        for row in first[1]..last[1] + 1 {
            let rows =
                u64::MAX << (8 * within(low[1], row)) & u64::MAX >> (56 - 8 * within(high[1], row));
            for column in first[0]..last[0] + 1 {
                let columns =
                    0xFF << within(low[0], column) & 0xFF >> (7 - within(high[0], column));
                self.cells[self.table.cell_without_laps(column, row)] |=
                    rows & (columns * 0x0101_0101_0101_0101);
            }
        }
    }

    /// If true, nothing that was marked is within a small move of `at`.
    #[inline(always)]
    pub fn is_clear(&self, at: [f32; 2]) -> bool {
        let (x, z) = (bit_of(at[0]), bit_of(at[1]));
        let bits = self.cells[self.table.cell_without_laps(x >> CELL_SHIFT, z >> CELL_SHIFT)];
        bits >> (z % 8 * 8 + x % 8) & 1 == 0
            && (self.oversized_count == 0 || self.misses_oversized(at))
    }

    #[inline(never)]
    fn misses_oversized(&self, at: [f32; 2]) -> bool {
        self.oversized_count <= MAX_OVERSIZED
            && !self.oversized.iter().flatten().any(|area| area.touches(&Rect::point(at)))
    }

    #[inline(always)]
    pub fn prefetch(&self, [x, z]: [f32; 2]) {
        let cell = self.table.cell_without_laps(bit_of(x) >> CELL_SHIFT, bit_of(z) >> CELL_SHIFT);
        self.cells.get(cell).inspect(|&bits| prefetch(bits));
    }
}
