//! Rust code that was written against `clinch::safe` of release 1.1.0. It names each public item with
//! its type, so it stops compiling if any of them changes.
#![allow(dead_code, clippy::type_complexity, reason = "it is enough that this compiles")]

use clinch::safe::*;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::ops::{IndexMut, RangeInclusive};

fn is_shareable<T: Debug + Send + Sync + Unpin + 'static>() {}
fn is_value<T: Copy + PartialEq + Debug + Send + Sync + Unpin + 'static>() {}
fn is_plain<T: Copy + Eq + Hash + Debug + Send + Sync + Unpin + 'static>() {}

macro_rules! field {
    ($owner:ident, $name:ident: $type:ty) => {
        let _: fn(&mut $owner) -> &mut $type = |it| &mut it.$name;
    };
    ($owner:ident, $name:ident: $type:ty, with setter) => {
        field!($owner, $name: $type);
        let _: fn($owner, $type) -> $owner = $owner::$name;
    };
}

macro_rules! variant {
    ($owner:ident::$variant:ident, $($name:ident: $type:ty),*) => {
        let _ = |it: $owner| {
            if let $owner::$variant { $($name,)* .. } = it {
                $(let _: $type = $name;)*
            }
        };
    };
}

fn handles() {
    let _: fn(Entity) -> u64 = Entity::to_bits;
    let _: fn(u64) -> Option<Entity> = Entity::from_bits;
    let _: fn(BoxSet) -> u64 = BoxSet::to_bits;
    let _: fn(u64) -> Option<BoxSet> = BoxSet::from_bits;
    let _: [fn(Entity) -> Owner; 2] = [Owner::Entity, Owner::from];
    let _: [fn(BoxSet) -> Owner; 2] = [Owner::Set, Owner::from];
    let _ = (Entity::cmp, BoxSet::cmp);
    is_plain::<(Entity, BoxSet, Owner)>();
}

