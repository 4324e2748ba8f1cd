"""Constants. `make header` generates this file with clinch.h. BSD-3-Clause."""

# fmt: off
from . import _numbers

BIND_ANIMATION_TARGET = 0x1
"""Play the target's animation."""

BIND_FRAME_TARGET = 0x2
"""Show the target's frame."""

BIND_ANIMATION_REMOVE = 0x4
"""Remove a follower that lacks the animation. Without this, its target is cleared."""

BIND_FRAME_REMOVE = 0x8
"""Remove a follower that lacks the frame. Without this, it keeps its frame."""

BIND_ANIMATION_DEFINED = 0x10
"""Play the bind's `animation`. This wins over ANIMATION_TARGET."""

BIND_FRAME_DEFINED = 0x20
"""Show the bind's `frame`. This wins over FRAME_TARGET."""

BIND_X_LEVEL = 0x40
"""X is the offset itself."""

BIND_X_TARGET = 0x80
"""X is the offset ahead of the target, as the target faces. This wins over X_LEVEL."""

BIND_Y_LEVEL = 0x100
"""Y is the offset itself."""

BIND_Y_TARGET = 0x200
"""Y is the target's plus the offset. This wins over Y_LEVEL."""

BIND_Z_LEVEL = 0x400
"""Z is the offset itself."""

BIND_Z_TARGET = 0x800
"""Z is the target's plus the offset. This wins over Z_LEVEL."""

BIND_XYZ_TARGET = 0xA80
"""X_TARGET, Y_TARGET and Z_TARGET."""

BIND_OVERRIDE_FALL_LAND = 0x1000
"""Asks the host not to land the follower from a fall. See clinch_bind_overrides()."""

BIND_OVERRIDE_DROPFRAME = 0x2000
"""Asks the host to skip the follower's drop frame."""

BIND_OVERRIDE_LANDFRAME = 0x4000
"""Asks the host to skip the follower's land frame."""

BIND_OVERRIDE_SPECIAL_AI = 0x8000
"""Asks the host to deny specials to a follower that the computer controls."""

BIND_OVERRIDE_SPECIAL_PLAYER = 0x10000
"""Asks the host to deny specials to a follower that a player controls."""

BIND_KEEP_CLEAR = 0x1000000
"""The follower is not left outside the limits, nor in or beyond a wall or a platform. The root of
its chain steps back instead, with all that it holds; if it cannot, the follower stops short.
"""

DIRECTION_NONE = 0
"""The follower keeps its facing."""

DIRECTION_SAME = 1
"""It faces as the target does."""

DIRECTION_OPPOSITE = -1
"""It faces the other way than the target."""

DIRECTION_RIGHT = 2
"""It faces right."""

DIRECTION_LEFT = -2
"""It faces left."""

DIRECTION_TOWARD = 3
"""It faces the target, from where it stood before the update. At equal X it does not turn."""

DIRECTION_AWAY = 4
"""It turns its back on the target, likewise."""

BREAK_TARGET_ANIMATION = 0x1
"""It ends when the target leaves the animation that it had at the bind's first update."""

BREAK_TARGET_DOWN = 0x2
"""It ends when the target has CLINCH_BODY_DOWN."""

BIND_PROPERTY_ANIMATION_FRAME = 0
"""clinch_bind's `frame`."""

BIND_PROPERTY_ANIMATION_ID = 1
"""clinch_bind's `animation`."""

BIND_PROPERTY_CONFIG = 2
"""clinch_bind's `config`."""

BIND_PROPERTY_DIRECTION_ADJUST = 3
"""clinch_bind's `direction`."""

BIND_PROPERTY_META_DATA = 4
"""clinch_bind's `meta_data`, cast through intptr_t."""

BIND_PROPERTY_META_TAG = 5
"""clinch_bind's `meta_tag`."""

BIND_PROPERTY_OFFSET_X = 6
"""clinch_bind's `offset_x`."""

BIND_PROPERTY_OFFSET_Y = 7
"""clinch_bind's `offset_y`."""

BIND_PROPERTY_OFFSET_Z = 8
"""clinch_bind's `offset_z`."""

