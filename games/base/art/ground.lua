-- Rock, soil, ores and fluids.
local paint = require("base.art.paint")
local patterns = require("base.art.patterns")
local define, noise, random, shade = paint.define, paint.noise, paint.random, paint.shade

local stone = patterns.rock(0x85858a)

---@type Recipe
local function deepslate(x, y) return shade(0x4c4c55, 4.6 * noise(x, y, 41, 3, 16) + random(x, y, 41) - 3) end

---@type Recipe
local function dirt(x, y)
    local tone, edge, slope = paint.pebbles(x, y, 5, 6)
    if tone > 0.93 and edge > 0.9 then return shade(0x94877a, 3 * slope) end
    return shade(0x86603f, 2 * tone + 1.5 * slope + random(x, y, 1) - (edge < 0.4 and 2.6 or 1.3))
end

---@param colour integer
---@return Recipe
local function turf(colour)
    return function(x, y)
        local tuft = random(x, y, 43) > 0.86 and 1.3 or random(x, (y - 1) % 16, 43) > 0.86 and -1 or 0
        return shade(colour, tuft + 1.7 * noise(x, y, 44, 4, 4) + 0.9 * random(x, y, 45) - 1.3)
    end
end

define("stone", stone)
define("deepslate", deepslate)
define("granite", patterns.rock(0x9c6c59, 0xbd9482))
define("diorite", patterns.rock(0xc4c4c2, 0x8a8a8f))
define("andesite", patterns.rock(0x8b8e8c, 0x9fa29e))
define("tuff", patterns.rock(0x6c6e66, 0x83857b))
define("calcite", patterns.rock(0xdcdedb))
define("dripstone_block", patterns.bark(0x8c705e))
define("basalt", patterns.bark(0x4f4f56))
define("netherrack", patterns.cobbles(0x7a3432, 6, 0x561f21))
define("obsidian", patterns.cobbles(0x251a38, 3, 0x120d1e))
define("bedrock", patterns.cobbles(0x66666a, 5, 0x28282c))
define("amethyst_block", patterns.cobbles(0x9169cb, 4, 0x6646a0))
define("gravel", patterns.cobbles(0x8b8481, 6, 0x6b6564))
define("magma_block", patterns.cobbles(0x5c2419, 3, 0xff8a24))

define("dirt", dirt)
define("sand", patterns.grain(0xdccb98, 1.3))
define("red_sand", patterns.grain(0xc06b2e, 1.3))
define("clay", patterns.grain(0x9ea5b2, 1))
define("mud", patterns.grain(0x463d3c, 2))
define("terracotta", patterns.grain(0x9b5f44, 0.9))
define("moss_block", turf(0x5c8032))
define("sandstone_top", patterns.grain(0xd8c590, 1))
define("sandstone", function(x, y) return shade(0xd6c28c, (y % 5 == 4 and -2 or 0) + 2 * noise(x, y, 47, 3, 8) - 1) end)

local covers = {
    grass_block = turf(0x74a046),
    dry_grass_block = turf(0xa9a550),
    podzol = patterns.cobbles(0x6b4c24, 7, 0x52401f),
    snow_block = function(x, y) return shade(0xe9eff6, 0.9 * random(x, y, 49) + 0.7 * noise(x, y, 50, 4, 4) - 1) end,
}
for name, cover in pairs(covers) do
    define(name, cover)
    define(name .. "_side", patterns.fringe(cover, dirt))
end

local ores = {
    coal = 0x2b2b30,
    iron = 0xd6a98a,
    copper = 0xd97a4c,
    gold = 0xf2c93c,
    redstone = 0xd92525,
    lapis = 0x2d55c8,
    diamond = 0x62e3de,
    emerald = 0x2fcf68,
}
for name, colour in pairs(ores) do
    define(name .. "_ore", patterns.ore(stone, colour))
    define("deepslate_" .. name .. "_ore", patterns.ore(deepslate, colour))
end

---@param alpha number
---@return Recipe
local function ice(alpha)
    return function(x, y)
        local glint = (x + y) % 11 == 3 and noise(x, y, 51, 4, 4) > 0.5
        return shade(0x9cc0ee, glint and 2.4 or 1.8 * noise(x + y, y, 52, 3, 3) - 0.9), alpha
    end
end
define("ice", ice(0.8))
define("packed_ice", ice(1))

define("water", function(x, y) return shade(0x3580b4, 1.2 * noise(x, y, 53, 3, 6) - 0.6), 0.7 end)
define("lava", function(x, y)
    local tone, edge = paint.pebbles(x, y, 55, 3)
    local heat = 1 - edge / 3.2 + 0.4 * noise(x, y, 56, 6, 6) - 0.3 * tone
    return heat > 0.95 and 0xffc04a or heat > 0.65 and 0xf98a22 or heat > 0.3 and 0xe55f14 or 0xc2400e
end)