fn flags() {
    let _: [BindFlags; 19] = [
        BindFlags::ANIMATION_TARGET,
        BindFlags::FRAME_TARGET,
        BindFlags::ANIMATION_REMOVE,
        BindFlags::FRAME_REMOVE,
        BindFlags::ANIMATION_DEFINED,
        BindFlags::FRAME_DEFINED,
        BindFlags::X_LEVEL,
        BindFlags::X_TARGET,
        BindFlags::Y_LEVEL,
        BindFlags::Y_TARGET,
        BindFlags::Z_LEVEL,
        BindFlags::Z_TARGET,
        BindFlags::XYZ_TARGET,
        BindFlags::OVERRIDE_FALL_LAND,
        BindFlags::OVERRIDE_DROPFRAME,
        BindFlags::OVERRIDE_LANDFRAME,
        BindFlags::OVERRIDE_SPECIAL_AI,
        BindFlags::OVERRIDE_SPECIAL_PLAYER,
        BindFlags::KEEP_CLEAR,
    ];
    let _: fn(u64) -> Option<BindFlags> = BindFlags::from_bits;
    is_plain::<BindFlags>();

    let _: [Breaks; 2] = [Breaks::TARGET_ANIMATION, Breaks::TARGET_DOWN];
    let _: fn(u32) -> Option<Breaks> = Breaks::from_bits;
    is_plain::<Breaks>();

    let _: [BodyFlags; 14] = [
        BodyFlags::INVINCIBLE,
        BodyFlags::IN_AIR,
        BodyFlags::VULNERABLE,
        BodyFlags::DOWN,
        BodyFlags::PLATFORM,
        BodyFlags::FROZEN,
        BodyFlags::NO_SPEED,
        BodyFlags::RESISTS_GRABS,
        BodyFlags::NO_WALK,
        BodyFlags::IGNORES_WALLS,
        BodyFlags::IGNORES_PLATFORMS,
        BodyFlags::IGNORES_OBSTACLES,
        BodyFlags::NEVER_TARGET,
        BodyFlags::FIXED,
    ];
    let _: fn(u32) -> Option<BodyFlags> = BodyFlags::from_bits;
    is_plain::<BodyFlags>();

    let _: [Changed; 4] =
        [Changed::POSITION, Changed::FACING_AND_SORT, Changed::ANIMATION, Changed::SUPPORT];
    let _: fn(u32) -> Option<Changed> = Changed::from_bits;
    is_plain::<Changed>();

    let _: [Notes; 7] = [
        Notes::TARGET_POINT_MISSING,
        Notes::FOLLOWER_POINT_MISSING,
        Notes::POSED,
        Notes::EASING,
        Notes::PAUSED,
        Notes::SHOVE_RESISTED,
        Notes::SHOVE_ENDS,
    ];
    let _: fn(u32) -> Option<Notes> = Notes::from_bits;
    is_plain::<Notes>();

    let _: [Hooks; 4] = [Hooks::BODIES, Hooks::BINDS, Hooks::BLOCKING, Hooks::CALLBACKS];
    let _: fn(u32) -> Option<Hooks> = Hooks::from_bits;
    is_plain::<Hooks>();

    let _: [Permissions; 16] = [
        Permissions::PLATFORM,
        Permissions::NOT_PLATFORM,
        Permissions::CAN_DAMAGE,
        Permissions::CANNOT_DAMAGE,
        Permissions::INVINCIBLE,
        Permissions::NOT_INVINCIBLE,
        Permissions::IN_AIR,
        Permissions::ON_GROUND,
        Permissions::VULNERABLE,
        Permissions::NOT_VULNERABLE,
        Permissions::DOWN,
        Permissions::NOT_DOWN,
        Permissions::SAME_TYPE,
        Permissions::DIFFERENT_TYPE,
        Permissions::ATTACK,
        Permissions::PASSIVE,
    ];
    let _: fn(u32) -> Option<Permissions> = Permissions::from_bits;
    is_plain::<Permissions>();

    let _: [Fields; 12] = [
        Fields::ATTEMPT_X,
        Fields::ATTEMPT_Y,
        Fields::ATTEMPT_Z,
        Fields::REBOUND_X,
        Fields::REBOUND_Y,
        Fields::REBOUND_Z,
        Fields::REFERENCE,
        Fields::PERMISSIONS,
        Fields::INCLUDE,
        Fields::EXCLUDE,
        Fields::WEIGHT,
        Fields::PRIORITY,
    ];
    let _: fn(u32) -> Option<Fields> = Fields::from_bits;
    is_plain::<Fields>();

    let _: [Checks; 4] =
        [Checks::PLATFORM, Checks::NO_SPEED, Checks::RESISTS_GRABS, Checks::NO_WALK];
    let _: fn(u32) -> Option<Checks> = Checks::from_bits;
    is_plain::<Checks>();

    let _: [Options; 7] = [
        Options::CHAIN_ORDER,
        Options::SPARE_BOUND_PAIRS,
        Options::SWEPT_MOVES,
        Options::PARTIAL_MOVES,
        Options::FIRM_SOLIDS,
        Options::INWARD_MOVES,
        Options::LEDGE_GUARD,
    ];
    let _: fn(u32) -> Option<Options> = Options::from_bits;
    is_plain::<Options>();

    let _: [EventKinds; 9] = [
        EventKinds::DUST,
        EventKinds::CONTACT,
        EventKinds::BLOCKED,
        EventKinds::REACTION,
        EventKinds::BIND_BROKEN,
        EventKinds::REMOVED,
        EventKinds::FAULT,
        EventKinds::OVERLAP,
        EventKinds::SHOVE_ENDED,
    ];
    let _: fn(u32) -> Option<EventKinds> = EventKinds::from_bits;
    is_plain::<EventKinds>();
}

