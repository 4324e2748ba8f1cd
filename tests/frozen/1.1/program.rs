//! Rust code that was written against the C API's items that release 1.1.0 added. It spells out each
//! struct in full, and names each item with its type, so it stops compiling if any of them changes.
#![allow(clippy::type_complexity, reason = "the types are the point")]

use clinch::*;

const _: () = {
    let _: unsafe extern "C" fn(*mut World, Entity, u64, *mut Explanation) -> Status =
        clinch_shove_explain;
    let _: unsafe extern "C" fn(*mut World, Entity, u64, *mut Explanation) -> Status =
        clinch_bind_explain;
    let _: unsafe extern "C" fn(*mut ClinchPoint, u32) -> Status = clinch_point_init;
    let _: unsafe extern "C" fn(*mut World, Owner, *const ClinchPoint) -> Status =
        clinch_point_declare;
    let _: unsafe extern "C" fn(
        *mut World,
        Entity,
        u32,
        *mut f32,
        *mut f32,
        *mut f32,
        *mut u32,
    ) -> Status = clinch_point_locate;
    let _: unsafe extern "C" fn(*mut World, u64) -> Status = clinch_bind_pass_at;
    let _: unsafe extern "C" fn(*mut World, Entity, u64) -> Status = clinch_bind_update_at;
    let _: unsafe extern "C" fn(*mut World, Entity, f32, f32, f32, *mut ClinchTravel) -> Status =
        clinch_entity_move_by;
    let _: unsafe extern "C" fn(*mut World, f32, f32, f32, *mut ClinchFloor) -> Status =
        clinch_floor_under;
    let _: unsafe extern "C" fn(*mut World, Entity, *mut f32, *mut f32, *mut u32) -> Status =
        clinch_entity_find_place;
    let _: unsafe extern "C" fn(*mut World, u32) -> Status = clinch_world_preset;
    let _: unsafe extern "C" fn(*mut WholeBox, u32, u32) -> Status = clinch_box_init;
    let _: unsafe extern "C" fn(*mut World, Owner, *const WholeBox) -> Status = clinch_box_declare;
    let _: unsafe extern "C" fn(*mut ClinchShove, u32) -> Status = clinch_shove_init;
    let _: unsafe extern "C" fn(*mut World, Entity, *const ClinchShove) -> Status =
        clinch_shove_set;
    let _: unsafe extern "C" fn(*mut World, Entity, *mut ClinchShove) -> Status = clinch_shove_get;
    let _: unsafe extern "C" fn(*mut World) -> Status = clinch_solid_pass;
    let _: unsafe extern "C" fn(*mut World, f32, f32) -> Status = clinch_solid_tuning_set;
    let _: unsafe extern "C" fn(*mut World, *mut f32, *mut f32) -> Status = clinch_solid_tuning_get;
    let _: unsafe extern "C" fn(*mut World, Entity) -> Status = clinch_entity_teleported;
    let _: unsafe extern "C" fn(*mut World, *const Footprint, u32) -> Status = clinch_holes_set;
};

const _: () = {
    let _: u64 = CLINCH_BIND_KEEP_CLEAR;
    let _: u32 = CLINCH_BREAK_TARGET_ANIMATION;
    let _: u32 = CLINCH_BREAK_TARGET_DOWN;
    let _: u32 = CLINCH_BODY_NEVER_TARGET;
    let _: u32 = CLINCH_BODY_FIXED;
    let _: u32 = CLINCH_EVENT_OVERLAP;
    let _: u32 = CLINCH_EVENT_SHOVE_ENDED;
    let _: u32 = CLINCH_OVERLAP_RATE_LIMIT;
    let _: u32 = CLINCH_OVERLAP_NO_ROOM;
    let _: u32 = CLINCH_OVERLAP_WORK_LIMIT;
    let _: u32 = CLINCH_REASON_DURATION;
    let _: u32 = CLINCH_REASON_RELEASED;
    let _: u32 = CLINCH_REASON_TARGET_ANIMATION;
    let _: u32 = CLINCH_REASON_TARGET_DOWN;
    let _: u32 = CLINCH_CAUSE_FIXED;
    let _: u32 = CLINCH_CAUSE_LEVEL_BIND;
    let _: u32 = CLINCH_CAUSE_HOLE;
    let _: u32 = CLINCH_CAUSE_LEDGE;
    let _: u32 = CLINCH_VERDICT_NEVER_TARGET;
    let _: u32 = CLINCH_VERDICT_NO_SHOVE;
    let _: u32 = CLINCH_VERDICT_SHOVE_WAITS;
    let _: u32 = CLINCH_VERDICT_SHOVE_SPENT;
    let _: u32 = CLINCH_VERDICT_SHOVED;
    let _: u32 = CLINCH_VERDICT_UNBOUND;
    let _: u32 = CLINCH_VERDICT_FOLLOWS;
    let _: u32 = CLINCH_VERDICT_BIND_ENDS;
    let _: u32 = CLINCH_VERDICT_BIND_REMOVES;
    let _: u32 = CLINCH_NOTE_TARGET_POINT_MISSING;
    let _: u32 = CLINCH_NOTE_FOLLOWER_POINT_MISSING;
    let _: u32 = CLINCH_NOTE_POSED;
    let _: u32 = CLINCH_NOTE_EASING;
    let _: u32 = CLINCH_NOTE_PAUSED;
    let _: u32 = CLINCH_NOTE_SHOVE_RESISTED;
    let _: u32 = CLINCH_NOTE_SHOVE_ENDS;
    let _: u32 = CLINCH_FLOOR_GROUND;
    let _: u32 = CLINCH_FLOOR_WALL;
    let _: u32 = CLINCH_FLOOR_PLATFORM;
    let _: u32 = CLINCH_FLOOR_HOLE;
    let _: u32 = CLINCH_LAST_POINT;
    let _: u32 = CLINCH_POSE_FRAME;
    let _: u32 = CLINCH_POSE_DIRECTION;
    let _: u32 = CLINCH_POSE_SORT_ID;
    let _: u32 = CLINCH_POSE_RELEASE;
    let _: i32 = CLINCH_EVERY_ANIMATION;
    let _: u32 = CLINCH_PRESET_VERSUS;
    let _: u32 = CLINCH_PRESET_BRAWLER;
    let _: u32 = CLINCH_BOX_PRESET_PLAIN;
    let _: u32 = CLINCH_BOX_PRESET_BODY;
    let _: u32 = CLINCH_SHOVE_ADD;
    let _: u32 = CLINCH_OPTION_FIRM_SOLIDS;
    let _: u32 = CLINCH_OPTION_INWARD_MOVES;
    let _: u32 = CLINCH_OPTION_LEDGE_GUARD;
};

