//! What the world should hold, kept in the plainest way, and the host's own entities.

use crate::game::hold_to;
use clinch::*;
use std::cell::Cell;
use std::collections::BTreeSet;
use std::ffi::c_void;
use std::rc::Rc;

/// The host's struct. Each is a block of its own that goes with its entity, so that a sanitizer
/// sees any later use.
#[derive(Clone)]
pub struct Actor {
    pub body: Cell<BodyV2>,
    /// For when the host stores binds.
    pub bind: Cell<BindV2>,
}

/// An animation, a frame and a slot.
pub type Identity = (i32, i32, u32);

#[derive(Clone, Default)]
pub struct Content {
    pub declared: BTreeSet<Identity>,
    pub multiple: BTreeSet<i32>,
}

#[derive(Clone, Default)]
pub struct Boxes {
    pub own: Content,
    /// The set that an entity uses in place of `own`, or 0.
    pub shared: BoxSetHandle,
    /// The open declaration, and whether its end will write.
    pub open: Option<(Identity, bool)>,
    pub sealed: bool,
}

#[derive(Clone)]
pub struct Record {
    pub handle: Entity,
    pub key: u64,
    pub actor: Rc<Actor>,
    /// The world's record. It is unknown once the host has stored binds.
    pub bind: Option<BindV2>,
    pub boxes: Boxes,
}

impl Record {
    pub fn user(&self) -> *mut c_void {
        Rc::as_ptr(&self.actor).cast_mut().cast()
    }
}

#[derive(Clone)]
pub struct Model {
    pub entities: Vec<Record>,
    pub sets: Vec<(BoxSetHandle, Boxes)>,
    pub settings: [u32; CLINCH_SETTING_SIMD as usize + 1],
    /// No handle comes twice, but for a restore.
    pub issued: BTreeSet<u64>,
}

impl Model {
    pub fn new(world: *mut World, stock_set: BoxSetHandle) -> Self {
        let own = Content { declared: [(0, 0, 0), (1, 0, 0)].into(), ..Content::default() };
        Self {
            entities: Vec::new(),
            sets: vec![(stock_set, Boxes { own, sealed: true, ..Boxes::default() })],
            settings: std::array::from_fn(
                |key| get!(value in clinch_setting_get(world, key as u32, value)),
            ),
            issued: [stock_set].into(),
        }
    }

    /// A copy with actors of its own.
    pub fn duplicate(&self) -> Self {
        let mut copy = self.clone();
        copy.entities.iter_mut().for_each(|it| it.actor = Rc::new(Actor::clone(&it.actor)));
        copy
    }

    pub fn order(&self) -> Vec<Entity> {
        self.entities.iter().map(|record| record.handle).collect()
    }

    pub fn set_handles(&self) -> Vec<BoxSetHandle> {
        self.sets.iter().map(|&(handle, _)| handle).collect()
    }

    pub fn entity(&self, handle: Entity) -> Option<&Record> {
        self.entities.iter().find(|record| record.handle == handle)
    }

    pub fn entity_mut(&mut self, handle: Entity) -> &mut Record {
        self.entities.iter_mut().find(|record| record.handle == handle).expect("a live entity")
    }

    pub fn add(&mut self, handle: Entity, key: u64, actor: Rc<Actor>) {
        let (bind, boxes) = (Some(hold_to(0, 0)), Boxes::default());
        self.entities.push(Record { handle, key, actor, bind, boxes });
    }

    pub fn remove(&mut self, handle: Entity) {
        self.entities.retain(|record| record.handle != handle);
        let binds = self.entities.iter_mut().filter_map(|record| record.bind.as_mut());
        binds.filter(|bind| bind.v1.target == handle).for_each(|bind| bind.v1.target = 0);
    }

    pub fn boxes(&self, owner: Owner) -> Option<&Boxes> {
        let set = self.sets.iter().find(|(handle, _)| *handle == owner);
        set.map(|(_, boxes)| boxes).or(self.entity(owner).map(|record| &record.boxes))
    }

    pub fn boxes_mut(&mut self, owner: Owner) -> &mut Boxes {
        match self.sets.iter().position(|(handle, _)| *handle == owner) {
            Some(place) => &mut self.sets[place].1,
            None => &mut self.entity_mut(owner).boxes,
        }
    }

    pub fn content(&self, owner: Owner) -> Option<&Content> {
        let boxes = self.boxes(owner)?;
        Some(&self.boxes(boxes.shared).unwrap_or(boxes).own)
    }

    /// An entity that uses a shared set gets its own copy first.
    pub fn content_mut(&mut self, owner: Owner) -> &mut Content {
        let content = self.content(owner).expect("a live owner").clone();
        let boxes = self.boxes_mut(owner);
        (boxes.own, boxes.shared) = (content, 0);
        &mut boxes.own
    }

    /// Whether a declaration is open on the entity, or on the set that it uses.
    pub fn is_held_up(&self, entity: Entity) -> bool {
        let is_open = |owner| self.boxes(owner).is_some_and(|boxes| boxes.open.is_some());
        self.entity(entity).is_some_and(|record| is_open(entity) || is_open(record.boxes.shared))
    }
}
