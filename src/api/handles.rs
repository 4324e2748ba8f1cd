//! The names of entities and of box sets.

use crate::model::handle as inner;
use std::fmt;

macro_rules! handle {
    ($(#[$meta:meta])* $name:ident) => {
        $(#[$meta])*
        #[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $name(pub(super) inner::$name);

        impl $name {
            /// The handle as a number, to store or to send. It is never 0, and may not fit an `f64`.
            pub fn to_bits(self) -> u64 {
                self.0.bits()
            }

            /// Undoes [`to_bits`](Self::to_bits). 0 gives `None`; any other number is checked by
            /// the call that is given the handle.
            pub fn from_bits(bits: u64) -> Option<Self> {
                inner::$name::from_bits(bits).map(Self)
            }
        }

        impl fmt::Debug for $name {
            fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
                write!(f, "{}({:#x})", stringify!($name), self.to_bits())
            }
        }
    };
}

handle! {
    /// An entity's handle. One that was removed is never valid again, except through a snapshot
    /// from before its removal.
    Entity
}

handle! {
    /// The handle of a set of boxes and points that entities can share.
    BoxSet
}

/// Whose boxes a call is about. Such a call takes an [`Entity`] or a [`BoxSet`] as it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Owner {
    /// One entity. If it uses a shared set, it gets its own copy.
    Entity(Entity),
    /// A shared set, and so every entity that uses it.
    Set(BoxSet),
}

impl From<Entity> for Owner {
    fn from(entity: Entity) -> Self {
        Self::Entity(entity)
    }
}

impl From<BoxSet> for Owner {
    fn from(set: BoxSet) -> Self {
        Self::Set(set)
    }
}

impl Owner {
    pub(super) fn to_core(self) -> inner::Owner {
        match self {
            Self::Entity(entity) => inner::Owner::Entity(entity.0),
            Self::Set(set) => inner::Owner::Set(set.0),
        }
    }
}
