//! Structs that can grow. A caller's may have any size that was ever released, or a later one.
//!
//! A member that the caller's struct lacks reads as 0, and is never written. So 0 must always mean
//! what the library did before it had that member.

use crate::abi::{self, CLINCH_MAX_STRUCT_SIZE};
use crate::support::error::{Error, ErrorKind, Result, Value, between};
use std::mem::MaybeUninit;
use std::ptr::NonNull;

/// The latest version of a struct of the header.
///
/// # Safety
/// Any bytes are a value of it, and `SIZES` ends with its own size.
pub(super) unsafe trait Growable: Copy {
    /// The size of each of its versions, oldest first.
    const SIZES: &[usize];
}

macro_rules! growable {
    ($($latest:ident $(after $($older:ident),*)?;)*) => {$(
        // SAFETY: the header's structs hold only numbers, raw pointers and optional functions.
        unsafe impl Growable for abi::$latest {
            const SIZES: &[usize] = &[$($(size_of::<abi::$older>(),)*)? size_of::<Self>()];
        }
    )*};
}

growable! {
    BodyV2 after Body;
    BindV2 after Bind;
    Hooks;
    EntityInfo;
    ExplanationV2 after Explanation;
    EventV2 after Event;
    ActiveBox;
    Travel;
    Floor;
    Shove;
    WholeBox;
    Point;
}

/// How much of a struct of the caller's size this library knows: the latest version that fits.
#[inline]
pub(super) fn known_size<T: Growable>(subject: &'static str, size: u32) -> Result<usize> {
    between(
        ErrorKind::StructSize,
        subject,
        size.into(),
        T::SIZES[0] as i64,
        CLINCH_MAX_STRUCT_SIZE.into(),
    )?;
    Ok(T::SIZES
        .iter()
        .fold(0, |known, &version| if version <= size as usize { version } else { known }))
}

/// Writes the first `known` bytes of a value, and zeros up to `size`.
unsafe fn write_part<T>(place: *mut u8, value: &T, known: usize, size: usize) {
    // SAFETY: the caller has `size` bytes there, and `known` is no more than that or than a `T`.
    unsafe {
        place.copy_from_nonoverlapping(std::ptr::from_ref(value).cast(), known);
        place.add(known).write_bytes(0, size - known);
    }
}

/// A caller's struct that starts with its size.
pub(super) struct Struct<T> {
    pointer: NonNull<T>,
    size: u32,
    pub known: usize,
}

impl<T: Growable> Struct<T> {
    #[inline]
    pub unsafe fn new<Any>(subject: &'static str, pointer: *const Any) -> Result<Self> {
        let pointer = NonNull::new(pointer.cast_mut().cast::<T>()).ok_or(Error::null(subject))?;
        // SAFETY: the struct starts with its size.
        let size = unsafe { pointer.cast::<u32>().read_unaligned() };
        Ok(Self { pointer, size, known: known_size::<T>("the struct's size", size)? })
    }

    /// For a struct that has no size yet.
    pub unsafe fn blank<Any>(pointer: *mut Any, size: u32) -> Result<Self> {
        let known = known_size::<T>("size", size)?;
        Ok(Self {
            pointer: NonNull::new(pointer.cast()).ok_or(Error::null("the struct"))?,
            size,
            known,
        })
    }

    /// Refuses a newer caller's struct if it asks for something that this version would ignore.
    #[inline]
    pub fn get(&self) -> Result<T> {
        let (start, mut value) = (self.pointer.cast::<u8>().as_ptr(), MaybeUninit::<T>::zeroed());
        // SAFETY: the promise made to `new` covers `size` bytes, and any bytes are a `T`.
        let (value, newer) = unsafe {
            value.as_mut_ptr().cast::<u8>().copy_from_nonoverlapping(start, self.known);
            (
                value.assume_init(),
                std::slice::from_raw_parts(start.add(self.known), self.size as usize - self.known),
            )
        };
        if newer.iter().all(|&byte| byte == 0) {
            return Ok(value);
        }
        let rule = "it sets members that are newer than this library";
        Err(Error::new(
            ErrorKind::StructSize,
            "the struct's size",
            Value::Int(self.size.into()),
            rule,
        ))
    }

    /// Keeps the caller's size, and clears any newer members.
    pub fn put(self, value: T) -> Result {
        // SAFETY: the promise made to `new` covers `size` bytes, and the struct starts with them.
        unsafe {
            write_part(self.pointer.cast().as_ptr(), &value, self.known, self.size as usize);
            self.pointer.cast::<u32>().write_unaligned(self.size);
        }
        Ok(())
    }
}

/// A caller's array, to be filled with a list.
pub(super) struct List<T> {
    first: *mut T,
    stride: usize,
    capacity: usize,
    /// How much of each element is filled in.
    pub known: usize,
}

impl<T: Growable> List<T> {
    pub unsafe fn new<Any>(
        subject: &'static str,
        first: *mut Any,
        stride: u32,
        capacity: u32,
    ) -> Result<Self> {
        let mut known = 0;
        if capacity > 0 {
            NonNull::new(first).ok_or(Error::null(subject))?;
            known = known_size::<T>("stride", stride)?;
        }
        Ok(Self {
            first: first.cast(),
            stride: stride as usize,
            capacity: capacity as usize,
            known,
        })
    }

    /// Writes as many items as fit, and takes no more from `items`. Returns how many that is.
    pub fn fill(&self, items: impl Iterator<Item = T>) -> usize {
        let write = |(index, item): (usize, T)| {
            // SAFETY: the promise made to `new` covers `capacity` strides.
            unsafe {
                write_part(
                    self.first.cast::<u8>().add(index * self.stride),
                    &item,
                    self.known,
                    self.stride,
                )
            };
        };
        (0..self.capacity).zip(items).map(write).count()
    }
}
