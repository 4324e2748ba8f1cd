//! Calls that declare boxes, set defaults and share sets.

use super::Driver;
use super::model::{Boxes, Identity};
use clinch::*;

/// The calls that a box and the defaults have in common.
macro_rules! set_policy {
    ($driver:ident, $who:expr, $attempt:ident $rebound:ident $reference:ident $permissions:ident
        $include:ident $exclude:ident $weight:ident $priority:ident $inherit:ident) => {{
        let (driver, who) = ($driver, $who);
        let (axis, float) = (|| driver.constant(CLINCH_AXIS_Z), || driver.float());
        match driver.below(11) {
            0..=2 => attempt!(driver, Change, $attempt(who, axis(), float(), float(), float())),
            3 => attempt!(driver, Change, $rebound(who, axis(), float(), float(), float())),
            4 => attempt!(driver, Change, $reference(who, driver.constant(CLINCH_REFERENCE_LEFT))),
            5 => attempt!(driver, Change, $permissions(who, driver.flags(CLINCH_TARGET_ALL))),
            6 => attempt!(driver, Change, $include(who, driver.types())),
            7 => attempt!(driver, Change, $exclude(who, driver.types())),
            8 => attempt!(driver, Change, $weight(who, driver.float_from(0.0))),
            9 => attempt!(driver, Change, $priority(who, driver.any_integer(0..=1))),
            _ => attempt!(driver, Change, $inherit(who, driver.flags(CLINCH_FIELD_ALL))),
        }
    }};
}

