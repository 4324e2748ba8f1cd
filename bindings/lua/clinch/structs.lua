-- Makers of structs. `make header` generates this file with clinch.h. BSD-3-Clause.
-- luacheck: no max line length

local calls = require(((...):gsub("%w+$", "calls")))
local structs = {}

--- Makes a bind with no target and every member 0. `size` is sizeof(clinch_bind).
function structs.Bind(members)
  return calls.fill(calls.initialized("clinch_bind"), members)
end

--- A wall or a platform: OpenBOR's trapezoid, edges included. This struct will never grow.
function structs.Footprint(members)
  return calls.fill(calls.zeroed("clinch_footprint"), members)
end

--- A box that is active on an entity's current frame, in world coordinates.
function structs.ActiveBox(members)
  return calls.fill(calls.zeroed("clinch_active_box"), members)
end

--- Something that happened during a call. Members that its kind does not mention are 0.
function structs.Event(members)
  return calls.fill(calls.zeroed("clinch_event"), members)
end

--- What one of an actor's slots would do to a target, a shove to its victim, or a bind to its
--- follower. Arrays go by CLINCH_AXIS_ value.
function structs.Explanation(members)
  return calls.fill(calls.sized("clinch_explanation"), members)
end

--- What clinch did to a body. Members that it did not write hold what it read, so a host may
--- copy them all.
function structs.Change(members)
  return calls.fill(calls.zeroed("clinch_change"), members)
end

--- A move that the blocking hook is asked about.
function structs.Move(members)
  return calls.fill(calls.sized("clinch_move"), members)
end

--- How a move went. Arrays go by CLINCH_AXIS_ value. Set `size` before the call.
function structs.Travel(members)
  return calls.fill(calls.sized("clinch_travel"), members)
end

--- What is under a point. Set `size` before the call.
function structs.Floor(members)
  return calls.fill(calls.sized("clinch_floor"), members)
end

--- Makes point 1, at the entity's position, from frame 0 of every animation and with no pose. `size`
--- is sizeof(clinch_point).
function structs.Point(members)
  return calls.fill(calls.initialized("clinch_point"), members)
end

--- Makes a box of a CLINCH_BOX_PRESET_. `size` is sizeof(clinch_box). It is in slot 0 on all frames
--- of every animation, and admits every body that is not down. Its bounds, strengths and priority
--- are 0, its multipliers -1 and its weight 1. Its `inherit` is 0, so no clinch_defaults_ call
--- reaches it until you set that.
function structs.Box(preset, members)
  return calls.fill(calls.initialized("clinch_box", preset), members)
end

--- Makes a shove with no speed, end or source, and a `decay` and a `source_multiplier` of 1. `size` is
--- sizeof(clinch_shove).
function structs.Shove(members)
  return calls.fill(calls.initialized("clinch_shove"), members)
end

--- Makes a body that stands at the origin and faces right, with every other member 0. `size` is
--- sizeof(clinch_body).
function structs.Body(members)
  return calls.fill(calls.initialized("clinch_body"), members)
end

--- What the world holds for an entity. It has no _init function: set `size`, and then ask.
function structs.EntityInfo(members)
  return calls.fill(calls.sized("clinch_entity_info"), members)
end

return structs
