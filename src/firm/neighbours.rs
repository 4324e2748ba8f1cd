//! The broad phase: the pairs of parts that may meet, wherever in its range each of them ends up.
//!
//! It scans along the order on X. If that proves long, it cuts the stage into strips across Z or Y,
//! and scans each. Its work and its memory are in proportion to the count of parts.

use super::part::{Moment, Part, TOUCH, greater, lesser};
use crate::geometry::rect::Rect;
use crate::support::error::Result;
use crate::support::memory::TryGrow;
use crate::support::simd::{Cpu, Kernel};
use fearless_simd::f32x8;
use fearless_simd::prelude::*;

/// The bounds on a search: so many for each part, and so many more in all.
const PAIRS: [usize; 2] = [12, 2048];
const LOOKS: [usize; 2] = [192, 16384];
/// Beyond this many looks for each part, strips are quicker.
const LOOKS_WITHOUT_STRIPS: usize = 128;
/// The parts that one vector test looks at.
const WINDOW: usize = 16;
/// So many of a window's pairs are written without asking whether there are that many.
const USUAL_PAIRS: usize = 6;
/// A strip is twice as deep as the mean part, so parts are in fewer than this many on average.
const STRIPS_PER_PART: usize = 3;

/// Whether two parts are to be listed as a pair.
pub type Keeps<'a> = &'a dyn Fn(&Part, &Part) -> bool;

/// The most pairs that a search among this many parts lists.
pub fn most_pairs(parts: usize) -> usize {
    (PAIRS[0] * parts + PAIRS[1]).min(parts.saturating_mul(parts) / 2)
}

#[derive(Clone, Copy, Default)]
struct Entry {
    /// What it may cover: on X, on the axis that strips are cut across, and on the third.
    area: [[f32; 2]; 3],
    /// The least X of this entry and of those after it in its strip.
    nearest: f32,
    part: u32,
}

#[derive(Default)]
pub struct Neighbours {
    /// By member: the positions that the last search allowed for, on each axis on which it leads.
    pub ranges: Vec<Rect>,
    /// By part: the least and greatest X that it may cover, the same for Z, and the least X of it and
    /// of those after it. Each column has a window to spare.
    columns: [Vec<f32>; 5],
    /// By part, unless all are level: its bottom, and its top. These too have a window to spare.
    heights: [Vec<f32>; 2],
    entries: Vec<Entry>,
    strips: Vec<Entry>,
    strip_ends: Vec<u32>,
    /// Indices of parts, ascending by the first, which is the lesser. Only `count` are in use.
    pairs: Vec<[u32; 2]>,
    count: usize,
    /// A part for which the last search stopped at its bound.
    pub cut_short: Option<u32>,
}

impl Neighbours {
    pub fn make_room(&mut self, [members, parts]: [usize; 2]) -> Result {
        self.ranges.lengthen(members, || Rect::EMPTY)?;
        for column in self.columns.iter_mut().chain(&mut self.heights) {
            column.lengthen(parts + WINDOW, || 0.0)?;
        }
        self.entries.make_room(parts)?;
        self.strips.make_room(STRIPS_PER_PART * parts)?;
        self.strip_ends.make_room(2 * parts + 1)?;
        self.pairs.lengthen(most_pairs(parts) + parts + WINDOW, || [0; 2])
    }

    #[inline(always)]
    pub fn pairs(&self) -> &[[u32; 2]] {
        &self.pairs[..self.count]
    }

    /// Gives each leader the way from where it was at `since` to where it is, and a margin for being
    /// pushed: `push`, or a quarter of its size if that is less.
    #[inline(always)]
    pub fn set_ranges(&mut self, parts: &[Part], is_compound: bool, since: Moment, push: [f32; 2]) {
        let range_of = |part: &Part| {
            let margin = [0, 1].map(|i| lesser(push[i], 0.25 * part.size(i)) + part.grain[i]);
            Rect {
                min: [0, 1].map(|i| lesser(since.of(part, i) - margin[i], part.at[i])),
                max: [0, 1].map(|i| greater(since.of(part, i) + margin[i], part.at[i])),
            }
        };
        let ranges = &mut self.ranges[..];
        if !is_compound {
            return parts.iter().for_each(|part| ranges[part.member as usize] = range_of(part));
        }
        ranges.fill(Rect::EMPTY);
        for part in parts {
            for (axis, &leader) in part.leaders.iter().enumerate() {
                let (range, own) = (&mut ranges[leader as usize], range_of(part));
                range.min[axis] = lesser(range.min[axis], own.min[axis]);
                range.max[axis] = greater(range.max[axis], own.max[axis]);
            }
        }
    }

