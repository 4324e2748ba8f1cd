//! Declares the public structs, enums and flags, so that each can grow.

/// A struct with public fields, and a setter of the same name for each.
macro_rules! with_setters {
    ($(#[$meta:meta])* pub struct $name:ident {
        $($(#[$about:meta])* pub $field:ident: $type:ty,)*
    }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq)]
        #[non_exhaustive]
        pub struct $name {
            $($(#[$about])* pub $field: $type,)*
        }

        /// Setters, to chain.
        impl $name {
            $(
                #[doc = concat!(
                    "Sets [`", stringify!($field), "`](#structfield.", stringify!($field), ")."
                )]
                #[must_use]
                pub const fn $field(mut self, $field: $type) -> Self {
                    self.$field = $field;
                    self
                }
            )*
        }
    };
}

/// An enum that has the variants of one of the core's, and converts to it and from it.
macro_rules! mirrored {
    ($(#[$meta:meta])* pub enum $name:ident for $core:ty {
        $($(#[$about:meta])* $variant:ident = $theirs:ident,)*
    }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum $name {
            $($(#[$about])* $variant,)*
        }

        #[allow(dead_code, reason = "some enums are only read, and some only written")]
        impl $name {
            pub(super) fn to_core(self) -> $core {
                match self {
                    $(Self::$variant => <$core>::$theirs,)*
                }
            }

            pub(super) fn from_core(value: $core) -> Self {
                match value {
                    $(<$core>::$theirs => Self::$variant,)*
                }
            }
        }
    };
}

/// A set of flags with the bits that the header gives them, as one of the core's has.
macro_rules! flags {
    ($(#[$meta:meta])* pub struct $name:ident: $bits:ty as $core:ty { $($flags:tt)* }) => {
        bitflags::bitflags! {
            $(#[$meta])*
            #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
            pub struct $name: $bits { $($flags)* }
        }

        #[allow(dead_code, reason = "some flags are only read, and some only written")]
        impl $name {
            #[inline]
            pub(super) fn to_core(self) -> $core {
                <$core>::from_bits_retain(self.bits())
            }

            #[inline]
            pub(super) fn from_core(flags: $core) -> Self {
                Self::from_bits_retain(flags.bits())
            }
        }
    };
}

pub(super) use {flags, mirrored, with_setters};
