//! The rule for who acts in a step: frozen bodies, the push window and the dust interval.

use crate::model::body::{Body, BodyFlags};
use crate::model::settings::{Options, Settings};
use crate::roster::entities::{NEVER, Row};
use crate::state::contents::State;

/// What an actor with an active box does in a step.
#[derive(Clone, Copy, PartialEq)]
pub enum Turn {
    /// Nothing.
    Frozen,
    /// It has swept in this window, so it only parts from solid boxes.
    WindowSpent,
    /// It sweeps its ordinary boxes, and then parts from solid ones.
    Full,
}

/// The push window and the dust interval that a step falls in.
#[derive(Clone, Copy)]
pub struct Clock {
    /// The number of the push window, which a sweep records in its actor's row. With no window it
    /// is `NEVER`.
    window: u64,
    /// An actor whose row has this number has swept in this window. With no window, no row has it.
    spent: u64,
    dust_interval: u64,
}

impl Clock {
    #[inline]
    pub fn at(step: u64, settings: &Settings) -> Self {
        const UNUSED: u64 = NEVER - 1;
        let number =
            |width: u32| step.checked_div(width.into()).map(|number| number.min(UNUSED - 1));
        let window = number(settings.push_window);
        Self {
            window: window.unwrap_or(NEVER),
            spent: window.unwrap_or(UNUSED),
            dust_interval: number(settings.dust_interval).unwrap_or(0),
        }
    }

    #[inline(always)]
    fn is_spent(&self, row: &Row) -> bool {
        self.spent == row.window.get()
    }

    #[inline(always)]
    pub fn turn(&self, row: &Row, body: &Body) -> Turn {
        if body.has(BodyFlags::FROZEN) {
            Turn::Frozen
        } else if self.is_spent(row) {
            Turn::WindowSpent
        } else {
            Turn::Full
        }
    }

    /// Records a full turn. Returns whether it is the actor's first of this dust interval.
    #[inline(always)]
    pub fn spend(&self, row: &Row) -> bool {
        row.window.set(self.window);
        row.dust_interval.replace(self.dust_interval) != self.dust_interval
    }

    /// False if an entity's turn would do nothing, whatever its body says. A pass in which nobody
    /// may act reads no body.
    #[inline]
    pub fn may_act(&self, row: &Row, state: &State) -> bool {
        let parts =
            || state.boxes.has_solid(&row.boxes) && !state.settings.has(Options::FIRM_SOLIDS);
        row.boxes.has_set() && (!self.is_spent(row) || parts()) || state.boxes.is_open(&row.boxes)
    }
}
