//! What must hold after every call, and what a refusal must leave alone.

use super::Driver;
use crate::game::{blank_info, checksum, events, hold_to, order};
use clinch::*;
use std::ptr::null_mut;

/// The flags with which a bind update may clear its own target, in some dialect.
const MATCHING: u64 = CLINCH_BIND_X_LEVEL - 1;

#[derive(Debug, PartialEq)]
pub(super) struct Fingerprint {
    pub checksum: u64,
    /// A hash of each actor's body, and the target of the bind that it stores.
    pub actors: Vec<(u64, Entity)>,
    pub events: Vec<Event>,
    pub dropped: u32,
}

impl Driver<'_> {
    pub(super) fn fingerprint(&self) -> Fingerprint {
        let of_actor = |record: &super::model::Record| {
            // SAFETY: a body is plain numbers with no padding.
            let bytes: [u8; size_of::<BodyV2>()] =
                unsafe { std::mem::transmute(record.actor.body.get()) };
            (xxhash_rust::xxh64::xxh64(&bytes, 0), record.actor.bind.get().v1.target)
        };
        Fingerprint {
            checksum: checksum(self.world),
            actors: self.model.borrow().entities.iter().map(of_actor).collect(),
            events: events(self.world),
            dropped: get!(count in clinch_events_dropped(self.world, count)),
        }
    }

    /// Takes out of the model those that a bind has removed. Each must have been reported.
    pub(super) fn note_removals(&self) {
        let mut model = self.model.borrow_mut();
        let count: u32 = get!(count in clinch_order_get(self.world, null_mut(), 0, count));
        if count as usize == model.entities.len() {
            return;
        }
        let present = order(self.world);
        let dropped: u32 = get!(count in clinch_events_dropped(self.world, count));
        let events = events(self.world);
        for gone in model.order().into_iter().filter(|entity| !present.contains(entity)) {
            let reports =
                |event: &Event| event.kind == CLINCH_EVENT_REMOVED && event.entity == gone;
            assert!(dropped > 0 || events.iter().any(reports), "{gone:#x} went without a word");
            model.remove(gone);
        }
    }

    pub(super) fn check_invariants(&self) {
        if self.destroyed.get() {
            return;
        }
        assert_eq!(order(self.world), self.model.borrow().order());
        for (key, &wanted) in (0..).zip(&self.model.borrow().settings) {
            let value: u32 = get!(value in clinch_setting_get(self.world, key, value));
            assert_eq!(value, wanted, "setting {key}");
        }
        self.check_entities();
        // A data hook may be looking at a removal that has cleared only some of its followers.
        if !self.in_data_hook.get() && !self.stores_binds() {
            self.check_binds();
        }
    }

    fn check_entities(&self) {
        for record in &self.model.borrow().entities {
            let mut info = blank_info();
            ok!(clinch_entity_get(self.world, record.handle, &mut info));
            assert_eq!(
                (info.key, info.box_set, info.body, info.user),
                (record.key, record.boxes.shared, self.plain_body(&record.actor), record.user())
            );
        }
    }

    fn check_binds(&self) {
        let mut model = self.model.borrow_mut();
        let mut targets = Vec::new();
        for record in &mut model.entities {
            let mut bind = hold_to(0, 0);
            ok!(clinch_bind_get(self.world, record.handle, (&raw mut bind).cast()));
            let wanted = record.bind.get_or_insert(bind);
            let may_end = [wanted.duration, wanted.target_point, wanted.breaks] != [0; 3];
            if bind.v1.target == 0 && (may_end || wanted.v1.config & MATCHING != 0) {
                wanted.v1.target = 0;
            }
            assert_eq!(bind, *wanted, "the bind of {:#x}", record.handle);
            targets.extend((bind.v1.target != 0).then_some((record.handle, bind.v1.target)));
        }
        let mut listed = 0;
        for entity in model.order() {
            let bound = targets.iter().filter(|&&(_, target)| target == entity);
            let wanted: Vec<_> = bound.map(|&(follower, _)| follower).collect();
            let mut followers = vec![0; wanted.len()];
            let list = if wanted.is_empty() { null_mut() } else { followers.as_mut_ptr() };
            let room = wanted.len() as u32;
            let count: u32 =
                get!(count in clinch_bind_followers(self.world, entity, list, room, count));
            assert_eq!((count, followers), (room, wanted), "the followers of {entity:#x}");
            listed += count as usize;
        }
        assert_eq!(listed, targets.len(), "a bind's target does not exist");
    }
}
