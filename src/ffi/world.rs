//! The library, and a world's life, hooks, lock and settings.

use super::arguments::Out;
use super::boundary::{World, call, status_of};
use super::growth::Struct;
use super::properties::Setting;
use crate::abi::*;
use crate::support::error::{Error, ErrorKind, in_range};
use crate::world::gate::Access;
use std::ffi::c_char;

/// Returns the library's version, as major * 10000 + minor * 100 + patch.
#[unsafe(no_mangle)]
pub extern "C" fn clinch_version() -> u32 {
    CLINCH_VERSION_MAJOR * 10000 + CLINCH_VERSION_MINOR * 100 + CLINCH_VERSION_PATCH
}

/// Returns CLINCH_OK if the library serves a program that was built with this major and minor
/// version of the header, and CLINCH_ERROR_UNSUPPORTED if not.
#[unsafe(no_mangle)]
pub extern "C" fn clinch_version_check(major: u32, minor: u32) -> Status {
    let serves = major == CLINCH_VERSION_MAJOR && (0..=CLINCH_VERSION_MINOR).contains(&minor);
    if serves { CLINCH_OK } else { CLINCH_ERROR_UNSUPPORTED }
}

/// Returns the name of a status, such as "CLINCH_ERROR_NULL", in memory that the library owns.
#[unsafe(no_mangle)]
pub extern "C" fn clinch_status_name(status: Status) -> *const c_char {
    let name = match status {
        CLINCH_OK => c"CLINCH_OK",
        CLINCH_FAULTS => c"CLINCH_FAULTS",
        CLINCH_ERROR_NULL => c"CLINCH_ERROR_NULL",
        CLINCH_ERROR_STALE_HANDLE => c"CLINCH_ERROR_STALE_HANDLE",
        CLINCH_ERROR_FOREIGN_HANDLE => c"CLINCH_ERROR_FOREIGN_HANDLE",
        CLINCH_ERROR_RANGE => c"CLINCH_ERROR_RANGE",
        CLINCH_ERROR_NOT_FINITE => c"CLINCH_ERROR_NOT_FINITE",
        CLINCH_ERROR_UNKNOWN_CONSTANT => c"CLINCH_ERROR_UNKNOWN_CONSTANT",
        CLINCH_ERROR_STRUCT_SIZE => c"CLINCH_ERROR_STRUCT_SIZE",
        CLINCH_ERROR_DECLARATION_OPEN => c"CLINCH_ERROR_DECLARATION_OPEN",
        CLINCH_ERROR_NO_DECLARATION => c"CLINCH_ERROR_NO_DECLARATION",
        CLINCH_ERROR_SEALED => c"CLINCH_ERROR_SEALED",
        CLINCH_ERROR_BUSY => c"CLINCH_ERROR_BUSY",
        CLINCH_ERROR_HOOK_DEPTH => c"CLINCH_ERROR_HOOK_DEPTH",
        CLINCH_ERROR_SCOPE => c"CLINCH_ERROR_SCOPE",
        CLINCH_ERROR_NOT_LOCKED => c"CLINCH_ERROR_NOT_LOCKED",
        CLINCH_ERROR_HOOK_MISMATCH => c"CLINCH_ERROR_HOOK_MISMATCH",
        CLINCH_ERROR_UNSUPPORTED => c"CLINCH_ERROR_UNSUPPORTED",
        CLINCH_ERROR_LIMIT => c"CLINCH_ERROR_LIMIT",
        CLINCH_ERROR_OUT_OF_MEMORY => c"CLINCH_ERROR_OUT_OF_MEMORY",
        CLINCH_ERROR_BUFFER_TOO_SMALL => c"CLINCH_ERROR_BUFFER_TOO_SMALL",
        CLINCH_ERROR_SNAPSHOT_CORRUPT => c"CLINCH_ERROR_SNAPSHOT_CORRUPT",
        CLINCH_ERROR_SNAPSHOT_VERSION => c"CLINCH_ERROR_SNAPSHOT_VERSION",
        CLINCH_ERROR_SNAPSHOT_MISSING_SET => c"CLINCH_ERROR_SNAPSHOT_MISSING_SET",
        CLINCH_ERROR_SNAPSHOT_UNKNOWN_KEY => c"CLINCH_ERROR_SNAPSHOT_UNKNOWN_KEY",
        CLINCH_ERROR_BIND_CYCLE => c"CLINCH_ERROR_BIND_CYCLE",
        CLINCH_ERROR_DESTROYED => c"CLINCH_ERROR_DESTROYED",
        CLINCH_ERROR_BROKEN => c"CLINCH_ERROR_BROKEN",
        _ => c"an unknown status",
    };
    name.as_ptr()
}

/// Makes an empty world, which the caller must destroy. `tag`, from 0 to 65535, goes into its
/// handles, so that worlds with different tags refuse each other's.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clinch_world_create(tag: u32, world: *mut *mut World) -> Status {
    status_of(|| {
        in_range("tag", tag, 0, u16::MAX)?;
        // SAFETY: the module's contract.
        let out = unsafe { Out::new("world", world) }?;
        out.put(World::create(tag as u16).ok_or(Error::OUT_OF_MEMORY)?)
    })
}

