-- Builds a city of 256 towers, with rooms, windows and lamps: gloam exec bench/city.lua --world city.gloam

local plots, plot_side, storey = 16, 24, 4
local walls = { "bricks", "stone_bricks", "sandstone", "terracotta", "smooth_stone", "calcite" }

---@param corner Vec3
---@param side integer
---@param wall string
local function add_storey(corner, side, wall)
    world.fill(corner, corner + vec3(side, storey, side), wall)
    world.fill(corner + vec3(1, 1, 1), corner + vec3(side - 1, storey - 1, side - 1), "base:air")
    for along = 2, side - 2, 2 do
        for across = 0, side, side do
            world.fill(corner + vec3(along, 2, across), corner + vec3(along, 3, across), "base:glass")
            world.fill(corner + vec3(across, 2, along), corner + vec3(across, 3, along), "base:glass")
        end
    end
    world.set_block(corner + vec3(side / 2, storey - 1, side / 2), "base:glowstone")
end

world.fill(vec3(0, -2, 0), vec3(plots * plot_side, 0, plots * plot_side), "base:cobblestone")
math.randomseed(1)
for x = 0, plots - 1 do
    for z = 0, plots - 1 do
        local side, wall = 2 * math.random(5, 8), "base:" .. walls[math.random(#walls)]
        for level = 0, math.random(2, 14) do
            add_storey(vec3(x * plot_side + 4, level * storey, z * plot_side + 4), side, wall)
        end
        world.set_block(vec3(x * plot_side + 1, 1, z * plot_side + 1), "base:torch")
    end
end
