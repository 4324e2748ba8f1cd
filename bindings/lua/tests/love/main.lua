-- Plays the shared scene inside LÖVE. clinch/, the library and scene.lua are copied in beside this.
function love.update()
  require("scene")
  love.event.quit()
end

function love.errorhandler(message)
  io.stderr:write(tostring(message), "\n")
  os.exit(1)
end
