//! The candidates that a search found, to be visited in enumeration order.

use crate::support::error::Result;
use crate::support::memory::TryGrow;

/// Fewer candidates than this are sorted; more are put in order through a bit for each rank.
const FEW: usize = 24;

/// Some of the 32 ranks from `first`.
#[derive(Clone, Copy, Default)]
struct Run {
    first: u32,
    bits: u32,
}

#[derive(Default)]
pub struct CandidateBuffer {
    runs: Vec<Run>,
    /// A bit for each rank, for sorting. All are clear between searches.
    marks: Vec<u32>,
}

/// The result of one search, in a [`CandidateBuffer`]. `pop` gives its ranks in ascending order.
pub struct Candidates<'a> {
    runs: &'a mut [Run],
    marks: &'a mut [u32],
    count: usize,
    /// A bit for each of the 64 runs from `window` that still has a rank in it.
    pending: u64,
    window: usize,
}

impl CandidateBuffer {
    pub fn make_room(&mut self, ranks: usize) -> Result {
        self.marks.lengthen(ranks.div_ceil(32), || 0)?;
        self.runs.lengthen(ranks + 1, Run::default)
    }

    /// The buffer can hold any number of ranks below this.
    #[inline]
    pub fn room(&self) -> usize {
        self.runs.len()
    }

    #[inline(always)]
    pub fn borrow(&mut self) -> Candidates<'_> {
        Candidates { runs: &mut self.runs, marks: &mut self.marks, count: 0, pending: 0, window: 0 }
    }
}

impl Candidates<'_> {
    /// Takes the ranks whose bits are set, 32 to an item, but for `except` and any below `from`.
    /// Returns how many bits were set.
    #[inline(always)]
    pub fn fill<T>(
        &mut self,
        items: &[T],
        except: u32,
        from: u32,
        bits_of: impl Fn(&T) -> u32,
    ) -> u32 {
        let runs = &mut self.runs[..items.len()];
        let (mut pending, mut first, mut total) = (0_u64, 32 * items.len() as u32, 0);
        // Going backward leaves `pending` with the bits of the first 64 runs.
        for (run, item) in runs.iter_mut().zip(items).rev() {
            first -= 32;
            *run = Run { first, bits: bits_of(item) };
            pending = pending << 1 | u64::from(run.bits != 0);
            total += run.bits.count_ones();
        }
        let own = &mut runs[except as usize / 32].bits;
        *own &= !(1 << (except % 32));
        pending &= !u64::from(*own == 0).unbounded_shl(except / 32);
        (self.count, self.pending, self.window) = (items.len(), pending, 0);
        if from > 0 {
            self.skip_to(from);
        }
        total
    }

    /// Takes those of the first 32 ranks whose bits are set.
    #[inline(always)]
    pub fn set_first_ranks(&mut self, bits: u32) {
        self.runs[0] = Run { first: 0, bits };
        (self.count, self.pending, self.window) = (1, u64::from(bits != 0), 0);
    }

    #[inline(always)]
    pub fn set_empty(&mut self) {
        (self.count, self.pending, self.window) = (0, 0, 0);
    }

    #[inline(always)]
    fn skip_to(&mut self, from: u32) {
        self.window = from as usize / 32;
        if let Some(run) = self.runs[..self.count].get_mut(self.window) {
            run.bits &= u32::MAX << (from % 32);
        }
        self.pending = pending_from(&self.runs[..self.count], self.window);
    }

    /// Adds a rank if it is `wanted`, without branching on that. `sort` must follow.
    #[inline(always)]
    pub fn add(&mut self, rank: u32, wanted: bool) {
        self.runs[self.count] = Run { first: rank, bits: 1 };
        self.count += usize::from(wanted);
    }

    /// Orders the ranks that were added, and drops repeats.
    #[inline(always)]
    pub fn sort(&mut self) {
        if self.count > 1 {
            self.count = sort(&mut self.runs[..self.count], self.marks);
        }
        (self.pending, self.window) = (!u64::MAX.unbounded_shl(self.count as u32), 0);
    }

    /// If true, no rank is still to come.
    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        self.pending == 0 && self.window + 64 >= self.count
    }

    /// Whether a rank is still to come.
    pub fn contains(&self, rank: usize) -> bool {
        let holds =
            |run: &Run| run.bits.unbounded_shr((rank as u32).wrapping_sub(run.first)) & 1 == 1;
        self.runs[self.window.min(self.count)..self.count].iter().any(holds)
    }

    #[inline(always)]
    pub fn pop(&mut self) -> Option<usize> {
        while self.pending == 0 {
            if self.window + 64 >= self.count {
                return None;
            }
            self.window += 64;
            self.pending = pending_from(&self.runs[..self.count], self.window);
        }
        let run = &mut self.runs[self.window + self.pending.trailing_zeros() as usize];
        let rank = run.first + run.bits.trailing_zeros();
        run.bits &= run.bits - 1;
        self.pending &= self.pending - u64::from(run.bits == 0);
        Some(rank as usize)
    }
}

#[inline(never)]
fn pending_from(runs: &[Run], window: usize) -> u64 {
    runs.iter()
        .skip(window)
        .take(64)
        .rfold(0, |pending, run| pending << 1 | u64::from(run.bits != 0))
}

/// Sorts runs of one rank each, and merges repeats. Returns how many runs are left.
#[inline(never)]
fn sort(runs: &mut [Run], marks: &mut [u32]) -> usize {
    if let [a, b] = runs {
        (a.first, b.first) = (a.first.min(b.first), a.first.max(b.first));
        return 1 + usize::from(a.first != b.first);
    }
    let mut count = 0;
    if runs.len() < FEW.max(marks.len() / 16) {
        runs.sort_unstable_by_key(|run| run.first);
        for index in 0..runs.len() {
            let run = runs[index];
            runs[count] = run;
            count += usize::from(runs.get(index + 1).is_none_or(|next| next.first != run.first));
        }
        return count;
    }
    runs.iter().for_each(|run| marks[run.first as usize / 32] |= 1 << (run.first % 32));
    for (first, mark) in (0..).step_by(32).zip(marks).filter(|(_, mark)| **mark != 0) {
        runs[count] = Run { first, bits: std::mem::take(mark) };
        count += 1;
    }
    count
}
