-- Blocks that do things. These are only their looks: games/sandbox gives them their behaviour. They are in the
-- base pack so that a world which has them is drawn and converted rightly without that game.
local catalogue = require("base.catalogue")
local shapes = require("base.shapes")
local with = shapes.with

---@type Entry[]
local entries = {}

---@param name string
---@param material BlockDefinition
---@param shaper? Shaper
---@param states? string[][]
local function add(name, material, shaper, states)
    entries[#entries + 1] = { name = name, material = material, shaper = shaper, states = states }
end

---@param box Box
---@param texture string
---@return Box
local function of(box, texture) return with(box, { texture = "base:" .. texture }) end

local FACING = { "facing", "north", "east", "south", "west" }
local ANY_WAY = { "facing", "north", "east", "south", "west", "up", "down" }
local LEVEL = { "level", "1", "2", "3", "4", "5", "6", "7", "8" }

---@param texture string
---@return Shaper
local function fronted(texture)
    return function(material, properties)
        local side = ({ up = "top", down = "bottom" })[properties.facing] or properties.facing
        return with(material, { textures = with(material.textures, { [side] = "base:" .. texture }) })
    end
end

-- Level 1 is next to a source, 7 is the last film, and 8 is falling.
local HEIGHTS = { 12, 10, 8, 6, 4, 3, 2, 14 }
add(
    "flowing_water",
    catalogue.by_name.water.material,
    function(material, properties) return with(material, { level = HEIGHTS[tonumber(properties.level)] }) end,
    { LEVEL }
)
add("flowing_lava", catalogue.by_name.lava.material, function(material, properties)
    if properties.level == "8" then return material end
    return shapes.cut(material, { { 0, 0, 0, 16, HEIGHTS[tonumber(properties.level)] + 2, 16 } })
end, { LEVEL })

add("oak_sapling", { textures = { all = "base:oak_sapling" }, shape = "cross", draw = "cutout", solid = false })
add(
    "wall_torch",
    catalogue.by_name.torch.material,
    function(material, properties)
        return shapes.facing(material, { { 7, 0, 7, 9, 10, 9, shift = { 0, 3, 7 } } }, properties.facing)
    end,
    { FACING }
)
add(
    "jack_o_lantern",
    with(catalogue.by_name.pumpkin.material, { light = { 15, 12, 7 } }),
    fronted("pumpkin_face_lit"),
    { FACING }
)

add(
    "crafting_table",
    { textures = { side = "base:workbench", top = "base:workbench_top", bottom = "base:oak_planks" } }
)
add("furnace", { textures = { all = "base:furnace" }, light = { 7, 5, 2 } }, fronted("furnace_front"), { FACING })
add(
    "chest",
    { textures = { side = "base:chest", all = "base:chest_top" } },
    function(material, properties)
        return shapes.facing(
            material,
            { { 1, 0, 1, 15, 14, 15 }, of({ 7, 7, 0, 9, 11, 1 }, "gold_block") },
            properties.facing
        )
    end,
    { FACING }
)
add("tnt", { textures = { side = "base:tnt", all = "base:tnt_top" } })

add("lever", { textures = { all = "base:cobblestone" }, solid = false }, function(material, properties)
    local y = properties.powered == "true" and 5 or 9
    local knob = of({ 6.5, y - 0.5, 5, 9.5, y + 2.5, 8 }, properties.powered == "true" and "wire_on" or "wire_off")
    local boxes = { { 5, 4, 13, 11, 12, 16 }, of({ 7, y, 8, 9, y + 2, 13 }, "oak_planks"), knob }
    return shapes.facing(material, boxes, shapes.mounted(properties))
end, { { "face", "floor", "wall", "ceiling" }, FACING, { "powered", "false", "true" } })

local wire_states = { { "power", "0", "15" } }
for i = 2, #FACING do
    wire_states[i] = { FACING[i], "none", "side", "up" }
end
add("wire", { solid = false }, function(material, properties)
    local is_on, boxes = properties.power ~= "0", { { 5.5, 0, 5.5, 10.5, 1, 10.5 } }
    for i = 2, #FACING do
        local side = FACING[i]
        if properties[side] ~= "none" then boxes[#boxes + 1] = shapes.turn({ 7, 0, 0, 9, 0.75, 5.5 }, side) end
        if properties[side] == "up" then boxes[#boxes + 1] = shapes.turn({ 7, 0.75, 0, 9, 16, 0.75 }, side) end
    end
    local look =
        { textures = { all = is_on and "base:wire_on" or "base:wire_off" }, light = is_on and { 7, 2, 1 } or nil }
    return shapes.cut(with(material, look), boxes)
end, wire_states)

add("power_block", { textures = { all = "base:power_block" }, light = { 7, 2, 1 } })
add(
    "lamp",
    { textures = { all = "base:lamp" } },
    function(material, properties)
        return with(
            material,
            properties.lit == "true" and { tint = 0xffe2a8, light = { 15, 14, 11 } } or { tint = 0x7c6450 }
        )
    end,
    { { "lit", "false", "true" } }
)

---@param kind string
---@param from integer How far the rod reaches back.
---@return Box[]
local function plunger(kind, from)
    return {
        of({ 0, 0, 0, 16, 16, 4 }, kind == "sticky" and "piston_sticky" or "piston_face"),
        of({ 6, 6, 4, 10, 10, from }, "iron_block"),
    }
end
local casing = { textures = { all = "base:furnace" } }
for _, kind in ipairs({ "normal", "sticky" }) do
    add(kind == "sticky" and "sticky_piston" or "piston", casing, function(material, properties)
        local front = properties.extended == "true" and of({ 6, 6, 0, 10, 10, 4 }, "iron_block") or plunger(kind, 4)[1]
        local piston = shapes.facing(material, { front, { 0, 0, 4, 16, 16, 16 } }, properties.facing)
        return with(piston, { seals = properties.extended == "false" })
    end, { ANY_WAY, { "extended", "false", "true" } })
end
add(
    "piston_head",
    casing,
    function(material, properties) return shapes.facing(material, plunger(properties.type, 16), properties.facing) end,
    { ANY_WAY, { "type", "normal", "sticky" } }
)

return entries
