//! A part: one solid box, placed for a solve, and how two of them stand to each other.

use crate::geometry::axis::Axis;

pub const FLOOR: [Axis; 2] = [Axis::X, Axis::Z];
/// An overlap of up to this many grains counts as touching. A solve leaves at most two.
pub const TOUCH: f32 = 3.0;
/// An anchor is at least this many grains inside its box, so that two boxes that touch never tie.
pub const INSET: f32 = 8.0;
/// Anchors within this many grains of each other tie.
pub const TIE: f32 = 1.5 * INSET;

/// Pairs of numbers go by floor axis, unless they say otherwise.
#[derive(Clone, Copy, Default)]
pub struct Part {
    /// Where its leader was as this stage began: at the last pass, or before new overlaps part.
    pub from: [f32; 2],
    /// Where its leader is.
    pub at: [f32; 2],
    /// The box, from its leader's position.
    pub min: [f32; 2],
    pub max: [f32; 2],
    /// The point of the box that is nearest to its body's position, likewise. It decides sides.
    pub anchor: [f32; 2],
    /// About the step between floats at its coordinates.
    pub grain: [f32; 2],
    /// Its bottom, now and at the last pass. Without a past, it was level with nothing.
    pub bottoms: [f32; 2],
    pub tops: [f32; 2],
    /// The members whose positions it goes by.
    pub leaders: [u32; 2],
    pub member: u32,
    /// Its place in the order in which parts are gathered.
    pub number: u32,
    /// Its place in the order on X, and after that its lean in a tie.
    pub key: f32,
    /// Its place among its body's solid boxes.
    pub index: u8,
    pub parts_on_z: bool,
    /// Whether keeping sides found no room for it. The rate does not soften what that left.
    pub is_crushed: bool,
}

impl Part {
    #[inline(always)]
    pub fn size(&self, axis: usize) -> f32 {
        self.max[axis] - self.min[axis]
    }
}

/// Two parts, in the order on X unless a rule has turned them.
#[derive(Clone, Copy)]
pub struct Pair<'a>(pub &'a Part, pub &'a Part);

/// Which positions a question is about.
#[derive(Clone, Copy, PartialEq)]
pub enum Moment {
    From,
    At,
}

impl Moment {
    #[inline(always)]
    pub fn of(self, part: &Part, axis: usize) -> f32 {
        if self == Self::From { part.from[axis] } else { part.at[axis] }
    }

    #[inline(always)]
    pub fn anchor(self, part: &Part, axis: usize) -> f32 {
        self.of(part, axis) + part.anchor[axis]
    }
}

/// The greater of two numbers, neither a NaN, in one instruction.
#[inline(always)]
pub fn greater<T: PartialOrd>(a: T, b: T) -> T {
    if a > b { a } else { b }
}

#[inline(always)]
pub fn lesser<T: PartialOrd>(a: T, b: T) -> T {
    if a < b { a } else { b }
}

impl Pair<'_> {
    #[inline(always)]
    pub fn turned(self) -> Self {
        Self(self.1, self.0)
    }

    #[inline(always)]
    pub fn parts_on_z(self) -> bool {
        self.0.parts_on_z & self.1.parts_on_z
    }

    #[inline(always)]
    pub fn grain(self, axis: usize) -> f32 {
        greater(self.0.grain[axis], self.1.grain[axis])
    }

    #[inline(always)]
    fn levels(self) -> [bool; 2] {
        let Self(a, b) = self;
        [0, 1].map(|i| greater(a.bottoms[i], b.bottoms[i]) <= lesser(a.tops[i], b.tops[i]))
    }

    #[inline(always)]
    pub fn is_level(self) -> bool {
        self.levels()[0]
    }

    /// Whether they are level, and were at the last pass.
    #[inline(always)]
    pub fn stays_level(self) -> bool {
        self.levels()[0] & self.levels()[1]
    }

    /// How far the second's leader is above the first's.
    #[inline(always)]
    pub fn distance(self, moment: Moment, axis: usize) -> f64 {
        f64::from(moment.of(self.1, axis)) - f64::from(moment.of(self.0, axis))
    }

    /// The distance at which the second touches the upper side of the first.
    #[inline(always)]
    pub fn clearance(self, axis: usize) -> f64 {
        f64::from(self.0.max[axis] - self.1.min[axis])
    }

    /// The distance at which their anchors meet.
    #[inline(always)]
    pub fn crossing(self, axis: usize) -> f64 {
        f64::from(self.0.anchor[axis] - self.1.anchor[axis])
    }

    /// The length of the shorter way out of an overlap. It is negative if there is a gap.
    #[inline(always)]
    pub fn depth(self, moment: Moment, axis: usize) -> f32 {
        let (Self(a, b), distance) = (self, moment.of(self.1, axis) - moment.of(self.0, axis));
        lesser(a.max[axis] - b.min[axis] - distance, b.max[axis] - a.min[axis] + distance)
    }

    /// Whether they overlap on an axis by more than touching.
    #[inline(always)]
    pub fn presses_on(self, moment: Moment, axis: usize) -> bool {
        self.depth(moment, axis) > TOUCH * self.grain(axis)
    }

    /// Touching is not enough on an axis that the two can part on, since parting leaves them so.
    #[inline(always)]
    pub fn collides_on(self, moment: Moment, axis: usize) -> bool {
        match axis == 0 || self.parts_on_z() {
            true => self.presses_on(moment, axis),
            false => self.depth(moment, axis) >= 0.0,
        }
    }

    #[inline(always)]
    pub fn overlaps(self, moment: Moment) -> bool {
        self.collides_on(moment, 0) & self.collides_on(moment, 1)
    }

    /// The axis on which an overlap is the smaller share of the two boxes, or X on a tie.
    pub fn parting_axis(self, moment: Moment) -> usize {
        let share = |axis: usize, grains: f32| {
            let sizes = self.0.size(1 - axis) + self.1.size(1 - axis);
            (self.depth(moment, axis) + grains * self.grain(axis)) * sizes
        };
        usize::from(self.parts_on_z() && share(1, TOUCH) < share(0, -TOUCH))
    }
}
