//! The host's hooks. Each checks what it is given, answers, and may go on to make any call.

use super::Driver;
use super::model::Actor;
use crate::allocator;
use crate::game::no_hooks;
use clinch::*;
use std::ffi::c_void;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::rc::Rc;

type Context = *mut c_void;
type User = *mut c_void;

impl Driver<'_> {
    pub(super) fn set_hooks(&self) {
        let (wanted, old) = (self.bits(), self.hooks.get());
        let has = |bit: u32| wanted >> bit & 1 == 1;
        let has_entities = !self.model.borrow().entities.is_empty();
        let bodies =
            if has_entities && !self.one_in(8) { old.read_bodies.is_some() } else { has(0) };
        let mut hooks = Hooks {
            size: self.size_of::<Hooks>(),
            context: std::ptr::from_ref(self).cast_mut().cast(),
            read_bodies: bodies.then_some(read_bodies),
            write_bodies: (bodies != self.one_in(32)).then_some(write_bodies),
            read_bind: (has(1) && has(2)).then_some(read_bind),
            target_cleared: (has(1) != self.one_in(32)).then_some(target_cleared),
            frame_count: has(3).then_some(frame_count),
            blocking: has(4).then_some(blocking),
            other_to_self: has(5).then_some(other_to_self),
            self_to_other: has(6).then_some(self_to_other),
            enter_animation: has(7).then_some(enter_animation),
            enter_frame: has(8).then_some(enter_frame),
            remove: has(9).then_some(remove),
            ..no_hooks()
        };
        let mismatch = bodies != hooks.write_bodies.is_some()
            || hooks.read_bind.is_some() && hooks.target_cleared.is_none()
            || has_entities && bodies != old.read_bodies.is_some();
        self.wrong_if(mismatch, CLINCH_ERROR_HOOK_MISMATCH);
        self.trace(format_args!("{hooks:?}"));
        if attempt!(self, Change, clinch_world_set_hooks(self.pointer(&mut hooks).cast_const())) {
            self.hooks.set(hooks);
            self.forget_binds_if_stored();
        }
    }

    pub(super) fn forget_binds_if_stored(&self) {
        if self.stores_binds() {
            self.model.borrow_mut().entities.iter_mut().for_each(|record| record.bind = None);
        }
    }

    /// The actor that a hook was given, which must be a live one's.
    fn actor(&self, entity: Option<Entity>, user: User) -> Rc<Actor> {
        let model = self.model.borrow();
        let record = model.entities.iter().find(|record| record.user() == user);
        let record = record.expect("a hook was given the pointer of no live entity");
        assert!(entity.is_none_or(|entity| entity == record.handle));
        record.actor.clone()
    }

    fn edit_body(&self, entity: Option<Entity>, user: User, change: impl FnOnce(&mut Body)) {
        let actor = self.actor(entity, user);
        let mut body = actor.body.get();
        change(&mut body.v1);
        actor.body.set(body);
    }

    fn hook(&self, work: impl FnOnce()) {
        let earlier = self.failure.take();
        let guarded = AssertUnwindSafe(|| {
            assert!(!self.destroyed.get(), "a destroyed world called a hook");
            assert!(!self.in_data_hook.get(), "a hook was called from inside a data hook");
            self.note_removals();
            work();
        });
        self.failure
            .set(earlier.or_else(|| allocator::watch(false, || catch_unwind(guarded).err())));
    }

    pub(super) fn data_hook(&self, answer: impl FnOnce()) {
        self.hook(|| {
            answer();
            if !self.muted.get() && self.one_in(16) {
                self.trace(format_args!("in a data hook:"));
                self.in_data_hook.set(true);
                self.make_any_call();
                self.perhaps_destroy();
                self.in_data_hook.set(false);
            }
        });
    }

    fn game_hook(&self, name: &str, entity: Entity, user: User, act: impl FnOnce(&mut Body)) {
        let is_outermost = self.depth.get() == 1;
        self.hook(|| {
            self.trace(format_args!("in {name} of {entity:x}:"));
            self.edit_body(Some(entity), user, act);
            self.name_as_changed(entity);
            self.check_invariants();
            if !self.muted.get() {
                self.run_script(entity);
            }
        });
        if is_outermost {
            self.ran_away.set(false);
            self.recursions.set(0);
        }
    }

    fn run_script(&self, entity: Entity) {
        if let Some(left) = self.recursions.get().checked_sub(1) {
            self.recursions.set(left);
            let is_gone = self.model.borrow().entity(entity).is_none();
            self.wrong_if(is_gone, CLINCH_ERROR_STALE_HANDLE);
            return self.resolve(4, entity, 0);
        }
        match self.below(32) {
            0..=15 => {}
            16..=18 => self.bind(entity),
            19 => self.remove(entity),
            20 if self.one_in(4) => {
                self.recursions.set(CLINCH_MAX_HOOK_DEPTH + 4);
                self.run_script(entity);
            }
            21 => self.perhaps_destroy(),
            calls => (0..=calls % 2).for_each(|_| self.make_any_call()),
        }
    }

    fn perhaps_destroy(&self) {
        if self.one_in(48) {
            self.trace(format_args!("clinch_world_destroy()"));
            api!(clinch_world_destroy(self.world));
            self.destroyed.set(true);
            self.model.borrow_mut().entities.clear();
            self.make_any_call();
        }
    }
}

