//! The calls that apply a preset, and that declare a whole box.

use super::Driver;
use crate::game::{ALL_OPTIONS, checksum, whole_box};
use clinch::*;

const PERMISSION_GROUPS: [u32; 7] = [
    CLINCH_TARGET_ANY_PLATFORM,
    CLINCH_TARGET_ANY_DAMAGE,
    CLINCH_TARGET_ANY_INVINCIBILITY,
    CLINCH_TARGET_ANY_AIR,
    CLINCH_TARGET_ANY_VULNERABILITY,
    CLINCH_TARGET_ANY_DOWN,
    CLINCH_TARGET_ANY_TYPE,
];

impl Driver<'_> {
    pub(super) fn apply_preset(&self) {
        let preset = self.constant(CLINCH_PRESET_BRAWLER);
        if !attempt!(self, Change, clinch_world_preset(preset)) {
            return;
        }
        let left_out = if preset == CLINCH_PRESET_VERSUS { CLINCH_OPTION_LEDGE_GUARD } else { 0 };
        for (key, value) in [
            (CLINCH_SETTING_PUSH_WINDOW, 0),
            (CLINCH_SETTING_CHECKS, CLINCH_CHECK_PLATFORM),
            (CLINCH_SETTING_OBSTACLE_TYPES, 0),
            (CLINCH_SETTING_BLOCKING_TYPES, 0),
            (CLINCH_SETTING_OPTIONS, ALL_OPTIONS & !left_out),
        ] {
            self.model.borrow_mut().settings[key as usize] = value;
        }
        self.model.borrow_mut().settings[CLINCH_SETTING_EVENTS as usize] |=
            CLINCH_EVENT_BIND_BROKEN;
    }

    pub(super) fn declare_whole(&self, owner: Owner) {
        let mut whole = self.any_whole_box();
        let identity = (whole.animation, whole.first_frame, whole.slot);
        let list = self.pointer(&mut whole).cast_const();
        self.declare_at_once(owner, || attempt!(self, Change, clinch_box_declare(owner, list)))
            .then(|| self.model.borrow_mut().content_mut(owner).declared.insert(identity));
    }

    /// Makes a call that replaces a declaration. Returns whether it changed anything.
    ///
    /// The model holds no declaration's content, so it cannot tell a repeat, which a sealed set takes.
    pub(super) fn declare_at_once(&self, owner: Owner, call: impl FnOnce() -> bool) -> bool {
        self.wrong_if(self.open_of(owner).is_some(), CLINCH_ERROR_DECLARATION_OPEN);
        let is_sealed = self.is_sealed(owner);
        self.tolerated.set(is_sealed.then_some(CLINCH_ERROR_SEALED));
        let before = (!self.destroyed.get()).then(|| checksum(self.world));
        let has_changed = call() && before != Some(checksum(self.world));
        assert!(!(has_changed && is_sealed), "a sealed set changed");
        has_changed
    }

    fn any_whole_box(&self) -> WholeBox {
        let mut whole = whole_box(self.below(2) as u32, self.pick(&[0.35, 10.0, 12.5]));
        whole.size = self.size_of::<WholeBox>();
        whole.animation = self.integer(-1..=1, CLINCH_EVERY_ANIMATION..=i32::MAX);
        whole.slot = self.integer(0..=1, 0..=CLINCH_SLOTS as i32 - 1) as u32;
        whole.attempt[0] = [(); 3].map(|()| self.float());
        if self.one_in(2) {
            whole.first_frame = self.integer(0..=1, 0..=CLINCH_MAX_FRAME);
            whole.last_frame = self.integer(1..=2, whole.first_frame..=CLINCH_FRAME_END);
            [whole.enabled, whole.ignores_ledge_guard] =
                [(); 2].map(|()| self.integer(0..=1, 0..=1) as _);
            whole.solid = self.constant(CLINCH_SOLID_XZ);
            (whole.weight, whole.priority) = (self.float_from(0.0), self.any_integer(0..=1));
            whole.max_x = self.float_from(whole.min_x);
            self.wrong_if(whole.max_x > CLINCH_BOUND_MAX as f32, CLINCH_ERROR_RANGE);
        }
        if self.one_in(4) {
            (whole.include, whole.inherit) = (self.types(), self.flags(CLINCH_FIELD_ALL));
            whole.permissions = self.flags(CLINCH_TARGET_ALL) | self.flags(CLINCH_TARGET_ALL);
            let admits_nobody = PERMISSION_GROUPS.iter().any(|it| whole.permissions & it == 0);
            self.wrong_if(admits_nobody, CLINCH_ERROR_RANGE);
        }
        whole
    }
}
