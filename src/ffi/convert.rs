//! Between the header's structs and numbers, and the core's types.

use crate::abi::{self, *};
use crate::boxes::policy::Types;
use crate::geometry::axis::Axes;
use crate::model::bind::{Bind, BindFlags, Direction};
use crate::model::body::Body;
use crate::model::events::{Cause, Event, Happening, Parting, Site};
use crate::model::handle::{Entity, HostRef};
use crate::model::hold::{Breaks, Record, Terms};
use crate::model::hooks::BodyChange;
use crate::model::settings::Checks;
use crate::support::error::{Result, known_flags};
use std::mem::offset_of;

/// Hooks read and write the core's bodies and changes where they lie.
macro_rules! same_offsets {
    ($core:ty, $c:ty: $($ours:ident = $($theirs:ident).+),*) => {
        const _: () = { $(assert!(offset_of!($core, $ours) == offset_of!($c, $($theirs).+));)* };
    };
}
same_offsets!(Body, BodyV2: x = v1.x, y = v1.y, z = v1.z, facing = v1.facing, sort_id = v1.sort_id,
    animation = v1.animation, frame = v1.frame, flags = v1.flags, type_bits = v1.r#type,
    can_damage = v1.can_damage, base = v1.base, height = v1.height, reach_x = v1.reach_x,
    reach_z = v1.reach_z, support = v1.support, platform = v1.platform, link = link,
    margin = margin, scale = scale, groups = groups, can_damage_groups = can_damage_groups);
same_offsets!(BodyChange, Change: body = user, changed = changed, position = x, facing = facing,
    sort_id = sort_id, animation = animation, frame = frame);
const _: () = assert!(
    size_of::<Body>() >= size_of::<BodyV2>() && size_of::<BodyChange>() == size_of::<Change>()
);

#[inline(always)]
pub(super) fn to_ref<T>(pointer: *mut T) -> HostRef {
    HostRef(pointer.expose_provenance())
}

#[inline(always)]
pub(super) fn from_ref<T>(reference: HostRef) -> *mut T {
    std::ptr::with_exposed_provenance_mut(reference.0)
}

pub(super) fn to_types(types: u64) -> Result<Types> {
    match types {
        CLINCH_TYPES_UNRESTRICTED => Ok(Types::Unrestricted),
        CLINCH_TYPES_OBSTACLES => Ok(Types::Obstacles),
        mask => known_flags("types", mask, u32::MAX).map(|()| Types::Mask(mask as u32)),
    }
}

#[inline]
pub(super) fn to_bind(given: &BindV2) -> Record {
    let BindV2 { v1: ref old, serial, target_point, follower_point, duration, ease_steps, .. } =
        *given;
    let bind = Bind {
        target: Entity::from_bits(old.target),
        config: BindFlags::from_bits_retain(old.config),
        direction: Direction::from_number(old.direction),
        offset: [old.offset_x, old.offset_y, old.offset_z],
        sort_id: old.sort_id,
        animation: old.animation,
        frame: old.frame,
        meta_tag: old.meta_tag,
        meta_data: to_ref(old.meta_data),
    };
    let fine = [given.fine_x, given.fine_y, given.fine_z];
    let breaks = Breaks::from_bits_retain(given.breaks);
    Record {
        bind,
        terms: Terms { serial, fine, target_point, follower_point, duration, ease_steps, breaks },
    }
}

#[inline]
pub(super) fn from_bind(Record { bind, terms }: &Record) -> BindV2 {
    let Bind {
        offset: [offset_x, offset_y, offset_z], sort_id, animation, frame, meta_tag, ..
    } = *bind;
    let [fine_x, fine_y, fine_z] = terms.fine;
    BindV2 {
        v1: abi::Bind {
            size: size_of::<BindV2>() as u32,
            direction: bind.direction.number(),
            target: Entity::bits_of(bind.target),
            config: bind.config.bits(),
            offset_x,
            offset_y,
            offset_z,
            sort_id,
            animation,
            frame,
            meta_tag,
            meta_data: from_ref(bind.meta_data),
        },
        serial: terms.serial,
        fine_x,
        fine_y,
        fine_z,
        target_point: terms.target_point,
        follower_point: terms.follower_point,
        duration: terms.duration,
        ease_steps: terms.ease_steps,
        breaks: terms.breaks.bits(),
    }
}

