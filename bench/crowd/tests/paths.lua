-- A thousand characters go to and fro over hills, each by its own path.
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

local times = {}
for i = 1, 1200 do
    local start = os.clock()
    test.step()
    times[i] = os.clock() - start
end
table.sort(times)
print(
    ("1,000 travellers: a tick takes %.2f ms, and %.2f at the 99th percentile; %d have arrived"):format(
        times[600] * 1000,
        times[1188] * 1000,
        arrivals
    )
)
