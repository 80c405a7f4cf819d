-- The two islands, and what is built on them. `cay` and `fort` give places from the middle of each one's ground.
local islands = {}
local GROUND, APART = 4, 150

---@param x number
---@param y number
---@param z number
---@return Vec3
function islands.cay(x, y, z) return vec3(x, GROUND + y, z) end

---@param x number
---@param y number
---@param z number
---@return Vec3
function islands.fort(x, y, z) return vec3(APART + x, GROUND + y, z) end

local east, _, south = noise.position()
local ripple = noise.simplex({ wavelength = 18, octaves = 2 })

---@param x number
---@param z number
---@param top number
---@param slope number
---@return Noise
local function cone(x, z, top, slope)
    return ripple + top - noise.sqrt((east - x) * (east - x) + (south - z) * (south - z)) * slope
end

local shores = noise.max(noise.min(noise.max(cone(0, 0, 12, 0.34), cone(APART, 0, 13, 0.34)), GROUND), -7)
local height = noise.max(shores, noise.max(cone(-8, -36, 20, 1.1), cone(APART + 14, -40, 24, 1.2)))
terrain.define({
    height = height,
    sea_level = 1,
    biomes = {
        { where = 3.4 - height, top = "base:sand", under = "base:sand" },
        { where = height - 6, trees = { bush = 0.2, acacia = 0.08 } },
        { plants = { ["base:short_grass"] = 0.12, ["base:dandelion"] = 0.01, ["base:poppy"] = 0.01 } },
    },
})

---@alias Place fun(x: number, y: number, z: number): Vec3

---@param at Place
---@param name string
---@param corners number[] The low one, and then the high one.
local function fill(at, name, corners)
    world.fill(at(corners[1], corners[2], corners[3]), at(corners[4], corners[5], corners[6]), "base:" .. name)
end

---@param foot Vec3
local function palm(foot)
    local lean = math.random(0, 1) * 2 - 1
    world.fill(foot - vec3(0, 2, 0), foot + vec3(0, 3, 0), "base:jungle_log")
    world.fill(foot + vec3(lean, 3, 0), foot + vec3(lean, 6, 0), "base:jungle_log")
    local crown = foot + vec3(lean, 7, 0)
    world.fill(crown - vec3(1, 0, 1), crown + vec3(1, 0, 1), "base:jungle_leaves")
    for _, way in ipairs({ vec3(1, 0, 0), vec3(-1, 0, 0), vec3(0, 0, 1), vec3(0, 0, -1) }) do
        for step = 2, 4 do
            world.set_block(crown + way * step - vec3(0, step == 4 and 1 or 0, 0), "base:jungle_leaves")
        end
    end
end

---A jetty to the south, with the ship at its end.
---@param at Place
local function harbour(at)
    fill(at, "spruce_planks", { -1, -2, 25, 1, -2, 42 })
    fill(at, "air", { -1, -1, 25, 1, 1, 42 })
    for z = 30, 42, 6 do
        for x = -2, 2, 4 do
            fill(at, "spruce_log", { x, -11, z, x, -1, z })
            world.set_block(at(x, 0, z), "base:torch")
        end
    end
    for x = -8, 11 do
        local beam = math.min(3, math.floor((12 - x) / 2))
        fill(at, "dark_oak_planks", { x, -4, 46 - beam, x, -1, 46 + beam })
        if beam > 0 then
            fill(at, "oak_planks", { x, -2, 47 - beam, x, -2, 45 + beam })
            fill(at, "air", { x, -1, 47 - beam, x, -1, 45 + beam })
        end
    end
    fill(at, "air", { -1, -1, 43, 1, -1, 43 })
    fill(at, "dark_oak_planks", { -9, -3, 43, -6, 1, 49 })
    fill(at, "spruce_log", { 4, -1, 46, 4, 13, 46 })
    fill(at, "white_wool", { 5, 3, 42, 5, 10, 50 })
    fill(at, "red_wool", { 5, 6, 42, 5, 7, 50 })
    fill(at, "black_wool", { 1, 12, 46, 3, 13, 46 })
end

---@param at Place
local function camp(at)
    fill(at, "oak_planks", { -16, 0, -6, -10, 2, 0 })
    fill(at, "air", { -15, 0, -5, -11, 2, -1 })
    fill(at, "air", { -10, 0, -3, -10, 1, -2 })
    for step = 0, 3 do
        fill(at, "yellow_wool", { -17 + step, 3 + step, -7 + step, -9 - step, 3 + step, 1 - step })
    end
    world.set_block(at(-15, 0, -5), "base:torch")
    -- Too high to jump, but not from a crate.
    fill(at, "mossy_cobblestone", { 11, 0, 6, 14, 1, 9 })
    for x = -2, 2 do
        fill(
            at,
            x % 2 == 0 and "red_wool" or "white_wool",
            { 6 + x, 3 - math.abs(x), -14, 6 + x, 3 - math.abs(x), -10 }
        )
    end
    fill(at, "spruce_log", { 6, 0, -14, 6, 2, -14 })
    for _, z in ipairs({ -14, -10 }) do
        fill(at, "spruce_log", { 4, 0, z, 4, 0, z })
        fill(at, "spruce_log", { 8, 0, z, 8, 0, z })
    end
    fill(at, "mossy_cobblestone", { -3, 0, 5, 1, 1, 5 })
end

---@param at Place
local function fortress(at)
    fill(at, "cobblestone", { -15, -1, -15, 15, -1, 12 })
    fill(at, "stone_bricks", { -15, 0, -15, 15, 3, 12 })
    for step = -15, 15, 2 do
        fill(at, "stone_bricks", { step, 4, -15, step, 4, 12 })
    end
    fill(at, "air", { -14, 0, -14, 14, 4, 11 })
    fill(at, "air", { -1, 0, 12, 1, 2, 12 })
    for _, corner in ipairs({ { -15, -15 }, { 15, -15 }, { -15, 12 }, { 15, 12 } }) do
        local x, z = corner[1], corner[2]
        fill(at, "mossy_stone_bricks", { x - 1, 0, z - 1, x + 1, 7, z + 1 })
        world.set_block(at(x, 8, z), "base:glowstone")
    end
    for _, post in ipairs({ { -3, 14 }, { 3, 14 }, { -7, -1 }, { 7, -1 }, { -12, -11 }, { 12, 8 }, { -11, 8 } }) do
        world.set_block(at(post[1], 0, post[2]), "base:spruce_log")
        world.set_block(at(post[1], 1, post[2]), "base:torch")
    end
    fill(at, "spruce_planks", { -9, 0, 3, -5, 1, 4 })
    fill(at, "spruce_planks", { 5, 0, 2, 6, 1, 6 })
    fill(at, "bricks", { -4, 0, -14, 4, 4, -7 })
    fill(at, "air", { -3, 0, -13, 3, 3, -8 })
    fill(at, "air", { -1, 0, -7, 0, 2, -7 })
    fill(at, "gold_block", { -3, 0, -13, -2, 0, -12 })
    fill(at, "gold_block", { 3, 0, -13, 3, 1, -13 })
    world.set_block(at(-3, 1, -13), "base:torch")
end

function islands.build()
    for _, at in ipairs({ islands.cay, islands.fort }) do
        for step = 1, 13 do
            local angle = step * 2 * math.pi / 14
            local middle = at(math.sin(angle) * 25, 0, math.cos(angle) * 25)
            palm(world.surface(middle.x, middle.z) or middle)
        end
        harbour(at)
    end
    camp(islands.cay)
    fortress(islands.fort)
end

return islands