BIND_PROPERTY_SORT_ID = 9
"""clinch_bind's `sort_id`."""

BIND_PROPERTY_TARGET = 10
"""clinch_bind's `target`. Every handle fits in an int64_t."""

FACING_LEFT = 0
"""Faces toward smaller X."""

FACING_RIGHT = 1
"""Faces toward greater X. Any other value but 0 reads as this."""

BODY_INVINCIBLE = 0x1
"""Cannot be hit just now."""

BODY_IN_AIR = 0x2
"""Is off the ground. The host sets it. Such a body raises no dust, and CLINCH_OPTION_LEDGE_GUARD
does not hold it back.
"""

BODY_VULNERABLE = 0x4
"""Has a body box on this frame. An obstacle blocks only while it has one."""

BODY_DOWN = 0x8
"""Is knocked down."""

BODY_PLATFORM = 0x10
"""Is a platform, with the footprint in `platform`."""

BODY_FROZEN = 0x20
"""Does not sweep its boxes, and its shove and its hold's time wait. It can still be pushed and
bound.
"""

BODY_NO_SPEED = 0x40
"""Has no walking speed."""

BODY_RESISTS_GRABS = 0x80
"""Resists grabs."""

BODY_NO_WALK = 0x100
"""Has no walk animation."""

BODY_IGNORES_WALLS = 0x200
"""Passes through walls."""

BODY_IGNORES_PLATFORMS = 0x400
"""Passes through platforms."""

BODY_IGNORES_OBSTACLES = 0x800
"""Passes through entities of the blocking types."""

BODY_NEVER_TARGET = 0x1000
"""Is an effect, an item or a marker: no box selects it, and it parts from no solid box. It can
still follow, and be a bind's target.
"""

BODY_FIXED = 0x2000
"""Is held in place: no box, shove or clinch_entity_move_by() moves it, whatever the checks, and
its shove and its hold's time wait. A bind still places it, and its own boxes still push others.
For a hit pause set this, and FROZEN too if its ordinary boxes are to rest.
"""

AXIS_X = 0
"""The horizontal axis."""

AXIS_Y = 1
"""Altitude."""

AXIS_Z = 2
"""Depth."""

SLOTS = 32
"""An animation's box slots are numbered from 0 to one less than this. Lower ones sweep first."""

BOUND_MIN = -16384
"""The least value of a bound."""

BOUND_MAX = 16383
"""The greatest value of a bound."""

FRAME_DECLARED = -1
"""As a first frame: the frame on which the box is declared."""

FRAME_END = 32767
"""As a last frame: the end of the animation."""

BOX_RESET = 0x1
"""Replaces a completed declaration, which would otherwise stay as it is."""

WORLD = _numbers.Entity(0x3FFFFF)
"""In place of an entity, in the clinch_defaults_ calls: the world's own defaults."""

TEMPLATE_NONE = 0
"""Leaves the permissions and both type filters as they are."""

TEMPLATE_ATTACK = 1
"""Sets CLINCH_TARGET_ATTACK, and lifts both type filters."""

TEMPLATE_PASSIVE = 2
"""Sets CLINCH_TARGET_PASSIVE, lifts the include filter, and excludes CLINCH_TYPES_OBSTACLES."""

REFERENCE_FACING = 0
"""X strengths are meant for an actor that faces right, and mirror when it faces left."""

REFERENCE_RIGHT = 1
"""X strengths never mirror."""

REFERENCE_LEFT = 2
"""X strengths always mirror: positive is leftward, and "less" is on the right."""

SOLID_NO = 0
"""An ordinary box, which pushes the positions inside it by its strengths."""

SOLID_X = 1
"""A solid box, which parts from other solid boxes on X."""

SOLID_XZ = 2
"""A solid box that parts from another of this kind on X or Z, whichever overlaps less."""

TARGET_PLATFORM = 0x10
"""Admits platforms."""

TARGET_NOT_PLATFORM = 0x200
"""Admits other bodies than platforms."""

TARGET_ANY_PLATFORM = 0x210
"""Both of the above."""

TARGET_CAN_DAMAGE = 0x400
"""Admits types that the actor can damage."""

