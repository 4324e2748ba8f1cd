//! How a move is judged.

use crate::model::settings::{Checks, Options, Settings};

#[derive(Clone, Copy)]
pub struct Manner {
    /// Whether anything on the path blocks the move, or only what is at its end.
    pub swept: bool,
    /// Whether a blocked move goes up to the blocker, or nowhere.
    pub partial: bool,
    /// Whether a body outside the limits may come nearer to them.
    pub inward: bool,
    /// Whether holes and ledges stop a body on the ground.
    pub guarded: bool,
    /// Whether the sides of a hole stop a body that is down in it.
    pub stays_in_holes: bool,
    /// Whether the host asks for the move. The checks then don't apply, and riders are not in the way.
    pub is_hosts: bool,
}

impl Manner {
    pub const SHOVE: Self = Self {
        swept: true,
        partial: true,
        inward: true,
        guarded: false,
        stays_in_holes: true,
        is_hosts: false,
    };
    pub const WALK: Self = Self { is_hosts: true, ..Self::SHOVE };

    #[inline(always)]
    pub fn checks(self, settings: &Settings) -> Checks {
        if self.is_hosts { Checks::empty() } else { settings.checks }
    }

    /// For a box, by the world's options.
    #[inline(always)]
    pub fn of(settings: &Settings, ignores_ledge_guard: bool) -> Self {
        Self {
            swept: settings.has(Options::SWEPT_MOVES),
            partial: settings.has(Options::PARTIAL_MOVES),
            inward: settings.has(Options::INWARD_MOVES),
            guarded: settings.has(Options::LEDGE_GUARD) && !ignores_ledge_guard,
            stays_in_holes: settings.has(Options::LEDGE_GUARD),
            is_hosts: false,
        }
    }

    #[inline(always)]
    pub fn swept_and_partial(self) -> Self {
        Self { swept: true, partial: true, ..self }
    }
}
