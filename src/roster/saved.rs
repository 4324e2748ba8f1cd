//! Entities in a snapshot. It holds neither the host's references nor the world's tag.

use super::entities::{MAX_ENTITIES, Roster};
use super::pasts::Past;
use crate::boxes::store::Boxes;
use crate::model::bind::{Bind, BindFlags, Direction};
use crate::model::handle::{Entity, HostRef};
use crate::model::handle_table::index_of;
use crate::support::error::{Result, only_known};
use crate::support::memory::NONE;
use crate::support::wire::{Reader, Sink, corrupt, intact};

const LEAST_SAVED_SIZE: usize = 38;

impl Roster {
    pub fn save(&self, boxes: &Boxes, sink: &mut impl Sink) {
        self.handles.save(sink);
        sink.put_count(self.count());
        for (row, details) in self.rows.iter().zip(&self.details) {
            let Some(entity) = row.entity else { continue };
            sink.put(index_of(entity.bits()));
            sink.put_all(&[details.key, row.window.get(), row.dust_interval.get()]);
            boxes.save_entity(&row.boxes, sink);
            let bind = self.bind_at(details.bind);
            let used = Bind { meta_data: HostRef::default(), ..*bind } != Bind::default();
            sink.put(u8::from(used));
            if used {
                sink.put(row.target);
                sink.put(bind.config.bits());
                sink.put(bind.meta_tag);
                sink.put(bind.direction.number());
                sink.put_all(&bind.offset);
                sink.put_all(&[bind.sort_id, bind.animation, bind.frame]);
            }
        }
    }

    /// Leaves each of the host's references 0.
    pub fn load(&mut self, boxes: &mut Boxes, reader: &mut Reader) -> Result {
        self.truncate(0);
        self.binds.clear();
        self.holds.clear();
        self.hold_count = 0;
        self.pasts.clear();
        let in_use = self.handles.load(reader)?;
        let count = reader.get_count(MAX_ENTITIES, LEAST_SAVED_SIZE)?;
        intact(count == in_use, "entities and handles differ in number")?;
        self.make_room(count)?;
        for rank in 0..count {
            let index = reader.get()?;
            let unclaimed = self.handles.in_use(index) && self.handles.value(index) == NONE;
            intact(unclaimed, "an entity's handle is wrong")?;
            self.handles.set_value(index, rank as u32);
            let [key, window, dust_interval] = reader.get_all()?;
            self.append(self.handles.handle(index), HostRef::default(), HostRef::default(), key);
            let row = &mut self.rows[rank];
            row.window.set(window);
            row.dust_interval.set(dust_interval);
            row.boxes = boxes.load_entity(reader)?;
            if reader.get_bool()? {
                self.details[rank].bind = self.binds.insert(self.load_bind(reader)?)?;
            }
        }
        // Followers can be linked only now that every target has a rank.
        for rank in 0..count {
            if let target @ Some(_) = self.bind(rank).target {
                self.binds[self.details[rank].bind].target = None;
                self.set_target(rank, target);
            }
        }
        Ok(())
    }

    /// Each past that exists, with its entity's place in the saved list.
    pub fn saved_pasts(&self) -> impl Iterator<Item = (u32, Past)> + Clone {
        let entities = self.rows.iter().filter_map(|row| row.entity);
        let pasts = (0..).zip(entities.map(|entity| self.pasts.get(entity)));
        pasts.take_while(|_| self.pasts.any.get()).filter(|(_, past)| past.exists())
    }

    pub fn load_past(&mut self, reader: &mut Reader) -> Result {
        let row = self.rows.get(reader.get::<u32>()? as usize);
        let entity = row.and_then(|row| row.entity).ok_or(corrupt("a past is nobody's"))?;
        intact(!self.pasts.get(entity).exists(), "an entity has two pasts")?;
        self.make_room_for_pasts()?;
        Past::load(reader).map(|past| self.pasts.set(entity, past))
    }

    fn load_bind(&self, reader: &mut Reader) -> Result<Bind> {
        let index: u32 = reader.get()?;
        intact(index == NONE || self.handles.in_use(index), "a bind's target does not exist")?;
        Ok(Bind {
            target: if index == NONE {
                None
            } else {
                Entity::from_bits(self.handles.handle(index))
            },
            config: only_known("a bind's config", BindFlags::from_bits_retain(reader.get()?))?,
            meta_tag: reader.get()?,
            direction: Direction::from_number(reader.get()?),
            offset: reader.get_all()?,
            sort_id: reader.get()?,
            animation: reader.get()?,
            frame: reader.get()?,
            ..Bind::default()
        })
    }
}
