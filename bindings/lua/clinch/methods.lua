-- A world's methods. `make header` generates this file with clinch.h. BSD-3-Clause.
-- luacheck: no max line length

---@type clinch.Calls
local calls = require(((...):gsub("%w+$", "calls")))
---@class clinch.World
local World = {}

--- Replaces an entity's bind with a copy of this one. Nothing moves until the next update. Returns
--- CLINCH_ERROR_HOOK_MISMATCH in a world with read_bind.
---@param entity clinch.Entity
---@param bind clinch.Bind
---@return integer status
function World:bind_set(entity, bind)
  return calls.call(self, "clinch_bind_set", calls.handle(entity), bind)
end

--- Copies an entity's bind into `bind`, whose `size` must be set. It calls read_bind; without that
--- hook, a query.
---@param entity clinch.Entity
---@return clinch.Bind bind
function World:bind_get(entity)
  local bind = calls.sized("clinch_bind")
  calls.call(self, "clinch_bind_get", calls.handle(entity), bind)
  return bind
end

--- As clinch_bind_set(), for one CLINCH_BIND_PROPERTY_. A target of 0 ends the bind.
---@param entity clinch.Entity
---@param property integer
---@param value integer
---@return integer status
function World:bind_set_property(entity, property, value)
  return calls.call(self, "clinch_bind_set_property", calls.handle(entity), property, value)
end

--- As clinch_bind_get(), for one CLINCH_BIND_PROPERTY_.
---@param entity clinch.Entity
---@param property integer
---@return integer value
function World:bind_get_property(entity, property)
  local value = calls.zeroed("int64_t[1]")
  calls.call(self, "clinch_bind_get_property", calls.handle(entity), property, value)
  return value[0]
end

--- Gives the CLINCH_BIND_OVERRIDE_ flags that are in force: none, unless the entity has a target.
--- It calls read_bind; without that hook, a query.
---@param entity clinch.Entity
---@return integer overrides
function World:bind_overrides(entity)
  local overrides = calls.zeroed("uint64_t[1]")
  calls.call(self, "clinch_bind_overrides", calls.handle(entity), overrides)
  return overrides[0]
end

--- Lists the entities whose target this one is, in the world's order. With read_bind, it goes by the
--- records that clinch last read in an update or a pass. A query.
---@param entity clinch.Entity
---@return clinch.Entity[] followers
function World:bind_followers(entity)
  return calls.list("uint64_t", self, "clinch_bind_followers", calls.handle(entity))
end

--- Opens the declaration of a slot's box on a frame of an animation, for an entity or a shared set.
--- `animation` is not negative; `flags` is 0 or CLINCH_BOX_RESET.
---
--- The box starts out enabled, with all bounds 0 and every field inherited. It lasts from `frame`
--- until the animation ends or the slot's next version begins. If this animation, frame and slot
--- were already declared, the calls up to clinch_box_end() are checked and do nothing, so a host
--- can repeat them whenever the frame plays. An entity that changes a shared set gets its own copy.
---
--- Each owner can have one declaration open, and does not push until it is closed. Returns
--- CLINCH_ERROR_DECLARATION_OPEN or CLINCH_ERROR_SEALED. The other clinch_box_ calls, but for
--- clinch_box_stop(), return CLINCH_ERROR_NO_DECLARATION unless one is open.
---@param owner clinch.Owner
---@param animation integer
---@param frame integer
---@param slot integer
---@param flags integer
---@return integer status
function World:box_start(owner, animation, frame, slot, flags)
  return calls.call(self, "clinch_box_start", calls.handle(owner), animation, frame, slot, flags)
end

--- Sets the box, in whole units from its entity's position, both ends included. X is for an entity
--- that faces right. `box_template` is a CLINCH_TEMPLATE_ value.
---@param owner clinch.Owner
---@param min_x integer
---@param max_x integer
---@param min_y integer
---@param max_y integer
---@param min_z integer
---@param max_z integer
---@param box_template integer
---@return integer status
function World:box_bounds(owner, min_x, max_x, min_y, max_y, min_z, max_z, box_template)
  return calls.call(self, "clinch_box_bounds", calls.handle(owner), min_x, max_x, min_y, max_y, min_z, max_z, box_template)
end

--- Sets the bounds on one axis.
---@param owner clinch.Owner
---@param axis integer
---@param min integer
---@param max integer
---@return integer status
function World:box_axis(owner, axis, min, max)
  return calls.call(self, "clinch_box_axis", calls.handle(owner), axis, min, max)
