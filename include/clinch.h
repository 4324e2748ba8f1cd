// clinch: entity binding and push boxes for 2.5D brawlers and fighters. BSD-3-Clause.
// This file is the API reference. `make header` generates it from src/ and generate/.
//
// The host owns its entities. It makes a world, adds a body for each entity, declares boxes and
// binds, and calls clinch_tick() once in each step of its game. A call reads the bodies that it
// needs, and has written its changes back when it returns. X runs right, Y up, and Z toward the
// camera. A new game starts with clinch_world_preset(), and clinch_box_declare() for each box.
//
//    1. Types
//    2. Versions, statuses and limits
//    3. Worlds and settings
//    4. The stage
//    5. Bodies and entities
//    6. Hooks
//    7. Binds
//    8. Holds
//    9. Push boxes
//   10. Presets, and a box in one call
//   11. Defaults for boxes
//   12. Shared box sets, and an entity's boxes as a whole
//   13. Ticks, passes and scopes
//   14. Walking
//   15. Shoves
//   16. Firm solids
//   17. Events
//   18. Explanations
//   19. Snapshots
//
// Statuses. A negative status is a refusal: the call changed nothing, wrote no output, and left
// its cause in clinch_world_message(). Any call on a world may return CLINCH_ERROR_NULL, _BUSY,
// _DESTROYED or _BROKEN; any that takes a handle, _STALE_HANDLE or _FOREIGN_HANDLE; any that takes
// a number, _RANGE, _NOT_FINITE or _UNKNOWN_CONSTANT; any that takes a struct, _STRUCT_SIZE; and
// any that stores something, _LIMIT or _OUT_OF_MEMORY. A function's comment names its others.
//
// Pointers. None may be NULL unless its comment says so. The world keeps only the body, user and
// meta_data pointers and the hooks' context, and frees none of them.
//
// Growth. A later version may add functions, constants, and members at the end of a struct, so
// expect statuses, events and verdicts that are not listed here. Start a struct that you pass in
// with its _init function, which sets `size`; one that clinch fills in needs only its `size`. Step
// through clinch's arrays with CLINCH_AT().
//
// Lists. A list is copied into the caller's array: `stride` is the size of one element, at most
// `capacity` are written, and `*count` is how many there are, which may be more. The array may be
// NULL if `capacity` is 0.
//
// Hooks. A function calls hooks only where its comment says so. A hook may call exit(); it may
// not longjmp or throw. "A query" marks the calls that every kind of hook may make.
//
// Threads. Any thread may call, and worlds share nothing. While a call runs, only its thread may
// touch that world's bodies: other threads take clinch_world_lock() first.

#ifndef CLINCH_H
#define CLINCH_H

#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

// ==== 1. Types ===================================================================================

// An entity's handle. 0 is none. One that was removed is never valid again, except through a
// snapshot from before its removal.
typedef uint64_t clinch_entity;

// The handle of a set of box definitions that entities can share. 0 is none.
typedef uint64_t clinch_box_set;

// Whose boxes a call is about: a clinch_entity or a clinch_box_set.
typedef uint64_t clinch_owner;

// What became of a call: CLINCH_OK, CLINCH_FAULTS, or a negative CLINCH_ERROR_ value.
typedef int32_t clinch_status;

// A set of entities, with their binds, boxes and stage.
typedef struct clinch_world clinch_world;

// Each of these is described in its section.
typedef struct clinch_bind clinch_bind;
typedef struct clinch_footprint clinch_footprint;
typedef struct clinch_body clinch_body;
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
typedef struct clinch_entity_info clinch_entity_info;
typedef struct clinch_pointers clinch_pointers;

// ==== 2. Versions, statuses and limits ===========================================================

// The version of this header. A library serves a program that was built with the same major
// version, and the same or a lower minor version.
#define CLINCH_VERSION_MAJOR 1 // Raised when something is changed or taken away.
#define CLINCH_VERSION_MINOR 1 // Raised when something is added.
#define CLINCH_VERSION_PATCH 0 // Raised when something is mended.

// Statuses.
#define CLINCH_OK                         0     // The call did what it says.
#define CLINCH_FAULTS                     1     // The call left some entities out and finished the rest. Each has a
                                                // CLINCH_EVENT_FAULT.
#define CLINCH_ERROR_NULL                 (-1)  // A pointer is NULL.
#define CLINCH_ERROR_STALE_HANDLE         (-2)  // A handle is 0, was removed, was never issued, or is of the wrong
                                                // kind.
#define CLINCH_ERROR_FOREIGN_HANDLE       (-3)  // A handle comes from a world with another tag.
#define CLINCH_ERROR_RANGE                (-4)  // A number is out of range.
#define CLINCH_ERROR_NOT_FINITE           (-5)  // A number is NaN or infinite.
#define CLINCH_ERROR_UNKNOWN_CONSTANT     (-6)  // A constant or a flag is not one that this library knows.
#define CLINCH_ERROR_STRUCT_SIZE          (-7)  // A struct's size or an array's stride is wrong, or members newer than
                                                // this library are set.
#define CLINCH_ERROR_DECLARATION_OPEN     (-8)  // A box declaration was started and has not been ended.
#define CLINCH_ERROR_NO_DECLARATION       (-9)  // No box declaration is open.
#define CLINCH_ERROR_SEALED               (-10) // The box set is sealed.
#define CLINCH_ERROR_BUSY                 (-11) // This call is not allowed from the hook that made it.
#define CLINCH_ERROR_HOOK_DEPTH           (-12) // Hooks and calls are nested CLINCH_MAX_HOOK_DEPTH deep.
#define CLINCH_ERROR_SCOPE                (-13) // A scope is already open, or is not.
#define CLINCH_ERROR_NOT_LOCKED           (-14) // This thread does not hold the world's lock.
#define CLINCH_ERROR_HOOK_MISMATCH        (-15) // The call does not fit the hooks: a body or a bind is kept in the
                                                // other place.
#define CLINCH_ERROR_UNSUPPORTED          (-16) // This CPU lacks the SIMD path, or this library is not of the version
                                                // asked for.
#define CLINCH_ERROR_LIMIT                (-17) // A CLINCH_MAX_ limit is reached.
#define CLINCH_ERROR_OUT_OF_MEMORY        (-18) // Memory ran out.
#define CLINCH_ERROR_BUFFER_TOO_SMALL     (-19) // The buffer cannot hold the snapshot.
#define CLINCH_ERROR_SNAPSHOT_CORRUPT     (-20) // The snapshot is truncated, damaged, or no snapshot at all.
#define CLINCH_ERROR_SNAPSHOT_VERSION     (-21) // The snapshot was saved in a newer format.
#define CLINCH_ERROR_SNAPSHOT_MISSING_SET (-22) // The snapshot needs a sealed box set that this world has never had.
#define CLINCH_ERROR_SNAPSHOT_UNKNOWN_KEY (-23) // The host has no pointers for one of the snapshot's keys.
#define CLINCH_ERROR_BIND_CYCLE           (-24) // Only as a fault: the entity is its own target, or part of a cycle of
                                                // binds.
#define CLINCH_ERROR_DESTROYED            (-25) // A hook destroyed the world. See clinch_world_destroy() for when it is
                                                // freed.
#define CLINCH_ERROR_BROKEN               (-26) // clinch caught a bug of its own. The world refuses further work, and
                                                // can be destroyed.

// Limits.
#define CLINCH_MAX_ENTITIES      1048576    // Entities in a world.
#define CLINCH_MAX_WALLS         65536      // Walls in a world.
#define CLINCH_MAX_BOX_SETS      65536      // Box sets that the host holds at once; also, different sets sealed in a
                                            // world's life.
#define CLINCH_MAX_ANIMATIONS    16384      // Animations that have boxes, in one set.
#define CLINCH_MAX_DECLARATIONS  4096       // Declarations in one animation.
#define CLINCH_MAX_FRAME         32766      // The greatest frame number in a declaration.
#define CLINCH_MAX_HOOK_DEPTH    32         // Hooks that may be running at once, one inside another.
#define CLINCH_MAX_EVENTS        4194304    // Events that a world holds.
#define CLINCH_MAX_SNAPSHOT_SIZE 1073741824 // Bytes in a snapshot.
#define CLINCH_MAX_STRUCT_SIZE   4096       // The greatest struct size or list stride that is taken for real.

// Returns the library's version, as major * 10000 + minor * 100 + patch.
uint32_t clinch_version(void);

// Returns CLINCH_OK if the library serves a program that was built with this major and minor
// version of the header, and CLINCH_ERROR_UNSUPPORTED if not.
clinch_status clinch_version_check(uint32_t major, uint32_t minor);

// Returns the name of a status, such as "CLINCH_ERROR_NULL", in memory that the library owns.
const char *clinch_status_name(clinch_status status);

// ==== 3. Worlds and settings =====================================================================

// Settings, for clinch_setting_set().
#define CLINCH_SETTING_DIALECT        0 // Whose behaviour binding follows. A CLINCH_DIALECT_ value; SPEC at first.
#define CLINCH_SETTING_PUSH_WINDOW    1 // An actor sweeps once in each run of this many steps. 0 for every call; 3 at
                                        // first.
#define CLINCH_SETTING_DUST_INTERVAL  2 // An actor's first sweep in each run of this many steps may raise dust. 8 at
                                        // first.
