//! Binds, and the points that holds go by.

use super::handles::Entity;
use super::macros::{flags, with_setters};
use crate::abi;
use crate::boxes::point;
use crate::model::bind as inner;
use crate::model::handle::HostRef;
use crate::model::hold;
use crate::support::error::Result;

flags! {
    /// What a follower takes from its target. An axis that has no flag is left alone.
    pub struct BindFlags: u64 as inner::BindFlags {
        /// Play the target's animation.
        const ANIMATION_TARGET = abi::CLINCH_BIND_ANIMATION_TARGET;
        /// Show the target's frame.
        const FRAME_TARGET = abi::CLINCH_BIND_FRAME_TARGET;
        /// Remove a follower that lacks the animation. Without this, its target is cleared.
        const ANIMATION_REMOVE = abi::CLINCH_BIND_ANIMATION_REMOVE;
        /// Remove a follower that lacks the frame. Without this, it keeps its frame.
        const FRAME_REMOVE = abi::CLINCH_BIND_FRAME_REMOVE;
        /// Play the bind's `animation`. This wins over `ANIMATION_TARGET`.
        const ANIMATION_DEFINED = abi::CLINCH_BIND_ANIMATION_DEFINED;
        /// Show the bind's `frame`. This wins over `FRAME_TARGET`.
        const FRAME_DEFINED = abi::CLINCH_BIND_FRAME_DEFINED;
        /// X is the offset itself.
        const X_LEVEL = abi::CLINCH_BIND_X_LEVEL;
        /// X is the offset ahead of the target, as the target faces. This wins over `X_LEVEL`.
        const X_TARGET = abi::CLINCH_BIND_X_TARGET;
        /// Y is the offset itself.
        const Y_LEVEL = abi::CLINCH_BIND_Y_LEVEL;
        /// Y is the target's plus the offset. This wins over `Y_LEVEL`.
        const Y_TARGET = abi::CLINCH_BIND_Y_TARGET;
        /// Z is the offset itself.
        const Z_LEVEL = abi::CLINCH_BIND_Z_LEVEL;
        /// Z is the target's plus the offset. This wins over `Z_LEVEL`.
        const Z_TARGET = abi::CLINCH_BIND_Z_TARGET;
        /// `X_TARGET`, `Y_TARGET` and `Z_TARGET`.
        const XYZ_TARGET = abi::CLINCH_BIND_XYZ_TARGET;
        /// Asks the game not to land the follower from a fall. See
        /// [`World::overrides`](super::World::overrides).
        const OVERRIDE_FALL_LAND = abi::CLINCH_BIND_OVERRIDE_FALL_LAND;
        /// Asks the game to skip the follower's drop frame.
        const OVERRIDE_DROPFRAME = abi::CLINCH_BIND_OVERRIDE_DROPFRAME;
        /// Asks the game to skip the follower's land frame.
        const OVERRIDE_LANDFRAME = abi::CLINCH_BIND_OVERRIDE_LANDFRAME;
        /// Asks the game to deny specials to a follower that the computer controls.
        const OVERRIDE_SPECIAL_AI = abi::CLINCH_BIND_OVERRIDE_SPECIAL_AI;
        /// Asks the game to deny specials to a follower that a player controls.
        const OVERRIDE_SPECIAL_PLAYER = abi::CLINCH_BIND_OVERRIDE_SPECIAL_PLAYER;
        /// The follower is not left outside the limits, nor in or beyond a wall or a platform. The
        /// root of its chain steps back instead; if it cannot, the follower stops short.
        const KEEP_CLEAR = abi::CLINCH_BIND_KEEP_CLEAR;
    }
}

flags! {
    /// What ends a hold early.
    pub struct Breaks: u32 as hold::Breaks {
        /// The target leaves the animation that it had at the hold's first update.
        const TARGET_ANIMATION = abi::CLINCH_BREAK_TARGET_ANIMATION;
        /// The target is down.
        const TARGET_DOWN = abi::CLINCH_BREAK_TARGET_DOWN;
    }
}

/// Which way a follower faces.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Direction {
    /// It keeps its facing.
    #[default]
    Keep,
    /// As the target does.
    Same,
    /// The other way than the target.
    Opposite,
    /// Right.
    Right,
    /// Left.
    Left,
    /// Toward the target, from where it stood before the update. At equal X it does not turn.
    Toward,
    /// Away from the target, likewise.
    Away,
    /// A rule by its number in a script. Only the OpenBOR dialects accept one that names none of
    /// the others.
    Number(i32),
}

impl Direction {
    fn to_core(self) -> inner::Direction {
        match self {
            Self::Keep => inner::Direction::None,
            Self::Same => inner::Direction::Same,
            Self::Opposite => inner::Direction::Opposite,
            Self::Right => inner::Direction::Right,
            Self::Left => inner::Direction::Left,
            Self::Toward => inner::Direction::Toward,
            Self::Away => inner::Direction::Away,
            Self::Number(number) => inner::Direction::from_number(number),
        }
    }

    fn from_core(direction: inner::Direction) -> Self {
        [Self::Keep, Self::Same, Self::Opposite, Self::Right, Self::Left, Self::Toward, Self::Away]
            .into_iter()
            .find(|named| named.to_core() == direction)
            .unwrap_or(Self::Number(direction.number()))
    }
}

