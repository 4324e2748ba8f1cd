//! What happened during a call.

use super::body::Axis;
use super::error::ErrorKind;
use super::handles::Entity;
use super::macros::mirrored;
use super::settings::Checks;
use super::world::World;
use crate::geometry::axis::{Axes, Axis as CoreAxis};
use crate::model::events::{self as inner, Happening, Site};

mirrored! {
    /// Why a bind broke, or removed its follower.
    #[non_exhaustive]
    pub enum Reason for inner::Reason {
        /// The follower lacks the animation.
        Animation = Animation,
        /// The follower lacks the frame.
        Frame = Frame,
        /// The target was removed.
        TargetRemoved = TargetRemoved,
        /// The bind's `duration` is over.
        Duration = Duration,
        /// The target's point has `release`.
        Released = Released,
        /// The target left its animation, and the bind breaks on that.
        TargetAnimation = TargetAnimation,
        /// The target is down, and the bind breaks on that.
        TargetDown = TargetDown,
    }
}

mirrored! {
    /// Why firm solids left an overlap. The next passes go on with it.
    #[non_exhaustive]
    pub enum OverlapReason for inner::Leftover {
        /// It shrinks no faster than the settings' `solid_rate`.
        RateLimit = Rate,
        /// There is no room.
        NoRoom = NoRoom,
        /// The pass reached its bound on work.
        WorkLimit = Work,
    }
}

/// Why a move fell short.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Cause {
    /// This check makes the mover immovable.
    Check(Checks),
    /// The lower limit of the axis. On Y that is the mover's base.
    MinLimit,
    /// The upper limit of the axis. On Y that is the greatest float.
    MaxLimit,
    /// The wall with this index.
    Wall(usize),
    /// A platform.
    Platform(Entity),
    /// An entity of a blocking type, or one that a platform cannot push aside.
    Obstacle(Entity),
    /// [`Host::blocking`](super::Host::blocking), with the number that it gave.
    Host(u64),
    /// The mover has [`BodyFlags::FIXED`](super::BodyFlags::FIXED).
    Fixed,
    /// The mover is bound to a level coordinate on this axis.
    LevelBind,
    /// The hole with this index: the ledge guard at its edge, or its side.
    Hole(usize),
    /// The ledge guard, at the edge of the wall or the platform that the mover stands on.
    Ledge,
}

impl Cause {
    pub(super) fn from_core(cause: inner::Cause) -> Self {
        match cause {
            inner::Cause::Check(check) => Self::Check(Checks::from_core(check)),
            inner::Cause::MinLimit => Self::MinLimit,
            inner::Cause::MaxLimit => Self::MaxLimit,
            inner::Cause::Wall(index) => Self::Wall(index as usize),
            inner::Cause::Platform(entity) => Self::Platform(Entity(entity)),
            inner::Cause::Obstacle(entity) => Self::Obstacle(Entity(entity)),
            inner::Cause::Host(blocker) => Self::Host(blocker),
            inner::Cause::Fixed => Self::Fixed,
            inner::Cause::LevelBind => Self::LevelBind,
            inner::Cause::Hole(index) => Self::Hole(index as usize),
            inner::Cause::Ledge => Self::Ledge,
        }
    }
}

/// The meeting of a box and a body that an [`Event`] is about.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Contact {
    /// Whom the event happened to.
    pub entity: Entity,
    /// The other party, if there is one.
    pub other: Option<Entity>,
    /// Where `entity` was: before a contact, and after a move.
    pub position: [f32; 3],
    /// The slot of the actor's box.
    pub slot: u32,
}