#define CLINCH_SETTING_CHECKS         3 // What keeps a body from being moved. CLINCH_CHECK_ flags; all at first.
#define CLINCH_SETTING_OBSTACLE_TYPES 4 // The types that CLINCH_TYPES_OBSTACLES stands for. 32, OpenBOR 4.0's, at
                                        // first.
#define CLINCH_SETTING_BLOCKING_TYPES 5 // The types that block movement. 544, OpenBOR 4.0's OBSTACLE and TRAP, at
                                        // first.
#define CLINCH_SETTING_OPTIONS        6 // Behaviour beyond the originals. CLINCH_OPTION_ flags; none at first.
#define CLINCH_SETTING_EVENTS         7 // The optional CLINCH_EVENT_ kinds to list; DUST at first. Not in snapshots.
#define CLINCH_SETTING_EVENT_CAPACITY 8 // Optional events beyond this many are dropped; 1024 at first. Not in
                                        // snapshots.
#define CLINCH_SETTING_SIMD           9 // A CLINCH_SIMD_ value; the CPU's best at first. It affects speed alone, and is
                                        // not in snapshots.

// Dialects. They differ in binding alone.
#define CLINCH_DIALECT_SPEC         0 // As the published description of binding has it.
#define CLINCH_DIALECT_OPENBOR_4    1 // As OpenBOR 4.0 does it.
#define CLINCH_DIALECT_OPENBOR_6391 2 // As OpenBOR 3.0 build 6391 does it.

// Checks: flags for what makes a body immovable by pushes.
#define CLINCH_CHECK_PLATFORM      0x1u // A CLINCH_BODY_PLATFORM is not moved, and an actor does not push the one it
                                        // stands on.
#define CLINCH_CHECK_NO_SPEED      0x2u // A body with CLINCH_BODY_NO_SPEED is not moved.
#define CLINCH_CHECK_RESISTS_GRABS 0x4u // A body with CLINCH_BODY_RESISTS_GRABS is not moved.
#define CLINCH_CHECK_NO_WALK       0x8u // A body with CLINCH_BODY_NO_WALK is not moved.
#define CLINCH_CHECK_ALL           0xFu // All four checks.

// Options: flags for behaviour that neither OpenBOR nor DC Space has.
#define CLINCH_OPTION_CHAIN_ORDER       0x1u  // The bind pass resolves targets before their followers, and reports
                                              // cycles as faults.
#define CLINCH_OPTION_SPARE_BOUND_PAIRS 0x2u  // Two entities don't push each other if one is bound to the other,
                                              // directly or along a chain.
#define CLINCH_OPTION_SWEPT_MOVES       0x4u  // A move is blocked by whatever lies on its path, not only at its end.
#define CLINCH_OPTION_PARTIAL_MOVES     0x8u  // A blocked move goes up to the blocker, and the reaction is taken from
                                              // what is left.
#define CLINCH_OPTION_FIRM_SOLIDS       0x10u // Solid boxes are resolved together, after the ordinary ones: see
                                              // clinch_solid_pass(). Also, on each axis for which a bind has a _TARGET
                                              // flag, the follower and its target are one body: a push on either moves
                                              // both, and what stops either stops both.
#define CLINCH_OPTION_INWARD_MOVES      0x20u // A body that is outside the limits may make any move that takes it no
                                              // further out.
#define CLINCH_OPTION_LEDGE_GUARD       0x40u // No box moves a body that is on the ground into a hole or off a ledge,
                                              // unless it waives the guard.

// SIMD paths. All give the same results, bit for bit.
#define CLINCH_SIMD_AUTO   0 // Picks the best path that the CPU has. Reading the setting gives the path that was
                             // picked.
#define CLINCH_SIMD_SCALAR 1 // Runs anywhere.
#define CLINCH_SIMD_SSE2   2 // x86 and x86-64.
#define CLINCH_SIMD_AVX2   3 // x86 and x86-64, at level v3.
#define CLINCH_SIMD_NEON   4 // AArch64.

// Makes an empty world, which the caller must destroy. `tag`, from 0 to 65535, goes into its
// handles, so that worlds with different tags refuse each other's.
clinch_status clinch_world_create(uint32_t tag, clinch_world **world);

// Frees a world; NULL is ignored. No other thread may be using it, or waiting to. From a hook, the
// world calls no more hooks and touches no more bodies, and is freed when the outermost call
// returns CLINCH_ERROR_DESTROYED; or, if this thread has locked it, by the last
// clinch_world_unlock().
void clinch_world_destroy(clinch_world *world);

// Removes every entity, as for a new level, with no hooks and no events. Settings, limits, walls,
// the world's defaults and shared box sets stay.
clinch_status clinch_world_clear(clinch_world *world);

// Returns why the latest refused call was refused, or what the latest fault was; "" if there has
// been neither. The text belongs to the world, and the next refusal or fault overwrites it. Never
// NULL, even for a NULL world. A query.
const char *clinch_world_message(clinch_world *world);

// Takes the lock that every call takes, to keep other threads out between calls: while reading the
// message or the events, or touching bodies. A thread may take it again. A query.
clinch_status clinch_world_lock(clinch_world *world);

// Undoes one clinch_world_lock() of this thread, or returns CLINCH_ERROR_NOT_LOCKED. It never waits
// for another thread, and leaves no message while one has the lock. A query.
clinch_status clinch_world_unlock(clinch_world *world);

// Changes a CLINCH_SETTING_. Returns CLINCH_ERROR_UNSUPPORTED for a SIMD path that the CPU lacks.
clinch_status clinch_setting_set(clinch_world *world, uint32_t setting, uint32_t value);

// Reads a CLINCH_SETTING_. A query.
clinch_status clinch_setting_get(clinch_world *world, uint32_t setting, uint32_t *value);

// ==== 4. The stage ===============================================================================
//
// Limits and walls stop pushes, as do platforms and obstacles, which are bodies. A host that keeps
// its terrain to itself supplies the blocking hook instead.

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

// Sets where pushes may end: strictly between the X limits, and between the Z limits or on them.
// At first they are the least and greatest floats. Binds ignore them.
clinch_status clinch_limits_set(clinch_world *world, float min_x, float max_x, float min_z,
                                float max_z);

// Replaces the walls with a copy of these. A wall blocks movers that are below its height.
// `walls` may be NULL if `count` is 0.
clinch_status clinch_walls_set(clinch_world *world, const clinch_footprint *walls, uint32_t count);

// Replaces the holes in the ground with a copy of these, for the ledge guard, shoves and the calls under
// "Walking". There may be as many as walls, and their heights mean nothing. `holes` may be NULL if `count` is 0.
clinch_status clinch_holes_set(clinch_world *world, const clinch_footprint *holes, uint32_t count);

// Gives the height of the tallest wall at a point that is no higher than `ceiling`, or 0 if there
// is none: with a body's Y as the ceiling, its base. A query.
clinch_status clinch_walls_height(clinch_world *world, float x, float z, float ceiling,
                                  float *height);

// ==== 5. Bodies and entities =====================================================================
//
// A plain body stays in the host's memory, where clinch reads and writes it. An engine with structs
// of its own gives no body, and supplies read_bodies and write_bodies instead.

// Facings.
#define CLINCH_FACING_LEFT  0 // Faces toward smaller X.
#define CLINCH_FACING_RIGHT 1 // Faces toward greater X. Any other value but 0 reads as this.

// A body's flags.
#define CLINCH_BODY_INVINCIBLE        0x1u    // Cannot be hit just now.
#define CLINCH_BODY_IN_AIR            0x2u    // Is off the ground. The host sets it. Such a body raises no dust, and
                                              // CLINCH_OPTION_LEDGE_GUARD does not hold it back.
#define CLINCH_BODY_VULNERABLE        0x4u    // Has a body box on this frame. An obstacle blocks only while it has one.
#define CLINCH_BODY_DOWN              0x8u    // Is knocked down.
#define CLINCH_BODY_PLATFORM          0x10u   // Is a platform, with the footprint in `platform`.
#define CLINCH_BODY_FROZEN            0x20u   // Does not sweep its boxes, and its shove and its hold's time wait. It
                                              // can still be pushed and bound.
#define CLINCH_BODY_NO_SPEED          0x40u   // Has no walking speed.
#define CLINCH_BODY_RESISTS_GRABS     0x80u   // Resists grabs.
#define CLINCH_BODY_NO_WALK           0x100u  // Has no walk animation.
#define CLINCH_BODY_IGNORES_WALLS     0x200u  // Passes through walls.
#define CLINCH_BODY_IGNORES_PLATFORMS 0x400u  // Passes through platforms.
#define CLINCH_BODY_IGNORES_OBSTACLES 0x800u  // Passes through entities of the blocking types.
#define CLINCH_BODY_NEVER_TARGET      0x1000u // Is an effect, an item or a marker: no box selects it, and it parts from
                                              // no solid box. It can still follow, and be a bind's target.
#define CLINCH_BODY_FIXED             0x2000u // Is held in place: no box, shove or clinch_entity_move_by() moves it,
                                              // whatever the checks, and its shove and its hold's time wait. A bind
                                              // still places it, and its own boxes still push others. For a hit pause
                                              // set this, and FROZEN too if its ordinary boxes are to rest.

