-- Benches, chests and machines.
local colours = require("base.colours")
local paint = require("base.art.paint")
local patterns = require("base.art.patterns")
local define, inset, random, shade = paint.define, paint.inset, paint.random, paint.shade

local planks = patterns.planks(colours.woods[1].planks)
local masonry = patterns.cobbles(0x808086, 4, 0x5c5c62)

---@param top Recipe
---@param under Recipe
---@return Recipe
local function over(top, under)
    return function(x, y) return top(x, y) or under(x, y) end
end

---@param colour integer
---@param width integer
---@param margin? integer
---@return Recipe
local function rim(colour, width, margin)
    return function(x, y)
        local depth = inset(x, y) - (margin or 0)
        return depth < width and shade(colour, random(x, y, 91) + (x + y < 15 and 0.5 or -1.5)) or nil
    end
end

local tools = paint.sprite(
    [[
    ggg...hh.. ggg...gG.. .h....gGG. .h....gG.. .h....gGG. .h....gG.. .h....g... .......... .......... ..........
]],
    { g = 0x9a9ca4, G = 0xd0d2d8, h = 0x4f3820 }
)
define("workbench", function(x, y)
    if y < 3 then return shade(0x8a6238, y == 2 and -3 or random(x, y, 92)) end
    return (x < 2 or x > 13) and shade(0x5f4428, x % 2) or tools(x, y) or planks(x, y)
end)
define(
    "workbench_top",
    over(
        rim(0x6b4a2a, 2),
        function(x, y) return shade(0xc09458, (x % 4 == 1 or y % 4 == 1) and -3 or random(x, y, 93)) end
    )
)

define("furnace", over(rim(0x66666c, 1), masonry))
local hearth = paint.sprite(
    [[
    dddddddd .kkkkkk. ........ ..dddd.. .dkkkkd. dkkkrkkd dkrkorkd droyyord doywwyod dddddddd ........ ........
]],
    { d = 0x4a4a50, k = 0x1c1618, r = 0xb83c14, o = 0xf08420, y = 0xffc848, w = 0xfff0b0 }
)
define("furnace_front", over(hearth, over(rim(0x66666c, 1), masonry)))

local boards = patterns.planks(0xb47c34)
define("chest_top", over(rim(0x4a3018, 1, 1), boards))
define(
    "chest",
    function(x, y)
        return (x < 2 or x > 13 or y < 3 or y == 7 or y == 15) and shade(0x4a3018, random(x, y, 94)) or boards(x, y)
    end
)

define("tnt", function(x, y)
    if y >= 6 and y <= 9 then return (x + y) % 4 < 2 and 0x2a2428 or 0xf0c838 end
    return shade(0xcc3c28, ({ 1.5, 0.5, -0.5, -3.5 })[x % 4 + 1])
end)
define("tnt_top", function(x, y)
    if inset(x, y) > 6 then return 0x2a2428 end
    return shade(0xcc3c28, (x % 4 == 3 or y % 4 == 3) and -4 or x % 4 == 1 and y % 4 == 1 and 3 or 0)
end)

define("wire_off", patterns.grain(0x7a2a20, 1.5))
define("wire_on", patterns.grain(0xff5030, 1.5))
define("power_block", over(rim(0x7a2a20, 1), patterns.cobbles(0xe84028, 3, 0xa02418)))
local piston_face = over(rim(0x8c8e94, 1), planks)
define("piston_face", piston_face)
define(
    "piston_sticky",
    function(x, y)
        return inset(x, y) > 2.6 + 1.6 * random(x, y, 95) and shade(0x78b858, 3 * paint.noise(x, y, 96, 4, 4) - 1)
            or piston_face(x, y)
    end
)

define(
    "oak_sapling",
    paint.sprite(
        [[
    ....LL.... ..LLlLL... .LlLLlLLL. .LLl.hLlLL ..L.hh.lL.
    LLl.h.L... lLLhh.LLl. .l..hhhlL. ....h..... ....h..... ...hh.....
]],
        { L = 0x62a040, l = 0x447830, h = 0x715637 }
    )
)
