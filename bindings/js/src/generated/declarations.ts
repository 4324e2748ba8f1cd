// `make header` generates this file. Its comments are those of clinch.h.

/** What the module exports. */
export interface Declarations {
  clinch_bind_init(bind: number, size: number): number;
  clinch_bind_set(world: number, entity: bigint, bind: number): number;
  clinch_bind_get(world: number, entity: bigint, bind: number): number;
  clinch_bind_set_property(world: number, entity: bigint, property: number, value: bigint): number;
  clinch_bind_get_property(world: number, entity: bigint, property: number, value: number): number;
  clinch_bind_overrides(world: number, entity: bigint, overrides: number): number;
  clinch_bind_followers(world: number, entity: bigint, followers: number, capacity: number, count: number): number;
  clinch_box_start(world: number, owner: bigint, animation: number, frame: number, slot: number, flags: number): number;
  clinch_box_bounds(world: number, owner: bigint, min_x: number, max_x: number, min_y: number, max_y: number, min_z: number, max_z: number, box_template: number): number;
  clinch_box_axis(world: number, owner: bigint, axis: number, min: number, max: number): number;
  clinch_box_frames(world: number, owner: bigint, first: number, last: number): number;
  clinch_box_enabled(world: number, owner: bigint, enabled: number): number;
  clinch_box_solid(world: number, owner: bigint, solid: number): number;
  clinch_box_attempt(world: number, owner: bigint, axis: number, less: number, same: number, greater: number): number;
  clinch_box_rebound(world: number, owner: bigint, axis: number, less: number, same: number, greater: number): number;
  clinch_box_reference(world: number, owner: bigint, reference: number): number;
  clinch_box_permissions(world: number, owner: bigint, permissions: number): number;
  clinch_box_include(world: number, owner: bigint, types: bigint): number;
  clinch_box_exclude(world: number, owner: bigint, types: bigint): number;
  clinch_box_weight(world: number, owner: bigint, weight: number): number;
  clinch_box_priority(world: number, owner: bigint, priority: number): number;
  clinch_box_inherit(world: number, owner: bigint, fields: number): number;
  clinch_box_end(world: number, owner: bigint): number;
  clinch_box_cancel(world: number, owner: bigint): number;
  clinch_box_stop(world: number, owner: bigint, animation: number, frame: number, slot: number, flags: number): number;
  clinch_boxes_multiple(world: number, owner: bigint, animation: number, multiple: number): number;
  clinch_defaults_attempt(world: number, entity: bigint, axis: number, less: number, same: number, greater: number): number;
  clinch_defaults_rebound(world: number, entity: bigint, axis: number, less: number, same: number, greater: number): number;
  clinch_defaults_reference(world: number, entity: bigint, reference: number): number;
  clinch_defaults_permissions(world: number, entity: bigint, permissions: number): number;
  clinch_defaults_include(world: number, entity: bigint, types: bigint): number;
  clinch_defaults_exclude(world: number, entity: bigint, types: bigint): number;
  clinch_defaults_weight(world: number, entity: bigint, weight: number): number;
  clinch_defaults_priority(world: number, entity: bigint, priority: number): number;
  clinch_defaults_inherit(world: number, entity: bigint, fields: number): number;
  clinch_body_init(body: number, size: number): number;
  clinch_entity_add(world: number, body: number, user: number, key: bigint, entity: number): number;
  clinch_entity_remove(world: number, entity: bigint): number;
  clinch_entity_get(world: number, entity: bigint, info: number): number;
  clinch_entity_set_user(world: number, entity: bigint, user: number): number;
  clinch_bodies_moved(world: number, entities: number, count: number, bodies: number, stride: number): number;
  clinch_order_set(world: number, entities: number, count: number): number;
  clinch_order_get(world: number, entities: number, capacity: number, count: number): number;
  clinch_explain(world: number, actor: bigint, target: bigint, step: bigint, slots: number, stride: number, capacity: number): number;
  clinch_shove_explain(world: number, victim: bigint, step: bigint, explanation: number): number;
  clinch_bind_explain(world: number, follower: bigint, step: bigint, explanation: number): number;
  clinch_explanation_text(explanation: number, buffer: number, capacity: number, length: number): number;
  clinch_point_init(point: number, size: number): number;
  clinch_point_declare(world: number, owner: bigint, point: number): number;
  clinch_point_locate(world: number, entity: bigint, number: number, x: number, y: number, z: number, found: number): number;
  clinch_bind_pass_at(world: number, step: bigint): number;
  clinch_bind_update_at(world: number, entity: bigint, step: bigint): number;
  clinch_entity_move_by(world: number, entity: bigint, dx: number, dy: number, dz: number, travel: number): number;
  clinch_floor_under(world: number, x: number, y: number, z: number, floor: number): number;
  clinch_entity_find_place(world: number, entity: bigint, x: number, z: number, found: number): number;
  clinch_world_preset(world: number, preset: number): number;
  clinch_box_init(box: number, size: number, preset: number): number;
  clinch_box_declare(world: number, owner: bigint, box: number): number;
  clinch_tick(world: number, step: bigint): number;
  clinch_push_pass(world: number, step: bigint): number;
  clinch_push_actor(world: number, actor: bigint, step: bigint): number;
  clinch_bind_pass(world: number): number;
  clinch_bind_update(world: number, entity: bigint): number;
  clinch_scope_begin(world: number): number;
  clinch_scope_changed(world: number, entity: bigint): number;
  clinch_scope_end(world: number): number;
  clinch_events_get(world: number, first: number, events: number, stride: number, capacity: number, count: number): number;
  clinch_events_dropped(world: number, count: number): number;
  clinch_box_set_create(world: number, set: number): number;
  clinch_box_set_seal(world: number, set: bigint): number;
  clinch_box_set_release(world: number, set: bigint): number;
  clinch_boxes_use(world: number, entity: bigint, set: bigint): number;
  clinch_boxes_reset(world: number, entity: bigint): number;
  clinch_boxes_active(world: number, entity: bigint, boxes: number, stride: number, capacity: number, count: number): number;
  clinch_boxes_dump(world: number, owner: bigint, buffer: number, capacity: number, length: number): number;
  clinch_shove_init(shove: number, size: number): number;
  clinch_shove_set(world: number, victim: bigint, shove: number): number;
  clinch_shove_get(world: number, victim: bigint, shove: number): number;
  clinch_snapshot_size(world: number, size: number): number;
  clinch_snapshot_save(world: number, buffer: number, capacity: number, size: number): number;
  clinch_snapshot_restore(world: number, snapshot: number, size: number, find: number, context: number): number;
  clinch_snapshot_checksum(world: number, checksum: number): number;
  clinch_solid_pass(world: number): number;
  clinch_solid_tuning_set(world: number, rate: number, teleport_distance: number): number;
  clinch_solid_tuning_get(world: number, rate: number, teleport_distance: number): number;
  clinch_entity_teleported(world: number, entity: bigint): number;
  clinch_limits_set(world: number, min_x: number, max_x: number, min_z: number, max_z: number): number;
  clinch_walls_set(world: number, walls: number, count: number): number;
  clinch_holes_set(world: number, holes: number, count: number): number;
  clinch_walls_height(world: number, x: number, z: number, ceiling: number, height: number): number;
  clinch_version(): number;
  clinch_version_check(major: number, minor: number): number;
  clinch_status_name(status: number): number;
  clinch_world_create(tag: number, world: number): number;
  clinch_world_destroy(world: number): void;
  clinch_world_clear(world: number): number;
  clinch_world_message(world: number): number;
  clinch_world_lock(world: number): number;
  clinch_world_unlock(world: number): number;
  clinch_hooks_init(hooks: number, size: number): number;
  clinch_world_set_hooks(world: number, hooks: number): number;
  clinch_setting_set(world: number, setting: number, value: number): number;
  clinch_setting_get(world: number, setting: number, value: number): number;
}