    #[inline(always)]
    fn fill_columns(&mut self, parts: &[Part]) {
        let [min_x, max_x, min_z, max_z, nearest] =
            self.columns.each_mut().map(|column| &mut column[..parts.len()]);
        let mut least = f32::INFINITY;
        for (index, part) in parts.iter().enumerate().rev() {
            let cover = |axis: usize| {
                let (range, pad) =
                    (&self.ranges[part.leaders[axis] as usize], TOUCH * part.grain[axis]);
                (range.min[axis] + part.min[axis] - pad, range.max[axis] + part.max[axis] + pad)
            };
            ((min_x[index], max_x[index]), (min_z[index], max_z[index])) = (cover(0), cover(1));
            least = lesser(least, min_x[index]);
            nearest[index] = least;
        }
    }

    #[inline(always)]
    fn fill_heights(&mut self, parts: &[Part]) {
        let [bottoms, tops] = &mut self.heights;
        for ((bottom, top), part) in bottoms.iter_mut().zip(tops).zip(parts) {
            (*bottom, *top) = (part.bottoms[0], part.tops[0]);
        }
    }

    /// Lists the pairs that are level, and that `keeps` accepts if it is given.
    pub fn search(&mut self, cpu: Cpu, parts: &[Part], all_are_level: bool, keeps: Option<Keeps>) {
        self.cut_short = None;
        let is_done = match all_are_level {
            true => cpu.run(ScanAll::<false> { neighbours: self, parts, keeps }),
            false => cpu.run(ScanAll::<true> { neighbours: self, parts, keeps }),
        };
        if !is_done {
            self.scan_strips(parts, keeps);
        }
    }

    /// Each entry in turn may use what those before it have left of their share of the bounds.
    #[inline(never)]
    fn scan_strips(&mut self, parts: &[Part], keeps: Option<Keeps>) {
        let [min_x, max_x, min_z, max_z, _] = &self.columns;
        self.entries.clear();
        self.entries.extend((0..parts.len()).map(|part| Entry {
            area: [
                [min_x[part], max_x[part]],
                [min_z[part], max_z[part]],
                [parts[part].bottoms[0], parts[part].tops[0]],
            ],
            nearest: 0.0,
            part: part as u32,
        }));
        if is_upright(&self.entries) {
            self.entries.iter_mut().for_each(|entry| entry.area.swap(1, 2));
        }
        let strip_of = self.cut_into_strips();
        let (total, most) = (self.strips.len() as u64, most_pairs(parts.len()));
        let share = |[each, extra]: [usize; 2], done: usize| {
            ((each * parts.len()) as u64 * done as u64 / total) as usize + extra
        };
        let (mut start, mut count, mut looks) = (0, 0, 0);
        for (number, &end) in self.strip_ends.iter().enumerate() {
            let strip = &mut self.strips[start..end as usize];
            find_nearest(strip);
            for (index, entry) in strip.iter().enumerate() {
                let bounds =
                    [share(PAIRS, start + index + 1).min(most), share(LOOKS, start + index + 1)];
                for other in
                    strip[index + 1..].iter().take_while(|other| other.nearest <= entry.area[0][1])
                {
                    if count >= bounds[0] || looks >= bounds[1] {
                        self.cut_short.get_or_insert(entry.part);
                        break;
                    }
                    looks += 1;
                    // A pair belongs to the first strip that holds both.
                    if entry.meets(other)
                        && strip_of(greater(entry.area[1][0], other.area[1][0])) as usize
                            % self.strip_ends.len()
                            == number
                        && keeps.is_none_or(|keeps| {
                            keeps(&parts[entry.part as usize], &parts[other.part as usize])
                        })
                    {
                        self.pairs[count] = [entry.part, other.part];
                        count += 1;
                    }
                }
            }
            start = end as usize;
        }
        self.pairs[..count].sort_unstable();
        self.count = count;
    }

    /// Fills `strips`, each in the order on X. Returns the rule for the strip at a coordinate. Strips
    /// that are far apart may share a place.
    fn cut_into_strips(&mut self) -> impl Fn(f32) -> u64 + use<> {
        let finite = |z: f32| f64::from(lesser(greater(z, f32::MIN), f32::MAX));
        let depths =
            self.entries.iter().map(|entry| finite(entry.area[1][1]) - finite(entry.area[1][0]));
        let depth =
            (2.0 * depths.sum::<f64>() / self.entries.len() as f64).max(f32::MIN_POSITIVE.into());
        let strip_of = move |z: f32| (finite(z) / depth + 2e9).clamp(0.0, 4e9) as u64;
        let places = self.entries.len().next_power_of_two();
        let strips_of = |entry: &Entry| {
            (strip_of(entry.area[1][0])..=strip_of(entry.area[1][1]))
                .take(places)
                .map(|strip| strip as usize % places)
        };
        self.strip_ends.clear();
        self.strip_ends.resize(places, 0);
        self.entries.iter().flat_map(strips_of).for_each(|place| self.strip_ends[place] += 1);
        let mut total = 0;
        for end in &mut self.strip_ends {
            total += std::mem::replace(end, total);
        }
        self.strips.resize(total as usize, Entry::default());
        for entry in &self.entries {
            for place in strips_of(entry) {
                self.strips[self.strip_ends[place] as usize] = *entry;
                self.strip_ends[place] += 1;
            }
        }
        strip_of
    }
}

