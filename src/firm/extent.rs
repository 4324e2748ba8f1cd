//! Measures of all the bodies in a solve, which set the margins of a search and the bands on Z.

use super::part::{Moment, Part, greater, lesser};

#[derive(Clone, Copy, Default)]
pub struct Extent {
    /// The longest way that a part has come in this stage, by floor axis.
    pub longest_step: [f32; 2],
    /// The least and the greatest Z of an anchor.
    pub depths: [f32; 2],
    /// The depth of the thinnest box that parts on Z.
    pub least_depth: f32,
    /// Whether every two parts are level now.
    pub is_level: bool,
    /// Whether every two parts stay level, and can part on Z.
    pub is_flat: bool,
}

impl Extent {
    #[inline(always)]
    pub fn of(parts: &[Part], moment: Moment) -> Self {
        let mut extent = Self {
            longest_step: [0.0; 2],
            depths: [f32::MAX, f32::MIN],
            least_depth: f32::MAX,
            is_level: true,
            is_flat: true,
        };
        let (mut bottoms, mut tops) = ([f32::NEG_INFINITY; 2], [f32::INFINITY; 2]);
        for part in parts {
            let (z, step) = (moment.anchor(part, 1), |i: usize| (part.at[i] - part.from[i]).abs());
            extent.longest_step = [0, 1].map(|i| greater(extent.longest_step[i], step(i)));
            extent.depths = [lesser(extent.depths[0], z), greater(extent.depths[1], z)];
            bottoms = [0, 1].map(|i| greater(bottoms[i], part.bottoms[i]));
            tops = [0, 1].map(|i| lesser(tops[i], part.tops[i]));
            if part.parts_on_z {
                extent.least_depth = lesser(extent.least_depth, part.size(1));
            } else {
                extent.is_flat = false;
            }
        }
        extent.is_level = bottoms[0] <= tops[0];
        extent.is_flat &= extent.is_level && bottoms[1] <= tops[1];
        extent
    }
}
