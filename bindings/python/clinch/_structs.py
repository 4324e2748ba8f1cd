"""Structs. `make header` generates this file with clinch.h. BSD-3-Clause."""

# fmt: off
import ctypes as c

from . import _numbers as n
from ._struct import Struct

__all__ = [
    "ActiveBox",
    "Bind",
    "Body",
    "Box",
    "Change",
    "EntityInfo",
    "Event",
    "Explanation",
    "Floor",
    "Footprint",
    "Move",
    "Point",
    "Shove",
    "Travel",
]


class Bind(Struct):
    """How an entity follows another. Each entity has one, all 0 at first."""

    __slots__ = ()
    _fields_ = (
        ("size", c.c_uint32),
        ("direction", c.c_int32),
        ("target", c.c_uint64),
        ("config", c.c_uint64),
        ("offset_x", c.c_int32),
        ("offset_y", c.c_int32),
        ("offset_z", c.c_int32),
        ("sort_id", c.c_int32),
        ("animation", c.c_int32),
        ("frame", c.c_int32),
        ("meta_tag", c.c_int64),
        ("meta_data", c.c_ssize_t),
        ("serial", c.c_uint64),
        ("fine_x", c.c_float),
        ("fine_y", c.c_float),
        ("fine_z", c.c_float),
        ("target_point", c.c_uint32),
        ("follower_point", c.c_uint32),
        ("duration", c.c_uint32),
        ("ease_steps", c.c_uint32),
        ("breaks", c.c_uint32),
    )
    size: int
    """The size of this struct."""
    direction: int
    """A CLINCH_DIRECTION_ rule. The OpenBOR dialects accept any number."""
    target: n.Entity
    """The entity to follow. At 0 the bind does nothing, and keeps its other members."""
    config: int
    """CLINCH_BIND_ flags."""
    offset_x: int
    """For X_TARGET or X_LEVEL."""
    offset_y: int
    """For Y_TARGET or Y_LEVEL."""
    offset_z: int
    """For Z_TARGET or Z_LEVEL."""
    sort_id: int
    """The follower's sort id is the target's plus this, whatever the flags."""
    animation: int
    """For ANIMATION_DEFINED."""
    frame: int
    """For FRAME_DEFINED."""
    meta_tag: int
    """The host's own number."""
    meta_data: int
    """The host's own pointer."""
    serial: int
    """Any number that the host picks. A hold's time starts again when its target or this changes, so
    raise it to grab the same target anew. It comes back in CLINCH_EVENT_BIND_BROKEN. A bind with
    this or any later member not 0 is a hold: see "Holds".
    """
    fine_x: float
    """Added to `offset_x`, which is whole."""
    fine_y: float
    """Added to `offset_y`."""
    fine_z: float
    """Added to `offset_z`."""
    target_point: int
    """The target's point that the offsets start from, on each axis that has a TARGET flag in `config`,
    and whose pose applies. 0 is its position.
    """
    follower_point: int
    """The follower's point that is put there. 0 is its position."""
    duration: int
    """The bind ends as soon as it has placed the follower in this many steps. 0 for no end."""
    ease_steps: int
    """The follower gets to its place, from where it was, in this many steps. 0 for at once."""
    breaks: int
    """CLINCH_BREAK_ flags."""

    def __init__(self, **members: object) -> None:
        """Makes a bind with no target and every member 0. `size` is sizeof(clinch_bind)."""
        self._initialize("clinch_bind_init")
        super().__init__(**members)


class Footprint(Struct):
    """A wall or a platform: OpenBOR's trapezoid, edges included. This struct will never grow."""

    __slots__ = ()
    _fields_ = (
        ("x", c.c_float),
        ("z", c.c_float),
        ("upper_left", c.c_float),
        ("lower_left", c.c_float),
        ("upper_right", c.c_float),
        ("lower_right", c.c_float),
        ("depth", c.c_float),
        ("height", c.c_float),
    )
    x: float
    """What the four corners are measured from."""
    z: float
    """The front edge."""
    upper_left: float
    """The back left corner, from `x`."""
    lower_left: float
    """The front left corner, from `x`."""
    upper_right: float
    """The back right corner, from `x`."""
    lower_right: float
    """The front right corner, from `x`."""
    depth: float
    """The back edge is at `z - depth`. Not negative; at 0 the footprint holds no point."""
    height: float
    """A wall's top, or a platform's top above its entity."""


