//! The bind record: how one entity follows another.

use super::handle::{Entity, HostRef};
use crate::abi;
use crate::geometry::axis::Axis;
use crate::support::error::{ErrorKind, Result, between};

bitflags::bitflags! {
    /// The header describes each under its `CLINCH_BIND_` name.
    #[derive(Clone, Copy, Debug, Default, PartialEq)]
    pub struct BindFlags: u64 {
        const ANIMATION_TARGET = abi::CLINCH_BIND_ANIMATION_TARGET;
        const FRAME_TARGET = abi::CLINCH_BIND_FRAME_TARGET;
        const ANIMATION_REMOVE = abi::CLINCH_BIND_ANIMATION_REMOVE;
        const FRAME_REMOVE = abi::CLINCH_BIND_FRAME_REMOVE;
        const ANIMATION_DEFINED = abi::CLINCH_BIND_ANIMATION_DEFINED;
        const FRAME_DEFINED = abi::CLINCH_BIND_FRAME_DEFINED;
        const X_LEVEL = abi::CLINCH_BIND_X_LEVEL;
        const X_TARGET = abi::CLINCH_BIND_X_TARGET;
        const Y_LEVEL = abi::CLINCH_BIND_Y_LEVEL;
        const Y_TARGET = abi::CLINCH_BIND_Y_TARGET;
        const Z_LEVEL = abi::CLINCH_BIND_Z_LEVEL;
        const Z_TARGET = abi::CLINCH_BIND_Z_TARGET;
        const OVERRIDE_FALL_LAND = abi::CLINCH_BIND_OVERRIDE_FALL_LAND;
        const OVERRIDE_DROPFRAME = abi::CLINCH_BIND_OVERRIDE_DROPFRAME;
        const OVERRIDE_LANDFRAME = abi::CLINCH_BIND_OVERRIDE_LANDFRAME;
        const OVERRIDE_SPECIAL_AI = abi::CLINCH_BIND_OVERRIDE_SPECIAL_AI;
        const OVERRIDE_SPECIAL_PLAYER = abi::CLINCH_BIND_OVERRIDE_SPECIAL_PLAYER;
        const KEEP_CLEAR = abi::CLINCH_BIND_KEEP_CLEAR;
    }
}

impl BindFlags {
    /// The flags that ask something of the host.
    pub const OVERRIDES: Self = Self::OVERRIDE_FALL_LAND
        .union(Self::OVERRIDE_DROPFRAME)
        .union(Self::OVERRIDE_LANDFRAME)
        .union(Self::OVERRIDE_SPECIAL_AI)
        .union(Self::OVERRIDE_SPECIAL_PLAYER);
}

/// How a follower's facing is set. The header describes each under its `CLINCH_DIRECTION_` name.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Direction {
    None,
    Same,
    Opposite,
    Right,
    Left,
    Toward,
    Away,
    /// Any other number. Only the OpenBOR dialects accept one.
    Unknown(i32),
}

impl Direction {
    #[inline]
    pub const fn from_number(number: i32) -> Self {
        match number {
            abi::CLINCH_DIRECTION_NONE => Self::None,
            abi::CLINCH_DIRECTION_SAME => Self::Same,
            abi::CLINCH_DIRECTION_OPPOSITE => Self::Opposite,
            abi::CLINCH_DIRECTION_RIGHT => Self::Right,
            abi::CLINCH_DIRECTION_LEFT => Self::Left,
            abi::CLINCH_DIRECTION_TOWARD => Self::Toward,
            abi::CLINCH_DIRECTION_AWAY => Self::Away,
            other => Self::Unknown(other),
        }
    }

    #[inline]
    pub const fn number(self) -> i32 {
        match self {
            Self::None => abi::CLINCH_DIRECTION_NONE,
            Self::Same => abi::CLINCH_DIRECTION_SAME,
            Self::Opposite => abi::CLINCH_DIRECTION_OPPOSITE,
            Self::Right => abi::CLINCH_DIRECTION_RIGHT,
            Self::Left => abi::CLINCH_DIRECTION_LEFT,
            Self::Toward => abi::CLINCH_DIRECTION_TOWARD,
            Self::Away => abi::CLINCH_DIRECTION_AWAY,
            Self::Unknown(number) => number,
        }
    }

    #[inline]
    pub fn require_known(self, subject: &'static str) -> Result {
        let [number, first, last] = [self, Self::Left, Self::Away].map(|it| it.number().into());
        between(ErrorKind::UnknownConstant, subject, number, first, last)
    }
}

/// Where a follower takes one coordinate from.
#[derive(Clone, Copy, PartialEq)]
pub enum Source {
    /// It keeps its own.
    Free,
    /// The offset is the coordinate.
    Level,
    /// The offset is from the target's coordinate.
    Target,
}

/// The header describes each member under `clinch_bind`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bind {
    pub target: Option<Entity>,
    pub config: BindFlags,
    pub direction: Direction,
    pub offset: [i32; 3],
    pub sort_id: i32,
    pub animation: i32,
    pub frame: i32,
    pub meta_tag: i64,
    pub meta_data: HostRef,
}

impl Default for Bind {
    fn default() -> Self {
        Self::BLANK
    }
}

impl Bind {
    /// Has no target, and every member 0.
    pub const BLANK: Self = Self {
        target: None,
        config: BindFlags::empty(),
        direction: Direction::None,
        offset: [0; 3],
        sort_id: 0,
        animation: 0,
        frame: 0,
        meta_tag: 0,
        meta_data: HostRef(0),
    };

    #[inline(always)]
    pub fn has(&self, any_of: BindFlags) -> bool {
        self.config.intersects(any_of)
    }

    #[inline(always)]
    pub fn source(&self, axis: Axis) -> Source {
        let (target, level) = match axis {
            Axis::X => (BindFlags::X_TARGET, BindFlags::X_LEVEL),
            Axis::Y => (BindFlags::Y_TARGET, BindFlags::Y_LEVEL),
            Axis::Z => (BindFlags::Z_TARGET, BindFlags::Z_LEVEL),
        };
        match (self.has(target), self.has(level)) {
            (true, _) => Source::Target,
            (false, true) => Source::Level,
            (false, false) => Source::Free,
        }
    }
}
