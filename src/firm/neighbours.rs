//! The broad phase: the pairs of parts that may meet, wherever in its range each of them ends up.
//!
//! It scans along the order on X. If that proves long, it cuts the floor into strips across Z and
//! scans each. Its work and its memory are in proportion to the count of parts.

use super::part::{Moment, Part, TOUCH, greater, lesser};
use crate::geometry::rect::Rect;
use crate::support::error::Result;
use crate::support::memory::TryGrow;

/// The bounds on a search: so many for each part, and so many more in all.
const PAIRS: [usize; 2] = [12, 2048];
const LOOKS: [usize; 2] = [192, 16384];
/// Beyond this many looks for each part, strips are quicker.
const LOOKS_WITHOUT_STRIPS: usize = 32;
/// A strip is twice as deep as the mean part, so parts are in fewer than this many on average.
const STRIPS_PER_PART: usize = 3;

/// Whether two parts are to be listed as a pair.
type Keeps<'a> = &'a dyn Fn(&Part, &Part) -> bool;

/// The most pairs that a search among this many parts lists.
pub fn most_pairs(parts: usize) -> usize {
    (PAIRS[0] * parts + PAIRS[1]).min(parts.saturating_mul(parts) / 2)
}

#[derive(Clone, Copy, Default)]
struct Entry {
    area: [[f32; 2]; 2],
    /// The least X of this entry and of those after it in its strip.
    nearest: f32,
    part: u32,
}

#[derive(Default)]
pub struct Neighbours {
    /// By member: the positions that the last search allowed for, on each axis on which it leads.
    pub ranges: Vec<Rect>,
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
        self.entries.make_room(parts)?;
        self.strips.make_room(STRIPS_PER_PART * parts)?;
        self.strip_ends.make_room(2 * parts + 1)?;
        self.pairs.lengthen(most_pairs(parts) + parts + 1, || [0; 2])
    }

    #[inline(always)]
    pub fn pairs(&self) -> &[[u32; 2]] {
        &self.pairs[..self.count]
    }

    /// Gives each leader the way from where it was at `since` to where it is, and a margin for being
    /// pushed: `push`, or a quarter of its size if that is less.
    #[inline(always)]
    #[allow(clippy::needless_range_loop, reason = "the axis indexes several arrays")]
    pub fn set_ranges(&mut self, parts: &[Part], is_compound: bool, since: Moment, push: [f32; 2]) {
        if is_compound {
            self.ranges.fill(Rect::EMPTY);
        }
        for part in parts {
            for axis in 0..2 {
                let margin = lesser(push[axis], 0.25 * part.size(axis)) + part.grain[axis];
                let (range, from, at) = (
                    &mut self.ranges[part.leaders[axis] as usize],
                    since.of(part, axis),
                    part.at[axis],
                );
                let (min, max) = (lesser(from - margin, at), greater(from + margin, at));
                range.min[axis] = if is_compound { lesser(range.min[axis], min) } else { min };
                range.max[axis] = if is_compound { greater(range.max[axis], max) } else { max };
            }
        }
    }

    /// Lists the pairs that `keeps` accepts, if it is given.
    pub fn search(&mut self, parts: &[Part], keeps: Option<Keeps>) {
        self.entries.clear();
        self.entries.extend((0..).zip(parts).map(|(index, part)| {
            let area = [0, 1].map(|axis| {
                let (range, pad) =
                    (&self.ranges[part.leaders[axis] as usize], TOUCH * part.grain[axis]);
                [range.min[axis] + part.min[axis] - pad, range.max[axis] + part.max[axis] + pad]
            });
            Entry { area, nearest: 0.0, part: index }
        }));
        self.cut_short = None;
        if !self.scan_all(parts, keeps) {
            self.scan_strips(parts, keeps);
        }
    }

    /// Returns false if it gave up.
    fn scan_all(&mut self, parts: &[Part], keeps: Option<Keeps>) -> bool {
        find_nearest(&mut self.entries);
        let (mut count, mut looks, most) = (0, 0, most_pairs(parts.len()));
        for (index, entry) in self.entries.iter().enumerate() {
            let first = count;
            for other in &self.entries[index + 1..] {
                if other.nearest > entry.area[0][1] {
                    break;
                }
                self.pairs[count] = [entry.part, other.part];
                count += usize::from(entry.meets(other));
                looks += 1;
            }
            if let Some(keeps) = keeps {
                let found = first..std::mem::replace(&mut count, first);
                for place in found {
                    let pair @ [a, b] = self.pairs[place];
                    self.pairs[count] = pair;
                    count += usize::from(keeps(&parts[a as usize], &parts[b as usize]));
                }
            }
            if count > most || looks > LOOKS_WITHOUT_STRIPS * index + LOOKS[1] {
                return false;
            }
        }
        self.count = count;
        true
    }

    /// Each entry in turn may use what those before it have left of their share of the bounds.
    #[inline(never)]
    fn scan_strips(&mut self, parts: &[Part], keeps: Option<Keeps>) {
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

    /// Fills `strips`, each in the order on X. Returns the rule for the strip at a Z. Strips that
    /// are far apart may share a place.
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

impl Entry {
    #[inline(always)]
    fn meets(&self, other: &Self) -> bool {
        let [[a, b], [c, d]] = self.area;
        let [[e, f], [g, h]] = other.area;
        (e <= b) & (a <= f) & (g <= d) & (c <= h)
    }
}

#[inline(always)]
fn find_nearest(entries: &mut [Entry]) {
    let mut nearest = f32::INFINITY;
    for entry in entries.iter_mut().rev() {
        nearest = lesser(nearest, entry.area[0][0]);
        entry.nearest = nearest;
    }
}
