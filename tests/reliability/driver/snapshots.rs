//! Calls that save and restore.

use super::Driver;
use super::model::Model;
use crate::allocator;
use crate::game::{checksum, save};
use clinch::*;
use std::ffi::c_void;
use std::ptr::null_mut;

#[derive(Clone)]
pub(super) struct Saved {
    bytes: Vec<u8>,
    model: Model,
}

struct Search<'d, 'a> {
    driver: &'d Driver<'a>,
    model: Model,
    /// A key that the host says it has no entity for.
    lost: Option<u64>,
}

unsafe extern "C" fn find(
    context: *mut c_void,
    key: u64,
    entity: Entity,
    to: *mut Pointers,
) -> i32 {
    // SAFETY: `restore` passes this context, and the library a place for the answer.
    let (Search { driver, model, lost }, to) = unsafe { (&*context.cast::<Search>(), &mut *to) };
    driver.data_hook(|| {
        let record = model.entity(entity).filter(|record| record.key == key).expect("a saved key");
        (to.body, to.user) = (driver.plain_body(&record.actor), record.user());
    });
    (*lost != Some(key)).into()
}

impl Driver<'_> {
    pub(super) fn call_on_snapshots(&self) {
        let saved = self.saved.borrow().get(self.below(3)).cloned();
        match (self.below(4), saved) {
            (0 | 1, Some(saved)) => self.restore_in_some_way(saved),
            (2, _) => self.save_too_little(),
            _ if self.in_data_hook.get() || self.destroyed.get() => {}
            _ => {
                self.saved.borrow_mut().truncate(2);
                self.saved.borrow_mut().insert(0, self.save());
            }
        }
    }

    fn save(&self) -> Saved {
        let bytes = save(self.world);
        assert!(bytes.ends_with(&checksum(self.world).to_le_bytes()));
        Saved { bytes, model: self.model.borrow().duplicate() }
    }

    fn save_too_little(&self) {
        let (mut size, mut written) = (0, 0);
        if attempt!(self, Query, clinch_snapshot_size(self.pointer(&mut size))) {
            let mut buffer = vec![0_u8; size as usize - 1];
            self.wrong_if(true, CLINCH_ERROR_BUFFER_TOO_SMALL);
            let (start, room) = (buffer.as_mut_ptr().cast::<c_void>(), size - 1);
            attempt!(self, Query, clinch_snapshot_save(start, room, &raw mut written));
            assert!(written == 0 && buffer.iter().all(|&byte| byte == 0));
        }
    }

    fn restore_in_some_way(&self, mut saved: Saved) {
        let (place, mut lost) = (self.below(saved.bytes.len()), None);
        let way = self.below(8);
        match way {
            5 => saved.bytes.truncate(place),
            6 => saved.bytes[place] ^= 1 << self.below(8),
            7 => lost = saved.model.entities.last().map(|record| record.key),
            _ => {}
        }
        self.wrong_if(matches!(way, 5 | 6), CLINCH_ERROR_SNAPSHOT_CORRUPT);
        self.wrong_if(way == 6 && (4..8).contains(&place), CLINCH_ERROR_SNAPSHOT_VERSION);
        self.wrong_if(lost.is_some(), CLINCH_ERROR_SNAPSHOT_UNKNOWN_KEY);
        self.restore(&saved, way != 4, lost);
    }

    fn restore(&self, saved: &Saved, finds: bool, lost: Option<u64>) {
        let mut search = Search { driver: self, model: saved.model.duplicate(), lost };
        for record in search.model.entities.iter_mut().filter(|_| !finds) {
            match self.model.borrow().entity(record.handle).filter(|now| now.key == record.key) {
                Some(now) => record.actor = now.actor.clone(),
                None => self.wrong_if(true, CLINCH_ERROR_SNAPSHOT_UNKNOWN_KEY),
            }
        }
        let (find, context): (FindPointers, *mut c_void) =
            if finds { (Some(find), (&raw mut search).cast()) } else { (None, null_mut()) };
        let (bytes, size) = (saved.bytes.as_ptr().cast::<c_void>(), saved.bytes.len() as u32);
        if attempt!(self, Exclusive, clinch_snapshot_restore(bytes, size, find, context)) {
            let unsaved = CLINCH_SETTING_EVENTS as usize..;
            search.model.settings[unsaved.clone()]
                .copy_from_slice(&self.model.borrow().settings[unsaved]);
            self.model.replace(search.model);
            self.forget_binds_if_stored();
            assert_eq!(save(self.world), saved.bytes);
        }
    }

    /// A restore drops all that the world keeps from call to call, so a call that gives another
    /// result after one has used something stale, or something that a snapshot lacks.
    pub(super) fn resolve_twice(&self, which: usize, step: u64) {
        let Some((entity, _)) = self.actor_to_change() else { return };
        if self.depth.get() > 0 || allocator::will_refuse() {
            return;
        }
        self.muted(|| {
            let saved = self.save();
            // A refusal leaves the old list, and a scope reports a bad body only when it reads it.
            let lists_all = match which {
                3 => !self.scope_open.get() && !self.model.borrow().is_held_up(entity),
                5 => !self.scope_open.get(),
                _ => true,
            };
            let result = || {
                self.resolve(which, entity, step);
                let mut result = self.fingerprint();
                result.events.iter_mut().for_each(|event| event.user = null_mut());
                if !lists_all {
                    (result.events, result.dropped) = (Vec::new(), 0);
                }
                result
            };
            let first = result();
            self.restore(&saved, true, None);
            assert_eq!(first, result(), "the call gave another result after a restore");
        });
    }
}
