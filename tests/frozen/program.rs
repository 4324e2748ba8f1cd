//! Rust code that was written against release 1.0.0. It spells out each public struct in full, and
//! names each public item with its type, so it stops compiling if any of them changes.

use clinch::*;
use std::ffi::{c_char, c_void};
use std::ptr::null_mut;

const _: () = {
    let _: unsafe extern "C" fn(*mut Bind, u32) -> Status = clinch_bind_init;
    let _: unsafe extern "C" fn(*mut World, Entity, *const Bind) -> Status = clinch_bind_set;
    let _: unsafe extern "C" fn(*mut World, Entity, *mut Bind) -> Status = clinch_bind_get;
    let _: unsafe extern "C" fn(*mut World, Entity, u32, i64) -> Status = clinch_bind_set_property;
    let _: unsafe extern "C" fn(*mut World, Entity, u32, *mut i64) -> Status =
        clinch_bind_get_property;
    let _: unsafe extern "C" fn(*mut World, Entity, *mut u64) -> Status = clinch_bind_overrides;
    let _: unsafe extern "C" fn(*mut World, Entity, *mut Entity, u32, *mut u32) -> Status =
        clinch_bind_followers;
    let _: unsafe extern "C" fn(*mut World, Owner, i32, i32, u32, u32) -> Status = clinch_box_start;
    let _: unsafe extern "C" fn(*mut World, Owner, i32, i32, i32, i32, i32, i32, u32) -> Status =
        clinch_box_bounds;
    let _: unsafe extern "C" fn(*mut World, Owner, u32, i32, i32) -> Status = clinch_box_axis;
    let _: unsafe extern "C" fn(*mut World, Owner, i32, i32) -> Status = clinch_box_frames;
    let _: unsafe extern "C" fn(*mut World, Owner, u32) -> Status = clinch_box_enabled;
    let _: unsafe extern "C" fn(*mut World, Owner, u32) -> Status = clinch_box_solid;
    let _: unsafe extern "C" fn(*mut World, Owner, u32, f32, f32, f32) -> Status =
        clinch_box_attempt;
    let _: unsafe extern "C" fn(*mut World, Owner, u32, f32, f32, f32) -> Status =
        clinch_box_rebound;
    let _: unsafe extern "C" fn(*mut World, Owner, u32) -> Status = clinch_box_reference;
    let _: unsafe extern "C" fn(*mut World, Owner, u32) -> Status = clinch_box_permissions;
    let _: unsafe extern "C" fn(*mut World, Owner, u64) -> Status = clinch_box_include;
    let _: unsafe extern "C" fn(*mut World, Owner, u64) -> Status = clinch_box_exclude;
    let _: unsafe extern "C" fn(*mut World, Owner, f32) -> Status = clinch_box_weight;
    let _: unsafe extern "C" fn(*mut World, Owner, i32) -> Status = clinch_box_priority;
    let _: unsafe extern "C" fn(*mut World, Owner, u32) -> Status = clinch_box_inherit;
    let _: unsafe extern "C" fn(*mut World, Owner) -> Status = clinch_box_end;
    let _: unsafe extern "C" fn(*mut World, Owner) -> Status = clinch_box_cancel;
    let _: unsafe extern "C" fn(*mut World, Owner, i32, i32, u32, u32) -> Status = clinch_box_stop;
    let _: unsafe extern "C" fn(*mut World, Owner, i32, u32) -> Status = clinch_boxes_multiple;
    let _: unsafe extern "C" fn(*mut World, Entity, u32, f32, f32, f32) -> Status =
        clinch_defaults_attempt;
    let _: unsafe extern "C" fn(*mut World, Entity, u32, f32, f32, f32) -> Status =
        clinch_defaults_rebound;
    let _: unsafe extern "C" fn(*mut World, Entity, u32) -> Status = clinch_defaults_reference;
    let _: unsafe extern "C" fn(*mut World, Entity, u32) -> Status = clinch_defaults_permissions;
    let _: unsafe extern "C" fn(*mut World, Entity, u64) -> Status = clinch_defaults_include;
    let _: unsafe extern "C" fn(*mut World, Entity, u64) -> Status = clinch_defaults_exclude;
    let _: unsafe extern "C" fn(*mut World, Entity, f32) -> Status = clinch_defaults_weight;
    let _: unsafe extern "C" fn(*mut World, Entity, i32) -> Status = clinch_defaults_priority;
    let _: unsafe extern "C" fn(*mut World, Entity, u32) -> Status = clinch_defaults_inherit;
    let _: unsafe extern "C" fn(*mut Body, u32) -> Status = clinch_body_init;
    let _: unsafe extern "C" fn(*mut World, *mut Body, *mut c_void, u64, *mut Entity) -> Status =
        clinch_entity_add;
    let _: unsafe extern "C" fn(*mut World, Entity) -> Status = clinch_entity_remove;
    let _: unsafe extern "C" fn(*mut World, Entity, *mut EntityInfo) -> Status = clinch_entity_get;
    let _: unsafe extern "C" fn(*mut World, Entity, *mut c_void) -> Status = clinch_entity_set_user;
    let _: unsafe extern "C" fn(*mut World, *const Entity, u32, *mut Body, u32) -> Status =
        clinch_bodies_moved;
    let _: unsafe extern "C" fn(*mut World, *const Entity, u32) -> Status = clinch_order_set;
    let _: unsafe extern "C" fn(*mut World, *mut Entity, u32, *mut u32) -> Status =
        clinch_order_get;
    let _: unsafe extern "C" fn(*mut World, u64) -> Status = clinch_tick;
    let _: unsafe extern "C" fn(*mut World, u64) -> Status = clinch_push_pass;
    let _: unsafe extern "C" fn(*mut World, Entity, u64) -> Status = clinch_push_actor;
    let _: unsafe extern "C" fn(*mut World) -> Status = clinch_bind_pass;
    let _: unsafe extern "C" fn(*mut World, Entity) -> Status = clinch_bind_update;
    let _: unsafe extern "C" fn(*mut World) -> Status = clinch_scope_begin;
    let _: unsafe extern "C" fn(*mut World, Entity) -> Status = clinch_scope_changed;
    let _: unsafe extern "C" fn(*mut World) -> Status = clinch_scope_end;
    let _: unsafe extern "C" fn(*mut World, u32, *mut Event, u32, u32, *mut u32) -> Status =
        clinch_events_get;
    let _: unsafe extern "C" fn(*mut World, *mut u32) -> Status = clinch_events_dropped;
    let _: unsafe extern "C" fn(
        *mut World,
        Entity,
        Entity,
        u64,
        *mut Explanation,
        u32,
        u32,
    ) -> Status = clinch_explain;
    let _: unsafe extern "C" fn(*const Explanation, *mut c_char, u32, *mut u32) -> Status =
        clinch_explanation_text;
    let _: unsafe extern "C" fn(*mut World, *mut BoxSetHandle) -> Status = clinch_box_set_create;
    let _: unsafe extern "C" fn(*mut World, BoxSetHandle) -> Status = clinch_box_set_seal;
    let _: unsafe extern "C" fn(*mut World, BoxSetHandle) -> Status = clinch_box_set_release;
    let _: unsafe extern "C" fn(*mut World, Entity, BoxSetHandle) -> Status = clinch_boxes_use;
    let _: unsafe extern "C" fn(*mut World, Entity) -> Status = clinch_boxes_reset;
    let _: unsafe extern "C" fn(*mut World, Entity, *mut ActiveBox, u32, u32, *mut u32) -> Status =
        clinch_boxes_active;
    let _: unsafe extern "C" fn(*mut World, Owner, *mut c_char, u32, *mut u32) -> Status =
        clinch_boxes_dump;
    let _: unsafe extern "C" fn(*mut World, *mut u32) -> Status = clinch_snapshot_size;
    let _: unsafe extern "C" fn(*mut World, *mut c_void, u32, *mut u32) -> Status =
        clinch_snapshot_save;
    let _: unsafe extern "C" fn(
        *mut World,
        *const c_void,
        u32,
        FindPointers,
        *mut c_void,
    ) -> Status = clinch_snapshot_restore;
    let _: unsafe extern "C" fn(*mut World, *mut u64) -> Status = clinch_snapshot_checksum;
    let _: unsafe extern "C" fn(*mut World, f32, f32, f32, f32) -> Status = clinch_limits_set;
    let _: unsafe extern "C" fn(*mut World, *const Footprint, u32) -> Status = clinch_walls_set;
    let _: unsafe extern "C" fn(*mut World, f32, f32, f32, *mut f32) -> Status =
        clinch_walls_height;
    let _: extern "C" fn() -> u32 = clinch_version;
    let _: extern "C" fn(u32, u32) -> Status = clinch_version_check;
    let _: extern "C" fn(Status) -> *const c_char = clinch_status_name;
    let _: unsafe extern "C" fn(u32, *mut *mut World) -> Status = clinch_world_create;
    let _: unsafe extern "C" fn(*mut World) = clinch_world_destroy;
    let _: unsafe extern "C" fn(*mut World) -> Status = clinch_world_clear;
    let _: unsafe extern "C" fn(*mut World) -> *const c_char = clinch_world_message;
    let _: unsafe extern "C" fn(*mut World) -> Status = clinch_world_lock;
    let _: unsafe extern "C" fn(*mut World) -> Status = clinch_world_unlock;
    let _: unsafe extern "C" fn(*mut Hooks, u32) -> Status = clinch_hooks_init;
    let _: unsafe extern "C" fn(*mut World, *const Hooks) -> Status = clinch_world_set_hooks;
    let _: unsafe extern "C" fn(*mut World, u32, u32) -> Status = clinch_setting_set;
    let _: unsafe extern "C" fn(*mut World, u32, *mut u32) -> Status = clinch_setting_get;
};

