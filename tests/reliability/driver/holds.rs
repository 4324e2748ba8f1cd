//! The members that make a bind a hold, and the call that declares a point.

use super::Driver;
use crate::game::{hold_to, point_at};
use clinch::*;

impl Driver<'_> {
    /// A bind with no target, that is plain half of the time.
    pub(super) fn any_terms(&self) -> BindV2 {
        let mut hold = hold_to(0, 0);
        if self.one_in(2) {
            let point = || self.integer(0..=2, 0..=CLINCH_LAST_POINT as i32) as u32;
            (hold.target_point, hold.follower_point) = (point(), point());
            [hold.duration, hold.ease_steps] = [(); 2].map(|()| self.any_integer(0..=9) as u32);
            [hold.fine_x, hold.fine_y] = [(); 2].map(|()| self.float());
            hold.serial = self.below(2) as u64;
            hold.breaks = self.flags(CLINCH_BREAK_TARGET_ANIMATION | CLINCH_BREAK_TARGET_DOWN);
        }
        hold
    }

    pub(super) fn declare_point(&self, owner: Owner) {
        let mut point = ClinchPoint {
            size: self.size_of::<ClinchPoint>(),
            animation: self.integer(-1..=1, CLINCH_EVERY_ANIMATION..=i32::MAX),
            frame: self.integer(0..=1, 0..=CLINCH_MAX_FRAME),
            number: self.integer(1..=2, 1..=CLINCH_LAST_POINT as i32) as u32,
            pose: self.flags(CLINCH_POSE_RELEASE * 2 - 1),
            follower_frame: self.integer(0..=3, 0..=i32::MAX),
            direction: self.any_integer(-2..=4),
            sort_id: self.any_integer(-1..=1),
            ..point_at(self.float(), self.float())
        };
        let is_known = (CLINCH_DIRECTION_LEFT..=CLINCH_DIRECTION_AWAY).contains(&point.direction);
        self.wrong_if(!is_known, CLINCH_ERROR_UNKNOWN_CONSTANT);
        let given = self.pointer(&mut point).cast_const();
        if self
            .declare_at_once(owner, || attempt!(self, Change, clinch_point_declare(owner, given)))
        {
            self.model.borrow_mut().content_mut(owner);
        }
    }
}