// Axes.
#define CLINCH_AXIS_X 0 // The horizontal axis.
#define CLINCH_AXIS_Y 1 // Altitude.
#define CLINCH_AXIS_Z 2 // Depth.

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
  clinch_entity support;
  // With CLINCH_BODY_PLATFORM, its footprint from its position. It does not mirror.
  clinch_footprint platform;
  // An entity that it is one body with, as in a grab that the host runs, or 0. Either of the two
  // may name the other. A push on either moves both, and what stops either stops both. A handle
  // that is not good counts as 0.
  clinch_entity link;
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
  clinch_box_set box_set;
  // NULL if bodies are read through hooks.
  clinch_body *body;
  // The host's pointer.
  void *user;
};

// Makes a body that stands at the origin and faces right, with every other member 0. `size` is
// sizeof(clinch_body).
clinch_status clinch_body_init(clinch_body *body, uint32_t size);

// Adds an entity, last in the order, with no boxes and no target.
//
// `body` must stay valid until the entity is removed or the body is moved. In a world with
// read_bodies it must be NULL, or the call returns CLINCH_ERROR_HOOK_MISMATCH. `user` is handed to
// hooks and events, and may be NULL. `key` names the entity in snapshots and settles ties between
// solid boxes: any number will do that is the same on every machine.
clinch_status clinch_entity_add(clinch_world *world, clinch_body *body, void *user, uint64_t key,
                                clinch_entity *entity);

// Removes an entity with its boxes, and clears the target of each of its followers. It calls
// read_bind and target_cleared for those, and does not call the remove hook.
clinch_status clinch_entity_remove(clinch_world *world, clinch_entity entity);

// Describes an entity. It is also the way to ask whether a handle is still good. A query.
clinch_status clinch_entity_get(clinch_world *world, clinch_entity entity,
                                clinch_entity_info *info);

// Changes an entity's host pointer, which may be NULL.
clinch_status clinch_entity_set_user(clinch_world *world, clinch_entity entity, void *user);

// Tells the world where plain bodies are after they have moved in memory: that of `entities[i]` is
// `i * stride` bytes after `bodies`. Returns CLINCH_ERROR_HOOK_MISMATCH in a world with
// read_bodies.
clinch_status clinch_bodies_moved(clinch_world *world, const clinch_entity *entities,
                                  uint32_t count, clinch_body *bodies, uint32_t stride);

// Sets the order in which actors sweep, targets are tested and binds resolve. The list must hold
// every entity once. Not allowed from any hook.
clinch_status clinch_order_set(clinch_world *world, const clinch_entity *entities, uint32_t count);

// Lists the entities in their order. A query.
clinch_status clinch_order_get(clinch_world *world, clinch_entity *entities, uint32_t capacity,
                               uint32_t *count);

// ==== 6. Hooks ===================================================================================

// The address of element `index` of an array that a hook was given. A later library's structs may
// be larger than this header's, so `array[index]` would be wrong. `type` may be const.
#ifdef __cplusplus
#define CLINCH_AT(type, array, stride, index) \
  (reinterpret_cast<type *>(reinterpret_cast<uintptr_t>(array) + uintptr_t(stride) * uintptr_t(index)))
#else
#define CLINCH_AT(type, array, stride, index) \
  ((type *)((uintptr_t)(array) + (uintptr_t)(stride) * (uintptr_t)(index)))
#endif

// A clinch_change's flags.
#define CLINCH_CHANGED_POSITION        0x1u // `x`, `y` and `z` were written.
#define CLINCH_CHANGED_FACING_AND_SORT 0x2u // `facing` and `sort_id` were written.
#define CLINCH_CHANGED_ANIMATION       0x4u // `animation` and `frame` were written, since the hook that enters them is
                                            // missing.
#define CLINCH_CHANGED_SUPPORT         0x8u // The body no longer stands on its support.

#define CLINCH_LAST_ASSUMED_ANIMATION 65535 // Without a frame_count hook, every entity has the animations from 0 to
                                            // this, with any frame.

// What clinch did to a body. Members that it did not write hold what it read, so a host may
// copy them all.
struct clinch_change {
  // The entity's host pointer.
  void *user;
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
  clinch_entity entity;
  // Its host pointer.
  void *user;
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
  void *context;
  // Data hook. Fills in the body of each of `users`. Reach the bodies with CLINCH_AT(): they
  // start as clinch_body_init() leaves them. It comes with write_bodies, in place of plain bodies.
  void (*read_bodies)(void *context, void *const *users, clinch_body *bodies, uint32_t stride,
                      uint32_t count);
  // Data hook. Applies the changes. Reach them with CLINCH_AT().
  void (*write_bodies)(void *context, const clinch_change *changes, uint32_t stride,
                       uint32_t count);
  // Data hook, for a host that stores binds itself. Fills in the entity's current record,
  // which starts as clinch_bind_init() leaves it. It comes with target_cleared.
  void (*read_bind)(void *context, clinch_entity entity, void *user, clinch_bind *bind);
  // Data hook. clinch has cleared the target of this entity's bind.
  void (*target_cleared)(void *context, clinch_entity entity, void *user);
  // Data hook. Returns the frames in this animation of the entity, or 0 if it has no such
  // animation. `animation` is not negative, and may be far beyond the host's tables.
  int32_t (*frame_count)(void *context, clinch_entity entity, void *user, int32_t animation);
  // Data hook, asked about each move that clinch's own blockers allow, with all earlier moves
  // written. Returns 1 if the move is free. Otherwise it returns the fraction of the move at
  // which the mover may safely stop, which can be 0, and may name the blocker with any number.
  float (*blocking)(void *context, const clinch_move *move, uint64_t *blocker);
  // Game hook. The first callback of a bind update, on behalf of the target.
  void (*other_to_self)(void *context, clinch_entity target, void *target_user,
                        clinch_entity follower, void *follower_user);
  // Game hook. The second callback, on behalf of the follower. If the first cleared the
  // target, `target` is 0 and `target_user` is NULL.
  void (*self_to_other)(void *context, clinch_entity follower, void *follower_user,
                        clinch_entity target, void *target_user);
  // Game hook. Starts an animation. Without it, clinch writes the animation and frame 0.
  void (*enter_animation)(void *context, clinch_entity entity, void *user, int32_t animation);
  // Game hook. Goes to a frame. Without it, clinch writes the frame.
  void (*enter_frame)(void *context, clinch_entity entity, void *user, int32_t frame);
  // Game hook. A bind removes its follower, for a CLINCH_REASON_. The handle is still valid;
  // clinch removes it afterwards, unless the hook has.
  void (*remove)(void *context, clinch_entity entity, void *user, uint32_t reason);
};

// Sets every hook to NULL. `size` is sizeof(clinch_hooks).
clinch_status clinch_hooks_init(clinch_hooks *hooks, uint32_t size);

// Copies the hooks into the world, in place of any earlier ones. Returns
// CLINCH_ERROR_HOOK_MISMATCH if one lacks its partner, or if the world has entities and
// read_bodies would come or go.
clinch_status clinch_world_set_hooks(clinch_world *world, const clinch_hooks *hooks);

// ==== 7. Binds ===================================================================================
//
// A bind has a follower take its position, facing, sort id, animation or frame from a target.

// Flags for a bind's `config`. An axis that has no flag is left alone.
#define CLINCH_BIND_ANIMATION_TARGET        UINT64_C(0x1)       // Play the target's animation.
#define CLINCH_BIND_FRAME_TARGET            UINT64_C(0x2)       // Show the target's frame.
#define CLINCH_BIND_ANIMATION_REMOVE        UINT64_C(0x4)       // Remove a follower that lacks the animation. Without
                                                                // this, its target is cleared.
#define CLINCH_BIND_FRAME_REMOVE            UINT64_C(0x8)       // Remove a follower that lacks the frame. Without this,
                                                                // it keeps its frame.
#define CLINCH_BIND_ANIMATION_DEFINED       UINT64_C(0x10)      // Play the bind's `animation`. This wins over
                                                                // ANIMATION_TARGET.
#define CLINCH_BIND_FRAME_DEFINED           UINT64_C(0x20)      // Show the bind's `frame`. This wins over FRAME_TARGET.
#define CLINCH_BIND_X_LEVEL                 UINT64_C(0x40)      // X is the offset itself.
#define CLINCH_BIND_X_TARGET                UINT64_C(0x80)      // X is the offset ahead of the target, as the target
                                                                // faces. This wins over X_LEVEL.
#define CLINCH_BIND_Y_LEVEL                 UINT64_C(0x100)     // Y is the offset itself.
#define CLINCH_BIND_Y_TARGET                UINT64_C(0x200)     // Y is the target's plus the offset. This wins over
                                                                // Y_LEVEL.
#define CLINCH_BIND_Z_LEVEL                 UINT64_C(0x400)     // Z is the offset itself.
#define CLINCH_BIND_Z_TARGET                UINT64_C(0x800)     // Z is the target's plus the offset. This wins over
                                                                // Z_LEVEL.
#define CLINCH_BIND_XYZ_TARGET              UINT64_C(0xA80)     // X_TARGET, Y_TARGET and Z_TARGET.
#define CLINCH_BIND_OVERRIDE_FALL_LAND      UINT64_C(0x1000)    // Asks the host not to land the follower from a fall.
                                                                // See clinch_bind_overrides().
