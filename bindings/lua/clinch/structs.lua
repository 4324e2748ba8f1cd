-- Makers of structs. `make header` generates this file with clinch.h. BSD-3-Clause.
-- luacheck: no max line length

---@type clinch.Calls
local calls = require(((...):gsub("%w+$", "calls")))
---@class clinch.Structs
local structs = {}

---@class (exact) clinch.Bind: ffi.cdata*
--- The size of this struct.
---@field size integer
--- A CLINCH_DIRECTION_ rule. The OpenBOR dialects accept any number.
---@field direction integer
--- The entity to follow. At 0 the bind does nothing, and keeps its other members.
---@field target clinch.Entity
--- CLINCH_BIND_ flags.
---@field config integer
--- For X_TARGET or X_LEVEL.
---@field offset_x integer
--- For Y_TARGET or Y_LEVEL.
---@field offset_y integer
--- For Z_TARGET or Z_LEVEL.
---@field offset_z integer
--- The follower's sort id is the target's plus this, whatever the flags.
---@field sort_id integer
--- For ANIMATION_DEFINED.
---@field animation integer
--- For FRAME_DEFINED.
---@field frame integer
--- The host's own number.
---@field meta_tag integer
--- The host's own pointer.
---@field meta_data integer
--- Any number that the host picks. A hold's time starts again when its target or this changes, so
--- raise it to grab the same target anew. It comes back in CLINCH_EVENT_BIND_BROKEN. A bind with
--- this or any later member not 0 is a hold: see "Holds".
---@field serial integer
--- Added to `offset_x`, which is whole.
---@field fine_x number
--- Added to `offset_y`.
---@field fine_y number
--- Added to `offset_z`.
---@field fine_z number
--- The target's point that the offsets start from, on each axis that has a TARGET flag in `config`,
--- and whose pose applies. 0 is its position.
---@field target_point integer
--- The follower's point that is put there. 0 is its position.
---@field follower_point integer
--- The bind ends as soon as it has placed the follower in this many steps. 0 for no end.
---@field duration integer
--- The follower gets to its place, from where it was, in this many steps. 0 for at once.
---@field ease_steps integer
--- CLINCH_BREAK_ flags.
---@field breaks integer

--- Makes a bind with no target and every member 0. `size` is sizeof(clinch_bind).
---@param members? table|ffi.cdata*
---@return clinch.Bind
function structs.Bind(members)
  return calls.fill(calls.initialized("clinch_bind"), members)
end

---@class (exact) clinch.Footprint: ffi.cdata*
--- What the four corners are measured from.
---@field x number
--- The front edge.
---@field z number
--- The back left corner, from `x`.
---@field upper_left number
--- The front left corner, from `x`.
---@field lower_left number
--- The back right corner, from `x`.
---@field upper_right number
--- The front right corner, from `x`.
---@field lower_right number
--- The back edge is at `z - depth`. Not negative; at 0 the footprint holds no point.
---@field depth number
--- A wall's top, or a platform's top above its entity.
---@field height number

--- A wall or a platform: OpenBOR's trapezoid, edges included. This struct will never grow.
---@param members? table|ffi.cdata*
---@return clinch.Footprint
function structs.Footprint(members)
  return calls.fill(calls.zeroed("clinch_footprint"), members)
end

---@class (exact) clinch.ActiveBox: ffi.cdata*
--- Its slot.
---@field slot integer
--- A CLINCH_SOLID_ value.
---@field solid integer
--- Its least coordinates, by CLINCH_AXIS_ value.
---@field min number[]
--- Its greatest coordinates.
---@field max number[]

--- A box that is active on an entity's current frame, in world coordinates.
---@param members? table|ffi.cdata*
---@return clinch.ActiveBox
function structs.ActiveBox(members)
  return calls.fill(calls.zeroed("clinch_active_box"), members)
end