TARGET_CANNOT_DAMAGE = 0x800
"""Admits types that it cannot damage."""

TARGET_ANY_DAMAGE = 0xC00
"""Both of the above."""

TARGET_INVINCIBLE = 0x1
"""Admits invincible bodies."""

TARGET_NOT_INVINCIBLE = 0x20
"""Admits bodies that are not invincible."""

TARGET_ANY_INVINCIBILITY = 0x21
"""Both of the above."""

TARGET_IN_AIR = 0x2
"""Admits bodies in the air."""

TARGET_ON_GROUND = 0x40
"""Admits bodies on the ground."""

TARGET_ANY_AIR = 0x42
"""Both of the above."""

TARGET_VULNERABLE = 0x4
"""Admits vulnerable bodies."""

TARGET_NOT_VULNERABLE = 0x80
"""Admits bodies that are not vulnerable."""

TARGET_ANY_VULNERABILITY = 0x84
"""Both of the above."""

TARGET_DOWN = 0x8
"""Admits bodies that are down."""

TARGET_NOT_DOWN = 0x100
"""Admits bodies that are not down."""

TARGET_ANY_DOWN = 0x108
"""Both of the above."""

TARGET_SAME_TYPE = 0x1000
"""Admits the actor's own type."""

TARGET_DIFFERENT_TYPE = 0x2000
"""Admits any other type."""

TARGET_ANY_TYPE = 0x3000
"""Both of the above."""

TARGET_ALL = 0x3FFF
"""Every permission."""

TARGET_ATTACK = 0x2776
"""What an attack can hit: a body of another type that the actor can damage, vulnerable, not
invincible and not down.
"""

TARGET_PASSIVE = 0x2FF5
"""What spacing keeps away: a body of another type, on the ground and not down."""

TYPES_UNRESTRICTED = 0x100000000
"""No filter, even where the entity or the world has one."""

TYPES_OBSTACLES = 0x200000000
"""What CLINCH_SETTING_OBSTACLE_TYPES holds at the time of the call."""

FIELD_ATTEMPT_X_LESS = 0x1
"""The "less" strength on X."""

FIELD_ATTEMPT_X_SAME = 0x2
"""The "same" strength on X."""

FIELD_ATTEMPT_X_GREATER = 0x4
"""The "greater" strength on X."""

FIELD_ATTEMPT_Y_LESS = 0x8
"""The "less" strength on Y."""

FIELD_ATTEMPT_Y_SAME = 0x10
"""The "same" strength on Y."""

FIELD_ATTEMPT_Y_GREATER = 0x20
"""The "greater" strength on Y."""

FIELD_ATTEMPT_Z_LESS = 0x40
"""The "less" strength on Z."""

FIELD_ATTEMPT_Z_SAME = 0x80
"""The "same" strength on Z."""

FIELD_ATTEMPT_Z_GREATER = 0x100
"""The "greater" strength on Z."""

FIELD_REBOUND_X_LESS = 0x200
"""The "less" multiplier on X."""

FIELD_REBOUND_X_SAME = 0x400
"""The "same" multiplier on X."""

FIELD_REBOUND_X_GREATER = 0x800
"""The "greater" multiplier on X."""

FIELD_REBOUND_Y_LESS = 0x1000
"""The "less" multiplier on Y."""

FIELD_REBOUND_Y_SAME = 0x2000
"""The "same" multiplier on Y."""

FIELD_REBOUND_Y_GREATER = 0x4000
"""The "greater" multiplier on Y."""

FIELD_REBOUND_Z_LESS = 0x8000
"""The "less" multiplier on Z."""

FIELD_REBOUND_Z_SAME = 0x10000
"""The "same" multiplier on Z."""

FIELD_REBOUND_Z_GREATER = 0x20000
"""The "greater" multiplier on Z."""

FIELD_REFERENCE = 0x40000
"""The X reference."""

FIELD_PERMISSIONS = 0x80000
"""The permissions."""

FIELD_INCLUDE = 0x100000
"""The include filter."""

FIELD_EXCLUDE = 0x200000
"""The exclude filter."""

FIELD_WEIGHT = 0x400000
"""The weight."""

FIELD_PRIORITY = 0x800000
"""The priority."""