fn driver<'a>(context: Context) -> &'a Driver<'a> {
    // SAFETY: the hooks' context is the driver, which outlives its world.
    unsafe { &*context.cast() }
}

extern "C" fn read_bodies(
    context: Context,
    users: *const User,
    to: *mut Body,
    stride: u32,
    count: u32,
) {
    let driver = driver(context);
    driver.data_hook(|| {
        for place in 0..count as usize {
            // SAFETY: the library gives `count` of each.
            unsafe {
                *to.byte_add(place * stride as usize).cast() =
                    driver.actor(None, *users.add(place)).body.get();
            }
        }
    });
}

extern "C" fn write_bodies(context: Context, changes: *const Change, stride: u32, count: u32) {
    let driver = driver(context);
    driver.data_hook(|| {
        for place in 0..count as usize {
            // SAFETY: the library gives `count` changes.
            let Change { user, changed, x, y, z, facing, sort_id, animation, frame } =
                unsafe { *changes.byte_add(place * stride as usize) };
            driver.edit_body(None, user, |body| {
                let support = if changed & CLINCH_CHANGED_SUPPORT == 0 { body.support } else { 0 };
                *body = Body { x, y, z, facing, sort_id, animation, frame, support, ..*body };
            });
        }
    });
}

extern "C" fn read_bind(context: Context, entity: Entity, user: User, bind: *mut Bind) {
    let driver = driver(context);
    // SAFETY: the library gives a place for the record.
    driver.data_hook(|| unsafe { *bind.cast() = driver.actor(Some(entity), user).bind.get() });
}

extern "C" fn target_cleared(context: Context, entity: Entity, user: User) {
    let driver = driver(context);
    driver.data_hook(|| {
        driver
            .actor(Some(entity), user)
            .bind
            .update(|bind| BindV2 { v1: Bind { target: 0, ..bind.v1 }, ..bind });
    });
}

extern "C" fn frame_count(context: Context, entity: Entity, user: User, animation: i32) -> i32 {
    let driver = driver(context);
    driver.data_hook(|| {
        driver.actor(Some(entity), user);
        assert!(animation >= 0);
    });
    [3, i32::MAX, 1, -1].get(animation as usize).copied().unwrap_or(0)
}

extern "C" fn blocking(context: Context, step: *const Move, blocker: *mut u64) -> f32 {
    // SAFETY: the library gives a move, and a place for the blocker.
    let (driver, step) = unsafe {
        *blocker = 7;
        (driver(context), *step)
    };
    driver.data_hook(|| {
        driver.actor(Some(step.entity), step.user);
        assert!(step.from.iter().chain(&step.to).all(|at| at.is_finite()), "{step:?}");
    });
    let answers = [0.0, 0.5, f32::NAN, -3.0, f32::INFINITY, f32::NEG_INFINITY];
    answers.get(step.to[0].to_bits() as usize % 17).copied().unwrap_or(1.0)
}

extern "C" fn other_to_self(
    context: Context,
    target: Entity,
    its_user: User,
    entity: Entity,
    user: User,
) {
    let driver = driver(context);
    driver.hook(|| drop(driver.actor(Some(target), its_user)));
    driver.game_hook("other_to_self", entity, user, |_| {});
}

extern "C" fn self_to_other(
    context: Context,
    entity: Entity,
    user: User,
    target: Entity,
    its_user: User,
) {
    let driver = driver(context);
    driver.hook(|| assert!(its_user.is_null() == (target == 0)));
    driver.game_hook("self_to_other", entity, user, |_| {});
}

extern "C" fn enter_animation(context: Context, entity: Entity, user: User, animation: i32) {
    let enter = |body: &mut Body| (body.animation, body.frame) = (animation, 0);
    driver(context).game_hook("enter_animation", entity, user, enter);
}

extern "C" fn enter_frame(context: Context, entity: Entity, user: User, frame: i32) {
    driver(context).game_hook("enter_frame", entity, user, |body| body.frame = frame);
}

extern "C" fn remove(context: Context, entity: Entity, user: User, _reason: u32) {
    driver(context).game_hook("remove", entity, user, |_| {});
}
