//! The choice of vector instructions, and cache hints.

use super::error::{Error, ErrorKind, Result, Value};
use super::numbered::numbered;
use crate::abi;
use fearless_simd::prelude::*;
use fearless_simd::{Fallback, Level, i32x16, u16x32};

numbered! {
    /// An instruction set. All give the same results, bit for bit.
    pub enum SimdPath {
        Auto = abi::CLINCH_SIMD_AUTO,
        Scalar = abi::CLINCH_SIMD_SCALAR,
        Sse2 = abi::CLINCH_SIMD_SSE2,
        Avx2 = abi::CLINCH_SIMD_AVX2,
        Neon = abi::CLINCH_SIMD_NEON,
    }
}

/// Work that is compiled once for each instruction set. `run`, and whatever it calls in a hot
/// loop, must be `#[inline(always)]`.
pub trait Kernel {
    type Output;
    fn run<S: Simd>(self, simd: S) -> Self::Output;
}

/// An instruction set that this CPU is known to have.
#[derive(Clone, Copy)]
pub enum Cpu {
    Scalar,
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    Sse2(fearless_simd::x86::Sse2),
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    Avx2(fearless_simd::x86::Avx2),
    #[cfg(target_arch = "aarch64")]
    Neon(fearless_simd::aarch64::Neon),
}

impl Cpu {
    pub fn best() -> Self {
        let paths = [SimdPath::Avx2, SimdPath::Neon, SimdPath::Sse2];
        paths.into_iter().find_map(|path| Self::with(path).ok()).unwrap_or(Self::Scalar)
    }

    pub fn with(path: SimdPath) -> Result<Self> {
        let found = match (path, Level::new()) {
            (SimdPath::Auto, _) => Some(Self::best()),
            (SimdPath::Scalar, _) => Some(Self::Scalar),
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            (SimdPath::Sse2, level) => level.as_sse2().map(Self::Sse2),
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            (SimdPath::Avx2, level) => level.as_avx2().map(Self::Avx2),
            #[cfg(target_arch = "aarch64")]
            (SimdPath::Neon, level) => level.as_neon().map(Self::Neon),
            _other_architecture => None,
        };
        let number = Value::Int(path.number().into());
        found.ok_or(Error::new(
            ErrorKind::Unsupported,
            "the SIMD path",
            number,
            "this CPU lacks it",
        ))
    }

    pub fn path(self) -> SimdPath {
        match self {
            Self::Scalar => SimdPath::Scalar,
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Self::Sse2(_) => SimdPath::Sse2,
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Self::Avx2(_) => SimdPath::Avx2,
            #[cfg(target_arch = "aarch64")]
            Self::Neon(_) => SimdPath::Neon,
        }
    }

    #[inline(always)]
    pub fn run<K: Kernel>(self, kernel: K) -> K::Output {
        #[inline(never)]
        fn with<S: Simd, K: Kernel>(simd: S, kernel: K) -> K::Output {
            simd.vectorize(
                #[inline(always)]
                || kernel.run(simd),
            )
        }
        match self {
            Self::Scalar => with(Fallback::new(), kernel),
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Self::Sse2(simd) => with(simd, kernel),
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Self::Avx2(simd) => with(simd, kernel),
            #[cfg(target_arch = "aarch64")]
            Self::Neon(simd) => with(simd, kernel),
        }
    }
}

/// The low half of each word.
#[inline(always)]
pub fn low_halves<S: Simd>(simd: S, words: &[i32; 32]) -> u16x32<S> {
    i32x16::from_slice(simd, &words[..16]).narrow(i32x16::from_slice(simd, &words[16..])).bitcast()
}

#[inline(always)]
pub fn low_bytes<S: Simd>(halves: u16x32<S>) -> [u8; 32] {
    let (first, second) = halves.split();
    first.narrow(second).to_array()
}

/// The numbers of a mask's set bits, ascending.
#[inline(always)]
pub fn set_bits(mut mask: u32) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let bit = (mask != 0).then(|| mask.trailing_zeros());
        mask &= mask.wrapping_sub(1);
        bit
    })
}

/// Up to this many bodies fit in the CPU's caches, and gain nothing from prefetching.
pub const CACHED_BODIES: usize = 2048;

/// Asks the CPU to start fetching a value.
#[inline(always)]
pub fn prefetch<T>(value: &T) {
    prefetch_after(value, 0);
}

/// Asks the CPU to start fetching what is `bytes` after a value. Nothing need be there.
#[inline(always)]
pub fn prefetch_after<T>(value: &T, bytes: usize) {
    prefetch_address(std::ptr::from_ref(value).addr().wrapping_add(bytes));
}

/// Asks the CPU to start fetching an address, which need not be valid.
#[inline(always)]
pub fn prefetch_address(_address: usize) {
    #[cfg(target_arch = "x86_64")]
    #[allow(unsafe_code)]
    // SAFETY: every x86-64 CPU has the instruction, and no address makes it fault.
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T0>(std::ptr::without_provenance(_address));
    }
}
