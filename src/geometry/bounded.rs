//! Keeping a coordinate finite.

/// The nearest finite number to a sum or a product that may have overflowed.
#[inline]
pub fn bounded(number: f32) -> f32 {
    number.clamp(f32::MIN, f32::MAX)
}
