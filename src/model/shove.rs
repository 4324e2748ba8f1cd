//! A shove: knockback that belongs to its victim.

use super::handle::Entity;
use crate::support::error::{Error, ErrorKind, Result, Value, finite, not_negative};

/// The header describes each member under `clinch_shove`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shove {
    pub speed: [f32; 3],
    pub decay: f32,
    pub steps: u32,
    pub min_speed: f32,
    pub source: Option<Entity>,
    pub source_multiplier: f32,
}

impl Shove {
    pub const NONE: Self = Self {
        speed: [0.0; 3],
        decay: 1.0,
        steps: 0,
        min_speed: 0.0,
        source: None,
        source_multiplier: 1.0,
    };

    #[inline]
    pub fn is_over(&self) -> bool {
        self.speed == [0.0; 3]
    }

    pub(crate) fn validate(&self) -> Result {
        self.speed.into_iter().try_for_each(|speed| finite("the shove's speed", speed))?;
        not_negative("the shove's decay", self.decay)?;
        not_negative("the shove's min_speed", self.min_speed)?;
        not_negative("the shove's source_multiplier", self.source_multiplier)?;
        if self.decay > 1.0 {
            return Err(Error::new(
                ErrorKind::Range,
                "the shove's decay",
                Value::Float(self.decay),
                "it must not be above 1",
            ));
        }
        let ends = self.is_over() || self.steps > 0 || self.decay < 1.0 && self.min_speed > 0.0;
        let endless = "the shove has no end: give it steps, or a min_speed and a decay below 1";
        if ends { Ok(()) } else { Err(Error::plain(ErrorKind::Range, endless)) }
    }

    /// Goes on to the next step.
    pub(crate) fn wear_off(&mut self) {
        // Subnormal speeds would never decay to nothing.
        self.speed = self
            .speed
            .map(|speed| speed * self.decay)
            .map(|speed| if speed.is_normal() { speed } else { 0.0 });
        if self.steps == 1 || self.speed.iter().all(|speed| speed.abs() < self.min_speed) {
            self.speed = [0.0; 3];
        }
        self.steps = self.steps.saturating_sub(1);
    }
}