#[rustfmt::skip]
const _: &[u64] = &[
    CLINCH_BIND_ANIMATION_TARGET, CLINCH_BIND_FRAME_TARGET, CLINCH_BIND_ANIMATION_REMOVE,
    CLINCH_BIND_FRAME_REMOVE, CLINCH_BIND_ANIMATION_DEFINED, CLINCH_BIND_FRAME_DEFINED,
    CLINCH_BIND_X_LEVEL, CLINCH_BIND_X_TARGET, CLINCH_BIND_Y_LEVEL, CLINCH_BIND_Y_TARGET,
    CLINCH_BIND_Z_LEVEL, CLINCH_BIND_Z_TARGET, CLINCH_BIND_XYZ_TARGET,
    CLINCH_BIND_OVERRIDE_FALL_LAND, CLINCH_BIND_OVERRIDE_DROPFRAME, CLINCH_BIND_OVERRIDE_LANDFRAME,
    CLINCH_BIND_OVERRIDE_SPECIAL_AI, CLINCH_BIND_OVERRIDE_SPECIAL_PLAYER, CLINCH_WORLD,
    CLINCH_TYPES_UNRESTRICTED, CLINCH_TYPES_OBSTACLES,
];

#[rustfmt::skip]
const _: &[i32] = &[
    CLINCH_DIRECTION_NONE, CLINCH_DIRECTION_SAME, CLINCH_DIRECTION_OPPOSITE, CLINCH_DIRECTION_RIGHT,
    CLINCH_DIRECTION_LEFT, CLINCH_DIRECTION_TOWARD, CLINCH_DIRECTION_AWAY, CLINCH_BOUND_MIN,
    CLINCH_BOUND_MAX, CLINCH_FRAME_DECLARED, CLINCH_FRAME_END, CLINCH_LAST_ASSUMED_ANIMATION,
    CLINCH_OK, CLINCH_FAULTS, CLINCH_ERROR_NULL, CLINCH_ERROR_STALE_HANDLE,
    CLINCH_ERROR_FOREIGN_HANDLE, CLINCH_ERROR_RANGE, CLINCH_ERROR_NOT_FINITE,
    CLINCH_ERROR_UNKNOWN_CONSTANT, CLINCH_ERROR_STRUCT_SIZE, CLINCH_ERROR_DECLARATION_OPEN,
    CLINCH_ERROR_NO_DECLARATION, CLINCH_ERROR_SEALED, CLINCH_ERROR_BUSY, CLINCH_ERROR_HOOK_DEPTH,
    CLINCH_ERROR_SCOPE, CLINCH_ERROR_NOT_LOCKED, CLINCH_ERROR_HOOK_MISMATCH,
    CLINCH_ERROR_UNSUPPORTED, CLINCH_ERROR_LIMIT, CLINCH_ERROR_OUT_OF_MEMORY,
    CLINCH_ERROR_BUFFER_TOO_SMALL, CLINCH_ERROR_SNAPSHOT_CORRUPT, CLINCH_ERROR_SNAPSHOT_VERSION,
    CLINCH_ERROR_SNAPSHOT_MISSING_SET, CLINCH_ERROR_SNAPSHOT_UNKNOWN_KEY, CLINCH_ERROR_BIND_CYCLE,
    CLINCH_ERROR_DESTROYED, CLINCH_ERROR_BROKEN, CLINCH_MAX_FRAME,
];

