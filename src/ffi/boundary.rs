//! What every call goes through: the lock, the guards against panics and traps, the status and the message.

use super::arguments::Text;
use super::host::CHost;
use super::traps::MaskedTraps;
use crate::abi::{CLINCH_ERROR_BROKEN, CLINCH_ERROR_NULL, CLINCH_FAULTS, CLINCH_OK, Status};
use crate::support::error::{Error, Result};
use crate::world::gate::{Access, Condition};
use crate::world::object::World as SafeWorld;
use crate::world::tick::Outcome;
use parking_lot::ReentrantMutex;
use std::alloc::{Layout, alloc};
use std::cell::Cell;
use std::fmt::{self, Write};
use std::panic::{AssertUnwindSafe, catch_unwind};

const MESSAGE_SIZE: usize = 256;

/// The safe world behind a C one.
pub(super) type Core = SafeWorld<CHost>;

/// A set of entities, with their binds, boxes and stage.
pub struct World {
    pub(super) lock: ReentrantMutex<Locked>,
}

pub(super) struct Locked {
    pub core: Core,
    /// How many times the host has taken the lock itself.
    pub host_locks: Cell<u32>,
    pub message: Cell<[u8; MESSAGE_SIZE]>,
    /// Whether the message tells of a panic. It is then kept, since the first account is the useful one.
    tells_of_panic: Cell<bool>,
}

// SAFETY: its raw pointers are the host's, which the header lets any thread use under the lock.
unsafe impl Send for Locked {}

impl World {
    pub(super) fn create(tag: u16) -> Option<*mut Self> {
        let lock = ReentrantMutex::new(Locked {
            core: Core::new(CHost::new(), tag),
            host_locks: Cell::new(0),
            message: Cell::new([0; MESSAGE_SIZE]),
            tells_of_panic: Cell::new(false),
        });
        // SAFETY: the layout is not empty, and the memory is checked before it is written. `Box::new`
        // would abort where this returns null.
        unsafe {
            let world = std::ptr::NonNull::new(alloc(Layout::new::<Self>()).cast::<Self>())?;
            world.write(Self { lock });
            Some(world.as_ptr())
        }
    }

    /// # Safety
    /// `world` came from `create`, and nothing refers to it any more.
    pub(super) unsafe fn free(world: *const Self) {
        // SAFETY: `create` allocated it as a box would have.
        drop(unsafe { Box::from_raw(world.cast_mut()) });
    }
}

/// Runs one call of the API. A call that may not be made just now is refused for that, before its
/// arguments are looked at.
///
/// # Safety
/// `world` is null, or a world that has not been freed.
#[inline(always)]
pub(super) unsafe fn call(
    world: *const World,
    name: &'static str,
    access: Access,
    work: impl FnOnce(&Core) -> Result,
) -> Status {
    // SAFETY: the caller's promise.
    unsafe { guarded(world, name, access, |core| work(core).map(|()| Outcome::Complete)) }
}

/// As `call`, for one that resolves, and so may meet faults.
///
/// # Safety
/// As for `call`.
#[inline(always)]
pub(super) unsafe fn resolve(
    world: *const World,
    name: &'static str,
    work: impl FnOnce(&Core) -> Result<Outcome>,
) -> Status {
    // SAFETY: the caller's promise.
    unsafe { guarded(world, name, Access::Resolve, work) }
}

#[inline(always)]
unsafe fn guarded(
    world: *const World,
    name: &'static str,
    access: Access,
    work: impl FnOnce(&Core) -> Result<Outcome>,
) -> Status {
    // SAFETY: the caller's promise. The reference is last used before the world is freed below.
    let Some(shared) = (unsafe { world.as_ref() }) else { return CLINCH_ERROR_NULL };
    let (_traps, locked) = (MaskedTraps::new(), shared.lock.lock());
    let core = &locked.core;
    let status =
        match catch_unwind(AssertUnwindSafe(|| core.admit(access).and_then(|()| work(core)))) {
            Ok(Ok(Outcome::Complete)) => return CLINCH_OK,
            Ok(Ok(Outcome::Faults)) => locked.report_faults(name),
            Ok(Err(error)) => locked.refuse(name, &error),
            Err(panic) => locked.report_panic(name, &*panic),
        };
    if locked.is_abandoned() {
        drop(locked);
        // SAFETY: a hook destroyed it, and this was the last call on it.
        unsafe { World::free(world) };
    }
    status
}

/// For the calls that have no world to keep a message in.
pub(super) fn status_of(work: impl FnOnce() -> Result) -> Status {
    let _traps = MaskedTraps::new();
    match catch_unwind(AssertUnwindSafe(work)) {
        Ok(result) => result.map_or_else(|error| error.kind as Status, |()| CLINCH_OK),
        Err(_) => CLINCH_ERROR_BROKEN,
    }
}

impl Locked {
    /// Whether a hook has destroyed the world, and no call or lock is left to use it.
    pub fn is_abandoned(&self) -> bool {
        let gate = self.core.gate();
        gate.condition() == Condition::Destroyed && gate.depth() == 0 && self.host_locks.get() == 0
    }

    #[cold]
    pub fn refuse(&self, name: &str, error: &Error) -> Status {
        self.say(format_args!("{name}: {error}"));
        error.kind as Status
    }

    #[cold]
    fn report_faults(&self, name: &str) -> Status {
        if let Some((entity, error)) = self.core.last_fault() {
            self.say(format_args!("{name}: entity {:#x}: {error}", entity.bits()));
        }
        CLINCH_FAULTS
    }

    #[cold]
    fn report_panic(&self, name: &str, panic: &(dyn std::any::Any + Send)) -> Status {
        let cause = panic.downcast_ref::<&str>().copied();
        let cause = cause
            .or_else(|| panic.downcast_ref::<String>().map(String::as_str))
            .unwrap_or("unknown");
        let gate = self.core.gate();
        gate.mark_broken();
        if gate.condition() == Condition::Broken {
            self.say(format_args!("{name}: a bug in clinch has broken this world: {cause}"));
            self.tells_of_panic.set(true);
        }
        gate.require_working()
            .map_or_else(|error| self.refuse(name, &error), |()| CLINCH_ERROR_BROKEN)
    }

    fn say(&self, text: fmt::Arguments) {
        if self.tells_of_panic.get() && self.core.gate().condition() == Condition::Broken {
            return;
        }
        let mut message = [0; MESSAGE_SIZE];
        let mut writer = Text::new(&mut message);
        let _ = writer.write_fmt(text);
        writer.finish();
        self.message.set(message);
    }
}