#define CLINCH_BIND_OVERRIDE_DROPFRAME      UINT64_C(0x2000)    // Asks the host to skip the follower's drop frame.
#define CLINCH_BIND_OVERRIDE_LANDFRAME      UINT64_C(0x4000)    // Asks the host to skip the follower's land frame.
#define CLINCH_BIND_OVERRIDE_SPECIAL_AI     UINT64_C(0x8000)    // Asks the host to deny specials to a follower that the
                                                                // computer controls.
#define CLINCH_BIND_OVERRIDE_SPECIAL_PLAYER UINT64_C(0x10000)   // Asks the host to deny specials to a follower that a
                                                                // player controls.
#define CLINCH_BIND_KEEP_CLEAR              UINT64_C(0x1000000) // The follower is not left outside the limits, nor in
                                                                // or beyond a wall or a platform. The root of its chain
                                                                // steps back instead, with all that it holds; if it
                                                                // cannot, the follower stops short.

// Rules for a bind's `direction`.
#define CLINCH_DIRECTION_NONE     0    // The follower keeps its facing.
#define CLINCH_DIRECTION_SAME     1    // It faces as the target does.
#define CLINCH_DIRECTION_OPPOSITE (-1) // It faces the other way than the target.
#define CLINCH_DIRECTION_RIGHT    2    // It faces right.
#define CLINCH_DIRECTION_LEFT     (-2) // It faces left.
#define CLINCH_DIRECTION_TOWARD   3    // It faces the target, from where it stood before the update. At equal X it does
                                       // not turn.
#define CLINCH_DIRECTION_AWAY     4    // It turns its back on the target, likewise.

// Flags for a bind's `breaks`.
#define CLINCH_BREAK_TARGET_ANIMATION 0x1u // It ends when the target leaves the animation that it had at the bind's
                                           // first update.
#define CLINCH_BREAK_TARGET_DOWN      0x2u // It ends when the target has CLINCH_BODY_DOWN.

// A bind's members by number, for script engines. Those from `serial` on have no numbers.
#define CLINCH_BIND_PROPERTY_ANIMATION_FRAME  0  // clinch_bind's `frame`.
#define CLINCH_BIND_PROPERTY_ANIMATION_ID     1  // clinch_bind's `animation`.
#define CLINCH_BIND_PROPERTY_CONFIG           2  // clinch_bind's `config`.
#define CLINCH_BIND_PROPERTY_DIRECTION_ADJUST 3  // clinch_bind's `direction`.
#define CLINCH_BIND_PROPERTY_META_DATA        4  // clinch_bind's `meta_data`, cast through intptr_t.
#define CLINCH_BIND_PROPERTY_META_TAG         5  // clinch_bind's `meta_tag`.
#define CLINCH_BIND_PROPERTY_OFFSET_X         6  // clinch_bind's `offset_x`.
#define CLINCH_BIND_PROPERTY_OFFSET_Y         7  // clinch_bind's `offset_y`.
#define CLINCH_BIND_PROPERTY_OFFSET_Z         8  // clinch_bind's `offset_z`.
#define CLINCH_BIND_PROPERTY_SORT_ID          9  // clinch_bind's `sort_id`.
#define CLINCH_BIND_PROPERTY_TARGET           10 // clinch_bind's `target`. Every handle fits in an int64_t.

