-- Minecraft's blocks that have a shape of their own. Boxes are drawn facing north.
local catalogue = require("base.catalogue")
local materials = require("base.import.materials")
local plants = require("base.import.plants")
local shapes = require("base.shapes")
local cut, facing, tinted, with = shapes.cut, shapes.facing, materials.tinted, shapes.with

---@type table<string, fun(properties: Properties, name: string): BlockDefinition, string?>
local furniture = {}

---@param names string
---@param make fun(properties: Properties, name: string): BlockDefinition, string?
local function add(names, make)
    for name in names:gmatch("%S+") do
        furniture[name] = make
    end
end

---@param box Box
---@param pattern string
---@param colour integer
---@return Box
local function of(box, pattern, colour) return with(box, { texture = "base:grey_" .. pattern, tint = colour }) end

local iron, stone, wood = 0x48484e, 0x909092, 0xb08c56

---Names, pattern, colour and boxes, for what only ever turns.
local fixed = {
    {
        "anvil chipped_anvil damaged_anvil",
        "polished",
        iron,
        { { 2, 0, 2, 14, 4, 14 }, { 6, 4, 4, 10, 10, 12 }, { 3, 10, 0, 13, 16, 16 } },
    },
    {
        "enchanting_table",
        "chiseled",
        0x3c2850,
        { { 0, 0, 0, 16, 9, 16 }, of({ 0, 9, 0, 16, 12, 16 }, "wool", 0xa83030) },
    },
    {
        "end_portal_frame",
        "rock",
        0xe0e4a8,
        { { 0, 0, 0, 16, 9, 16 }, of({ 0, 9, 0, 16, 13, 16 }, "chiseled", 0x40786c) },
    },
    { "daylight_detector", "tiles", 0xb8a888, { { 0, 0, 0, 16, 6, 16 } } },
    { "stonecutter", "polished", stone, { { 0, 0, 0, 16, 9, 16 }, of({ 2, 9, 7.5, 14, 15, 8.5 }, "plain", 0xe0e0e0) } },
    { "sculk_sensor calibrated_sculk_sensor sculk_shrieker", "cells", 0x145460, { { 0, 0, 0, 16, 8, 16 } } },
    { "lectern", "planks", wood, { { 0, 0, 0, 16, 2, 16 }, { 4, 2, 4, 12, 12, 12 }, { 0, 12, 2, 16, 15, 15 } } },
    {
        "grindstone",
        "rock",
        stone,
        {
            { 4, 4, 2, 12, 16, 14 },
            of({ 2, 0, 6, 4, 13, 10 }, "planks", 0x54381e),
            of({ 12, 0, 6, 14, 13, 10 }, "planks", 0x54381e),
        },
    },
    {
        "bell",
        "plain",
        0xf8d050,
        { { 4, 4, 4, 12, 6, 12 }, { 5, 6, 5, 11, 13, 11 }, of({ 7, 13, 7, 9, 16, 9 }, "plain", iron) },
    },
    { "brewing_stand", "rock", 0x707072, { { 2, 0, 2, 14, 2, 14 }, of({ 7, 2, 7, 9, 14, 9 }, "plain", 0xe8b830) } },
    { "beacon", "polished", 0x90f0e8, { { 3, 3, 3, 13, 14, 13 }, of({ 1, 0, 1, 15, 3, 15 }, "rock", 0x281c3c) } },
    { "conduit", "chiseled", 0xb09878, { { 5, 5, 5, 11, 11, 11 } } },
    {
        "cake candle_cake",
        "plain",
        0xb86c38,
        { { 1, 0, 1, 15, 5, 15 }, of({ 1, 5, 1, 15, 8, 15 }, "plain", 0xfff8f0) },
    },
    { "decorated_pot", "chiseled", 0x98583e, { { 1, 0, 1, 15, 13, 15 }, { 5, 13, 5, 11, 16, 11 } } },
    { "cocoa", "pillar", 0xa86428, { { 5, 4, 1, 11, 12, 7 } } },
    { "apple", "plain", 0xd02828, { { 5, 9, 5, 11, 15, 11 }, of({ 7.5, 15, 7.5, 8.5, 16, 8.5 }, "plain", 0x604020) } },
    { "sea_pickle", "plain", 0x788838, { { 6, 0, 6, 10, 6, 10 } } },
    { "turtle_egg", "cells", 0xe8e4c4, { { 5, 0, 5, 10, 7, 10 } } },
    { "sniffer_egg", "cells", 0xa04838, { { 1, 0, 2, 15, 16, 14 } } },
    { "dried_ghast", "rock", 0x787070, { { 3, 0, 3, 13, 10, 13 } } },
    { "dragon_egg", "cells", 0x201428, { { 2, 0, 2, 14, 9, 14 }, { 4, 9, 4, 12, 16, 12 } } },
    { "heavy_core", "chiseled", 0x5c6068, { { 4, 0, 4, 12, 8, 12 } } },
    { "chorus_plant", "cells", 0x684068, { { 3, 0, 3, 13, 16, 13 } } },
    { "bamboo", "pillar", 0x689c28, { { 6.5, 0, 6.5, 9.5, 16, 9.5 } } },
    { "big_dripleaf", "plain", 0x78983c, { { 0, 14, 0, 16, 15, 16 }, { 7, 0, 11, 9, 14, 13 } } },
    {
        "azalea flowering_azalea",
        "cells",
        0x6c8834,
        { { 0, 7, 0, 16, 16, 16 }, of({ 6, 0, 6, 10, 7, 10 }, "log", 0x70583a) },
    },
    { "copper_golem_statue", "polished", 0xcc7452, { { 4, 0, 6, 12, 10, 10 }, { 4, 10, 3, 12, 16, 13 } } },
    {
        "repeater comparator",
        "polished",
        0xb0b0b0,
        {
            { 0, 0, 0, 16, 2, 16 },
            of({ 7, 2, 2, 9, 7, 4 }, "plain", 0xb02010),
            of({ 7, 2, 9, 9, 7, 11 }, "plain", 0xb02010),
        },
    },
    { "tripwire_hook", "planks", wood, { { 6, 1, 14, 10, 9, 16 }, of({ 7, 5, 10, 9, 7, 14 }, "plain", 0xb0b0b0) } },
    { "tripwire", "plain", 0xd8d8d8, { { 7.75, 1, 0, 8.25, 1.5, 16 } } },
    { "piston_head", "planks", wood, { { 0, 0, 0, 16, 16, 4 }, { 6, 6, 4, 10, 10, 16 } } },
    { "end_rod", "plain", 0xfff4e8, { { 7, 7, 0, 9, 9, 15 }, { 6, 6, 15, 10, 10, 16 } } },
    { "lightning_rod", "plain", 0xcc7452, { { 7, 7, 4, 9, 9, 16 }, { 6, 6, 0, 10, 10, 4 } } },
}
for _, row in ipairs(fixed) do
    add(row[1], function(properties) return facing(tinted(row[2], row[3]), row[4], properties.facing) end)
