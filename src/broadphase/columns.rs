//! Bodies as columns of bytes, and the vector test that picks candidates from 32 at once.

use crate::bodies::chunk::CHUNK;
use crate::model::body::BodyFlags;
use crate::support::simd::{low_bytes, low_halves};
use fearless_simd::prelude::*;
use fearless_simd::u8x32;

/// The entries that one test covers.
pub const LANES: usize = CHUNK;
/// The body flags that a state byte holds: invincible, in the air, vulnerable and down.
pub const INDEXED_FLAGS: u32 = 0xF;
/// The type byte of an entry that every probe rejects.
pub const NOBODY: u8 = 0x80;
/// A coarse byte of X drops this many more bits than the fine one, which repeats too soon to tell
/// the ends of a stage apart.
pub const COARSE_SHIFT: u32 = 4;

/// A bit for each indexed flag that is set, and then one for each that is not.
#[inline(always)]
pub fn state_byte(flags: u32) -> u8 {
    (flags & INDEXED_FLAGS | (!flags & INDEXED_FLAGS) << 4) as u8
}

/// A type that is one of the seven lowest bits; or else 0, which no probe rejects.
#[inline(always)]
pub fn type_byte(type_bits: u32, flags: u32) -> u8 {
    type_word(type_bits, flags) as u8
}

/// `type_byte` before it is narrowed, which a loop over words can do more quickly.
#[inline(always)]
pub fn type_word(type_bits: u32, flags: u32) -> u32 {
    let single = if type_bits & type_bits.wrapping_sub(1) == 0 { type_bits & 0x7F } else { 0 };
    if flags & BodyFlags::NEVER_TARGET.bits() != 0 { NOBODY.into() } else { single }
}

/// 32 entries. A coordinate's byte is its count of steps, modulo 256.
#[repr(C, align(32))]
#[derive(Clone, Copy)]
pub struct Columns {
    pub x: [u8; LANES],
    pub z: [u8; LANES],
    pub states: [u8; LANES],
    pub types: [u8; LANES],
}

impl Columns {
    pub const EMPTY: Self =
        Self { x: [0; LANES], z: [0; LANES], states: [0; LANES], types: [NOBODY; LANES] };
}

/// 32 entries that are not sorted by place, and so need a coarse byte of X too.
#[derive(Clone, Copy)]
pub struct Strip {
    pub columns: Columns,
    pub coarse_x: [u8; LANES],
}

impl Strip {
    pub const EMPTY: Self = Self { columns: Columns::EMPTY, coarse_x: [0; LANES] };

    /// From 32 bodies' X and Z in steps, their flags, and the `type_word` of each.
    #[inline(always)]
    pub fn new<S: Simd>(
        simd: S,
        [x, z]: [&[i32; LANES]; 2],
        flags: &[i32; LANES],
        types: &[i32; LANES],
    ) -> Self {
        let (x, mut states) = (low_halves(simd, x), low_bytes(low_halves(simd, flags)));
        for state in &mut states {
            *state = state_byte((*state).into());
        }
        let (z, types) = (low_bytes(low_halves(simd, z)), low_bytes(low_halves(simd, types)));
        let columns = Columns { x: low_bytes(x), z, states, types };
        Self { columns, coarse_x: low_bytes(x >> COARSE_SHIFT) }
    }

    #[inline(always)]
    pub fn place(&mut self, lane: usize, [x, z]: [i32; 2]) {
        (self.columns.x[lane], self.columns.z[lane]) = (x as u8, z as u8);
        self.coarse_x[lane] = (x >> COARSE_SHIFT) as u8;
    }

    pub fn copy_lane(&mut self, lane: usize, other: &Self, from: usize) {
        let (Columns { x, z, states, types }, theirs) = (&mut self.columns, &other.columns);
        (x[lane], z[lane]) = (theirs.x[from], theirs.z[from]);
        (states[lane], types[lane]) = (theirs.states[from], theirs.types[from]);
        self.coarse_x[lane] = other.coarse_x[from];
    }
}

/// The bits of a state byte and of a type byte that rule an entry out.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Exclusions {
    pub states: u8,
    pub types: u8,
}