end

--- Sets the frames on which the box is active, both included. `first` may be
--- CLINCH_FRAME_DECLARED, and `last` CLINCH_FRAME_END.
---@param owner clinch.Owner
---@param first integer
---@param last integer
---@return integer status
function World:box_frames(owner, first, last)
  return calls.call(self, "clinch_box_frames", calls.handle(owner), first, last)
end

--- With 0, the declaration stops the slot. With 1 it is a box again.
---@param owner clinch.Owner
---@param enabled integer
---@return integer status
function World:box_enabled(owner, enabled)
  return calls.call(self, "clinch_box_enabled", calls.handle(owner), enabled)
end

--- Makes the box solid, or not: a CLINCH_SOLID_ value. Two solid boxes that admit each other's
--- entities are parted on every call, whatever the push window. Strengths play no part.
---@param owner clinch.Owner
---@param solid integer
---@return integer status
function World:box_solid(owner, solid)
  return calls.call(self, "clinch_box_solid", calls.handle(owner), solid)
end

--- Sets how far a target is pushed on an axis in each sweep, when its coordinate is less than, the
--- same as, or greater than the actor's. The world starts with -0.05, 0.05, 0.05 on X, and 0 on Y
--- and Z.
---@param owner clinch.Owner
---@param axis integer
---@param less number
---@param same number
---@param greater number
---@return integer status
function World:box_attempt(owner, axis, less, same, greater)
  return calls.call(self, "clinch_box_attempt", calls.handle(owner), axis, less, same, greater)
end

--- Sets the multipliers of a failed push that move the actor instead, by the same three relations.
--- The world starts with -1.
---@param owner clinch.Owner
---@param axis integer
---@param less number
---@param same number
---@param greater number
---@return integer status
function World:box_rebound(owner, axis, less, same, greater)
  return calls.call(self, "clinch_box_rebound", calls.handle(owner), axis, less, same, greater)
end

--- Sets which way X strengths point: a CLINCH_REFERENCE_ value. The world starts with FACING.
---@param owner clinch.Owner
---@param reference integer
---@return integer status
function World:box_reference(owner, reference)
  return calls.call(self, "clinch_box_reference", calls.handle(owner), reference)
end

--- Replaces the CLINCH_TARGET_ flags. The world starts with CLINCH_TARGET_ATTACK.
---@param owner clinch.Owner
---@param permissions integer
---@return integer status
function World:box_permissions(owner, permissions)
  return calls.call(self, "clinch_box_permissions", calls.handle(owner), permissions)
end

--- Admits only targets whose type has a bit of `types`, a 32-bit mask or a CLINCH_TYPES_ value. So 0
--- admits nobody. The world starts with CLINCH_TYPES_UNRESTRICTED.
---@param owner clinch.Owner
---@param types integer
---@return integer status
function World:box_include(owner, types)
  return calls.call(self, "clinch_box_include", calls.handle(owner), types)
end

--- Refuses targets whose type has a bit of `types`, even included ones. The world starts with
--- CLINCH_TYPES_UNRESTRICTED.
---@param owner clinch.Owner
---@param types integer
---@return integer status
function World:box_exclude(owner, types)
  return calls.call(self, "clinch_box_exclude", calls.handle(owner), types)
end

--- Sets the weight of a solid box, 0 or more. Of two, the heavier gives less way. The world starts
--- with 1.
---@param owner clinch.Owner
---@param weight number
---@return integer status
function World:box_weight(owner, weight)
  return calls.call(self, "clinch_box_weight", calls.handle(owner), weight)
end

--- Sets the priority of a solid box. Of two, the higher gives way only for what the lower cannot.
--- The world starts with 0.
---@param owner clinch.Owner
---@param priority integer
---@return integer status
function World:box_priority(owner, priority)
  return calls.call(self, "clinch_box_priority", calls.handle(owner), priority)
end

--- Has these CLINCH_FIELD_ fields inherited again. Inheritance is live: a box sees its entity's and
--- the world's defaults as they are at each sweep.
---@param owner clinch.Owner
---@param fields integer
---@return integer status
function World:box_inherit(owner, fields)
  return calls.call(self, "clinch_box_inherit", calls.handle(owner), fields)
end

