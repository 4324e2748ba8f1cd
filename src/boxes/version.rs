//! A version: one declaration of a slot's box.

use super::policy::{PartialPolicy, Permissions, PolicyEdit, Types};
use super::timeline::{Declaration, Identity, MAX_FRAME};
use crate::abi;
use crate::geometry::aabb::Aabb;
use crate::geometry::axis::Axis;
use crate::support::error::{Error, ErrorKind, Result, Value, finite, in_range};
use crate::support::numbered::numbered;
use crate::support::wire::{Format, Reader, Sink};

const BOUND_MIN: i32 = abi::CLINCH_BOUND_MIN;
const BOUND_MAX: i32 = abi::CLINCH_BOUND_MAX;
/// As a last frame: the end of the animation.
pub const FRAME_END: i32 = abi::CLINCH_FRAME_END;
const BOUND_NAMES: [[&str; 2]; 3] = [["min_x", "max_x"], ["min_y", "max_y"], ["min_z", "max_z"]];

/// From format 2 on, a flag in the saved byte that holds the kind of box.
const SAVED_IGNORES_LEDGE_GUARD: u8 = 0x40;
/// Likewise: the bounds are saved as floats.
const SAVED_FRACTIONS: u8 = 0x80;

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
        let pair = |names: [&'static str; 2], [min, max]: [i32; 2]| {
            in_range(names[0], min, BOUND_MIN, BOUND_MAX)?;
            in_range(names[1], max, min, BOUND_MAX)
        };
        match *self {
            Self::Bounds(bounds, _) => {
                (0..3).try_for_each(|axis| pair(BOUND_NAMES[axis], bounds[axis]))
            }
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
    /// Whether it may move a body into a hole or off a ledge, in spite of the guard.
    pub ignores_ledge_guard: bool,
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
            ignores_ledge_guard: false,
        }
    }

    /// Checks bounds that may be fractions, and takes them.
    pub fn set_bounds(&mut self, bounds: Aabb) -> Result {
        let check = |name: &'static str, bound: f32, least: f32, rule: &'static str| {
            finite(name, bound)?;
            match (least..=BOUND_MAX as f32).contains(&bound) {
                true => Ok(()),
                false => Err(Error::new(ErrorKind::Range, name, Value::Float(bound), rule)),
            }
        };
        for (axis, [min_name, max_name]) in BOUND_NAMES.into_iter().enumerate() {
            let (min, max) = (bounds.min[axis], bounds.max[axis]);
            check(min_name, min, BOUND_MIN as f32, "it must be from -16384 to 16383")?;
            check(max_name, max, min, "it must be from the minimum to 16383")?;
        }
        // A whole bound is saved as an integer, which has no -0.
        let [min, max] = [bounds.min, bounds.max].map(|corner| corner.map(|bound| bound + 0.0));
        self.bounds = Aabb { min, max };
        Ok(())
    }

    fn has_fractions(&self) -> bool {
        let mut bounds = self.bounds.min.into_iter().chain(self.bounds.max);
        bounds.any(|bound| f32::from(bound as i16) != bound)
    }

    #[inline(always)]
    pub fn is_solid(&self) -> bool {
        self.solid != Solid::No
    }

    /// Whether its last frame is before this one.
    #[inline(always)]
    pub fn has_ended(&self, frame: i32) -> bool {
        self.expiry().is_some_and(|end| end <= frame)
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
        let has_fractions = self.has_fractions();
        let flags = (u8::from(self.ignores_ledge_guard) * SAVED_IGNORES_LEDGE_GUARD)
            | (u8::from(has_fractions) * SAVED_FRACTIONS);
        if flags != 0 {
            sink.needs(Format::V2);
        }
        sink.put_all(&[self.identity.slot, self.enabled.into(), self.solid as u8 | flags]);
        for axis in Axis::ALL {
            let pair = [self.bounds.min[axis], self.bounds.max[axis]];
            match has_fractions {
                true => sink.put_all(&pair),
                false => sink.put_all(&pair.map(|bound| bound as i16)),
            }
        }
        self.policy.save(sink);
    }

    fn load(reader: &mut Reader) -> Result<Self> {
        let [frame, first, last] = reader.get_all::<u16, 3>()?.map(i32::from);
        let mut version = Self::new(Identity::new(frame, reader.get::<u8>()?.into())?);
        version.enabled = reader.get_bool()?;
        let kind: u8 = reader.get()?;
        let known = SAVED_IGNORES_LEDGE_GUARD | SAVED_FRACTIONS;
        let flags = if reader.format >= Format::V2 { kind & known } else { 0 };
        version.solid = Solid::from_number("solid", (kind ^ flags).into())?;
        version.ignores_ledge_guard = flags & SAVED_IGNORES_LEDGE_GUARD != 0;
        let [min_x, max_x, min_y, max_y, min_z, max_z] = match flags & SAVED_FRACTIONS {
            0 => reader.get_all::<i16, 6>()?.map(f32::from),
            _ => reader.get_all()?,
        };
        version.set_bounds(Aabb { min: [min_x, min_y, min_z], max: [max_x, max_y, max_z] })?;
        let frames = BoxEdit::Frames { first: Some(first), last };
        frames.validate(version.identity.frame)?;
        version.apply(frames, 0);
        version.policy = PartialPolicy::load(reader)?;
        Ok(version)
    }
}
