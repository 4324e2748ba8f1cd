//! The shoves that are under way, and their saved form.

use super::entities::Roster;
use crate::model::handle::Entity;
use crate::model::handle_table::index_of;
use crate::model::shove::Shove;
use crate::support::error::{Result, finite};
use crate::support::memory::{NONE, TryGrow};
use crate::support::wire::{Reader, Sink, corrupt, intact};
use std::cell::Cell;

#[derive(Clone, Copy)]
pub struct Shoved {
    pub victim: Entity,
    pub shove: Shove,
    /// The step in which it last moved the victim.
    pub step: Option<u64>,
    /// How far that was on X and Z, until firm solids have said how much of it holds.
    pub unsettled: [f32; 2],
}

impl Shoved {
    fn matters(&self, roster: &Roster) -> bool {
        roster.find(self.victim).is_some() && !self.is_idle()
    }

    fn is_idle(&self) -> bool {
        self.shove.is_over() && self.unsettled == [0.0; 2]
    }
}

/// By the victims' handle indices. They change through `&self`, since hooks may query in mid-pass.
#[derive(Default)]
pub struct Shoves(Vec<Cell<Shoved>>);

impl Shoves {
    /// Some may be over, or be those of removed victims.
    #[inline(always)]
    pub fn all(&self) -> &[Cell<Shoved>] {
        &self.0
    }

    fn search(&self, victim: Entity) -> std::result::Result<usize, usize> {
        self.0.binary_search_by_key(&index_of(victim.bits()), |it| index_of(it.get().victim.bits()))
    }

    /// The victim's shove, as a list of one or none.
    #[inline]
    pub fn of(&self, victim: Entity) -> &[Cell<Shoved>] {
        let place = self.search(victim).ok().filter(|&place| self.0[place].get().victim == victim);
        place.map_or(&[], |place| &self.0[place..=place])
    }

    /// A new shove moves its victim at the next chance, even in a step in which the old one has.
    pub fn set(&mut self, victim: Entity, shove: Shove) -> Result {
        let unsettled = self.of(victim).first().map_or([0.0; 2], |old| old.get().unsettled);
        let new = Shoved { victim, shove, step: None, unsettled };
        let is_idle = new.is_idle();
        match self.search(victim) {
            // One that a snapshot leaves out must not make a pass run.
            Ok(place) if is_idle => _ = self.0.remove(place),
            Err(_) if is_idle => {}
            Ok(place) => self.0[place].set(new),
            Err(place) => {
                self.0.make_room(self.0.len() + 1)?;
                self.0.insert(place, Cell::new(new));
            }
        }
        Ok(())
    }

    /// For a victim who is being removed. What a snapshot leaves out must not make a pass run.
    #[inline]
    pub fn forget(&mut self, victim: Entity) {
        if let Ok(place) = self.search(victim) {
            self.0.remove(place);
        }
    }

    pub fn drop_finished(&mut self, roster: &Roster) {
        self.0.retain(|it| it.get().matters(roster));
    }

    pub fn forget_unsettled(&mut self) {
        self.0.iter_mut().for_each(|it| it.get_mut().unsettled = [0.0; 2]);
        self.0.retain(|it| !it.get().is_idle());
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }

    pub fn saved(&self, roster: &Roster) -> impl Iterator<Item = Shoved> + Clone {
        self.0.iter().map(Cell::get).filter(|it| it.matters(roster))
    }

    pub fn save_one(shoved: Shoved, roster: &Roster, sink: &mut impl Sink) {
        let Shoved { victim, shove, step, unsettled } = shoved;
        let source = shove.source.filter(|&source| roster.find(source).is_some());
        sink.put_all(&[
            index_of(victim.bits()),
            source.map_or(NONE, |source| index_of(source.bits())),
            shove.steps,
        ]);
        sink.put_all(&shove.speed);
        sink.put_all(&[
            shove.decay,
            shove.min_speed,
            shove.source_multiplier,
            unsettled[0],
            unsettled[1],
        ]);
        sink.put(u8::from(step.is_some()));
        sink.put(step.unwrap_or(0));
    }

    pub fn load_one(&mut self, roster: &Roster, reader: &mut Reader) -> Result {
        let entity = |index: u32| {
            let found = roster
                .handles
                .in_use(index)
                .then(|| Entity::from_bits(roster.handles.handle(index)));
            found.flatten().ok_or(corrupt("a shove names nobody"))
        };
        let ([victim, source, steps], speed) = (reader.get_all()?, reader.get_all()?);
        let [decay, min_speed, source_multiplier, x, z] = reader.get_all()?;
        let step = reader.get_bool()?.then_some(reader.get()?);
        let (victim, source) =
            (entity(victim)?, (source != NONE).then(|| entity(source)).transpose()?);
        let shove = Shove { speed, decay, steps, min_speed, source, source_multiplier };
        shove.validate().and(finite("a shove's move", x)).and(finite("a shove's move", z))?;
        intact(self.search(victim) == Err(self.0.len()), "shoves are out of order")?;
        self.0.try_push(Cell::new(Shoved { victim, shove, step, unsettled: [x, z] }))
    }
}