// How an entity follows another. Each entity has one, all 0 at first.
struct clinch_bind {
  // The size of this struct.
  uint32_t size;
  // A CLINCH_DIRECTION_ rule. The OpenBOR dialects accept any number.
  int32_t direction;
  // The entity to follow. At 0 the bind does nothing, and keeps its other members.
  clinch_entity target;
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
  void *meta_data;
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

// Makes a bind with no target and every member 0. `size` is sizeof(clinch_bind).
clinch_status clinch_bind_init(clinch_bind *bind, uint32_t size);

// Replaces an entity's bind with a copy of this one. Nothing moves until the next update. Returns
// CLINCH_ERROR_HOOK_MISMATCH in a world with read_bind.
clinch_status clinch_bind_set(clinch_world *world, clinch_entity entity, const clinch_bind *bind);

// Copies an entity's bind into `bind`, whose `size` must be set. It calls read_bind; without that
// hook, a query.
clinch_status clinch_bind_get(clinch_world *world, clinch_entity entity, clinch_bind *bind);

// As clinch_bind_set(), for one CLINCH_BIND_PROPERTY_. A target of 0 ends the bind.
clinch_status clinch_bind_set_property(clinch_world *world, clinch_entity entity, uint32_t property,
                                       int64_t value);

// As clinch_bind_get(), for one CLINCH_BIND_PROPERTY_.
clinch_status clinch_bind_get_property(clinch_world *world, clinch_entity entity, uint32_t property,
                                       int64_t *value);

// Gives the CLINCH_BIND_OVERRIDE_ flags that are in force: none, unless the entity has a target.
// It calls read_bind; without that hook, a query.
clinch_status clinch_bind_overrides(clinch_world *world, clinch_entity entity, uint64_t *overrides);

// Lists the entities whose target this one is, in the world's order. With read_bind, it goes by the
// records that clinch last read in an update or a pass. A query.
clinch_status clinch_bind_followers(clinch_world *world, clinch_entity entity,
                                    clinch_entity *followers, uint32_t capacity, uint32_t *count);

// ==== 8. Holds ===================================================================================
//
// A hold is a bind that sets any member of clinch_bind from `serial` on. It can go by points and
// poses, ease in, run out and break. It counts the steps given to clinch_tick(), or to the two calls
// here that end in _at, except those in which the follower is frozen or fixed.

#define CLINCH_LAST_POINT 31 // An animation's points are numbered from 1 to this.

// Flags for a point's `pose`: what it does to each follower whose `target_point` it is.
#define CLINCH_POSE_FRAME     0x1u // The follower shows `follower_frame`, whatever frame its bind asks for.
#define CLINCH_POSE_DIRECTION 0x2u // `direction` is used in place of the bind's.
#define CLINCH_POSE_SORT_ID   0x4u // `sort_id` is used in place of the bind's.
#define CLINCH_POSE_RELEASE   0x8u // The follower is placed once more, and then its bind ends.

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

// Makes point 1, at the entity's position, from frame 0 of every animation and with no pose. `size`
// is sizeof(clinch_point).
clinch_status clinch_point_init(clinch_point *point, uint32_t size);

// Declares a point for an entity or a shared set, in place of any with the same animation, frame and
// number. Declaring what is there already changes nothing. Points are shared, sealed, dumped and
// reset with the boxes.
//
// Until an animation declares a number, the point for every animation serves; without that, the
// entity's position does. Returns CLINCH_ERROR_DECLARATION_OPEN or CLINCH_ERROR_SEALED.
clinch_status clinch_point_declare(clinch_world *world, clinch_owner owner,
                                   const clinch_point *point);

// Gives where an entity's point is on its present frame, in world coordinates, mirrored and scaled.
// If none of that number is declared there, `found` is 0 and the place is the entity's position. It
// calls read_bodies; without that hook, a query.
clinch_status clinch_point_locate(clinch_world *world, clinch_entity entity, uint32_t number,
                                  float *x, float *y, float *z, uint32_t *found);

// As clinch_bind_pass(), at this step of the host's clock. In clinch_bind_pass() itself no time
// passes, unless a hook calls it during a call that has a step.
clinch_status clinch_bind_pass_at(clinch_world *world, uint64_t step);

// As clinch_bind_update(), likewise.
clinch_status clinch_bind_update_at(clinch_world *world, clinch_entity entity, uint64_t step);

// ==== 9. Push boxes ==============================================================================
//
// A box belongs to some frames of an animation. While they play, its entity is an actor: in a sweep
// it pushes each target whose position is inside the box, and recoils from a push that fails.
// Declare one with clinch_box_start(), any of the calls that follow it, and clinch_box_end().
//
// A new box admits only what an attack can hit, which a body fresh from clinch_body_init() is not.
// To push any body of another type, give CLINCH_TEMPLATE_PASSIVE. If a box does not push,
// clinch_explain() says why.

#define CLINCH_SLOTS          32       // An animation's box slots are numbered from 0 to one less than this. Lower ones
                                       // sweep first.
#define CLINCH_BOUND_MIN      (-16384) // The least value of a bound.
#define CLINCH_BOUND_MAX      16383    // The greatest value of a bound.
#define CLINCH_FRAME_DECLARED (-1)     // As a first frame: the frame on which the box is declared.
#define CLINCH_FRAME_END      32767    // As a last frame: the end of the animation.
#define CLINCH_BOX_RESET      0x1u     // Replaces a completed declaration, which would otherwise stay as it is.

// Templates, for clinch_box_bounds().
#define CLINCH_TEMPLATE_NONE    0 // Leaves the permissions and both type filters as they are.
#define CLINCH_TEMPLATE_ATTACK  1 // Sets CLINCH_TARGET_ATTACK, and lifts both type filters.
#define CLINCH_TEMPLATE_PASSIVE 2 // Sets CLINCH_TARGET_PASSIVE, lifts the include filter, and excludes
                                  // CLINCH_TYPES_OBSTACLES.

// References, for clinch_box_reference().
#define CLINCH_REFERENCE_FACING 0 // X strengths are meant for an actor that faces right, and mirror when it faces left.
#define CLINCH_REFERENCE_RIGHT  1 // X strengths never mirror.
#define CLINCH_REFERENCE_LEFT   2 // X strengths always mirror: positive is leftward, and "less" is on the right.

// Kinds of box, for clinch_box_solid().
#define CLINCH_SOLID_NO 0 // An ordinary box, which pushes the positions inside it by its strengths.
#define CLINCH_SOLID_X  1 // A solid box, which parts from other solid boxes on X.
#define CLINCH_SOLID_XZ 2 // A solid box that parts from another of this kind on X or Z, whichever overlaps less.

// Permissions: flags in seven groups of two. A target must pass every group.
#define CLINCH_TARGET_PLATFORM          0x10u   // Admits platforms.
#define CLINCH_TARGET_NOT_PLATFORM      0x200u  // Admits other bodies than platforms.
#define CLINCH_TARGET_ANY_PLATFORM      0x210u  // Both of the above.
#define CLINCH_TARGET_CAN_DAMAGE        0x400u  // Admits types that the actor can damage.
#define CLINCH_TARGET_CANNOT_DAMAGE     0x800u  // Admits types that it cannot damage.
#define CLINCH_TARGET_ANY_DAMAGE        0xC00u  // Both of the above.
#define CLINCH_TARGET_INVINCIBLE        0x1u    // Admits invincible bodies.
#define CLINCH_TARGET_NOT_INVINCIBLE    0x20u   // Admits bodies that are not invincible.
#define CLINCH_TARGET_ANY_INVINCIBILITY 0x21u   // Both of the above.
#define CLINCH_TARGET_IN_AIR            0x2u    // Admits bodies in the air.
#define CLINCH_TARGET_ON_GROUND         0x40u   // Admits bodies on the ground.
#define CLINCH_TARGET_ANY_AIR           0x42u   // Both of the above.
#define CLINCH_TARGET_VULNERABLE        0x4u    // Admits vulnerable bodies.
#define CLINCH_TARGET_NOT_VULNERABLE    0x80u   // Admits bodies that are not vulnerable.
#define CLINCH_TARGET_ANY_VULNERABILITY 0x84u   // Both of the above.
#define CLINCH_TARGET_DOWN              0x8u    // Admits bodies that are down.
#define CLINCH_TARGET_NOT_DOWN          0x100u  // Admits bodies that are not down.
#define CLINCH_TARGET_ANY_DOWN          0x108u  // Both of the above.
#define CLINCH_TARGET_SAME_TYPE         0x1000u // Admits the actor's own type.
#define CLINCH_TARGET_DIFFERENT_TYPE    0x2000u // Admits any other type.
#define CLINCH_TARGET_ANY_TYPE          0x3000u // Both of the above.
#define CLINCH_TARGET_ALL               0x3FFFu // Every permission.
#define CLINCH_TARGET_ATTACK            0x2776u // What an attack can hit: a body of another type that the actor can
                                                // damage, vulnerable, not invincible and not down.
#define CLINCH_TARGET_PASSIVE           0x2FF5u // What spacing keeps away: a body of another type, on the ground and
                                                // not down.

// Values to give in place of a type mask.
#define CLINCH_TYPES_UNRESTRICTED UINT64_C(0x100000000) // No filter, even where the entity or the world has one.
#define CLINCH_TYPES_OBSTACLES    UINT64_C(0x200000000) // What CLINCH_SETTING_OBSTACLE_TYPES holds at the time of the
                                                        // call.

// Flags for the fields that a box inherits from its entity, and an entity from the world.
#define CLINCH_FIELD_ATTEMPT_X_LESS    0x1u      // The "less" strength on X.
#define CLINCH_FIELD_ATTEMPT_X_SAME    0x2u      // The "same" strength on X.
#define CLINCH_FIELD_ATTEMPT_X_GREATER 0x4u      // The "greater" strength on X.
#define CLINCH_FIELD_ATTEMPT_Y_LESS    0x8u      // The "less" strength on Y.
#define CLINCH_FIELD_ATTEMPT_Y_SAME    0x10u     // The "same" strength on Y.
#define CLINCH_FIELD_ATTEMPT_Y_GREATER 0x20u     // The "greater" strength on Y.
#define CLINCH_FIELD_ATTEMPT_Z_LESS    0x40u     // The "less" strength on Z.
#define CLINCH_FIELD_ATTEMPT_Z_SAME    0x80u     // The "same" strength on Z.
#define CLINCH_FIELD_ATTEMPT_Z_GREATER 0x100u    // The "greater" strength on Z.
#define CLINCH_FIELD_REBOUND_X_LESS    0x200u    // The "less" multiplier on X.
#define CLINCH_FIELD_REBOUND_X_SAME    0x400u    // The "same" multiplier on X.
#define CLINCH_FIELD_REBOUND_X_GREATER 0x800u    // The "greater" multiplier on X.
#define CLINCH_FIELD_REBOUND_Y_LESS    0x1000u   // The "less" multiplier on Y.
#define CLINCH_FIELD_REBOUND_Y_SAME    0x2000u   // The "same" multiplier on Y.
#define CLINCH_FIELD_REBOUND_Y_GREATER 0x4000u   // The "greater" multiplier on Y.
#define CLINCH_FIELD_REBOUND_Z_LESS    0x8000u   // The "less" multiplier on Z.
#define CLINCH_FIELD_REBOUND_Z_SAME    0x10000u  // The "same" multiplier on Z.
#define CLINCH_FIELD_REBOUND_Z_GREATER 0x20000u  // The "greater" multiplier on Z.
#define CLINCH_FIELD_REFERENCE         0x40000u  // The X reference.
#define CLINCH_FIELD_PERMISSIONS       0x80000u  // The permissions.
#define CLINCH_FIELD_INCLUDE           0x100000u // The include filter.
#define CLINCH_FIELD_EXCLUDE           0x200000u // The exclude filter.
#define CLINCH_FIELD_WEIGHT            0x400000u // The weight.
#define CLINCH_FIELD_PRIORITY          0x800000u // The priority.
#define CLINCH_FIELD_ALL               0xFFFFFFu // Every field.

// Opens the declaration of a slot's box on a frame of an animation, for an entity or a shared set.
// `animation` is not negative; `flags` is 0 or CLINCH_BOX_RESET.
//
// The box starts out enabled, with all bounds 0 and every field inherited. It lasts from `frame`
// until the animation ends or the slot's next version begins. If this animation, frame and slot
// were already declared, the calls up to clinch_box_end() are checked and do nothing, so a host
// can repeat them whenever the frame plays. An entity that changes a shared set gets its own copy.
//
// Each owner can have one declaration open, and does not push until it is closed. Returns
// CLINCH_ERROR_DECLARATION_OPEN or CLINCH_ERROR_SEALED. The other clinch_box_ calls, but for
// clinch_box_stop(), return CLINCH_ERROR_NO_DECLARATION unless one is open.
clinch_status clinch_box_start(clinch_world *world, clinch_owner owner, int32_t animation,
                               int32_t frame, uint32_t slot, uint32_t flags);

// Sets the box, in whole units from its entity's position, both ends included. X is for an entity
// that faces right. `box_template` is a CLINCH_TEMPLATE_ value.
clinch_status clinch_box_bounds(clinch_world *world, clinch_owner owner, int32_t min_x,
                                int32_t max_x, int32_t min_y, int32_t max_y, int32_t min_z,
                                int32_t max_z, uint32_t box_template);

// Sets the bounds on one axis.
clinch_status clinch_box_axis(clinch_world *world, clinch_owner owner, uint32_t axis, int32_t min,
                              int32_t max);

// Sets the frames on which the box is active, both included. `first` may be
// CLINCH_FRAME_DECLARED, and `last` CLINCH_FRAME_END.
clinch_status clinch_box_frames(clinch_world *world, clinch_owner owner, int32_t first,
                                int32_t last);

// With 0, the declaration stops the slot. With 1 it is a box again.
clinch_status clinch_box_enabled(clinch_world *world, clinch_owner owner, uint32_t enabled);

// Makes the box solid, or not: a CLINCH_SOLID_ value. Two solid boxes that admit each other's
// entities are parted on every call, whatever the push window. Strengths play no part.
clinch_status clinch_box_solid(clinch_world *world, clinch_owner owner, uint32_t solid);

// Sets how far a target is pushed on an axis in each sweep, when its coordinate is less than, the
// same as, or greater than the actor's. The world starts with -0.05, 0.05, 0.05 on X, and 0 on Y
// and Z.
clinch_status clinch_box_attempt(clinch_world *world, clinch_owner owner, uint32_t axis, float less,
                                 float same, float greater);

// Sets the multipliers of a failed push that move the actor instead, by the same three relations.
// The world starts with -1.
clinch_status clinch_box_rebound(clinch_world *world, clinch_owner owner, uint32_t axis, float less,
                                 float same, float greater);

// Sets which way X strengths point: a CLINCH_REFERENCE_ value. The world starts with FACING.
clinch_status clinch_box_reference(clinch_world *world, clinch_owner owner, uint32_t reference);

// Replaces the CLINCH_TARGET_ flags. The world starts with CLINCH_TARGET_ATTACK.
clinch_status clinch_box_permissions(clinch_world *world, clinch_owner owner, uint32_t permissions);

// Admits only targets whose type has a bit of `types`, a 32-bit mask or a CLINCH_TYPES_ value. So 0
// admits nobody. The world starts with CLINCH_TYPES_UNRESTRICTED.
clinch_status clinch_box_include(clinch_world *world, clinch_owner owner, uint64_t types);

// Refuses targets whose type has a bit of `types`, even included ones. The world starts with
// CLINCH_TYPES_UNRESTRICTED.
clinch_status clinch_box_exclude(clinch_world *world, clinch_owner owner, uint64_t types);

// Sets the weight of a solid box, 0 or more. Of two, the heavier gives less way. The world starts
// with 1.
clinch_status clinch_box_weight(clinch_world *world, clinch_owner owner, float weight);

// Sets the priority of a solid box. Of two, the higher gives way only for what the lower cannot.
// The world starts with 0.
clinch_status clinch_box_priority(clinch_world *world, clinch_owner owner, int32_t priority);

// Has these CLINCH_FIELD_ fields inherited again. Inheritance is live: a box sees its entity's and
// the world's defaults as they are at each sweep.
clinch_status clinch_box_inherit(clinch_world *world, clinch_owner owner, uint32_t fields);

// Completes the open declaration, and puts it into effect. If it is refused, it stays open.
clinch_status clinch_box_end(clinch_world *world, clinch_owner owner);

// Closes the open declaration, and leaves the boxes as they were before its start.
clinch_status clinch_box_cancel(clinch_world *world, clinch_owner owner);

// Declares that a slot has no box from this frame on. It is a whole declaration, with the
// arguments and the statuses of clinch_box_start().
clinch_status clinch_box_stop(clinch_world *world, clinch_owner owner, int32_t animation,
                              int32_t frame, uint32_t slot, uint32_t flags);

// With 1, each of an animation's boxes may push the same target in one sweep. With 0, as at first,
// the lowest slot that selects it keeps it. Returns CLINCH_ERROR_SEALED.
clinch_status clinch_boxes_multiple(clinch_world *world, clinch_owner owner, int32_t animation,
                                    uint32_t multiple);

// ==== 10. Presets, and a box in one call =========================================================
//
// A new game starts here: a preset for the world, and clinch_box_declare() for each box.

#define CLINCH_EVERY_ANIMATION (-1) // In place of an animation: whichever one plays. Only clinch_box_declare() and
                                    // clinch_point_declare() accept it.

// Presets, for clinch_world_preset().
#define CLINCH_PRESET_VERSUS  0 // For a versus fighter.
#define CLINCH_PRESET_BRAWLER 1 // For a brawler: the same, with CLINCH_OPTION_LEDGE_GUARD.

// Presets, for clinch_box_init().
#define CLINCH_BOX_PRESET_PLAIN 0 // An ordinary box.
#define CLINCH_BOX_PRESET_BODY  1 // A body: CLINCH_SOLID_X. A game with depth gives it Z bounds, and may make it
                                  // CLINCH_SOLID_XZ.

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

// Gives a world the settings of a CLINCH_PRESET_, which can be changed one by one afterwards.
//
// The options become CHAIN_ORDER, SPARE_BOUND_PAIRS, SWEPT_MOVES, PARTIAL_MOVES, FIRM_SOLIDS and
// INWARD_MOVES, with LEDGE_GUARD for a brawler. The push window becomes 0, the only check is
// CLINCH_CHECK_PLATFORM, no type is an obstacle or blocks, and the world's default permissions
// admit every body that is not down. CLINCH_EVENT_BIND_BROKEN is added to the events that are
// listed. All else stays.
clinch_status clinch_world_preset(clinch_world *world, uint32_t preset);

// Makes a box of a CLINCH_BOX_PRESET_. `size` is sizeof(clinch_box). It is in slot 0 on all frames
// of every animation, and admits every body that is not down. Its bounds, strengths and priority
// are 0, its multipliers -1 and its weight 1. Its `inherit` is 0, so no clinch_defaults_ call
// reaches it until you set that.
clinch_status clinch_box_init(clinch_box *box, uint32_t size, uint32_t preset);

// Declares a whole box for an entity or a shared set, in place of any that was declared for the
// same animation, first frame and slot. Declaring what is there already changes nothing.
//
// Where an animation's own declaration covers a frame, even with `enabled` 0, it hides the same
// slot's box for every animation. To take a box away, declare it again with `enabled` 0.
//
// Returns CLINCH_ERROR_RANGE for permissions that can admit nobody, CLINCH_ERROR_DECLARATION_OPEN or
// CLINCH_ERROR_SEALED.
clinch_status clinch_box_declare(clinch_world *world, clinch_owner owner, const clinch_box *box);

// ==== 11. Defaults for boxes =====================================================================

#define CLINCH_WORLD UINT64_C(0x3FFFFF) // In place of an entity, in the clinch_defaults_ calls: the world's own
                                        // defaults.

// The clinch_defaults_ calls set what boxes inherit: from an entity, or with CLINCH_WORLD from the
// world. They need no open declaration. This one is as clinch_box_attempt().
clinch_status clinch_defaults_attempt(clinch_world *world, clinch_entity entity, uint32_t axis,
                                      float less, float same, float greater);

// As clinch_box_rebound().
clinch_status clinch_defaults_rebound(clinch_world *world, clinch_entity entity, uint32_t axis,
                                      float less, float same, float greater);

// As clinch_box_reference().
clinch_status clinch_defaults_reference(clinch_world *world, clinch_entity entity,
                                        uint32_t reference);

// As clinch_box_permissions().
clinch_status clinch_defaults_permissions(clinch_world *world, clinch_entity entity,
                                          uint32_t permissions);

// As clinch_box_include().
clinch_status clinch_defaults_include(clinch_world *world, clinch_entity entity, uint64_t types);

// As clinch_box_exclude().
clinch_status clinch_defaults_exclude(clinch_world *world, clinch_entity entity, uint64_t types);

// As clinch_box_weight().
clinch_status clinch_defaults_weight(clinch_world *world, clinch_entity entity, float weight);

// As clinch_box_priority().
clinch_status clinch_defaults_priority(clinch_world *world, clinch_entity entity, int32_t priority);

// Has an entity inherit these CLINCH_FIELD_ fields from the world again. With CLINCH_WORLD, gives
// them the values that the world started with.
clinch_status clinch_defaults_inherit(clinch_world *world, clinch_entity entity, uint32_t fields);

// ==== 12. Shared box sets, and an entity's boxes as a whole ======================================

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

// Makes an empty set, to declare a model's boxes in once. A later declaration in it reaches every
// entity that uses it. It lasts until it is released, or the world is destroyed.
clinch_status clinch_box_set_create(clinch_world *world, clinch_box_set *set);

// Promises that a set is finished, so that snapshots can name it by a hash instead of holding it.
// The world keeps one copy of each different sealed set for good. Returns
// CLINCH_ERROR_DECLARATION_OPEN.
clinch_status clinch_box_set_seal(clinch_world *world, clinch_box_set set);

// Gives up a set's handle, and cancels its open declaration. Entities that use it keep the boxes.
clinch_status clinch_box_set_release(clinch_world *world, clinch_box_set set);

// Has an entity use a shared set in place of its present boxes; with 0, none. Its defaults and its
// timing stay. Returns CLINCH_ERROR_DECLARATION_OPEN.
clinch_status clinch_boxes_use(clinch_world *world, clinch_entity entity, clinch_box_set set);

// For a model change: takes away an entity's boxes, its defaults, its open declaration and its
// spent windows. Its bind stays.
clinch_status clinch_boxes_reset(clinch_world *world, clinch_entity entity);

// Lists the boxes that are active on an entity's present frame, by slot, for debug drawing. Returns
// CLINCH_ERROR_DECLARATION_OPEN. It calls read_bodies; without that hook, a query.
clinch_status clinch_boxes_active(clinch_world *world, clinch_entity entity,
                                  clinch_active_box *boxes, uint32_t stride, uint32_t capacity,
                                  uint32_t *count);

// Describes an owner's declarations and frame states for people to read, with each inherited field
// shown as "inherit(value)". As snprintf() does, it writes what fits with a final 0, and gives the
// whole text's `length`. `buffer` may be NULL if `capacity` is 0. A query.
clinch_status clinch_boxes_dump(clinch_world *world, clinch_owner owner, char *buffer,
                                uint32_t capacity, uint32_t *length);

// ==== 13. Ticks, passes and scopes ===============================================================

// Runs the push pass, then the bind pass. It calls data hooks and game hooks. `step` is the host's
// clock: raise it by 1 in each step of the game. Push windows, dust intervals, shoves and holds go by
// it. It may start again from 0.
//
// This call and the four below begin a new list of events, unless a hook made them. They may return
// CLINCH_FAULTS or CLINCH_ERROR_HOOK_DEPTH.
clinch_status clinch_tick(clinch_world *world, uint64_t step);

// Moves each shove's victim, gives each actor its turn in order, and then resolves firm solids. An actor
// with an open declaration is left out, as a fault. It calls data hooks only.
clinch_status clinch_push_pass(clinch_world *world, uint64_t step);

// One actor takes a step of its shove, sweeps its active boxes if it has not yet in this window, and
// then parts from solid boxes. With CLINCH_OPTION_FIRM_SOLIDS it does not part: call clinch_solid_pass()
// after the last actor. Unless a scope is open it reads every body. Returns
// CLINCH_ERROR_DECLARATION_OPEN. It calls data hooks only.
clinch_status clinch_push_actor(clinch_world *world, clinch_entity actor, uint64_t step);

// Updates each bind, in order or with CLINCH_OPTION_CHAIN_ORDER targets first. An entity that a hook
// adds is visited too. It calls game hooks.
clinch_status clinch_bind_pass(clinch_world *world);

// Updates one entity's bind now, if it has a target: both callbacks, then the animation, the frame,
// the sort id, the facing and the position. It calls game hooks.
clinch_status clinch_bind_update(clinch_world *world, clinch_entity entity);

// Makes many calls of clinch_push_actor(), or of those under "Walking", fast. Until the scope ends, each
// reads only its own entity and the bodies named by clinch_scope_changed(), so the host must name every
// body that it changes.
// Returns CLINCH_ERROR_SCOPE if one is open.
clinch_status clinch_scope_begin(clinch_world *world);

// Says that the host has changed this entity's body, or the bind that it stores for it. Returns
// CLINCH_ERROR_SCOPE if no scope is open.
clinch_status clinch_scope_changed(clinch_world *world, clinch_entity entity);

// Ends the scope. Returns CLINCH_ERROR_SCOPE if none is open.
clinch_status clinch_scope_end(clinch_world *world);

// ==== 14. Walking ================================================================================
//
// The code that moves a pushed body also serves the host. Each of these calls reads every body,
// unless a scope is open, and calls data hooks only.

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

// Kinds of floor.
#define CLINCH_FLOOR_GROUND   0 // The ground, at height 0.
#define CLINCH_FLOOR_WALL     1 // The top of a wall. `surface` is its index.
#define CLINCH_FLOOR_PLATFORM 2 // The top of a platform. `surface` is its entity.
#define CLINCH_FLOOR_HOLE     3 // Nothing: the height is the least float, and `surface` is the hole's index.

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

// Moves a body as far along a distance as it can go: on X, then Z, then Y, where its `base` stops
// it. It slides along slanted sides. The checks and the guard don't apply, but CLINCH_BODY_FIXED
// does. `travel` may be NULL.
//
// Those that are linked to it go too, and with firm solids so do its followers and its target, on
// each axis for which the bind has a _TARGET flag. So don't move a held body, unless its holder is to be dragged along.
//
// A platform carries the bodies whose `support` it is, and pushes others out of its way. It stops
// at one that cannot go, with CLINCH_CAUSE_OBSTACLE.
clinch_status clinch_entity_move_by(clinch_world *world, clinch_entity entity, float dx, float dy,
                                    float dz, clinch_travel *travel);

// Says what a point would come down on: the tallest wall or platform there that is no higher than
// `y`, or else the ground, unless that has a hole.
clinch_status clinch_floor_under(clinch_world *world, float x, float y, float z,
                                 clinch_floor *floor);

// Finds the nearest X and Z at which a body, at its altitude, is within the limits and in no wall
// or platform, nor over a hole unless it is in the air. It moves nothing, and does not ask the
// blocking hook. `found` is 0, and the place is the body's own, if a bounded search finds none.
clinch_status clinch_entity_find_place(clinch_world *world, clinch_entity entity, float *x,
                                       float *z, uint32_t *found);

// ==== 15. Shoves =================================================================================
//
// A shove belongs to its victim. It moves him once in each step, at the start of a push pass or of
// his own clinch_push_actor(), as far as he can go. It waits while he is frozen or fixed.

#define CLINCH_SHOVE_ADD 0x1u // A flag for a shove: its speed is added to what is left of the victim's present one.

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
  clinch_entity source;
  // What that distance is multiplied by. It is not negative.
  float source_multiplier;
  // Padding. Leave it 0.
  uint32_t reserved;
};