fn structs() {
    field!(Bind, target: Option<Entity>, with setter);
    field!(Bind, flags: BindFlags, with setter);
    field!(Bind, direction: Direction, with setter);
    field!(Bind, offset: [i32; 3], with setter);
    field!(Bind, sort_id: i32, with setter);
    field!(Bind, animation: i32, with setter);
    field!(Bind, frame: i32, with setter);
    field!(Bind, meta_tag: i64, with setter);
    field!(Bind, serial: u64, with setter);
    field!(Bind, fine: [f32; 3], with setter);
    field!(Bind, target_point: u32, with setter);
    field!(Bind, follower_point: u32, with setter);
    field!(Bind, duration: u32, with setter);
    field!(Bind, ease_steps: u32, with setter);
    field!(Bind, breaks: Breaks, with setter);
    is_value::<Bind>();

    field!(Point, number: u32, with setter);
    field!(Point, offset: [f32; 3], with setter);
    field!(Point, animation: Option<i32>, with setter);
    field!(Point, frame: i32, with setter);
    field!(Point, follower_frame: Option<i32>, with setter);
    field!(Point, direction: Option<Direction>, with setter);
    field!(Point, sort_id: Option<i32>, with setter);
    field!(Point, release: bool, with setter);
    is_value::<Point>();

    field!(Body, x: f32, with setter);
    field!(Body, y: f32, with setter);
    field!(Body, z: f32, with setter);
    field!(Body, facing: Facing, with setter);
    field!(Body, sort_id: i32, with setter);
    field!(Body, animation: i32, with setter);
    field!(Body, frame: i32, with setter);
    field!(Body, flags: BodyFlags, with setter);
    field!(Body, type_bits: u32, with setter);
    field!(Body, can_damage: u32, with setter);
    field!(Body, base: f32, with setter);
    field!(Body, height: f32, with setter);
    field!(Body, reach_x: f32, with setter);
    field!(Body, reach_z: f32, with setter);
    field!(Body, support: Option<Entity>, with setter);
    field!(Body, platform: Footprint, with setter);
    field!(Body, link: Option<Entity>, with setter);
    field!(Body, margin: f32, with setter);
    field!(Body, scale: f32, with setter);
    field!(Body, groups: u32, with setter);
    field!(Body, can_damage_groups: u32, with setter);
    is_value::<Body>();

    field!(Change, changed: Changed);
    field!(Change, position: [f32; 3]);
    field!(Change, facing: Facing);
    field!(Change, sort_id: i32);
    field!(Change, animation: i32);
    field!(Change, frame: i32);
    is_value::<Change>();

    field!(ActiveBox, slot: u32);
    field!(ActiveBox, solid: Solid);
    field!(ActiveBox, min: [f32; 3]);
    field!(ActiveBox, max: [f32; 3]);
    is_value::<ActiveBox>();

    field!(Contact, entity: Entity);
    field!(Contact, other: Option<Entity>);
    field!(Contact, position: [f32; 3]);
    field!(Contact, slot: u32);
    is_value::<Contact>();

    field!(Move, entity: Entity);
    field!(Move, swept: bool);
    field!(Move, from: [f32; 3]);
    field!(Move, to: [f32; 3]);
    is_value::<Move>();

    field!(Block, fraction: f32);
    field!(Block, blocker: u64);
    is_value::<Block>();

    field!(PushBox, min: [f32; 3], with setter);
    field!(PushBox, max: [f32; 3], with setter);
    field!(PushBox, animation: Option<i32>, with setter);
    field!(PushBox, first_frame: i32, with setter);
    field!(PushBox, last_frame: Option<i32>, with setter);
    field!(PushBox, slot: u32, with setter);
    field!(PushBox, enabled: bool, with setter);
    field!(PushBox, solid: Solid, with setter);
    field!(PushBox, ignores_ledge_guard: bool, with setter);
    field!(PushBox, attempt: [[f32; 3]; 3], with setter);
    field!(PushBox, rebound: [[f32; 3]; 3], with setter);
    field!(PushBox, reference: Reference, with setter);
    field!(PushBox, permissions: Permissions, with setter);
    field!(PushBox, include: Types, with setter);
    field!(PushBox, exclude: Types, with setter);
    field!(PushBox, weight: f32, with setter);
    field!(PushBox, priority: i32, with setter);
    field!(PushBox, inherit: Fields, with setter);
    is_value::<PushBox>();

    field!(Settings, dialect: Dialect, with setter);
    field!(Settings, push_window: u32, with setter);
    field!(Settings, dust_interval: u32, with setter);
    field!(Settings, checks: Checks, with setter);
    field!(Settings, obstacle_types: u32, with setter);
    field!(Settings, blocking_types: u32, with setter);
    field!(Settings, options: Options, with setter);
    field!(Settings, solid_rate: f32, with setter);
    field!(Settings, teleport_distance: f32, with setter);
    field!(Settings, events: EventKinds, with setter);
    field!(Settings, event_capacity: u32, with setter);
    field!(Settings, simd: Simd, with setter);
    is_value::<Settings>();

    field!(Shove, speed: [f32; 3], with setter);
    field!(Shove, decay: f32, with setter);
    field!(Shove, steps: u32, with setter);
    field!(Shove, min_speed: f32, with setter);
    field!(Shove, source: Option<Entity>, with setter);
    field!(Shove, source_multiplier: f32, with setter);
    is_value::<Shove>();

    field!(Travel, remaining: [f32; 3]);
    field!(Travel, stopped_by: [Option<Cause>; 3]);
    is_value::<Travel>();

    field!(Floor, surface: Surface);
    field!(Floor, height: f32);
    is_value::<Floor>();

    field!(Outcome, last_fault: Option<(Entity, Error)>);
}

