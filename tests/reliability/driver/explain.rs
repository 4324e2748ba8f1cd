//! Calls that explain, and the call that locates a point.

use super::Driver;
use super::binds::ALL_FLAGS;
use crate::game::{hold_to, size};
use clinch::*;

impl Driver<'_> {
    pub(super) fn explain(&self, step: u64) {
        match self.below(5) {
            0 | 1 => self.explain_boxes(step),
            2 => self.explain_shove(self.entity(), step),
            3 => self.explain_bind(self.entity(), step),
            _ => self.locate_point(self.entity()),
        }
    }

    fn explain_boxes(&self, step: u64) {
        let mut slots = [Explanation::default(); 3];
        let (actor, target, stride) = (self.entity(), self.entity(), self.size_of::<Explanation>());
        let list = self.pointer(slots.as_mut_ptr());
        if attempt!(self, Rehearsal, clinch_explain(actor, target, step, list, stride, 3)) {
            slots.iter().for_each(|slot| self.note_explanation(slot));
        }
    }

    fn explain_shove(&self, victim: Entity, step: u64) {
        let mut said = Explanation { size: self.size_of::<Explanation>(), ..Default::default() };
        self.require_sound(victim);
        if attempt!(self, Rehearsal, clinch_shove_explain(victim, step, self.pointer(&mut said))) {
            self.note_explanation(&said);
        }
    }

    pub(super) fn explain_shove_around_a_pass(&self, victim: Entity) {
        let step = self.step.get();
        self.explain_shove(victim, step);
        attempt!(self, Resolve, clinch_push_pass(step));
        self.explain_shove(victim, step);
    }

    fn explain_bind(&self, follower: Entity, step: u64) {
        let mut said = Explanation { size: self.size_of::<Explanation>(), ..Default::default() };
        let may_ask = !self.destroyed.get() && !self.in_data_hook.get();
        if may_ask && self.model.borrow().entity(follower).is_some() {
            let mut hold = hold_to(0, 0);
            self.muted(|| ok!(clinch_bind_get(self.world, follower, (&raw mut hold).cast())));
            if self.stores_binds() {
                self.require_valid_record(&hold);
            }
            if hold.v1.target != 0 {
                self.require_sound(follower);
                self.require_sound(hold.v1.target);
            }
        }
        if attempt!(self, Rehearsal, clinch_bind_explain(follower, step, self.pointer(&mut said))) {
            self.note_explanation(&said);
        }
    }

    fn require_valid_record(&self, hold: &BindV2) {
        let (model, bind) = (self.model.borrow(), &hold.v1);
        let dangles = bind.target != 0 && model.entity(bind.target).is_none();
        self.wrong_if(dangles, CLINCH_ERROR_STALE_HANDLE);
        self.wrong_if(dangles, CLINCH_ERROR_FOREIGN_HANDLE);
        let is_strict = model.settings[CLINCH_SETTING_DIALECT as usize] == CLINCH_DIALECT_SPEC;
        let is_unknown = bind.config & !u64::from(ALL_FLAGS) != 0
            || hold.breaks >= CLINCH_BREAK_TARGET_DOWN * 2
            || is_strict
                && !(CLINCH_DIRECTION_LEFT..=CLINCH_DIRECTION_AWAY).contains(&bind.direction);
        self.wrong_if(is_unknown, CLINCH_ERROR_UNKNOWN_CONSTANT);
        let is_finite = [hold.fine_x, hold.fine_y, hold.fine_z].iter().all(|it| it.is_finite());
        self.wrong_if(!is_finite, CLINCH_ERROR_NOT_FINITE);
        let greatest_point = hold.target_point.max(hold.follower_point);
        self.wrong_if(greatest_point > CLINCH_LAST_POINT, CLINCH_ERROR_RANGE);
    }

    fn note_explanation(&self, said: &Explanation) {
        assert_eq!(said.size, size::<Explanation>());
        let mut text = [0; 32];
        let length: u32 =
            get!(length in clinch_explanation_text(said, text.as_mut_ptr(), 32, length));
        assert!(length > 0 && text.contains(&0));
        self.verdicts.borrow_mut().insert(said.verdict);
    }

    fn locate_point(&self, entity: Entity) {
        let asks_host = self.hooks.get().read_bodies.is_some();
        self.wrong_if(asks_host && self.in_data_hook.get(), CLINCH_ERROR_BUSY);
        self.require_sound(entity);
        let number = self.integer(1..=2, 1..=CLINCH_LAST_POINT as i32) as u32;
        let (mut place, mut found) = ([0.0_f32; 3], 0);
        let ([x, y, z], out) = (place.each_mut().map(std::ptr::from_mut), self.pointer(&mut found));
        if attempt!(self, Query, clinch_point_locate(entity, number, x, y, z, out)) {
            let body = self.body_of(entity).unwrap().v1;
            assert!(place.iter().all(|it| it.is_finite()));
            assert!(found == 1 || place == [body.x, body.y, body.z]);
        }
    }
}