class ActiveBox(Struct):
    """A box that is active on an entity's current frame, in world coordinates."""

    __slots__ = ()
    _fields_ = (
        ("slot", c.c_uint32),
        ("solid", c.c_uint32),
        ("min", c.c_float * 3),
        ("max", c.c_float * 3),
    )
    slot: int
    """Its slot."""
    solid: int
    """A CLINCH_SOLID_ value."""
    min: "c.Array[c.c_float]"
    """Its least coordinates, by CLINCH_AXIS_ value."""
    max: "c.Array[c.c_float]"
    """Its greatest coordinates."""


class Event(Struct):
    """Something that happened during a call. Members that its kind does not mention are 0."""

    __slots__ = ()
    _fields_ = (
        ("kind", c.c_uint32),
        ("code", c.c_int32),
        ("entity", c.c_uint64),
        ("other", c.c_uint64),
        ("blocker", c.c_uint64),
        ("user", c.c_ssize_t),
        ("position", c.c_float * 3),
        ("slot", c.c_uint16),
        ("axes", c.c_uint16),
        ("serial", c.c_uint64),
        ("motion", c.c_float * 3),
        ("_reserved", c.c_uint32),
    )
    kind: int
    """A CLINCH_EVENT_ value."""
    code: int
    """The cause, reason or error."""
    entity: n.Entity
    """Whom it happened to."""
    other: n.Entity
    """The other party."""
    blocker: int
    """What was in the way: see CLINCH_CAUSE_."""
    user: int
    """The host pointer that `entity` had at the time, even if the host has freed it since."""
    position: "c.Array[c.c_float]"
    """For DUST, CONTACT, BLOCKED, REACTION and OVERLAP, where `entity` was: before a contact, after a move."""
    slot: int
    """For the same kinds, the slot of the box."""
    axes: int
    """One bit for each axis concerned: 1 << CLINCH_AXIS_X, and so on."""
    serial: int
    """For BIND_BROKEN, the bind's `serial`."""
    motion: "c.Array[c.c_float]"
    """For BIND_BROKEN of a hold, the follower's speed, by CLINCH_AXIS_ value: how far it went in the
    latest step in which it was neither frozen nor fixed. 0 if that was the hold's first step.
    """


class Explanation(Struct):
    """What one of an actor's slots would do to a target, a shove to its victim, or a bind to its
    follower. Arrays go by CLINCH_AXIS_ value.
    """

    __slots__ = ()
    _fields_ = (
        ("size", c.c_uint32),
        ("slot", c.c_uint32),
        ("verdict", c.c_uint32),
        ("detail", c.c_uint32),
        ("axis", c.c_uint32),
        ("distance", c.c_float),
        ("request", c.c_float * 3),
        ("target_moves", c.c_float * 3),
        ("actor_moves", c.c_float * 3),
        ("cause", c.c_uint32 * 3),
        ("blocker", c.c_uint64 * 3),
        ("notes", c.c_uint32),
        ("steps", c.c_uint32),
        ("target_point", c.c_uint32),
        ("follower_point", c.c_uint32),
    )
    size: int
    """How much of this struct clinch filled in."""
    slot: int
    """The slot."""
    verdict: int
    """A CLINCH_VERDICT_ value."""
    detail: int
    """For PERMISSION, TAKEN, BIND_ENDS and BIND_REMOVES."""
    axis: int
    """For OUTSIDE: the first axis that misses."""
    distance: float
    """For OUTSIDE: negative if the target is below the box's range, positive if above."""
    request: "c.Array[c.c_float]"
    """The move that the box, the shove or the bind asks for. For a solid box, the overlap to remove."""
    target_moves: "c.Array[c.c_float]"
    """How far the box's target moves; or the victim; or the follower."""
    actor_moves: "c.Array[c.c_float]"
    """How far the actor moves in reaction; or the shove's source; or the holder who steps back."""
    cause: "c.Array[c.c_uint32]"
    """The CLINCH_CAUSE_ that cuts `target_moves` short."""
    blocker: "c.Array[c.c_uint64]"
    """What that cause names."""
    notes: int
    """For a shove or a bind: CLINCH_NOTE_ flags."""
    steps: int
    """For a hold that places its follower: the steps that it has counted by then."""
    target_point: int
    """Likewise, its `target_point`."""
    follower_point: int
    """Likewise, its `follower_point`."""

    def __init__(self, **members: object) -> None:
        self.size = c.sizeof(self)
        super().__init__(**members)