fn enums() {
    let _: [Direction; 7] = [
        Direction::Keep,
        Direction::Same,
        Direction::Opposite,
        Direction::Right,
        Direction::Left,
        Direction::Toward,
        Direction::Away,
    ];
    let _: fn(i32) -> Direction = Direction::Number;
    is_plain::<Direction>();

    let _: [Axis; 3] = [Axis::X, Axis::Y, Axis::Z];
    is_plain::<Axis>();

    let _: [Facing; 2] = [Facing::Left, Facing::Right];
    is_plain::<Facing>();

    let _: [ErrorKind; 21] = [
        ErrorKind::StaleHandle,
        ErrorKind::ForeignHandle,
        ErrorKind::Range,
        ErrorKind::NotFinite,
        ErrorKind::UnknownConstant,
        ErrorKind::DeclarationOpen,
        ErrorKind::NoDeclaration,
        ErrorKind::Sealed,
        ErrorKind::Busy,
        ErrorKind::HookDepth,
        ErrorKind::Scope,
        ErrorKind::HookMismatch,
        ErrorKind::Unsupported,
        ErrorKind::Limit,
        ErrorKind::OutOfMemory,
        ErrorKind::SnapshotCorrupt,
        ErrorKind::SnapshotVersion,
        ErrorKind::SnapshotMissingSet,
        ErrorKind::SnapshotUnknownKey,
        ErrorKind::BindCycle,
        ErrorKind::Broken,
    ];
    is_plain::<ErrorKind>();

    let _: [Reason; 7] = [
        Reason::Animation,
        Reason::Frame,
        Reason::TargetRemoved,
        Reason::Duration,
        Reason::Released,
        Reason::TargetAnimation,
        Reason::TargetDown,
    ];
    is_plain::<Reason>();

    let _: [OverlapReason; 3] =
        [OverlapReason::RateLimit, OverlapReason::NoRoom, OverlapReason::WorkLimit];
    is_plain::<OverlapReason>();

    let _: [Cause; 5] =
        [Cause::MinLimit, Cause::MaxLimit, Cause::Fixed, Cause::LevelBind, Cause::Ledge];
    let _: fn(Checks) -> Cause = Cause::Check;
    let _: fn(usize) -> Cause = Cause::Wall;
    let _: fn(Entity) -> Cause = Cause::Platform;
    let _: fn(Entity) -> Cause = Cause::Obstacle;
    let _: fn(u64) -> Cause = Cause::Host;
    let _: fn(usize) -> Cause = Cause::Hole;
    is_plain::<Cause>();

    variant!(Event::Dust, contact: Contact);
    variant!(Event::Contact, contact: Contact);
    variant!(Event::Blocked, contact: Contact, axis: Axis, cause: Cause);
    variant!(Event::Reaction, contact: Contact, axes: [bool; 3]);
    variant!(Event::Overlap, contact: Contact, reason: OverlapReason);
    variant!(Event::BindBroken, follower: Entity, target: Option<Entity>, reason: Reason, serial: u64, motion: [f32; 3]);
    variant!(Event::Removed, follower: Entity, target: Option<Entity>, reason: Reason);
    variant!(Event::ShoveEnded, victim: Entity, source: Option<Entity>);
    variant!(Event::Fault, entity: Entity, kind: ErrorKind);
    is_value::<Event>();

    let _: [Verdict; 24] = [
        Verdict::Pushes,
        Verdict::Separates,
        Verdict::Blocked,
        Verdict::ZeroStrength,
        Verdict::LeftOpen,
        Verdict::BadBody,
        Verdict::NeverDeclared,
        Verdict::Stopped,
        Verdict::OutsideFrames,
        Verdict::Frozen,
        Verdict::WindowSpent,
        Verdict::TargetIsActor,
        Verdict::Support,
        Verdict::NotIncluded,
        Verdict::Excluded,
        Verdict::BoundPair,
        Verdict::NotSolid,
        Verdict::NeverTarget,
        Verdict::NoShove,
        Verdict::ShoveWaits,
        Verdict::ShoveSpent,
        Verdict::Shoved,
        Verdict::Unbound,
        Verdict::Follows,
    ];
    variant!(Verdict::Outside, axis: Axis, distance: f32);
    let _: fn(Permissions) -> Verdict = Verdict::Permission;
    let _: fn(u32) -> Verdict = Verdict::Taken;
    let _: fn(Reason) -> Verdict = Verdict::BindEnds;
    let _: fn(Reason) -> Verdict = Verdict::BindRemoves;
    is_value::<Verdict>();

    let _: [Solid; 3] = [Solid::No, Solid::X, Solid::XZ];
    is_plain::<Solid>();

    let _: [Reference; 3] = [Reference::Facing, Reference::Right, Reference::Left];
    is_plain::<Reference>();

    let _: [Template; 3] = [Template::Keep, Template::Attack, Template::Passive];
    is_plain::<Template>();

    let _: [Types; 2] = [Types::Unrestricted, Types::Obstacles];
    let _: fn(u32) -> Types = Types::Mask;
    is_plain::<Types>();

    let _: fn(Axis, [f32; 3]) -> Field = Field::Attempt;
    let _: fn(Axis, [f32; 3]) -> Field = Field::Rebound;
    let _: fn(Reference) -> Field = Field::Reference;
    let _: fn(Permissions) -> Field = Field::Permissions;
    let _: fn(Types) -> Field = Field::Include;
    let _: fn(Types) -> Field = Field::Exclude;
    let _: fn(f32) -> Field = Field::Weight;
    let _: fn(i32) -> Field = Field::Priority;
    let _: fn(Fields) -> Field = Field::Inherit;
    is_value::<Field>();

    let _: fn([i32; 3], [i32; 3], Template) -> BoxEdit = BoxEdit::Bounds;
    let _: fn(Axis, i32, i32) -> BoxEdit = BoxEdit::Axis;
    let _: fn(Option<i32>, Option<i32>) -> BoxEdit = BoxEdit::Frames;
    let _: fn(bool) -> BoxEdit = BoxEdit::Enabled;
    let _: fn(Solid) -> BoxEdit = BoxEdit::Solid;
    let _: fn(Field) -> BoxEdit = BoxEdit::Field;
    is_value::<BoxEdit>();

    let _: [Preset; 2] = [Preset::Versus, Preset::Brawler];
    is_plain::<Preset>();

    let _: [Dialect; 3] = [Dialect::Spec, Dialect::OpenBor4, Dialect::OpenBor6391];
    is_plain::<Dialect>();

    let _: [Simd; 5] = [Simd::Auto, Simd::Scalar, Simd::Sse2, Simd::Avx2, Simd::Neon];
    is_plain::<Simd>();

    let _: [Surface; 1] = [Surface::Ground];
    let _: fn(usize) -> Surface = Surface::Wall;
    let _: fn(Entity) -> Surface = Surface::Platform;
    let _: fn(usize) -> Surface = Surface::Hole;
    is_plain::<Surface>();
}

