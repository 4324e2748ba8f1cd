//! What firm solids remember of each body from one pass to the next.

use crate::model::handle::Entity;
use crate::model::handle_table::index_of;
use crate::support::error::{Result, finite, in_range};
use crate::support::memory::TryGrow;
use crate::support::wire::{Reader, Sink};
use std::cell::Cell;

#[derive(Clone, Copy, Default)]
pub struct Past {
    /// Where the last pass left it.
    pub position: [f32; 3],
    /// How many passes in a row have left it at this X. At 0 the body has no past.
    pub rest: u16,
    /// The sign of the last change in its X.
    pub heading: i8,
    /// How many passes in a row have found no room for it.
    pub jammed: u8,
}

impl Past {
    #[inline(always)]
    pub fn exists(&self) -> bool {
        self.rest > 0
    }

    pub fn save(&self, sink: &mut impl Sink) {
        sink.put_all(&self.position);
        sink.put(self.rest);
        sink.put_all(&[self.heading as u8, self.jammed]);
    }

    pub fn load(reader: &mut Reader) -> Result<Self> {
        let (position, rest): ([f32; 3], u16) = (reader.get_all()?, reader.get()?);
        let [heading, jammed]: [u8; 2] = reader.get_all()?;
        position.into_iter().try_for_each(|it| finite("a past coordinate", it))?;
        in_range("a body's rest", rest, 1, u16::MAX)?;
        in_range("a body's heading", heading as i8, -1, 1)?;
        Ok(Self { position, rest, heading: heading as i8, jammed })
    }
}

/// By handle index. They change through `&self`, since hooks may query the world in mid-pass.
#[derive(Default)]
pub struct Pasts {
    list: Vec<Cell<Past>>,
    /// How many exist.
    count: Cell<usize>,
    /// Whether any body has a past. It decides whether a pass runs, so a restore must not change it.
    pub any: Cell<bool>,
}

impl Pasts {
    pub fn make_room(&mut self, handles: usize) -> Result {
        self.list.lengthen(handles, Cell::default)
    }

    pub fn clear(&mut self) {
        self.list.clear();
        self.count.set(0);
        self.any.set(false);
    }

    #[inline(always)]
    pub fn get(&self, entity: Entity) -> Past {
        self.list.get(index_of(entity.bits()) as usize).map_or(Past::default(), Cell::get)
    }

    /// A past that exists needs the room to have been made.
    #[inline(always)]
    pub fn set(&self, entity: Entity, past: Past) {
        if let Some(place) = self.list.get(index_of(entity.bits()) as usize) {
            let existed = place.replace(past).exists();
            if existed != past.exists() {
                self.count
                    .set(self.count.get() + usize::from(past.exists()) - usize::from(existed));
                self.any.set(self.count.get() > 0);
            }
        }
    }

    #[inline(always)]
    pub fn forget(&self, entity: Entity) {
        self.set(entity, Past::default());
    }
}
