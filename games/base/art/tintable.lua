-- Grey textures that imported blocks tint, so that a few patterns serve a thousand blocks.
local paint = require("base.art.paint")
local patterns = require("base.art.patterns")
local inset, noise, random, shade = paint.inset, paint.noise, paint.random, paint.shade
local abs, floor = math.abs, math.floor

local grey = 0xececec
local tones = { W = 0xffffff, g = 0xdcdcdc, d = 0xa8a8a8 }
local planks = patterns.planks(grey)

---@type table<string, Recipe>
local recipes = {
    rock = patterns.rock(grey),
    grain = patterns.grain(grey, 1.8),
    plain = patterns.grain(0xf4f4f4, 0.7),
    cells = patterns.cobbles(grey, 4, 0xb0b0b0),
    polished = patterns.polished(0xf4f4f4),
    bricks = patterns.bricks(grey, 0xa0a0a0, 16, 8),
    small_bricks = patterns.bricks(grey, 0x909090, 8, 4),
    planks = planks,
    log = patterns.bark(grey),
    rings = patterns.rings(0xffffff, 0xd0d0d0),
    leaves = patterns.leaves(grey),
    wool = patterns.weave(grey),
    blades = patterns.blades(grey, 12),
}

function recipes.tiles(x, y)
    local joint = (x % 8 == 7 or y % 8 == 7) and -4.5 or (x % 8 == 0 or y % 8 == 0) and 1 or 0
    return shade(grey, joint + 1.6 * random(floor(x / 8), floor(y / 8), 81) + noise(x, y, 82, 8, 8) - 1.3)
end

function recipes.chiseled(x, y)
    return shade(grey, ({ [0] = 0, 0.6, -4, 0.6, 0, -3.5, 0.8, 0 })[inset(x, y)] + random(x, y, 83) - 0.5)
end

function recipes.pillar(x, y) return shade(grey, (x % 4 == 3 and -2.2 or 0.3) + 1.4 * noise(x, y, 84, 16, 2) - 0.7) end

---@param inside Recipe
---@return Recipe
local function framed(inside)
    return function(x, y)
        if inset(x, y) > 1 then return inside(x, y) end
        return shade(grey, (inset(x, y) == 0 and -5 or -2) + random(x, y, 85))
    end
end

recipes.crate = framed(planks)
recipes.machine = framed(patterns.cobbles(grey, 4, 0xc0c0c0))
recipes.machine_front = framed(function(x, y)
    local mouth = abs(x - 7.5) < (y == 8 and 3 or 4) and y >= 8 and y <= 12 or abs(x - 7.5) < 4 and y == 4
    return mouth and 0x383838 or recipes.plain(x, y)
end)
recipes.door_bottom = framed(
    function(x, y) return shade(planks(y, x) or 0, (inset(x, y) == 2 or y == 8) and -3 or 0) end
)
recipes.door_top = framed(function(x, y)
    local window = y > 2 and y < 11 and y ~= 7 and x > 2 and x < 13 and abs(x - 7.5) > 1
    return not window and planks(y, x) or nil
end)
recipes.trapdoor = framed(function(x, y)
    local window = inset(x, y) > 2 and abs(x - 7.5) > 1.5 and abs(y - 7.5) > 1.5
    return not window and planks(x, y) or nil
end)

function recipes.chest(x, y) return (y == 2 or y == 6 or y == 15 or x == 1 or x == 14) and 0x606060 or planks(x, y) end

function recipes.barrel(x, y) return (y == 3 or y == 12) and 0x707070 or planks(y, x) end

function recipes.bale(x, y) return (y == 3 or y == 12) and 0xc07860 or shade(grey, 3.5 * noise(x, y, 86, 16, 3) - 2) end

function recipes.grate(x, y) return (x % 5 == 0 or y % 5 == 0) and shade(grey, 2 * random(x, y, 87) - 1) or nil end

function recipes.bars(x, y)
    return (x % 5 == 2 or x % 5 == 3 or y == 7) and shade(0xb8b8b8, x % 5 == 2 and 1.5 or -1.5) or nil
end

