-- The calls that concern memory which the world points to: bodies, hooks and snapshots.

local ffi = require("ffi")
local folder = (...):gsub("%w+$", "")
---@type clinch.Calls
local calls = require(folder .. "calls")
---@type clinch.Constants
local constants = require(folder .. "constants")
---@type clinch.Callbacks
local hooks = require(folder .. "hooks")
local library = require(folder .. "library")
---@class clinch.World
---@field _cell ffi.cdata*
---@field _hooks clinch.Hooks
---@field _failure? { value: any }
local World = require(folder .. "methods")

World.__index = World

--- What an entity has that no snapshot holds.
---@alias clinch.Pointers { body: clinch.Body?, user: integer?, meta_data: integer? }

-- As a table's key a uint64_t goes by identity, and not by value.
local function key_of(entity)
  return tostring(0ULL + entity)
end

-- The FFI would turn a table into a struct that nothing keeps alive.
local function plain_body(body)
  if body ~= nil and not ffi.istype("clinch_body", body) then
    error(("expected a clinch.Body, not %s"):format(body), 0)
  end
  return body
end

-- Binds and restores remove entities too, so now and then the bodies are gone through.
local function prune(world)
  local order, kept = world:order_get(), {}
  for _, entity in ipairs(order) do
    kept[key_of(entity)] = world._bodies[key_of(entity)]
  end
  world._bodies = kept
  world._adds_until_prune = #order + 1
end

-- The cell is emptied, since even another finalizer may try the world afterwards.
local function free(cell)
  local pointer = cell[0]
  cell[0] = nil
  library.clinch_world_destroy(pointer)
end

--- Frees the world. Any later call raises an error with ERROR_DESTROYED.
function World:close()
  free(self._cell)
end

--- Returns why the latest refused call was refused, or what the latest fault was.
---@return string
function World:message()
  return calls.message(self)
end

--- Adds an entity, and keeps its body alive. With a read_body hook, `body` is nil. `key` names it in
--- snapshots and settles ties: any number that is the same on every machine. `user` is an integer
--- that is handed to hooks and events.
---@param body clinch.Body?
---@param key integer
---@param user? integer
---@return clinch.Entity
function World:entity_add(body, key, user)
  if self._adds_until_prune == 0 then
    prune(self)
  end
  local entity = calls.zeroed("uint64_t[1]")
  calls.call(self, "clinch_entity_add", plain_body(body), user or 0, key, entity)
  self._bodies[key_of(entity[0])] = body
  self._adds_until_prune = self._adds_until_prune - 1
  return entity[0]
end

--- Removes an entity with its boxes, and clears the target of each of its followers.
---@param entity clinch.Entity
function World:entity_remove(entity)
  calls.call(self, "clinch_entity_remove", calls.handle(entity))
  self._bodies[key_of(entity)] = nil
end

--- Changes the integer that hooks and events give for an entity.
---@param entity clinch.Entity
---@param user integer
function World:entity_set_user(entity, user)
  calls.call(self, "clinch_entity_set_user", calls.handle(entity), user)
end

--- Gives an entity another body, as clinch_bodies_moved() does.
---@param entity clinch.Entity
---@param body clinch.Body
function World:entity_set_body(entity, body)
  local entities, stride = calls.handles({ entity }), ffi.sizeof("clinch_body")
  calls.call(self, "clinch_bodies_moved", entities, 1, plain_body(body), stride)
  self._bodies[key_of(entity)] = body
end

--- Returns the body that an entity was given.
---@param entity clinch.Entity
---@return clinch.Body?
function World:entity_body(entity)
  self:entity_get(entity)
  return self._bodies[key_of(entity)]
end

--- Removes every entity. Settings, the stage, defaults and shared box sets stay.
function World:clear()
  calls.call(self, "clinch_world_clear")
  self._bodies = {}
end

--- Replaces all of the hooks. `read_body` and `write_body` are called once for each body.
---@param given clinch.Hooks
function World:set_hooks(given)
  local native, kept = hooks.native(given)
  calls.call(self, "clinch_world_set_hooks", native)
  self._hooks = kept
end

--- Says what each of the actor's slots would do to the target at this step. Slot 0 is at index 1.
---@param actor clinch.Entity
---@param target clinch.Entity
---@param step integer
---@return clinch.Explanation[]
function World:explain(actor, target, step)
  local element, count = "clinch_explanation", constants.SLOTS
  local slots = calls.room(element, count)
  actor, target = calls.handle(actor), calls.handle(target)
  calls.call(self, "clinch_explain", actor, target, step, slots, ffi.sizeof(element), count)
  return calls.elements(element, slots, count)
end

--- Returns a string with all that affects later results but the bodies, which the host saves.
---@return string
function World:snapshot_save()
  local capacity, size = self:snapshot_size(), calls.zeroed("uint32_t[1]")
  local room = calls.room("char", capacity)
  calls.call(self, "clinch_snapshot_save", room, capacity, size)
  return ffi.string(room, size[0])
end

--- Puts the world back as it was saved. `find(key, entity)` returns a table with the `body`, `user`
--- and `meta_data` of each saved entity, or nil to refuse. Without `find`, each entity keeps its
--- own, so none may have been removed since.
---@param snapshot string
---@param find? fun(key: integer, entity: clinch.Entity): clinch.Pointers?
function World:snapshot_restore(snapshot, find)
  if not find then
    calls.call(self, "clinch_snapshot_restore", snapshot, #snapshot, nil, 0)
    return
  end
  local found, outer = {}, self._find
  function self._find(key, entity, native)
    local pointers = find(key, entity)
    if not pointers then
      return 0
    end
    found[key_of(entity)] = plain_body(pointers.body)
    native.body = pointers.body
    native.user = pointers.user or 0
    native.meta_data = pointers.meta_data or 0
    return 1
  end
  local name = "clinch_snapshot_restore"
  local restored, failure = pcall(calls.call, self, name, snapshot, #snapshot, hooks.find, 0)
  self._find = outer
  if not restored then
    error(failure, 0)
  end
  self._bodies = found
end

-- This is clinch.World.
return function(tag)
  local cell = ffi.gc(calls.zeroed("clinch_world *[1]"), free)
  calls.without_world("clinch_world_create", tag or 0, cell)
  return setmetatable({ _cell = cell, _hooks = {}, _bodies = {}, _adds_until_prune = 1 }, World)
end
