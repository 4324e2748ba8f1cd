//! Lists the gaps of one solve, in an order in which one sweep carries a push through them all.

use super::line::{Gap, Line};
use super::order;
use super::part::{Pair, Part, greater};
use super::shortlist::Shortlist;
use super::spacing::{Aim, Spacing, Survey};
use crate::support::error::Result;
use std::hint::select_unpredictable;

/// Gaps on Z are sorted into at most this many bands.
const BANDS: usize = 256;
/// A band's depth, as a share of that of the thinnest box.
const BAND_DEPTH: f32 = 0.9;
/// The size of a gap that is to be struck from the list.
const NO_GAP: f64 = f64::NEG_INFINITY;

#[derive(Default)]
pub struct Listing {
    /// The pairs that are in line on Z, before they are sorted, and the band of each.
    unsorted: Shortlist<[u32; 2]>,
    bands: Shortlist<u8>,
}

#[inline(always)]
fn pair(parts: &[Part], [first, second]: [u32; 2]) -> Pair<'_> {
    Pair(&parts[first as usize], &parts[second as usize])
}

impl Listing {
    pub fn make_room(&mut self, gaps: usize) -> Result {
        self.unsorted.make_room(gaps)?;
        self.bands.make_room(gaps)
    }

    /// Replaces the line's gaps.
    #[inline(always)]
    pub fn list(&mut self, spacing: Spacing, line: &mut Line, axis: usize) -> Survey {
        let (parts, mut survey) = (&spacing.cast.parts[..], Survey::default());
        let in_line = if axis == 0 { &mut line.between } else { &mut self.unsorted };
        if spacing.aim == Aim::KeepSides && spacing.cast.extent.is_flat {
            in_line.select(
                spacing.pairs,
                #[inline(always)]
                |it| Spacing::is_in_line_if_flat(pair(parts, it), axis),
            );
        } else {
            in_line.select(
                spacing.pairs,
                #[inline(always)]
                |it| spacing.is_in_line(pair(parts, it), axis, &mut survey.is_loose),
            );
        }
        if axis == 1 {
            self.sort_on_z(spacing, &mut line.between);
        }
        let between = &mut line.between[..];
        for (gap, ends) in line.gaps.reset(between.len()).iter_mut().zip(between) {
            if axis == 0 && spacing.is_turned(pair(parts, *ends), axis) {
                ends.reverse();
            }
            let pair = pair(parts, *ends);
            let size = spacing.gap(pair, axis, &mut survey).unwrap_or(NO_GAP);
            *gap = Gap { low: pair.0.leaders[axis], high: pair.1.leaders[axis], size };
        }
        if survey.is_loose {
            strike_needless(line);
        }
        line.is_compound = spacing.cast.is_compound;
        survey
    }

    /// Turns each pair so that its lower part is first, and sorts them by that part. Bands are
    /// enough for that unless some pair has both its parts in one.
    #[inline(always)]
    fn sort_on_z(&mut self, spacing: Spacing, sorted: &mut Shortlist<[u32; 2]>) {
        let (parts, extent, moment) =
            (&spacing.cast.parts[..], &spacing.cast.extent, spacing.moment());
        let unsorted = &mut self.unsorted[..];
        let (sorted, bands) = (sorted.reset(unsorted.len()), self.bands.reset(unsorted.len()));
        if sorted.is_empty() {
            return;
        }
        let [back, front] = extent.depths.map(f64::from);
        let least_depth = greater(f64::from(BAND_DEPTH * extent.least_depth), 1e-3);
        let scale = 1.0 / greater((front - back) / (BANDS - 1) as f64, least_depth);
        let band = |z: f64| nearest_byte((z - back) * scale);
        let (mut starts, mut is_enough) = ([0_u32; BANDS], true);
        for (ends, lower_band) in unsorted.iter_mut().zip(&mut *bands) {
            let (pair, [first, second]) = (pair(parts, *ends), *ends);
            let is_turned = spacing.is_turned(pair, 1);
            let [a, b] = [pair.0, pair.1].map(|part| band(moment.anchor(part, 1).into()));
            let (low, high) =
                (select_unpredictable(is_turned, b, a), select_unpredictable(is_turned, a, b));
            *ends = [
                select_unpredictable(is_turned, second, first),
                select_unpredictable(is_turned, first, second),
            ];
            *lower_band = low;
            starts[usize::from(low)] += 1;
            is_enough &= low < high;
        }
        // Anchors that have overflowed have no band.
        if !(is_enough && scale > 0.0) {
            sorted.copy_from_slice(unsorted);
            return sort_exactly(spacing, sorted);
        }
        let mut total = 0;
        for start in &mut starts[..=usize::from(band(front))] {
            total += std::mem::replace(start, total);
        }
        for (ends, &band) in unsorted.iter().zip(&*bands) {
            let start = &mut starts[usize::from(band)];
            sorted[*start as usize] = *ends;
            *start += 1;
        }
    }
}

/// The whole number nearest to one from 0 to 255. It is quicker than a cast, which must saturate.
#[inline(always)]
fn nearest_byte(value: f64) -> u8 {
    const NO_FRACTION_FROM: f64 = (1_u64 << 52) as f64;
    (value + NO_FRACTION_FROM).to_bits() as u8
}

#[inline(never)]
fn sort_exactly(spacing: Spacing, pairs: &mut [[u32; 2]]) {
    pairs.sort_unstable_by(|a, b| {
        let lower_parts = spacing.pair([a[0], b[0]]);
        order::on_z(spacing.cast, spacing.scene, spacing.moment(), lower_parts)
            .then(a[1].cmp(&b[1]))
    });
}

#[inline(never)]
fn strike_needless(Line { gaps, between, .. }: &mut Line) {
    let mut count = 0;
    for index in 0..gaps.len() {
        (gaps[count], between[count]) = (gaps[index], between[index]);
        count += usize::from(gaps[index].size != NO_GAP);
    }
    gaps.truncate(count);
    between.truncate(count);
}
