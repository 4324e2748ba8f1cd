//! The host as C has it: hooks where it gave them, and plain bodies where it did not.

use super::convert::{from_bind, from_ref, to_bind, to_ref};
use super::growth::Struct;
use crate::abi::{self, BodyV2, Hooks};
use crate::model::body::Body;
use crate::model::events::Reason;
use crate::model::handle::{HostEntity, HostRef};
use crate::model::hold::Record;
use crate::model::hooks::{BodyChange, Changed, HookSet, HostBlock, MoveQuery};
use crate::support::error::{Error, ErrorKind, Result};
use crate::world::host::Host;
use crate::world::object::World;
use std::cell::Cell;
use std::ffi::c_void;

/// The versions of `clinch_body` that a world's plain bodies have had. They are noted when a body
/// is handed over, since the host may overwrite its `size` afterwards.
#[derive(Clone, Copy, Default)]
struct BodyVersions {
    v1: bool,
    v2: bool,
}

pub(super) struct CHost {
    pub hooks: Cell<Hooks>,
    body_versions: Cell<BodyVersions>,
}

impl Hooks {
    // SAFETY: zeros are null pointers, and hooks that are absent.
    pub(super) const NONE: Self =
        Self { size: size_of::<Self>() as u32, ..unsafe { std::mem::zeroed() } };

    /// Refuses a hook that lacks its partner.
    pub(super) fn hook_set(&self) -> Result<HookSet> {
        let mismatch = |text| Err(Error::plain(ErrorKind::HookMismatch, text));
        if self.read_bodies.is_some() != self.write_bodies.is_some() {
            return mismatch("read_bodies and write_bodies must be set together");
        }
        if self.read_bind.is_some() && self.target_cleared.is_none() {
            return mismatch("read_bind needs target_cleared");
        }
        let mut set = HookSet::empty();
        set.set(HookSet::BODIES, self.read_bodies.is_some());
        set.set(HookSet::BINDS, self.read_bind.is_some());
        set.set(HookSet::BLOCKING, self.blocking.is_some());
        set.set(HookSet::CALLBACKS, self.other_to_self.is_some() || self.self_to_other.is_some());
        Ok(set)
    }
}

impl CHost {
    pub fn new() -> Self {
        Self { hooks: Cell::new(Hooks::NONE), body_versions: Cell::default() }
    }

    pub fn has_plain_bodies(&self) -> bool {
        self.hooks.get().read_bodies.is_none()
    }

    pub fn require_plain_bodies(&self) -> Result {
        let text = "body must be NULL, since this world reads bodies through hooks";
        if self.has_plain_bodies() {
            Ok(())
        } else {
            Err(Error::plain(ErrorKind::HookMismatch, text))
        }
    }

    /// What an entity's body is found by: the address of a plain body, or with hooks the user
    /// pointer. It checks a plain body, whose address the world is about to keep.
    ///
    /// # Safety
    /// `body` is null, or points to a struct of the size that it starts with.
    pub unsafe fn body_ref(&self, body: *mut abi::Body, user: *mut c_void) -> Result<HostRef> {
        if body.is_null() && !self.has_plain_bodies() {
            return Ok(to_ref(user));
        }
        self.require_plain_bodies()?;
        // SAFETY: the caller's promise.
        let checked = unsafe { Struct::<BodyV2>::new("body", body) }?;
        checked.get()?;
        let (is_v2, BodyVersions { v1, v2 }) =
            (checked.known == size_of::<BodyV2>(), self.body_versions.get());
        self.body_versions.set(BodyVersions { v1: v1 | !is_v2, v2: v2 | is_v2 });
        Ok(to_ref(body))
    }

    #[inline(always)]
    fn read_plain(&self, refs: &[HostRef], bodies: &mut [Body]) {
        let BodyVersions { v1, v2 } = self.body_versions.get();
        for (body, &reference) in bodies.iter_mut().zip(refs) {
            let (from, to) =
                (from_ref::<BodyV2>(reference), std::ptr::from_mut(body).cast::<BodyV2>());
            // SAFETY: a plain body stays valid for as long as its entity, as the header demands, and
            // is as long as it said it was. A core body starts as a `BodyV2` does, and takes any bits.
            unsafe {
                if !v1 || v2 && from.cast::<u32>().read_unaligned() as usize >= size_of::<BodyV2>()
                {
                    to.write(from.read_unaligned());
                } else {
                    to.cast::<abi::Body>().write(from.cast::<abi::Body>().read_unaligned());
                }
            }
        }
    }
}

/// An entity's handle and pointer, as hooks take them.
#[inline(always)]
fn named(entity: HostEntity) -> (abi::Entity, *mut c_void) {
    (entity.entity.bits(), from_ref(entity.user))
}

// Each call of a hook below rests on the same promise: the host gave clinch functions of these
// types, and the pointers that they get are good for the counts that come with them.
impl Host for CHost {
    #[inline]
    fn read_bodies(&self, _: &World<Self>, refs: &[HostRef], bodies: &mut [Body]) {
        assert_eq!(refs.len(), bodies.len());
        let Hooks { read_bodies: Some(read), context, .. } = self.hooks.get() else {
            return self.read_plain(refs, bodies);
        };
        let (stride, count) = (size_of::<Body>() as u32, bodies.len() as u32);
        // SAFETY: see above. A reference is laid out as a pointer, and a body as `clinch_body`.
        unsafe { read(context, refs.as_ptr().cast(), bodies.as_mut_ptr().cast(), stride, count) };
    }