/// These two will never have another variant.
fn closed_enums(axis: Axis, facing: Facing) {
    let (Axis::X | Axis::Y | Axis::Z) = axis;
    let (Facing::Left | Facing::Right) = facing;
}

fn methods() {
    let _: fn(Entity) -> Bind = Bind::to;

    let _: fn(u32, [f32; 3]) -> Point = Point::new;

    let _: fn([f32; 3]) -> Body = Body::at;
    let _: fn(&Body) -> [f32; 3] = Body::position;
    let _: fn(&mut Body, [f32; 3]) = Body::set_position;

    let _: fn(&Change, &mut Body) = Change::apply_to;

    let _: fn(&Error) -> ErrorKind = Error::kind;

    let _: fn(&Explanation) -> u32 = Explanation::slot;
    let _: fn(&Explanation) -> Verdict = Explanation::verdict;
    let _: fn(&Explanation) -> [f32; 3] = Explanation::request;
    let _: fn(&Explanation) -> [f32; 3] = Explanation::target_moves;
    let _: fn(&Explanation) -> [f32; 3] = Explanation::actor_moves;
    let _: fn(&Explanation) -> [Option<Cause>; 3] = Explanation::stopped_by;
    let _: fn(&Explanation) -> Notes = Explanation::notes;
    let _: fn(&Explanation) -> u32 = Explanation::steps;

    let _: fn(f32, u64) -> Block = Block::new;

    let _: fn([f32; 3], [f32; 3]) -> PushBox = PushBox::new;
    let _: fn([f32; 3], [f32; 3]) -> PushBox = PushBox::body;
    let _: fn(PushBox, Axis, [f32; 3]) -> PushBox = PushBox::attempt_on;
    let _: fn(PushBox, Axis, [f32; 3]) -> PushBox = PushBox::rebound_on;

    let _: fn([f32; 3]) -> Shove = Shove::new;

    let _: fn(&Snapshot) -> &[u8] = Snapshot::bytes;
}