impl Driver<'_> {
    pub(super) fn call_on_boxes(&self) {
        match self.below(24) {
            0..=2 => self.declare(self.owner()),
            3 | 4 => self.declare_whole(self.owner()),
            5 => _ = self.start(self.owner(), false),
            6 => _ = self.start(self.owner(), true),
            7 | 8 => self.edit(self.owner()),
            9..=11 => self.close(self.owner(), !self.one_in(3)),
            12..=14 => self.set_default(),
            15 => self.set_multiple(self.owner()),
            16 | 17 => self.use_set(self.entity(), self.or_none(Self::set)),
            18 => self.create_set(),
            19 => self.end_set(self.set()),
            20 => {
                let entity = self.entity();
                if attempt!(self, Change, clinch_boxes_reset(entity)) {
                    *self.model.borrow_mut().boxes_mut(entity) = Boxes::default();
                }
            }
            21 | 22 => self.list_active(self.entity()),
            _ => {
                let (mut text, mut length, owner) = ([0; 40], 0, self.owner());
                let (text, length) = (self.pointer(text.as_mut_ptr()), &raw mut length);
                attempt!(self, Query, clinch_boxes_dump(owner, text, 40, length));
            }
        }
    }

    pub(super) fn types(&self) -> u64 {
        let types = self.pick(&[1, 6, CLINCH_TYPES_UNRESTRICTED, CLINCH_TYPES_OBSTACLES, u64::MAX]);
        self.wrong_if(types == u64::MAX, CLINCH_ERROR_UNKNOWN_CONSTANT);
        types
    }

    pub(super) fn open_of(&self, owner: Owner) -> Option<(Identity, bool)> {
        self.model.borrow().boxes(owner)?.open
    }

    pub(super) fn is_sealed(&self, owner: Owner) -> bool {
        self.model.borrow().boxes(owner).is_some_and(|boxes| boxes.sealed)
    }

    fn declare(&self, owner: Owner) {
        if !self.start(owner, false) {
            return;
        }
        self.set_bounds(owner);
        attempt!(self, Change, clinch_box_permissions(owner, CLINCH_TARGET_ALL));
        (0..self.below(4)).for_each(|_| self.edit(owner));
        self.close(owner, true);
    }

    fn start(&self, owner: Owner, stops: bool) -> bool {
        let animation = self.integer(0..=2, 0..=i32::MAX);
        let frame = self.integer(0..=1, 0..=CLINCH_MAX_FRAME);
        let slot = self.integer(0..=2, 0..=CLINCH_SLOTS as i32 - 1) as u32;
        let (flags, identity) = (self.flags(CLINCH_BOX_RESET), (animation, frame, slot));
        let known = self.model.borrow().content(owner).map(|it| it.declared.contains(&identity));
        let writes = flags != 0 || known == Some(false);
        self.wrong_if(self.open_of(owner).is_some(), CLINCH_ERROR_DECLARATION_OPEN);
        self.wrong_if(writes && self.is_sealed(owner), CLINCH_ERROR_SEALED);
        let done = match stops {
            true => attempt!(self, Change, clinch_box_stop(owner, animation, frame, slot, flags)),
            false => attempt!(self, Change, clinch_box_start(owner, animation, frame, slot, flags)),
        };
        if done && !stops {
            self.model.borrow_mut().boxes_mut(owner).open = Some((identity, writes));
        } else if done && writes {
            self.model.borrow_mut().content_mut(owner).declared.insert(identity);
        }
        done
    }

    fn bounds(&self) -> [i32; 2] {
        let min = self.integer(-20..=0, CLINCH_BOUND_MIN..=CLINCH_BOUND_MAX);
        [min, self.integer(-1..=20, min..=CLINCH_BOUND_MAX)]
    }

    fn set_bounds(&self, owner: Owner) -> bool {
        let [[x0, x1], [y0, y1], [z0, z1]] = [(); 3].map(|()| self.bounds());
        let template = self.constant(CLINCH_TEMPLATE_PASSIVE);
        attempt!(self, Change, clinch_box_bounds(owner, x0, x1, y0, y1, z0, z1, template))
    }

    fn edit(&self, owner: Owner) {
        let open = self.open_of(owner);
        self.wrong_if(open.is_none(), CLINCH_ERROR_NO_DECLARATION);
        match self.below(10) {
            0 => self.set_bounds(owner),
            1 => {
                let (axis, [min, max]) = (self.constant(CLINCH_AXIS_Z), self.bounds());
                attempt!(self, Change, clinch_box_axis(owner, axis, min, max))
            }
            2 => {
                let first = self.integer(-1..=2, CLINCH_FRAME_DECLARED..=CLINCH_MAX_FRAME);
                let declared = open.map_or(0, |((_, frame, _), _)| frame);
                let least = if first == CLINCH_FRAME_DECLARED { declared } else { first };
                let last = self.integer(1..=4, least..=CLINCH_FRAME_END);
                attempt!(self, Change, clinch_box_frames(owner, first, last))
            }
            3 => attempt!(self, Change, clinch_box_enabled(owner, self.integer(0..=1, 0..=1) as _)),
            4 | 5 => {
                attempt!(self, Change, clinch_box_solid(owner, self.constant(CLINCH_SOLID_XZ)))
            }
            _ => set_policy!(self, owner, clinch_box_attempt clinch_box_rebound
                clinch_box_reference clinch_box_permissions clinch_box_include clinch_box_exclude
                clinch_box_weight clinch_box_priority clinch_box_inherit),
        };
    }

    fn close(&self, owner: Owner, publishes: bool) {
        let open = self.open_of(owner);
        self.wrong_if(open.is_none(), CLINCH_ERROR_NO_DECLARATION);
        let done = match publishes {
            true => attempt!(self, Change, clinch_box_end(owner)),
            false => attempt!(self, Change, clinch_box_cancel(owner)),
        };
        if let Some((identity, writes)) = open.filter(|_| done) {
            let mut model = self.model.borrow_mut();
            model.boxes_mut(owner).open = None;
            if publishes && writes {
                model.content_mut(owner).declared.insert(identity);
            }
        }
    }

    fn set_default(&self) {
        let who = if self.one_in(2) { CLINCH_WORLD } else { self.entity() };
        set_policy!(self, who, clinch_defaults_attempt clinch_defaults_rebound
            clinch_defaults_reference clinch_defaults_permissions clinch_defaults_include
            clinch_defaults_exclude clinch_defaults_weight clinch_defaults_priority
            clinch_defaults_inherit);
    }

    fn set_multiple(&self, owner: Owner) {
        let (animation, on) = (self.integer(0..=2, 0..=i32::MAX), self.integer(0..=1, 0..=1));
        let was = self.model.borrow().content(owner).map(|it| it.multiple.contains(&animation));
        let changes = was != Some(on == 1);
        self.wrong_if(changes && self.is_sealed(owner), CLINCH_ERROR_SEALED);
        if attempt!(self, Change, clinch_boxes_multiple(owner, animation, on as u32)) && changes {
            let mut model = self.model.borrow_mut();
            let multiple = &mut model.content_mut(owner).multiple;
            *multiple = &*multiple ^ &[animation].into();
        }
    }

    pub(super) fn use_set(&self, entity: Entity, set: BoxSetHandle) {
        self.wrong_if(self.open_of(entity).is_some(), CLINCH_ERROR_DECLARATION_OPEN);
        if attempt!(self, Change, clinch_boxes_use(entity, set)) {
            *self.model.borrow_mut().boxes_mut(entity) = Boxes { shared: set, ..Boxes::default() };
        }
    }

    fn create_set(&self) {
        let mut set = 0;
        if attempt!(self, Change, clinch_box_set_create(self.pointer(&mut set))) {
            self.note_issued(set);
            self.model.borrow_mut().sets.push((set, Boxes::default()));
            self.declare(set);
        }
    }

    fn end_set(&self, set: BoxSetHandle) {
        if !self.one_in(3) {
            self.wrong_if(self.open_of(set).is_some(), CLINCH_ERROR_DECLARATION_OPEN);
            if attempt!(self, Change, clinch_box_set_seal(set)) {
                self.model.borrow_mut().boxes_mut(set).sealed = true;
            }
        } else if attempt!(self, Change, clinch_box_set_release(set)) {
            let mut model = self.model.borrow_mut();
            for entity in model.order() {
                if model.boxes_mut(entity).shared == set {
                    model.content_mut(entity);
                }
            }
            model.sets.retain(|&(handle, _)| handle != set);
        }
    }

    fn list_active(&self, entity: Entity) {
        let asks_host = self.hooks.get().read_bodies.is_some();
        self.wrong_if(asks_host && self.in_data_hook.get(), CLINCH_ERROR_BUSY);
        self.wrong_if(self.model.borrow().is_held_up(entity), CLINCH_ERROR_DECLARATION_OPEN);
        let body = self.model.borrow().entity(entity).map(|record| record.actor.body.get());
        self.wrongs.borrow_mut().extend(body.iter().flat_map(flaws));
        let (mut boxes, mut count) = ([ActiveBox::default(); 2], 0);
        let (list, stride) = (boxes.as_mut_ptr(), self.size_of::<ActiveBox>());
        if attempt!(self, Query, clinch_boxes_active(entity, list, stride, 2, &raw mut count)) {
            let (model, playing) = (self.model.borrow(), body.unwrap().v1.animation);
            let declared = &model.content(entity).unwrap().declared;
            for active in boxes.iter().take(count as usize) {
                let applies = |animation| [playing, CLINCH_EVERY_ANIMATION].contains(&animation);
                assert!(declared.iter().any(|it| applies(it.0) && it.2 == active.slot));
            }
        }
    }
}

/// The statuses that a body that is not sound may be refused with.
pub(super) fn flaws(body: &BodyV2) -> impl Iterator<Item = Status> + use<> {
    let BodyV2 { v1: body, margin, scale, .. } = *body;
    let Footprint { x, z, upper_left, lower_left, upper_right, lower_right, depth, height } =
        if body.flags & CLINCH_BODY_PLATFORM != 0 { body.platform } else { Footprint::default() };
    let own =
        [body.x, body.y, body.z, body.base, body.height, body.reach_x, body.reach_z, margin, scale];
    let platform = [x, z, upper_left, lower_left, upper_right, lower_right, depth, height];
    [
        (own.iter().chain(&platform).any(|number| !number.is_finite()), CLINCH_ERROR_NOT_FINITE),
        (body.flags >= CLINCH_BODY_FIXED * 2, CLINCH_ERROR_UNKNOWN_CONSTANT),
        (depth < 0.0 || margin < 0.0 || scale < 0.0, CLINCH_ERROR_RANGE),
    ]
    .into_iter()
    .filter_map(|(applies, status)| applies.then_some(status))
}