/// A `CLINCH_CAUSE_` value, and the blocker that it names.
pub(super) fn from_cause(cause: Option<Cause>) -> (u32, u64) {
    match cause {
        None => (CLINCH_CAUSE_NONE, 0),
        Some(Cause::Check(check)) => (CLINCH_CAUSE_CHECK, check.bits().into()),
        Some(Cause::Fixed) => (CLINCH_CAUSE_FIXED, 0),
        Some(Cause::LevelBind) => (CLINCH_CAUSE_LEVEL_BIND, 0),
        Some(Cause::Hole(index)) => (CLINCH_CAUSE_HOLE, index.into()),
        Some(Cause::Ledge) => (CLINCH_CAUSE_LEDGE, 0),
        Some(Cause::MinLimit) => (CLINCH_CAUSE_MIN_LIMIT, 0),
        Some(Cause::MaxLimit) => (CLINCH_CAUSE_MAX_LIMIT, 0),
        Some(Cause::Wall(index)) => (CLINCH_CAUSE_WALL, index.into()),
        Some(Cause::Platform(entity)) => (CLINCH_CAUSE_PLATFORM, entity.bits()),
        Some(Cause::Obstacle(entity)) => (CLINCH_CAUSE_OBSTACLE, entity.bits()),
        Some(Cause::Host(blocker)) => (CLINCH_CAUSE_HOST, blocker),
    }
}

/// A cause that makes no sense is shown as the host's.
pub(super) fn to_cause(cause: u32, blocker: u64) -> Option<Cause> {
    Some(match (cause, Entity::from_bits(blocker)) {
        (CLINCH_CAUSE_NONE, _) => return None,
        (CLINCH_CAUSE_CHECK, _) => Cause::Check(Checks::from_bits_retain(blocker as u32)),
        (CLINCH_CAUSE_FIXED, _) => Cause::Fixed,
        (CLINCH_CAUSE_LEVEL_BIND, _) => Cause::LevelBind,
        (CLINCH_CAUSE_HOLE, _) => Cause::Hole(blocker as u32),
        (CLINCH_CAUSE_LEDGE, _) => Cause::Ledge,
        (CLINCH_CAUSE_MIN_LIMIT, _) => Cause::MinLimit,
        (CLINCH_CAUSE_MAX_LIMIT, _) => Cause::MaxLimit,
        (CLINCH_CAUSE_WALL, _) => Cause::Wall(blocker as u32),
        (CLINCH_CAUSE_PLATFORM, Some(entity)) => Cause::Platform(entity),
        (CLINCH_CAUSE_OBSTACLE, Some(entity)) => Cause::Obstacle(entity),
        _host_or_nonsense => Cause::Host(blocker),
    })
}

pub(super) fn from_event(event: Event) -> EventV2 {
    let Parting { serial, motion } = match event.what {
        Happening::BindBroken(_, parting) => parting,
        _ => Parting::default(),
    };
    EventV2 { v1: to_first_members(event), serial, motion, reserved: 0 }
}

fn to_first_members(event: Event) -> abi::Event {
    let plain = |code: i32| abi::Event {
        kind: event.what.kind().bits(),
        code,
        entity: event.subject.entity.bits(),
        other: Entity::bits_of(event.other),
        blocker: 0,
        user: from_ref(event.subject.user),
        position: [0.0; 3],
        slot: 0,
        axes: 0,
    };
    let at = |Site { position, slot }: Site, axes: Axes| abi::Event {
        position,
        slot: slot.into(),
        axes: axes.bits().into(),
        ..plain(0)
    };
    match event.what {
        Happening::Dust(site) | Happening::Contact(site) => at(site, Axes::empty()),
        Happening::Reaction(site, axes) => at(site, axes),
        Happening::Blocked { position, slot, axis, cause } => {
            let (code, blocker) = from_cause(Some(cause));
            abi::Event {
                code: code as i32,
                blocker,
                ..at(Site { position, slot }, Axes::only(axis))
            }
        }
        Happening::BindBroken(reason, _) | Happening::Removed(reason) => plain(reason as i32),
        Happening::Fault(kind) => plain(kind as i32),
        Happening::ShoveEnded => plain(0),
        Happening::Overlap(site, why) => abi::Event { code: why as i32, ..at(site, Axes::empty()) },
    }
}
