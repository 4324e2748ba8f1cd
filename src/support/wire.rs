//! The bytes of a snapshot: little-endian numbers with no padding.

use super::error::{Error, ErrorKind, Result};
use xxhash_rust::xxh64::{Xxh64, xxh64};

/// A version of the snapshot format. Each can hold all that the ones before it can.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Format {
    /// Release 1.0's.
    #[default]
    V1 = 1,
    /// Adds tagged sections at the end, and runs of free handles.
    V2 = 2,
}

pub trait Number: Copy {
    type Bytes: AsRef<[u8]> + for<'a> TryFrom<&'a [u8]>;
    fn to_wire(self) -> Self::Bytes;
    fn from_wire(bytes: Self::Bytes) -> Self;
}

macro_rules! numbers {
    ($($number:ty)*) => {$(
        impl Number for $number {
            type Bytes = [u8; size_of::<$number>()];

            #[inline]
            fn to_wire(self) -> Self::Bytes {
                self.to_le_bytes()
            }

            #[inline]
            fn from_wire(bytes: Self::Bytes) -> Self {
                Self::from_le_bytes(bytes)
            }
        }
    )*};
}
numbers!(u8 i16 u16 i32 u32 i64 u64 f32);

pub trait Sink {
    fn bytes(&mut self, bytes: &[u8]);

    /// Says that a reader needs this format, or a later one, for what is being written.
    #[inline]
    fn needs(&mut self, _: Format) {}

    #[inline]
    fn put(&mut self, number: impl Number) {
        self.bytes(number.to_wire().as_ref());
    }

    #[inline]
    fn put_all<N: Number>(&mut self, numbers: &[N]) {
        numbers.iter().for_each(|&number| self.put(number));
    }

    #[inline]
    fn put_count(&mut self, count: usize) {
        self.put(count as u32);
    }
}

/// Measures what would be written.
#[derive(Default)]
pub struct Counter {
    pub size: u64,
    /// The oldest format that can hold it.
    pub format: Format,
}

impl Sink for Counter {
    #[inline]
    fn bytes(&mut self, bytes: &[u8]) {
        self.size += bytes.len() as u64;
    }

    #[inline]
    fn needs(&mut self, format: Format) {
        self.format = self.format.max(format);
    }
}

/// Writes into a buffer that is known to be large enough.
impl Sink for &mut [u8] {
    #[inline]
    fn bytes(&mut self, bytes: &[u8]) {
        let (head, tail) = std::mem::take(self).split_at_mut(bytes.len());
        head.copy_from_slice(bytes);
        *self = tail;
    }
}

pub fn hash(bytes: &[u8]) -> u64 {
    xxh64(bytes, 0)
}

/// Gives the [`hash`] of what would be written.
pub struct Hasher {
    state: Xxh64,
    /// Bytes are gathered here, since hashing a few at a time is slow.
    pending: [u8; 512],
    len: usize,
}

impl Default for Hasher {
    fn default() -> Self {
        Self { state: Xxh64::new(0), pending: [0; 512], len: 0 }
    }
}

impl Hasher {
    pub fn finish(mut self) -> u64 {
        self.state.update(&self.pending[..self.len]);
        self.state.digest()
    }
}

impl Sink for Hasher {
    #[inline]
    fn bytes(&mut self, bytes: &[u8]) {
        if self.len + bytes.len() > self.pending.len() {
            self.state.update(&self.pending[..self.len]);
            self.len = 0;
        }
        self.pending[self.len..][..bytes.len()].copy_from_slice(bytes);
        self.len += bytes.len();
    }
}

pub struct Reader<'a> {
    pub rest: &'a [u8],
    /// The format that the snapshot names.
    pub format: Format,
}

impl Reader<'_> {
    #[inline]
    pub fn get<N: Number>(&mut self) -> Result<N> {
        const SHORT: Error = corrupt("the snapshot ends too soon");
        let bytes = self.rest.split_off(..size_of::<N>()).ok_or(SHORT)?;
        bytes.try_into().map(N::from_wire).map_err(|_| SHORT)
    }

    #[inline]
    pub fn get_all<N: Number + Default, const COUNT: usize>(&mut self) -> Result<[N; COUNT]> {
        let mut numbers = [N::default(); COUNT];
        for number in &mut numbers {
            *number = self.get()?;
        }
        Ok(numbers)
    }

    #[inline]
    pub fn get_bool(&mut self) -> Result<bool> {
        let byte: u8 = self.get()?;
        intact(byte <= 1, "a switch in the snapshot is neither 0 nor 1")?;
        Ok(byte == 1)
    }

    /// Reads how many items follow. It must fit the bytes left, so that it can size an allocation.
    pub fn get_count(&mut self, limit: u32, least_item_size: usize) -> Result<usize> {
        let count: u32 = self.get()?;
        let possible = count <= limit && count as usize <= self.rest.len() / least_item_size;
        intact(possible, "a count in the snapshot is impossibly large")?;
        Ok(count as usize)
    }
}

pub const fn corrupt(text: &'static str) -> Error {
    Error::plain(ErrorKind::SnapshotCorrupt, text)
}

#[inline]
pub fn intact(holds: bool, otherwise: &'static str) -> Result {
    if holds { Ok(()) } else { Err(corrupt(otherwise)) }
}
