//! Refusals and faults.

use crate::support::error as inner;
use std::fmt;

/// What a call gives, or why it was refused. A refused call has changed nothing.
pub type Result<T = (), E = Error> = std::result::Result<T, E>;

/// Why a call was refused, or left an entity out. It displays as one line, whose wording may change.
///
/// ```
/// use clinch::safe::{Body, ErrorKind, PushBox, World};
///
/// let mut world = World::new();
/// let hero = world.add(1, Body::default())?;
/// let error = world.declare_box(hero, PushBox::default().slot(32)).unwrap_err();
/// assert_eq!(error.kind(), ErrorKind::Range);
/// assert_eq!(error.to_string(), "slot is 32: it must be from 0 to 31");
/// # Ok::<(), clinch::safe::Error>(())
/// ```
#[doc(alias("clinch_world_message", "clinch_status_name"))]
#[derive(Clone, Copy)]
pub struct Error(pub(super) inner::Error);

impl Error {
    /// What kind of thing went wrong.
    pub fn kind(&self) -> ErrorKind {
        ErrorKind::from_core(self.0.kind)
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl fmt::Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:?}: {self}", self.kind())
    }
}

impl std::error::Error for Error {}

/// The kind of an [`Error`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ErrorKind {
    /// A handle was removed, was never issued, or is of the wrong kind.
    StaleHandle,
    /// A handle comes from a world with another tag.
    ForeignHandle,
    /// A number is out of range.
    Range,
    /// A number is NaN or infinite.
    NotFinite,
    /// A flag or a direction is not one that this version knows.
    UnknownConstant,
    /// A box declaration was started and has not been ended.
    DeclarationOpen,
    /// No box declaration is open.
    NoDeclaration,
    /// The box set is sealed.
    Sealed,
    /// This call is not allowed from the hook that made it.
    Busy,
    /// Hooks and calls are nested [too deep](crate::CLINCH_MAX_HOOK_DEPTH).
    HookDepth,
    /// A scope is already open, or is not.
    Scope,
    /// The call does not fit the [`Hooks`](super::Hooks): a body or a bind is kept in the other place.
    HookMismatch,
    /// This CPU lacks the SIMD path.
    Unsupported,
    /// A limit such as [`CLINCH_MAX_ENTITIES`](crate::CLINCH_MAX_ENTITIES) is reached.
    Limit,
    /// Memory ran out.
    OutOfMemory,
    /// The snapshot is truncated, damaged, or no snapshot at all.
    SnapshotCorrupt,
    /// The snapshot was saved in a newer format.
    SnapshotVersion,
    /// The snapshot needs a sealed box set that this world has never had.
    SnapshotMissingSet,
    /// There is no body for one of the snapshot's keys.
    SnapshotUnknownKey,
    /// Only as a fault: the entity is its own target, or part of a cycle of binds.
    BindCycle,
    /// A panic has cut a call short. The world refuses further work; its bodies and its host can
    /// still be read.
    Broken,
}

impl ErrorKind {
    pub(super) fn from_core(kind: inner::ErrorKind) -> Self {
        use inner::ErrorKind as Inner;
        match kind {
            Inner::StaleHandle => Self::StaleHandle,
            Inner::ForeignHandle => Self::ForeignHandle,
            Inner::Range => Self::Range,
            Inner::NotFinite => Self::NotFinite,
            Inner::UnknownConstant => Self::UnknownConstant,
            Inner::DeclarationOpen => Self::DeclarationOpen,
            Inner::NoDeclaration => Self::NoDeclaration,
            Inner::Sealed => Self::Sealed,
            Inner::Busy => Self::Busy,
            Inner::HookDepth => Self::HookDepth,
            Inner::Scope => Self::Scope,
            Inner::HookMismatch => Self::HookMismatch,
            Inner::Unsupported => Self::Unsupported,
            Inner::Limit => Self::Limit,
            Inner::OutOfMemory => Self::OutOfMemory,
            Inner::SnapshotCorrupt => Self::SnapshotCorrupt,
            Inner::SnapshotVersion => Self::SnapshotVersion,
            Inner::SnapshotMissingSet => Self::SnapshotMissingSet,
            Inner::SnapshotUnknownKey => Self::SnapshotUnknownKey,
            Inner::BindCycle => Self::BindCycle,
            Inner::Broken => Self::Broken,
            // Only a C caller can make these mistakes.
            Inner::Null
            | Inner::StructSize
            | Inner::NotLocked
            | Inner::BufferTooSmall
            | Inner::Destroyed => Self::Broken,
        }
    }
}
