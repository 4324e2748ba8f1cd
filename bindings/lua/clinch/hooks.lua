-- The callbacks that the library is given. They serve all worlds, since LuaJIT can make only so many.

local ffi = require("ffi")
---@type clinch.Calls
local calls = require(((...):gsub("%w+$", "calls")))

--- As clinch_hooks, with no context. The integer after an entity is its user.
---@class (exact) clinch.Hooks
---@field read_body? fun(user: integer, body: clinch.Body)
---@field write_body? fun(change: clinch.Change)
---@field read_bind? fun(entity: clinch.Entity, user: integer, bind: clinch.Bind)
---@field target_cleared? fun(entity: clinch.Entity, user: integer)
---@field frame_count? fun(entity: clinch.Entity, user: integer, animation: integer): integer
---@field blocking? fun(move: clinch.Move): fraction: number, blocker: integer|clinch.Entity?
---@field other_to_self? fun(target: clinch.Entity, user: integer, follower: clinch.Entity, its_user: integer)
---@field self_to_other? fun(follower: clinch.Entity, user: integer, target: clinch.Entity, its_user: integer)
---@field enter_animation? fun(entity: clinch.Entity, user: integer, animation: integer)
---@field enter_frame? fun(entity: clinch.Entity, user: integer, frame: integer)
---@field remove? fun(entity: clinch.Entity, user: integer, reason: integer)

local BYTES = ffi.typeof("char *")

-- A hook is given copies, since it may keep them.
local function copy(name, address)
  local struct = calls.zeroed(name)
  ffi.copy(struct, address, assert(ffi.sizeof(struct)))
  return struct
end

-- A later library's struct is larger, and a copy must not claim its size.
local function sized_copy(name, address)
  local struct = copy(name, address)
  struct.size = ffi.sizeof(struct)
  return struct
end

local function number(name, answer)
  if type(answer) ~= "number" then
    error(("the %s hook must return a number, not %s"):format(name, answer), 0)
  end
  return answer
end

local function about_one(hook, entity, user, ...)
  hook(entity, tonumber(user), ...)
end

local function about_two(hook, first, first_user, second, second_user)
  hook(first, tonumber(first_user), second, tonumber(second_user))
end

-- Each calls a hook with the arguments that C gives after the context.
local adapters = {
  target_cleared = about_one,
  other_to_self = about_two,
  self_to_other = about_two,
  enter_animation = about_one,
  enter_frame = about_one,
  remove = about_one,
}

function adapters.read_body(hook, users, bodies, stride, count)
  for index = 0, count - 1 do
    local address = ffi.cast(BYTES, bodies) + index * stride
    local body = sized_copy("clinch_body", address)
    hook(tonumber(users[index]), body)
    ffi.copy(address, body, assert(ffi.sizeof(body)))
  end
end

function adapters.write_body(hook, changes, stride, count)
  for index = 0, count - 1 do
    hook(copy("clinch_change", ffi.cast(BYTES, changes) + index * stride))
  end
end

function adapters.read_bind(hook, entity, user, address)
  local bind = sized_copy("clinch_bind", address)
  hook(entity, tonumber(user), bind)
  ffi.copy(address, bind, assert(ffi.sizeof(bind)))
end

function adapters.frame_count(hook, entity, user, animation)
  return number("frame_count", hook(entity, tonumber(user), animation))
end

function adapters.blocking(hook, move, blocker)
  local fraction, name = hook(sized_copy("clinch_move", move))
  blocker[0] = name or 0
  return number("blocking", fraction)
end

local MEMBERS = { read_body = "read_bodies", write_body = "write_bodies" }

-- The answers once a hook has failed, which move nobody and end no bind.
local FALLBACKS = { frame_count = 0x7FFFFFFF, blocking = 0 }

-- Runs a hook, and keeps its error until the library has returned.
local function guard(fallback, adapter, hook, ...)
  local world = assert(calls.running)
  if hook and not world._failure then
    local finished, answer = pcall(adapter, hook, ...)
    if finished then
      return answer
    end
    world._failure = { value = answer }
  end
  return fallback
end

local callbacks = calls.zeroed("clinch_hooks")
for name, adapter in pairs(adapters) do
  callbacks[MEMBERS[name] or name] = function(_, ...)
    return guard(FALLBACKS[name], adapter, calls.running._hooks[name], ...)
  end
end

---@class clinch.Callbacks
local hooks = {}

-- Returns a clinch_hooks for a table of functions, and a copy of the table.
---@param given clinch.Hooks
---@return ffi.cdata*, clinch.Hooks
function hooks.native(given)
  local native, kept = calls.initialized("clinch_hooks"), {}
  for name, hook in pairs(given) do
    if not adapters[name] then
      error(("there is no hook named %s"):format(name), 0)
    end
    local member = MEMBERS[name] or name
    native[member] = callbacks[member]
    kept[name] = hook
  end
  return native, kept
end

local FIND = "int32_t (*)(intptr_t, uint64_t, uint64_t, clinch_pointers *)"

local function pass_on(hook, ...)
  return hook(...)
end

-- A clinch_find_pointers that calls the running world's `_find`.
hooks.find = ffi.cast(FIND, function(_, ...)
  return guard(0, pass_on, calls.running._find, ...)
end)

return hooks
