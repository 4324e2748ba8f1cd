-- Finds and loads the shared library, and checks its version.

local ffi = require("ffi")
local folder = (...):gsub("%w+$", "")
---@type clinch.Constants
local constants = require(folder .. "constants")

local FILE = ({ Windows = "clinch.dll", OSX = "libclinch.dylib" })[ffi.os] or "libclinch.so"

-- Looks in a LÖVE game's folder, beside a packed game, and in the folders of package.cpath. A bare
-- name leaves the search to the system.
local function find()
  local places = package.cpath:gsub("%?%.%w+", "?")
  local files = love and love.filesystem
  if files then
    places = ("%s/?;%s/?;%s"):format(files.getSource(), files.getSourceBaseDirectory(), places)
  end
  return package.searchpath(FILE, places, "") or FILE
end

-- C declarations last as long as the Lua state, and a game may load this module again.
if not pcall(ffi.typeof, "clinch_world") then
  ffi.cdef(require(folder .. "declarations"))
end

local path = os.getenv("CLINCH_LIBRARY") or find()
local library = ffi.load(path)
local major, minor = constants.VERSION_MAJOR, constants.VERSION_MINOR
if library.clinch_version_check(major, minor) ~= constants.OK then
  error(("%s does not serve clinch %d.%d"):format(path, major, minor), 0)
end

return library