// Makes a shove with no speed, end or source, and a `decay` and a `source_multiplier` of 1. `size` is
// sizeof(clinch_shove).
clinch_status clinch_shove_init(clinch_shove *shove, uint32_t size);

// Gives a victim a shove, in place of any that he has. To cancel his shove, give one straight from
// clinch_shove_init(); that lists no event. Returns CLINCH_ERROR_RANGE for a shove that would never end.
//
// With firm solids, the victim pushes along the bodies in his way whose priority is no higher than
// his. Where they hold him back, the source recoils as it does when a wall stops him.
clinch_status clinch_shove_set(clinch_world *world, clinch_entity victim,
                               const clinch_shove *shove);

// Copies what is left of a victim's shove into `shove`, whose `size` must be set. If he has none,
// it is as clinch_shove_init() makes it. A query.
clinch_status clinch_shove_get(clinch_world *world, clinch_entity victim, clinch_shove *shove);

// ==== 16. Firm solids ============================================================================
//
// With CLINCH_OPTION_FIRM_SOLIDS, solid bodies keep their sides at any speed, and leave no overlap
// where there is room. One that stands against a limit or a wall stays there: a body that lands on
// it is moved to the open side.

// Resolves all solid boxes together, as a push pass does after its actors: for a host that calls
// clinch_push_actor() instead. Call it once in a step, since each call applies the rate. It does
// nothing without CLINCH_OPTION_FIRM_SOLIDS. It begins a new list of events, may return
// CLINCH_FAULTS, and calls data hooks only.
clinch_status clinch_solid_pass(clinch_world *world);

