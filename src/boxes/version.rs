//! A version: one declaration of a slot's box.

use super::policy::{PartialPolicy, Permissions, PolicyEdit, Types};
use super::timeline::{Declaration, Identity, MAX_FRAME};
use crate::abi;
use crate::geometry::aabb::Aabb;
use crate::geometry::axis::Axis;
use crate::support::error::{Result, in_range};
use crate::support::numbered::numbered;
use crate::support::wire::{Reader, Sink};

const BOUND_MIN: i32 = abi::CLINCH_BOUND_MIN;
const BOUND_MAX: i32 = abi::CLINCH_BOUND_MAX;
/// As a last frame: the end of the animation.
pub const FRAME_END: i32 = abi::CLINCH_FRAME_END;

numbered! {
    /// Whether a box is solid, and on which axes it parts from others.
    pub enum Solid {
        No = abi::CLINCH_SOLID_NO,
        X = abi::CLINCH_SOLID_X,
        XZ = abi::CLINCH_SOLID_XZ,
    }
}

numbered! {
    /// DC Space's ready-made permissions and type filters.
    pub enum Template {
        None = abi::CLINCH_TEMPLATE_NONE,
        Attack = abi::CLINCH_TEMPLATE_ATTACK,
        Passive = abi::CLINCH_TEMPLATE_PASSIVE,
    }
}

/// A change to one part of an open declaration.
#[derive(Clone, Copy, Debug)]
pub enum BoxEdit {
    /// A minimum and a maximum for each axis.
    Bounds([[i32; 2]; 3], Template),
    Axis(Axis, [i32; 2]),
    /// Without `first`, the box begins on the frame of its declaration.
    Frames {
        first: Option<i32>,
        last: i32,
    },
    Enabled(bool),
    Solid(Solid),
    Policy(PolicyEdit),
}

impl BoxEdit {
    /// `declared` is the frame of the open declaration.
    #[inline]
    pub(crate) fn validate(&self, declared: u16) -> Result {
        const NAMES: [[&str; 2]; 3] = [["min_x", "max_x"], ["min_y", "max_y"], ["min_z", "max_z"]];
        let pair = |names: [&'static str; 2], [min, max]: [i32; 2]| {
            in_range(names[0], min, BOUND_MIN, BOUND_MAX)?;
            in_range(names[1], max, min, BOUND_MAX)
        };
        match *self {
            Self::Bounds(bounds, _) => (0..3).try_for_each(|axis| pair(NAMES[axis], bounds[axis])),
            Self::Axis(_, bounds) => pair(["min", "max"], bounds),
            Self::Frames { first, last } => {
                let first = first.unwrap_or(declared.into());
                in_range("first", first, 0, MAX_FRAME)?;
                in_range("last", last, first, FRAME_END)
            }
            Self::Enabled(_) | Self::Solid(_) => Ok(()),
            Self::Policy(edit) => edit.validate(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Version {
    /// From the entity's position, for one that faces right.
    pub bounds: Aabb,
    pub policy: PartialPolicy,
    pub identity: Identity,
    pub first_frame: u16,
    pub last_frame: u16,
    pub enabled: bool,
    pub solid: Solid,
}

impl Version {
    pub fn new(identity: Identity) -> Self {
        Self {
            bounds: Aabb::default(),
            policy: PartialPolicy::default(),
            identity,
            first_frame: identity.frame,
            last_frame: FRAME_END as u16,
            enabled: true,
            solid: Solid::No,
        }
    }

    #[inline(always)]
    pub fn is_solid(&self) -> bool {
        self.solid != Solid::No
    }

    /// The first frame after its last, unless it lasts as long as the animation.
    #[inline(always)]
    pub fn expiry(&self) -> Option<i32> {
        let last = i32::from(self.last_frame);
        (last != FRAME_END).then_some(last + 1)
    }

    /// Applies an edit that is valid.
    pub fn apply(&mut self, edit: BoxEdit, obstacle_types: u32) {
        match edit {
            BoxEdit::Bounds(bounds, template) => {
                self.bounds.min = bounds.map(|[min, _]| min as f32);
                self.bounds.max = bounds.map(|[_, max]| max as f32);
                let (permissions, exclude) = match template {
                    Template::None => return,
                    Template::Attack => (Permissions::ATTACK, Types::Unrestricted),
                    Template::Passive => (Permissions::PASSIVE, Types::Obstacles),
                };
                self.policy.apply(PolicyEdit::Permissions(permissions), obstacle_types);
                self.policy.apply(PolicyEdit::Include(Types::Unrestricted), obstacle_types);
                self.policy.apply(PolicyEdit::Exclude(exclude), obstacle_types);
            }
            BoxEdit::Axis(axis, [min, max]) => {
                (self.bounds.min[axis], self.bounds.max[axis]) = (min as f32, max as f32);
            }
            BoxEdit::Frames { first, last } => {
                self.first_frame = first.map_or(self.identity.frame, |first| first as u16);
                self.last_frame = last as u16;
            }
            BoxEdit::Enabled(enabled) => self.enabled = enabled,
            BoxEdit::Solid(solid) => self.solid = solid,
            BoxEdit::Policy(edit) => self.policy.apply(edit, obstacle_types),
        }
    }
}

impl Declaration for Version {
    const LEAST_SAVED_SIZE: usize = 25;

    #[inline(always)]
    fn identity(&self) -> Identity {
        self.identity
    }

    #[inline(always)]
    fn first_frame(&self) -> u16 {
        self.first_frame
    }

    fn save(&self, sink: &mut impl Sink) {
        sink.put_all(&[self.identity.frame, self.first_frame, self.last_frame]);
        sink.put_all(&[self.identity.slot, self.enabled.into(), self.solid as u8]);
        for axis in Axis::ALL {
            sink.put_all(&[self.bounds.min[axis] as i16, self.bounds.max[axis] as i16]);
        }
        self.policy.save(sink);
    }

    fn load(reader: &mut Reader) -> Result<Self> {
        let [frame, first, last] = reader.get_all::<u16, 3>()?.map(i32::from);
        let mut version = Self::new(Identity::new(frame, reader.get::<u8>()?.into())?);
        version.enabled = reader.get_bool()?;
        version.solid = Solid::from_number("solid", reader.get::<u8>()?.into())?;
        let [min_x, max_x, min_y, max_y, min_z, max_z] = reader.get_all::<i16, 6>()?.map(i32::from);
        let bounds = [[min_x, max_x], [min_y, max_y], [min_z, max_z]];
        for edit in
            [BoxEdit::Bounds(bounds, Template::None), BoxEdit::Frames { first: Some(first), last }]
        {
            edit.validate(version.identity.frame)?;
            version.apply(edit, 0);
        }
        version.policy = PartialPolicy::load(reader)?;
        Ok(version)
    }
}
