//! Masks the host's floating-point traps for the length of a call. The rules compute with infinities
//! on purpose, and the compiler assumes that no operation traps.

/// The control register as the host had it, if that enabled any trap. It is put back on drop.
pub(super) struct MaskedTraps(Option<control::Word>);

impl MaskedTraps {
    #[inline(always)]
    pub fn new() -> Self {
        let hosts = control::get();
        let masked = control::without_traps(hosts);
        Self((masked != hosts).then(|| {
            control::set(masked);
            hosts
        }))
    }
}

impl Drop for MaskedTraps {
    #[inline(always)]
    fn drop(&mut self) {
        if let Some(hosts) = self.0 {
            control::set(hosts);
        }
    }
}

#[cfg(all(target_feature = "sse", not(miri)))]
mod control {
    use std::arch::asm;

    pub type Word = u32;

    #[inline(always)]
    pub fn without_traps(mxcsr: Word) -> Word {
        const EXCEPTION_MASKS: Word = 0x1F80;
        mxcsr | EXCEPTION_MASKS
    }

    #[inline(always)]
    pub fn get() -> Word {
        let mut mxcsr = 0;
        // SAFETY: it writes four bytes to a local.
        unsafe { asm!("stmxcsr [{}]", in(reg) &raw mut mxcsr, options(nostack, preserves_flags)) };
        mxcsr
    }

    #[inline(always)]
    pub fn set(mxcsr: Word) {
        // SAFETY: the word came from `get`, so it sets no reserved bit.
        unsafe { asm!("ldmxcsr [{}]", in(reg) &raw const mxcsr, options(nostack)) };
    }
}

#[cfg(all(target_arch = "aarch64", not(miri)))]
mod control {
    use std::arch::asm;

    pub type Word = u64;

    #[inline(always)]
    pub fn without_traps(fpcr: Word) -> Word {
        const TRAP_ENABLES: Word = 0x9F00;
        fpcr & !TRAP_ENABLES
    }

    #[inline(always)]
    pub fn get() -> Word {
        let fpcr;
        // SAFETY: any program may read this register.
        unsafe { asm!("mrs {}, fpcr", out(reg) fpcr, options(nostack, preserves_flags)) };
        fpcr
    }

    #[inline(always)]
    pub fn set(fpcr: Word) {
        // SAFETY: the word came from `get`, so it sets no reserved bit.
        unsafe { asm!("msr fpcr, {}", in(reg) fpcr, options(nostack, preserves_flags)) };
    }
}

/// WebAssembly has no traps, and those of other CPUs are left as they are.
#[cfg(any(miri, not(any(target_feature = "sse", target_arch = "aarch64"))))]
mod control {
    pub type Word = u32;

    pub fn without_traps(word: Word) -> Word {
        word
    }

    pub fn get() -> Word {
        0
    }

    pub fn set(_: Word) {}
}
