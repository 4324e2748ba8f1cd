//! Knockback.

use super::error::Result;
use super::handles::Entity;
use super::macros::with_setters;
use super::world::World;
use crate::model::shove as inner;

with_setters! {
    /// Knockback. It needs an end: a count of steps, or a least speed with a decay below 1.
    ///
    /// A shove belongs to its victim. It moves him once in each step, as far as he can go, and waits
    /// while he is frozen or fixed. With firm solids he pushes those of his priority or lower ahead
    /// of him.
    ///
    /// ```
    /// use clinch::safe::{Body, Shove, World};
    ///
    /// let mut world = World::new();
    /// let thug = world.add(1, Body::default())?;
    /// world.set_shove(thug, Shove::new([8.0, 0.0, 0.0]).decay(0.5).steps(3))?;
    /// for step in 0..10 {
    ///     world.tick(step)?;
    /// }
    /// assert_eq!(world[thug].x, 14.0);
    /// assert_eq!(world.shove(thug)?, None);
    /// # Ok::<(), clinch::safe::Error>(())
    /// ```
    #[doc(alias = "clinch_shove_init")]
    pub struct Shove {
        /// How far the victim is to go in the next step. It does not mirror.
        pub speed: [f32; 3],
        /// What the speed is multiplied by after each step, from 0 to 1.
        pub decay: f32,
        /// It ends after this many steps. 0 for no count.
        pub steps: u32,
        /// It ends once the speed is below this on every axis.
        pub min_speed: f32,
        /// Who is moved the other way by what the victim cannot travel on X and Z.
        pub source: Option<Entity>,
        /// What that distance is multiplied by. It is not negative.
        pub source_multiplier: f32,
    }
}

/// A shove with no speed, which ends the victim's present one.
impl Default for Shove {
    fn default() -> Self {
        Self::from_core(inner::Shove::NONE)
    }
}

impl Shove {
    /// A shove with this speed, no end or source yet, and a decay and a multiplier of 1.
    pub fn new(speed: [f32; 3]) -> Self {
        Self { speed, ..Self::default() }
    }

    fn from_core(shove: inner::Shove) -> Self {
        let inner::Shove { speed, decay, steps, min_speed, source, source_multiplier } = shove;
        Self { speed, decay, steps, min_speed, source: source.map(Entity), source_multiplier }
    }

    fn to_core(self) -> inner::Shove {
        let Self { speed, decay, steps, min_speed, source_multiplier, .. } = self;
        let source = self.source.map(|source| source.0);
        inner::Shove { speed, decay, steps, min_speed, source, source_multiplier }
    }
}

/// Shoves.
impl<H> World<H> {
    /// Gives a victim a shove, in place of any that he has. One with no speed just ends that, with
    /// no event.
    #[doc(alias = "clinch_shove_set")]
    pub fn set_shove(&mut self, victim: Entity, shove: Shove) -> Result {
        self.call(|core| core.set_shove(victim.0, shove.to_core(), false))
    }

    /// As [`set_shove`](Self::set_shove), but what is left of the old speed is added to the new.
    pub fn add_shove(&mut self, victim: Entity, shove: Shove) -> Result {
        self.call(|core| core.set_shove(victim.0, shove.to_core(), true))
    }

    /// What is left of a victim's shove.
    #[doc(alias = "clinch_shove_get")]
    pub fn shove(&self, victim: Entity) -> Result<Option<Shove>> {
        let left = self.call(|core| core.shove(victim.0))?;
        Ok((!left.is_over()).then(|| Shove::from_core(left)))
    }
}
