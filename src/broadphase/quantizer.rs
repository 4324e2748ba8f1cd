//! Turns coordinates into whole *steps*, whose length follows the size of the boxes that search.

use crate::geometry::aabb::Aabb;
use crate::geometry::axis::Axis;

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

/// In eighths of an octave: how far a large box may outgrow the usual size, and how far it may then
/// pull that size up. A search that is many cells wide costs far more than one within a step.
const MAX_OUTGROWTH: u32 = 3 * 8;
const MAX_PULL: u32 = 5 * 8;

/// A running estimate of the usual size of the searching boxes on one axis.
///
/// Each sample moves it by a fixed step, so no outlier counts for more than any other box, and
/// boxes that no longer search are forgotten.
struct Estimate {
    /// A third of the boxes are below this.
    small: u32,
    /// A ninth are above this.
    large: u32,
    /// The octave that the steps were last fitted to.
    octave: u32,
}

impl Estimate {
    fn new(size: f32) -> Self {
        let eighths = size.to_bits() >> EIGHTHS_SHIFT;
        Self { small: eighths, large: eighths, octave: eighths / 8 }
    }

    #[inline(always)]
    fn sample(&mut self, size: f32) {
        let sample = size.clamp(SIZES[0], SIZES[1]).to_bits() >> EIGHTHS_SHIFT;
        self.small = sample.clamp(self.small - 2, self.small + 1);
        self.large = sample.clamp(self.large - 1, self.large + 8);
        let usual = (self.large - MAX_OUTGROWTH).clamp(self.small, self.small + MAX_PULL);
        if !(8 * self.octave - 4..8 * self.octave + 12).contains(&usual) {
            self.octave = usual / 8;
        }
    }
}

/// The usual size of the searching boxes, by axis.
pub struct BoxSize([Estimate; 3]);

impl Default for BoxSize {
    fn default() -> Self {
        Self([40.0, 60.0, 16.0].map(Estimate::new))
    }
}

impl BoxSize {
    #[inline(never)]
    pub fn sample(&mut self, area: &Aabb) {
        for (axis, estimate) in self.0.iter_mut().enumerate() {
            let size = area.max[axis] - area.min[axis];
            // A flat box, as in a 2D game, says nothing of scale.
            if size > 0.0 {
                estimate.sample(size);
            }
        }
    }

    /// About how many of the usual box fit in a unit. It is a power of two.
    #[inline(always)]
    pub fn per_unit(&self, axis: Axis) -> f32 {
        const ONE: u32 = 1.0_f32.to_bits() >> 23;
        f32::from_bits((2 * ONE - self.0[axis as usize].octave) << 23)
    }

    /// Makes the usual box at least this many steps long on two axes, and less than twice that.
    #[inline(always)]
    pub fn quantizer(&self, axes: [Axis; 2], steps: [f32; 2]) -> Quantizer {
        Quantizer([0, 1].map(|place| steps[place] * self.per_unit(axes[place])))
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

    /// The steps in a unit, once every `period`th box has had the first reach, and the rest the second.
    fn scale_after(period: usize, [some, rest]: [f32; 2]) -> [f32; 2] {
        let mut size = BoxSize::default();
        for sample in 0..500 {
            let reach = if sample % period == 0 { some } else { rest };
            size.sample(&Aabb { min: [-reach; 3], max: [reach; 3] });
        }
        size.quantizer([Axis::X, Axis::Z], [64.0, 32.0]).0
    }

    #[test]
    fn a_few_small_or_huge_boxes_do_not_set_the_scale() {
        assert_eq!(scale_after(10, [2.0, 100.0]), [0.5, 0.25]);
        assert_eq!(scale_after(20, [16_000.0, 100.0]), [0.5, 0.25]);
    }

    #[test]
    fn many_small_boxes_leave_the_large_ones_a_few_cells_wide() {
        let [steps_in_a_unit, _] = scale_after(4, [100.0, 1.0]);
        assert!(200.0 * steps_in_a_unit <= 16.0 * 64.0, "{steps_in_a_unit}");
    }
}
