//! Turns coordinates into whole *steps*, whose length follows the size of the boxes that search.

use crate::geometry::rect::Rect;

/// From here on, a float's last bit is worth 1.
const WHOLE: f32 = (1 << 23) as f32;

/// Steps in a unit of X and of Z.
#[derive(Clone, Copy)]
pub struct Quantizer(pub [f32; 2]);

impl Quantizer {
    /// Never decreases as `coordinate` grows, so a point in a range stays in that range. It is
    /// linear for 2^23 steps each way. Beyond, each float is one step, so it never saturates, and
    /// its magnitude stays below 2^30.
    #[inline(always)]
    pub fn steps(&self, axis: usize, coordinate: f32) -> i32 {
        let scaled = coordinate * self.0[axis];
        let magnitude = (scaled.abs() + WHOLE).to_bits().wrapping_sub(WHOLE.to_bits()) as i32;
        let sign = scaled.to_bits() as i32 >> 31;
        (magnitude ^ sign).wrapping_sub(sign)
    }

    #[inline(always)]
    pub fn point(&self, [x, z]: [f32; 2]) -> [i32; 2] {
        [self.steps(0, x), self.steps(1, z)]
    }
}

/// Sizes are kept as the top bits of a float, which count eighths of an octave.
const EIGHTHS_SHIFT: u32 = 20;
/// Sizes outside this range count as its ends.
const SIZES: [f32; 2] = [1e-6, 1e6];

/// A running estimate of the width and depth that a third of the searching boxes are below.
///
/// Each sample moves it by a fixed step, so no outlier counts for more than any other box, and
/// boxes that no longer search are forgotten.
pub struct BoxSize {
    estimate: [u32; 2],
    /// The octave that the steps were last fitted to.
    octave: [u32; 2],
}

impl Default for BoxSize {
    fn default() -> Self {
        let estimate = [40.0_f32, 16.0].map(|size| size.to_bits() >> EIGHTHS_SHIFT);
        Self { estimate, octave: estimate.map(|eighths| eighths / 8) }
    }
}

impl BoxSize {
    #[inline(always)]
    pub fn sample(&mut self, area: &Rect) {
        for axis in 0..2 {
            let size = area.max[axis] - area.min[axis];
            // A flat box, as in a 2D game, says nothing of scale.
            if size > 0.0 {
                let sample = size.clamp(SIZES[0], SIZES[1]).to_bits() >> EIGHTHS_SHIFT;
                let estimate = &mut self.estimate[axis];
                *estimate = sample.clamp(*estimate - 2, *estimate + 1);
                if !(8 * self.octave[axis] - 4..8 * self.octave[axis] + 12).contains(estimate) {
                    self.octave[axis] = *estimate / 8;
                }
            }
        }
    }

    pub fn width(&self) -> f32 {
        f32::from_bits(self.estimate[0] << EIGHTHS_SHIFT)
    }

    /// Makes the usual box at least this many steps wide and deep, and less than twice that.
    #[inline(always)]
    pub fn quantizer(&self, steps: [f32; 2]) -> Quantizer {
        const ONE: u32 = 1.0_f32.to_bits() >> 23;
        Quantizer(
            [0, 1].map(|axis| steps[axis] * f32::from_bits((2 * ONE - self.octave[axis]) << 23)),
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn steps_keep_their_order_and_tell_far_places_apart() {
        let places =
            [f32::MIN, -1e9, -1_600_040.0, -1_600_000.0, -1.0, 0.0, 1.0, 1e7, 1e9, f32::MAX];
        let steps = places.map(|place| Quantizer([1.0; 2]).steps(0, place));
        assert!(steps.is_sorted_by(|a, b| a < b), "{steps:?}");
        assert_eq!(Quantizer([2.0; 2]).point([-0.0, -3.0]), [0, -6]);
        assert!(Quantizer([2.0; 2]).steps(0, f32::MAX) < 1 << 30);
    }

    #[test]
    fn a_few_small_boxes_do_not_set_the_scale() {
        let mut size = BoxSize::default();
        for sample in 0..500 {
            let reach = if sample % 10 == 0 { 2.0 } else { 100.0 };
            size.sample(&Rect { min: [-reach; 2], max: [reach; 2] });
        }
        assert_eq!(size.quantizer([64.0, 32.0]).0, [0.5, 0.25]);
    }
}
