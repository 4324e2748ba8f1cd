-- The game needs no window and no sound.
function love.conf(settings)
  for _, name in ipairs({ "audio", "graphics", "joystick", "sound", "video", "window" }) do
    settings.modules[name] = false
  end
end