// Sets two distances. An overlap that nobody walked into, such as a landing's or a spawn's, shrinks
// by at most `rate` in a pass. A body that has gone further than `teleport_distance` on any axis
// since the last pass counts as teleported. For each, 0 means no limit, as at first.
clinch_status clinch_solid_tuning_set(clinch_world *world, float rate, float teleport_distance);

// Reads what clinch_solid_tuning_set() sets. A query.
clinch_status clinch_solid_tuning_get(clinch_world *world, float *rate, float *teleport_distance);

// Says that the host has put a body somewhere else, and not moved it there: the next pass lets it
// be on any side of the others.
clinch_status clinch_entity_teleported(clinch_world *world, clinch_entity entity);

// ==== 17. Events =================================================================================

// Kinds of event. The optional ones are also flags for CLINCH_SETTING_EVENTS.
#define CLINCH_EVENT_DUST        0x1u   // Optional. A push by `other` slid `entity` along the ground.
#define CLINCH_EVENT_CONTACT     0x2u   // Optional. The box in `slot` of the actor `other` selected `entity`.
#define CLINCH_EVENT_BLOCKED     0x4u   // Optional. In a contact with `other`, a shove or keeping clear, `entity` fell
                                        // short on the one axis in `axes`. `code` is a CLINCH_CAUSE_. `other` may be 0.
#define CLINCH_EVENT_REACTION    0x8u   // Optional. The actor `entity` recoiled from `other`, on `axes`.
#define CLINCH_EVENT_BIND_BROKEN 0x10u  // Optional. clinch unbound `entity` from `other`. `code` is a CLINCH_REASON_.
#define CLINCH_EVENT_REMOVED     0x20u  // Always listed. Its bind to `other` removed `entity`. `code` is a
                                        // CLINCH_REASON_.
#define CLINCH_EVENT_FAULT       0x40u  // Always listed. Something is wrong with `entity`. `code` is a CLINCH_ERROR_
                                        // value.
#define CLINCH_EVENT_OVERLAP     0x80u  // Optional. Firm solids left the box in `slot` of `entity` overlapping one of
                                        // `other`. `code` is a CLINCH_OVERLAP_.
#define CLINCH_EVENT_SHOVE_ENDED 0x100u // Optional. The shove of `entity`, from the source `other`, has run out.

// Why firm solids left an overlap. The next passes go on with it.
#define CLINCH_OVERLAP_RATE_LIMIT 1 // It shrinks no faster than the rate.
#define CLINCH_OVERLAP_NO_ROOM    2 // There is no room.
#define CLINCH_OVERLAP_WORK_LIMIT 3 // The pass reached its bound on work. If `other` is 0, too many bodies were near
                                    // `entity` for all to be tested.

// Why a bind broke, or removed its follower.
#define CLINCH_REASON_ANIMATION        1 // The follower lacks the animation.
#define CLINCH_REASON_FRAME            2 // The follower lacks the frame.
#define CLINCH_REASON_TARGET_REMOVED   3 // The target was removed.
#define CLINCH_REASON_DURATION         4 // The bind's `duration` is over.
#define CLINCH_REASON_RELEASED         5 // The target's point has CLINCH_POSE_RELEASE.
#define CLINCH_REASON_TARGET_ANIMATION 6 // With CLINCH_BREAK_TARGET_ANIMATION, the target left its animation.
#define CLINCH_REASON_TARGET_DOWN      7 // With CLINCH_BREAK_TARGET_DOWN, the target is down.

// Why a move fell short.
#define CLINCH_CAUSE_NONE       0  // Nothing was in the way.
#define CLINCH_CAUSE_CHECK      1  // The mover is immovable. `blocker` is the CLINCH_CHECK_ flag that says so.
#define CLINCH_CAUSE_MIN_LIMIT  2  // The lower limit of the axis. On Y that is the mover's base.
#define CLINCH_CAUSE_MAX_LIMIT  3  // The upper limit of the axis. On Y that is the greatest float.
#define CLINCH_CAUSE_WALL       4  // A wall. `blocker` is its index.
#define CLINCH_CAUSE_PLATFORM   5  // A platform. `blocker` is its entity.
#define CLINCH_CAUSE_OBSTACLE   6  // An entity of a blocking type, or one that a platform cannot push aside. `blocker`
                                   // is that entity.