class Change(Struct):
    """What clinch did to a body. Members that it did not write hold what it read, so a host may
    copy them all.
    """

    __slots__ = ()
    _fields_ = (
        ("user", c.c_ssize_t),
        ("changed", c.c_uint32),
        ("x", c.c_float),
        ("y", c.c_float),
        ("z", c.c_float),
        ("facing", c.c_uint32),
        ("sort_id", c.c_int32),
        ("animation", c.c_int32),
        ("frame", c.c_int32),
    )
    user: int
    """The entity's host pointer."""
    changed: int
    """CLINCH_CHANGED_ flags."""
    x: float
    """As in clinch_body."""
    y: float
    """As in clinch_body."""
    z: float
    """As in clinch_body."""
    facing: int
    """As in clinch_body."""
    sort_id: int
    """As in clinch_body."""
    animation: int
    """As in clinch_body."""
    frame: int
    """As in clinch_body."""


class Move(Struct):
    """A move that the blocking hook is asked about."""

    __slots__ = ()
    _fields_ = (
        ("size", c.c_uint32),
        ("swept", c.c_uint32),
        ("entity", c.c_uint64),
        ("user", c.c_ssize_t),
        ("from_", c.c_float * 3),
        ("to", c.c_float * 3),
    )
    size: int
    """The size of this struct."""
    swept: int
    """1 if anything on the path blocks the move; 0 if only its end counts."""
    entity: n.Entity
    """The mover."""
    user: int
    """Its host pointer."""
    from_: "c.Array[c.c_float]"
    """Where the move starts, by CLINCH_AXIS_ value."""
    to: "c.Array[c.c_float]"
    """Where it would end."""

    def __init__(self, **members: object) -> None:
        self.size = c.sizeof(self)
        super().__init__(**members)


class Travel(Struct):
    """How a move went. Arrays go by CLINCH_AXIS_ value. Set `size` before the call."""

    __slots__ = ()
    _fields_ = (
        ("size", c.c_uint32),
        ("remaining", c.c_float * 3),
        ("cause", c.c_uint32 * 3),
        ("_reserved", c.c_uint32),
        ("blocker", c.c_uint64 * 3),
    )
    size: int
    """The size of this struct."""
    remaining: "c.Array[c.c_float]"
    """The part of the distance that was not travelled."""
    cause: "c.Array[c.c_uint32]"
    """The CLINCH_CAUSE_ that stopped it."""
    blocker: "c.Array[c.c_uint64]"
    """What that cause names."""

    def __init__(self, **members: object) -> None:
        self.size = c.sizeof(self)
        super().__init__(**members)


class Floor(Struct):
    """What is under a point. Set `size` before the call."""

    __slots__ = ()
    _fields_ = (
        ("size", c.c_uint32),
        ("kind", c.c_uint32),
        ("surface", c.c_uint64),
        ("height", c.c_float),
        ("_reserved", c.c_uint32),
    )
    size: int
    """The size of this struct."""
    kind: int
    """A CLINCH_FLOOR_ value."""
    surface: int
    """What the kind names."""
    height: float
    """Its altitude: for a body there, the `base`."""

    def __init__(self, **members: object) -> None:
        self.size = c.sizeof(self)
        super().__init__(**members)


