//! Calls on the world as a whole: its settings, stage and lock.

use super::Driver;
use crate::allocator;
use crate::game::{ALL_EVENTS, ALL_OPTIONS};
use clinch::*;

impl Driver<'_> {
    pub(super) fn call_on_world(&self) {
        match self.below(16) {
            0..=4 => self.change_setting(),
            5 => self.apply_preset(),
            6 => self.set_firmness(),
            7 | 8 => self.set_hooks(),
            9 => {
                let (min_x, min_z) = (-self.float().abs(), -self.float().abs());
                let (max_x, max_z) = (self.float_from(min_x), self.float_from(min_z));
                attempt!(self, Change, clinch_limits_set(min_x, max_x, min_z, max_z));
            }
            10 => {
                let walls: Vec<_> = (0..self.below(4)).map(|_| self.footprint()).collect();
                let (list, count) = (walls.as_ptr(), walls.len() as u32);
                match self.one_in(3) {
                    true => attempt!(self, Change, clinch_holes_set(list, count)),
                    false => attempt!(self, Change, clinch_walls_set(list, count)),
                };
            }
            11 => {
                let ([x, z, ceiling], mut height) = ([(); 3].map(|()| self.float()), 0.0);
                attempt!(self, Query, clinch_walls_height(x, z, ceiling, &raw mut height));
            }
            12 => self.lock_or_unlock(),
            // A call in progress has not been foreseen to fail.
            _ if self.depth.get() > 0 => {}
            _ => {
                let (granted, refused) = (self.below(6) as u64, self.pick(&[0, 1, 1, 3]));
                self.trace(format_args!("after {granted} allocations, {refused} fail"));
                allocator::refuse_after(if refused == 0 { 0 } else { granted }, refused);
            }
        }
    }

    fn change_setting(&self) {
        let key = match self.one_in(3) {
            true => CLINCH_SETTING_OPTIONS,
            false => self.constant(CLINCH_SETTING_SIMD),
        };
        let value = match key {
            CLINCH_SETTING_DIALECT => self.constant(CLINCH_DIALECT_OPENBOR_6391),
            CLINCH_SETTING_PUSH_WINDOW => self.integer(0..=3, 0..=i32::MAX) as u32,
            CLINCH_SETTING_DUST_INTERVAL => self.integer(0..=8, 1..=i32::MAX) as u32,
            CLINCH_SETTING_CHECKS => self.flags(CLINCH_CHECK_ALL),
            CLINCH_SETTING_OPTIONS => self.flags(ALL_OPTIONS),
            CLINCH_SETTING_EVENTS => self.flags(ALL_EVENTS),
            CLINCH_SETTING_EVENT_CAPACITY => self.integer(0..=9, 0..=CLINCH_MAX_EVENTS as i32) as _,
            CLINCH_SETTING_SIMD => CLINCH_SIMD_SCALAR,
            _ => self.bits(),
        };
        self.set_setting(key, value);
    }

    pub(super) fn set_setting(&self, key: u32, value: u32) {
        if attempt!(self, Change, clinch_setting_set(key, value)) {
            self.model.borrow_mut().settings[key as usize] = value;
        }
    }

    fn set_firmness(&self) {
        let given = [(); 2].map(|()| self.float_from(0.0));
        let is_set = attempt!(self, Change, clinch_solid_tuning_set(given[0], given[1]));
        let [mut rate, mut distance] = [f32::NAN; 2];
        if attempt!(
            self,
            Query,
            clinch_solid_tuning_get(self.pointer(&mut rate), &raw mut distance)
        ) {
            assert!(!is_set || [rate, distance] == given);
        }
    }

    fn lock_or_unlock(&self) {
        let locks = self.locks.get();
        if self.one_in(2) {
            ok!(clinch_world_lock(self.world));
            self.locks.set(locks + 1);
        } else {
            let wanted = if locks > 0 { CLINCH_OK } else { CLINCH_ERROR_NOT_LOCKED };
            assert_eq!(api!(clinch_world_unlock(self.world)), wanted);
            self.locks.set(locks.saturating_sub(1));
        }
    }
}