#define CLINCH_CAUSE_HOST       7  // The blocking hook. `blocker` is the number that it gave.
#define CLINCH_CAUSE_FIXED      8  // The mover has CLINCH_BODY_FIXED.
#define CLINCH_CAUSE_LEVEL_BIND 9  // The mover is bound to a level coordinate on this axis.
#define CLINCH_CAUSE_HOLE       10 // The guard at a hole, or the side of one that the mover is down in. `blocker` is
                                   // its index.
#define CLINCH_CAUSE_LEDGE      11 // The guard, at the edge of the wall or the platform that the mover stands on.

// Something that happened during a call. Members that its kind does not mention are 0.
struct clinch_event {
  // A CLINCH_EVENT_ value.
  uint32_t kind;
  // The cause, reason or error.
  int32_t code;
  // Whom it happened to.
  clinch_entity entity;
  // The other party.
  clinch_entity other;
  // What was in the way: see CLINCH_CAUSE_.
  uint64_t blocker;
  // The host pointer that `entity` had at the time, even if the host has freed it since.
  void *user;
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

// Lists the events since the latest tick, pass, actor or update began, oldest first.
// The `first` oldest are left out, of `count` too, so a small array can take them in turns. A query.
clinch_status clinch_events_get(clinch_world *world, uint32_t first, clinch_event *events,
                                uint32_t stride, uint32_t capacity, uint32_t *count);

// Gives how many more events that list would have had, but for CLINCH_SETTING_EVENT_CAPACITY or a
// lack of memory. A query.
clinch_status clinch_events_dropped(clinch_world *world, uint32_t *count);

// ==== 18. Explanations ===========================================================================

// Verdicts.
#define CLINCH_VERDICT_PUSHES         0  // The box moves the target, on at least one axis.
#define CLINCH_VERDICT_SEPARATES      1  // The solid box overlaps one of the target's, and at least one of the two
                                         // bodies moves.
#define CLINCH_VERDICT_BLOCKED        2  // The box selects the target, but what should move cannot. See `cause`.
#define CLINCH_VERDICT_ZERO_STRENGTH  3  // The box selects the target, and asks for no movement.
#define CLINCH_VERDICT_LEFT_OPEN      4  // A declaration is open on the actor or on its set.
#define CLINCH_VERDICT_BAD_BODY       5  // The actor's or the target's body is left out, as a fault.
#define CLINCH_VERDICT_NEVER_DECLARED 6  // The actor's animation has no declaration for this slot.
#define CLINCH_VERDICT_STOPPED        7  // The slot's version on this frame is stopped or disabled.
#define CLINCH_VERDICT_OUTSIDE_FRAMES 8  // The slot's first version has not begun, or its current one has ended.
#define CLINCH_VERDICT_FROZEN         9  // The actor is frozen.
#define CLINCH_VERDICT_WINDOW_SPENT   10 // The actor has already swept in this step's window.
#define CLINCH_VERDICT_SELF           11 // The target is the actor.
#define CLINCH_VERDICT_OUTSIDE        12 // The target is `distance` outside the box on `axis`.
#define CLINCH_VERDICT_SUPPORT        13 // The actor stands on the target.
#define CLINCH_VERDICT_PERMISSION     14 // The box lacks the CLINCH_TARGET_ permission in `detail`.
#define CLINCH_VERDICT_NOT_INCLUDED   15 // The target's type is not in the include filter.
#define CLINCH_VERDICT_EXCLUDED       16 // The target's type is in the exclude filter.
#define CLINCH_VERDICT_BOUND_PAIR     17 // The two are a bound pair, or one body on X.
#define CLINCH_VERDICT_TAKEN          18 // The earlier slot in `detail` has taken the target.
#define CLINCH_VERDICT_NOT_SOLID      19 // The box is solid, and the target has no solid box that admits the actor.
#define CLINCH_VERDICT_NEVER_TARGET   20 // The target has CLINCH_BODY_NEVER_TARGET.

// Verdicts of clinch_shove_explain().
#define CLINCH_VERDICT_NO_SHOVE    21 // The entity has no shove.
#define CLINCH_VERDICT_SHOVE_WAITS 22 // The shove waits, since its victim is frozen or fixed.
#define CLINCH_VERDICT_SHOVE_SPENT 23 // The shove has already had this step.
#define CLINCH_VERDICT_SHOVED      24 // The shove moves its victim as far as he can go, which may be nowhere.

// Verdicts of clinch_bind_explain().
#define CLINCH_VERDICT_UNBOUND      25 // The entity's bind has no target.
#define CLINCH_VERDICT_FOLLOWS      26 // The bind places its follower, and goes on.
#define CLINCH_VERDICT_BIND_ENDS    27 // The bind ends, for the CLINCH_REASON_ in `detail`.
#define CLINCH_VERDICT_BIND_REMOVES 28 // The bind removes its follower, for the CLINCH_REASON_ in `detail`.

// Flags for an explanation's `notes`.
#define CLINCH_NOTE_TARGET_POINT_MISSING   0x1u  // The target has no `target_point` on this frame, so its position
                                                 // serves.
#define CLINCH_NOTE_FOLLOWER_POINT_MISSING 0x2u  // The follower has no `follower_point` on this frame, so its position
                                                 // serves.
#define CLINCH_NOTE_POSED                  0x4u  // The target's point sets the follower's frame, direction or sort id.
#define CLINCH_NOTE_EASING                 0x8u  // The follower is still easing in.
#define CLINCH_NOTE_PAUSED                 0x10u // The hold's time stands still, since the follower is frozen or fixed.
#define CLINCH_NOTE_SHOVE_RESISTED         0x20u // Firm solids take back some of the shove's move.
#define CLINCH_NOTE_SHOVE_ENDS             0x40u // The shove ends with this step.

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

// Says what each of the actor's slots would do to the target in a clinch_push_actor() at this step,
// or the first reason why nothing. It fills in slots from 0, as many as `capacity` and CLINCH_SLOTS
// allow. It rehearses the real call, the actor's shove included, and changes nothing: it calls data
// hooks, but writes no body, so a blocking hook does not see the rehearsal's earlier moves.
clinch_status clinch_explain(clinch_world *world, clinch_entity actor, clinch_entity target,
                             uint64_t step, clinch_explanation *slots, uint32_t stride,
                             uint32_t capacity);

// Says what a victim's shove would do at this step, or why nothing. It rehearses that shove and then
// firm solids, with no other shove and no actor's turn, and changes nothing, as clinch_explain().
// Set the explanation's `size` first. It is refused if the victim's body is not valid.
clinch_status clinch_shove_explain(clinch_world *world, clinch_entity victim, uint64_t step,
                                   clinch_explanation *explanation);

// Says what clinch_bind_update_at() would do at this step: give the step that was just played to
// learn why a follower is where it is. It calls no game hook, and changes nothing, as
// clinch_explain(). Set the explanation's `size` first. It is refused if the record, the follower's
// body or the target's is not valid.
clinch_status clinch_bind_explain(clinch_world *world, clinch_entity follower, uint64_t step,
                                  clinch_explanation *explanation);

// Puts an explanation into one line of words, in the manner of clinch_boxes_dump().
clinch_status clinch_explanation_text(const clinch_explanation *explanation, char *buffer,
                                      uint32_t capacity, uint32_t *length);

// ==== 19. Snapshots ==============================================================================

// An entity's addresses, which no snapshot holds. All are NULL until the host fills them in.
struct clinch_pointers {
  // Stays NULL if bodies are read through hooks.
  clinch_body *body;
  // The host's pointer.
  void *user;
  // The meta_data of the entity's bind.
  void *meta_data;
};

// A data hook for one restore: fills in `pointers` for the entity with this key, and returns 1,
// or returns 0 to have the snapshot refused.
typedef int32_t (*clinch_find_pointers)(void *context, uint64_t key, clinch_entity entity,
                                        clinch_pointers *pointers);

// Gives the size that a snapshot would have now. A query.
clinch_status clinch_snapshot_size(clinch_world *world, uint32_t *size);

// Saves all of the world that affects later results, and gives its `size`. The host saves its
// bodies. The bytes hold no address, are the same on every platform, and open in every later
// version. Returns CLINCH_ERROR_BUFFER_TOO_SMALL. A query.
clinch_status clinch_snapshot_save(clinch_world *world, void *buffer, uint32_t capacity,
                                   uint32_t *size);

// Puts the world back as it was saved, here or in another process, and empties the events. Handles
// that were made since are stale, and will be issued again. The hooks and the tag stay.
//
// `find` is called with `context` for each saved entity. If it is NULL, each keeps the pointers that
// it has now, so none may have been removed since. Returns any CLINCH_ERROR_SNAPSHOT_ status. Not
// allowed from any hook.
clinch_status clinch_snapshot_restore(clinch_world *world, const void *snapshot, uint32_t size,
                                      clinch_find_pointers find, void *context);

// Gives a hash of what a snapshot would hold now, for peers to compare. It is also a snapshot's last
// eight bytes, little-endian. Bodies are not in it. A query.
clinch_status clinch_snapshot_checksum(clinch_world *world, uint64_t *checksum);

#ifdef __cplusplus
}
#endif

#endif