fn calls<H: Host>() {
    let _: fn() -> World = World::new;
    let _: fn(&mut World<H>, Entity, Bind) -> Result = World::set_bind;
    let _: fn(&World<H>, Entity) -> Result<Bind> = World::bind;
    let _: fn(&World<H>, Entity) -> Result<BindFlags> = World::overrides;
    let _: fn(&World<H>, Entity) -> Result<Vec<Entity>> = World::followers;

    let _: fn(&mut World<H>, Owner, PushBox) -> Result = World::declare_box;
    let _: fn(&mut World<H>, Owner, Point) -> Result = World::declare_point;
    let _: fn(&mut World<H>, Owner, i32, bool) -> Result = World::set_multiple;
    let _: fn(&mut World<H>, Option<Entity>, Field) -> Result = World::set_default;
    let _: fn(&mut World<H>) -> Result<BoxSet> = World::create_box_set;
    let _: fn(&mut World<H>, BoxSet) -> Result = World::seal_box_set;
    let _: fn(&mut World<H>, BoxSet) -> Result = World::release_box_set;
    let _: fn(&mut World<H>, Entity, Option<BoxSet>) -> Result = World::use_box_set;
    let _: fn(&World<H>, Entity) -> Result<Option<BoxSet>> = World::box_set;
    let _: fn(&mut World<H>, Entity) -> Result = World::reset_boxes;
    let _: fn(&World<H>, Entity, u32) -> Result<Option<[f32; 3]>> = World::locate_point;
    let _: fn(&World<H>, Owner) -> Result<String> = World::dump_boxes;

    let _: fn(&mut World<H>, Owner, i32, i32, u32, bool) -> Result = World::start_box;
    let _: fn(&mut World<H>, Owner, BoxEdit) -> Result = World::edit_box;
    let _: fn(&mut World<H>, Owner) -> Result = World::end_box;
    let _: fn(&mut World<H>, Owner) -> Result = World::cancel_box;

    let _: fn(H) -> World<H> = World::with_host;
    let _: fn(H, u16) -> World<H> = World::with_host_and_tag;
    let _: fn(&World<H>) -> &H = World::host;
    let _: fn(&mut World<H>) -> &mut H = World::host_mut;
    let _: fn(&mut World<H>, u64, Body) -> Result<Entity> = World::add;
    let _: fn(&mut World<H>, u64) -> Result<Entity> = World::add_hosted;
    let _: fn(&mut World<H>, Entity) -> Result = World::remove;
    let _: fn(&mut World<H>) -> Result = World::clear;
    let _: fn(&World<H>, Entity) -> bool = World::contains;
    let _: fn(&World<H>, Entity) -> Result<u64> = World::key;
    let _: fn(&World<H>, Entity) -> Result<&Body> = World::body;
    let _: fn(&mut World<H>, Entity) -> Result<&mut Body> = World::body_mut;
    let _: fn(&World<H>) -> Result<Vec<Entity>> = World::order;
    let _: fn(&mut World<H>, &[Entity]) -> Result = World::set_order;
    let _: fn(&mut World<H>, Entity) -> Result = World::mark_teleported;
    let _: fn(&mut World<H>) -> Result = World::begin_scope;
    let _: fn(&mut World<H>, Entity) -> Result = World::mark_changed;
    let _: fn(&mut World<H>) -> Result = World::end_scope;

    let _: fn(&World<H>) -> usize = World::dropped_events;

    let _: fn(&mut World<H>, Entity, Entity, u64) -> Result<Vec<Explanation>> = World::explain;
    let _: fn(&mut World<H>, Entity, u64) -> Result<Explanation> = World::explain_shove;
    let _: fn(&mut World<H>, Entity, u64) -> Result<Explanation> = World::explain_bind;

    let _: fn(&mut World<H>, Preset) -> Result = World::apply_preset;
    let _: fn(&World<H>) -> Result<Settings> = World::settings;
    let _: fn(&mut World<H>, Settings) -> Result = World::set_settings;

    let _: fn(&mut World<H>, Entity, Shove) -> Result = World::set_shove;
    let _: fn(&mut World<H>, Entity, Shove) -> Result = World::add_shove;
    let _: fn(&World<H>, Entity) -> Result<Option<Shove>> = World::shove;

    let _: fn(&World<H>) -> Result<Snapshot> = World::save;
    let _: fn(&World<H>, &mut Snapshot) -> Result = World::save_into;
    let _: fn(&mut World<H>, &Snapshot) -> Result = World::restore;
    let _: fn(&World<H>) -> Result<u64> = World::checksum;

    let _: fn(&mut World<H>, RangeInclusive<f32>, RangeInclusive<f32>) -> Result =
        World::set_limits;
    let _: fn(&mut World<H>, &[Footprint]) -> Result = World::set_walls;
    let _: fn(&mut World<H>, &[Footprint]) -> Result = World::set_holes;
    let _: fn(&World<H>, [f32; 3]) -> Result<Option<f32>> = World::wall_height;

    let _: fn(&mut World<H>, Entity, [f32; 3]) -> Result<Travel> = World::move_by;
    let _: fn(&mut World<H>, [f32; 3]) -> Result<Floor> = World::floor_under;
    let _: fn(&mut World<H>, Entity) -> Result<Option<[f32; 2]>> = World::find_place;

    let _: fn(&mut World<H>, u64) -> Result<Outcome> = World::tick;
    let _: fn(&mut World<H>, u64) -> Result<Outcome> = World::push_pass;
    let _: fn(&mut World<H>, Entity, u64) -> Result<Outcome> = World::push_actor;
    let _: fn(&mut World<H>) -> Result<Outcome> = World::solid_pass;
    let _: fn(&mut World<H>, Option<u64>) -> Result<Outcome> = World::bind_pass;
    let _: fn(&mut World<H>, Entity, Option<u64>) -> Result<Outcome> = World::update_bind;
}

