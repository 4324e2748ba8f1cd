//! A point: a place on a model that binds can use, with the pose that it gives a follower.

use super::timeline::{Declaration, Identity};
use crate::abi;
use crate::model::bind::Direction;
use crate::model::hold::LAST_POINT;
use crate::support::error::{Result, finite, in_range, only_known};
use crate::support::wire::{Reader, Sink};

bitflags::bitflags! {
    /// The header describes each under its `CLINCH_POSE_` name.
    #[derive(Clone, Copy, Debug, PartialEq)]
    pub struct PoseFlags: u32 {
        const FRAME = abi::CLINCH_POSE_FRAME;
        const DIRECTION = abi::CLINCH_POSE_DIRECTION;
        const SORT = abi::CLINCH_POSE_SORT_ID;
        const RELEASE = abi::CLINCH_POSE_RELEASE;
    }
}

/// The header describes each member under `clinch_point`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Point {
    pub identity: Identity,
    pub offset: [f32; 3],
    pub pose: PoseFlags,
    pub follower_frame: i32,
    pub direction: Direction,
    pub sort_id: i32,
}

/// A point's number is its slot.
pub fn identity(frame: i32, number: u32) -> Result<Identity> {
    in_range("number", number, 1, LAST_POINT)?;
    Identity::new(frame, number)
}

impl Point {
    /// What a point that is not declared stands for: the entity's position, with no pose.
    pub const MISSING: Self = Self {
        identity: Identity { frame: 0, slot: 0 },
        offset: [0.0; 3],
        pose: PoseFlags::empty(),
        follower_frame: 0,
        direction: Direction::None,
        sort_id: 0,
    };

    pub fn validate(&self) -> Result {
        ["x", "y", "z"].into_iter().zip(self.offset).try_for_each(|(name, it)| finite(name, it))?;
        only_known("pose", self.pose)?;
        in_range("follower_frame", self.follower_frame, 0, i32::MAX)?;
        self.direction.require_known("direction")
    }

    pub fn posed_frame(&self) -> Option<i32> {
        self.pose.contains(PoseFlags::FRAME).then_some(self.follower_frame)
    }

    pub fn posed_direction(&self) -> Option<Direction> {
        self.pose.contains(PoseFlags::DIRECTION).then_some(self.direction)
    }

    pub fn posed_sort_id(&self) -> Option<i32> {
        self.pose.contains(PoseFlags::SORT).then_some(self.sort_id)
    }

    pub fn releases(&self) -> bool {
        self.pose.contains(PoseFlags::RELEASE)
    }
}

impl Declaration for Point {
    const LEAST_SAVED_SIZE: usize = 31;

    fn identity(&self) -> Identity {
        self.identity
    }

    fn first_frame(&self) -> u16 {
        self.identity.frame
    }

    fn save(&self, sink: &mut impl Sink) {
        sink.put(self.identity.frame);
        sink.put(self.identity.slot);
        sink.put_all(&self.offset);
        sink.put(self.pose.bits());
        sink.put_all(&[self.follower_frame, self.direction.number(), self.sort_id]);
    }

    fn load(reader: &mut Reader) -> Result<Self> {
        let point = Self {
            identity: identity(reader.get::<u16>()?.into(), reader.get::<u8>()?.into())?,
            offset: reader.get_all()?,
            pose: PoseFlags::from_bits_retain(reader.get()?),
            follower_frame: reader.get()?,
            direction: Direction::from_number(reader.get()?),
            sort_id: reader.get()?,
        };
        point.validate().map(|()| point)
    }
}
