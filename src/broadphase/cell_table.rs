//! Wraps an endless plane of cells into a table of fixed size.

/// Keeps neighbours in a row next to each other, except where a row starts a new *lap* of the table.
#[derive(Clone, Copy, Default)]
pub struct CellTable {
    mask: u32,
    lap_shift: u32,
    /// Odd numbers near irrational parts of the table's size, which keep rows and laps far apart.
    row_stride: u32,
    lap_stride: u32,
}

impl CellTable {
    pub fn with_at_least(cells: usize) -> Self {
        let cells = cells.next_power_of_two() as u32;
        let part = |fraction: u64| ((u64::from(cells) * fraction) >> 32) as u32 | 1;
        let (row_stride, lap_stride) = (part(0x9E37_79B9), part(0x6A09_E667));
        Self { mask: cells - 1, lap_shift: cells.ilog2(), row_stride, lap_stride }
    }

    #[inline(always)]
    pub fn cells(&self) -> usize {
        self.mask as usize + 1
    }

    #[inline(always)]
    pub fn lap(&self, column: i32) -> i32 {
        column >> (self.lap_shift % 32)
    }

    /// The last column of the lap that `column` is in.
    #[inline(always)]
    pub fn end_of_lap(&self, column: i32) -> i32 {
        column | self.mask as i32
    }

    #[inline(always)]
    pub fn cell(&self, column: i32, row: i32) -> usize {
        let lap_offset = (self.lap(column) as u32).wrapping_mul(self.lap_stride);
        self.cell_without_laps((column as u32).wrapping_add(lap_offset), row as u32)
    }

    /// Quicker than `cell`, but columns a whole number of laps apart share a cell.
    #[inline(always)]
    pub fn cell_without_laps(&self, column: u32, row: u32) -> usize {
        (column.wrapping_add(row.wrapping_mul(self.row_stride)) & self.mask) as usize
    }
}