--- Completes the open declaration, and puts it into effect. If it is refused, it stays open.
---@param owner clinch.Owner
---@return integer status
function World:box_end(owner)
  return calls.call(self, "clinch_box_end", calls.handle(owner))
end

--- Closes the open declaration, and leaves the boxes as they were before its start.
---@param owner clinch.Owner
---@return integer status
function World:box_cancel(owner)
  return calls.call(self, "clinch_box_cancel", calls.handle(owner))
end

--- Declares that a slot has no box from this frame on. It is a whole declaration, with the
--- arguments and the statuses of clinch_box_start().
---@param owner clinch.Owner
---@param animation integer
---@param frame integer
---@param slot integer
---@param flags integer
---@return integer status
function World:box_stop(owner, animation, frame, slot, flags)
  return calls.call(self, "clinch_box_stop", calls.handle(owner), animation, frame, slot, flags)
end

--- With 1, each of an animation's boxes may push the same target in one sweep. With 0, as at first,
--- the lowest slot that selects it keeps it. Returns CLINCH_ERROR_SEALED.
---@param owner clinch.Owner
---@param animation integer
---@param multiple integer
---@return integer status
function World:boxes_multiple(owner, animation, multiple)
  return calls.call(self, "clinch_boxes_multiple", calls.handle(owner), animation, multiple)
end

--- The clinch_defaults_ calls set what boxes inherit: from an entity, or with CLINCH_WORLD from the
--- world. They need no open declaration. This one is as clinch_box_attempt().
---@param entity clinch.Entity
---@param axis integer
---@param less number
---@param same number
---@param greater number
---@return integer status
function World:defaults_attempt(entity, axis, less, same, greater)
  return calls.call(self, "clinch_defaults_attempt", calls.handle(entity), axis, less, same, greater)
end

--- As clinch_box_rebound().
---@param entity clinch.Entity
---@param axis integer
---@param less number
---@param same number
---@param greater number
---@return integer status
function World:defaults_rebound(entity, axis, less, same, greater)
  return calls.call(self, "clinch_defaults_rebound", calls.handle(entity), axis, less, same, greater)
end

--- As clinch_box_reference().
---@param entity clinch.Entity
---@param reference integer
---@return integer status
function World:defaults_reference(entity, reference)
  return calls.call(self, "clinch_defaults_reference", calls.handle(entity), reference)
end

--- As clinch_box_permissions().
---@param entity clinch.Entity
---@param permissions integer
---@return integer status
function World:defaults_permissions(entity, permissions)
  return calls.call(self, "clinch_defaults_permissions", calls.handle(entity), permissions)
end

--- As clinch_box_include().
---@param entity clinch.Entity
---@param types integer
---@return integer status
function World:defaults_include(entity, types)
  return calls.call(self, "clinch_defaults_include", calls.handle(entity), types)
end

--- As clinch_box_exclude().
---@param entity clinch.Entity
---@param types integer
---@return integer status
function World:defaults_exclude(entity, types)
  return calls.call(self, "clinch_defaults_exclude", calls.handle(entity), types)
end

--- As clinch_box_weight().
---@param entity clinch.Entity
---@param weight number
---@return integer status
function World:defaults_weight(entity, weight)
  return calls.call(self, "clinch_defaults_weight", calls.handle(entity), weight)
end

--- As clinch_box_priority().
---@param entity clinch.Entity
---@param priority integer
---@return integer status
function World:defaults_priority(entity, priority)
  return calls.call(self, "clinch_defaults_priority", calls.handle(entity), priority)
end

--- Has an entity inherit these CLINCH_FIELD_ fields from the world again. With CLINCH_WORLD, gives
--- them the values that the world started with.
---@param entity clinch.Entity
---@param fields integer
---@return integer status
function World:defaults_inherit(entity, fields)
  return calls.call(self, "clinch_defaults_inherit", calls.handle(entity), fields)
end

--- Describes an entity. It is also the way to ask whether a handle is still good. A query.
---@param entity clinch.Entity
---@return clinch.EntityInfo info
function World:entity_get(entity)
  local info = calls.sized("clinch_entity_info")
  calls.call(self, "clinch_entity_get", calls.handle(entity), info)
  return info
end