FIELD_ALL = 0xFFFFFF
"""Every field."""

EVENT_DUST = 0x1
"""Optional. A push by `other` slid `entity` along the ground."""

EVENT_CONTACT = 0x2
"""Optional. The box in `slot` of the actor `other` selected `entity`."""

EVENT_BLOCKED = 0x4
"""Optional. In a contact with `other`, a shove or keeping clear, `entity` fell short on the one axis
in `axes`. `code` is a CLINCH_CAUSE_. `other` may be 0.
"""

EVENT_REACTION = 0x8
"""Optional. The actor `entity` recoiled from `other`, on `axes`."""

EVENT_BIND_BROKEN = 0x10
"""Optional. clinch unbound `entity` from `other`. `code` is a CLINCH_REASON_."""

EVENT_REMOVED = 0x20
"""Always listed. Its bind to `other` removed `entity`. `code` is a CLINCH_REASON_."""

EVENT_FAULT = 0x40
"""Always listed. Something is wrong with `entity`. `code` is a CLINCH_ERROR_ value."""

EVENT_OVERLAP = 0x80
"""Optional. Firm solids left the box in `slot` of `entity` overlapping one of `other`. `code` is a
CLINCH_OVERLAP_.
"""

EVENT_SHOVE_ENDED = 0x100
"""Optional. The shove of `entity`, from the source `other`, has run out."""

OVERLAP_RATE_LIMIT = 1
"""It shrinks no faster than the rate."""

OVERLAP_NO_ROOM = 2
"""There is no room."""

OVERLAP_WORK_LIMIT = 3
"""The pass reached its bound on work. If `other` is 0, too many bodies were near
`entity` for all to be tested.
"""

REASON_ANIMATION = 1
"""The follower lacks the animation."""

REASON_FRAME = 2
"""The follower lacks the frame."""

REASON_TARGET_REMOVED = 3
"""The target was removed."""

REASON_DURATION = 4
"""The bind's `duration` is over."""

REASON_RELEASED = 5
"""The target's point has CLINCH_POSE_RELEASE."""

REASON_TARGET_ANIMATION = 6
"""With CLINCH_BREAK_TARGET_ANIMATION, the target left its animation."""

REASON_TARGET_DOWN = 7
"""With CLINCH_BREAK_TARGET_DOWN, the target is down."""

CAUSE_NONE = 0
"""Nothing was in the way."""

CAUSE_CHECK = 1
"""The mover is immovable. `blocker` is the CLINCH_CHECK_ flag that says so."""

CAUSE_MIN_LIMIT = 2
"""The lower limit of the axis. On Y that is the mover's base."""

CAUSE_MAX_LIMIT = 3
"""The upper limit of the axis. On Y that is the greatest float."""

CAUSE_WALL = 4
"""A wall. `blocker` is its index."""

CAUSE_PLATFORM = 5
"""A platform. `blocker` is its entity."""

CAUSE_OBSTACLE = 6
"""An entity of a blocking type, or one that a platform cannot push aside. `blocker` is that entity."""

CAUSE_HOST = 7
"""The blocking hook. `blocker` is the number that it gave."""

CAUSE_FIXED = 8
"""The mover has CLINCH_BODY_FIXED."""

CAUSE_LEVEL_BIND = 9
"""The mover is bound to a level coordinate on this axis."""

CAUSE_HOLE = 10
"""The guard at a hole, or the side of one that the mover is down in. `blocker` is its index."""

CAUSE_LEDGE = 11
"""The guard, at the edge of the wall or the platform that the mover stands on."""

VERDICT_PUSHES = 0
"""The box moves the target, on at least one axis."""

VERDICT_SEPARATES = 1
"""The solid box overlaps one of the target's, and at least one of the two bodies moves."""

VERDICT_BLOCKED = 2
"""The box selects the target, but what should move cannot. See `cause`."""

VERDICT_ZERO_STRENGTH = 3
"""The box selects the target, and asks for no movement."""

VERDICT_LEFT_OPEN = 4
"""A declaration is open on the actor or on its set."""

VERDICT_BAD_BODY = 5
"""The actor's or the target's body is left out, as a fault."""

