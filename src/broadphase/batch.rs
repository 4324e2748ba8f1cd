//! A batch of up to 32 searches, which are *screened* together before any is made.
//!
//! Most boxes touch nobody. A screen finds those in loops that have no branch to mispredict, and
//! whose cache misses overlap. A search that it passes over is *disturbed*, and is made after all,
//! if its actor moves or anybody moves into its area before its turn.

use super::columns::{ByteRange, COARSE_SHIFT, Exclusions, LANES, Probe};
use super::quantizer::Quantizer;
use crate::geometry::rect::Rect;
use fearless_simd::prelude::*;
use fearless_simd::{i32x16, u8x32};

/// A batch's actors are fewer ranks apart than this, so that a byte tells them apart.
pub const MAX_SPREAD: usize = 256;

/// Searches are prepared this many at a time, since many batches are short.
const HALF: usize = LANES / 2;

#[inline(always)]
fn low_bytes<S: Simd>(numbers: i32x16<S>) -> [u8; HALF] {
    numbers.to_array().map(|number| number as u8)
}

/// A [`ByteRange`] for each search.
#[derive(Default)]
struct ByteRanges {
    last: [u8; LANES],
    extent: [u8; LANES],
}

impl ByteRanges {
    /// `ByteRange::of_steps` for half of the lanes.
    #[inline(always)]
    fn set<S: Simd>(&mut self, first: usize, low: i32x16<S>, high: i32x16<S>) {
        self.last[first..][..HALF].copy_from_slice(&low_bytes(high));
        self.extent[first..][..HALF].copy_from_slice(&low_bytes((high - low).min(255)));
    }

    #[inline(always)]
    fn get(&self, lane: usize) -> ByteRange {
        ByteRange { last: self.last[lane], extent: self.extent[lane] }
    }
}

/// Each array has a lane for each search.
#[derive(Default)]
pub struct Batch {
    pub count: usize,
    /// The rank of each search's actor, ascending.
    pub actors: [u32; LANES],
    exclusions: [Exclusions; LANES],
    /// The least X and Z of each area, then the greatest.
    areas: [[f32; LANES]; 4],
    /// `areas` in steps.
    pub(super) corners: [[i32; LANES]; 4],
    /// `corners` as bytes: X, Z and coarse X.
    ranges: [ByteRanges; 3],
    actor_bytes: [u8; LANES],

    /// From a screen of the grid: the first entry that it tested.
    pub(super) first_entries: [u32; LANES],
    /// From a screen of the grid, or of a lone strip: a bit for each entry that passed.
    pub(super) passed: [u64; LANES],
    /// A bit for each search that can go on from what the screen found, unless it is disturbed.
    pub(super) listed: u32,

    /// The first and the last actor, while moves are being watched for.
    watched: Option<(u32, u32)>,
    /// Zero for a search that was disturbed.
    undisturbed: [u8; LANES],
}

impl Batch {
    #[inline(always)]
    pub fn clear(&mut self) {
        (self.count, self.listed, self.watched) = (0, 0, None);
    }

    #[inline(always)]
    pub fn set_search(&mut self, lane: usize, area: Rect, exclusions: Exclusions) {
        let [min_x, min_z, max_x, max_z] = &mut self.areas;
        ([min_x[lane], min_z[lane]], [max_x[lane], max_z[lane]]) = (area.min, area.max);
        self.exclusions[lane] = exclusions;
    }

    #[inline(always)]
    pub(super) fn area(&self, lane: usize) -> Rect {
        let [min_x, min_z, max_x, max_z] = &self.areas;
        Rect { min: [min_x[lane], min_z[lane]], max: [max_x[lane], max_z[lane]] }
    }

    /// Prepares the searches for a screen.
    #[inline(always)]
    pub(super) fn quantize<S: Simd>(&mut self, simd: S, quantizer: Quantizer) {
        self.quantize_half(simd, 0, quantizer);
        if self.count > HALF {
            self.quantize_half(simd, HALF, quantizer);
        }
    }

    #[inline(always)]
    fn quantize_half<S: Simd>(&mut self, simd: S, first: usize, quantizer: Quantizer) {
        for side in 0..4 {
            for lane in first..first + HALF {
                self.corners[side][lane] = quantizer.steps(side % 2, self.areas[side][lane]);
            }
        }
        for lane in first..first + HALF {
            self.actor_bytes[lane] = self.actors[lane] as u8;
        }
        let side = |side: usize| i32x16::from_slice(simd, &self.corners[side][first..][..HALF]);
        let (low_x, low_z, high_x, high_z) = (side(0), side(1), side(2), side(3));
        self.ranges[0].set(first, low_x, high_x);
        self.ranges[1].set(first, low_z, high_z);
        self.ranges[2].set(first, low_x >> COARSE_SHIFT, high_x >> COARSE_SHIFT);
    }

    #[inline(always)]
    pub(super) fn probe<S: Simd>(&self, simd: S, lane: usize) -> Probe<S> {
        let [x, z, coarse_x] = &self.ranges;
        Probe::new(simd, [x.get(lane), z.get(lane), coarse_x.get(lane)], self.exclusions[lane])
    }

    /// Starts watching for moves. That is not `needed` if every search is to be made anyway.
    #[inline(always)]
    pub fn watch(&mut self, needed: bool) {
        self.watched =
            needed.then(|| (self.actors[0], self.actors[self.count.wrapping_sub(1) % LANES]));
        self.undisturbed = [1; LANES];
        if !needed {
            self.listed = 0;
        }
    }

    /// Disturbs the searches of the body that moved, and those whose area it is now in.
    #[inline(always)]
    pub(super) fn note_move(&mut self, rank: u32, [x, z]: [i32; 2]) {
        let Some((first, last)) = self.watched else { return };
        let is_stranger = u8::from(rank.wrapping_sub(first) > last - first);
        for lane in 0..LANES {
            let outside = self.ranges[0].get(lane).miss(x as u8)
                | self.ranges[1].get(lane).miss(z as u8)
                | self.ranges[2].get(lane).miss((x >> COARSE_SHIFT) as u8);
            let other_actor = self.actor_bytes[lane] ^ rank as u8 | is_stranger;
            self.undisturbed[lane] = self.undisturbed[lane].min(outside).min(other_actor);
        }
    }

    /// A bit for each search that has been disturbed.
    #[inline(always)]
    pub fn disturbed<S: Simd>(&self, simd: S) -> u32 {
        u8x32::load_array(simd, self.undisturbed).simd_eq(0).to_bitmask() as u32
    }
}