/// Something that happened during a call. The settings' `events` say which kinds are listed.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Event {
    /// A push by `other` slid `entity` along the ground.
    #[non_exhaustive]
    Dust {
        /// Who, and where.
        contact: Contact,
    },
    /// A box of the actor `other` selected `entity`.
    #[non_exhaustive]
    Contact {
        /// Who, and where.
        contact: Contact,
    },
    /// In a contact with `other`, a shove or keeping clear, `entity` fell short on one axis.
    #[non_exhaustive]
    Blocked {
        /// Who, and where.
        contact: Contact,
        /// The axis.
        axis: Axis,
        /// What was in the way.
        cause: Cause,
    },
    /// The actor `entity` recoiled from `other`.
    #[non_exhaustive]
    Reaction {
        /// Who, and where.
        contact: Contact,
        /// Whether it did on X, on Y and on Z.
        axes: [bool; 3],
    },
    /// Firm solids left the box in `slot` of `entity` overlapping one of `other`. With no `other`,
    /// the pass did not look at all that are near.
    #[non_exhaustive]
    Overlap {
        /// Who, and where.
        contact: Contact,
        /// Why.
        reason: OverlapReason,
    },
    /// clinch ended a bind.
    #[non_exhaustive]
    BindBroken {
        /// Whose bind it was.
        follower: Entity,
        /// Whom it followed.
        target: Option<Entity>,
        /// Why.
        reason: Reason,
        /// The bind's `serial`.
        serial: u64,
        /// For a hold, the follower's speed: how far it went in the latest step in which it was
        /// neither frozen nor fixed. 0 if that was the hold's first step.
        motion: [f32; 3],
    },
    /// A bind removed its follower. Always listed.
    #[non_exhaustive]
    Removed {
        /// Its handle, which is now stale.
        follower: Entity,
        /// Whom it followed.
        target: Option<Entity>,
        /// Why.
        reason: Reason,
    },
    /// A shove has run out.
    #[non_exhaustive]
    ShoveEnded {
        /// Whom it moved.
        victim: Entity,
        /// Its `source`.
        source: Option<Entity>,
    },
    /// Something is wrong with an entity, so it was left out. Always listed.
    #[non_exhaustive]
    Fault {
        /// The entity.
        entity: Entity,
        /// What is wrong.
        kind: ErrorKind,
    },
}

impl Event {
    fn from_core(event: inner::Event) -> Self {
        let (entity, other) = (Entity(event.subject.entity), event.other.map(Entity));
        let at = |Site { position, slot }| Contact { entity, other, position, slot: slot.into() };
        match event.what {
            Happening::Dust(site) => Self::Dust { contact: at(site) },
            Happening::Contact(site) => Self::Contact { contact: at(site) },
            Happening::Blocked { position, slot, axis, cause } => Self::Blocked {
                contact: at(Site { position, slot }),
                axis: Axis::from_core(axis),
                cause: Cause::from_core(cause),
            },
            Happening::Reaction(site, axes) => Self::Reaction {
                contact: at(site),
                axes: CoreAxis::ALL.map(|axis| axes.contains(Axes::only(axis))),
            },
            Happening::Overlap(site, why) => {
                Self::Overlap { contact: at(site), reason: OverlapReason::from_core(why) }
            }
            Happening::BindBroken(reason, inner::Parting { serial, motion }) => {
                let reason = Reason::from_core(reason);
                Self::BindBroken { follower: entity, target: other, reason, serial, motion }
            }
            Happening::Removed(reason) => {
                Self::Removed { follower: entity, target: other, reason: Reason::from_core(reason) }
            }
            Happening::ShoveEnded => Self::ShoveEnded { victim: entity, source: other },
            Happening::Fault(kind) => Self::Fault { entity, kind: ErrorKind::from_core(kind) },
        }
    }
}

/// Events.
impl<H> World<H> {
    /// The events since the latest tick, or part of one, began, oldest first. To change the world
    /// in answer to them, collect them first. A broken world has none.
    #[doc(alias = "clinch_events_get")]
    pub fn events(&self) -> impl Iterator<Item = Event> {
        let at = |index: usize| self.call(|core| Ok(core.events(index)?.next())).ok().flatten();
        (0..).map_while(at).map(Event::from_core)
    }

    /// How many more events there would have been, but for the settings' `event_capacity` or a lack
    /// of memory.
    #[doc(alias = "clinch_events_dropped")]
    pub fn dropped_events(&self) -> usize {
        self.call(|core| core.dropped_events()).map_or(0, |count| count as usize)
    }
}
