//! Refusals and faults. None allocates, so that running out of memory can be reported too.

use crate::abi;
use std::fmt;

pub type Result<T = ()> = std::result::Result<T, Error>;

/// What kind of thing went wrong. The header describes each under its `CLINCH_ERROR_` name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(i32)]
pub enum ErrorKind {
    Null = abi::CLINCH_ERROR_NULL,
    StaleHandle = abi::CLINCH_ERROR_STALE_HANDLE,
    ForeignHandle = abi::CLINCH_ERROR_FOREIGN_HANDLE,
    Range = abi::CLINCH_ERROR_RANGE,
    NotFinite = abi::CLINCH_ERROR_NOT_FINITE,
    UnknownConstant = abi::CLINCH_ERROR_UNKNOWN_CONSTANT,
    StructSize = abi::CLINCH_ERROR_STRUCT_SIZE,
    DeclarationOpen = abi::CLINCH_ERROR_DECLARATION_OPEN,
    NoDeclaration = abi::CLINCH_ERROR_NO_DECLARATION,
    Sealed = abi::CLINCH_ERROR_SEALED,
    Busy = abi::CLINCH_ERROR_BUSY,
    HookDepth = abi::CLINCH_ERROR_HOOK_DEPTH,
    Scope = abi::CLINCH_ERROR_SCOPE,
    NotLocked = abi::CLINCH_ERROR_NOT_LOCKED,
    HookMismatch = abi::CLINCH_ERROR_HOOK_MISMATCH,
    Unsupported = abi::CLINCH_ERROR_UNSUPPORTED,
    Limit = abi::CLINCH_ERROR_LIMIT,
    OutOfMemory = abi::CLINCH_ERROR_OUT_OF_MEMORY,
    BufferTooSmall = abi::CLINCH_ERROR_BUFFER_TOO_SMALL,
    SnapshotCorrupt = abi::CLINCH_ERROR_SNAPSHOT_CORRUPT,
    SnapshotVersion = abi::CLINCH_ERROR_SNAPSHOT_VERSION,
    SnapshotMissingSet = abi::CLINCH_ERROR_SNAPSHOT_MISSING_SET,
    SnapshotUnknownKey = abi::CLINCH_ERROR_SNAPSHOT_UNKNOWN_KEY,
    BindCycle = abi::CLINCH_ERROR_BIND_CYCLE,
    Destroyed = abi::CLINCH_ERROR_DESTROYED,
    Broken = abi::CLINCH_ERROR_BROKEN,
}

/// Reads as "slot is 32: it must be from 0 to 31".
#[derive(Clone, Copy, Debug)]
pub struct Error {
    pub kind: ErrorKind,
    subject: &'static str,
    value: Value,
    rule: Rule,
}

#[derive(Clone, Copy, Debug)]
pub enum Value {
    None,
    Null,
    Int(i64),
    Bits(u64),
    Float(f32),
}

#[derive(Clone, Copy, Debug)]
enum Rule {
    Text(&'static str),
    Between(i64, i64),
    Within(u64),
}

impl Error {
    pub const OUT_OF_MEMORY: Self = Self::plain(ErrorKind::OutOfMemory, "memory ran out");

    pub const fn new(
        kind: ErrorKind,
        subject: &'static str,
        value: Value,
        rule: &'static str,
    ) -> Self {
        Self { kind, subject, value, rule: Rule::Text(rule) }
    }

    pub const fn plain(kind: ErrorKind, text: &'static str) -> Self {
        Self::new(kind, "", Value::None, text)
    }

    pub const fn null(subject: &'static str) -> Self {
        Self::new(ErrorKind::Null, subject, Value::Null, "it is required")
    }

    pub const fn with_kind(self, kind: ErrorKind) -> Self {
        Self { kind, ..self }
    }

    const fn outside(
        kind: ErrorKind,
        subject: &'static str,
        value: i64,
        min: i64,
        max: i64,
    ) -> Self {
        Self { kind, subject, value: Value::Int(value), rule: Rule::Between(min, max) }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let subject = self.subject;
        match self.value {
            Value::None => Ok(()),
            Value::Null => write!(f, "{subject} is NULL: "),
            Value::Int(value) => write!(f, "{subject} is {value}: "),
            Value::Bits(value) => write!(f, "{subject} is {value:#x}: "),
            Value::Float(value) => write!(f, "{subject} is {value:?}: "),
        }?;
        match self.rule {
            Rule::Text(text) => f.write_str(text),
            Rule::Between(min, max) => write!(f, "it must be from {min} to {max}"),
            Rule::Within(known) => write!(f, "only the bits {known:#x} are known"),
        }
    }
}

#[inline]
pub fn in_range(
    subject: &'static str,
    value: impl Into<i64>,
    min: impl Into<i64>,
    max: impl Into<i64>,
) -> Result {
    between(ErrorKind::Range, subject, value.into(), min.into(), max.into())
}

/// For constants that are numbered from 0 to `last`.
#[inline]
pub fn known_constant(subject: &'static str, value: impl Into<i64>, last: u32) -> Result {
    between(ErrorKind::UnknownConstant, subject, value.into(), 0, last.into())
}

#[inline]
pub fn within_limit(subject: &'static str, count: usize, limit: u32) -> Result {
    between(ErrorKind::Limit, subject, count.try_into().unwrap_or(i64::MAX), 0, limit.into())
}

#[inline]
pub fn between(kind: ErrorKind, subject: &'static str, value: i64, min: i64, max: i64) -> Result {
    if (min..=max).contains(&value) {
        Ok(())
    } else {
        Err(Error::outside(kind, subject, value, min, max))
    }
}

#[inline]
pub fn known_flags(subject: &'static str, value: impl Into<u64>, known: impl Into<u64>) -> Result {
    let (value, known) = (value.into(), known.into());
    if value & !known == 0 {
        return Ok(());
    }
    Err(Error {
        kind: ErrorKind::UnknownConstant,
        subject,
        value: Value::Bits(value),
        rule: Rule::Within(known),
    })
}

#[inline]
pub fn finite(subject: &'static str, value: f32) -> Result {
    if value.is_finite() {
        return Ok(());
    }
    Err(Error::new(ErrorKind::NotFinite, subject, Value::Float(value), "it must be finite"))
}

/// For a finite number that must be `floor` or more.
#[inline]
pub fn at_least(subject: &'static str, value: f32, floor: f32, rule: &'static str) -> Result {
    finite(subject, value)?;
    if value >= floor {
        Ok(())
    } else {
        Err(Error::new(ErrorKind::Range, subject, Value::Float(value), rule))
    }
}

/// For a flag set that may hold any bits, as one made from a number does.
#[inline]
pub fn only_known<F: bitflags::Flags<Bits: Into<u64>>>(
    subject: &'static str,
    flags: F,
) -> Result<F> {
    known_flags(subject, flags.bits(), F::all().bits()).map(|()| flags)
}

#[inline]
pub fn not_negative(subject: &'static str, value: f32) -> Result {
    at_least(subject, value, 0.0, "it must not be negative")
}

/// Tests several numbers at once, with no branch for each.
#[inline(always)]
pub fn all_finite<const N: usize>(numbers: [f32; N]) -> bool {
    numbers.iter().fold(true, |all, number| all & number.is_finite())
}