/** What it calls back. */
export interface Callbacks {
  readBodies(context: number, users: number, bodies: number, stride: number, count: number): void;
  writeBodies(context: number, changes: number, stride: number, count: number): void;
  readBind(context: number, entity: bigint, user: number, bind: number): void;
  targetCleared(context: number, entity: bigint, user: number): void;
  frameCount(context: number, entity: bigint, user: number, animation: number): number;
  blocking(context: number, move: number, blocker: number): number;
  otherToSelf(context: number, target: bigint, target_user: number, follower: bigint, follower_user: number): void;
  selfToOther(context: number, follower: bigint, follower_user: number, target: bigint, target_user: number): void;
  enterAnimation(context: number, entity: bigint, user: number, animation: number): void;
  enterFrame(context: number, entity: bigint, user: number, frame: number): void;
  remove(context: number, entity: bigint, user: number, reason: number): void;
  find(context: number, key: bigint, entity: bigint, pointers: number): number;
}

export const SIGNATURES = {
  readBodies: [["i32", "i32", "i32", "i32", "i32"], []],
  writeBodies: [["i32", "i32", "i32", "i32"], []],
  readBind: [["i32", "i64", "i32", "i32"], []],
  targetCleared: [["i32", "i64", "i32"], []],
  frameCount: [["i32", "i64", "i32", "i32"], ["i32"]],
  blocking: [["i32", "i32", "i32"], ["f32"]],
  otherToSelf: [["i32", "i64", "i32", "i64", "i32"], []],
  selfToOther: [["i32", "i64", "i32", "i64", "i32"], []],
  enterAnimation: [["i32", "i64", "i32", "i32"], []],
  enterFrame: [["i32", "i64", "i32", "i32"], []],
  remove: [["i32", "i64", "i32", "i32"], []],
  find: [["i32", "i64", "i64", "i32"], ["i32"]],
} as const;