    #[inline]
    fn write_bodies(&self, _: &World<Self>, changes: &[BodyChange]) {
        let Hooks { write_bodies: Some(write), context, .. } = self.hooks.get() else {
            // SAFETY: as in `read_plain`.
            return changes.iter().for_each(|change| unsafe { write_plain(change) });
        };
        // SAFETY: see above. A change is laid out as `clinch_change`.
        unsafe {
            write(
                context,
                changes.as_ptr().cast(),
                size_of::<BodyChange>() as u32,
                changes.len() as u32,
            )
        };
    }

    fn read_bind(&self, _: &World<Self>, follower: HostEntity) -> Record {
        let (hooks, (entity, user), mut bind) =
            (self.hooks.get(), named(follower), from_bind(&Record::default()));
        // SAFETY: see above.
        hooks
            .read_bind
            .inspect(|read| unsafe { read(hooks.context, entity, user, (&raw mut bind).cast()) });
        to_bind(&bind)
    }

    fn target_cleared(&self, _: &World<Self>, follower: HostEntity) {
        let (hooks, (entity, user)) = (self.hooks.get(), named(follower));
        // SAFETY: see above.
        hooks.target_cleared.inspect(|tell| unsafe { tell(hooks.context, entity, user) });
    }

    fn frame_count(&self, _: &World<Self>, entity: HostEntity, animation: i32) -> Option<i32> {
        let (hooks, (entity, user)) = (self.hooks.get(), named(entity));
        // SAFETY: see above.
        hooks.frame_count.map(|count| unsafe { count(hooks.context, entity, user, animation) })
    }

    fn blocking(&self, _: &World<Self>, query: &MoveQuery) -> Option<HostBlock> {
        let (hooks, (entity, user), mut blocker) = (self.hooks.get(), named(query.mover), 0);
        let MoveQuery { swept, from, to, .. } = *query;
        let step = abi::Move {
            size: size_of::<abi::Move>() as u32,
            swept: swept.into(),
            entity,
            user,
            from,
            to,
        };
        // SAFETY: see above.
        let fraction = unsafe { hooks.blocking?(hooks.context, &step, &mut blocker) };
        // NaN blocks.
        if fraction >= 1.0 { None } else { Some(HostBlock { fraction, blocker }) }
    }

    fn other_to_self(&self, _: &World<Self>, target: HostEntity, follower: HostEntity) {
        let (hooks, target, follower) = (self.hooks.get(), named(target), named(follower));
        // SAFETY: see above.
        hooks.other_to_self.inspect(|hook| unsafe {
            hook(hooks.context, target.0, target.1, follower.0, follower.1)
        });
    }

    fn self_to_other(&self, _: &World<Self>, follower: HostEntity, target: Option<HostEntity>) {
        let (hooks, follower) = (self.hooks.get(), named(follower));
        let target = target.map_or((0, std::ptr::null_mut()), named);
        // SAFETY: see above.
        hooks.self_to_other.inspect(|hook| unsafe {
            hook(hooks.context, follower.0, follower.1, target.0, target.1)
        });
    }

    fn enter_animation(&self, _: &World<Self>, entity: HostEntity, animation: i32) -> bool {
        let (hooks, (entity, user)) = (self.hooks.get(), named(entity));
        // SAFETY: see above.
        hooks
            .enter_animation
            .inspect(|enter| unsafe { enter(hooks.context, entity, user, animation) })
            .is_some()
    }

    fn enter_frame(&self, _: &World<Self>, entity: HostEntity, frame: i32) -> bool {
        let (hooks, (entity, user)) = (self.hooks.get(), named(entity));
        // SAFETY: see above.
        hooks
            .enter_frame
            .inspect(|enter| unsafe { enter(hooks.context, entity, user, frame) })
            .is_some()
    }

    fn remove(&self, _: &World<Self>, entity: HostEntity, reason: Reason) {
        let (hooks, (entity, user)) = (self.hooks.get(), named(entity));
        // SAFETY: see above.
        hooks
            .remove
            .inspect(|remove| unsafe { remove(hooks.context, entity, user, reason as u32) });
    }
}

/// # Safety
/// The change's body is a plain one that is good for writing, though perhaps not aligned.
#[inline(always)]
unsafe fn write_plain(change: &BodyChange) {
    let body = from_ref::<abi::Body>(change.body);
    // SAFETY: the caller's promise.
    unsafe {
        if change.changed.contains(Changed::POSITION) {
            (&raw mut (*body).x).write_unaligned(change.position[0]);
            (&raw mut (*body).y).write_unaligned(change.position[1]);
            (&raw mut (*body).z).write_unaligned(change.position[2]);
        }
        if change.changed.contains(Changed::FACING_AND_SORT) {
            (&raw mut (*body).facing).write_unaligned(change.facing.is_right().into());
            (&raw mut (*body).sort_id).write_unaligned(change.sort_id);
        }
        if change.changed.contains(Changed::ANIMATION) {
            (&raw mut (*body).animation).write_unaligned(change.animation);
            (&raw mut (*body).frame).write_unaligned(change.frame);
        }
        if change.changed.contains(Changed::SUPPORT) {
            (&raw mut (*body).support).write_unaligned(0);
        }
    }
}
