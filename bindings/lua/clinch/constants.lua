-- Constants. `make header` generates this file with clinch.h. BSD-3-Clause.
-- luacheck: no max line length

---@class clinch.Constants
local constants = {
  --- Play the target's animation.
  BIND_ANIMATION_TARGET = 0x1ULL,
  --- Show the target's frame.
  BIND_FRAME_TARGET = 0x2ULL,
  --- Remove a follower that lacks the animation. Without this, its target is cleared.
  BIND_ANIMATION_REMOVE = 0x4ULL,
  --- Remove a follower that lacks the frame. Without this, it keeps its frame.
  BIND_FRAME_REMOVE = 0x8ULL,
  --- Play the bind's `animation`. This wins over ANIMATION_TARGET.
  BIND_ANIMATION_DEFINED = 0x10ULL,
  --- Show the bind's `frame`. This wins over FRAME_TARGET.
  BIND_FRAME_DEFINED = 0x20ULL,
  --- X is the offset itself.
  BIND_X_LEVEL = 0x40ULL,
  --- X is the offset ahead of the target, as the target faces. This wins over X_LEVEL.
  BIND_X_TARGET = 0x80ULL,
  --- Y is the offset itself.
  BIND_Y_LEVEL = 0x100ULL,
  --- Y is the target's plus the offset. This wins over Y_LEVEL.
  BIND_Y_TARGET = 0x200ULL,
  --- Z is the offset itself.
  BIND_Z_LEVEL = 0x400ULL,
  --- Z is the target's plus the offset. This wins over Z_LEVEL.
  BIND_Z_TARGET = 0x800ULL,
  --- X_TARGET, Y_TARGET and Z_TARGET.
  BIND_XYZ_TARGET = 0xA80ULL,
  --- Asks the host not to land the follower from a fall. See clinch_bind_overrides().
  BIND_OVERRIDE_FALL_LAND = 0x1000ULL,
  --- Asks the host to skip the follower's drop frame.
  BIND_OVERRIDE_DROPFRAME = 0x2000ULL,
  --- Asks the host to skip the follower's land frame.
  BIND_OVERRIDE_LANDFRAME = 0x4000ULL,
  --- Asks the host to deny specials to a follower that the computer controls.
  BIND_OVERRIDE_SPECIAL_AI = 0x8000ULL,
  --- Asks the host to deny specials to a follower that a player controls.
  BIND_OVERRIDE_SPECIAL_PLAYER = 0x10000ULL,
  --- The follower is not left outside the limits, nor in or beyond a wall or a platform. The root of
  --- its chain steps back instead, with all that it holds; if it cannot, the follower stops short.
  BIND_KEEP_CLEAR = 0x1000000ULL,
  --- The follower keeps its facing.
  DIRECTION_NONE = 0,
  --- It faces as the target does.
  DIRECTION_SAME = 1,
  --- It faces the other way than the target.
  DIRECTION_OPPOSITE = -1,
  --- It faces right.
  DIRECTION_RIGHT = 2,
  --- It faces left.
  DIRECTION_LEFT = -2,
  --- It faces the target, from where it stood before the update. At equal X it does not turn.
  DIRECTION_TOWARD = 3,
  --- It turns its back on the target, likewise.
  DIRECTION_AWAY = 4,
  --- It ends when the target leaves the animation that it had at the bind's first update.
  BREAK_TARGET_ANIMATION = 0x1,
  --- It ends when the target has CLINCH_BODY_DOWN.
  BREAK_TARGET_DOWN = 0x2,
  --- clinch_bind's `frame`.
  BIND_PROPERTY_ANIMATION_FRAME = 0,
  --- clinch_bind's `animation`.
  BIND_PROPERTY_ANIMATION_ID = 1,
  --- clinch_bind's `config`.
  BIND_PROPERTY_CONFIG = 2,
  --- clinch_bind's `direction`.
  BIND_PROPERTY_DIRECTION_ADJUST = 3,
  --- clinch_bind's `meta_data`, cast through intptr_t.
  BIND_PROPERTY_META_DATA = 4,
  --- clinch_bind's `meta_tag`.
  BIND_PROPERTY_META_TAG = 5,
  --- clinch_bind's `offset_x`.
  BIND_PROPERTY_OFFSET_X = 6,
  --- clinch_bind's `offset_y`.
  BIND_PROPERTY_OFFSET_Y = 7,
  --- clinch_bind's `offset_z`.
  BIND_PROPERTY_OFFSET_Z = 8,
  --- clinch_bind's `sort_id`.
  BIND_PROPERTY_SORT_ID = 9,
  --- clinch_bind's `target`. Every handle fits in an int64_t.
  BIND_PROPERTY_TARGET = 10,
  --- Faces toward smaller X.
  FACING_LEFT = 0,
  --- Faces toward greater X. Any other value but 0 reads as this.
  FACING_RIGHT = 1,
  --- Cannot be hit just now.
  BODY_INVINCIBLE = 0x1,
  --- Is off the ground. The host sets it. Such a body raises no dust, and CLINCH_OPTION_LEDGE_GUARD
  --- does not hold it back.
  BODY_IN_AIR = 0x2,
  --- Has a body box on this frame. An obstacle blocks only while it has one.
  BODY_VULNERABLE = 0x4,
  --- Is knocked down.
  BODY_DOWN = 0x8,
  --- Is a platform, with the footprint in `platform`.
  BODY_PLATFORM = 0x10,
  --- Does not sweep its boxes, and its shove and its hold's time wait. It can still be pushed and
  --- bound.
  BODY_FROZEN = 0x20,
  --- Has no walking speed.
  BODY_NO_SPEED = 0x40,
  --- Resists grabs.
  BODY_RESISTS_GRABS = 0x80,
  --- Has no walk animation.
  BODY_NO_WALK = 0x100,
  --- Passes through walls.
  BODY_IGNORES_WALLS = 0x200,
  --- Passes through platforms.
  BODY_IGNORES_PLATFORMS = 0x400,
  --- Passes through entities of the blocking types.
  BODY_IGNORES_OBSTACLES = 0x800,
  --- Is an effect, an item or a marker: no box selects it, and it parts from no solid box. It can
  --- still follow, and be a bind's target.
  BODY_NEVER_TARGET = 0x1000,
  --- Is held in place: no box, shove or clinch_entity_move_by() moves it, whatever the checks, and
  --- its shove and its hold's time wait. A bind still places it, and its own boxes still push others.
  --- For a hit pause set this, and FROZEN too if its ordinary boxes are to rest.
  BODY_FIXED = 0x2000,
  --- The horizontal axis.
  AXIS_X = 0,
  --- Altitude.
  AXIS_Y = 1,
  --- Depth.
  AXIS_Z = 2,
  --- An animation's box slots are numbered from 0 to one less than this. Lower ones sweep first.
  SLOTS = 32,
  --- The least value of a bound.
  BOUND_MIN = -16384,
  --- The greatest value of a bound.
  BOUND_MAX = 16383,
  --- As a first frame: the frame on which the box is declared.
  FRAME_DECLARED = -1,
  --- As a last frame: the end of the animation.
  FRAME_END = 32767,
  --- Replaces a completed declaration, which would otherwise stay as it is.
  BOX_RESET = 0x1,
  --- In place of an entity, in the clinch_defaults_ calls: the world's own defaults.
  ---@type any
  WORLD = 0x3FFFFFULL,
  --- Leaves the permissions and both type filters as they are.
  TEMPLATE_NONE = 0,
  --- Sets CLINCH_TARGET_ATTACK, and lifts both type filters.
  TEMPLATE_ATTACK = 1,
  --- Sets CLINCH_TARGET_PASSIVE, lifts the include filter, and excludes CLINCH_TYPES_OBSTACLES.
  TEMPLATE_PASSIVE = 2,
  --- X strengths are meant for an actor that faces right, and mirror when it faces left.
  REFERENCE_FACING = 0,
  --- X strengths never mirror.
  REFERENCE_RIGHT = 1,
  --- X strengths always mirror: positive is leftward, and "less" is on the right.
  REFERENCE_LEFT = 2,
  --- An ordinary box, which pushes the positions inside it by its strengths.
  SOLID_NO = 0,
  --- A solid box, which parts from other solid boxes on X.
  SOLID_X = 1,
  --- A solid box that parts from another of this kind on X or Z, whichever overlaps less.
  SOLID_XZ = 2,
  --- Admits platforms.
  TARGET_PLATFORM = 0x10,
  --- Admits other bodies than platforms.
  TARGET_NOT_PLATFORM = 0x200,
  --- Both of the above.
  TARGET_ANY_PLATFORM = 0x210,
  --- Admits types that the actor can damage.
  TARGET_CAN_DAMAGE = 0x400,
  --- Admits types that it cannot damage.
  TARGET_CANNOT_DAMAGE = 0x800,
  --- Both of the above.
  TARGET_ANY_DAMAGE = 0xC00,
  --- Admits invincible bodies.
  TARGET_INVINCIBLE = 0x1,
  --- Admits bodies that are not invincible.
  TARGET_NOT_INVINCIBLE = 0x20,
  --- Both of the above.
  TARGET_ANY_INVINCIBILITY = 0x21,
  --- Admits bodies in the air.
  TARGET_IN_AIR = 0x2,
  --- Admits bodies on the ground.
  TARGET_ON_GROUND = 0x40,
  --- Both of the above.
  TARGET_ANY_AIR = 0x42,
  --- Admits vulnerable bodies.
  TARGET_VULNERABLE = 0x4,
  --- Admits bodies that are not vulnerable.
  TARGET_NOT_VULNERABLE = 0x80,
  --- Both of the above.
  TARGET_ANY_VULNERABILITY = 0x84,
  --- Admits bodies that are down.
  TARGET_DOWN = 0x8,
  --- Admits bodies that are not down.
  TARGET_NOT_DOWN = 0x100,
  --- Both of the above.
  TARGET_ANY_DOWN = 0x108,
  --- Admits the actor's own type.
  TARGET_SAME_TYPE = 0x1000,
  --- Admits any other type.
  TARGET_DIFFERENT_TYPE = 0x2000,
  --- Both of the above.
  TARGET_ANY_TYPE = 0x3000,
  --- Every permission.
  TARGET_ALL = 0x3FFF,
  --- What an attack can hit: a body of another type that the actor can damage, vulnerable, not
  --- invincible and not down.
  TARGET_ATTACK = 0x2776,
  --- What spacing keeps away: a body of another type, on the ground and not down.
  TARGET_PASSIVE = 0x2FF5,
  --- No filter, even where the entity or the world has one.
  TYPES_UNRESTRICTED = 0x100000000ULL,
  --- What CLINCH_SETTING_OBSTACLE_TYPES holds at the time of the call.
  TYPES_OBSTACLES = 0x200000000ULL,
  --- The "less" strength on X.
  FIELD_ATTEMPT_X_LESS = 0x1,
  --- The "same" strength on X.
  FIELD_ATTEMPT_X_SAME = 0x2,
  --- The "greater" strength on X.
  FIELD_ATTEMPT_X_GREATER = 0x4,
  --- The "less" strength on Y.
  FIELD_ATTEMPT_Y_LESS = 0x8,
  --- The "same" strength on Y.
  FIELD_ATTEMPT_Y_SAME = 0x10,
  --- The "greater" strength on Y.
  FIELD_ATTEMPT_Y_GREATER = 0x20,
  --- The "less" strength on Z.
  FIELD_ATTEMPT_Z_LESS = 0x40,
  --- The "same" strength on Z.
  FIELD_ATTEMPT_Z_SAME = 0x80,
  --- The "greater" strength on Z.
  FIELD_ATTEMPT_Z_GREATER = 0x100,
  --- The "less" multiplier on X.
  FIELD_REBOUND_X_LESS = 0x200,
  --- The "same" multiplier on X.
  FIELD_REBOUND_X_SAME = 0x400,
  --- The "greater" multiplier on X.
  FIELD_REBOUND_X_GREATER = 0x800,
  --- The "less" multiplier on Y.
  FIELD_REBOUND_Y_LESS = 0x1000,
  --- The "same" multiplier on Y.
  FIELD_REBOUND_Y_SAME = 0x2000,
  --- The "greater" multiplier on Y.
  FIELD_REBOUND_Y_GREATER = 0x4000,
  --- The "less" multiplier on Z.
  FIELD_REBOUND_Z_LESS = 0x8000,
  --- The "same" multiplier on Z.
  FIELD_REBOUND_Z_SAME = 0x10000,
  --- The "greater" multiplier on Z.
  FIELD_REBOUND_Z_GREATER = 0x20000,
  --- The X reference.
  FIELD_REFERENCE = 0x40000,
  --- The permissions.
  FIELD_PERMISSIONS = 0x80000,
  --- The include filter.
  FIELD_INCLUDE = 0x100000,
  --- The exclude filter.
  FIELD_EXCLUDE = 0x200000,
  --- The weight.
  FIELD_WEIGHT = 0x400000,
  --- The priority.
  FIELD_PRIORITY = 0x800000,
  --- Every field.
  FIELD_ALL = 0xFFFFFF,
  --- Optional. A push by `other` slid `entity` along the ground.
  EVENT_DUST = 0x1,
  --- Optional. The box in `slot` of the actor `other` selected `entity`.
  EVENT_CONTACT = 0x2,
  --- Optional. In a contact with `other`, a shove or keeping clear, `entity` fell short on the one axis
  --- in `axes`. `code` is a CLINCH_CAUSE_. `other` may be 0.
  EVENT_BLOCKED = 0x4,
  --- Optional. The actor `entity` recoiled from `other`, on `axes`.
  EVENT_REACTION = 0x8,
  --- Optional. clinch unbound `entity` from `other`. `code` is a CLINCH_REASON_.
  EVENT_BIND_BROKEN = 0x10,
  --- Always listed. Its bind to `other` removed `entity`. `code` is a CLINCH_REASON_.
  EVENT_REMOVED = 0x20,
  --- Always listed. Something is wrong with `entity`. `code` is a CLINCH_ERROR_ value.
  EVENT_FAULT = 0x40,
  --- Optional. Firm solids left the box in `slot` of `entity` overlapping one of `other`. `code` is a
  --- CLINCH_OVERLAP_.
  EVENT_OVERLAP = 0x80,
  --- Optional. The shove of `entity`, from the source `other`, has run out.
  EVENT_SHOVE_ENDED = 0x100,
  --- It shrinks no faster than the rate.
  OVERLAP_RATE_LIMIT = 1,
  --- There is no room.
  OVERLAP_NO_ROOM = 2,
  --- The pass reached its bound on work. If `other` is 0, too many bodies were near
  --- `entity` for all to be tested.
  OVERLAP_WORK_LIMIT = 3,
  --- The follower lacks the animation.
  REASON_ANIMATION = 1,
  --- The follower lacks the frame.
  REASON_FRAME = 2,
  --- The target was removed.
  REASON_TARGET_REMOVED = 3,
  --- The bind's `duration` is over.
  REASON_DURATION = 4,
  --- The target's point has CLINCH_POSE_RELEASE.
  REASON_RELEASED = 5,
  --- With CLINCH_BREAK_TARGET_ANIMATION, the target left its animation.
  REASON_TARGET_ANIMATION = 6,
  --- With CLINCH_BREAK_TARGET_DOWN, the target is down.
  REASON_TARGET_DOWN = 7,
  --- Nothing was in the way.
  CAUSE_NONE = 0,
  --- The mover is immovable. `blocker` is the CLINCH_CHECK_ flag that says so.
  CAUSE_CHECK = 1,
  --- The lower limit of the axis. On Y that is the mover's base.
  CAUSE_MIN_LIMIT = 2,
  --- The upper limit of the axis. On Y that is the greatest float.
  CAUSE_MAX_LIMIT = 3,
  --- A wall. `blocker` is its index.
  CAUSE_WALL = 4,
  --- A platform. `blocker` is its entity.
  CAUSE_PLATFORM = 5,
  --- An entity of a blocking type, or one that a platform cannot push aside. `blocker` is that entity.
  CAUSE_OBSTACLE = 6,
  --- The blocking hook. `blocker` is the number that it gave.
  CAUSE_HOST = 7,
  --- The mover has CLINCH_BODY_FIXED.
  CAUSE_FIXED = 8,
  --- The mover is bound to a level coordinate on this axis.
  CAUSE_LEVEL_BIND = 9,
  --- The guard at a hole, or the side of one that the mover is down in. `blocker` is its index.
  CAUSE_HOLE = 10,
  --- The guard, at the edge of the wall or the platform that the mover stands on.
  CAUSE_LEDGE = 11,
  --- The box moves the target, on at least one axis.
  VERDICT_PUSHES = 0,
  --- The solid box overlaps one of the target's, and at least one of the two bodies moves.
  VERDICT_SEPARATES = 1,
  --- The box selects the target, but what should move cannot. See `cause`.
  VERDICT_BLOCKED = 2,
  --- The box selects the target, and asks for no movement.
  VERDICT_ZERO_STRENGTH = 3,
  --- A declaration is open on the actor or on its set.
  VERDICT_LEFT_OPEN = 4,
  --- The actor's or the target's body is left out, as a fault.
  VERDICT_BAD_BODY = 5,
  --- The actor's animation has no declaration for this slot.
  VERDICT_NEVER_DECLARED = 6,
  --- The slot's version on this frame is stopped or disabled.
  VERDICT_STOPPED = 7,
  --- The slot's first version has not begun, or its current one has ended.
  VERDICT_OUTSIDE_FRAMES = 8,
  --- The actor is frozen.
  VERDICT_FROZEN = 9,
  --- The actor has already swept in this step's window.
  VERDICT_WINDOW_SPENT = 10,
  --- The target is the actor.
  VERDICT_SELF = 11,
  --- The target is `distance` outside the box on `axis`.
  VERDICT_OUTSIDE = 12,
  --- The actor stands on the target.
  VERDICT_SUPPORT = 13,
  --- The box lacks the CLINCH_TARGET_ permission in `detail`.
  VERDICT_PERMISSION = 14,
  --- The target's type is not in the include filter.
  VERDICT_NOT_INCLUDED = 15,
  --- The target's type is in the exclude filter.
  VERDICT_EXCLUDED = 16,
  --- The two are a bound pair, or one body on X.
  VERDICT_BOUND_PAIR = 17,
  --- The earlier slot in `detail` has taken the target.
  VERDICT_TAKEN = 18,
  --- The box is solid, and the target has no solid box that admits the actor.
  VERDICT_NOT_SOLID = 19,
  --- The target has CLINCH_BODY_NEVER_TARGET.
  VERDICT_NEVER_TARGET = 20,
  --- The entity has no shove.
  VERDICT_NO_SHOVE = 21,
  --- The shove waits, since its victim is frozen or fixed.
  VERDICT_SHOVE_WAITS = 22,
  --- The shove has already had this step.
  VERDICT_SHOVE_SPENT = 23,
  --- The shove moves its victim as far as he can go, which may be nowhere.
  VERDICT_SHOVED = 24,
  --- The entity's bind has no target.
  VERDICT_UNBOUND = 25,
  --- The bind places its follower, and goes on.
  VERDICT_FOLLOWS = 26,
  --- The bind ends, for the CLINCH_REASON_ in `detail`.
  VERDICT_BIND_ENDS = 27,
  --- The bind removes its follower, for the CLINCH_REASON_ in `detail`.
  VERDICT_BIND_REMOVES = 28,
  --- The target has no `target_point` on this frame, so its position serves.
  NOTE_TARGET_POINT_MISSING = 0x1,
  --- The follower has no `follower_point` on this frame, so its position serves.
  NOTE_FOLLOWER_POINT_MISSING = 0x2,
  --- The target's point sets the follower's frame, direction or sort id.
  NOTE_POSED = 0x4,
  --- The follower is still easing in.
  NOTE_EASING = 0x8,
  --- The hold's time stands still, since the follower is frozen or fixed.
  NOTE_PAUSED = 0x10,
  --- Firm solids take back some of the shove's move.
  NOTE_SHOVE_RESISTED = 0x20,
  --- The shove ends with this step.
  NOTE_SHOVE_ENDS = 0x40,
  --- `x`, `y` and `z` were written.
  CHANGED_POSITION = 0x1,
  --- `facing` and `sort_id` were written.
  CHANGED_FACING_AND_SORT = 0x2,
  --- `animation` and `frame` were written, since the hook that enters them is missing.
  CHANGED_ANIMATION = 0x4,
  --- The body no longer stands on its support.
  CHANGED_SUPPORT = 0x8,
  --- Without a frame_count hook, every entity has the animations from 0 to this, with any frame.
  LAST_ASSUMED_ANIMATION = 65535,
  --- The ground, at height 0.
  FLOOR_GROUND = 0,
  --- The top of a wall. `surface` is its index.
  FLOOR_WALL = 1,
  --- The top of a platform. `surface` is its entity.
  FLOOR_PLATFORM = 2,
  --- Nothing: the height is the least float, and `surface` is the hole's index.
  FLOOR_HOLE = 3,
  --- An animation's points are numbered from 1 to this.
  LAST_POINT = 31,
  --- The follower shows `follower_frame`, whatever frame its bind asks for.
  POSE_FRAME = 0x1,
  --- `direction` is used in place of the bind's.
  POSE_DIRECTION = 0x2,
  --- `sort_id` is used in place of the bind's.
  POSE_SORT_ID = 0x4,
  --- The follower is placed once more, and then its bind ends.
  POSE_RELEASE = 0x8,
  --- In place of an animation: whichever one plays. Only clinch_box_declare() and
  --- clinch_point_declare() accept it.
  EVERY_ANIMATION = -1,
  --- For a versus fighter.
  PRESET_VERSUS = 0,
  --- For a brawler: the same, with CLINCH_OPTION_LEDGE_GUARD.
  PRESET_BRAWLER = 1,
  --- An ordinary box.
  BOX_PRESET_PLAIN = 0,
  --- A body: CLINCH_SOLID_X. A game with depth gives it Z bounds, and may make it CLINCH_SOLID_XZ.
  BOX_PRESET_BODY = 1,
  --- A flag for a shove: its speed is added to what is left of the victim's present one.
  SHOVE_ADD = 0x1,
  --- Raised when something is changed or taken away.
  VERSION_MAJOR = 1,
  --- Raised when something is added.
  VERSION_MINOR = 1,
  --- Raised when something is mended.
  VERSION_PATCH = 0,
  --- The call did what it says.
  OK = 0,
  --- The call left some entities out and finished the rest. Each has a CLINCH_EVENT_FAULT.
  FAULTS = 1,
  --- A pointer is NULL.
  ERROR_NULL = -1,
  --- A handle is 0, was removed, was never issued, or is of the wrong kind.
  ERROR_STALE_HANDLE = -2,
  --- A handle comes from a world with another tag.
  ERROR_FOREIGN_HANDLE = -3,
  --- A number is out of range.
  ERROR_RANGE = -4,
  --- A number is NaN or infinite.
  ERROR_NOT_FINITE = -5,
  --- A constant or a flag is not one that this library knows.
  ERROR_UNKNOWN_CONSTANT = -6,
  --- A struct's size or an array's stride is wrong, or members newer than this library are set.
  ERROR_STRUCT_SIZE = -7,
  --- A box declaration was started and has not been ended.
  ERROR_DECLARATION_OPEN = -8,
  --- No box declaration is open.
  ERROR_NO_DECLARATION = -9,
  --- The box set is sealed.
  ERROR_SEALED = -10,
  --- This call is not allowed from the hook that made it.
  ERROR_BUSY = -11,
  --- Hooks and calls are nested CLINCH_MAX_HOOK_DEPTH deep.
  ERROR_HOOK_DEPTH = -12,
  --- A scope is already open, or is not.
  ERROR_SCOPE = -13,
  --- This thread does not hold the world's lock.
  ERROR_NOT_LOCKED = -14,
  --- The call does not fit the hooks: a body or a bind is kept in the other place.
  ERROR_HOOK_MISMATCH = -15,
  --- This CPU lacks the SIMD path, or this library is not of the version asked for.
  ERROR_UNSUPPORTED = -16,
  --- A CLINCH_MAX_ limit is reached.
  ERROR_LIMIT = -17,
  --- Memory ran out.
  ERROR_OUT_OF_MEMORY = -18,
  --- The buffer cannot hold the snapshot.
  ERROR_BUFFER_TOO_SMALL = -19,
  --- The snapshot is truncated, damaged, or no snapshot at all.
  ERROR_SNAPSHOT_CORRUPT = -20,
  --- The snapshot was saved in a newer format.
  ERROR_SNAPSHOT_VERSION = -21,
  --- The snapshot needs a sealed box set that this world has never had.
  ERROR_SNAPSHOT_MISSING_SET = -22,
  --- The host has no pointers for one of the snapshot's keys.
  ERROR_SNAPSHOT_UNKNOWN_KEY = -23,
  --- Only as a fault: the entity is its own target, or part of a cycle of binds.
  ERROR_BIND_CYCLE = -24,
  --- A hook destroyed the world. See clinch_world_destroy() for when it is freed.
  ERROR_DESTROYED = -25,
  --- clinch caught a bug of its own. The world refuses further work, and can be destroyed.
  ERROR_BROKEN = -26,
  --- Entities in a world.
  MAX_ENTITIES = 1048576,
  --- Walls in a world.
  MAX_WALLS = 65536,
  --- Box sets that the host holds at once; also, different sets sealed in a world's life.
  MAX_BOX_SETS = 65536,
  --- Animations that have boxes, in one set.
  MAX_ANIMATIONS = 16384,
  --- Declarations in one animation.
  MAX_DECLARATIONS = 4096,
  --- The greatest frame number in a declaration.
  MAX_FRAME = 32766,
  --- Hooks that may be running at once, one inside another.
  MAX_HOOK_DEPTH = 32,
  --- Events that a world holds.
  MAX_EVENTS = 4194304,
  --- Bytes in a snapshot.
  MAX_SNAPSHOT_SIZE = 1073741824,
  --- The greatest struct size or list stride that is taken for real.
  MAX_STRUCT_SIZE = 4096,
  --- Whose behaviour binding follows. A CLINCH_DIALECT_ value; SPEC at first.
  SETTING_DIALECT = 0,
  --- An actor sweeps once in each run of this many steps. 0 for every call; 3 at first.
  SETTING_PUSH_WINDOW = 1,
  --- An actor's first sweep in each run of this many steps may raise dust. 8 at first.
  SETTING_DUST_INTERVAL = 2,
  --- What keeps a body from being moved. CLINCH_CHECK_ flags; all at first.
  SETTING_CHECKS = 3,
  --- The types that CLINCH_TYPES_OBSTACLES stands for. 32, OpenBOR 4.0's, at first.
  SETTING_OBSTACLE_TYPES = 4,
  --- The types that block movement. 544, OpenBOR 4.0's OBSTACLE and TRAP, at first.
  SETTING_BLOCKING_TYPES = 5,
  --- Behaviour beyond the originals. CLINCH_OPTION_ flags; none at first.
  SETTING_OPTIONS = 6,
  --- The optional CLINCH_EVENT_ kinds to list; DUST at first. Not in snapshots.
  SETTING_EVENTS = 7,
  --- Optional events beyond this many are dropped; 1024 at first. Not in snapshots.
  SETTING_EVENT_CAPACITY = 8,
  --- A CLINCH_SIMD_ value; the CPU's best at first. It affects speed alone, and is not in
  --- snapshots.
  SETTING_SIMD = 9,
  --- As the published description of binding has it.
  DIALECT_SPEC = 0,
  --- As OpenBOR 4.0 does it.
  DIALECT_OPENBOR_4 = 1,
  --- As OpenBOR 3.0 build 6391 does it.
  DIALECT_OPENBOR_6391 = 2,
  --- A CLINCH_BODY_PLATFORM is not moved, and an actor does not push the one it stands on.
  CHECK_PLATFORM = 0x1,
  --- A body with CLINCH_BODY_NO_SPEED is not moved.
  CHECK_NO_SPEED = 0x2,
  --- A body with CLINCH_BODY_RESISTS_GRABS is not moved.
  CHECK_RESISTS_GRABS = 0x4,
  --- A body with CLINCH_BODY_NO_WALK is not moved.
  CHECK_NO_WALK = 0x8,
  --- All four checks.
  CHECK_ALL = 0xF,
  --- The bind pass resolves targets before their followers, and reports cycles as faults.
  OPTION_CHAIN_ORDER = 0x1,
  --- Two entities don't push each other if one is bound to the other, directly or along a chain.
  OPTION_SPARE_BOUND_PAIRS = 0x2,
  --- A move is blocked by whatever lies on its path, not only at its end.
  OPTION_SWEPT_MOVES = 0x4,
  --- A blocked move goes up to the blocker, and the reaction is taken from what is left.
  OPTION_PARTIAL_MOVES = 0x8,
  --- Solid boxes are resolved together, after the ordinary ones: see clinch_solid_pass(). Also, on
  --- each axis for which a bind has a _TARGET flag, the follower and its target are one body: a push
  --- on either moves both, and what stops either stops both.
  OPTION_FIRM_SOLIDS = 0x10,
  --- A body that is outside the limits may make any move that takes it no further out.
  OPTION_INWARD_MOVES = 0x20,
  --- No box moves a body that is on the ground into a hole or off a ledge, unless it waives the guard.
  OPTION_LEDGE_GUARD = 0x40,
  --- Picks the best path that the CPU has. Reading the setting gives the path that was picked.
  SIMD_AUTO = 0,
  --- Runs anywhere.
  SIMD_SCALAR = 1,
  --- x86 and x86-64.
  SIMD_SSE2 = 2,
  --- x86 and x86-64, at level v3.
  SIMD_AVX2 = 3,
  --- AArch64.
  SIMD_NEON = 4,
}

return constants