--- Sets the order in which actors sweep, targets are tested and binds resolve. The list must hold
--- every entity once. Not allowed from any hook.
---@param entities clinch.Entity[]
---@return integer status
function World:order_set(entities)
  return calls.call(self, "clinch_order_set", calls.handles(entities), #entities)
end

--- Lists the entities in their order. A query.
---@return clinch.Entity[] entities
function World:order_get()
  return calls.list("uint64_t", self, "clinch_order_get")
end

--- Says what a victim's shove would do at this step, or why nothing. It rehearses that shove and then
--- firm solids, with no other shove and no actor's turn, and changes nothing, as clinch_explain().
--- Set the explanation's `size` first. It is refused if the victim's body is not valid.
---@param victim clinch.Entity
---@param step integer
---@return clinch.Explanation explanation
function World:shove_explain(victim, step)
  local explanation = calls.sized("clinch_explanation")
  calls.call(self, "clinch_shove_explain", calls.handle(victim), step, explanation)
  return explanation
end

--- Says what clinch_bind_update_at() would do at this step: give the step that was just played to
--- learn why a follower is where it is. It calls no game hook, and changes nothing, as
--- clinch_explain(). Set the explanation's `size` first. It is refused if the record, the follower's
--- body or the target's is not valid.
---@param follower clinch.Entity
---@param step integer
---@return clinch.Explanation explanation
function World:bind_explain(follower, step)
  local explanation = calls.sized("clinch_explanation")
  calls.call(self, "clinch_bind_explain", calls.handle(follower), step, explanation)
  return explanation
end

--- Declares a point for an entity or a shared set, in place of any with the same animation, frame and
--- number. Declaring what is there already changes nothing. Points are shared, sealed, dumped and
--- reset with the boxes.
---
--- Until an animation declares a number, the point for every animation serves; without that, the
--- entity's position does. Returns CLINCH_ERROR_DECLARATION_OPEN or CLINCH_ERROR_SEALED.
---@param owner clinch.Owner
---@param point clinch.Point
---@return integer status
function World:point_declare(owner, point)
  return calls.call(self, "clinch_point_declare", calls.handle(owner), point)
end

--- Gives where an entity's point is on its present frame, in world coordinates, mirrored and scaled.
--- If none of that number is declared there, `found` is 0 and the place is the entity's position. It
--- calls read_bodies; without that hook, a query.
---@param entity clinch.Entity
---@param number integer
---@return number x
---@return number y
---@return number z
---@return integer found
function World:point_locate(entity, number)
  local x = calls.zeroed("float[1]")
  local y = calls.zeroed("float[1]")
  local z = calls.zeroed("float[1]")
  local found = calls.zeroed("uint32_t[1]")
  calls.call(self, "clinch_point_locate", calls.handle(entity), number, x, y, z, found)
  return x[0], y[0], z[0], found[0]
end

--- As clinch_bind_pass(), at this step of the host's clock. In clinch_bind_pass() itself no time
--- passes, unless a hook calls it during a call that has a step.
---@param step integer
---@return integer status
function World:bind_pass_at(step)
  return calls.call(self, "clinch_bind_pass_at", step)
end

--- As clinch_bind_update(), likewise.
---@param entity clinch.Entity
---@param step integer
---@return integer status
function World:bind_update_at(entity, step)
  return calls.call(self, "clinch_bind_update_at", calls.handle(entity), step)
end

--- Moves a body as far along a distance as it can go: on X, then Z, then Y, where its `base` stops
--- it. It slides along slanted sides. The checks and the guard don't apply, but CLINCH_BODY_FIXED
--- does. `travel` may be NULL.
---
--- Those that are linked to it go too, and with firm solids so do its followers and its target, on
--- each axis for which the bind has a _TARGET flag. So don't move a held body, unless its holder is to be dragged along.
---
--- A platform carries the bodies whose `support` it is, and pushes others out of its way. It stops
--- at one that cannot go, with CLINCH_CAUSE_OBSTACLE.
---@param entity clinch.Entity
---@param dx number
---@param dy number
---@param dz number
---@return clinch.Travel travel
function World:entity_move_by(entity, dx, dy, dz)
  local travel = calls.sized("clinch_travel")
  calls.call(self, "clinch_entity_move_by", calls.handle(entity), dx, dy, dz, travel)
  return travel
end

--- Says what a point would come down on: the tallest wall or platform there that is no higher than
--- `y`, or else the ground, unless that has a hole.
---@param x number
---@param y number
---@param z number
---@return clinch.Floor floor
function World:floor_under(x, y, z)
  local floor = calls.sized("clinch_floor")
  calls.call(self, "clinch_floor_under", x, y, z, floor)
  return floor
end

--- Finds the nearest X and Z at which a body, at its altitude, is within the limits and in no wall
--- or platform, nor over a hole unless it is in the air. It moves nothing, and does not ask the
--- blocking hook. `found` is 0, and the place is the body's own, if a bounded search finds none.
---@param entity clinch.Entity
---@return number x
---@return number z
---@return integer found
function World:entity_find_place(entity)
  local x = calls.zeroed("float[1]")
  local z = calls.zeroed("float[1]")
  local found = calls.zeroed("uint32_t[1]")
  calls.call(self, "clinch_entity_find_place", calls.handle(entity), x, z, found)
  return x[0], z[0], found[0]
end

--- Gives a world the settings of a CLINCH_PRESET_, which can be changed one by one afterwards.
---
--- The options become CHAIN_ORDER, SPARE_BOUND_PAIRS, SWEPT_MOVES, PARTIAL_MOVES, FIRM_SOLIDS and
--- INWARD_MOVES, with LEDGE_GUARD for a brawler. The push window becomes 0, the only check is
--- CLINCH_CHECK_PLATFORM, no type is an obstacle or blocks, and the world's default permissions
--- admit every body that is not down. CLINCH_EVENT_BIND_BROKEN is added to the events that are
--- listed. All else stays.
---@param preset integer
---@return integer status
function World:preset(preset)
  return calls.call(self, "clinch_world_preset", preset)
end

--- Declares a whole box for an entity or a shared set, in place of any that was declared for the
--- same animation, first frame and slot. Declaring what is there already changes nothing.
---
--- Where an animation's own declaration covers a frame, even with `enabled` 0, it hides the same
--- slot's box for every animation. To take a box away, declare it again with `enabled` 0.
---
--- Returns CLINCH_ERROR_RANGE for permissions that can admit nobody, CLINCH_ERROR_DECLARATION_OPEN or
--- CLINCH_ERROR_SEALED.
---@param owner clinch.Owner
---@param box clinch.Box
---@return integer status
function World:box_declare(owner, box)
  return calls.call(self, "clinch_box_declare", calls.handle(owner), box)
end

--- Runs the push pass, then the bind pass. It calls data hooks and game hooks. `step` is the host's
--- clock: raise it by 1 in each step of the game. Push windows, dust intervals, shoves and holds go by
--- it. It may start again from 0.
---
--- This call and the four below begin a new list of events, unless a hook made them. They may return
--- CLINCH_FAULTS or CLINCH_ERROR_HOOK_DEPTH.
---@param step integer
---@return integer status
function World:tick(step)
  return calls.call(self, "clinch_tick", step)
end

--- Moves each shove's victim, gives each actor its turn in order, and then resolves firm solids. An actor
--- with an open declaration is left out, as a fault. It calls data hooks only.
---@param step integer
---@return integer status
function World:push_pass(step)
  return calls.call(self, "clinch_push_pass", step)
end

--- One actor takes a step of its shove, sweeps its active boxes if it has not yet in this window, and
--- then parts from solid boxes. With CLINCH_OPTION_FIRM_SOLIDS it does not part: call clinch_solid_pass()
--- after the last actor. Unless a scope is open it reads every body. Returns
--- CLINCH_ERROR_DECLARATION_OPEN. It calls data hooks only.
---@param actor clinch.Entity
---@param step integer
---@return integer status
function World:push_actor(actor, step)
  return calls.call(self, "clinch_push_actor", calls.handle(actor), step)
end

--- Updates each bind, in order or with CLINCH_OPTION_CHAIN_ORDER targets first. An entity that a hook
--- adds is visited too. It calls game hooks.
---@return integer status
function World:bind_pass()
  return calls.call(self, "clinch_bind_pass")
end

--- Updates one entity's bind now, if it has a target: both callbacks, then the animation, the frame,
--- the sort id, the facing and the position. It calls game hooks.
---@param entity clinch.Entity
---@return integer status
function World:bind_update(entity)
  return calls.call(self, "clinch_bind_update", calls.handle(entity))
end

--- Makes many calls of clinch_push_actor(), or of those under "Walking", fast. Until the scope ends, each
--- reads only its own entity and the bodies named by clinch_scope_changed(), so the host must name every
--- body that it changes.
--- Returns CLINCH_ERROR_SCOPE if one is open.
---@return integer status
function World:scope_begin()
  return calls.call(self, "clinch_scope_begin")
end

--- Says that the host has changed this entity's body, or the bind that it stores for it. Returns
--- CLINCH_ERROR_SCOPE if no scope is open.
---@param entity clinch.Entity
---@return integer status
function World:scope_changed(entity)
  return calls.call(self, "clinch_scope_changed", calls.handle(entity))
end

--- Ends the scope. Returns CLINCH_ERROR_SCOPE if none is open.
---@return integer status
function World:scope_end()
  return calls.call(self, "clinch_scope_end")
end

--- Lists the events since the latest tick, pass, actor or update began, oldest first.
--- The `first` oldest are left out, of `count` too, so a small array can take them in turns. A query.
---@param first integer
---@return clinch.Event[] events
function World:events_get(first)
  return calls.list("clinch_event", self, "clinch_events_get", first)
end

--- Gives how many more events that list would have had, but for CLINCH_SETTING_EVENT_CAPACITY or a
--- lack of memory. A query.
---@return integer count
function World:events_dropped()
  local count = calls.zeroed("uint32_t[1]")
  calls.call(self, "clinch_events_dropped", count)
  return count[0]
end

--- Makes an empty set, to declare a model's boxes in once. A later declaration in it reaches every
--- entity that uses it. It lasts until it is released, or the world is destroyed.
---@return clinch.BoxSet set
function World:box_set_create()
  local set = calls.zeroed("uint64_t[1]")
  calls.call(self, "clinch_box_set_create", set)
  return set[0]
end

--- Promises that a set is finished, so that snapshots can name it by a hash instead of holding it.
--- The world keeps one copy of each different sealed set for good. Returns
--- CLINCH_ERROR_DECLARATION_OPEN.
---@param set clinch.BoxSet
---@return integer status
function World:box_set_seal(set)
  return calls.call(self, "clinch_box_set_seal", calls.handle(set))
end

--- Gives up a set's handle, and cancels its open declaration. Entities that use it keep the boxes.
---@param set clinch.BoxSet
---@return integer status
function World:box_set_release(set)
  return calls.call(self, "clinch_box_set_release", calls.handle(set))
end

--- Has an entity use a shared set in place of its present boxes; with 0, none. Its defaults and its
--- timing stay. Returns CLINCH_ERROR_DECLARATION_OPEN.
---@param entity clinch.Entity
---@param set clinch.BoxSet
---@return integer status
function World:boxes_use(entity, set)
  return calls.call(self, "clinch_boxes_use", calls.handle(entity), calls.handle(set))
end

--- For a model change: takes away an entity's boxes, its defaults, its open declaration and its
--- spent windows. Its bind stays.
---@param entity clinch.Entity
---@return integer status
function World:boxes_reset(entity)
  return calls.call(self, "clinch_boxes_reset", calls.handle(entity))
end

--- Lists the boxes that are active on an entity's present frame, by slot, for debug drawing. Returns
--- CLINCH_ERROR_DECLARATION_OPEN. It calls read_bodies; without that hook, a query.
---@param entity clinch.Entity
---@return clinch.ActiveBox[] boxes
function World:boxes_active(entity)
  return calls.list("clinch_active_box", self, "clinch_boxes_active", calls.handle(entity))
end

--- Describes an owner's declarations and frame states for people to read, with each inherited field
--- shown as "inherit(value)". As snprintf() does, it writes what fits with a final 0, and gives the
--- whole text's `length`. `buffer` may be NULL if `capacity` is 0. A query.
---@param owner clinch.Owner
---@return string
function World:boxes_dump(owner)
  return calls.text(self, "clinch_boxes_dump", calls.handle(owner))
end

--- Gives a victim a shove, in place of any that he has. To cancel his shove, give one straight from
--- clinch_shove_init(); that lists no event. Returns CLINCH_ERROR_RANGE for a shove that would never end.
---
--- With firm solids, the victim pushes along the bodies in his way whose priority is no higher than
--- his. Where they hold him back, the source recoils as it does when a wall stops him.
---@param victim clinch.Entity
---@param shove clinch.Shove
---@return integer status
function World:shove_set(victim, shove)
  return calls.call(self, "clinch_shove_set", calls.handle(victim), shove)
end

--- Copies what is left of a victim's shove into `shove`, whose `size` must be set. If he has none,
--- it is as clinch_shove_init() makes it. A query.
---@param victim clinch.Entity
---@return clinch.Shove shove
function World:shove_get(victim)
  local shove = calls.sized("clinch_shove")
  calls.call(self, "clinch_shove_get", calls.handle(victim), shove)
  return shove
end

--- Gives the size that a snapshot would have now. A query.
---@return integer size
function World:snapshot_size()
  local size = calls.zeroed("uint32_t[1]")
  calls.call(self, "clinch_snapshot_size", size)
  return size[0]
end

--- Gives a hash of what a snapshot would hold now, for peers to compare. It is also a snapshot's last
--- eight bytes, little-endian. Bodies are not in it. A query.
---@return integer checksum
function World:snapshot_checksum()
  local checksum = calls.zeroed("uint64_t[1]")
  calls.call(self, "clinch_snapshot_checksum", checksum)
  return checksum[0]
end

--- Resolves all solid boxes together, as a push pass does after its actors: for a host that calls
--- clinch_push_actor() instead. Call it once in a step, since each call applies the rate. It does
--- nothing without CLINCH_OPTION_FIRM_SOLIDS. It begins a new list of events, may return
--- CLINCH_FAULTS, and calls data hooks only.
---@return integer status
function World:solid_pass()
  return calls.call(self, "clinch_solid_pass")
end

--- Sets two distances. An overlap that nobody walked into, such as a landing's or a spawn's, shrinks
--- by at most `rate` in a pass. A body that has gone further than `teleport_distance` on any axis
--- since the last pass counts as teleported. For each, 0 means no limit, as at first.
---@param rate number
---@param teleport_distance number
---@return integer status
function World:solid_tuning_set(rate, teleport_distance)
  return calls.call(self, "clinch_solid_tuning_set", rate, teleport_distance)
end

--- Reads what clinch_solid_tuning_set() sets. A query.
---@return number rate
---@return number teleport_distance
function World:solid_tuning_get()
  local rate = calls.zeroed("float[1]")
  local teleport_distance = calls.zeroed("float[1]")
  calls.call(self, "clinch_solid_tuning_get", rate, teleport_distance)
  return rate[0], teleport_distance[0]
end

--- Says that the host has put a body somewhere else, and not moved it there: the next pass lets it
--- be on any side of the others.
---@param entity clinch.Entity
---@return integer status
function World:entity_teleported(entity)
  return calls.call(self, "clinch_entity_teleported", calls.handle(entity))
end

--- Sets where pushes may end: strictly between the X limits, and between the Z limits or on them.
--- At first they are the least and greatest floats. Binds ignore them.
---@param min_x number
---@param max_x number
---@param min_z number
---@param max_z number
---@return integer status
function World:limits_set(min_x, max_x, min_z, max_z)
  return calls.call(self, "clinch_limits_set", min_x, max_x, min_z, max_z)
end

--- Replaces the walls with a copy of these. A wall blocks movers that are below its height.
--- `walls` may be NULL if `count` is 0.
---@param walls clinch.Footprint[]
---@return integer status
function World:walls_set(walls)
  return calls.call(self, "clinch_walls_set", calls.array("clinch_footprint", walls), #walls)
end

--- Replaces the holes in the ground with a copy of these, for the ledge guard, shoves and the calls under
--- "Walking". There may be as many as walls, and their heights mean nothing. `holes` may be NULL if `count` is 0.
---@param holes clinch.Footprint[]
---@return integer status
function World:holes_set(holes)
  return calls.call(self, "clinch_holes_set", calls.array("clinch_footprint", holes), #holes)
end

--- Gives the height of the tallest wall at a point that is no higher than `ceiling`, or 0 if there
--- is none: with a body's Y as the ceiling, its base. A query.
---@param x number
---@param z number
---@param ceiling number
---@return number height
function World:walls_height(x, z, ceiling)
  local height = calls.zeroed("float[1]")
  calls.call(self, "clinch_walls_height", x, z, ceiling, height)
  return height[0]
end

--- Changes a CLINCH_SETTING_. Returns CLINCH_ERROR_UNSUPPORTED for a SIMD path that the CPU lacks.
---@param setting integer
---@param value integer
---@return integer status
function World:setting_set(setting, value)
  return calls.call(self, "clinch_setting_set", setting, value)
end

--- Reads a CLINCH_SETTING_. A query.
---@param setting integer
---@return integer value
function World:setting_get(setting)
  local value = calls.zeroed("uint32_t[1]")
  calls.call(self, "clinch_setting_get", setting, value)
  return value[0]
end

return World
