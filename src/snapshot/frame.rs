//! The frame of a snapshot: a header, the state, and a hash of both.
//!
//! A snapshot is written in the oldest format that can hold the state.

use super::sections;
use crate::abi;
use crate::model::settings::Settings;
use crate::state::contents::State;
use crate::support::error::{ErrorKind, Result, between, within_limit};
use crate::support::wire::{Counter, Format, Hasher, Reader, Sink, corrupt, hash, intact};

pub const MAX_SIZE: u32 = abi::CLINCH_MAX_SNAPSHOT_SIZE;
const MAGIC: [u8; 4] = *b"CLNC";
const FORMATS: [Format; 2] = [Format::V1, Format::V2];
const HASH_SIZE: usize = size_of::<u64>();

fn write(state: &State, format: Format, sink: &mut impl Sink) {
    sink.bytes(&MAGIC);
    sink.put(format as u32);
    state.settings.save(sink);
    state.stage.save(sink);
    state.boxes.save(sink);
    state.roster.save(&state.boxes, sink);
    sections::save(state, sink);
}

fn measure(state: &State) -> Counter {
    let mut counter = Counter { size: HASH_SIZE as u64, format: Format::V1 };
    write(state, Format::V1, &mut counter);
    counter
}

fn allowed_size(counter: &Counter) -> Result<usize> {
    let size = counter.size.try_into().unwrap_or(usize::MAX);
    within_limit("the snapshot's size", size, MAX_SIZE).map(|()| size)
}

pub fn size(state: &State) -> Result<usize> {
    allowed_size(&measure(state))
}

/// The hash that ends a snapshot of this state.
pub fn checksum(state: &State) -> u64 {
    let mut hasher = Hasher::default();
    write(state, measure(state).format, &mut hasher);
    hasher.finish()
}

/// Returns how much of `buffer` the snapshot takes.
pub fn save(state: &State, buffer: &mut [u8]) -> Result<usize> {
    let counter = measure(state);
    let size = allowed_size(&counter)?;
    let capacity = buffer.len().min(MAX_SIZE as usize) as i64;
    between(ErrorKind::BufferTooSmall, "capacity", capacity, size as i64, u32::MAX.into())?;
    let (content, mut end) = buffer[..size].split_at_mut(size - HASH_SIZE);
    write(state, counter.format, &mut &mut *content);
    end.put(hash(content));
    Ok(size)
}

/// Reads a snapshot into `spare`, which then lacks `current`'s sealed sets and the host's references.
pub fn load(bytes: &[u8], spare: &mut State, current: &State) -> Result {
    let (content, end) =
        bytes.split_last_chunk::<HASH_SIZE>().ok_or(corrupt("the snapshot ends too soon"))?;
    let rest = content.strip_prefix(&MAGIC).ok_or(corrupt("the data is not a clinch snapshot"))?;
    let mut reader = Reader { rest, format: Format::V1 };
    let number: u32 = reader.get()?;
    intact(number != 0, "the snapshot names no format")?;
    between(
        ErrorKind::SnapshotVersion,
        "the snapshot's format",
        number.into(),
        1,
        FORMATS.len() as i64,
    )?;
    reader.format = FORMATS[number as usize - 1];
    let whole = hash(content) == u64::from_le_bytes(*end);
    intact(whole, "the snapshot is truncated or damaged: its hash is wrong")?;
    read(&mut reader, spare, current).map_err(|error| match error.kind {
        ErrorKind::OutOfMemory | ErrorKind::SnapshotMissingSet => error,
        _a_value_was_refused => error.with_kind(ErrorKind::SnapshotCorrupt),
    })
}

fn read(reader: &mut Reader, spare: &mut State, current: &State) -> Result {
    spare.settings = Settings::load(reader)?;
    spare.stage.load(reader)?;
    spare.boxes.load(reader, &current.boxes)?;
    spare.roster.load(&mut spare.boxes, reader)?;
    spare.shoves.clear();
    sections::load(reader, spare)?;
    spare.boxes.finish_load(&current.boxes)?;
    intact(reader.rest.is_empty(), "the snapshot goes on past its end")
}
