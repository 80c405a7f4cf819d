-- Times the world's calls as a script makes them: gloam exec bench/edits.lua

---@param name string
---@param count integer How many times the work does what is counted.
---@param work fun()
local function time(name, count, work)
    local start = os.clock()
    work()
    local seconds = os.clock() - start
    print(("%-12s %10.2f ms %14.0f a second"):format(name, seconds * 1000, count / seconds))
end

---Walks a room 100 blocks a side, a layer at a time.
---@param i integer
---@return Vec3
local function place(i) return vec3(10 + i % 100, 10 + math.floor(i / 10000) % 100, 10 + math.floor(i / 100) % 100) end

for _, name in ipairs({ "stone", "air" }) do
    local low = name == "air" and 6 or 5
    time("fill " .. name, 1, function()
        world.fill(vec3(low, low, low), vec3(137 - low, 137 - low, 137 - low), "base:" .. name)
        world.light(vec3(low, 60, 60))
    end)
end

time("lamps", 10000, function()
    for i = 1, 10000 do
        world.set_block(vec3(60, 60, 60), i % 2 == 1 and "base:glowstone" or "base:air")
        world.light(vec3(63, 60, 60))
    end
end)

time("edits", 100000, function()
    for i = 1, 100000 do
        world.set_block(place(i), "base:stone")
        if i % 100 == 0 then world.light(place(i)) end
    end
end)

time("reads", 10000000, function()
    for _ = 1, 10 do
        for i = 0, 999999 do
            world.get_block(vec3(10 + i % 100, 10 + math.floor(i / 100) % 100, 10 + math.floor(i / 10000)))
        end
    end
end)

time("scans", 10000000, function()
    local found = 0
    for y = 10, 1009 do
        for z = 10, 109 do
            for x = 10, 109 do
                if world.get_block(vec3(x, y, z)) == "base:stone" then found = found + 1 end
            end
        end
    end
    assert(found >= 100000)
end)
