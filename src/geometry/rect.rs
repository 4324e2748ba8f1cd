//! Rectangles on the floor, for the broad phase.

/// A rectangle on the floor, edges included. Its coordinates are X, then Z.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rect {
    pub min: [f32; 2],
    pub max: [f32; 2],
}

impl Rect {
    /// Adds nothing to a union, and touches no finite rectangle.
    pub const EMPTY: Self = Self { min: [f32::INFINITY; 2], max: [f32::NEG_INFINITY; 2] };

    #[inline(always)]
    pub fn point(at: [f32; 2]) -> Self {
        Self { min: at, max: at }
    }

    #[inline(always)]
    pub fn union(&self, other: &Self) -> Self {
        Self {
            min: [0, 1]
                .map(|i| if other.min[i] < self.min[i] { other.min[i] } else { self.min[i] }),
            max: [0, 1]
                .map(|i| if other.max[i] > self.max[i] { other.max[i] } else { self.max[i] }),
        }
    }

    #[inline(always)]
    pub fn spanning(a: [f32; 2], b: [f32; 2]) -> Self {
        let ends = |i: usize| if a[i] < b[i] { (a[i], b[i]) } else { (b[i], a[i]) };
        let (x, z) = (ends(0), ends(1));
        Self { min: [x.0, z.0], max: [x.1, z.1] }
    }

    #[inline(always)]
    pub fn finite_part(&self) -> Self {
        Self {
            min: self.min.map(|it| if it < f32::MIN { f32::MIN } else { it }),
            max: self.max.map(|it| if it > f32::MAX { f32::MAX } else { it }),
        }
    }

    /// Wider on every side by at least `margin`, however the sums that lead there are rounded.
    #[inline(always)]
    pub fn widened(&self, margin: [f32; 2]) -> Self {
        let pad = |i: usize| {
            margin[i] + (self.min[i].abs() + self.max[i].abs() + margin[i]) * (4.0 * f32::EPSILON)
        };
        let pad = [pad(0), pad(1)];
        // `max` and `min` drop the NaN that an infinite side would leave.
        Self {
            min: [0, 1].map(|i| (self.min[i] - pad[i]).max(f32::NEG_INFINITY)),
            max: [0, 1].map(|i| (self.max[i] + pad[i]).min(f32::INFINITY)),
        }
    }

    #[inline(always)]
    pub fn contains(&self, other: &Self) -> bool {
        (self.min[0] <= other.min[0])
            & (self.min[1] <= other.min[1])
            & (self.max[0] >= other.max[0])
            & (self.max[1] >= other.max[1])
    }

    #[inline(always)]
    pub fn touches(&self, other: &Self) -> bool {
        self.contains(&Self { min: other.max, max: other.min })
    }
}
