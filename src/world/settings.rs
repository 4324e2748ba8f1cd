//! Calls that read and change settings.

use super::object::World;
use crate::boxes::policy::{Permissions, PolicyEdit};
use crate::model::events::EventKinds;
use crate::model::settings::{Checks, Genre, Options, Settings};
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
                state.shoves.forget_unsettled();
                state.note(Change::Everything);
            }
            state.settings = settings;
            state.note(Change::AnyBody);
            Ok(())
        })
    }

    /// The header lists what a preset sets, under `clinch_world_preset`.
    pub fn apply_preset(&self, genre: Genre) -> Result {
        let mut options = Options::CHAIN_ORDER
            | Options::SPARE_BOUND_PAIRS
            | Options::SWEPT_MOVES
            | Options::PARTIAL_MOVES
            | Options::FIRM_SOLIDS
            | Options::INWARD_MOVES;
        options.set(Options::LEDGE_GUARD, genre == Genre::Brawler);
        self.set_settings(Settings {
            push_window: 0,
            checks: Checks::PLATFORM,
            obstacle_types: 0,
            blocking_types: 0,
            options,
            ..self.settings()?
        })?;
        self.events.wanted.update(|kinds| kinds | EventKinds::BIND_BROKEN);
        self.change(|state| {
            state.note(Change::SharedBoxes);
            state.boxes.edit_defaults(None, PolicyEdit::Permissions(Permissions::STANDING), 0)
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