class Point(Struct):
    """A place on a model, such as a hand or a neck, from one frame on."""

    __slots__ = ()
    _fields_ = (
        ("size", c.c_uint32),
        ("animation", c.c_int32),
        ("frame", c.c_int32),
        ("number", c.c_uint32),
        ("x", c.c_float),
        ("y", c.c_float),
        ("z", c.c_float),
        ("pose", c.c_uint32),
        ("follower_frame", c.c_int32),
        ("direction", c.c_int32),
        ("sort_id", c.c_int32),
        ("_reserved", c.c_uint32),
    )
    size: int
    """The size of this struct."""
    animation: int
    """Not negative, or CLINCH_EVERY_ANIMATION."""
    frame: int
    """It lasts from this frame until the animation declares the same number again."""
    number: int
    """From 1 to CLINCH_LAST_POINT."""
    x: float
    """From the position of an entity that faces right. It mirrors with the facing."""
    y: float
    """From the position."""
    z: float
    """From the position."""
    pose: int
    """CLINCH_POSE_ flags."""
    follower_frame: int
    """For CLINCH_POSE_FRAME. Not negative."""
    direction: int
    """For CLINCH_POSE_DIRECTION. A CLINCH_DIRECTION_ rule."""
    sort_id: int
    """For CLINCH_POSE_SORT_ID."""

    def __init__(self, **members: object) -> None:
        """Makes point 1, at the entity's position, from frame 0 of every animation and with no pose. `size`
        is sizeof(clinch_point).
        """
        self._initialize("clinch_point_init")
        super().__init__(**members)


class Box(Struct):
    """A whole box. The members from `attempt` to `priority` are as the clinch_box_ call of the same
    name has them.
    """

    __slots__ = ()
    _fields_ = (
        ("size", c.c_uint32),
        ("animation", c.c_int32),
        ("first_frame", c.c_int32),
        ("last_frame", c.c_int32),
        ("slot", c.c_uint32),
        ("enabled", c.c_uint32),
        ("solid", c.c_uint32),
        ("ignores_ledge_guard", c.c_uint32),
        ("min_x", c.c_float),
        ("max_x", c.c_float),
        ("min_y", c.c_float),
        ("max_y", c.c_float),
        ("min_z", c.c_float),
        ("max_z", c.c_float),
        ("attempt", c.c_float * 3 * 3),
        ("rebound", c.c_float * 3 * 3),
        ("include", c.c_uint64),
        ("exclude", c.c_uint64),
        ("reference", c.c_uint32),
        ("permissions", c.c_uint32),
        ("weight", c.c_float),
        ("priority", c.c_int32),
        ("inherit", c.c_uint32),
        ("_reserved", c.c_uint32),
    )
    size: int
    """The size of this struct."""
    animation: int
    """Not negative, or CLINCH_EVERY_ANIMATION."""
    first_frame: int
    """The first frame on which it is active."""
    last_frame: int
    """The last, or CLINCH_FRAME_END."""
    slot: int
    """Less than CLINCH_SLOTS."""
    enabled: int
    """1 for a box. With 0 the slot has no box on these frames."""
    solid: int
    """A CLINCH_SOLID_ value."""
    ignores_ledge_guard: int
    """With 1, it may move a body into a hole or off a ledge in spite of CLINCH_OPTION_LEDGE_GUARD."""
    min_x: float
    """From the position of an entity that faces right. Each bound is from CLINCH_BOUND_MIN to
    CLINCH_BOUND_MAX, and may be a fraction.
    """
    max_x: float
    """No less than `min_x`."""
    min_y: float
    """As `min_x`."""
    max_y: float
    """No less than `min_y`."""
    min_z: float
    """As `min_x`."""
    max_z: float
    """No less than `min_z`."""
    attempt: "c.Array[c.Array[c.c_float]]"
    """How far a target is pushed in each sweep, as `[axis][less, same, greater]`: by CLINCH_AXIS_ value,
    and then by whether the target's coordinate is less than, the same as or greater than the actor's.
    On X, `reference` says which way is greater and positive.
    """
    rebound: "c.Array[c.Array[c.c_float]]"
    """What a failed push is multiplied by to move the actor instead, also as `[axis][less, same, greater]`."""
    include: int
    """A 32-bit mask, or a CLINCH_TYPES_ value."""
    exclude: int
    """Likewise."""
    reference: int
    """A CLINCH_REFERENCE_ value."""
    permissions: int
    """CLINCH_TARGET_ flags, with at least one of each opposite pair, such as IN_AIR and ON_GROUND."""
    weight: float
    """0 or more."""
    priority: int
    """Any number."""
    inherit: int
    """CLINCH_FIELD_ flags. These fields come from the entity's and the world's defaults instead."""

    def __init__(self, preset: int, **members: object) -> None:
        """Makes a box of a CLINCH_BOX_PRESET_. `size` is sizeof(clinch_box). It is in slot 0 on all frames
        of every animation, and admits every body that is not down. Its bounds, strengths and priority
        are 0, its multipliers -1 and its weight 1. Its `inherit` is 0, so no clinch_defaults_ call
        reaches it until you set that.
        """
        self._initialize("clinch_box_init", n.uint32(preset))
        super().__init__(**members)


