//! Draws arguments from the script: mostly good ones, and otherwise notes how they are wrong.

use super::Driver;
use crate::game::{body_at, extended, size};
use clinch::*;
use std::ops::RangeInclusive;

const ODD_INTEGERS: [i32; 12] =
    [i32::MIN, -16385, -16384, -2, -1, 32, 16383, 16384, 32766, 32767, 65536, i32::MAX];
const ODD_FLOATS: [f32; 10] =
    [f32::MIN, -3e9, -600_000.0, -0.0, 1e-42, 1e-7, 8192.0, 16_777_216.0, 1e30, f32::MAX];

impl Driver<'_> {
    /// 0 once the script has run out.
    pub(super) fn below(&self, count: usize) -> usize {
        self.script.borrow_mut().choose_index(count).unwrap_or(0)
    }

    /// False once the script has run out.
    pub(super) fn one_in(&self, count: usize) -> bool {
        self.below(count) == count - 1
    }

    pub(super) fn pick<T: Copy>(&self, choices: &[T]) -> T {
        choices[self.below(choices.len())]
    }

    pub(super) fn bits(&self) -> u32 {
        self.script.borrow_mut().arbitrary().unwrap_or(0)
    }

    pub(super) fn any_integer(&self, usual: RangeInclusive<i32>) -> i32 {
        if self.one_in(24) {
            self.pick(&ODD_INTEGERS)
        } else {
            usual.start() + self.below((usual.end() - usual.start() + 1) as usize) as i32
        }
    }

    pub(super) fn integer(&self, usual: RangeInclusive<i32>, valid: RangeInclusive<i32>) -> i32 {
        let value = self.any_integer(usual);
        self.wrong_if(!valid.contains(&value), CLINCH_ERROR_RANGE);
        value
    }

    pub(super) fn constant(&self, last: u32) -> u32 {
        let value = self.any_integer(0..=last as i32) as u32;
        self.wrong_if(value > last, CLINCH_ERROR_UNKNOWN_CONSTANT);
        value
    }

    pub(super) fn flags(&self, known: u32) -> u32 {
        let value = if self.one_in(24) { self.bits() } else { self.bits() & known };
        self.wrong_if(value & !known != 0, CLINCH_ERROR_UNKNOWN_CONSTANT);
        value
    }

    pub(super) fn any_float(&self) -> f32 {
        match self.below(128) {
            127 => self.pick(&[f32::NAN, f32::INFINITY, f32::NEG_INFINITY]),
            126 => f32::from_bits(self.bits()),
            124 | 125 => self.pick(&ODD_FLOATS),
            near => (near / 2) as f32 * if near % 2 == 0 { 0.35 } else { -0.5 },
        }
    }

    pub(super) fn float(&self) -> f32 {
        let value = self.any_float();
        self.wrong_if(!value.is_finite(), CLINCH_ERROR_NOT_FINITE);
        value
    }

    pub(super) fn float_from(&self, least: f32) -> f32 {
        let value = self.float();
        let value = if self.one_in(24) { value } else { value.abs().max(least) };
        self.wrong_if(value < least, CLINCH_ERROR_RANGE);
        // `max` may have dropped a NaN that was noted.
        if self.wrongs.borrow().contains(&CLINCH_ERROR_NOT_FINITE) { f32::NAN } else { value }
    }

    pub(super) fn footprint(&self) -> Footprint {
        let [x, z, upper_left, lower_left, upper_right, lower_right, height] =
            [(); 7].map(|()| self.float());
        let depth = self.float_from(0.0);
        Footprint { x, z, upper_left, lower_left, upper_right, lower_right, depth, height }
    }

    /// A body that is not sound is a fault in a pass, and no reason for a refusal.
    pub(super) fn any_body(&self) -> BodyV2 {
        let wrongs = self.wrongs.take();
        let mut body = body_at(self.any_float(), self.any_float() / 4.0);
        (body.facing, body.r#type) = (self.below(3) as u32, self.pick(&[1, 2, 4, 32, 0, u32::MAX]));
        (body.animation, body.frame) = (self.any_integer(0..=1), self.any_integer(0..=2));
        (body.flags, body.can_damage) = (CLINCH_BODY_VULNERABLE, 7);
        if self.one_in(3) {
            [body.y, body.base, body.height, body.reach_x, body.reach_z] =
                [(); 5].map(|()| self.any_float());
            body.flags = self.flags(CLINCH_BODY_FIXED * 2 - 1) & self.bits();
            (body.platform, body.support) = (self.footprint(), self.entity());
        }
        let mut body = extended(body);
        if self.one_in(4) {
            body.link = self.or_none(Self::entity);
            [body.margin, body.scale] = [(); 2].map(|()| self.float_from(0.0));
        }
        self.wrongs.replace(wrongs);
        body
    }

    /// A struct's size, or a stride.
    pub(super) fn size_of<T>(&self) -> u32 {
        let is_wrong = self.one_in(32);
        self.wrong_if(is_wrong, CLINCH_ERROR_STRUCT_SIZE);
        if is_wrong { self.pick(&[0, size::<T>() - 1, u32::MAX]) } else { size::<T>() }
    }

    pub(super) fn pointer<T>(&self, good: *mut T) -> *mut T {
        let is_null = self.one_in(40);
        self.wrong_if(is_null, CLINCH_ERROR_NULL);
        if is_null { std::ptr::null_mut() } else { good }
    }

    /// Usually one of `good`. `foreign` are the handles of another world that would fit.
    fn handle(&self, good: &[u64], foreign: &[u64]) -> u64 {
        if !good.is_empty() && !self.one_in(16) {
            return self.pick(good);
        }
        let issued = self.handles.borrow();
        let handle = match self.below(4) {
            0 => self.pick(&[0, 1, u64::MAX]),
            1 => self.pick(&self.foreign),
            _ => issued.get(self.below(issued.len())).copied().unwrap_or(0),
        };
        let status = match foreign.contains(&handle) {
            true => CLINCH_ERROR_FOREIGN_HANDLE,
            false => CLINCH_ERROR_STALE_HANDLE,
        };
        self.wrong_if(!good.contains(&handle), status);
        handle
    }

    pub(super) fn entity(&self) -> Entity {
        self.handle(&self.model.borrow().order(), &self.foreign[..1])
    }

    pub(super) fn set(&self) -> BoxSetHandle {
        self.handle(&self.model.borrow().set_handles(), &self.foreign[1..])
    }

    /// Favours an owner with an open declaration.
    pub(super) fn owner(&self) -> Owner {
        let model = self.model.borrow();
        let owners = [model.order(), model.set_handles()].concat();
        match owners.iter().find(|&&owner| model.boxes(owner).is_some_and(|it| it.open.is_some())) {
            Some(&open) if !self.one_in(4) => open,
            _ => self.handle(&owners, &self.foreign),
        }
    }

    /// Draws a handle for a call that takes 0 too.
    pub(super) fn or_none(&self, draw: fn(&Self) -> u64) -> u64 {
        let wrongs = self.wrongs.borrow().len();
        let handle = if self.one_in(8) { 0 } else { draw(self) };
        if handle == 0 {
            self.wrongs.borrow_mut().truncate(wrongs);
        }
        handle
    }
}