---@class (exact) clinch.Event: ffi.cdata*
--- A CLINCH_EVENT_ value.
---@field kind integer
--- The cause, reason or error.
---@field code integer
--- Whom it happened to.
---@field entity clinch.Entity
--- The other party.
---@field other clinch.Entity
--- What was in the way: see CLINCH_CAUSE_.
---@field blocker integer
--- The host pointer that `entity` had at the time, even if the host has freed it since.
---@field user integer
--- For DUST, CONTACT, BLOCKED, REACTION and OVERLAP, where `entity` was: before a contact, after a move.
---@field position number[]
--- For the same kinds, the slot of the box.
---@field slot integer
--- One bit for each axis concerned: 1 << CLINCH_AXIS_X, and so on.
---@field axes integer
--- For BIND_BROKEN, the bind's `serial`.
---@field serial integer
--- For BIND_BROKEN of a hold, the follower's speed, by CLINCH_AXIS_ value: how far it went in the
--- latest step in which it was neither frozen nor fixed. 0 if that was the hold's first step.
---@field motion number[]

--- Something that happened during a call. Members that its kind does not mention are 0.
---@param members? table|ffi.cdata*
---@return clinch.Event
function structs.Event(members)
  return calls.fill(calls.zeroed("clinch_event"), members)
end

---@class (exact) clinch.Explanation: ffi.cdata*
--- How much of this struct clinch filled in.
---@field size integer
--- The slot.
---@field slot integer
--- A CLINCH_VERDICT_ value.
---@field verdict integer
--- For PERMISSION, TAKEN, BIND_ENDS and BIND_REMOVES.
---@field detail integer
--- For OUTSIDE: the first axis that misses.
---@field axis integer
--- For OUTSIDE: negative if the target is below the box's range, positive if above.
---@field distance number
--- The move that the box, the shove or the bind asks for. For a solid box, the overlap to remove.
---@field request number[]
--- How far the box's target moves; or the victim; or the follower.
---@field target_moves number[]
--- How far the actor moves in reaction; or the shove's source; or the holder who steps back.
---@field actor_moves number[]
--- The CLINCH_CAUSE_ that cuts `target_moves` short.
---@field cause integer[]
--- What that cause names.
---@field blocker integer[]
--- For a shove or a bind: CLINCH_NOTE_ flags.
---@field notes integer
--- For a hold that places its follower: the steps that it has counted by then.
---@field steps integer
--- Likewise, its `target_point`.
---@field target_point integer
--- Likewise, its `follower_point`.
---@field follower_point integer

--- What one of an actor's slots would do to a target, a shove to its victim, or a bind to its
--- follower. Arrays go by CLINCH_AXIS_ value.
---@param members? table|ffi.cdata*
---@return clinch.Explanation
function structs.Explanation(members)
  return calls.fill(calls.sized("clinch_explanation"), members)
end

---@class (exact) clinch.Change: ffi.cdata*
--- The entity's host pointer.
---@field user integer
--- CLINCH_CHANGED_ flags.
---@field changed integer
--- As in clinch_body.
---@field x number
--- As in clinch_body.
---@field y number
--- As in clinch_body.
---@field z number
--- As in clinch_body.
---@field facing integer
--- As in clinch_body.
---@field sort_id integer
--- As in clinch_body.
---@field animation integer
--- As in clinch_body.
---@field frame integer

--- What clinch did to a body. Members that it did not write hold what it read, so a host may
--- copy them all.
---@param members? table|ffi.cdata*
---@return clinch.Change
function structs.Change(members)
  return calls.fill(calls.zeroed("clinch_change"), members)
end

---@class (exact) clinch.Move: ffi.cdata*
--- The size of this struct.
---@field size integer
--- 1 if anything on the path blocks the move; 0 if only its end counts.
---@field swept integer
--- The mover.
---@field entity clinch.Entity
--- Its host pointer.
---@field user integer
--- Where the move starts, by CLINCH_AXIS_ value.
---@field from number[]
--- Where it would end.
---@field to number[]

--- A move that the blocking hook is asked about.
---@param members? table|ffi.cdata*
---@return clinch.Move
function structs.Move(members)
  return calls.fill(calls.sized("clinch_move"), members)
end

---@class (exact) clinch.Travel: ffi.cdata*
--- The size of this struct.
---@field size integer
--- The part of the distance that was not travelled.
---@field remaining number[]
--- The CLINCH_CAUSE_ that stopped it.
---@field cause integer[]
--- What that cause names.
---@field blocker integer[]