function recipes.ladder(x, y)
    local rung, side = y % 4 >= 1 and y % 4 <= 2 and x > 0 and x < 15, abs(abs(x - 7.5) - 5) < 1
    return (rung or side) and shade(grey, (rung and (y % 4 == 1 and 1 or -1) or -3) + random(x, y, 88) - 0.5) or nil
end

function recipes.vine(x, y)
    local tone, edge, slope = paint.pebbles(x, y, 89, 6)
    return tone > 0.3 and edge > 0.35 and shade(grey, 2 * tone - 1.5 + 2.5 * slope) or nil
end

function recipes.stalks(x, y)
    local sway = floor(x + 2.4 * noise(floor(x / 4), y, 90, 16, 3))
    local leaf = random(floor(x / 2), y, 91) > 0.72
    return abs(x - 7.5) < 6
            and (sway % 4 == 1 or leaf and sway % 4 < 3)
            and shade(grey, 3 * random(x, floor(y / 3), 92) - 2)
        or nil
end

function recipes.crop(x, y)
    local top = 1 + 4 * random(floor(x / 3), 0, 93)
    local ear = y < top + 5 and x % 3 == 2 and y % 2 == 0
    return y >= top and (x % 3 == 1 or ear) and shade(grey, y < top + 5 and 1 or -2) or nil
end

function recipes.web(x, y)
    local radius = math.sqrt((x - 7.5) ^ 2 + (y - 7.5) ^ 2)
    return (x == y or x + y == 15 or x == 7 or y == 8 or radius < 8 and radius % 3.4 < 0.7) and 0xf0f0f0 or nil
end

function recipes.flames(x, y)
    local height = 5 + 11 * noise(x, 0, 94, 8, 1) * (1 - abs(x - 7.5) / 12)
    return 15 - y < height and (15 - y < height * 0.55 and 0xffffff or 0xf0b890) or nil
end

function recipes.spike(x, y)
    return abs(x - 7.5) < 1 + y * 0.2 and shade(grey, (7.5 - x) * 0.7 + 2 * random(0, floor(y / 2), 95) - 1.5) or nil
end

function recipes.pad(x, y)
    local radius = math.sqrt((x - 7.5) ^ 2 + (y - 7.5) ^ 2)
    return radius < 7.2
            and not (y > 7 and abs(x - 7.5) < (y - 6) / 5)
            and shade(grey, radius > 6 and -2 or random(x, y, 96))
        or nil
end

recipes.shrub = paint.sprite(
    [[
    ....WW.g....
    ..gWWgWWg...
    .WWggdgWWWg.
    gWgdgWgdggW.
    .ggWWdgWgdgg
    ..dggdgggd..
    ...d.dd.d...
    .....dd.....
    .....dd.....
]],
    tones
)
recipes.coral = paint.sprite(
    [[
    ..W...W..W..
    W.g..Wg..g.W
    .gg.W.g.gg.g
    ..gdg.gdg.g.
    W..dd.dd.dg.
    .gd.dddddd..
    ...ddddd....
    .....dd.....
]],
    tones
)
recipes.crystal = paint.sprite(
    [[
    .....W....
    ....WWg...
    .W..WWg..W
    .Wg.WWg.Wg
    .WWgWggWWd
    ..WgWgdWd.
    ..ggggdgd.
]],
    tones
)
recipes.mushroom = paint.sprite("..WWWW.. .WWWgWg. ggggggdd ...Wg... ...Wg...", tones)

for name, recipe in pairs(recipes) do
    paint.define("grey_" .. name, recipe)
end

---@param across number Pixels from the left of the track.
---@param along number
---@return integer?
local function track(across, along)
    if abs(abs(across - 7.5) - 4.5) < 1.01 then return abs(across - 7.5) < 4.5 and 0xbcbcc0 or 0x8c8c92 end
    return abs(across - 7.5) < 7 and along % 4 >= 1 and along % 4 < 3 and 0x6e5232 or nil
end
paint.define("rail", track)
paint.define("rail_across", function(x, y) return track(y, x) end)
paint.define("rail_corner", function(x, y)
    local dx, dy = 15.5 - x, 15.5 - y
    return track(15.5 - math.sqrt(dx * dx + dy * dy), math.atan2(dy, dx) * 7.6)
end)