VERDICT_NEVER_DECLARED = 6
"""The actor's animation has no declaration for this slot."""

VERDICT_STOPPED = 7
"""The slot's version on this frame is stopped or disabled."""

VERDICT_OUTSIDE_FRAMES = 8
"""The slot's first version has not begun, or its current one has ended."""

VERDICT_FROZEN = 9
"""The actor is frozen."""

VERDICT_WINDOW_SPENT = 10
"""The actor has already swept in this step's window."""

VERDICT_SELF = 11
"""The target is the actor."""

VERDICT_OUTSIDE = 12
"""The target is `distance` outside the box on `axis`."""

VERDICT_SUPPORT = 13
"""The actor stands on the target."""

VERDICT_PERMISSION = 14
"""The box lacks the CLINCH_TARGET_ permission in `detail`."""

VERDICT_NOT_INCLUDED = 15
"""The target's type is not in the include filter."""

VERDICT_EXCLUDED = 16
"""The target's type is in the exclude filter."""

VERDICT_BOUND_PAIR = 17
"""The two are a bound pair, or one body on X."""

VERDICT_TAKEN = 18
"""The earlier slot in `detail` has taken the target."""

VERDICT_NOT_SOLID = 19
"""The box is solid, and the target has no solid box that admits the actor."""

VERDICT_NEVER_TARGET = 20
"""The target has CLINCH_BODY_NEVER_TARGET."""

VERDICT_NO_SHOVE = 21
"""The entity has no shove."""

VERDICT_SHOVE_WAITS = 22
"""The shove waits, since its victim is frozen or fixed."""

VERDICT_SHOVE_SPENT = 23
"""The shove has already had this step."""

VERDICT_SHOVED = 24
"""The shove moves its victim as far as he can go, which may be nowhere."""

VERDICT_UNBOUND = 25
"""The entity's bind has no target."""

VERDICT_FOLLOWS = 26
"""The bind places its follower, and goes on."""

VERDICT_BIND_ENDS = 27
"""The bind ends, for the CLINCH_REASON_ in `detail`."""

VERDICT_BIND_REMOVES = 28
"""The bind removes its follower, for the CLINCH_REASON_ in `detail`."""

NOTE_TARGET_POINT_MISSING = 0x1
"""The target has no `target_point` on this frame, so its position serves."""

NOTE_FOLLOWER_POINT_MISSING = 0x2
"""The follower has no `follower_point` on this frame, so its position serves."""

NOTE_POSED = 0x4
"""The target's point sets the follower's frame, direction or sort id."""

NOTE_EASING = 0x8
"""The follower is still easing in."""

NOTE_PAUSED = 0x10
"""The hold's time stands still, since the follower is frozen or fixed."""

NOTE_SHOVE_RESISTED = 0x20
"""Firm solids take back some of the shove's move."""

NOTE_SHOVE_ENDS = 0x40
"""The shove ends with this step."""

CHANGED_POSITION = 0x1
"""`x`, `y` and `z` were written."""

CHANGED_FACING_AND_SORT = 0x2
"""`facing` and `sort_id` were written."""

CHANGED_ANIMATION = 0x4
"""`animation` and `frame` were written, since the hook that enters them is missing."""

CHANGED_SUPPORT = 0x8
"""The body no longer stands on its support."""

LAST_ASSUMED_ANIMATION = 65535
"""Without a frame_count hook, every entity has the animations from 0 to this, with any frame."""

FLOOR_GROUND = 0
"""The ground, at height 0."""

FLOOR_WALL = 1
"""The top of a wall. `surface` is its index."""

FLOOR_PLATFORM = 2
"""The top of a platform. `surface` is its entity."""

FLOOR_HOLE = 3
"""Nothing: the height is the least float, and `surface` is the hole's index."""

LAST_POINT = 31
"""An animation's points are numbered from 1 to this."""

POSE_FRAME = 0x1
"""The follower shows `follower_frame`, whatever frame its bind asks for."""

POSE_DIRECTION = 0x2
"""`direction` is used in place of the bind's."""

POSE_SORT_ID = 0x4
"""`sort_id` is used in place of the bind's."""