--- How a move went. Arrays go by CLINCH_AXIS_ value. Set `size` before the call.
---@param members? table|ffi.cdata*
---@return clinch.Travel
function structs.Travel(members)
  return calls.fill(calls.sized("clinch_travel"), members)
end

---@class (exact) clinch.Floor: ffi.cdata*
--- The size of this struct.
---@field size integer
--- A CLINCH_FLOOR_ value.
---@field kind integer
--- What the kind names.
---@field surface integer
--- Its altitude: for a body there, the `base`.
---@field height number

--- What is under a point. Set `size` before the call.
---@param members? table|ffi.cdata*
---@return clinch.Floor
function structs.Floor(members)
  return calls.fill(calls.sized("clinch_floor"), members)
end

---@class (exact) clinch.Point: ffi.cdata*
--- The size of this struct.
---@field size integer
--- Not negative, or CLINCH_EVERY_ANIMATION.
---@field animation integer
--- It lasts from this frame until the animation declares the same number again.
---@field frame integer
--- From 1 to CLINCH_LAST_POINT.
---@field number integer
--- From the position of an entity that faces right. It mirrors with the facing.
---@field x number
--- From the position.
---@field y number
--- From the position.
---@field z number
--- CLINCH_POSE_ flags.
---@field pose integer
--- For CLINCH_POSE_FRAME. Not negative.
---@field follower_frame integer
--- For CLINCH_POSE_DIRECTION. A CLINCH_DIRECTION_ rule.
---@field direction integer
--- For CLINCH_POSE_SORT_ID.
---@field sort_id integer

--- Makes point 1, at the entity's position, from frame 0 of every animation and with no pose. `size`
--- is sizeof(clinch_point).
---@param members? table|ffi.cdata*
---@return clinch.Point
function structs.Point(members)
  return calls.fill(calls.initialized("clinch_point"), members)
end

---@class (exact) clinch.Box: ffi.cdata*
--- The size of this struct.
---@field size integer
--- Not negative, or CLINCH_EVERY_ANIMATION.
---@field animation integer
--- The first frame on which it is active.
---@field first_frame integer
--- The last, or CLINCH_FRAME_END.
---@field last_frame integer
--- Less than CLINCH_SLOTS.
---@field slot integer
--- 1 for a box. With 0 the slot has no box on these frames.
---@field enabled integer
--- A CLINCH_SOLID_ value.
---@field solid integer
--- With 1, it may move a body into a hole or off a ledge in spite of CLINCH_OPTION_LEDGE_GUARD.
---@field ignores_ledge_guard integer
--- From the position of an entity that faces right. Each bound is from CLINCH_BOUND_MIN to
--- CLINCH_BOUND_MAX, and may be a fraction.
---@field min_x number
--- No less than `min_x`.
---@field max_x number
--- As `min_x`.
---@field min_y number
--- No less than `min_y`.
---@field max_y number
--- As `min_x`.
---@field min_z number
--- No less than `min_z`.
---@field max_z number
--- How far a target is pushed in each sweep, as `[axis][less, same, greater]`: by CLINCH_AXIS_ value,
--- and then by whether the target's coordinate is less than, the same as or greater than the actor's.
--- On X, `reference` says which way is greater and positive.
---@field attempt number[][]
--- What a failed push is multiplied by to move the actor instead, also as `[axis][less, same, greater]`.
---@field rebound number[][]
--- A 32-bit mask, or a CLINCH_TYPES_ value.
---@field include integer
--- Likewise.
---@field exclude integer
--- A CLINCH_REFERENCE_ value.
---@field reference integer
--- CLINCH_TARGET_ flags, with at least one of each opposite pair, such as IN_AIR and ON_GROUND.
---@field permissions integer
--- 0 or more.
---@field weight number
--- Any number.
---@field priority integer
--- CLINCH_FIELD_ flags. These fields come from the entity's and the world's defaults instead.
---@field inherit integer