const _: fn(Bind) -> BindV2 = |v1| BindV2 {
    v1,
    serial: 0_u64,
    fine_x: 0.0_f32,
    fine_y: 0.0_f32,
    fine_z: 0.0_f32,
    target_point: 0_u32,
    follower_point: 0_u32,
    duration: 0_u32,
    ease_steps: 0_u32,
    breaks: 0_u32,
};

const _: fn(Body) -> BodyV2 = |v1| BodyV2 {
    v1,
    link: 0_u64,
    margin: 0.0_f32,
    scale: 0.0_f32,
    groups: 0_u32,
    can_damage_groups: 0_u32,
};

const _: fn(Event) -> EventV2 =
    |v1| EventV2 { v1, serial: 0_u64, motion: [0.0_f32; 3], reserved: 0_u32 };

const _: fn(Explanation) -> ExplanationV2 = |v1| ExplanationV2 {
    v1,
    notes: 0_u32,
    steps: 0_u32,
    target_point: 0_u32,
    follower_point: 0_u32,
};

const _: ClinchTravel = ClinchTravel {
    size: 0_u32,
    remaining: [0.0_f32; 3],
    cause: [0_u32; 3],
    reserved: 0_u32,
    blocker: [0_u64; 3],
};

const _: ClinchFloor =
    ClinchFloor { size: 0_u32, kind: 0_u32, surface: 0_u64, height: 0.0_f32, reserved: 0_u32 };

const _: ClinchPoint = ClinchPoint {
    size: 0_u32,
    animation: 0_i32,
    frame: 0_i32,
    number: 0_u32,
    x: 0.0_f32,
    y: 0.0_f32,
    z: 0.0_f32,
    pose: 0_u32,
    follower_frame: 0_i32,
    direction: 0_i32,
    sort_id: 0_i32,
    reserved: 0_u32,
};

const _: WholeBox = WholeBox {
    size: 0_u32,
    animation: 0_i32,
    first_frame: 0_i32,
    last_frame: 0_i32,
    slot: 0_u32,
    enabled: 0_u32,
    solid: 0_u32,
    ignores_ledge_guard: 0_u32,
    min_x: 0.0_f32,
    max_x: 0.0_f32,
    min_y: 0.0_f32,
    max_y: 0.0_f32,
    min_z: 0.0_f32,
    max_z: 0.0_f32,
    attempt: [[0.0_f32; 3]; 3],
    rebound: [[0.0_f32; 3]; 3],
    include: 0_u64,
    exclude: 0_u64,
    reference: 0_u32,
    permissions: 0_u32,
    weight: 0.0_f32,
    priority: 0_i32,
    inherit: 0_u32,
    reserved: 0_u32,
};

const _: ClinchShove = ClinchShove {
    size: 0_u32,
    flags: 0_u32,
    speed: [0.0_f32; 3],
    decay: 0.0_f32,
    steps: 0_u32,
    min_speed: 0.0_f32,
    source: 0_u64,
    source_multiplier: 0.0_f32,
    reserved: 0_u32,
};

/// A program of 1.0.0 may have taken these everyday words from another crate, also with a `*`.
mod beside_another_crate {
    mod other {
        pub struct Floor;
        pub struct Point;
        pub struct Shove;
        pub struct Travel;
    }

    use clinch::*;
    use other::*;

    const _: (Floor, Point, Shove, Travel, Status) = (Floor, Point, Shove, Travel, CLINCH_OK);
}
