//! Box sets that can no longer change. They outlast restores, and snapshots name them by hash.
//!
//! The hash is that of the set's saved form. Saved games depend on it, so a set that uses only
//! what release 1.0 had must always be saved as format 1 has it: a new field is written only where
//! it is used. `tests/frozen` holds such names.

use super::table::AnimationTable;
use crate::abi;
use crate::support::error::{Error, ErrorKind, Result, Value, within_limit};
use crate::support::memory::TryGrow;
use crate::support::wire::Hasher;

pub const MAX_BOX_SETS: u32 = abi::CLINCH_MAX_BOX_SETS;

pub struct SealedSet {
    pub hash: u64,
    pub table: AnimationTable,
    /// How many of its versions are solid.
    pub solid_versions: u32,
}

#[derive(Default)]
pub struct SealedSets {
    sets: Vec<SealedSet>,
    /// Indices of `sets`, sorted by hash.
    by_hash: Vec<u32>,
}

impl SealedSets {
    #[inline(always)]
    pub fn get(&self, index: u32) -> Option<&SealedSet> {
        self.sets.get(index as usize)
    }

    fn search(&self, hash: u64) -> std::result::Result<usize, usize> {
        self.by_hash.binary_search_by_key(&hash, |&index| self.sets[index as usize].hash)
    }

    pub fn find(&self, hash: u64) -> Result<u32> {
        let rule = "declare and seal the same set in this world first";
        let missing = Error::new(
            ErrorKind::SnapshotMissingSet,
            "a sealed set's hash",
            Value::Bits(hash),
            rule,
        );
        self.search(hash).map(|place| self.by_hash[place]).map_err(|_| missing)
    }

    /// Keeps a copy of a set's animations, unless it has one, and returns the copy's index.
    pub fn add(&mut self, original: &AnimationTable, solid_versions: u32) -> Result<u32> {
        let mut table = AnimationTable::default();
        table.copy_from(original)?;
        table.sort();
        let mut hasher = Hasher::default();
        table.save(&mut hasher);
        let hash = hasher.finish();
        match self.search(hash) {
            Ok(place) => Ok(self.by_hash[place]),
            Err(place) => {
                let index = self.sets.len();
                within_limit("the count of sealed sets", index + 1, MAX_BOX_SETS)?;
                self.by_hash.make_room(index + 1)?;
                self.sets.try_push(SealedSet { hash, table, solid_versions })?;
                self.by_hash.insert(place, index as u32);
                Ok(index as u32)
            }
        }
    }
}
