//! Enums whose variants have fixed numbers, in the C API and in snapshots.

/// Declares an enum whose variants are numbered from 0 with no gap, with `number` and a checked
/// `from_number`.
macro_rules! numbered {
    ($(#[$doc:meta])* pub enum $name:ident { $($(#[$about:meta])* $variant:ident = $number:expr,)* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[repr(u8)]
        pub enum $name {
            $($(#[$about])* $variant = $number as u8,)*
        }

        #[allow(dead_code, reason = "some enums are only read, and some only written")]
        impl $name {
            pub const ALL: [Self; [$($number),*].len()] = [$(Self::$variant),*];

            /// `subject` names the number if it is refused.
            #[inline]
            pub fn from_number(
                subject: &'static str,
                number: u32,
            ) -> $crate::support::error::Result<Self> {
                $crate::support::error::known_constant(subject, number, Self::ALL.len() as u32 - 1)?;
                Ok(Self::ALL[number as usize])
            }

            #[inline]
            pub const fn number(self) -> u32 {
                self as u32
            }
        }

        const _: () = {
            let mut index = 0;
            while index < $name::ALL.len() {
                assert!($name::ALL[index] as usize == index, "list the variants by number");
                index += 1;
            }
        };
    };
}
pub(crate) use numbered;
