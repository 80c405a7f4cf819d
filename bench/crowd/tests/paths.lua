-- A thousand characters go to and fro over hills, each by its own path.
local time_ticks = require("tests.support.time_ticks")
local arrivals = 0
local function spot() return assert(world.surface(math.random(-50, 50), math.random(-50, 50))) end
for _, entity in ipairs(entities.all("walker")) do
    entity:remove()
end
for _ = 1, 1000 do
    entities.spawn("traveller", spot(), { goal = spot() })
end
events.on("crowd:stopped", function(traveller, progress)
    arrivals, traveller.goal = arrivals + (progress == "arrived" and 1 or 0), spot()
end)

local figures = time_ticks(1200)
print(("1,000 travellers: %s; %d have arrived"):format(figures, arrivals))