/// Frees a world; NULL is ignored. No other thread may be using it, or waiting to. From a hook, the
/// world calls no more hooks and touches no more bodies, and is freed when the outermost call
/// returns CLINCH_ERROR_DESTROYED; or, if this thread has locked it, by the last
/// clinch_world_unlock().
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clinch_world_destroy(world: *mut World) {
    // SAFETY: the module's contract.
    let Some(shared) = (unsafe { world.as_ref() }) else { return };
    let locked = shared.lock.lock();
    locked.core.gate().mark_destroyed();
    if locked.core.gate().depth() == 0 {
        drop(locked);
        // SAFETY: no call is running, and the caller makes no more.
        unsafe { World::free(world) };
    }
}

/// Removes every entity, as for a new level, with no hooks and no events. Settings, limits, walls,
/// the world's defaults and shared box sets stay.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clinch_world_clear(world: *mut World) -> Status {
    // SAFETY: the module's contract.
    unsafe { call(world, "clinch_world_clear", Access::Change, |core| core.clear()) }
}

/// Returns why the latest refused call was refused, or what the latest fault was; "" if there has
/// been neither. The text belongs to the world, and the next refusal or fault overwrites it. Never
/// NULL, even for a NULL world. A query.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clinch_world_message(world: *mut World) -> *const c_char {
    // SAFETY: the module's contract.
    match unsafe { world.as_ref() } {
        None => c"world is NULL".as_ptr(),
        Some(world) => world.lock.lock().message.as_ptr().cast(),
    }
}

/// Takes the lock that every call takes, to keep other threads out between calls: while reading the
/// message or the events, or touching bodies. A thread may take it again. A query.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clinch_world_lock(world: *mut World) -> Status {
    // SAFETY: the module's contract.
    let Some(world) = (unsafe { world.as_ref() }) else { return CLINCH_ERROR_NULL };
    let locked = world.lock.lock();
    let Some(locks) =
        locked.host_locks.get().checked_add(1).filter(|&locks| locks <= i32::MAX as u32)
    else {
        return locked.refuse(
            "clinch_world_lock",
            &Error::plain(ErrorKind::Limit, "it has been locked too many times"),
        );
    };
    locked.host_locks.set(locks);
    std::mem::forget(locked);
    CLINCH_OK
}

/// Undoes one clinch_world_lock() of this thread, or returns CLINCH_ERROR_NOT_LOCKED. It never waits
/// for another thread, and leaves no message while one has the lock. A query.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clinch_world_unlock(world: *mut World) -> Status {
    // SAFETY: the module's contract. The reference is last used before the world is freed below.
    let Some(shared) = (unsafe { world.as_ref() }) else { return CLINCH_ERROR_NULL };
    let Some(locked) = shared.lock.try_lock() else { return CLINCH_ERROR_NOT_LOCKED };
    let Some(locks) = locked.host_locks.get().checked_sub(1) else {
        return locked.refuse(
            "clinch_world_unlock",
            &Error::plain(ErrorKind::NotLocked, "this thread has not locked it"),
        );
    };
    locked.host_locks.set(locks);
    // SAFETY: this thread has the lock, so the count was its own, and stood for a forgotten guard.
    unsafe { shared.lock.force_unlock() };
    if locked.is_abandoned() {
        drop(locked);
        // SAFETY: a hook destroyed it, and this was the last lock on it.
        unsafe { World::free(world) };
    }
    CLINCH_OK
}

/// Sets every hook to NULL. `size` is sizeof(clinch_hooks).
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clinch_hooks_init(hooks: *mut Hooks, size: u32) -> Status {
    // SAFETY: the module's contract.
    status_of(|| unsafe { Struct::blank(hooks, size) }?.put(Hooks::NONE))
}

/// Copies the hooks into the world, in place of any earlier ones. Returns
/// CLINCH_ERROR_HOOK_MISMATCH if one lacks its partner, or if the world has entities and
/// read_bodies would come or go.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clinch_world_set_hooks(world: *mut World, hooks: *const Hooks) -> Status {
    // SAFETY: the module's contract.
    unsafe {
        call(world, "clinch_world_set_hooks", Access::Change, |core| {
            let hooks: Hooks = Struct::new("hooks", hooks)?.get()?;
            core.set_hooks(hooks.hook_set()?, |host| host.hooks.set(hooks))
        })
    }
}

/// Changes a CLINCH_SETTING_. Returns CLINCH_ERROR_UNSUPPORTED for a SIMD path that the CPU lacks.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clinch_setting_set(world: *mut World, setting: u32, value: u32) -> Status {
    // SAFETY: the module's contract.
    unsafe {
        call(world, "clinch_setting_set", Access::Change, |core| {
            Setting::from_number("setting", setting)?.set(core, value)
        })
    }
}

/// Reads a CLINCH_SETTING_. A query.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clinch_setting_get(
    world: *mut World,
    setting: u32,
    value: *mut u32,
) -> Status {
    // SAFETY: the module's contract.
    unsafe {
        call(world, "clinch_setting_get", Access::Query, |core| {
            Out::new("value", value)?.put(Setting::from_number("setting", setting)?.get(core)?)
        })
    }
}

/// For this crate's tests: from now on the world uses no index and takes no shortcut.
#[doc(hidden)]
pub unsafe fn use_brute_force(world: *mut World) -> Status {
    // SAFETY: the module's contract.
    unsafe { call(world, "use_brute_force", Access::Change, |core| core.use_brute_force()) }
}
