//! The three axes. An array of three values, such as a position, is indexed by them.

use crate::abi;
use crate::support::numbered::numbered;
use std::ops::{Index, IndexMut};

numbered! {
    /// X runs right, Y up, and Z toward the camera.
    pub enum Axis {
        X = abi::CLINCH_AXIS_X,
        Y = abi::CLINCH_AXIS_Y,
        Z = abi::CLINCH_AXIS_Z,
    }
}

impl Axis {
    /// For X or Z, the other axis of the floor.
    #[inline(always)]
    pub fn across(self) -> Self {
        if self == Self::X { Self::Z } else { Self::X }
    }

    /// A vector that is `amount` on this axis, and 0 on the others.
    #[inline(always)]
    pub fn vector(self, amount: f32) -> [f32; 3] {
        let mut vector = [0.0; 3];
        vector[self] = amount;
        vector
    }
}

impl<T> Index<Axis> for [T] {
    type Output = T;

    #[inline(always)]
    fn index(&self, axis: Axis) -> &T {
        &self[axis as usize]
    }
}

impl<T> IndexMut<Axis> for [T] {
    #[inline(always)]
    fn index_mut(&mut self, axis: Axis) -> &mut T {
        &mut self[axis as usize]
    }
}

bitflags::bitflags! {
    /// A set of axes.
    #[derive(Clone, Copy, Debug, Default, PartialEq)]
    pub struct Axes: u8 {
        const X = 1 << abi::CLINCH_AXIS_X;
        const Y = 1 << abi::CLINCH_AXIS_Y;
        const Z = 1 << abi::CLINCH_AXIS_Z;
    }
}

impl Axes {
    #[inline(always)]
    pub const fn only(axis: Axis) -> Self {
        Self::from_bits_retain(1 << axis as u8)
    }

    #[inline(always)]
    pub const fn has(self, axis: Axis) -> bool {
        self.contains(Self::only(axis))
    }
}
