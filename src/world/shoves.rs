//! Calls that give and read shoves.

use super::object::World;
use crate::model::handle::Entity;
use crate::model::shove::Shove;
use crate::state::contents::State;
use crate::support::error::{Error, ErrorKind, Result};

fn shove_of(state: &State, victim: Entity) -> Result<Shove> {
    state.roster.rank("victim", victim)?;
    let shove = state.shoves.of(victim).first().map(|it| it.get().shove).filter(|it| !it.is_over());
    Ok(shove.map_or(Shove::NONE, |it| Shove {
        source: it.source.filter(|&source| state.roster.find(source).is_some()),
        ..it
    }))
}

impl<H> World<H> {
    /// What is left of a victim's shove.
    pub fn shove(&self, victim: Entity) -> Result<Shove> {
        self.query(|state| shove_of(state, victim))
    }

    /// Replaces a victim's shove. If it `adds`, the speed that is left of the old one goes on too.
    pub fn set_shove(&self, victim: Entity, mut shove: Shove, adds: bool) -> Result {
        self.change(|state| {
            let old = shove_of(state, victim)?;
            shove
                .source
                .map(|source| state.roster.rank("the shove's source", source))
                .transpose()?;
            if shove.source == Some(victim) {
                return Err(Error::plain(ErrorKind::Range, "the shove's source is its victim"));
            }
            if adds {
                shove.speed = [0, 1, 2].map(|axis| shove.speed[axis] + old.speed[axis]);
            }
            shove.validate()?;
            state.shoves.set(victim, shove)
        })
    }
}