/// Scans the whole order on X. It returns false if it gave up.
struct ScanAll<'a, const TESTS_Y: bool> {
    neighbours: &'a mut Neighbours,
    parts: &'a [Part],
    keeps: Option<Keeps<'a>>,
}

impl<const TESTS_Y: bool> Kernel for ScanAll<'_, TESTS_Y> {
    type Output = bool;

    #[inline(always)]
    fn run<S: Simd>(self, simd: S) -> bool {
        let Self { neighbours, parts, keeps } = self;
        neighbours.fill_columns(parts);
        if TESTS_Y {
            neighbours.fill_heights(parts);
        }
        let [bottoms, tops] =
            neighbours.heights.each_ref().map(|column| &column[..parts.len() + WINDOW]);
        let [min_x, max_x, min_z, max_z, nearest] =
            neighbours.columns.each_ref().map(|column| &column[..parts.len() + WINDOW]);
        let (pairs, most) = (&mut neighbours.pairs[..], most_pairs(parts.len()));
        let (mut count, mut looks) = (0, 0);
        for part in 0..parts.len() {
            let (first, mut next) = (count, part + 1);
            while next < parts.len() && nearest[next] <= max_x[part] {
                let mut meeting = 0;
                for half in [0, 8] {
                    let load = |column: &[f32]| {
                        f32x8::from_slice(simd, &column[next..next + WINDOW][half..half + 8])
                    };
                    let mut meets = load(min_x).simd_le(max_x[part])
                        & load(max_x).simd_ge(min_x[part])
                        & load(min_z).simd_le(max_z[part])
                        & load(max_z).simd_ge(min_z[part]);
                    if TESTS_Y {
                        meets &=
                            load(bottoms).simd_le(tops[part]) & load(tops).simd_ge(bottoms[part]);
                    }
                    meeting |= (meets.to_bitmask() as u32) << half;
                }
                meeting &= (1 << WINDOW.min(parts.len() - next)) - 1;
                count += write_pairs(&mut pairs[count..count + WINDOW], part, next, meeting);
                (next, looks) = (next + WINDOW, looks + WINDOW);
            }
            if let Some(keeps) = keeps {
                for place in first..std::mem::replace(&mut count, first) {
                    let pair @ [a, b] = pairs[place];
                    pairs[count] = pair;
                    count += usize::from(keeps(&parts[a as usize], &parts[b as usize]));
                }
            }
            if count > most || looks > LOOKS_WITHOUT_STRIPS * part + LOOKS[1] {
                return false;
            }
        }
        neighbours.count = count;
        true
    }
}

/// Pairs a part with those of a window whose bits are set. Returns how many there are.
#[inline(always)]
fn write_pairs(places: &mut [[u32; 2]], part: usize, window: usize, mut bits: u32) -> usize {
    let count = bits.count_ones() as usize;
    let mut write = |place: &mut [u32; 2]| {
        *place = [part as u32, window as u32 + bits.trailing_zeros()];
        bits &= bits.wrapping_sub(1);
    };
    places[..USUAL_PAIRS].iter_mut().for_each(&mut write);
    if count > USUAL_PAIRS {
        places[USUAL_PAIRS..count].iter_mut().for_each(write);
    }
    count
}

impl Entry {
    #[inline(always)]
    fn meets_on(&self, other: &Self, axis: usize) -> bool {
        let ([low, high], [other_low, other_high]) = (self.area[axis], other.area[axis]);
        (other_low <= high) & (low <= other_high)
    }

    #[inline(always)]
    fn meets(&self, other: &Self) -> bool {
        self.meets_on(other, 0) & self.meets_on(other, 1) & self.meets_on(other, 2)
    }
}

/// Whether Y tells more neighbours on X apart than Z does, as in a platform game. Boxes with no
/// height don't count, since they give a strip no size.
fn is_upright(entries: &[Entry]) -> bool {
    let neighbours = || entries.iter().zip(entries.iter().skip(1));
    let has_height = |entry: &Entry| entry.area[2][0] < entry.area[2][1];
    neighbours().filter(|(a, b)| !a.meets_on(b, 2) && has_height(a) && has_height(b)).count()
        > neighbours().filter(|(a, b)| !a.meets_on(b, 1)).count()
}

#[inline(always)]
fn find_nearest(entries: &mut [Entry]) {
    let mut nearest = f32::INFINITY;
    for entry in entries.iter_mut().rev() {
        nearest = lesser(nearest, entry.area[0][0]);
        entry.nearest = nearest;
    }
}
