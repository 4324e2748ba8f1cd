//! The caller's pointers and handles, checked as far as they can be and given safe types.
//!
//! Each function that takes a pointer is unsafe, and takes the caller's word that one that is not
//! null is good for the size that comes with it.

use crate::abi;
use crate::model::handle::{BoxSet, Entity, Owner};
use crate::model::handle_table::{HandleKind, no_handle};
use crate::support::error::{Error, ErrorKind, Result, Value, in_range, within_limit};
use std::ffi::c_char;
use std::fmt;
use std::ptr::NonNull;

#[inline(always)]
pub(super) fn to_entity(subject: &'static str, handle: abi::Entity) -> Result<Entity> {
    Entity::from_bits(handle).ok_or(no_handle(subject))
}

#[inline(always)]
pub(super) fn to_box_set(subject: &'static str, handle: abi::BoxSetHandle) -> Result<BoxSet> {
    BoxSet::from_bits(handle).ok_or(no_handle(subject))
}

#[inline(always)]
pub(super) fn to_owner(handle: abi::Owner) -> Result<Owner> {
    match HandleKind::BoxSet.matches(handle) {
        true => to_box_set("owner", handle).map(Owner::Set),
        false => to_entity("owner", handle).map(Owner::Entity),
    }
}

/// For a number that must be 0 or 1.
#[inline(always)]
pub(super) fn to_bool(subject: &'static str, number: u32) -> Result<bool> {
    in_range(subject, number, 0, 1).map(|()| number == 1)
}

/// Where one result goes.
pub(super) struct Out<T>(NonNull<T>);

impl<T> Out<T> {
    #[inline]
    pub unsafe fn new(subject: &'static str, pointer: *mut T) -> Result<Self> {
        NonNull::new(pointer).map(Self).ok_or(Error::null(subject))
    }

    #[inline]
    pub fn put(self, value: T) -> Result {
        // SAFETY: the promise made to `new`.
        unsafe { self.0.write_unaligned(value) };
        Ok(())
    }
}

fn array_start<T>(subject: &'static str, first: *mut T, count: u32) -> Result<NonNull<T>> {
    match NonNull::new(first) {
        _ if count == 0 => Ok(NonNull::dangling()),
        None => Err(Error::null(subject)),
        Some(first) if first.is_aligned() => Ok(first),
        Some(first) => Err(Error::new(
            ErrorKind::Range,
            subject,
            Value::Bits(first.addr().get() as u64),
            "it is not aligned",
        )),
    }
}

/// Refuses more than `limit` before it looks at any.
pub(super) unsafe fn input<'a, T>(
    subject: &'static str,
    first: *const T,
    count: u32,
    limit: u32,
) -> Result<&'a [T]> {
    within_limit("the array's length", count as usize, limit)?;
    // SAFETY: the caller's promise, with the pointer checked.
    array_start(subject, first.cast_mut(), count)
        .map(|first| unsafe { std::slice::from_raw_parts(first.as_ptr(), count as usize) })
}

/// An array that is only written. No more than `limit` of it can be needed.
pub(super) unsafe fn output<'a, T>(
    subject: &'static str,
    first: *mut T,
    capacity: u32,
    limit: u32,
) -> Result<&'a mut [T]> {
    let count = capacity.min(limit) as usize;
    // SAFETY: the caller's promise, with the pointer checked. The elements are plain numbers.
    array_start(subject, first, capacity)
        .map(|first| unsafe { std::slice::from_raw_parts_mut(first.as_ptr(), count) })
}

/// A list of handles, none of which may be 0.
pub(super) unsafe fn entity_list<'a>(
    first: *const abi::Entity,
    count: u32,
) -> Result<&'a [Entity]> {
    // SAFETY: the caller's promise.
    let handles = unsafe { input("entities", first, count, abi::CLINCH_MAX_ENTITIES) }?;
    handles.iter().try_for_each(|&handle| to_entity("an entity in the list", handle).map(drop))?;
    // SAFETY: an `Entity` is a `u64` that is not 0.
    Ok(unsafe { std::slice::from_raw_parts(handles.as_ptr().cast(), handles.len()) })
}

/// A buffer for a C string.
pub(super) unsafe fn text<'a>(buffer: *mut c_char, capacity: u32) -> Result<Text<'a>> {
    // SAFETY: the caller's promise.
    unsafe { output("buffer", buffer.cast(), capacity, i32::MAX as u32) }.map(Text::new)
}

/// Writes a C string as `snprintf` does: what does not fit is only counted.
pub(super) struct Text<'a> {
    buffer: &'a mut [u8],
    length: usize,
}

impl<'a> Text<'a> {
    pub fn new(buffer: &'a mut [u8]) -> Self {
        Self { buffer, length: 0 }
    }

    /// Ends the string, and returns its whole length.
    pub fn finish(self) -> u32 {
        if let Some(last) = self.buffer.len().checked_sub(1) {
            self.buffer[self.length.min(last)] = 0;
        }
        self.length.try_into().unwrap_or(u32::MAX)
    }
}

impl fmt::Write for Text<'_> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        let room = self.buffer.get_mut(self.length..).unwrap_or_default();
        let fitting = room.len().min(text.len());
        room[..fitting].copy_from_slice(&text.as_bytes()[..fitting]);
        self.length = self.length.saturating_add(text.len());
        Ok(())
    }
}
