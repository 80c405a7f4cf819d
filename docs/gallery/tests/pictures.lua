local shot = {}

events.on("draw", function()
    if not shot.from then return end
    camera.set({ position = shot.from, look_at = shot.to, fov = shot.fov })
    for _, light in ipairs(shot.lights) do
        draw.light(light[1], light[2])
    end
    for key, value in pairs(shot.settings) do
        settings.override(key, value)
    end
end)

local function take(name, hour, from, to, more)
    more = more or {}
    sky.set_time(hour)
    player.flying, player.position = true, from
    shot.from, shot.to, shot.fov = from, to, more.fov or 55
    shot.lights, shot.settings = more.lights or {}, more.settings or {}
    test.step(2)
    test.screenshot(name .. ".jpg")
end

take("sunset", 17.83, vec3(-640, 44, 1215), vec3(-740, 44, 1232))
take("lake", 15.6, vec3(-700, 6, 1215), vec3(-660, 8, 1115))
take("night", 19.4, vec3(-742, 16, 1196), vec3(-642, 27, 1190), {
    fov = 65,
    settings = { ["sky.moon"] = 0.27, ["fog.mode"] = "height", ["fog.height"] = 2, ["fog.falloff"] = 0.3 },
})

local foot = assert(world.surface(-752, 1205))
local brushes = {}
math.randomseed(2)
for i = 0, 39 do
    local along = i % 20 / 19 * 2 - 1
    local at = foot + vec3(math.random() * 5 - 2.5, 0, along * 19)
    local top = at + vec3(math.random() * 2, 17 + 9 * math.random() - 9 * along * along, 0)
    brushes[i + 1] = { shape = "capsule", at = at, to = top, radius = 1.8 + 1.6 * math.random(), blend = 1 }
end
brushes[41] = { shape = "capsule", at = foot + vec3(-9, 4, 4), to = foot + vec3(9, 4, 4), radius = 7, cut = true }
world.sculpt(brushes, "base:sandstone", 2)
take("cliff", 14.6, foot + vec3(44, 27, 36), foot + vec3(10, 6, 0))

local eye = vec3(-182.5, -50.5, -15.5)
for x = 7, 52, 9 do
    for z = -22, 22, 11 do
        local floor = world.raycast(eye, vec3(x, -17 + (x + z) % 7, z + x % 4), 70, { entities = false })
        local above = floor and floor.block + vec3(0, 1, 0)
        if above and world.get_block(above) == "base:air" and select(2, world.light(above)) < 8 then
            world.set_block(above, "base:torch")
        end
    end
end
take("cave", 12, eye, eye + vec3(20, -8, 0), {
    fov = 70,
    lights = {
        { eye + vec3(3, -2, 2), { mode = "mixed", colour = 0xffda91, range = 14, radius = 2.5, brightness = 16 } },
    },
    settings = { ["light.darkest"] = 0.035 },
})

local hall = vec3(0, -300, 0)
world.fill(hall + vec3(-10, -1, -10), hall + vec3(10, 7, 10), "base:stone_bricks")
world.fill(hall + vec3(-9, -1, -9), hall + vec3(9, -1, 9), "base:calcite")
world.fill(hall + vec3(-9, 0, -9), hall + vec3(9, 6, 9), "base:air")
for i = 0, 3 do
    local base = hall + vec3(i % 2 * 8 - 4, 0, math.floor(i / 2) * 7 - 6)
    world.fill(base, base + vec3(0, 6, 0), "base:smooth_stone")
end
world.set_block(hall + vec3(0, 0, -2), "base:gold_block")
world.fill(hall + vec3(-1, 0, 2), hall + vec3(-1, 1, 2), "base:orange_stained_glass")
local lights = {}
for i, colour in ipairs({ 0xff4030, 0x40ff60, 0x4070ff }) do
    local at = hall + ({ vec3(-6, 2, -2), vec3(0.5, 2.5, -7), vec3(7, 2, -2) })[i]
    lights[i] = { at, { mode = "mixed", colour = colour, range = 20, radius = 2, brightness = 26 } }
    entities.spawn("bulb", at - vec3(0, 0.2, 0), { tint = colour })
end
lights[4] = { hall + vec3(0, 5, 8), { colour = 0xffe0c0, range = 24, radius = 4, brightness = 7 } }
take("lamps", 12, hall + vec3(2.5, 3.5, 9), hall + vec3(0, 1.3, -3), { fov = 65, lights = lights })

for _, bulb in ipairs(entities.near(hall, 20, "bulb")) do
    bulb:remove()
end
local spot = { kind = "spot", direction = vec3(0.04, -0.22, -1), angle = 15, softness = 0.08, range = 40 }
spot.mode, spot.brightness, spot.cookie = "mixed", 380, "gallery:window"
take("cookie", 12, hall + vec3(2.8, 3, 3.5), hall + vec3(0, 2, -8), {
    lights = { { hall + vec3(-0.2, 5.5, 7), spot }, { hall + vec3(7, 4, -2), { colour = 0x8090ff, range = 30 } } },
})

local room = assert(world.surface(-800, 1240)) + vec3(0, 2, 0)
world.fill(room + vec3(-7, -1, -7), room + vec3(7, 8, 7), "base:stone_bricks")
world.fill(room + vec3(-6, -1, -6), room + vec3(6, -1, 6), "base:calcite")
world.fill(room + vec3(-6, 0, -6), room + vec3(6, 7, 6), "base:air")
for i, colour in ipairs({ "red", "yellow", "light_blue" }) do
    local sill = room + vec3(-7, 2, 4 * i - 9)
    world.fill(sill, sill + vec3(0, 4, 1), "base:" .. colour .. "_stained_glass")
end
take("glass", 15.2, room + vec3(4.5, 3, 6), room + vec3(-4, 2.3, -1), { fov = 70 })
