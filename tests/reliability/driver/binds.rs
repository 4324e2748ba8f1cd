//! Calls that read and write binds.

use super::Driver;
use crate::game::{KEPT_CLEAR, as_bind, bind_to, hold_to, size};
use clinch::*;

pub(super) const ALL_FLAGS: u32 =
    ((CLINCH_BIND_OVERRIDE_SPECIAL_PLAYER * 2 - 1) | CLINCH_BIND_KEEP_CLEAR) as u32;

impl Driver<'_> {
    pub(super) fn stores_binds(&self) -> bool {
        self.hooks.get().read_bind.is_some()
    }

    pub(super) fn call_on_binds(&self) {
        match self.below(12) {
            0..=4 => self.bind(self.entity()),
            5 => self.declare_point(self.owner()),
            6 | 7 => self.set_property(self.entity()),
            8 => {
                let (mut list, mut count) = ([0; 2], 0);
                let (entity, count) = (self.entity(), self.pointer(&mut count));
                attempt!(self, Query, clinch_bind_followers(entity, list.as_mut_ptr(), 2, count));
            }
            question => self.read_bind(question, self.entity()),
        }
    }

    fn read_bind(&self, question: usize, entity: Entity) {
        self.wrong_if(self.stores_binds() && self.in_data_hook.get(), CLINCH_ERROR_BUSY);
        match question % 3 {
            0 => {
                let mut bind = Bind { size: self.size_of::<Bind>(), ..bind_to(0, 0) };
                attempt!(self, Query, clinch_bind_get(entity, self.pointer(&mut bind)))
            }
            1 => {
                let (property, mut value) = (self.constant(CLINCH_BIND_PROPERTY_TARGET), 0);
                attempt!(self, Query, clinch_bind_get_property(entity, property, &raw mut value))
            }
            _ => {
                let mut overrides = 0;
                attempt!(self, Query, clinch_bind_overrides(entity, self.pointer(&mut overrides)))
            }
        };
    }

    pub(super) fn bind(&self, entity: Entity) {
        let config = match self.below(4) {
            0 => CLINCH_BIND_XYZ_TARGET,
            1 => KEPT_CLEAR,
            _ => self.flags(ALL_FLAGS).into(),
        };
        let mut bind = bind_to(self.or_none(Self::entity), config);
        (bind.direction, bind.offset_x) = (self.any_integer(-2..=4), self.any_integer(-9..=9));
        (bind.animation, bind.frame) = (self.any_integer(0..=3), self.any_integer(0..=3));
        (bind.offset_z, bind.sort_id) = (bind.offset_x / 2, bind.offset_x);
        self.check_direction(entity, &bind);
        let mut hold = self.any_terms();
        hold.v1 = Bind { size: size::<BindV2>(), ..bind };

        let actor = self.model.borrow().entity(entity).map(|record| record.actor.clone());
        if let Some(actor) = actor.filter(|_| self.stores_binds() && !self.in_data_hook.get()) {
            self.wrongs.take();
            self.trace(format_args!("the host binds {entity:x}: {hold:x?}"));
            actor.bind.set(hold);
            return self.name_as_changed(entity);
        }
        self.wrong_if(self.stores_binds(), CLINCH_ERROR_HOOK_MISMATCH);
        let stated = self.size_of::<Bind>();
        if stated != size::<Bind>() {
            hold.v1.size = stated;
        }
        self.trace(format_args!("{hold:x?}"));
        let given = self.pointer(as_bind(&hold).cast_mut()).cast_const();
        if attempt!(self, Change, clinch_bind_set(entity, given)) {
            self.model.borrow_mut().entity_mut(entity).bind = Some(hold);
        }
    }

    fn set_property(&self, entity: Entity) {
        self.wrong_if(self.stores_binds(), CLINCH_ERROR_HOOK_MISMATCH);
        let known = self.model.borrow().entity(entity).and_then(|record| record.bind);
        let mut hold = known.unwrap_or(hold_to(0, 0));
        let bind = &mut hold.v1;
        let (property, value) = match self.below(4) {
            0 => {
                bind.target = self.or_none(Self::entity);
                (CLINCH_BIND_PROPERTY_TARGET, bind.target as i64)
            }
            1 => {
                bind.config = self.flags(ALL_FLAGS).into();
                (CLINCH_BIND_PROPERTY_CONFIG, bind.config as i64)
            }
            2 => {
                bind.direction = self.any_integer(-2..=4);
                (CLINCH_BIND_PROPERTY_DIRECTION_ADJUST, bind.direction.into())
            }
            _ => {
                let value = self.pick(&[7, i32::MIN.into(), 1 << 31, i64::MIN]);
                self.wrong_if(i32::try_from(value).is_err(), CLINCH_ERROR_RANGE);
                bind.offset_y = value as i32;
                (CLINCH_BIND_PROPERTY_OFFSET_Y, value)
            }
        };
        self.check_direction(entity, bind);
        if attempt!(self, Change, clinch_bind_set_property(entity, property, value)) {
            self.model.borrow_mut().entity_mut(entity).bind = Some(hold);
        }
    }

    fn check_direction(&self, entity: Entity, bind: &Bind) {
        let model = self.model.borrow();
        let dialect = model.settings[CLINCH_SETTING_DIALECT as usize];
        let old = model.entity(entity).and_then(|record| record.bind);
        let known = (CLINCH_DIRECTION_LEFT..=CLINCH_DIRECTION_AWAY).contains(&bind.direction)
            || old.is_some_and(|old| old.v1.direction == bind.direction);
        self.wrong_if(dialect == CLINCH_DIALECT_SPEC && !known, CLINCH_ERROR_UNKNOWN_CONSTANT);
    }
}
