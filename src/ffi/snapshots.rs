//! Save, restore and checksum.

use super::arguments::{Out, input, output};
use super::boundary::{World, call};
use super::convert::to_ref;
use crate::abi::*;
use crate::model::handle;
use crate::world::gate::Access;
use crate::world::snapshots::HostRefs;
use std::ffi::c_void;
use std::ptr::null_mut;

/// Gives the size that a snapshot would have now. A query.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clinch_snapshot_size(world: *mut World, size: *mut u32) -> Status {
    // SAFETY: the module's contract.
    unsafe {
        call(world, "clinch_snapshot_size", Access::Query, |core| {
            Out::new("size", size)?.put(core.snapshot_size()? as u32)
        })
    }
}

/// Saves all of the world that affects later results, and gives its `size`. The host saves its
/// bodies. The bytes hold no address, are the same on every platform, and open in every later
/// version. Returns CLINCH_ERROR_BUFFER_TOO_SMALL. A query.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clinch_snapshot_save(
    world: *mut World,
    buffer: *mut c_void,
    capacity: u32,
    size: *mut u32,
) -> Status {
    // SAFETY: the module's contract.
    unsafe {
        call(world, "clinch_snapshot_save", Access::Query, |core| {
            let buffer = output("buffer", buffer.cast::<u8>(), capacity, CLINCH_MAX_SNAPSHOT_SIZE)?;
            Out::new("size", size)?.put(core.save(buffer)? as u32)
        })
    }
}

/// Puts the world back as it was saved, here or in another process, and empties the events. Handles
/// that were made since are stale, and will be issued again. The hooks and the tag stay.
///
/// `find` is called with `context` for each saved entity. If it is NULL, each keeps the pointers that
/// it has now, so none may have been removed since. Returns any CLINCH_ERROR_SNAPSHOT_ status. Not
/// allowed from any hook.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clinch_snapshot_restore(
    world: *mut World,
    snapshot: *const c_void,
    size: u32,
    find: FindPointers,
    context: *mut c_void,
) -> Status {
    // SAFETY: the module's contract.
    unsafe {
        call(world, "clinch_snapshot_restore", Access::Exclusive, |core| {
            let snapshot =
                input("snapshot", snapshot.cast::<u8>(), size, CLINCH_MAX_SNAPSHOT_SIZE)?;
            let Some(find) = find else { return core.restore(snapshot, None) };
            let mut find_refs = |key: u64, entity: handle::Entity| {
                let mut found =
                    Pointers { body: null_mut(), user: null_mut(), meta_data: null_mut() };
                if find(context, key, entity.bits(), &mut found) == 0 {
                    return Ok(None);
                }
                core.gate().require_working()?;
                let body = core.host().body_ref(found.body, found.user)?;
                Ok(Some(HostRefs {
                    body,
                    user: to_ref(found.user),
                    meta_data: to_ref(found.meta_data),
                }))
            };
            core.restore(snapshot, Some(&mut find_refs))
        })
    }
}

/// Gives a hash of what a snapshot would hold now, for peers to compare. It is also a snapshot's last
/// eight bytes, little-endian. Bodies are not in it. A query.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clinch_snapshot_checksum(world: *mut World, checksum: *mut u64) -> Status {
    // SAFETY: the module's contract.
    unsafe {
        call(world, "clinch_snapshot_checksum", Access::Query, |core| {
            Out::new("checksum", checksum)?.put(core.checksum()?)
        })
    }
}
