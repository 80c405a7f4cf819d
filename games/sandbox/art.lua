-- The pictures of items and of the HUD, drawn in letters.
local paint = require("base.art.paint")

---@param name string
---@param drawing string
---@param palette table<string, integer>
local function picture(name, drawing, palette) paint.define("sandbox:" .. name, paint.sprite(drawing, palette)) end

---@param colour integer
---@return table<string, integer> palette `L`, `M` and `D` are its light, middle and dark; the rest is a wooden handle.
local function tones(colour)
    return {
        L = paint.shade(colour, 3),
        M = colour,
        D = paint.shade(colour, -6),
        h = 0x9a7440,
        k = 0x54391c,
        w = 0xffffff,
    }
end

local tools = {
    pickaxe = [[
        ....DDDDD..... ...DLLLMMDDhk. ....DDDDMMMk.. ........hMMD.. .......hkDMMD. ......hk..DMD. .....hk...DMD.
        ....hk....DMD. ...hk.....DLD. ..hk.......D.. .hk........... hk............ k............. ..............
    ]],
    axe = [[
        .......DD..... ......DLLD.... .....DLMMMhk.. ....DLMMMhk... ....DLMDhMMD.. .....DDhkDMD.. ......hk..D...
        .....hk....... ....hk........ ...hk......... ..hk.......... .hk........... .k............ ..............
    ]],
    shovel = [[
        ..........DDD. .........DLLMD ........DLLMMD .......DLLMMMD ........hMMMD. .......hkDMD.. ......hk..D...
        .....hk....... ....hk........ ...hk......... khhk.......... kh.k.......... .kk........... ..............
    ]],
    sword = [[
        ...........DDD ..........DLLD .........DLMLD ........DLMLD. .......DLMLD.. ......DLMLD... .DD..DLMLD....
        .DMDDLMLD..... ..DMMMLD...... ...DMMD....... ..hkDMMD...... .hk..DDD...... DD............ ..............
    ]],
}
for material, colour in pairs({ wooden = 0xb89058, stone = 0x909096, iron = 0xd4d8e0, diamond = 0x50dcd4 }) do
    for tool, drawing in pairs(tools) do
        picture(material .. "_" .. tool, drawing, tones(colour))
    end
end

local gap = " . . . "
picture(
    "stick",
    [[..........hk .........hk. ........hk.. .......hk... ......hk.... .....hk..... ....hk...... ...hk.......
    ..hk........ .hk......... .k.......... . .]],
    tones(0)
)
local lump = [[...DDDD.... ..DLLMMDD.. .DLLMMMMMD. DLMMMMLMMD.
    DLMMMMMMMMD DMMLMMMMDMD .DMMMMMDMD. ..DDMMMDD.. ....DDD....]] .. gap
picture("coal", lump, { L = 0x64646e, M = 0x34343c, D = 0x1c1c22 })
picture("spark", lump, tones(0xe03824))
picture("ember", lump, tones(0xffc050))
local ingot = [[........DDD... .....DDDLLLD.. ..DDDLLLLLLLD. .DLLLLLLLLwMMD
    DwLLLLLwwMMMMD DMwwwwwMMMMDD. .DMMMMMMDDD... ..DDDDDD......]]
picture("iron", ingot .. " ." .. gap, tones(0xc8ccd4))
picture("gold", ingot .. " ." .. gap, tones(0xf0c030))
picture("diamond", [[...DDDDDD... ..DwwLLLMD.. .DwLLwLLMMD. DLLLwLLLMMMD DMMMLLLMMMDD
    .DMMLLLMMDD. ..DMMLMMDD.. ...DMLMDD... ....DMDD.... .....DD.....]] .. gap, tones(0x50dcd4))
local apple = tones(0xd8382c)
apple.g = 0x58a038
picture(
    "apple",
    ".....k.gg. .....kgg.. .DDDDkDDD. DMwLMMMMMD DLLMMMMMMD DLMMMMMMMD DMMMMMMMDD DMMMMMMMDD .DMMMMMDD. ..DDDDDD.."
        .. gap,
    apple
)
for name, inside in pairs({ bucket = 0x50525c, water_bucket = 0x3c80e0, lava_bucket = 0xff8420 }) do
    local palette = tones(0xbcc0c8)
    palette.i = inside
    picture(
        name,
        [[...DDDDDD... .DDiiiiiiDD. DiiiiiiiiiiD DDDiiiiiiDDD DLMDDDDDDMMD DLLMMMMMMMMD .DLLMMMMMMD. .DLLMMMMMMD.
        .DLMMMMMMMD. ..DLMMMMMD.. ...DDDDDD... . .]],
        palette
    )
end

local heart = ".kkk.kkk. kaaakbbbk kawabbbbk kaaabbbbk .kaabbbk. ..kabbk.. ...kbk... ....k...." .. gap
for name, halves in pairs({
    full = { 0xf0443c, 0xf0443c },
    half = { 0xf0443c, 0x40283a },
    empty = { 0x40283a, 0x40283a },
}) do
    picture("heart_" .. name, heart, { k = 0x1c0c14, a = halves[1], b = halves[2], w = paint.shade(halves[1], 12) })
end
picture("bubble", "..DDDD.. .DLLLMD. DLwwLMMD DLwLMMMD DLLMMMMD DMMMMMMD .DMMMMD. ..DDDD.." .. gap, tones(0x70b8f8))

-- Cracks spread from the middle of a face along the borders of pebbles.
for stage = 1, 5 do
    local name = "sandbox:crack_" .. stage
    paint.define(name, function(x, y)
        local _, edge = paint.pebbles(x, y, 97, 3)
        return edge < 0.5 + 0.1 * stage and (x - 7.5) ^ 2 + (y - 7.5) ^ 2 < 4.4 * stage ^ 2 + 5 and 0x18140f or nil
    end)
    models.define(name, { boxes = { { -8.05, -0.05, -8.05, 8.05, 16.05, 8.05, texture = name } } })
end
