-- What each call goes through, and the makers of its arguments.

local ffi = require("ffi")
local folder = (...):gsub("%w+$", "")
---@type clinch.Constants
local constants = require(folder .. "constants")
local library = require(folder .. "library")

--- A uint64_t, and never a Lua number.
---@class clinch.Handle: ffi.cdata*
---@alias clinch.Entity clinch.Handle|0
---@alias clinch.BoxSet clinch.Handle|0
---@alias clinch.Owner clinch.Entity|clinch.BoxSet

---@class clinch.Calls
local calls = {}

-- The world of the innermost call, which is whose hooks the library calls.
---@type clinch.World?
calls.running = nil

---@class clinch.Error
---@field status integer
---@field message string
local Error = {}

function Error:__tostring()
  return self.message
end

local function refuse(status, message)
  error(setmetatable({ status = status, message = message }, Error))
end

local function open(world)
  local pointer = world._cell[0]
  if pointer == nil then
    refuse(constants.ERROR_DESTROYED, "the world is closed")
  end
  return pointer
end

---@param world clinch.World
---@return string
function calls.message(world)
  return ffi.string(library.clinch_world_message(open(world)))
end

---@param status integer
---@return string
function calls.status_name(status)
  return ffi.string(library.clinch_status_name(status))
end

---@param world clinch.World
---@param name string
---@return integer status
function calls.call(world, name, ...)
  local pointer, outer = open(world), calls.running
  calls.running = world
  local was_made, status = pcall(library[name], pointer, ...)
  calls.running = outer
  local failure = world._failure
  if failure then
    world._failure = nil
    error(failure.value, 0)
  elseif not was_made then
    error(("%s: %s"):format(name, status), 0)
  elseif status < 0 then
    refuse(status, calls.message(world))
  end
  return status
end

-- LuaJIT aborts if compiled code calls a C function that calls back.
jit.off(calls.call)

---@param name string
function calls.without_world(name, ...)
  local status = library[name](...)
  if status < 0 then
    refuse(status, name .. ": " .. calls.status_name(status))
  end
end

-- Types are parsed once, since LuaJIT has room for only so many.
local types = setmetatable({}, {
  __index = function(known, name)
    known[name] = ffi.typeof(name)
    return known[name]
  end,
})

---@param name string
---@return any
function calls.zeroed(name)
  return types[name]()
end

---@param name string
---@return any
function calls.sized(name)
  local struct = types[name]()
  struct.size = ffi.sizeof(struct)
  return struct
end

---@param name string
---@return any
function calls.initialized(name, ...)
  local struct = types[name]()
  calls.without_world(name .. "_init", struct, ffi.sizeof(struct), ...)
  return struct
end

-- `members` is a table of members, or a struct to copy.
---@param struct ffi.cdata*
---@param members? table|ffi.cdata*
---@return any
function calls.fill(struct, members)
  if type(members) == "cdata" then
    if not ffi.istype(struct, members) then
      error(("expected a %s, not %s"):format(ffi.typeof(struct), members), 0)
    end
    ffi.copy(struct, members, assert(ffi.sizeof(struct)))
  elseif members ~= nil then
    for name, value in pairs(members) do
      struct[name] = value
    end
  end
  return struct
end

---@param handle clinch.Owner
---@return clinch.Owner
function calls.handle(handle)
  if type(handle) ~= "cdata" and handle ~= 0 then
    error(("%s is not a handle, which is a uint64_t and never a Lua number"):format(handle), 0)
  end
  return handle
end

---@param element string
---@param values any[]
---@return ffi.cdata*
function calls.array(element, values)
  local array = types[element .. "[?]"](#values)
  for index, value in ipairs(values) do
    array[index - 1] = value
  end
  return array
end

---@param handles clinch.Entity[]
---@return ffi.cdata*
function calls.handles(handles)
  for _, handle in ipairs(handles) do
    calls.handle(handle)
  end
  return calls.array("uint64_t", handles)
end

-- The elements are copied, since a reference would not keep the array alive.
---@param element string
---@param array ffi.cdata*
---@param count integer
---@return any[]
function calls.elements(element, array, count)
  local list = {}
  for index = 1, count do
    list[index] = types[element](array[index - 1])
  end
  return list
end

---@param element string
---@param capacity integer
---@return ffi.cdata*
function calls.room(element, capacity)
  return types[element .. "[?]"](capacity)
end

---@param element string
---@param world clinch.World
---@param name string
---@return any[]
function calls.list(element, world, name, ...)
  local count, capacity = calls.zeroed("uint32_t[1]"), 16
  while true do
    local room = calls.room(element, capacity)
    local arguments, length = { ... }, select("#", ...)
    local rest = { room, ffi.sizeof(types[element]), capacity, count }
    if element == "uint64_t" then
      -- A list of handles has no stride.
      table.remove(rest, 2)
    end
    for index, value in ipairs(rest) do
      arguments[length + index] = value
    end
    calls.call(world, name, unpack(arguments, 1, length + #rest))
    if count[0] <= capacity then
      return calls.elements(element, room, count[0])
    end
    capacity = count[0]
  end
end

-- `write(buffer, capacity, length)` is called twice, first to measure the text.
---@param write fun(buffer: ffi.cdata*?, capacity: integer, length: ffi.cdata*)
---@return string
function calls.text_of(write)
  local length = calls.zeroed("uint32_t[1]")
  write(nil, 0, length)
  local room = calls.room("char", length[0] + 1)
  write(room, length[0] + 1, length)
  return ffi.string(room)
end

---@param world clinch.World
---@param name string
---@param subject clinch.Owner
---@return string
function calls.text(world, name, subject)
  return calls.text_of(function(...)
    calls.call(world, name, subject, ...)
  end)
end

return calls
