//! Calls that move and shove bodies, and that ask about the floor.

use super::Driver;
use super::boxes::flaws;
use crate::game::{events, shove_from, wall};
use clinch::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Feat {
    RiderCarried,
    BodyRammed,
    BodyFreed,
    SourceRecoiled,
    HolderGaveWay,
}

impl Driver<'_> {
    pub(super) fn call_on_motion(&self) {
        match self.below(12) {
            0..=3 => self.shove(self.entity()),
            4 => {
                let mut shove =
                    ClinchShove { size: self.size_of::<ClinchShove>(), ..ClinchShove::default() };
                attempt!(self, Query, clinch_shove_get(self.entity(), self.pointer(&mut shove)));
            }
            5 | 6 => self.walk(self.entity()),
            7 | 8 => self.give_a_ride(),
            9 => {
                let [x, y, z] = [(); 3].map(|()| self.float());
                let mut floor =
                    ClinchFloor { size: self.size_of::<ClinchFloor>(), ..ClinchFloor::default() };
                let out = self.pointer(&mut floor);
                if attempt!(self, Rehearsal, clinch_floor_under(x, y, z, out)) {
                    assert!(floor.kind == CLINCH_FLOOR_GROUND || floor.height <= y);
                }
            }
            _ => self.find_free(self.entity()),
        }
    }

    fn shove(&self, victim: Entity) {
        let shove = ClinchShove {
            size: self.size_of::<ClinchShove>(),
            flags: self.flags(CLINCH_SHOVE_ADD),
            speed: [(); 3].map(|()| self.float()),
            decay: self.pick(&[0.5, 0.5, 0.9, 1.0, 0.0, 1.5]),
            min_speed: self.pick(&[0.0, 0.25, 9.0]),
            source_multiplier: self.float_from(0.0),
            ..shove_from(self.or_none(Self::entity), 0.0, self.any_integer(0..=4) as u32)
        };
        let mut shove =
            ClinchShove { speed: self.pick(&[shove.speed, shove.speed, [0.0; 3]]), ..shove };
        if shove.speed == [0.0; 3] && self.wrongs.borrow().contains(&CLINCH_ERROR_NOT_FINITE) {
            shove.speed[0] = f32::NAN;
        }
        let mut speed = shove.speed;
        let mut old = shove_from(0, 0.0, 0);
        let is_known = !self.destroyed.get() && self.model.borrow().entity(victim).is_some();
        if is_known && shove.flags == CLINCH_SHOVE_ADD {
            ok!(clinch_shove_get(self.world, victim, &mut old));
            speed = [0, 1, 2].map(|axis| speed[axis] + old.speed[axis]);
        }
        let ends =
            speed == [0.0; 3] || shove.steps > 0 || shove.decay < 1.0 && shove.min_speed > 0.0;
        self.wrong_if(!ends || shove.decay > 1.0 || shove.source == victim, CLINCH_ERROR_RANGE);
        self.wrong_if(speed.iter().any(|it| !it.is_finite()), CLINCH_ERROR_NOT_FINITE);
        self.trace(format_args!("{shove:x?}"));
        let given = self.pointer(&mut shove).cast_const();
        if attempt!(self, Change, clinch_shove_set(victim, given)) {
            ok!(clinch_shove_get(self.world, victim, &mut old));
            assert_eq!(old.speed, speed);
            if self.one_in(8) {
                self.explain_shove_around_a_pass(victim);
            }
        }
    }

    pub(super) fn body_of(&self, entity: Entity) -> Option<BodyV2> {
        self.model.borrow().entity(entity).map(|record| record.actor.body.get())
    }

    pub(super) fn require_sound(&self, entity: Entity) {
        self.wrongs.borrow_mut().extend(self.body_of(entity).iter().flat_map(flaws));
    }

    fn walk(&self, entity: Entity) {
        let ([x, y, z], was_sound) = ([(); 3].map(|()| self.float()), self.sound_keys());
        let mut travel =
            ClinchTravel { size: self.size_of::<ClinchTravel>(), ..ClinchTravel::default() };
        self.require_sound(entity);
        if attempt!(self, Change, clinch_entity_move_by(entity, x, y, z, &raw mut travel)) {
            assert_eq!(self.sound_keys(), was_sound);
            for (left, cause) in travel.remaining.into_iter().zip(travel.cause) {
                assert!(left == 0.0 || cause != CLINCH_CAUSE_NONE, "{travel:?}");
            }
        }
    }

    /// Makes one body a platform, and moves it. Another stands on it, or beside it.
    fn give_a_ride(&self) {
        let (Some((platform, lower)), Some((rider, upper))) =
            (self.actor_to_change(), self.actor_to_change())
        else {
            return;
        };
        let mut body = lower.body.get();
        body.v1.flags |= CLINCH_BODY_PLATFORM;
        body.v1.platform = Footprint { height: 4.0, ..wall(-5.0, 20.0, 10.0) };
        lower.body.set(body);
        let mut body = upper.body.get();
        let rides = !self.one_in(3);
        if rides {
            body.v1.support = platform;
        } else {
            let Body { x, y, z, .. } = lower.body.get().v1;
            (body.v1.x, body.v1.y, body.v1.z, body.v1.support) = (x + 5.5, y, z, 0);
        }
        upper.body.set(body);
        [platform, rider].into_iter().for_each(|entity| self.name_as_changed(entity));
        self.walk(platform);
        if rider != platform && body.v1.x < upper.body.get().v1.x {
            self.feats.borrow_mut().insert(if rides {
                Feat::RiderCarried
            } else {
                Feat::BodyRammed
            });
        }
    }

    fn find_free(&self, entity: Entity) {
        let (mut x, mut z, mut found) = (0.0_f32, 0.0_f32, 0);
        self.require_sound(entity);
        let out = self.pointer(&mut found);
        if attempt!(self, Rehearsal, clinch_entity_find_place(entity, &raw mut x, &raw mut z, out))
        {
            let body = self.body_of(entity).unwrap().v1;
            assert!(x.is_finite() && z.is_finite());
            if [x, z] != [body.x, body.z] {
                assert_eq!(found, 1);
                self.feats.borrow_mut().insert(Feat::BodyFreed);
            }
        }
    }

    /// Looks through the events of a call that has just resolved.
    pub(super) fn note_recoils(&self, call: &str) {
        let events = events(self.world);
        for recoil in events.iter().filter(|event| event.kind == CLINCH_EVENT_REACTION) {
            let ends_its_shove = |event: &Event| {
                (event.kind, event.entity, event.other)
                    == (CLINCH_EVENT_SHOVE_ENDED, recoil.other, recoil.entity)
            };
            if call.starts_with("clinch_bind_") && self.depth.get() == 0 {
                self.feats.borrow_mut().insert(Feat::HolderGaveWay);
            } else if events.iter().any(ends_its_shove) {
                self.feats.borrow_mut().insert(Feat::SourceRecoiled);
            }
        }
    }
}