class Shove(Struct):
    """Knockback. It needs an end: a count of steps, or a least speed with a decay below 1."""

    __slots__ = ()
    _fields_ = (
        ("size", c.c_uint32),
        ("flags", c.c_uint32),
        ("speed", c.c_float * 3),
        ("decay", c.c_float),
        ("steps", c.c_uint32),
        ("min_speed", c.c_float),
        ("source", c.c_uint64),
        ("source_multiplier", c.c_float),
        ("_reserved", c.c_uint32),
    )
    size: int
    """The size of this struct."""
    flags: int
    """0 or CLINCH_SHOVE_ADD."""
    speed: "c.Array[c.c_float]"
    """How far the victim is to go in the next step, by CLINCH_AXIS_ value. It does not mirror."""
    decay: float
    """What the speed is multiplied by after each step, from 0 to 1."""
    steps: int
    """It ends after this many steps. 0 for no count."""
    min_speed: float
    """It ends once the speed is below this on every axis."""
    source: n.Entity
    """Who is moved the other way by what the victim cannot travel on X and Z, or 0."""
    source_multiplier: float
    """What that distance is multiplied by. It is not negative."""

    def __init__(self, **members: object) -> None:
        """Makes a shove with no speed, end or source, and a `decay` and a `source_multiplier` of 1. `size` is
        sizeof(clinch_shove).
        """
        self._initialize("clinch_shove_init")
        super().__init__(**members)


class Body(Struct):
    """The facts about an entity that clinch reads. It writes only the position, `facing`,
    `sort_id`, `animation`, `frame` and `support`. A body with a number that is not finite, an
    unknown flag, or a negative margin, scale or platform depth is left out of a call, and reported
    as a fault.
    """

    __slots__ = ()
    _fields_ = (
        ("size", c.c_uint32),
        ("x", c.c_float),
        ("y", c.c_float),
        ("z", c.c_float),
        ("facing", c.c_uint32),
        ("sort_id", c.c_int32),
        ("animation", c.c_int32),
        ("frame", c.c_int32),
        ("flags", c.c_uint32),
        ("type", c.c_uint32),
        ("can_damage", c.c_uint32),
        ("base", c.c_float),
        ("height", c.c_float),
        ("reach_x", c.c_float),
        ("reach_z", c.c_float),
        ("_reserved", c.c_uint32),
        ("support", c.c_uint64),
        ("platform", Footprint),
        ("link", c.c_uint64),
        ("margin", c.c_float),
        ("scale", c.c_float),
        ("groups", c.c_uint32),
        ("can_damage_groups", c.c_uint32),
    )
    size: int
    """The size of this struct."""
    x: float
    """Position, rightward."""
    y: float
    """Position, upward."""
    z: float
    """Position, toward the camera."""
    facing: int
    """A CLINCH_FACING_ value."""
    sort_id: int
    """Drawing order."""
    animation: int
    """The animation that plays."""
    frame: int
    """Its frame, from 0."""
    flags: int
    """CLINCH_BODY_ flags."""
    type: int
    """Type bits, numbered as the host likes."""
    can_damage: int
    """The types that it can damage."""
    base: float
    """The altitude of the ground under it. No push takes it lower."""
    height: float
    """How far it rises above `y`, for platforms overhead."""
    reach_x: float
    """An obstacle blocks it when nearer than this on X, and nearer than `reach_z` on Z."""
    reach_z: float
    """See `reach_x`."""
    support: n.Entity
    """The platform that it stands on, or 0. A push on Y clears it."""
    platform: Footprint
    """With CLINCH_BODY_PLATFORM, its footprint from its position. It does not mirror."""
    link: n.Entity
    """An entity that it is one body with, as in a grab that the host runs, or 0. Either of the two
    may name the other. A push on either moves both, and what stops either stops both. A handle
    that is not good counts as 0.
    """
    margin: float
    """How far short of the X limits its position stops, so that its sprite stays in view."""
    scale: float
    """What its points, and the offsets of the binds that follow it, are multiplied by. Its boxes
    are not. 0 is as 1.
    """
    groups: int
    """The teams or factions that it belongs to, as bits numbered as the host likes."""
    can_damage_groups: int
    """Unless this is 0, it can damage only a target that has one of these bits in `groups`, and
    a type in `can_damage` too.
    """

    def __init__(self, **members: object) -> None:
        """Makes a body that stands at the origin and faces right, with every other member 0. `size` is
        sizeof(clinch_body).
        """
        self._initialize("clinch_body_init")
        super().__init__(**members)


