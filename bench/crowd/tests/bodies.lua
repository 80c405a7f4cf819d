-- Five hundred crates and balls are thrown about on hills, so that none sleeps.
local time_ticks = require("tests.support.time_ticks")
for _, entity in ipairs(entities.all("walker")) do
    entity:remove()
end
local bodies = {}
for i = 1, 500 do
    local at = assert(world.surface(math.random(-12, 12), math.random(-12, 12))) + vec3(0, 1 + i / 50, 0)
    bodies[i] = entities.spawn("cargo", at, { shape = i % 4 == 0 and "ball" or "box" })
end

local figures = time_ticks(1200, function(tick)
    for k = tick % 100 + 1, 500, 100 do
        bodies[k]:push((vec3(0, 9, 0) - bodies[k].position * vec3(0.1, 0, 0.1)) * 20, bodies[k].position)
    end
end)
print("500 bodies: " .. figures)