fn generic_calls<H: Host>(world: &mut World<H>, snapshot: &Snapshot, entity: Entity) -> Result {
    let _: Option<(Entity, &mut Body)> = world.bodies_mut().next();
    world.restore_bytes(&[], |_: u64, _: Entity| None::<Body>)?;
    world.declare_box(entity, PushBox::default())?;
    let world = &*world;
    let _: Option<(Entity, &Body)> = world.bodies().next();
    let _: Option<ActiveBox> = world.active_boxes(entity)?.next();
    let _: Option<Event> = world.events().next();
    let _: Option<(u64, &Body)> = snapshot.bodies().next();
    Ok(())
}

fn traits<H: Host + Default + Send + Sync + Unpin + 'static, Unshared: Host + Send>() {
    fn is_error<T: std::error::Error + Copy>() {}
    fn is_text<T: Display>() {}
    fn has_bodies<T: IndexMut<Entity, Output = Body>>() {}
    fn has_default<T: Default>() {}
    fn is_send<T: Send>() {}
    let _: fn(Result<u8>) -> std::result::Result<u8, Error> = |it| it;
    let _: fn(Footprint) -> clinch::Footprint = |it| it;
    let _ = (Snapshot::clone, |it: &Outcome| *it);
    is_error::<Error>();
    is_text::<Explanation>();
    is_value::<Explanation>();
    is_shareable::<(World<H>, Snapshot, Outcome, Error)>();
    is_send::<World<Unshared>>();
    has_bodies::<World<H>>();
    has_default::<(World, World<H>, Snapshot, Body, Bind, PushBox, Shove, Facing, Direction)>();
    has_default::<(
        BodyFlags,
        BindFlags,
        Breaks,
        Changed,
        Checks,
        EventKinds,
        Fields,
        Hooks,
        Notes,
        Options,
        Permissions,
    )>();
}

