//! Shoves.

use super::handles::Entity;

/// A flag for a shove: its speed is added to what is left of the victim's present one.
pub const CLINCH_SHOVE_ADD: u32 = 0x1;

/// Knockback. It needs an end: a count of steps, or a least speed with a decay below 1.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Shove {
    /// The size of this struct.
    pub size: u32,
    /// 0 or CLINCH_SHOVE_ADD.
    pub flags: u32,
    /// How far the victim is to go in the next step, by CLINCH_AXIS_ value. It does not mirror.
    pub speed: [f32; 3],
    /// What the speed is multiplied by after each step, from 0 to 1.
    pub decay: f32,
    /// It ends after this many steps. 0 for no count.
    pub steps: u32,
    /// It ends once the speed is below this on every axis.
    pub min_speed: f32,
    /// Who is moved the other way by what the victim cannot travel on X and Z, or 0.
    pub source: Entity,
    /// What that distance is multiplied by. It is not negative.
    pub source_multiplier: f32,
    /// Padding. Leave it 0.
    pub reserved: u32,
}