impl Exclusions {
    /// Rules out only the entries that every probe rejects.
    pub const NOBODY: Self = Self { states: 0, types: NOBODY };
}

/// A range of bytes, which may wrap: the last, and how many come before it.
#[derive(Clone, Copy)]
pub struct ByteRange {
    pub last: u8,
    pub extent: u8,
}

impl ByteRange {
    #[inline(always)]
    pub fn of_steps(low: i32, high: i32) -> Self {
        Self { last: high as u8, extent: (high.wrapping_sub(low) as u32).min(255) as u8 }
    }

    /// Zero for a byte in the range. One after the last wraps to a large distance.
    #[inline(always)]
    pub fn miss(self, byte: u8) -> u8 {
        self.last.wrapping_sub(byte).saturating_sub(self.extent)
    }
}

/// What an entry must be like to be a candidate.
pub struct Probe<S: Simd> {
    /// The last byte and the extent, for X, Z and coarse X.
    ranges: [[u8x32<S>; 2]; 3],
    states: u8x32<S>,
    types: u8x32<S>,
}

impl<S: Simd> Probe<S> {
    /// `ranges` are for X, Z and coarse X.
    #[inline(always)]
    pub fn new(simd: S, [x, z, coarse_x]: [ByteRange; 3], exclusions: Exclusions) -> Self {
        let splat =
            |range: ByteRange| [u8x32::splat(simd, range.last), u8x32::splat(simd, range.extent)];
        Self {
            ranges: [splat(x), splat(z), splat(coarse_x)],
            states: u8x32::splat(simd, exclusions.states),
            types: u8x32::splat(simd, exclusions.types),
        }
    }

    /// For a rectangle whose corners are in steps.
    #[inline(always)]
    pub fn between(simd: S, low: [i32; 2], high: [i32; 2], exclusions: Exclusions) -> Self {
        let coarse_x = ByteRange::of_steps(low[0] >> COARSE_SHIFT, high[0] >> COARSE_SHIFT);
        let (x, z) = (ByteRange::of_steps(low[0], high[0]), ByteRange::of_steps(low[1], high[1]));
        Self::new(simd, [x, z, coarse_x], exclusions)
    }

    #[inline(always)]
    fn load(&self, bytes: [u8; LANES]) -> u8x32<S> {
        u8x32::load_array(self.states.simd, bytes)
    }

    /// `ByteRange::miss` for a column.
    #[inline(always)]
    fn miss_range(&self, range: usize, bytes: [u8; LANES]) -> u8x32<S> {
        let [last, extent] = self.ranges[range];
        (last - self.load(bytes)).saturating_sub(extent)
    }

    #[inline(always)]
    fn miss(&self, columns: &Columns) -> u8x32<S> {
        let excluded =
            self.load(columns.states) & self.states | self.load(columns.types) & self.types;
        self.miss_range(0, columns.x) | self.miss_range(1, columns.z) | excluded
    }

    #[inline(always)]
    fn miss_strip(&self, strip: &Strip) -> u8x32<S> {
        self.miss(&strip.columns) | self.miss_range(2, strip.coarse_x)
    }

    /// A bit for each entry that passes.
    #[inline(always)]
    pub fn test(&self, columns: &Columns) -> u32 {
        self.miss(columns).simd_eq(0).to_bitmask() as u32
    }

    #[inline(always)]
    pub fn test_strip(&self, strip: &Strip) -> u32 {
        self.miss_strip(strip).simd_eq(0).to_bitmask() as u32
    }

    /// Whether any entry passes.
    #[inline(always)]
    pub fn passes_any<const N: usize>(&self, lists: [&[Strip]; N]) -> bool {
        let mut nearest = u8x32::splat(self.states.simd, 1);
        for strips in lists {
            for strip in strips {
                nearest = nearest.min(self.miss_strip(strip));
            }
        }
        nearest.simd_eq(0).any_true()
    }

    /// Whether any entry but number `except` passes.
    #[inline(always)]
    pub fn passes_any_other(&self, strips: &[Strip], except: usize) -> bool {
        let (before, rest) = strips.split_at(except / LANES);
        let Some((own, after)) = rest.split_first() else { return true };
        (self.test_strip(own) & !(1 << (except % LANES)) != 0) | self.passes_any([before, after])
    }
}
