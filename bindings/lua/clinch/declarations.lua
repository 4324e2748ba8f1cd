-- C for ffi.cdef. `make header` generates this file with clinch.h. BSD-3-Clause.
-- luacheck: no max line length

return [[
typedef struct clinch_world clinch_world;
typedef struct clinch_bind clinch_bind;
typedef struct clinch_footprint clinch_footprint;
typedef struct clinch_active_box clinch_active_box;
typedef struct clinch_event clinch_event;
typedef struct clinch_explanation clinch_explanation;
typedef struct clinch_change clinch_change;
typedef struct clinch_move clinch_move;
typedef struct clinch_hooks clinch_hooks;
typedef struct clinch_travel clinch_travel;
typedef struct clinch_floor clinch_floor;
typedef struct clinch_point clinch_point;
typedef struct clinch_box clinch_box;
typedef struct clinch_shove clinch_shove;
typedef struct clinch_body clinch_body;
typedef struct clinch_entity_info clinch_entity_info;
typedef struct clinch_pointers clinch_pointers;

// How an entity follows another. Each entity has one, all 0 at first.
struct clinch_bind {
  // The size of this struct.
  uint32_t size;
  // A CLINCH_DIRECTION_ rule. The OpenBOR dialects accept any number.
  int32_t direction;
  // The entity to follow. At 0 the bind does nothing, and keeps its other members.
  uint64_t target;
  // CLINCH_BIND_ flags.
  uint64_t config;
  // For X_TARGET or X_LEVEL.
  int32_t offset_x;
  // For Y_TARGET or Y_LEVEL.
  int32_t offset_y;
  // For Z_TARGET or Z_LEVEL.
  int32_t offset_z;
  // The follower's sort id is the target's plus this, whatever the flags.
  int32_t sort_id;
  // For ANIMATION_DEFINED.
  int32_t animation;
  // For FRAME_DEFINED.
  int32_t frame;
  // The host's own number.
  int64_t meta_tag;
  // The host's own pointer.
  intptr_t meta_data;
  // Any number that the host picks. A hold's time starts again when its target or this changes, so
  // raise it to grab the same target anew. It comes back in CLINCH_EVENT_BIND_BROKEN. A bind with
  // this or any later member not 0 is a hold: see "Holds".
  uint64_t serial;
  // Added to `offset_x`, which is whole.
  float fine_x;
  // Added to `offset_y`.
  float fine_y;
  // Added to `offset_z`.
  float fine_z;
  // The target's point that the offsets start from, on each axis that has a TARGET flag in `config`,
  // and whose pose applies. 0 is its position.
  uint32_t target_point;
  // The follower's point that is put there. 0 is its position.
  uint32_t follower_point;
  // The bind ends as soon as it has placed the follower in this many steps. 0 for no end.
  uint32_t duration;
  // The follower gets to its place, from where it was, in this many steps. 0 for at once.
  uint32_t ease_steps;
  // CLINCH_BREAK_ flags.
  uint32_t breaks;
};

// A wall or a platform: OpenBOR's trapezoid, edges included. This struct will never grow.
struct clinch_footprint {
  // What the four corners are measured from.
  float x;
  // The front edge.
  float z;
  // The back left corner, from `x`.
  float upper_left;
  // The front left corner, from `x`.
  float lower_left;
  // The back right corner, from `x`.
  float upper_right;
  // The front right corner, from `x`.
  float lower_right;
  // The back edge is at `z - depth`. Not negative; at 0 the footprint holds no point.
  float depth;
  // A wall's top, or a platform's top above its entity.
  float height;
};

// A box that is active on an entity's current frame, in world coordinates.
struct clinch_active_box {
  // Its slot.
  uint32_t slot;
  // A CLINCH_SOLID_ value.
  uint32_t solid;
  // Its least coordinates, by CLINCH_AXIS_ value.
  float min[3];
  // Its greatest coordinates.
  float max[3];
};

// Something that happened during a call. Members that its kind does not mention are 0.
struct clinch_event {
  // A CLINCH_EVENT_ value.
  uint32_t kind;
  // The cause, reason or error.
  int32_t code;
  // Whom it happened to.
  uint64_t entity;
  // The other party.
  uint64_t other;
  // What was in the way: see CLINCH_CAUSE_.
  uint64_t blocker;
  // The host pointer that `entity` had at the time, even if the host has freed it since.
  intptr_t user;
  // For DUST, CONTACT, BLOCKED, REACTION and OVERLAP, where `entity` was: before a contact, after a move.
  float position[3];
  // For the same kinds, the slot of the box.
  uint16_t slot;
  // One bit for each axis concerned: 1 << CLINCH_AXIS_X, and so on.
  uint16_t axes;
  // For BIND_BROKEN, the bind's `serial`.
  uint64_t serial;
  // For BIND_BROKEN of a hold, the follower's speed, by CLINCH_AXIS_ value: how far it went in the
  // latest step in which it was neither frozen nor fixed. 0 if that was the hold's first step.
  float motion[3];
  // Padding.
  uint32_t reserved;
};

// What one of an actor's slots would do to a target, a shove to its victim, or a bind to its
// follower. Arrays go by CLINCH_AXIS_ value.
struct clinch_explanation {
  // How much of this struct clinch filled in.
  uint32_t size;
  // The slot.
  uint32_t slot;
  // A CLINCH_VERDICT_ value.
  uint32_t verdict;
  // For PERMISSION, TAKEN, BIND_ENDS and BIND_REMOVES.
  uint32_t detail;
  // For OUTSIDE: the first axis that misses.
  uint32_t axis;
  // For OUTSIDE: negative if the target is below the box's range, positive if above.
  float distance;
  // The move that the box, the shove or the bind asks for. For a solid box, the overlap to remove.
  float request[3];
  // How far the box's target moves; or the victim; or the follower.
  float target_moves[3];
  // How far the actor moves in reaction; or the shove's source; or the holder who steps back.
  float actor_moves[3];
  // The CLINCH_CAUSE_ that cuts `target_moves` short.
  uint32_t cause[3];
  // What that cause names.
  uint64_t blocker[3];
  // For a shove or a bind: CLINCH_NOTE_ flags.
  uint32_t notes;
  // For a hold that places its follower: the steps that it has counted by then.
  uint32_t steps;
  // Likewise, its `target_point`.
  uint32_t target_point;
  // Likewise, its `follower_point`.
  uint32_t follower_point;
};

// What clinch did to a body. Members that it did not write hold what it read, so a host may
// copy them all.
struct clinch_change {
  // The entity's host pointer.
  intptr_t user;
  // CLINCH_CHANGED_ flags.
  uint32_t changed;
  // As in clinch_body.
  float x;
  // As in clinch_body.
  float y;
  // As in clinch_body.
  float z;
  // As in clinch_body.
  uint32_t facing;
  // As in clinch_body.
  int32_t sort_id;
  // As in clinch_body.
  int32_t animation;
  // As in clinch_body.
  int32_t frame;
};

// A move that the blocking hook is asked about.
struct clinch_move {
  // The size of this struct.
  uint32_t size;
  // 1 if anything on the path blocks the move; 0 if only its end counts.
  uint32_t swept;
  // The mover.
  uint64_t entity;
  // Its host pointer.
  intptr_t user;
  // Where the move starts, by CLINCH_AXIS_ value.
  float from[3];
  // Where it would end.
  float to[3];
};

// How clinch reaches an engine that has structs and scripts of its own. Every hook is optional.
//
// A data hook only reads, writes or answers. It may make the calls that are marked "A query",
// and may destroy the world; any other call returns CLINCH_ERROR_BUSY.
//
// A game hook may run anything and make any call, except that setting the order and restoring
// a snapshot return CLINCH_ERROR_BUSY. Afterwards clinch reads the bind and both bodies again.
struct clinch_hooks {
  // The size of this struct.
  uint32_t size;
  // Padding. Leave it 0.
  uint32_t reserved;
  // The first argument of every hook.
  intptr_t context;
  // Data hook. Fills in the body of each of `users`. Reach the bodies with CLINCH_AT(): they
  // start as clinch_body_init() leaves them. It comes with write_bodies, in place of plain bodies.
  void (*read_bodies)(intptr_t context, const intptr_t *users, clinch_body *bodies, uint32_t stride, uint32_t count);
  // Data hook. Applies the changes. Reach them with CLINCH_AT().
  void (*write_bodies)(intptr_t context, const clinch_change *changes, uint32_t stride, uint32_t count);
  // Data hook, for a host that stores binds itself. Fills in the entity's current record,
  // which starts as clinch_bind_init() leaves it. It comes with target_cleared.
  void (*read_bind)(intptr_t context, uint64_t entity, intptr_t user, clinch_bind *bind);
  // Data hook. clinch has cleared the target of this entity's bind.
  void (*target_cleared)(intptr_t context, uint64_t entity, intptr_t user);
  // Data hook. Returns the frames in this animation of the entity, or 0 if it has no such
  // animation. `animation` is not negative, and may be far beyond the host's tables.
  int32_t (*frame_count)(intptr_t context, uint64_t entity, intptr_t user, int32_t animation);
  // Data hook, asked about each move that clinch's own blockers allow, with all earlier moves
  // written. Returns 1 if the move is free. Otherwise it returns the fraction of the move at
  // which the mover may safely stop, which can be 0, and may name the blocker with any number.
  float (*blocking)(intptr_t context, const clinch_move *move, uint64_t *blocker);
  // Game hook. The first callback of a bind update, on behalf of the target.
  void (*other_to_self)(intptr_t context, uint64_t target, intptr_t target_user, uint64_t follower, intptr_t follower_user);
  // Game hook. The second callback, on behalf of the follower. If the first cleared the
  // target, `target` is 0 and `target_user` is NULL.
  void (*self_to_other)(intptr_t context, uint64_t follower, intptr_t follower_user, uint64_t target, intptr_t target_user);
  // Game hook. Starts an animation. Without it, clinch writes the animation and frame 0.
  void (*enter_animation)(intptr_t context, uint64_t entity, intptr_t user, int32_t animation);
  // Game hook. Goes to a frame. Without it, clinch writes the frame.
  void (*enter_frame)(intptr_t context, uint64_t entity, intptr_t user, int32_t frame);
  // Game hook. A bind removes its follower, for a CLINCH_REASON_. The handle is still valid;
  // clinch removes it afterwards, unless the hook has.
  void (*remove)(intptr_t context, uint64_t entity, intptr_t user, uint32_t reason);
};

// How a move went. Arrays go by CLINCH_AXIS_ value. Set `size` before the call.
struct clinch_travel {
  // The size of this struct.
  uint32_t size;
  // The part of the distance that was not travelled.
  float remaining[3];
  // The CLINCH_CAUSE_ that stopped it.
  uint32_t cause[3];
  // Padding.
  uint32_t reserved;
  // What that cause names.
  uint64_t blocker[3];
};

// What is under a point. Set `size` before the call.
struct clinch_floor {
  // The size of this struct.
  uint32_t size;
  // A CLINCH_FLOOR_ value.
  uint32_t kind;
  // What the kind names.
  uint64_t surface;
  // Its altitude: for a body there, the `base`.
  float height;
  // Padding.
  uint32_t reserved;
};

// A place on a model, such as a hand or a neck, from one frame on.
struct clinch_point {
  // The size of this struct.
  uint32_t size;
  // Not negative, or CLINCH_EVERY_ANIMATION.
  int32_t animation;
  // It lasts from this frame until the animation declares the same number again.
  int32_t frame;
  // From 1 to CLINCH_LAST_POINT.
  uint32_t number;
  // From the position of an entity that faces right. It mirrors with the facing.
  float x;
  // From the position.
  float y;
  // From the position.
  float z;
  // CLINCH_POSE_ flags.
  uint32_t pose;
  // For CLINCH_POSE_FRAME. Not negative.
  int32_t follower_frame;
  // For CLINCH_POSE_DIRECTION. A CLINCH_DIRECTION_ rule.
  int32_t direction;
  // For CLINCH_POSE_SORT_ID.
  int32_t sort_id;
  // Padding. Leave it 0.
  uint32_t reserved;
};

// A whole box. The members from `attempt` to `priority` are as the clinch_box_ call of the same
// name has them.
struct clinch_box {
  // The size of this struct.
  uint32_t size;
  // Not negative, or CLINCH_EVERY_ANIMATION.
  int32_t animation;
  // The first frame on which it is active.
  int32_t first_frame;
  // The last, or CLINCH_FRAME_END.
  int32_t last_frame;
  // Less than CLINCH_SLOTS.
  uint32_t slot;
  // 1 for a box. With 0 the slot has no box on these frames.
  uint32_t enabled;
  // A CLINCH_SOLID_ value.
  uint32_t solid;
  // With 1, it may move a body into a hole or off a ledge in spite of CLINCH_OPTION_LEDGE_GUARD.
  uint32_t ignores_ledge_guard;
  // From the position of an entity that faces right. Each bound is from CLINCH_BOUND_MIN to
  // CLINCH_BOUND_MAX, and may be a fraction.
  float min_x;
  // No less than `min_x`.
  float max_x;
  // As `min_x`.
  float min_y;
  // No less than `min_y`.
  float max_y;
  // As `min_x`.
  float min_z;
  // No less than `min_z`.
  float max_z;
  // How far a target is pushed in each sweep, as `[axis][less, same, greater]`: by CLINCH_AXIS_ value,
  // and then by whether the target's coordinate is less than, the same as or greater than the actor's.
  // On X, `reference` says which way is greater and positive.
  float attempt[3][3];
  // What a failed push is multiplied by to move the actor instead, also as `[axis][less, same, greater]`.
  float rebound[3][3];
  // A 32-bit mask, or a CLINCH_TYPES_ value.
  uint64_t include;
  // Likewise.
  uint64_t exclude;
  // A CLINCH_REFERENCE_ value.
  uint32_t reference;
  // CLINCH_TARGET_ flags, with at least one of each opposite pair, such as IN_AIR and ON_GROUND.
  uint32_t permissions;
  // 0 or more.
  float weight;
  // Any number.
  int32_t priority;
  // CLINCH_FIELD_ flags. These fields come from the entity's and the world's defaults instead.
  uint32_t inherit;
  // Padding. Leave it 0.
  uint32_t reserved;
};

// Knockback. It needs an end: a count of steps, or a least speed with a decay below 1.
struct clinch_shove {
  // The size of this struct.
  uint32_t size;
  // 0 or CLINCH_SHOVE_ADD.
  uint32_t flags;
  // How far the victim is to go in the next step, by CLINCH_AXIS_ value. It does not mirror.
  float speed[3];
  // What the speed is multiplied by after each step, from 0 to 1.
  float decay;
  // It ends after this many steps. 0 for no count.
  uint32_t steps;
  // It ends once the speed is below this on every axis.
  float min_speed;
  // Who is moved the other way by what the victim cannot travel on X and Z, or 0.
  uint64_t source;
  // What that distance is multiplied by. It is not negative.
  float source_multiplier;
  // Padding. Leave it 0.
  uint32_t reserved;
};

// The facts about an entity that clinch reads. It writes only the position, `facing`,
// `sort_id`, `animation`, `frame` and `support`. A body with a number that is not finite, an
// unknown flag, or a negative margin, scale or platform depth is left out of a call, and reported
// as a fault.
struct clinch_body {
  // The size of this struct.
  uint32_t size;
  // Position, rightward.
  float x;
  // Position, upward.
  float y;
  // Position, toward the camera.
  float z;
  // A CLINCH_FACING_ value.
  uint32_t facing;
  // Drawing order.
  int32_t sort_id;
  // The animation that plays.
  int32_t animation;
  // Its frame, from 0.
  int32_t frame;
  // CLINCH_BODY_ flags.
  uint32_t flags;
  // Type bits, numbered as the host likes.
  uint32_t type;
  // The types that it can damage.
  uint32_t can_damage;
  // The altitude of the ground under it. No push takes it lower.
  float base;
  // How far it rises above `y`, for platforms overhead.
  float height;
  // An obstacle blocks it when nearer than this on X, and nearer than `reach_z` on Z.
  float reach_x;
  // See `reach_x`.
  float reach_z;
  // Padding. Leave it 0.
  uint32_t reserved;
  // The platform that it stands on, or 0. A push on Y clears it.
  uint64_t support;
  // With CLINCH_BODY_PLATFORM, its footprint from its position. It does not mirror.
  clinch_footprint platform;
  // An entity that it is one body with, as in a grab that the host runs, or 0. Either of the two
  // may name the other. A push on either moves both, and what stops either stops both. A handle
  // that is not good counts as 0.
  uint64_t link;
  // How far short of the X limits its position stops, so that its sprite stays in view.
  float margin;
  // What its points, and the offsets of the binds that follow it, are multiplied by. Its boxes
  // are not. 0 is as 1.
  float scale;
  // The teams or factions that it belongs to, as bits numbered as the host likes.
  uint32_t groups;
  // Unless this is 0, it can damage only a target that has one of these bits in `groups`, and
  // a type in `can_damage` too.
  uint32_t can_damage_groups;
};

// What the world holds for an entity. It has no _init function: set `size`, and then ask.
struct clinch_entity_info {
  // The size of this struct.
  uint32_t size;
  // Padding.
  uint32_t reserved;
  // The key given to clinch_entity_add().
  uint64_t key;
  // The shared set that it uses, or 0 if it has its own boxes, or none.
  uint64_t box_set;
  // NULL if bodies are read through hooks.
  clinch_body *body;
  // The host's pointer.
  intptr_t user;
};

// An entity's addresses, which no snapshot holds. All are NULL until the host fills them in.
struct clinch_pointers {
  // Stays NULL if bodies are read through hooks.
  clinch_body *body;
  // The host's pointer.
  intptr_t user;
  // The meta_data of the entity's bind.
  intptr_t meta_data;
};

int32_t clinch_bind_init(clinch_bind *bind, uint32_t size);
int32_t clinch_bind_set(clinch_world *world, uint64_t entity, const clinch_bind *bind);
int32_t clinch_bind_get(clinch_world *world, uint64_t entity, clinch_bind *bind);
int32_t clinch_bind_set_property(clinch_world *world, uint64_t entity, uint32_t property, int64_t value);
int32_t clinch_bind_get_property(clinch_world *world, uint64_t entity, uint32_t property, int64_t *value);
int32_t clinch_bind_overrides(clinch_world *world, uint64_t entity, uint64_t *overrides);
int32_t clinch_bind_followers(clinch_world *world, uint64_t entity, uint64_t *followers, uint32_t capacity, uint32_t *count);
int32_t clinch_box_start(clinch_world *world, uint64_t owner, int32_t animation, int32_t frame, uint32_t slot, uint32_t flags);
int32_t clinch_box_bounds(clinch_world *world, uint64_t owner, int32_t min_x, int32_t max_x, int32_t min_y, int32_t max_y, int32_t min_z, int32_t max_z, uint32_t box_template);
int32_t clinch_box_axis(clinch_world *world, uint64_t owner, uint32_t axis, int32_t min, int32_t max);
int32_t clinch_box_frames(clinch_world *world, uint64_t owner, int32_t first, int32_t last);
int32_t clinch_box_enabled(clinch_world *world, uint64_t owner, uint32_t enabled);
int32_t clinch_box_solid(clinch_world *world, uint64_t owner, uint32_t solid);
int32_t clinch_box_attempt(clinch_world *world, uint64_t owner, uint32_t axis, float less, float same, float greater);
int32_t clinch_box_rebound(clinch_world *world, uint64_t owner, uint32_t axis, float less, float same, float greater);
int32_t clinch_box_reference(clinch_world *world, uint64_t owner, uint32_t reference);
int32_t clinch_box_permissions(clinch_world *world, uint64_t owner, uint32_t permissions);
int32_t clinch_box_include(clinch_world *world, uint64_t owner, uint64_t types);
int32_t clinch_box_exclude(clinch_world *world, uint64_t owner, uint64_t types);
int32_t clinch_box_weight(clinch_world *world, uint64_t owner, float weight);
int32_t clinch_box_priority(clinch_world *world, uint64_t owner, int32_t priority);
int32_t clinch_box_inherit(clinch_world *world, uint64_t owner, uint32_t fields);
int32_t clinch_box_end(clinch_world *world, uint64_t owner);
int32_t clinch_box_cancel(clinch_world *world, uint64_t owner);
int32_t clinch_box_stop(clinch_world *world, uint64_t owner, int32_t animation, int32_t frame, uint32_t slot, uint32_t flags);
int32_t clinch_boxes_multiple(clinch_world *world, uint64_t owner, int32_t animation, uint32_t multiple);
int32_t clinch_defaults_attempt(clinch_world *world, uint64_t entity, uint32_t axis, float less, float same, float greater);
int32_t clinch_defaults_rebound(clinch_world *world, uint64_t entity, uint32_t axis, float less, float same, float greater);
int32_t clinch_defaults_reference(clinch_world *world, uint64_t entity, uint32_t reference);
int32_t clinch_defaults_permissions(clinch_world *world, uint64_t entity, uint32_t permissions);
int32_t clinch_defaults_include(clinch_world *world, uint64_t entity, uint64_t types);
int32_t clinch_defaults_exclude(clinch_world *world, uint64_t entity, uint64_t types);
int32_t clinch_defaults_weight(clinch_world *world, uint64_t entity, float weight);
int32_t clinch_defaults_priority(clinch_world *world, uint64_t entity, int32_t priority);
int32_t clinch_defaults_inherit(clinch_world *world, uint64_t entity, uint32_t fields);
int32_t clinch_body_init(clinch_body *body, uint32_t size);
int32_t clinch_entity_add(clinch_world *world, clinch_body *body, intptr_t user, uint64_t key, uint64_t *entity);
int32_t clinch_entity_remove(clinch_world *world, uint64_t entity);
int32_t clinch_entity_get(clinch_world *world, uint64_t entity, clinch_entity_info *info);
int32_t clinch_entity_set_user(clinch_world *world, uint64_t entity, intptr_t user);
int32_t clinch_bodies_moved(clinch_world *world, const uint64_t *entities, uint32_t count, clinch_body *bodies, uint32_t stride);
int32_t clinch_order_set(clinch_world *world, const uint64_t *entities, uint32_t count);
int32_t clinch_order_get(clinch_world *world, uint64_t *entities, uint32_t capacity, uint32_t *count);
int32_t clinch_explain(clinch_world *world, uint64_t actor, uint64_t target, uint64_t step, clinch_explanation *slots, uint32_t stride, uint32_t capacity);
int32_t clinch_shove_explain(clinch_world *world, uint64_t victim, uint64_t step, clinch_explanation *explanation);
int32_t clinch_bind_explain(clinch_world *world, uint64_t follower, uint64_t step, clinch_explanation *explanation);
int32_t clinch_explanation_text(const clinch_explanation *explanation, char *buffer, uint32_t capacity, uint32_t *length);
int32_t clinch_point_init(clinch_point *point, uint32_t size);
int32_t clinch_point_declare(clinch_world *world, uint64_t owner, const clinch_point *point);
int32_t clinch_point_locate(clinch_world *world, uint64_t entity, uint32_t number, float *x, float *y, float *z, uint32_t *found);
int32_t clinch_bind_pass_at(clinch_world *world, uint64_t step);
int32_t clinch_bind_update_at(clinch_world *world, uint64_t entity, uint64_t step);
int32_t clinch_entity_move_by(clinch_world *world, uint64_t entity, float dx, float dy, float dz, clinch_travel *travel);
int32_t clinch_floor_under(clinch_world *world, float x, float y, float z, clinch_floor *floor);
int32_t clinch_entity_find_place(clinch_world *world, uint64_t entity, float *x, float *z, uint32_t *found);
int32_t clinch_world_preset(clinch_world *world, uint32_t preset);
int32_t clinch_box_init(clinch_box *box, uint32_t size, uint32_t preset);
int32_t clinch_box_declare(clinch_world *world, uint64_t owner, const clinch_box *box);
int32_t clinch_tick(clinch_world *world, uint64_t step);
int32_t clinch_push_pass(clinch_world *world, uint64_t step);
int32_t clinch_push_actor(clinch_world *world, uint64_t actor, uint64_t step);
int32_t clinch_bind_pass(clinch_world *world);
int32_t clinch_bind_update(clinch_world *world, uint64_t entity);
int32_t clinch_scope_begin(clinch_world *world);
int32_t clinch_scope_changed(clinch_world *world, uint64_t entity);
int32_t clinch_scope_end(clinch_world *world);
int32_t clinch_events_get(clinch_world *world, uint32_t first, clinch_event *events, uint32_t stride, uint32_t capacity, uint32_t *count);
int32_t clinch_events_dropped(clinch_world *world, uint32_t *count);
int32_t clinch_box_set_create(clinch_world *world, uint64_t *set);
int32_t clinch_box_set_seal(clinch_world *world, uint64_t set);
int32_t clinch_box_set_release(clinch_world *world, uint64_t set);
int32_t clinch_boxes_use(clinch_world *world, uint64_t entity, uint64_t set);
int32_t clinch_boxes_reset(clinch_world *world, uint64_t entity);
int32_t clinch_boxes_active(clinch_world *world, uint64_t entity, clinch_active_box *boxes, uint32_t stride, uint32_t capacity, uint32_t *count);
int32_t clinch_boxes_dump(clinch_world *world, uint64_t owner, char *buffer, uint32_t capacity, uint32_t *length);
int32_t clinch_shove_init(clinch_shove *shove, uint32_t size);
int32_t clinch_shove_set(clinch_world *world, uint64_t victim, const clinch_shove *shove);
int32_t clinch_shove_get(clinch_world *world, uint64_t victim, clinch_shove *shove);
int32_t clinch_snapshot_size(clinch_world *world, uint32_t *size);
int32_t clinch_snapshot_save(clinch_world *world, void *buffer, uint32_t capacity, uint32_t *size);
int32_t clinch_snapshot_restore(clinch_world *world, const void *snapshot, uint32_t size, int32_t (*find)(intptr_t context, uint64_t key, uint64_t entity, clinch_pointers *pointers), intptr_t context);
int32_t clinch_snapshot_checksum(clinch_world *world, uint64_t *checksum);
int32_t clinch_solid_pass(clinch_world *world);
int32_t clinch_solid_tuning_set(clinch_world *world, float rate, float teleport_distance);
int32_t clinch_solid_tuning_get(clinch_world *world, float *rate, float *teleport_distance);
int32_t clinch_entity_teleported(clinch_world *world, uint64_t entity);
int32_t clinch_limits_set(clinch_world *world, float min_x, float max_x, float min_z, float max_z);
int32_t clinch_walls_set(clinch_world *world, const clinch_footprint *walls, uint32_t count);
int32_t clinch_holes_set(clinch_world *world, const clinch_footprint *holes, uint32_t count);
int32_t clinch_walls_height(clinch_world *world, float x, float z, float ceiling, float *height);
uint32_t clinch_version();
int32_t clinch_version_check(uint32_t major, uint32_t minor);
const char *clinch_status_name(int32_t status);
int32_t clinch_world_create(uint32_t tag, clinch_world **world);
void clinch_world_destroy(clinch_world *world);
int32_t clinch_world_clear(clinch_world *world);
const char *clinch_world_message(clinch_world *world);
int32_t clinch_world_lock(clinch_world *world);
int32_t clinch_world_unlock(clinch_world *world);
int32_t clinch_hooks_init(clinch_hooks *hooks, uint32_t size);
int32_t clinch_world_set_hooks(clinch_world *world, const clinch_hooks *hooks);
int32_t clinch_setting_set(clinch_world *world, uint32_t setting, uint32_t value);
int32_t clinch_setting_get(clinch_world *world, uint32_t setting, uint32_t *value);
]]
