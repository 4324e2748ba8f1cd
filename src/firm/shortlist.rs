//! A list that is filtered without branches, since in a crowd no CPU can guess which items stay.

use crate::support::error::Result;
use crate::support::memory::TryGrow;
use std::ops::{Deref, DerefMut};

/// Reads as a slice of the items that were kept.
#[derive(Default)]
pub struct Shortlist<T> {
    /// Every candidate is written here, and the next one overwrites it unless it is kept.
    places: Vec<T>,
    len: usize,
}

impl<T: Copy + Default> Shortlist<T> {
    pub fn make_room(&mut self, candidates: usize) -> Result {
        self.places.make_room(candidates)
    }

    /// Replaces the items with the candidates that `keeps` accepts.
    #[inline(always)]
    pub fn select(&mut self, candidates: &[T], mut keeps: impl FnMut(T) -> bool) {
        let (places, mut len) = (self.reset(candidates.len()), 0);
        for &candidate in candidates {
            places[len] = candidate;
            len += usize::from(keeps(candidate));
        }
        self.len = len;
    }

    /// Makes the list `len` long, for the caller to overwrite. It must have the room.
    #[inline(always)]
    pub fn reset(&mut self, len: usize) -> &mut [T] {
        if self.places.len() < len {
            self.places.resize(len, T::default());
        }
        self.len = len;
        &mut self.places[..len]
    }

    #[inline(always)]
    pub fn truncate(&mut self, len: usize) {
        self.len = self.len.min(len);
    }
}

impl<T> Deref for Shortlist<T> {
    type Target = [T];

    #[inline(always)]
    fn deref(&self) -> &[T] {
        &self.places[..self.len]
    }
}

impl<T> DerefMut for Shortlist<T> {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut [T] {
        &mut self.places[..self.len]
    }
}