#[rustfmt::skip]
const _: &[u32] = &[
    CLINCH_BIND_PROPERTY_ANIMATION_FRAME, CLINCH_BIND_PROPERTY_ANIMATION_ID,
    CLINCH_BIND_PROPERTY_CONFIG, CLINCH_BIND_PROPERTY_DIRECTION_ADJUST,
    CLINCH_BIND_PROPERTY_META_DATA, CLINCH_BIND_PROPERTY_META_TAG, CLINCH_BIND_PROPERTY_OFFSET_X,
    CLINCH_BIND_PROPERTY_OFFSET_Y, CLINCH_BIND_PROPERTY_OFFSET_Z, CLINCH_BIND_PROPERTY_SORT_ID,
    CLINCH_BIND_PROPERTY_TARGET, CLINCH_FACING_LEFT, CLINCH_FACING_RIGHT, CLINCH_BODY_INVINCIBLE,
    CLINCH_BODY_IN_AIR, CLINCH_BODY_VULNERABLE, CLINCH_BODY_DOWN, CLINCH_BODY_PLATFORM,
    CLINCH_BODY_FROZEN, CLINCH_BODY_NO_SPEED, CLINCH_BODY_RESISTS_GRABS, CLINCH_BODY_NO_WALK,
    CLINCH_BODY_IGNORES_WALLS, CLINCH_BODY_IGNORES_PLATFORMS, CLINCH_BODY_IGNORES_OBSTACLES,
    CLINCH_AXIS_X, CLINCH_AXIS_Y, CLINCH_AXIS_Z, CLINCH_SLOTS, CLINCH_BOX_RESET,
    CLINCH_TEMPLATE_NONE, CLINCH_TEMPLATE_ATTACK, CLINCH_TEMPLATE_PASSIVE, CLINCH_REFERENCE_FACING,
    CLINCH_REFERENCE_RIGHT, CLINCH_REFERENCE_LEFT, CLINCH_SOLID_NO, CLINCH_SOLID_X, CLINCH_SOLID_XZ,
    CLINCH_TARGET_PLATFORM, CLINCH_TARGET_NOT_PLATFORM, CLINCH_TARGET_ANY_PLATFORM,
    CLINCH_TARGET_CAN_DAMAGE, CLINCH_TARGET_CANNOT_DAMAGE, CLINCH_TARGET_ANY_DAMAGE,
    CLINCH_TARGET_INVINCIBLE, CLINCH_TARGET_NOT_INVINCIBLE, CLINCH_TARGET_ANY_INVINCIBILITY,
    CLINCH_TARGET_IN_AIR, CLINCH_TARGET_ON_GROUND, CLINCH_TARGET_ANY_AIR, CLINCH_TARGET_VULNERABLE,
    CLINCH_TARGET_NOT_VULNERABLE, CLINCH_TARGET_ANY_VULNERABILITY, CLINCH_TARGET_DOWN,
    CLINCH_TARGET_NOT_DOWN, CLINCH_TARGET_ANY_DOWN, CLINCH_TARGET_SAME_TYPE,
    CLINCH_TARGET_DIFFERENT_TYPE, CLINCH_TARGET_ANY_TYPE, CLINCH_TARGET_ALL, CLINCH_TARGET_ATTACK,
    CLINCH_TARGET_PASSIVE, CLINCH_FIELD_ATTEMPT_X_LESS, CLINCH_FIELD_ATTEMPT_X_SAME,
    CLINCH_FIELD_ATTEMPT_X_GREATER, CLINCH_FIELD_ATTEMPT_Y_LESS, CLINCH_FIELD_ATTEMPT_Y_SAME,
    CLINCH_FIELD_ATTEMPT_Y_GREATER, CLINCH_FIELD_ATTEMPT_Z_LESS, CLINCH_FIELD_ATTEMPT_Z_SAME,
    CLINCH_FIELD_ATTEMPT_Z_GREATER, CLINCH_FIELD_REBOUND_X_LESS, CLINCH_FIELD_REBOUND_X_SAME,
    CLINCH_FIELD_REBOUND_X_GREATER, CLINCH_FIELD_REBOUND_Y_LESS, CLINCH_FIELD_REBOUND_Y_SAME,
    CLINCH_FIELD_REBOUND_Y_GREATER, CLINCH_FIELD_REBOUND_Z_LESS, CLINCH_FIELD_REBOUND_Z_SAME,
    CLINCH_FIELD_REBOUND_Z_GREATER, CLINCH_FIELD_REFERENCE, CLINCH_FIELD_PERMISSIONS,
    CLINCH_FIELD_INCLUDE, CLINCH_FIELD_EXCLUDE, CLINCH_FIELD_WEIGHT, CLINCH_FIELD_PRIORITY,
    CLINCH_FIELD_ALL, CLINCH_EVENT_DUST, CLINCH_EVENT_CONTACT, CLINCH_EVENT_BLOCKED,
    CLINCH_EVENT_REACTION, CLINCH_EVENT_BIND_BROKEN, CLINCH_EVENT_REMOVED, CLINCH_EVENT_FAULT,
    CLINCH_REASON_ANIMATION, CLINCH_REASON_FRAME, CLINCH_REASON_TARGET_REMOVED, CLINCH_CAUSE_NONE,
    CLINCH_CAUSE_CHECK, CLINCH_CAUSE_MIN_LIMIT, CLINCH_CAUSE_MAX_LIMIT, CLINCH_CAUSE_WALL,
    CLINCH_CAUSE_PLATFORM, CLINCH_CAUSE_OBSTACLE, CLINCH_CAUSE_HOST, CLINCH_VERDICT_PUSHES,
    CLINCH_VERDICT_SEPARATES, CLINCH_VERDICT_BLOCKED, CLINCH_VERDICT_ZERO_STRENGTH,
    CLINCH_VERDICT_LEFT_OPEN, CLINCH_VERDICT_BAD_BODY, CLINCH_VERDICT_NEVER_DECLARED,
    CLINCH_VERDICT_STOPPED, CLINCH_VERDICT_OUTSIDE_FRAMES, CLINCH_VERDICT_FROZEN,
    CLINCH_VERDICT_WINDOW_SPENT, CLINCH_VERDICT_SELF, CLINCH_VERDICT_OUTSIDE,
    CLINCH_VERDICT_SUPPORT, CLINCH_VERDICT_PERMISSION, CLINCH_VERDICT_NOT_INCLUDED,
    CLINCH_VERDICT_EXCLUDED, CLINCH_VERDICT_BOUND_PAIR, CLINCH_VERDICT_TAKEN,
    CLINCH_VERDICT_NOT_SOLID, CLINCH_CHANGED_POSITION, CLINCH_CHANGED_FACING_AND_SORT,
    CLINCH_CHANGED_ANIMATION, CLINCH_CHANGED_SUPPORT, CLINCH_VERSION_MAJOR, CLINCH_VERSION_MINOR,
    CLINCH_VERSION_PATCH, CLINCH_MAX_ENTITIES, CLINCH_MAX_WALLS, CLINCH_MAX_BOX_SETS,
    CLINCH_MAX_ANIMATIONS, CLINCH_MAX_DECLARATIONS, CLINCH_MAX_HOOK_DEPTH, CLINCH_MAX_EVENTS,
    CLINCH_MAX_SNAPSHOT_SIZE, CLINCH_MAX_STRUCT_SIZE, CLINCH_SETTING_DIALECT,
    CLINCH_SETTING_PUSH_WINDOW, CLINCH_SETTING_DUST_INTERVAL, CLINCH_SETTING_CHECKS,
    CLINCH_SETTING_OBSTACLE_TYPES, CLINCH_SETTING_BLOCKING_TYPES, CLINCH_SETTING_OPTIONS,
    CLINCH_SETTING_EVENTS, CLINCH_SETTING_EVENT_CAPACITY, CLINCH_SETTING_SIMD, CLINCH_DIALECT_SPEC,
    CLINCH_DIALECT_OPENBOR_4, CLINCH_DIALECT_OPENBOR_6391, CLINCH_CHECK_PLATFORM,
    CLINCH_CHECK_NO_SPEED, CLINCH_CHECK_RESISTS_GRABS, CLINCH_CHECK_NO_WALK, CLINCH_CHECK_ALL,
    CLINCH_OPTION_CHAIN_ORDER, CLINCH_OPTION_SPARE_BOUND_PAIRS, CLINCH_OPTION_SWEPT_MOVES,
    CLINCH_OPTION_PARTIAL_MOVES, CLINCH_SIMD_AUTO, CLINCH_SIMD_SCALAR, CLINCH_SIMD_SSE2,
    CLINCH_SIMD_AVX2, CLINCH_SIMD_NEON,
];