--- Makes a box of a CLINCH_BOX_PRESET_. `size` is sizeof(clinch_box). It is in slot 0 on all frames
--- of every animation, and admits every body that is not down. Its bounds, strengths and priority
--- are 0, its multipliers -1 and its weight 1. Its `inherit` is 0, so no clinch_defaults_ call
--- reaches it until you set that.
---@param preset integer
---@param members? table|ffi.cdata*
---@return clinch.Box
function structs.Box(preset, members)
  return calls.fill(calls.initialized("clinch_box", preset), members)
end

---@class (exact) clinch.Shove: ffi.cdata*
--- The size of this struct.
---@field size integer
--- 0 or CLINCH_SHOVE_ADD.
---@field flags integer
--- How far the victim is to go in the next step, by CLINCH_AXIS_ value. It does not mirror.
---@field speed number[]
--- What the speed is multiplied by after each step, from 0 to 1.
---@field decay number
--- It ends after this many steps. 0 for no count.
---@field steps integer
--- It ends once the speed is below this on every axis.
---@field min_speed number
--- Who is moved the other way by what the victim cannot travel on X and Z, or 0.
---@field source clinch.Entity
--- What that distance is multiplied by. It is not negative.
---@field source_multiplier number

--- Makes a shove with no speed, end or source, and a `decay` and a `source_multiplier` of 1. `size` is
--- sizeof(clinch_shove).
---@param members? table|ffi.cdata*
---@return clinch.Shove
function structs.Shove(members)
  return calls.fill(calls.initialized("clinch_shove"), members)
end

---@class (exact) clinch.Body: ffi.cdata*
--- The size of this struct.
---@field size integer
--- Position, rightward.
---@field x number
--- Position, upward.
---@field y number
--- Position, toward the camera.
---@field z number
--- A CLINCH_FACING_ value.
---@field facing integer
--- Drawing order.
---@field sort_id integer
--- The animation that plays.
---@field animation integer
--- Its frame, from 0.
---@field frame integer
--- CLINCH_BODY_ flags.
---@field flags integer
--- Type bits, numbered as the host likes.
---@field type integer
--- The types that it can damage.
---@field can_damage integer
--- The altitude of the ground under it. No push takes it lower.
---@field base number
--- How far it rises above `y`, for platforms overhead.
---@field height number
--- An obstacle blocks it when nearer than this on X, and nearer than `reach_z` on Z.
---@field reach_x number
--- See `reach_x`.
---@field reach_z number
--- The platform that it stands on, or 0. A push on Y clears it.
---@field support clinch.Entity
--- With CLINCH_BODY_PLATFORM, its footprint from its position. It does not mirror.
---@field platform clinch.Footprint
--- An entity that it is one body with, as in a grab that the host runs, or 0. Either of the two
--- may name the other. A push on either moves both, and what stops either stops both. A handle
--- that is not good counts as 0.
---@field link clinch.Entity
--- How far short of the X limits its position stops, so that its sprite stays in view.
---@field margin number
--- What its points, and the offsets of the binds that follow it, are multiplied by. Its boxes
--- are not. 0 is as 1.
---@field scale number
--- The teams or factions that it belongs to, as bits numbered as the host likes.
---@field groups integer
--- Unless this is 0, it can damage only a target that has one of these bits in `groups`, and
--- a type in `can_damage` too.
---@field can_damage_groups integer

--- Makes a body that stands at the origin and faces right, with every other member 0. `size` is
--- sizeof(clinch_body).
---@param members? table|ffi.cdata*
---@return clinch.Body
function structs.Body(members)
  return calls.fill(calls.initialized("clinch_body"), members)
end

---@class (exact) clinch.EntityInfo: ffi.cdata*
--- The size of this struct.
---@field size integer
--- The key given to clinch_entity_add().
---@field key integer
--- The shared set that it uses, or 0 if it has its own boxes, or none.
---@field box_set clinch.BoxSet
--- NULL if bodies are read through hooks.
---@field body ffi.cdata*
--- The host's pointer.
---@field user integer

--- What the world holds for an entity. It has no _init function: set `size`, and then ask.
---@param members? table|ffi.cdata*
---@return clinch.EntityInfo
function structs.EntityInfo(members)
  return calls.fill(calls.sized("clinch_entity_info"), members)
end

return structs