POSE_RELEASE = 0x8
"""The follower is placed once more, and then its bind ends."""

EVERY_ANIMATION = -1
"""In place of an animation: whichever one plays. Only clinch_box_declare() and
clinch_point_declare() accept it.
"""

PRESET_VERSUS = 0
"""For a versus fighter."""

PRESET_BRAWLER = 1
"""For a brawler: the same, with CLINCH_OPTION_LEDGE_GUARD."""

BOX_PRESET_PLAIN = 0
"""An ordinary box."""

BOX_PRESET_BODY = 1
"""A body: CLINCH_SOLID_X. A game with depth gives it Z bounds, and may make it CLINCH_SOLID_XZ."""

SHOVE_ADD = 0x1
"""A flag for a shove: its speed is added to what is left of the victim's present one."""

VERSION_MAJOR = 1
"""Raised when something is changed or taken away."""

VERSION_MINOR = 1
"""Raised when something is added."""

VERSION_PATCH = 0
"""Raised when something is mended."""

OK = 0
"""The call did what it says."""

FAULTS = 1
"""The call left some entities out and finished the rest. Each has a CLINCH_EVENT_FAULT."""

ERROR_NULL = -1
"""A pointer is NULL."""

ERROR_STALE_HANDLE = -2
"""A handle is 0, was removed, was never issued, or is of the wrong kind."""

ERROR_FOREIGN_HANDLE = -3
"""A handle comes from a world with another tag."""

ERROR_RANGE = -4
"""A number is out of range."""

ERROR_NOT_FINITE = -5
"""A number is NaN or infinite."""

ERROR_UNKNOWN_CONSTANT = -6
"""A constant or a flag is not one that this library knows."""

ERROR_STRUCT_SIZE = -7
"""A struct's size or an array's stride is wrong, or members newer than this library are set."""

ERROR_DECLARATION_OPEN = -8
"""A box declaration was started and has not been ended."""

ERROR_NO_DECLARATION = -9
"""No box declaration is open."""

ERROR_SEALED = -10
"""The box set is sealed."""

ERROR_BUSY = -11
"""This call is not allowed from the hook that made it."""

ERROR_HOOK_DEPTH = -12
"""Hooks and calls are nested CLINCH_MAX_HOOK_DEPTH deep."""

ERROR_SCOPE = -13
"""A scope is already open, or is not."""

ERROR_NOT_LOCKED = -14
"""This thread does not hold the world's lock."""

ERROR_HOOK_MISMATCH = -15
"""The call does not fit the hooks: a body or a bind is kept in the other place."""

ERROR_UNSUPPORTED = -16
"""This CPU lacks the SIMD path, or this library is not of the version asked for."""

ERROR_LIMIT = -17
"""A CLINCH_MAX_ limit is reached."""

ERROR_OUT_OF_MEMORY = -18
"""Memory ran out."""

ERROR_BUFFER_TOO_SMALL = -19
"""The buffer cannot hold the snapshot."""

ERROR_SNAPSHOT_CORRUPT = -20
"""The snapshot is truncated, damaged, or no snapshot at all."""

ERROR_SNAPSHOT_VERSION = -21
"""The snapshot was saved in a newer format."""

ERROR_SNAPSHOT_MISSING_SET = -22
"""The snapshot needs a sealed box set that this world has never had."""

ERROR_SNAPSHOT_UNKNOWN_KEY = -23
"""The host has no pointers for one of the snapshot's keys."""

ERROR_BIND_CYCLE = -24
"""Only as a fault: the entity is its own target, or part of a cycle of binds."""

ERROR_DESTROYED = -25
"""A hook destroyed the world. See clinch_world_destroy() for when it is freed."""

ERROR_BROKEN = -26
"""clinch caught a bug of its own. The world refuses further work, and can be destroyed."""

MAX_ENTITIES = 1048576
"""Entities in a world."""

MAX_WALLS = 65536
"""Walls in a world."""

MAX_BOX_SETS = 65536
"""Box sets that the host holds at once; also, different sets sealed in a world's life."""

MAX_ANIMATIONS = 16384
"""Animations that have boxes, in one set."""