end

add("air barrier light moving_piston", function() return { shape = "none", solid = false } end)

add("lever", function(properties)
    local boxes = { { 5, 4, 13, 11, 12, 16 }, of({ 7, 8, 6, 9, 10, 13 }, "planks", wood) }
    return with(facing(tinted("rock", stone), boxes, shapes.mounted(properties)), { solid = false })
end)

add("farmland dirt_path", function(properties, name)
    local top = name == "dirt_path" and 0x9c8248 or properties.moisture == "7" and 0x58361c or 0x8c6440
    return cut(
        { textures = { all = "base:dirt" } },
        { { 0, 0, 0, 16, 13, 16 }, of({ 0, 13, 0, 16, 15, 16 }, name == "farmland" and "planks" or "grain", top) },
        true
    )
end)

add("cactus", function() return catalogue.by_name.cactus.material end)

local fillings =
    { water_cauldron = 0x4080c8, lava_cauldron = 0xf88020, powder_snow_cauldron = 0xffffff, composter = 0x504020 }
add("cauldron water_cauldron lava_cauldron powder_snow_cauldron composter hopper", function(properties, name)
    local low = name == "hopper" and 10 or 0
    local boxes = { { 2, low, 2, 14, low + 3, 14 } }
    for side in ("north east south west"):gmatch("%S+") do
        boxes[#boxes + 1] = shapes.turn({ 0, low, 0, 14, 16, 2 }, side)
    end
    if fillings[name] and properties.level ~= "0" then
        boxes[#boxes + 1] = of({ 2, 3, 2, 14, 13, 14 }, "plain", fillings[name])
    end
    if name == "hopper" then
        boxes[#boxes + 1] = { 4, 4, 4, 12, 10, 12 }
        boxes[#boxes + 1] = shapes.turn({ 6, 6, 0, 10, 10, 4 }, properties.facing or "down")
    end
    return cut(
        name == "composter" and tinted("planks", 0x80562c)
            or tinted("polished", iron, { climate = name == "water_cauldron" and "water" or nil }),
        boxes
    )
end)

add("campfire soul_campfire", function(properties, name)
    local logs = facing(tinted("log", 0x64482a), {
        { 1, 0, 0, 5, 4, 16 },
        { 11, 0, 0, 15, 4, 16 },
        { 0, 3, 1, 16, 7, 5 },
        { 0, 3, 11, 16, 7, 15 },
    }, properties.facing)
    if properties.lit == "false" then return logs end
    local flames = shapes.cross(1, 16, "base:grey_flames", name == "campfire" and 0xff9c30 or 0x48d8e0)
    return with(logs, { draw = "cutout", quads = flames })
end)

local flames = { redstone = 0xff3020, soul = 0x60e0f0, copper = 0x90f080 }
add(
    [[torch wall_torch redstone_torch redstone_wall_torch soul_torch soul_wall_torch copper_torch
    copper_wall_torch]],
    function(properties, name)
        local box = { 7, 0, 7, 9, 10, 9, shift = name:find("wall_") and { 0, 3, 7 } or nil }
        local torch = with(catalogue.by_name.torch.material, { tint = flames[name:match("^%a+")], light = { 0, 0, 0 } })
        return facing(torch, { box }, properties.facing), (name:gsub("wall_", ""))
    end
)

add(
    "ladder",
    function(properties)
        return facing(
            tinted("ladder", 0x98743f, { draw = "cutout", solid = false }),
            { { 0, 0, 15, 16, 16, 15 } },
            properties.facing
        ),
            "ladder"
    end
)

add(
    "nether_portal",
    function(properties)
        return facing(
            tinted("cells", 0x7828d8, { draw = "blend", opacity = 0.75, solid = false }),
            { { 0, 0, 6, 16, 16, 10 } },
            properties.axis == "z" and "east" or "north"
        ),
            "nether_portal"
    end
)

add("redstone_wire", function(properties)
    local boxes = { { 6, 0.25, 6, 10, 0.25, 10 } }
    for side in ("north east south west"):gmatch("%S+") do
        if properties[side] ~= "none" then
            boxes[#boxes + 1] =
                with(shapes.turn({ 7, 0.25, 0, 9, 0.25, 6 }, side), { when = not properties[side] and side or nil })
        end
    end
    return cut(
        tinted("grain", (properties.power or "0") == "0" and 0x701010 or 0xf02010, { solid = false, joins = "wire" }),
        boxes
    )
end)

local rail_turns =
    { east_west = "east", south_east = "north", south_west = "east", north_west = "south", north_east = "west" }
local rail_tints = { powered_rail = 0xffd070, detector_rail = 0xe0b8b0, activator_rail = 0xf0a090 }
add("rail powered_rail detector_rail activator_rail", function(properties, name)
    local rail =
        { textures = { all = "base:rail" }, tint = rail_tints[name], draw = "cutout", solid = false, joins = "rail" }
    local shape = properties.shape
    if not shape then
        local boxes = { { 0, 0.5, 6, 16, 0.5, 10 } }
        for side in ("north east south west"):gmatch("%S+") do
            local across = side == "east" or side == "west"
            boxes[#boxes + 1] = with(
                shapes.turn({ 0, across and 1 or 0.75, 0, 16, across and 1 or 0.75, 8 }, side),
                { when = side, texture = across and "base:rail_across" or nil }
            )
        end
        return cut(rail, boxes)
    end
    local slope = shape:match("^ascending_(.*)")
    local bend = rail_turns[shape] and shape ~= "east_west"
    local far = slope and 17 or 1
    local quad = shapes.turn_quad({ 0, 1, 16, 16, 1, 16, 16, far, 0, 0, far, 0 }, slope or rail_turns[shape])
    return with(
        rail,
        { shape = "parts", quads = { quad }, textures = { all = bend and "base:rail_corner" or "base:rail" } }
    ),
        bend and "rail_corner" or name
end)

local skins = {
    skeleton = 0xc8c8c8,
    wither_skeleton = 0x343434,
    zombie = 0x548440,
    player = 0xb0805c,
    creeper = 0x68b858,
    dragon = 0x201c24,
    piglin = 0xe09c78,
}
for creature, colour in pairs(skins) do
    local part = creature:find("skeleton") and "skull" or "head"
    add(creature .. "_" .. part, function() return cut(tinted("grain", colour), { { 4, 0, 4, 12, 8, 12 } }) end)
    add(
        creature .. "_wall_" .. part,
        function(properties) return facing(tinted("grain", colour), { { 4, 4, 8, 12, 12, 16 } }, properties.facing) end
    )
end

---@param name string
---@param properties Properties
---@return BlockDefinition? definition
---@return string? pack The name of its texture in a resource pack.
return function(name, properties)
    local potted = name:match("^potted_(.*)")
    if potted or name == "flower_pot" then
        local pot = cut(tinted("plain", 0x8c4c38, { draw = "cutout" }), { { 5, 0, 5, 11, 6, 11 } })
        local plant = potted and (plants(potted, {}) or plants("bush", {}))
        if plant then pot.quads = shapes.cross(5, 16, (plant.textures or {}).all, plant.tint or 0xffffff) end
        return pot
    end
    local make = furniture[name]
        or furniture[name:match("candle_cake$") or name:match("lightning_rod$") or name:match("copper_golem_statue$")]
    if make then return make(properties, name) end
    return nil
end
