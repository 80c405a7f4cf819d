-- Times paths and tours: gloam exec bench/paths.lua

---@param name string
---@param work function
local function time(name, work)
    local times = {}
    for i = 1, 21 do
        local start = os.clock()
        work()
        times[i] = os.clock() - start
    end
    table.sort(times)
    print(("%s: %.3f ms"):format(name, times[11] * 1000))
end

local function corner_to_corner() assert(ai.find_path(vec3(0, 1, 0), vec3(63, 1, 63))) end

world.fill(vec3(0, 0, 0), vec3(63, 0, 63), "base:stone")
time("Across an open floor of 64²", corner_to_corner)
for i = 1, 7 do
    world.fill(vec3(i * 8, 1, i % 2 == 0 and 2 or 0), vec3(i * 8, 3, i % 2 == 0 and 63 or 61), "base:stone")
end
time("The same with seven walls", corner_to_corner)

world.fill(vec3(1000, 0, 0), vec3(2000, 0, 1000), "base:stone")
time(
    "To a goal out of reach, until the budget ends",
    function() assert(not ai.find_path(vec3(1500, 1, 500), vec3(0, 1, 0))) end
)

local stops = {}
for i = 1, 500 do
    stops[i] = vec3(i * i * 37 % 1009, 0, i * i * i * 11 % 1013)
end
time("A tour of 500 stops", function() ai.route(stops) end)