const _: Status = 0_i32;
const _: Entity = 0_u64;
const _: BoxSetHandle = 0_u64;
const _: Owner = 0_u64;
const _: FindPointers = None;

const _: Bind = Bind {
    size: 0_u32,
    direction: 0_i32,
    target: 0_u64,
    config: 0_u64,
    offset_x: 0_i32,
    offset_y: 0_i32,
    offset_z: 0_i32,
    sort_id: 0_i32,
    animation: 0_i32,
    frame: 0_i32,
    meta_tag: 0_i64,
    meta_data: null_mut(),
};

const FOOTPRINT: Footprint = Footprint {
    x: 0.0_f32,
    z: 0.0_f32,
    upper_left: 0.0_f32,
    lower_left: 0.0_f32,
    upper_right: 0.0_f32,
    lower_right: 0.0_f32,
    depth: 0.0_f32,
    height: 0.0_f32,
};

const BODY: Body = Body {
    size: 0_u32,
    x: 0.0_f32,
    y: 0.0_f32,
    z: 0.0_f32,
    facing: 0_u32,
    sort_id: 0_i32,
    animation: 0_i32,
    frame: 0_i32,
    flags: 0_u32,
    r#type: 0_u32,
    can_damage: 0_u32,
    base: 0.0_f32,
    height: 0.0_f32,
    reach_x: 0.0_f32,
    reach_z: 0.0_f32,
    reserved: 0_u32,
    support: 0_u64,
    platform: FOOTPRINT,
};

