//! Calls that read and change settings.

use super::object::World;
use crate::model::settings::{Options, Settings};
use crate::state::staleness::Change;
use crate::support::error::Result;
use crate::support::simd::{Cpu, SimdPath};

impl<H> World<H> {
    pub fn settings(&self) -> Result<Settings> {
        self.query(|state| Ok(state.settings))
    }

    pub fn set_settings(&self, settings: Settings) -> Result {
        self.change(|state| {
            settings.validate()?;
            if state.settings.has(Options::FIRM_SOLIDS) != settings.has(Options::FIRM_SOLIDS) {
                state.roster.pasts.clear();
                state.note(Change::Everything);
            }
            state.settings = settings;
            state.note(Change::AnyBody);
            Ok(())
        })
    }

    /// The path in use, which is never `Auto`.
    pub fn simd_path(&self) -> Result<SimdPath> {
        self.query(|_| Ok(self.cpu.get().path()))
    }

    pub fn set_simd_path(&self, path: SimdPath) -> Result {
        self.change(|_| Cpu::with(path).map(|cpu| self.cpu.set(cpu)))
    }

    /// For tests: from now on the world uses no index and takes no shortcut.
    pub fn use_brute_force(&self) -> Result {
        self.change(|_| {
            self.caches.borrow_mut().space.brute_force = true;
            Ok(())
        })
    }
}
