-- scene.c, in LuaJIT.

local clinch = require("clinch")
local ffi = require("ffi")

local THROWER, VICTIM = 1, 2
local GRAB_STEP, SAVE_STEP, ROLLBACK_STEP, END_STEP = 20, 25, 40, 60

local world = clinch.World(65535)
local bodies, fighters, hash = {}, {}, 0

local function mix(word)
  hash = (hash * 31 + word) % 2 ^ 32
end

local function mix_wide(wide)
  mix(tonumber(wide % 0x100000000ULL))
  mix(tonumber(wide / 0x100000000ULL))
end

local function mix_float(number)
  local cell, bits = ffi.new("float[1]", number), ffi.new("uint32_t[1]")
  ffi.copy(bits, cell, 4)
  mix(bits[0])
end

local function stop_at_post(move)
  if move.to[clinch.AXIS_X] <= 110 then
    return 1
  end
  return 0, move.entity
end

local function struggle(follower, index, target)
  bodies[index].frame = bodies[index].frame + 1
  mix_wide(follower)
  mix_wide(target)
end

local function set_up()
  world:preset(clinch.PRESET_VERSUS)
  local kinds = bit.bor(clinch.EVENT_BLOCKED, clinch.EVENT_BIND_BROKEN, clinch.EVENT_SHOVE_ENDED)
  world:setting_set(clinch.SETTING_EVENTS, kinds)
  world:set_hooks({ blocking = stop_at_post, self_to_other = struggle })

  local body_box = clinch.Box(clinch.BOX_PRESET_BODY, { min_x = -12.5, max_x = 12.5, max_y = 60 })
  for index, x in ipairs({ -60, 0, 90 }) do
    bodies[index] = clinch.Body({ x = x })
    fighters[index] = world:entity_add(bodies[index], index - 1, index)
    world:box_declare(fighters[index], body_box)
  end

  local wind = clinch.Box(clinch.BOX_PRESET_PLAIN, { slot = 1, max_x = 200 })
  wind.attempt[clinch.AXIS_X][2] = 0.3
  world:box_declare(fighters[THROWER], wind)
  world:point_declare(fighters[THROWER], clinch.Point({ x = 30, y = 20 }))
end

local function grab()
  local hold = clinch.Bind({ target = fighters[THROWER], config = clinch.BIND_XYZ_TARGET })
  hold.target_point = 1
  hold.ease_steps = 3
  hold.duration = 10
  world:bind_set(fighters[VICTIM], hold)
end

local function play(first, stop)
  for step = first, stop - 1 do
    if step < GRAB_STEP then
      bodies[THROWER].x = bodies[THROWER].x + 3
    elseif step == GRAB_STEP then
      grab()
    end
    world:tick(step)
    for _, event in ipairs(world:events_get(0)) do
      mix(event.kind)
      mix_wide(event.entity)
      mix_wide(event.blocker)
      if event.kind == clinch.EVENT_BIND_BROKEN then
        local shove = clinch.Shove({ speed = { 12, 0, 0 }, decay = 0.9, steps = 15, source = event.other })
        world:shove_set(event.entity, shove)
      end
    end
    for _, body in ipairs(bodies) do
      mix_float(body.x)
      mix_float(body.y)
      mix(body.frame)
    end
    mix_wide(world:snapshot_checksum())
  end
end

set_up()
play(0, SAVE_STEP)
local snapshot, saved = world:snapshot_save(), {}
for index, body in ipairs(bodies) do
  saved[index] = clinch.Body(body)
end
play(SAVE_STEP, ROLLBACK_STEP)
world:snapshot_restore(snapshot)
for index, body in ipairs(bodies) do
  clinch.assign(body, saved[index])
end
play(SAVE_STEP, END_STEP)
world:close()
print(bit.tohex(hash))
