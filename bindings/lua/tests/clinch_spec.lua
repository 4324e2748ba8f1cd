-- The layer, as installed. CLINCH_FACTS names a file of what the program of facts.awk prints.

local clinch = require("clinch")
local ffi = require("ffi")

local world

local function bound_pair(config)
  local target = world:entity_add(clinch.Body({ x = 50, animation = 3, frame = 2 }), 1, -11)
  local follower = world:entity_add(clinch.Body(), 2, 22)
  world:bind_set(follower, clinch.Bind({ target = target, config = config or clinch.BIND_X_TARGET }))
  return target, follower
end

local function raised(method, ...)
  local finished, failure = pcall(method, ...)
  assert.is_false(finished)
  return failure
end

local function facts(kind)
  local found = {}
  for line in io.lines(os.getenv("CLINCH_FACTS")) do
    local words = { line:match("^" .. kind .. " (%S+) ?(%S*) ?(%S*)$") }
    found[#found + 1] = words[1] and words
  end
  assert.is_true(#found > 0)
  return ipairs(found)
end

local function collect()
  collectgarbage()
  collectgarbage()
end

-- Loads the layer afresh, on a stand-in for the library if one is given.
local function reloaded(library)
  for name in pairs(package.loaded) do
    if name:find("^clinch") then
      package.loaded[name] = nil
    end
  end
  package.loaded["clinch.library"] = library
  return require("clinch.init")
end

before_each(function()
  world = clinch.World(65535)
end)

after_each(function()
  world:close()
end)

it("has the constants and the layouts of C", function()
  for _, fact in facts("constant") do
    assert.equal(tonumber(fact[2]), tonumber(clinch[fact[1]:sub(#"CLINCH_" + 1)]))
  end
  for _, fact in facts("struct") do
    assert.equal(tonumber(fact[2]), ffi.sizeof(fact[1]))
  end
  for _, fact in facts("member") do
    assert.equal(tonumber(fact[3]), ffi.offsetof(fact[1], fact[2]))
  end
end)

it("has a counterpart of every function", function()
  local others = " create destroy lock unlock version version_check bodies_moved "
  for _, fact in facts("function") do
    local name = fact[1]:gsub("^clinch_", ""):gsub("^world_", "")
    if not others:find(" " .. name .. " ") and not name:find("_init$") then
      assert.is_function(world[name] or clinch[name])
    end
  end
end)

it("raises a refusal with the status and the message", function()
  local failure = raised(world.limits_set, world, 0 / 0, 1, 0, 1)
  assert.equal(clinch.ERROR_NOT_FINITE, failure.status)
  assert.equal(world:message(), tostring(failure))
  assert.matches("^clinch_limits_set: ", failure.message)
  assert.equal(clinch.ERROR_RANGE, raised(clinch.World, 65536).status)
  assert.equal(clinch.ERROR_UNKNOWN_CONSTANT, raised(clinch.Box, 99).status)
end)

it("returns a fault, and does not raise it", function()
  local _, follower = bound_pair()
  assert.equal(clinch.OK, world:tick(0))
  world:entity_body(follower).x = math.huge
  assert.equal(clinch.FAULTS, world:tick(1))
end)

it("keeps bad arguments from the library", function()
  assert.matches("^clinch_tick: ", raised(world.tick, world))
  assert.matches("no member named 'xx'", raised(clinch.Body, { xx = 1 }))
  assert.matches("expected a clinch.Body", raised(world.entity_add, world, { x = 1 }, 0))
  assert.matches("expected a", raised(clinch.assign, clinch.Body(), clinch.Shove()))
  assert.matches("no hook named blockng", raised(world.set_hooks, world, { blockng = print }))
  assert.matches("no PRESET_VERSES", raised(getmetatable(clinch).__index, clinch, "PRESET_VERSES"))
end)

it("refuses calls once it is closed, even by a hook", function()
  bound_pair()
  world:set_hooks({
    other_to_self = function()
      world:close()
    end,
  })
  assert.equal(clinch.ERROR_DESTROYED, raised(world.tick, world, 0).status)
  assert.equal(clinch.ERROR_DESTROYED, raised(world.tick, world, 1).status)
end)

it("frees a forgotten world, though its hook refers to it", function()
  local library, destroyed = require("clinch.library"), 0
  local function destroy(pointer)
    destroyed = destroyed + 1
    library.clinch_world_destroy(pointer)
  end
  local function forget(World)
    local forgotten = World()
    forgotten:set_hooks({
      remove = function()
        forgotten:tick(0)
      end,
    })
  end
  forget(reloaded(setmetatable({ clinch_world_destroy = destroy }, { __index = library })).World)
  collect()
  assert.equal(1, destroyed)
end)

it("keeps every bit of a handle", function()
  local target, follower = bound_pair()
  assert.is_true(0ULL + tonumber(follower) ~= follower)
  world:bind_set(target, clinch.Bind({ target = follower }))
  assert.is_true(world:bind_get(target).target == follower)
  assert.is_true(world:bind_get_property(target, clinch.BIND_PROPERTY_TARGET) == follower)
  world:order_set({ follower, target })
  assert.is_true(world:order_get()[1] == follower)
  assert.matches("not a handle", raised(world.entity_get, world, tonumber(follower)))
  assert.matches("not a handle", raised(world.order_set, world, { target, tonumber(follower) }))
end)

it("keeps a body alive for as long as its entity", function()
  local empty = world:snapshot_save()
  local target, follower = bound_pair()
  world:entity_set_body(follower, clinch.Body({ y = 7 }))
  local watched = setmetatable({ world:entity_body(target), world:entity_body(follower) }, { __mode = "v" })
  collect()
  world:tick(0)
  assert.same({ 50, 7 }, { watched[2].x, watched[2].y })
  world:entity_remove(target)
  collect()
  assert.is_nil(watched[1])
  world:snapshot_restore(empty)
  world:entity_add(clinch.Body(), 3)
  world:entity_add(clinch.Body(), 4)
  collect()
  assert.is_nil(watched[2])
end)

it("raises what a hook raised, after the call", function()
  local _, follower = bound_pair()
  local thrown, later = {}, spy.new(function() end)
  world:set_hooks({
    other_to_self = function()
      error(thrown)
    end,
    self_to_other = later,
  })
  assert.equal(thrown, raised(world.tick, world, 0))
  assert.equal(50, world:entity_body(follower).x)
  assert.spy(later).was_not_called()
  world:set_hooks({ other_to_self = coroutine.yield })
  assert.matches("yield across", raised(coroutine.wrap(world.tick), world, 1))
  world:set_hooks({})
  assert.equal(clinch.OK, world:tick(2))
end)

it("lets a hook with a bad answer move nobody and end no bind", function()
  local target, follower = bound_pair(clinch.BIND_ANIMATION_TARGET + clinch.BIND_ANIMATION_REMOVE)
  world:set_hooks({ blocking = function() end, frame_count = function() end })
  assert.matches("must return a number", raised(world.entity_move_by, world, target, 5, 0, 0))
  assert.matches("must return a number", raised(world.tick, world, 0))
  assert.equal(50, world:entity_body(target).x)
  assert.is_true(world:bind_get(follower).target == target)
end)

it("calls hooks from a hot loop, however often they are replaced", function()
  bound_pair()
  local count, other = 0, clinch.World()
  local function count_up()
    count = count + 1 + other:tick(0)
  end
  for step = 1, 20000 do
    if step > 10000 then
      world:tick(step)
    else
      world:set_hooks({ other_to_self = count_up, self_to_other = count_up })
    end
  end
  assert.equal(20000, count)
end)

it("gives game hooks their arguments", function()
  local config = clinch.BIND_ANIMATION_TARGET + clinch.BIND_FRAME_TARGET + clinch.BIND_ANIMATION_REMOVE
  local target, follower = bound_pair(config)
  local expected = {
    other_to_self = { target, -11, follower, 22 },
    self_to_other = { follower, 22, target, -11 },
    frame_count = { follower, 22, 3 },
    enter_animation = { follower, 22, 3 },
    enter_frame = { follower, 22, 2 },
    remove = { follower, 22, clinch.REASON_ANIMATION },
  }
  local frames, heard, hooks = 5, {}, {}
  for name in pairs(expected) do
    hooks[name] = function(...)
      heard[name] = { ... }
      return frames
    end
  end
  world:set_hooks(hooks)
  collect()
  world:tick(0)
  frames = 0
  world:tick(1)
  assert.same(expected, heard)
end)

it("lets a host keep its own bodies and binds", function()
  local places, target, cleared = { 50, 0 }, nil, nil
  world:set_hooks({
    read_body = function(user, body)
      body.x = places[user]
    end,
    write_body = function(change)
      places[tonumber(change.user)] = change.x
    end,
    read_bind = function(_, user, bind)
      clinch.assign(bind, { target = user == 2 and target or 0, config = clinch.BIND_X_TARGET, offset_x = 4 })
    end,
    target_cleared = function(...)
      cleared = { ... }
    end,
  })
  target = world:entity_add(nil, 1, 1)
  local follower = world:entity_add(nil, 2, 2)
  world:tick(0)
  world:entity_remove(target)
  assert.same({ { 50, 54 }, { follower, 2 } }, { places, cleared })
end)

it("brings back a removed entity in a restore", function()
  local target, follower = bound_pair()
  local snapshot, restore = world:snapshot_save(), world.snapshot_restore
  world:entity_remove(target)
  local checksum = world:snapshot_checksum()
  assert.equal(clinch.ERROR_SNAPSHOT_UNKNOWN_KEY, raised(restore, world, snapshot, function() end).status)
  assert.equal(clinch.ERROR_SNAPSHOT_CORRUPT, raised(restore, world, snapshot:sub(1, -2)).status)
  assert.matches("index", raised(restore, world, snapshot, function()
    return true
  end))
  assert.is_true(world:snapshot_checksum() == checksum)

  world:snapshot_restore(snapshot, function(key)
    return { body = clinch.Body({ x = key }), user = key, meta_data = 9 }
  end)
  collect()
  world:tick(0)
  assert.equal(1, world:entity_body(follower).x)
  assert.equal(2, tonumber(world:entity_get(follower).user))
  assert.equal(9, tonumber(world:bind_get(follower).meta_data))
end)

it("gives lists, outputs and texts whole", function()
  local entities = {}
  for key = 0, 99 do
    entities[key + 1] = world:entity_add(clinch.Body({ x = key }), key)
  end
  assert.same(entities, world:order_get())
  for slot = 0, 19 do
    world:box_declare(entities[1], clinch.Box(clinch.BOX_PRESET_PLAIN, { slot = slot, max_x = slot }))
  end
  local boxes = world:boxes_active(entities[1])
  assert.same({ 20, 19 }, { #boxes, boxes[20].max[clinch.AXIS_X] })
  assert.matches("\n$", world:boxes_dump(entities[1]))
  local explanation = world:explain(entities[1], entities[51], 0)[20]
  assert.same({ clinch.VERDICT_OUTSIDE, 31 }, { explanation.verdict, explanation.distance })
  assert.matches("31", clinch.explanation_text(explanation))
  world:solid_tuning_set(2, 3)
  assert.same({ 2, 3 }, { world:solid_tuning_get() })
  world:walls_set({ clinch.Footprint({ z = 5, upper_right = 9, lower_right = 9, depth = 9, height = 4 }) })
  assert.equal(4, world:floor_under(1, 10, 0).height)
end)

it("can be loaded again, as a game that reloads its code does", function()
  assert.equal(clinch.OK, reloaded().World():tick(0))
  assert.equal(clinch.OK, world:tick(0))
end)
