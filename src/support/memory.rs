//! Storage whose growth can fail without taking the process down.

use super::error::{Error, Result};
use std::ops::{Index, IndexMut};

/// The absent index.
pub const NONE: u32 = u32::MAX;

/// A vector's growth, with an error in place of an abort.
pub trait TryGrow<T> {
    /// Ensures a capacity of `total`, so that pushes up to there cannot fail.
    fn make_room(&mut self, total: usize) -> Result;

    fn try_push(&mut self, item: T) -> Result;

    /// Lengthens the vector to at least `len`.
    fn lengthen(&mut self, len: usize, filler: impl FnMut() -> T) -> Result;

    fn try_copy_from(&mut self, items: &[T]) -> Result
    where
        T: Copy;
}

impl<T> TryGrow<T> for Vec<T> {
    #[inline]
    fn make_room(&mut self, total: usize) -> Result {
        #[cfg(test)]
        super::fault_injection::checkpoint();
        if total <= self.capacity() { Ok(()) } else { grow(self, total) }
    }

    #[inline]
    fn try_push(&mut self, item: T) -> Result {
        self.make_room(self.len() + 1)?;
        self.push(item);
        Ok(())
    }

    #[inline]
    fn lengthen(&mut self, len: usize, filler: impl FnMut() -> T) -> Result {
        if len > self.len() {
            self.make_room(len)?;
            self.resize_with(len, filler);
        }
        Ok(())
    }

    fn try_copy_from(&mut self, items: &[T]) -> Result
    where
        T: Copy,
    {
        self.make_room(items.len())?;
        self.clear();
        self.extend_from_slice(items);
        Ok(())
    }
}

/// Grows by an eighth. Faster growth would pass the budget of 512 bytes for each entity.
#[cold]
fn grow<T>(vector: &mut Vec<T>, total: usize) -> Result {
    let wanted = total.max(vector.capacity() + vector.capacity() / 8 + 1);
    vector.try_reserve_exact(wanted - vector.len()).map_err(|_| Error::OUT_OF_MEMORY)
}

/// Values that few entities have, found by index. Removing one never allocates.
pub struct Pool<T> {
    items: Vec<T>,
    free: Vec<u32>,
}

impl<T> Default for Pool<T> {
    fn default() -> Self {
        Self { items: Vec::new(), free: Vec::new() }
    }
}

impl<T> Pool<T> {
    pub fn insert(&mut self, item: T) -> Result<u32> {
        if let Some(index) = self.free.pop() {
            self[index] = item;
            return Ok(index);
        }
        self.free.make_room(self.items.len() + 1)?;
        self.items.try_push(item)?;
        Ok(self.items.len() as u32 - 1)
    }

    pub fn remove(&mut self, index: u32) {
        self.free.push(index);
    }

    #[inline]
    pub fn get(&self, index: u32) -> Option<&T> {
        self.items.get(index as usize)
    }

    pub fn clear(&mut self) {
        self.items.clear();
        self.free.clear();
    }
}

impl<T> Index<u32> for Pool<T> {
    type Output = T;

    fn index(&self, index: u32) -> &T {
        &self.items[index as usize]
    }
}

impl<T> IndexMut<u32> for Pool<T> {
    fn index_mut(&mut self, index: u32) -> &mut T {
        &mut self.items[index as usize]
    }
}
