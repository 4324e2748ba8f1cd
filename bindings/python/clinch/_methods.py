"""Methods. `make header` generates this file with clinch.h. BSD-3-Clause."""

# fmt: off
import ctypes as c
from collections.abc import Sequence

from . import _numbers as n
from . import _structs as s
from ._calls import Calls


class Methods(Calls):
    """The calls that follow the header's conventions."""

    def bind_set(self, entity: n.Entity, bind: s.Bind) -> int:
        """Replaces an entity's bind with a copy of this one. Nothing moves until the next update. Returns
        CLINCH_ERROR_HOOK_MISMATCH in a world with read_bind.
        """
        return self._call("clinch_bind_set", n.uint64(entity), bind)

    def bind_get(self, entity: n.Entity) -> s.Bind:
        """Copies an entity's bind into `bind`, whose `size` must be set. It calls read_bind; without that
        hook, a query.
        """
        bind = s.Bind()
        self._call("clinch_bind_get", n.uint64(entity), bind)
        return bind

    def bind_set_property(self, entity: n.Entity, property: int, value: int) -> int:
        """As clinch_bind_set(), for one CLINCH_BIND_PROPERTY_. A target of 0 ends the bind."""
        return self._call("clinch_bind_set_property", n.uint64(entity), n.uint32(property), n.int64(value))

    def bind_get_property(self, entity: n.Entity, property: int) -> int:
        """As clinch_bind_get(), for one CLINCH_BIND_PROPERTY_."""
        value = c.c_int64()
        self._call("clinch_bind_get_property", n.uint64(entity), n.uint32(property), value)
        return value.value

    def bind_overrides(self, entity: n.Entity) -> int:
        """Gives the CLINCH_BIND_OVERRIDE_ flags that are in force: none, unless the entity has a target.
        It calls read_bind; without that hook, a query.
        """
        overrides = c.c_uint64()
        self._call("clinch_bind_overrides", n.uint64(entity), overrides)
        return overrides.value

    def bind_followers(self, entity: n.Entity) -> list[n.Entity]:
        """Lists the entities whose target this one is, in the world's order. With read_bind, it goes by the
        records that clinch last read in an update or a pass. A query.
        """
        return self._list(c.c_uint64, "clinch_bind_followers", n.uint64(entity))

    def box_start(self, owner: n.Owner, animation: int, frame: int, slot: int, flags: int) -> int:
        """Opens the declaration of a slot's box on a frame of an animation, for an entity or a shared set.
        `animation` is not negative; `flags` is 0 or CLINCH_BOX_RESET.

        The box starts out enabled, with all bounds 0 and every field inherited. It lasts from `frame`
        until the animation ends or the slot's next version begins. If this animation, frame and slot
        were already declared, the calls up to clinch_box_end() are checked and do nothing, so a host
        can repeat them whenever the frame plays. An entity that changes a shared set gets its own copy.

        Each owner can have one declaration open, and does not push until it is closed. Returns
        CLINCH_ERROR_DECLARATION_OPEN or CLINCH_ERROR_SEALED. The other clinch_box_ calls, but for
        clinch_box_stop(), return CLINCH_ERROR_NO_DECLARATION unless one is open.
        """
        return self._call("clinch_box_start", n.uint64(owner), n.int32(animation), n.int32(frame), n.uint32(slot), n.uint32(flags))

    def box_bounds(self, owner: n.Owner, min_x: int, max_x: int, min_y: int, max_y: int, min_z: int, max_z: int, box_template: int) -> int:
        """Sets the box, in whole units from its entity's position, both ends included. X is for an entity
        that faces right. `box_template` is a CLINCH_TEMPLATE_ value.
        """
        return self._call("clinch_box_bounds", n.uint64(owner), n.int32(min_x), n.int32(max_x), n.int32(min_y), n.int32(max_y), n.int32(min_z), n.int32(max_z), n.uint32(box_template))

    def box_axis(self, owner: n.Owner, axis: int, min: int, max: int) -> int:
        """Sets the bounds on one axis."""
        return self._call("clinch_box_axis", n.uint64(owner), n.uint32(axis), n.int32(min), n.int32(max))

    def box_frames(self, owner: n.Owner, first: int, last: int) -> int:
        """Sets the frames on which the box is active, both included. `first` may be
        CLINCH_FRAME_DECLARED, and `last` CLINCH_FRAME_END.
        """
        return self._call("clinch_box_frames", n.uint64(owner), n.int32(first), n.int32(last))

    def box_enabled(self, owner: n.Owner, enabled: int) -> int:
        """With 0, the declaration stops the slot. With 1 it is a box again."""
        return self._call("clinch_box_enabled", n.uint64(owner), n.uint32(enabled))

    def box_solid(self, owner: n.Owner, solid: int) -> int:
        """Makes the box solid, or not: a CLINCH_SOLID_ value. Two solid boxes that admit each other's
        entities are parted on every call, whatever the push window. Strengths play no part.
        """
        return self._call("clinch_box_solid", n.uint64(owner), n.uint32(solid))

    def box_attempt(self, owner: n.Owner, axis: int, less: float, same: float, greater: float) -> int:
        """Sets how far a target is pushed on an axis in each sweep, when its coordinate is less than, the
        same as, or greater than the actor's. The world starts with -0.05, 0.05, 0.05 on X, and 0 on Y
        and Z.
        """
        return self._call("clinch_box_attempt", n.uint64(owner), n.uint32(axis), less, same, greater)

    def box_rebound(self, owner: n.Owner, axis: int, less: float, same: float, greater: float) -> int:
        """Sets the multipliers of a failed push that move the actor instead, by the same three relations.
        The world starts with -1.
        """
        return self._call("clinch_box_rebound", n.uint64(owner), n.uint32(axis), less, same, greater)

    def box_reference(self, owner: n.Owner, reference: int) -> int:
        """Sets which way X strengths point: a CLINCH_REFERENCE_ value. The world starts with FACING."""
        return self._call("clinch_box_reference", n.uint64(owner), n.uint32(reference))

    def box_permissions(self, owner: n.Owner, permissions: int) -> int:
        """Replaces the CLINCH_TARGET_ flags. The world starts with CLINCH_TARGET_ATTACK."""
        return self._call("clinch_box_permissions", n.uint64(owner), n.uint32(permissions))

    def box_include(self, owner: n.Owner, types: int) -> int:
        """Admits only targets whose type has a bit of `types`, a 32-bit mask or a CLINCH_TYPES_ value. So 0
        admits nobody. The world starts with CLINCH_TYPES_UNRESTRICTED.
        """
        return self._call("clinch_box_include", n.uint64(owner), n.uint64(types))

    def box_exclude(self, owner: n.Owner, types: int) -> int:
        """Refuses targets whose type has a bit of `types`, even included ones. The world starts with
        CLINCH_TYPES_UNRESTRICTED.
        """
        return self._call("clinch_box_exclude", n.uint64(owner), n.uint64(types))

    def box_weight(self, owner: n.Owner, weight: float) -> int:
        """Sets the weight of a solid box, 0 or more. Of two, the heavier gives less way. The world starts
        with 1.
        """
        return self._call("clinch_box_weight", n.uint64(owner), weight)

    def box_priority(self, owner: n.Owner, priority: int) -> int:
        """Sets the priority of a solid box. Of two, the higher gives way only for what the lower cannot.
        The world starts with 0.
        """
        return self._call("clinch_box_priority", n.uint64(owner), n.int32(priority))

    def box_inherit(self, owner: n.Owner, fields: int) -> int:
        """Has these CLINCH_FIELD_ fields inherited again. Inheritance is live: a box sees its entity's and
        the world's defaults as they are at each sweep.
        """
        return self._call("clinch_box_inherit", n.uint64(owner), n.uint32(fields))

    def box_end(self, owner: n.Owner) -> int:
        """Completes the open declaration, and puts it into effect. If it is refused, it stays open."""
        return self._call("clinch_box_end", n.uint64(owner))

    def box_cancel(self, owner: n.Owner) -> int:
        """Closes the open declaration, and leaves the boxes as they were before its start."""
        return self._call("clinch_box_cancel", n.uint64(owner))

    def box_stop(self, owner: n.Owner, animation: int, frame: int, slot: int, flags: int) -> int:
        """Declares that a slot has no box from this frame on. It is a whole declaration, with the
        arguments and the statuses of clinch_box_start().
        """
        return self._call("clinch_box_stop", n.uint64(owner), n.int32(animation), n.int32(frame), n.uint32(slot), n.uint32(flags))

    def boxes_multiple(self, owner: n.Owner, animation: int, multiple: int) -> int:
        """With 1, each of an animation's boxes may push the same target in one sweep. With 0, as at first,
        the lowest slot that selects it keeps it. Returns CLINCH_ERROR_SEALED.
        """
        return self._call("clinch_boxes_multiple", n.uint64(owner), n.int32(animation), n.uint32(multiple))

    def defaults_attempt(self, entity: n.Entity, axis: int, less: float, same: float, greater: float) -> int:
        """The clinch_defaults_ calls set what boxes inherit: from an entity, or with CLINCH_WORLD from the
        world. They need no open declaration. This one is as clinch_box_attempt().
        """
        return self._call("clinch_defaults_attempt", n.uint64(entity), n.uint32(axis), less, same, greater)

    def defaults_rebound(self, entity: n.Entity, axis: int, less: float, same: float, greater: float) -> int:
        """As clinch_box_rebound()."""
        return self._call("clinch_defaults_rebound", n.uint64(entity), n.uint32(axis), less, same, greater)

    def defaults_reference(self, entity: n.Entity, reference: int) -> int:
        """As clinch_box_reference()."""
        return self._call("clinch_defaults_reference", n.uint64(entity), n.uint32(reference))

    def defaults_permissions(self, entity: n.Entity, permissions: int) -> int:
        """As clinch_box_permissions()."""
        return self._call("clinch_defaults_permissions", n.uint64(entity), n.uint32(permissions))

    def defaults_include(self, entity: n.Entity, types: int) -> int:
        """As clinch_box_include()."""
        return self._call("clinch_defaults_include", n.uint64(entity), n.uint64(types))

    def defaults_exclude(self, entity: n.Entity, types: int) -> int:
        """As clinch_box_exclude()."""
        return self._call("clinch_defaults_exclude", n.uint64(entity), n.uint64(types))

    def defaults_weight(self, entity: n.Entity, weight: float) -> int:
        """As clinch_box_weight()."""
        return self._call("clinch_defaults_weight", n.uint64(entity), weight)

    def defaults_priority(self, entity: n.Entity, priority: int) -> int:
        """As clinch_box_priority()."""
        return self._call("clinch_defaults_priority", n.uint64(entity), n.int32(priority))

    def defaults_inherit(self, entity: n.Entity, fields: int) -> int:
        """Has an entity inherit these CLINCH_FIELD_ fields from the world again. With CLINCH_WORLD, gives
        them the values that the world started with.
        """
        return self._call("clinch_defaults_inherit", n.uint64(entity), n.uint32(fields))

    def entity_get(self, entity: n.Entity) -> s.EntityInfo:
        """Describes an entity. It is also the way to ask whether a handle is still good. A query."""
        info = s.EntityInfo()
        self._call("clinch_entity_get", n.uint64(entity), info)
        return info

    def order_set(self, entities: Sequence[n.Entity]) -> int:
        """Sets the order in which actors sweep, targets are tested and binds resolve. The list must hold
        every entity once. Not allowed from any hook.
        """
        return self._call("clinch_order_set", (c.c_uint64 * len(entities))(*[n.uint64(each) for each in entities]), len(entities))

    def order_get(self) -> list[n.Entity]:
        """Lists the entities in their order. A query."""
        return self._list(c.c_uint64, "clinch_order_get")

    def shove_explain(self, victim: n.Entity, step: int) -> s.Explanation:
        """Says what a victim's shove would do at this step, or why nothing. It rehearses that shove and then
        firm solids, with no other shove and no actor's turn, and changes nothing, as clinch_explain().
        Set the explanation's `size` first. It is refused if the victim's body is not valid.
        """
        explanation = s.Explanation()
        self._call("clinch_shove_explain", n.uint64(victim), n.uint64(step), explanation)
        return explanation

    def bind_explain(self, follower: n.Entity, step: int) -> s.Explanation:
        """Says what clinch_bind_update_at() would do at this step: give the step that was just played to
        learn why a follower is where it is. It calls no game hook, and changes nothing, as
        clinch_explain(). Set the explanation's `size` first. It is refused if the record, the follower's
        body or the target's is not valid.
        """
        explanation = s.Explanation()
        self._call("clinch_bind_explain", n.uint64(follower), n.uint64(step), explanation)
        return explanation

    def point_declare(self, owner: n.Owner, point: s.Point) -> int:
        """Declares a point for an entity or a shared set, in place of any with the same animation, frame and
        number. Declaring what is there already changes nothing. Points are shared, sealed, dumped and
        reset with the boxes.

        Until an animation declares a number, the point for every animation serves; without that, the
        entity's position does. Returns CLINCH_ERROR_DECLARATION_OPEN or CLINCH_ERROR_SEALED.
        """
        return self._call("clinch_point_declare", n.uint64(owner), point)

    def point_locate(self, entity: n.Entity, number: int) -> tuple[float, float, float, int]:
        """Gives where an entity's point is on its present frame, in world coordinates, mirrored and scaled.
        If none of that number is declared there, `found` is 0 and the place is the entity's position. It
        calls read_bodies; without that hook, a query.
        """
        x = c.c_float()
        y = c.c_float()
        z = c.c_float()
        found = c.c_uint32()
        self._call("clinch_point_locate", n.uint64(entity), n.uint32(number), x, y, z, found)
        return x.value, y.value, z.value, found.value

    def bind_pass_at(self, step: int) -> int:
        """As clinch_bind_pass(), at this step of the host's clock. In clinch_bind_pass() itself no time
        passes, unless a hook calls it during a call that has a step.
        """
        return self._call("clinch_bind_pass_at", n.uint64(step))

    def bind_update_at(self, entity: n.Entity, step: int) -> int:
        """As clinch_bind_update(), likewise."""
        return self._call("clinch_bind_update_at", n.uint64(entity), n.uint64(step))

    def entity_move_by(self, entity: n.Entity, dx: float, dy: float, dz: float) -> s.Travel:
        """Moves a body as far along a distance as it can go: on X, then Z, then Y, where its `base` stops
        it. It slides along slanted sides. The checks and the guard don't apply, but CLINCH_BODY_FIXED
        does. `travel` may be NULL.

        Those that are linked to it go too, and with firm solids so do its followers and its target, on
        each axis for which the bind has a _TARGET flag. So don't move a held body, unless its holder is to be dragged along.

        A platform carries the bodies whose `support` it is, and pushes others out of its way. It stops
        at one that cannot go, with CLINCH_CAUSE_OBSTACLE.
        """
        travel = s.Travel()
        self._call("clinch_entity_move_by", n.uint64(entity), dx, dy, dz, travel)
        return travel

    def floor_under(self, x: float, y: float, z: float) -> s.Floor:
        """Says what a point would come down on: the tallest wall or platform there that is no higher than
        `y`, or else the ground, unless that has a hole.
        """
        floor = s.Floor()
        self._call("clinch_floor_under", x, y, z, floor)
        return floor

    def entity_find_place(self, entity: n.Entity) -> tuple[float, float, int]:
        """Finds the nearest X and Z at which a body, at its altitude, is within the limits and in no wall
        or platform, nor over a hole unless it is in the air. It moves nothing, and does not ask the
        blocking hook. `found` is 0, and the place is the body's own, if a bounded search finds none.
        """
        x = c.c_float()
        z = c.c_float()
        found = c.c_uint32()
        self._call("clinch_entity_find_place", n.uint64(entity), x, z, found)
        return x.value, z.value, found.value

    def preset(self, preset: int) -> int:
        """Gives a world the settings of a CLINCH_PRESET_, which can be changed one by one afterwards.

        The options become CHAIN_ORDER, SPARE_BOUND_PAIRS, SWEPT_MOVES, PARTIAL_MOVES, FIRM_SOLIDS and
        INWARD_MOVES, with LEDGE_GUARD for a brawler. The push window becomes 0, the only check is
        CLINCH_CHECK_PLATFORM, no type is an obstacle or blocks, and the world's default permissions
        admit every body that is not down. CLINCH_EVENT_BIND_BROKEN is added to the events that are
        listed. All else stays.
        """
        return self._call("clinch_world_preset", n.uint32(preset))

    def box_declare(self, owner: n.Owner, box: s.Box) -> int:
        """Declares a whole box for an entity or a shared set, in place of any that was declared for the
        same animation, first frame and slot. Declaring what is there already changes nothing.

        Where an animation's own declaration covers a frame, even with `enabled` 0, it hides the same
        slot's box for every animation. To take a box away, declare it again with `enabled` 0.

        Returns CLINCH_ERROR_RANGE for permissions that can admit nobody, CLINCH_ERROR_DECLARATION_OPEN or
        CLINCH_ERROR_SEALED.
        """
        return self._call("clinch_box_declare", n.uint64(owner), box)

    def tick(self, step: int) -> int:
        """Runs the push pass, then the bind pass. It calls data hooks and game hooks. `step` is the host's
        clock: raise it by 1 in each step of the game. Push windows, dust intervals, shoves and holds go by
        it. It may start again from 0.

        This call and the four below begin a new list of events, unless a hook made them. They may return
        CLINCH_FAULTS or CLINCH_ERROR_HOOK_DEPTH.
        """
        return self._call("clinch_tick", n.uint64(step))

    def push_pass(self, step: int) -> int:
        """Moves each shove's victim, gives each actor its turn in order, and then resolves firm solids. An actor
        with an open declaration is left out, as a fault. It calls data hooks only.
        """
        return self._call("clinch_push_pass", n.uint64(step))

    def push_actor(self, actor: n.Entity, step: int) -> int:
        """One actor takes a step of its shove, sweeps its active boxes if it has not yet in this window, and
        then parts from solid boxes. With CLINCH_OPTION_FIRM_SOLIDS it does not part: call clinch_solid_pass()
        after the last actor. Unless a scope is open it reads every body. Returns
        CLINCH_ERROR_DECLARATION_OPEN. It calls data hooks only.
        """
        return self._call("clinch_push_actor", n.uint64(actor), n.uint64(step))

    def bind_pass(self) -> int:
        """Updates each bind, in order or with CLINCH_OPTION_CHAIN_ORDER targets first. An entity that a hook
        adds is visited too. It calls game hooks.
        """
        return self._call("clinch_bind_pass")

    def bind_update(self, entity: n.Entity) -> int:
        """Updates one entity's bind now, if it has a target: both callbacks, then the animation, the frame,
        the sort id, the facing and the position. It calls game hooks.
        """
        return self._call("clinch_bind_update", n.uint64(entity))

    def scope_begin(self) -> int:
        """Makes many calls of clinch_push_actor(), or of those under "Walking", fast. Until the scope ends, each
        reads only its own entity and the bodies named by clinch_scope_changed(), so the host must name every
        body that it changes.
        Returns CLINCH_ERROR_SCOPE if one is open.
        """
        return self._call("clinch_scope_begin")

    def scope_changed(self, entity: n.Entity) -> int:
        """Says that the host has changed this entity's body, or the bind that it stores for it. Returns
        CLINCH_ERROR_SCOPE if no scope is open.
        """
        return self._call("clinch_scope_changed", n.uint64(entity))

    def scope_end(self) -> int:
        """Ends the scope. Returns CLINCH_ERROR_SCOPE if none is open."""
        return self._call("clinch_scope_end")

    def events_get(self, first: int) -> list[s.Event]:
        """Lists the events since the latest tick, pass, actor or update began, oldest first.
        The `first` oldest are left out, of `count` too, so a small array can take them in turns. A query.
        """
        return self._list(s.Event, "clinch_events_get", n.uint32(first))

    def events_dropped(self) -> int:
        """Gives how many more events that list would have had, but for CLINCH_SETTING_EVENT_CAPACITY or a
        lack of memory. A query.
        """
        count = c.c_uint32()
        self._call("clinch_events_dropped", count)
        return count.value

    def box_set_create(self) -> n.BoxSet:
        """Makes an empty set, to declare a model's boxes in once. A later declaration in it reaches every
        entity that uses it. It lasts until it is released, or the world is destroyed.
        """
        set = c.c_uint64()
        self._call("clinch_box_set_create", set)
        return n.BoxSet(set.value)

    def box_set_seal(self, set: n.BoxSet) -> int:
        """Promises that a set is finished, so that snapshots can name it by a hash instead of holding it.
        The world keeps one copy of each different sealed set for good. Returns
        CLINCH_ERROR_DECLARATION_OPEN.
        """
        return self._call("clinch_box_set_seal", n.uint64(set))

    def box_set_release(self, set: n.BoxSet) -> int:
        """Gives up a set's handle, and cancels its open declaration. Entities that use it keep the boxes."""
        return self._call("clinch_box_set_release", n.uint64(set))

    def boxes_use(self, entity: n.Entity, set: n.BoxSet) -> int:
        """Has an entity use a shared set in place of its present boxes; with 0, none. Its defaults and its
        timing stay. Returns CLINCH_ERROR_DECLARATION_OPEN.
        """
        return self._call("clinch_boxes_use", n.uint64(entity), n.uint64(set))

    def boxes_reset(self, entity: n.Entity) -> int:
        """For a model change: takes away an entity's boxes, its defaults, its open declaration and its
        spent windows. Its bind stays.
        """
        return self._call("clinch_boxes_reset", n.uint64(entity))

    def boxes_active(self, entity: n.Entity) -> list[s.ActiveBox]:
        """Lists the boxes that are active on an entity's present frame, by slot, for debug drawing. Returns
        CLINCH_ERROR_DECLARATION_OPEN. It calls read_bodies; without that hook, a query.
        """
        return self._list(s.ActiveBox, "clinch_boxes_active", n.uint64(entity))

    def boxes_dump(self, owner: n.Owner) -> str:
        """Describes an owner's declarations and frame states for people to read, with each inherited field
        shown as "inherit(value)". As snprintf() does, it writes what fits with a final 0, and gives the
        whole text's `length`. `buffer` may be NULL if `capacity` is 0. A query.
        """
        return self._text("clinch_boxes_dump", n.uint64(owner))

    def shove_set(self, victim: n.Entity, shove: s.Shove) -> int:
        """Gives a victim a shove, in place of any that he has. To cancel his shove, give one straight from
        clinch_shove_init(); that lists no event. Returns CLINCH_ERROR_RANGE for a shove that would never end.

        With firm solids, the victim pushes along the bodies in his way whose priority is no higher than
        his. Where they hold him back, the source recoils as it does when a wall stops him.
        """
        return self._call("clinch_shove_set", n.uint64(victim), shove)

    def shove_get(self, victim: n.Entity) -> s.Shove:
        """Copies what is left of a victim's shove into `shove`, whose `size` must be set. If he has none,
        it is as clinch_shove_init() makes it. A query.
        """
        shove = s.Shove()
        self._call("clinch_shove_get", n.uint64(victim), shove)
        return shove

    def snapshot_size(self) -> int:
        """Gives the size that a snapshot would have now. A query."""
        size = c.c_uint32()
        self._call("clinch_snapshot_size", size)
        return size.value

    def snapshot_checksum(self) -> int:
        """Gives a hash of what a snapshot would hold now, for peers to compare. It is also a snapshot's last
        eight bytes, little-endian. Bodies are not in it. A query.
        """
        checksum = c.c_uint64()
        self._call("clinch_snapshot_checksum", checksum)
        return checksum.value

    def solid_pass(self) -> int:
        """Resolves all solid boxes together, as a push pass does after its actors: for a host that calls
        clinch_push_actor() instead. Call it once in a step, since each call applies the rate. It does
        nothing without CLINCH_OPTION_FIRM_SOLIDS. It begins a new list of events, may return
        CLINCH_FAULTS, and calls data hooks only.
        """
        return self._call("clinch_solid_pass")

    def solid_tuning_set(self, rate: float, teleport_distance: float) -> int:
        """Sets two distances. An overlap that nobody walked into, such as a landing's or a spawn's, shrinks
        by at most `rate` in a pass. A body that has gone further than `teleport_distance` on any axis
        since the last pass counts as teleported. For each, 0 means no limit, as at first.
        """
        return self._call("clinch_solid_tuning_set", rate, teleport_distance)

    def solid_tuning_get(self) -> tuple[float, float]:
        """Reads what clinch_solid_tuning_set() sets. A query."""
        rate = c.c_float()
        teleport_distance = c.c_float()
        self._call("clinch_solid_tuning_get", rate, teleport_distance)
        return rate.value, teleport_distance.value

    def entity_teleported(self, entity: n.Entity) -> int:
        """Says that the host has put a body somewhere else, and not moved it there: the next pass lets it
        be on any side of the others.
        """
        return self._call("clinch_entity_teleported", n.uint64(entity))

    def limits_set(self, min_x: float, max_x: float, min_z: float, max_z: float) -> int:
        """Sets where pushes may end: strictly between the X limits, and between the Z limits or on them.
        At first they are the least and greatest floats. Binds ignore them.
        """
        return self._call("clinch_limits_set", min_x, max_x, min_z, max_z)

    def walls_set(self, walls: Sequence[s.Footprint]) -> int:
        """Replaces the walls with a copy of these. A wall blocks movers that are below its height.
        `walls` may be NULL if `count` is 0.
        """
        return self._call("clinch_walls_set", (s.Footprint * len(walls))(*walls), len(walls))

    def holes_set(self, holes: Sequence[s.Footprint]) -> int:
        """Replaces the holes in the ground with a copy of these, for the ledge guard, shoves and the calls under
        "Walking". There may be as many as walls, and their heights mean nothing. `holes` may be NULL if `count` is 0.
        """
        return self._call("clinch_holes_set", (s.Footprint * len(holes))(*holes), len(holes))

    def walls_height(self, x: float, z: float, ceiling: float) -> float:
        """Gives the height of the tallest wall at a point that is no higher than `ceiling`, or 0 if there
        is none: with a body's Y as the ceiling, its base. A query.
        """
        height = c.c_float()
        self._call("clinch_walls_height", x, z, ceiling, height)
        return height.value

    def setting_set(self, setting: int, value: int) -> int:
        """Changes a CLINCH_SETTING_. Returns CLINCH_ERROR_UNSUPPORTED for a SIMD path that the CPU lacks."""
        return self._call("clinch_setting_set", n.uint32(setting), n.uint32(value))

    def setting_get(self, setting: int) -> int:
        """Reads a CLINCH_SETTING_. A query."""
        value = c.c_uint32()
        self._call("clinch_setting_get", n.uint32(setting), value)
        return value.value
