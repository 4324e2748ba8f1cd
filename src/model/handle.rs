//! The names of things: a world's handles, and a host's references.

use std::num::NonZeroU64;

macro_rules! handle {
    ($(#[$doc:meta])* $name:ident) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[repr(transparent)]
        pub struct $name(NonZeroU64);

        impl $name {
            /// `None` for 0. Any other bits are checked by the call that is given the handle.
            #[inline(always)]
            pub fn from_bits(bits: u64) -> Option<Self> {
                NonZeroU64::new(bits).map(Self)
            }

            #[inline(always)]
            pub fn bits(self) -> u64 {
                self.0.get()
            }

            /// 0 for `None`.
            #[inline(always)]
            pub fn bits_of(handle: Option<Self>) -> u64 {
                handle.map_or(0, Self::bits)
            }
        }
    };
}

handle! {
    /// An entity's handle. One that was removed is never valid again, except through a snapshot.
    Entity
}

handle! {
    /// The handle of a set of boxes that entities can share.
    BoxSet
}

/// Whose boxes a call is about.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Owner {
    Entity(Entity),
    Set(BoxSet),
}

/// A number by which the host finds something of its own, such as an index or an address. The
/// world only hands it back, and no snapshot holds it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(transparent)]
pub struct HostRef(pub usize);

/// An entity as both sides know it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct HostEntity {
    pub entity: Entity,
    pub user: HostRef,
}
