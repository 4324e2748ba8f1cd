//! The Rust API's values, written as `scene.c` prints the C API's.

use clinch::safe::*;

pub fn floats(values: &[f32]) -> String {
    values.iter().map(|value| format!(" {:x}", value.to_bits())).collect()
}

pub fn handle(entity: Option<Entity>) -> u64 {
    entity.map_or(0, Entity::to_bits)
}

fn position_in<T: PartialEq + std::fmt::Debug>(list: &[T], value: T) -> i64 {
    list.iter().position(|it| *it == value).unwrap_or_else(|| panic!("{value:?}")) as i64
}

pub const SOLIDS: [Solid; 3] = [Solid::No, Solid::X, Solid::XZ];

pub fn solid(solid: Solid) -> i64 {
    position_in(&SOLIDS, solid)
}

pub fn reason(reason: Reason) -> i64 {
    use Reason::*;
    let all = [Animation, Frame, TargetRemoved, Duration, Released, TargetAnimation, TargetDown];
    position_in(&all, reason) + 1
}

fn cause(cause: Option<Cause>) -> (i64, u64) {
    let (code, blocker) = match cause {
        None => (clinch::CLINCH_CAUSE_NONE, 0),
        Some(Cause::Check(check)) => (clinch::CLINCH_CAUSE_CHECK, check.bits().into()),
        Some(Cause::MinLimit) => (clinch::CLINCH_CAUSE_MIN_LIMIT, 0),
        Some(Cause::MaxLimit) => (clinch::CLINCH_CAUSE_MAX_LIMIT, 0),
        Some(Cause::Wall(index)) => (clinch::CLINCH_CAUSE_WALL, index as u64),
        Some(Cause::Platform(entity)) => (clinch::CLINCH_CAUSE_PLATFORM, entity.to_bits()),
        Some(Cause::Obstacle(entity)) => (clinch::CLINCH_CAUSE_OBSTACLE, entity.to_bits()),
        Some(Cause::Host(blocker)) => (clinch::CLINCH_CAUSE_HOST, blocker),
        Some(Cause::Fixed) => (clinch::CLINCH_CAUSE_FIXED, 0),
        Some(Cause::LevelBind) => (clinch::CLINCH_CAUSE_LEVEL_BIND, 0),
        Some(Cause::Hole(index)) => (clinch::CLINCH_CAUSE_HOLE, index as u64),
        Some(Cause::Ledge) => (clinch::CLINCH_CAUSE_LEDGE, 0),
        Some(other) => panic!("{other:?}"),
    };
    (code.into(), blocker)
}

pub fn causes(causes: [Option<Cause>; 3]) -> String {
    causes.map(cause).map(|(code, blocker)| format!(" {code}:{blocker:x}")).concat()
}

pub fn floor(floor: Floor) -> String {
    let (kind, surface) = match floor.surface {
        Surface::Ground => (clinch::CLINCH_FLOOR_GROUND, 0),
        Surface::Wall(index) => (clinch::CLINCH_FLOOR_WALL, index as u64),
        Surface::Platform(entity) => (clinch::CLINCH_FLOOR_PLATFORM, entity.to_bits()),
        Surface::Hole(index) => (clinch::CLINCH_FLOOR_HOLE, index as u64),
        other => panic!("{other:?}"),
    };
    format!(" {kind}:{surface:x}{}", floats(&[floor.height]))
}

/// The names of the verdicts, in the order of their numbers.
const VERDICTS: &str = "Pushes Separates Blocked ZeroStrength LeftOpen BadBody NeverDeclared Stopped \
    OutsideFrames Frozen WindowSpent TargetIsActor Outside Support Permission NotIncluded Excluded \
    BoundPair Taken NotSolid NeverTarget NoShove ShoveWaits ShoveSpent Shoved Unbound Follows \
    BindEnds BindRemoves";

pub fn explanation(it: Explanation) -> String {
    let debug = format!("{:?}", it.verdict());
    let name = debug.split([' ', '(']).next().unwrap();
    let verdict = position_in(&Vec::from_iter(VERDICTS.split(' ')), name);
    let moves = floats([it.request(), it.target_moves(), it.actor_moves()].as_flattened());
    let (slot, steps, notes) = (it.slot(), it.steps(), it.notes().bits());
    format!(" {it} {slot} {verdict} {steps} {notes:x}{moves}{}", causes(it.stopped_by()))
}

/// The members of `clinch_event`.
#[derive(Default)]
struct Flat {
    kind: EventKinds,
    parties: [Option<Entity>; 2],
    code: (i64, u64),
    slot: u32,
    axes: u32,
    serial: u64,
    position: [f32; 3],
    motion: [f32; 3],
}

fn flatten(event: Event) -> Flat {
    let of = |kind, entity, other, code| Flat {
        kind,
        parties: [Some(entity), other],
        code: (code, 0),
        ..Flat::default()
    };
    let at = |kind, Contact { entity, other, position, slot, .. }, code| Flat {
        position,
        slot,
        ..of(kind, entity, other, code)
    };
    match event {
        Event::Dust { contact, .. } => at(EventKinds::DUST, contact, 0),
        Event::Contact { contact, .. } => at(EventKinds::CONTACT, contact, 0),
        Event::Blocked { contact, axis, cause: why, .. } => Flat {
            axes: 1 << axis as u32,
            code: cause(Some(why)),
            ..at(EventKinds::BLOCKED, contact, 0)
        },
        Event::Reaction { contact, axes, .. } => {
            let [x, y, z] = axes.map(u32::from);
            Flat { axes: x | y << 1 | z << 2, ..at(EventKinds::REACTION, contact, 0) }
        }
        Event::Overlap { contact, reason, .. } => {
            let all = [OverlapReason::RateLimit, OverlapReason::NoRoom, OverlapReason::WorkLimit];
            at(EventKinds::OVERLAP, contact, position_in(&all, reason) + 1)
        }
        Event::BindBroken { follower, target, reason: why, serial, motion, .. } => {
            Flat { serial, motion, ..of(EventKinds::BIND_BROKEN, follower, target, reason(why)) }
        }
        Event::Removed { follower, target, reason: why, .. } => {
            of(EventKinds::REMOVED, follower, target, reason(why))
        }
        Event::ShoveEnded { victim, source, .. } => of(EventKinds::SHOVE_ENDED, victim, source, 0),
        Event::Fault { entity, kind, .. } => {
            let status = match kind {
                ErrorKind::Range => clinch::CLINCH_ERROR_RANGE,
                ErrorKind::BindCycle => clinch::CLINCH_ERROR_BIND_CYCLE,
                ErrorKind::UnknownConstant => clinch::CLINCH_ERROR_UNKNOWN_CONSTANT,
                other => panic!("{other:?}"),
            };
            of(EventKinds::FAULT, entity, None, status.into())
        }
        other => panic!("{other:?}"),
    }
}

pub fn event(event: Event) -> String {
    let Flat { kind, parties, code: (code, blocker), slot, axes, serial, position, motion } =
        flatten(event);
    let ([entity, other], kind) = (parties.map(handle), kind.bits());
    let vectors = floats([position, motion].as_flattened());
    format!(
        "\nevent {kind:x} {entity:x} {other:x} {code}:{blocker:x} {slot} {axes} {serial}{vectors}"
    )
}