const _: ActiveBox = ActiveBox { slot: 0_u32, solid: 0_u32, min: [0.0_f32; 3], max: [0.0_f32; 3] };

const _: Event = Event {
    kind: 0_u32,
    code: 0_i32,
    entity: 0_u64,
    other: 0_u64,
    blocker: 0_u64,
    user: null_mut(),
    position: [0.0_f32; 3],
    slot: 0_u16,
    axes: 0_u16,
};

const _: Explanation = Explanation {
    size: 0_u32,
    slot: 0_u32,
    verdict: 0_u32,
    detail: 0_u32,
    axis: 0_u32,
    distance: 0.0_f32,
    request: [0.0_f32; 3],
    target_moves: [0.0_f32; 3],
    actor_moves: [0.0_f32; 3],
    cause: [0_u32; 3],
    blocker: [0_u64; 3],
};

const _: Change = Change {
    user: null_mut(),
    changed: 0_u32,
    x: 0.0_f32,
    y: 0.0_f32,
    z: 0.0_f32,
    facing: 0_u32,
    sort_id: 0_i32,
    animation: 0_i32,
    frame: 0_i32,
};

const _: Move = Move {
    size: 0_u32,
    swept: 0_u32,
    entity: 0_u64,
    user: null_mut(),
    from: [0.0_f32; 3],
    to: [0.0_f32; 3],
};