with_setters! {
    /// How an entity follows another. Each entity has one, which by default does nothing.
    ///
    /// A bind that sets any field from `serial` on is a hold, which keeps time and the follower's
    /// motion.
    #[doc(alias = "clinch_bind_init")]
    #[derive(Default)]
    pub struct Bind {
        /// The entity to follow. With `None` the bind does nothing, and keeps its other fields.
        pub target: Option<Entity>,
        /// What is taken from the target.
        pub flags: BindFlags,
        /// Which way the follower faces.
        pub direction: Direction,
        /// From the target, or from the origin for a level axis.
        pub offset: [i32; 3],
        /// The follower's sort id is the target's plus this, whatever the flags.
        pub sort_id: i32,
        /// For [`BindFlags::ANIMATION_DEFINED`].
        pub animation: i32,
        /// For [`BindFlags::FRAME_DEFINED`].
        pub frame: i32,
        /// The game's own number.
        pub meta_tag: i64,
        /// A hold begins anew when its target or this number changes.
        pub serial: u64,
        /// Added to `offset`, which is whole.
        pub fine: [f32; 3],
        /// The target's [`Point`] that the offsets start from, and whose pose applies. 0 is its
        /// position.
        pub target_point: u32,
        /// The follower's point that is put there. 0 is its position.
        pub follower_point: u32,
        /// The bind ends as soon as it has placed the follower in this many steps. 0 for no end.
        pub duration: u32,
        /// The follower gets to its place, from where it was, in this many steps. 0 for at once.
        pub ease_steps: u32,
        /// What ends it early.
        pub breaks: Breaks,
    }
}

impl Bind {
    /// A bind that follows a target on all three axes.
    pub fn to(target: Entity) -> Self {
        Self { target: Some(target), flags: BindFlags::XYZ_TARGET, ..Self::default() }
    }

    pub(super) fn to_core(self) -> hold::Record {
        let Self { offset, sort_id, animation, frame, meta_tag, .. } = self;
        let Self { serial, fine, target_point, follower_point, duration, ease_steps, .. } = self;
        let breaks = self.breaks.to_core();
        hold::Record {
            bind: inner::Bind {
                target: self.target.map(|target| target.0),
                config: self.flags.to_core(),
                direction: self.direction.to_core(),
                offset,
                sort_id,
                animation,
                frame,
                meta_tag,
                meta_data: HostRef::default(),
            },
            terms: hold::Terms {
                serial,
                fine,
                target_point,
                follower_point,
                duration,
                ease_steps,
                breaks,
            },
        }
    }

    pub(super) fn from_core(hold::Record { bind, terms }: hold::Record) -> Self {
        Self {
            target: bind.target.map(Entity),
            flags: BindFlags::from_core(bind.config),
            direction: Direction::from_core(bind.direction),
            offset: bind.offset,
            sort_id: bind.sort_id,
            animation: bind.animation,
            frame: bind.frame,
            meta_tag: bind.meta_tag,
            serial: terms.serial,
            fine: terms.fine,
            target_point: terms.target_point,
            follower_point: terms.follower_point,
            duration: terms.duration,
            ease_steps: terms.ease_steps,
            breaks: Breaks::from_core(terms.breaks),
        }
    }
}

with_setters! {
    /// A place on a model, such as a hand or a neck, from one frame on.
    ///
    /// The fields from `follower_frame` on are its pose: what it does to each follower whose
    /// `target_point` it is.
    #[doc(alias = "clinch_point_init")]
    pub struct Point {
        /// From 1 to [`CLINCH_LAST_POINT`](crate::CLINCH_LAST_POINT).
        pub number: u32,
        /// From the position of an entity that faces right. It mirrors with the facing.
        pub offset: [f32; 3],
        /// Not negative. With `None` it serves every animation, until that declares the same number.
        pub animation: Option<i32>,
        /// It lasts from this frame until the animation declares the same number again.
        pub frame: i32,
        /// The frame that the follower shows, whatever its bind asks for. Not negative.
        pub follower_frame: Option<i32>,
        /// Used in place of the bind's.
        pub direction: Option<Direction>,
        /// Used in place of the bind's.
        pub sort_id: Option<i32>,
        /// The follower is placed once more, and then its bind ends.
        pub release: bool,
    }
}

impl Point {
    /// A point from frame 0 of every animation, with no pose.
    pub const fn new(number: u32, offset: [f32; 3]) -> Self {
        Self {
            number,
            offset,
            animation: None,
            frame: 0,
            follower_frame: None,
            direction: None,
            sort_id: None,
            release: false,
        }
    }

    pub(super) fn to_core(self) -> Result<point::Point> {
        let mut pose = point::PoseFlags::empty();
        pose.set(point::PoseFlags::FRAME, self.follower_frame.is_some());
        pose.set(point::PoseFlags::DIRECTION, self.direction.is_some());
        pose.set(point::PoseFlags::SORT, self.sort_id.is_some());
        pose.set(point::PoseFlags::RELEASE, self.release);
        Ok(point::Point {
            identity: point::identity(self.frame, self.number)?,
            offset: self.offset,
            pose,
            follower_frame: self.follower_frame.unwrap_or(0),
            direction: self.direction.unwrap_or_default().to_core(),
            sort_id: self.sort_id.unwrap_or(0),
        })
    }
}