class EntityInfo(Struct):
    """What the world holds for an entity. It has no _init function: set `size`, and then ask."""

    __slots__ = ()
    _fields_ = (
        ("size", c.c_uint32),
        ("_reserved", c.c_uint32),
        ("key", c.c_uint64),
        ("box_set", c.c_uint64),
        ("_body", c.POINTER(Body)),
        ("user", c.c_ssize_t),
    )
    size: int
    """The size of this struct."""
    key: int
    """The key given to clinch_entity_add()."""
    box_set: n.BoxSet
    """The shared set that it uses, or 0 if it has its own boxes, or none."""
    user: int
    """The host's pointer."""

    def __init__(self, **members: object) -> None:
        self.size = c.sizeof(self)
        super().__init__(**members)


class Hooks(Struct):
    """How clinch reaches an engine that has structs and scripts of its own. Every hook is optional.

    A data hook only reads, writes or answers. It may make the calls that are marked "A query",
    and may destroy the world; any other call returns CLINCH_ERROR_BUSY.

    A game hook may run anything and make any call, except that setting the order and restoring
    a snapshot return CLINCH_ERROR_BUSY. Afterwards clinch reads the bind and both bodies again.
    """

    __slots__ = ()
    _fields_ = (
        ("size", c.c_uint32),
        ("_reserved", c.c_uint32),
        ("context", c.c_ssize_t),
        ("read_bodies", c.CFUNCTYPE(None, c.c_ssize_t, c.POINTER(c.c_ssize_t), c.POINTER(Body), c.c_uint32, c.c_uint32)),
        ("write_bodies", c.CFUNCTYPE(None, c.c_ssize_t, c.POINTER(Change), c.c_uint32, c.c_uint32)),
        ("read_bind", c.CFUNCTYPE(None, c.c_ssize_t, c.c_uint64, c.c_ssize_t, c.POINTER(Bind))),
        ("target_cleared", c.CFUNCTYPE(None, c.c_ssize_t, c.c_uint64, c.c_ssize_t)),
        ("frame_count", c.CFUNCTYPE(c.c_int32, c.c_ssize_t, c.c_uint64, c.c_ssize_t, c.c_int32)),
        ("blocking", c.CFUNCTYPE(c.c_float, c.c_ssize_t, c.POINTER(Move), c.POINTER(c.c_uint64))),
        ("other_to_self", c.CFUNCTYPE(None, c.c_ssize_t, c.c_uint64, c.c_ssize_t, c.c_uint64, c.c_ssize_t)),
        ("self_to_other", c.CFUNCTYPE(None, c.c_ssize_t, c.c_uint64, c.c_ssize_t, c.c_uint64, c.c_ssize_t)),
        ("enter_animation", c.CFUNCTYPE(None, c.c_ssize_t, c.c_uint64, c.c_ssize_t, c.c_int32)),
        ("enter_frame", c.CFUNCTYPE(None, c.c_ssize_t, c.c_uint64, c.c_ssize_t, c.c_int32)),
        ("remove", c.CFUNCTYPE(None, c.c_ssize_t, c.c_uint64, c.c_ssize_t, c.c_uint32)),
    )

    def __init__(self, **members: object) -> None:
        """Sets every hook to NULL. `size` is sizeof(clinch_hooks)."""
        self._initialize("clinch_hooks_init")
        super().__init__(**members)


class Pointers(Struct):
    """An entity's addresses, which no snapshot holds. All are NULL until the host fills them in."""

    __slots__ = ()
    _fields_ = (
        ("body", c.POINTER(Body)),
        ("user", c.c_ssize_t),
        ("meta_data", c.c_ssize_t),
    )
