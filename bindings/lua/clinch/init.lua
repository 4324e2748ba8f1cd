-- Entity binding and push boxes for 2.5D brawlers and fighters, for LuaJIT. BSD-3-Clause.
--
-- The names are those of clinch.h without their prefix, and a call on a world is a method. A refused
-- call raises a table with its `status` and `message`.

local folder = (...):gsub("%.init$", "") .. "."
---@type clinch.Calls
local calls = require(folder .. "calls")
local library = require(folder .. "library")

---@class clinch: clinch.Constants, clinch.Structs
local clinch = {
  --- Makes an empty world. Worlds with different tags refuse each other's handles.
  ---@type fun(tag?: integer): clinch.World
  World = require(folder .. "world"),
  --- Returns the name of a status in C, such as "CLINCH_ERROR_NULL".
  status_name = calls.status_name,
  --- Overwrites a struct in place from another, as a rollback must do to a body, or from a table.
  assign = calls.fill,
}

for _, part in ipairs({ "constants", "structs" }) do
  for name, value in pairs(require(folder .. part)) do
    clinch[name] = value
  end
end

--- Puts an explanation into one line of words.
---@param explanation clinch.Explanation
---@return string
function clinch.explanation_text(explanation)
  return calls.text_of(function(...)
    calls.without_world("clinch_explanation_text", explanation, ...)
  end)
end

--- Returns the loaded library's version, as major * 10000 + minor * 100 + patch.
---@return integer
function clinch.library_version()
  return library.clinch_version()
end

-- A misspelt constant would otherwise be nil.
return setmetatable(clinch, {
  __index = function(_, name)
    error(("clinch has no %s"):format(name), 2)
  end,
})