/// A host needs no more than this.
struct Least;

impl Host for Least {
    const HOOKS: Hooks = Hooks::empty();
}

fn hooks<H: Host>() {
    let _: fn(&H, Entity, u64) -> Body = H::read_body;
    let _: fn(&mut H, Entity, u64, &Change) = H::write_body;
    let _: fn(&H, Entity, u64) -> Bind = H::read_bind;
    let _: fn(&mut H, Entity, u64) = H::target_cleared;
    let _: fn(&H, Entity, u64, i32) -> Option<i32> = H::frame_count;
    let _: fn(&World<H>, &Move) -> Option<Block> = H::blocking;
    let _: fn(&mut World<H>, Entity, Entity) = H::other_to_self;
    let _: fn(&mut World<H>, Entity, Option<Entity>) = H::self_to_other;
    let _: fn(&mut World<H>, Entity, i32) -> bool = H::enter_animation;
    let _: fn(&mut World<H>, Entity, i32) -> bool = H::enter_frame;
    let _: fn(&mut World<H>, Entity, Reason) = H::remove;
}

const BODY_BOX: PushBox = PushBox::body([0.0; 3], [1.0; 3]).slot(1).attempt_on(Axis::X, [0.0; 3]);
const HAND: Point = Point::new(1, [0.0; 3]).release(true);
const WALL: Block = Block::new(0.0, 0);
