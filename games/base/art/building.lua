-- What is made rather than found: masonry, cloth, glass and lamps.
local colours = require("base.colours")
local paint = require("base.art.paint")
local patterns = require("base.art.patterns")
local define, random, shade = paint.define, paint.random, paint.shade

local cobblestone = patterns.cobbles(0x8a8a8e, 4, 0x58585e)
local stone_bricks = patterns.bricks(0x86868b, 0x58585e, 16, 8)
define("cobblestone", cobblestone)
define("mossy_cobblestone", patterns.mossy(cobblestone))
define("cobbled_deepslate", patterns.cobbles(0x55555d, 4, 0x303036))
define("stone_bricks", stone_bricks)
define("mossy_stone_bricks", patterns.mossy(stone_bricks))
define("bricks", patterns.bricks(0xa3553f, 0xb0a398, 8, 4))
define("smooth_stone", patterns.polished(0xa2a2a5))
define("iron_block", patterns.polished(0xd6d8dc))
define("gold_block", patterns.polished(0xf2c83e))
define("copper_block", patterns.polished(0xc4704f))
define("wool", patterns.weave(0xf4f4f4))

local shelf = patterns.planks(colours.woods[1].planks)
define("bookshelf", function(x, y)
    local row, book = math.floor(y / 8), math.floor((x + 1) / 2)
    if paint.inset(x, y) == 0 or y == 7 or y == 8 then return shelf(x, 0) end
    if y % 8 < 1 + 2.5 * random(book, row, 71) then return 0x33261a end
    local cover = ({ 0x9c3a32, 0x37598f, 0x4c7d42, 0xb08e3c, 0x6d4682 })[math.floor(5 * random(book, row, 72)) + 1]
    return y % 8 == 4 and paint.mix(cover, 0xe8d8a0, 0.5) or shade(cover, x % 2 * 2 - 1)
end)

---@param alpha number
---@return Recipe
local function glass(alpha)
    return function(x, y)
        if paint.inset(x, y) == 0 then return shade(0xdcebf0, random(x, y, 73) * 2 - 1.5), 0.9 end
        local glint = x + y == 7 and x > 1 and y > 1 or x + y == 23 and x > 10 and y > 10
        return 0xe4f2f7, glint and 0.3 + alpha or alpha
    end
end
define("glass", glass(0.08))
define("stained_glass", glass(0.5))

define("glowstone", function(x, y)
    local tone, edge, slope = paint.pebbles(x, y, 75, 4)
    if edge < 0.7 then return 0x9c6428 end
    return shade(tone > 0.5 and 0xffdc8c or 0xeaae52, 3 * slope - 0.5)
end)
define("lamp", function(x, y)
    local inset = paint.inset(x, y)
    local brace = inset < 3 and math.abs(x - 7.5) == math.abs(y - 7.5)
    if inset == 0 or brace then return shade(0x55505a, random(x, y, 76)) end
    return shade(0xffffff, math.min(inset - 5, 0))
end)
define("torch", function(x, y)
    if y < 9 then return ({ 0xfff0b0, 0xffc850, 0xf08a28 })[math.max(y - 5, 1)] end
    return shade(0x6b4d2c, x % 2 * 2 - 1 - (y - 9) / 4)
end)
define("flame", function() return 0xffe9a0 end)
