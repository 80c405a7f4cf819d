-- Trees, grass and flowers.
local colours = require("base.colours")
local paint = require("base.art.paint")
local patterns = require("base.art.patterns")
local define, noise, random, shade = paint.define, paint.noise, paint.random, paint.shade

for _, wood in ipairs(colours.woods) do
    define(wood.name .. "_planks", patterns.planks(wood.planks))
    if wood.name ~= "birch" then define(wood.name .. "_log", patterns.bark(wood.bark)) end
    define(wood.name .. "_log_top", patterns.rings(wood.planks, wood.bark))
    define(wood.name .. "_leaves", patterns.leaves(wood.leaves, wood.accent))
end
define("maple_leaves", patterns.leaves(0xc9642a, 0xdc9330))
define("birch_log", function(x, y)
    if noise(x, y, 61, 4, 16) > 0.78 then return shade(0x45403a, 3 * random(x, y, 62)) end
    return shade(0xdcd9cc, 1.8 * noise(x, y, 63, 8, 3) - 1.2)
end)

define("cactus", function(x, y)
    if x % 4 == 1 and (y + x) % 5 == 0 then return 0xe2dfa8 end
    return shade(0x558a3c, ({ -2.5, 1, 0.4, -0.8 })[x % 4 + 1] + random(x, y, 64) - 0.5)
end)
define("cactus_top", patterns.rings(0x69a04a, 0x4a7a35))
---@type Recipe
local function pumpkin(x, y)
    return shade(0xd57d1f, ({ -3, -0.5, 0.8, 0, -1 })[x % 5 + 1] - (paint.inset(8, y) == 0 and 1.5 or 0))
end
define("pumpkin", pumpkin)
for name, inside in pairs({ pumpkin_face = 0x3a1c08, pumpkin_face_lit = 0xffe890 }) do
    local cuts = paint.sprite(
        [[
        ..o......o.. .ooo....ooo. .ooo....ooo. ............ .....oo.....
        ............ oo.oo..oo.oo .oooooooooo. ..oo.oo.oo.. ............ ............ ............
    ]],
        { o = inside }
    )
    define(name, function(x, y) return cuts(x, y) or pumpkin(x, y) end)
end
define(
    "pumpkin_top",
    function(x, y) return paint.inset(x, y) >= 7 and 0x5f6428 or patterns.rings(0xd57d1f, 0xb86618)(x, y) end
)

define("short_grass", patterns.blades(0x74a046, 12))
define("dry_grass", patterns.blades(0xb3ab58, 13))
define("sugar_cane", function(x, y)
    if x % 5 < 2 or x % 5 > 3 then return x % 5 == 4 and (y + x * 2) % 8 == 1 and 0x6fa548 or nil end
    return shade(0x8fbf5e, (y + math.floor(x / 5) * 3) % 6 == 0 and -3.5 or x % 5 == 2 and 1 or -0.6)
end)

local greens = { g = 0x4f8a34, G = 0x6aa844, d = 0x3c6e2e }

define(
    "fern",
    paint.sprite(
        [[
    .......G.......
    ......GgG......
    .G.....g.....G.
    .gG..GGgGG..Gg.
    GGgG...g...GgGG
    ..Gg.GggGg.gG..
    .Gggg..d..gggG.
    ...GgggdgggG...
    ..ggd..d..dgg..
    ....gd.d.dg....
    ......ddd......
]],
        greens
    )
)

define(
    "dead_bush",
    paint.sprite(
        [[
    ..b.....B...
    ..b..B..b..B
    B..b.b.b..b.
    .b.b..bb.b..
    ..bb..b.b...
    ....b.bb....
    .....bb.....
    .....b......
]],
        { b = 0x77522c, B = 0x9a7440 }
    )
)

define(
    "red_mushroom",
    paint.sprite(
        [[
    ..RRRR..
    .RwRRRR.
    RRRRRwRr
    rrrrrrrr
    ...ws...
    ...ws...
]],
        { R = 0xd6382f, r = 0xa32524, w = 0xf0e6d6, s = 0xcdbfa8 }
    )
)

local stem = " ...g... .G.g... ..Gg.G. ...gG.. ...d..."
local heads = {
    cup = "..P.P.. .PPpPP. .PpcpP. ..ppp.. ...g...",
    tuft = "..PPP.. .PPcPP. ..ppp..",
    star = "...P... .P.P.P. ..PcP.. PPcccPP ..pcp.. .p.p.p.",
    spray = "..P.... .PcP.P. ..pPPcP PP.gPp. PcPg.P. .pPgPcP ..pg.p. ...g...",
    globe = "..PPp.. .PcPPp. .PPPcp. .pPppp. ..ppp.. ...g... ...g...",
}
for name, flower in pairs(colours.flowers) do
    local palette = { P = flower[2], p = shade(flower[2], -3), c = flower[3] }
    define(name, paint.sprite(heads[flower[1]] .. stem, setmetatable(palette, { __index = greens })))
end