MAX_DECLARATIONS = 4096
"""Declarations in one animation."""

MAX_FRAME = 32766
"""The greatest frame number in a declaration."""

MAX_HOOK_DEPTH = 32
"""Hooks that may be running at once, one inside another."""

MAX_EVENTS = 4194304
"""Events that a world holds."""

MAX_SNAPSHOT_SIZE = 1073741824
"""Bytes in a snapshot."""

MAX_STRUCT_SIZE = 4096
"""The greatest struct size or list stride that is taken for real."""

SETTING_DIALECT = 0
"""Whose behaviour binding follows. A CLINCH_DIALECT_ value; SPEC at first."""

SETTING_PUSH_WINDOW = 1
"""An actor sweeps once in each run of this many steps. 0 for every call; 3 at first."""

SETTING_DUST_INTERVAL = 2
"""An actor's first sweep in each run of this many steps may raise dust. 8 at first."""

SETTING_CHECKS = 3
"""What keeps a body from being moved. CLINCH_CHECK_ flags; all at first."""

SETTING_OBSTACLE_TYPES = 4
"""The types that CLINCH_TYPES_OBSTACLES stands for. 32, OpenBOR 4.0's, at first."""

SETTING_BLOCKING_TYPES = 5
"""The types that block movement. 544, OpenBOR 4.0's OBSTACLE and TRAP, at first."""

SETTING_OPTIONS = 6
"""Behaviour beyond the originals. CLINCH_OPTION_ flags; none at first."""

SETTING_EVENTS = 7
"""The optional CLINCH_EVENT_ kinds to list; DUST at first. Not in snapshots."""

SETTING_EVENT_CAPACITY = 8
"""Optional events beyond this many are dropped; 1024 at first. Not in snapshots."""

SETTING_SIMD = 9
"""A CLINCH_SIMD_ value; the CPU's best at first. It affects speed alone, and is not in
snapshots.
"""

DIALECT_SPEC = 0
"""As the published description of binding has it."""

DIALECT_OPENBOR_4 = 1
"""As OpenBOR 4.0 does it."""

DIALECT_OPENBOR_6391 = 2
"""As OpenBOR 3.0 build 6391 does it."""

CHECK_PLATFORM = 0x1
"""A CLINCH_BODY_PLATFORM is not moved, and an actor does not push the one it stands on."""

CHECK_NO_SPEED = 0x2
"""A body with CLINCH_BODY_NO_SPEED is not moved."""

CHECK_RESISTS_GRABS = 0x4
"""A body with CLINCH_BODY_RESISTS_GRABS is not moved."""

CHECK_NO_WALK = 0x8
"""A body with CLINCH_BODY_NO_WALK is not moved."""

CHECK_ALL = 0xF
"""All four checks."""

OPTION_CHAIN_ORDER = 0x1
"""The bind pass resolves targets before their followers, and reports cycles as faults."""

OPTION_SPARE_BOUND_PAIRS = 0x2
"""Two entities don't push each other if one is bound to the other, directly or along a chain."""

OPTION_SWEPT_MOVES = 0x4
"""A move is blocked by whatever lies on its path, not only at its end."""

OPTION_PARTIAL_MOVES = 0x8
"""A blocked move goes up to the blocker, and the reaction is taken from what is left."""

OPTION_FIRM_SOLIDS = 0x10
"""Solid boxes are resolved together, after the ordinary ones: see clinch_solid_pass(). Also, on
each axis for which a bind has a _TARGET flag, the follower and its target are one body: a push
on either moves both, and what stops either stops both.
"""

OPTION_INWARD_MOVES = 0x20
"""A body that is outside the limits may make any move that takes it no further out."""

OPTION_LEDGE_GUARD = 0x40
"""No box moves a body that is on the ground into a hole or off a ledge, unless it waives the guard."""

SIMD_AUTO = 0
"""Picks the best path that the CPU has. Reading the setting gives the path that was picked."""

SIMD_SCALAR = 1
"""Runs anywhere."""

SIMD_SSE2 = 2
"""x86 and x86-64."""

SIMD_AVX2 = 3
"""x86 and x86-64, at level v3."""

SIMD_NEON = 4
"""AArch64."""