const _: Hooks = Hooks {
    size: 0_u32,
    reserved: 0_u32,
    context: null_mut(),
    read_bodies: None,
    write_bodies: None,
    read_bind: None,
    target_cleared: None,
    frame_count: None,
    blocking: None,
    other_to_self: None,
    self_to_other: None,
    enter_animation: None,
    enter_frame: None,
    remove: None,
};

const _: EntityInfo = EntityInfo {
    size: 0_u32,
    reserved: 0_u32,
    key: 0_u64,
    box_set: 0_u64,
    body: null_mut(),
    user: null_mut(),
};

const _: Pointers = Pointers { body: null_mut(), user: null_mut(), meta_data: null_mut() };

#[test]
#[allow(unsafe_code)]
fn a_body_that_is_spelled_out_in_full_is_accepted() {
    let mut body = Body { size: size_of::<Body>() as u32, ..BODY };
    let (mut world, mut entity) = (null_mut(), 0);
    // SAFETY: the pointers are to locals, which outlive the world.
    unsafe {
        assert_eq!(clinch_world_create(0, &mut world), CLINCH_OK);
        assert_eq!(clinch_entity_add(world, &mut body, null_mut(), 0, &mut entity), CLINCH_OK);
        assert_eq!(clinch_tick(world, 0), CLINCH_OK);
        clinch_world_destroy(world);
    }
}
