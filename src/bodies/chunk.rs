//! A chunk of bodies as columns, and a vector test for whether they need a closer look.

use crate::model::body::{Body, BodyFlags};
use crate::model::handle::Entity;
use fearless_simd::prelude::*;
use fearless_simd::{u32x4, u32x8, u64x4};

/// Bodies are read this many at a time, so that they are in the nearest cache for all that follows.
pub const CHUNK: usize = 32;
const MAGNITUDE: u32 = u32::MAX >> 1;

/// The facts that the broad phase needs. Unused lanes are never targets.
#[derive(Default)]
#[repr(align(32))]
pub struct Chunk {
    pub x: [f32; CHUNK],
    pub z: [f32; CHUNK],
    pub flags: [u32; CHUNK],
    pub types: [u32; CHUNK],
}

pub struct Findings {
    /// Every number is finite, every flag is known, and no body has notes, a link, a margin or a
    /// scale. Only platforms and obstacles then need a closer look.
    pub is_plain: bool,
    pub has_damage_groups: bool,
    pub has_supports: bool,
}

/// The greatest of each of `Body::words` over some bodies, with the signs of the floats dropped.
struct Survey<S: Simd> {
    /// For two bodies side by side.
    positions: u32x8<S>,
    facts: u32x8<S>,
    extras: u32x4<S>,
    can_damage_groups: u32,
    supports: u64,
}

impl<S: Simd> Survey<S> {
    /// Takes in two bodies. Returns the words from `x` of both, and the first four from `flags`.
    #[inline(always)]
    fn add(&mut self, first: &Body, second: &Body) -> (u32x8<S>, u64x4<S>) {
        const ALL: u32 = u32::MAX;
        self.can_damage_groups |= first.can_damage_groups | second.can_damage_groups;
        self.supports |= Entity::bits_of(first.support) | Entity::bits_of(second.support);
        let (simd, first, second) = (self.facts.simd, first.words(), second.words());
        let narrow = |words: [u32; 4]| u32x4::load_array(simd, words);
        let wide = |words: [u32; 8]| u32x8::load_array(simd, words);
        let position_mask =
            wide([MAGNITUDE, MAGNITUDE, MAGNITUDE, 0, MAGNITUDE, MAGNITUDE, MAGNITUDE, 0]);
        let fact_mask = wide([ALL, 0, 0, MAGNITUDE, MAGNITUDE, MAGNITUDE, MAGNITUDE, ALL]);
        let (positions, facts) =
            (narrow(first.0).combine(narrow(second.0)), [wide(first.1), wide(second.1)]);
        self.positions = self.positions.max(positions & position_mask);
        self.facts = self.facts.max(facts[0] & fact_mask).max(facts[1] & fact_mask);
        self.extras |= narrow(first.2) | narrow(second.2);
        (positions, facts[0].split().0.combine(facts[1].split().0).bitcast())
    }

    #[inline(always)]
    fn is_plain(&self) -> bool {
        const FINITE: u32 = f32::MAX.to_bits();
        let greatest_facts = [BodyFlags::all().bits(), 0, 0, FINITE, FINITE, FINITE, FINITE, 0];
        let facts_fit = self.facts.simd_le(u32x8::load_array(self.facts.simd, greatest_facts));
        (facts_fit & self.positions.simd_le(FINITE)).all_true() && self.extras.simd_eq(0).all_true()
    }
}

impl Chunk {
    #[inline(always)]
    pub fn fill<S: Simd>(&mut self, simd: S, bodies: &[Body]) -> Findings {
        let zero = u32x8::splat(simd, 0);
        let mut survey = Survey {
            positions: zero,
            facts: zero,
            extras: u32x4::splat(simd, 0),
            can_damage_groups: 0,
            supports: 0,
        };
        if bodies.len() < CHUNK {
            (self.flags, self.types) = ([BodyFlags::NEVER_TARGET.bits(); CHUNK], [0; CHUNK]);
        }
        let (eights, rest) = bodies.as_chunks::<8>();
        for (first, eight) in (0..CHUNK).step_by(8).zip(eights) {
            let (a, b) = (survey.add(&eight[0], &eight[1]), survey.add(&eight[2], &eight[3]));
            let (c, d) = (survey.add(&eight[4], &eight[5]), survey.add(&eight[6], &eight[7]));
            let (x, z) = a.0.unzip_low(b.0).deinterleave(c.0.unzip_low(d.0));
            let pairs: [u32x8<S>; 2] = [a.1.unzip_low(b.1).bitcast(), c.1.unzip_low(d.1).bitcast()];
            let (flags, types) = pairs[0].deinterleave(pairs[1]);
            self.x[first..][..8].copy_from_slice(&x.to_array().map(f32::from_bits));
            self.z[first..][..8].copy_from_slice(&z.to_array().map(f32::from_bits));
            flags.store_slice(&mut self.flags[first..][..8]);
            types.store_slice(&mut self.types[first..][..8]);
        }
        for (lane, body) in (8 * eights.len()..CHUNK).zip(rest) {
            survey.add(body, body);
            self.set(lane, body);
        }
        Findings {
            is_plain: survey.is_plain(),
            has_damage_groups: survey.can_damage_groups != 0,
            has_supports: survey.supports != 0,
        }
    }

    #[inline(always)]
    pub fn set(&mut self, lane: usize, body: &Body) {
        (self.x[lane], self.z[lane]) = (body.x, body.z);
        (self.flags[lane], self.types[lane]) = (body.flags.bits(), body.type_bits);
    }

    /// A bit for each platform, and for each body of a blocking type.
    #[inline(always)]
    pub fn possible_blockers<S: Simd>(&self, simd: S, blocking_types: u32) -> u32 {
        let mut mask = 0;
        for first in (0..CHUNK).step_by(8) {
            let flags = u32x8::from_slice(simd, &self.flags[first..][..8]);
            let types = u32x8::from_slice(simd, &self.types[first..][..8]);
            let blocks = flags & BodyFlags::PLATFORM.bits() | types & blocking_types;
            mask |= (blocks.simd_ne(0).to_bitmask() as u32) << first;
        }
        mask
    }
}
