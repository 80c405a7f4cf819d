-- The base pack's materials, in the order in which a player leafs through them. workshop.lua has its other blocks.
local colours = require("base.colours")
local shapes = require("base.shapes")

---@class Entry
---@field name string
---@field material BlockDefinition
---@field shaper? Shaper
---@field states? string[][] For each property, its name and then its values, the default first.

---@type Entry[]
local entries = {}
---@type table<string, Entry>
local by_name = {}

---@param name string
---@param material BlockDefinition Without textures, it takes the one of its own name.
---@param shaper? Shaper
---@param states? string[][]
local function add(name, material, shaper, states)
    material = shapes.with({ textures = { all = "base:" .. name } }, material)
    by_name[name] = { name = name, material = material, shaper = shaper, states = states }
    entries[#entries + 1] = by_name[name]
end

---@param names string
---@param material BlockDefinition
local function add_each(names, material)
    for name in names:gmatch("%S+") do
        add(name, material)
    end
end

---@param name string
---@return SideTextures
local function capped(name)
    return { side = "base:" .. name, top = "base:" .. name .. "_top", bottom = "base:" .. name .. "_top" }
end

---@param prefix string
---@param source string
local function add_slab_and_stairs(prefix, source)
    local material = by_name[source].material
    add(prefix .. "_slab", material, shapes.slab, { { "type", "bottom", "top", "double" } })
    add(
        prefix .. "_stairs",
        material,
        shapes.stairs,
        { { "facing", "north", "east", "south", "west" }, { "half", "bottom", "top" } }
    )
end

-- Ground
add_each(
    [[stone deepslate granite diorite andesite tuff calcite dripstone_block basalt netherrack obsidian bedrock
    amethyst_block gravel dirt mud clay sand red_sand terracotta moss_block snow_block packed_ice]],
    {}
)
add("sandstone", { textures = capped("sandstone") })
for name in ("grass_block dry_grass_block podzol"):gmatch("%S+") do
    add(name, {
        textures = { top = "base:" .. name, side = "base:" .. name .. "_side", bottom = "base:dirt" },
        climate = name == "grass_block" and "grass" or "none",
    }, shapes.turf, { { "snowy", "false", "true" } })
end
add("snow", by_name.snow_block.material, shapes.layers, { { "layers", "1", "2", "3", "4", "5", "6", "7", "8" } })
for ore in ("coal iron copper gold redstone lapis diamond emerald"):gmatch("%S+") do
    add_each(ore .. "_ore deepslate_" .. ore .. "_ore", {})
end
add("magma_block", { light = { 5, 3, 0 } })
add("ice", { draw = "blend", shades = true })
add("water", { draw = "blend", fluid = true, solid = false, shades = true, climate = "water" })
add("lava", { fluid = true, solid = false, light = { 15, 10, 4 } })

-- Plants
for _, wood in ipairs(colours.woods) do
    local name = wood.name
    add(name .. "_log", { textures = capped(name .. "_log") }, shapes.pillar, { { "axis", "y", "x", "z" } })
    add(
        name .. "_leaves",
        { draw = "cutout", joins = "leaves", shades = true, climate = name == "cherry" and "none" or "foliage" }
    )
    add(name .. "_planks", {})
    add_slab_and_stairs(name, name .. "_planks")
end
add("maple_leaves", { draw = "cutout", joins = "leaves", shades = true })
add("cactus", shapes.cut({ textures = capped("cactus") }, { { 1, 0, 1, 15, 16, 15 } }))
add("pumpkin", { textures = capped("pumpkin") })
local plant = { shape = "cross", draw = "cutout", solid = false }
add_each("short_grass fern", shapes.with(plant, { climate = "grass" }))
add_each("dry_grass dead_bush sugar_cane red_mushroom poppy dandelion oxeye_daisy cornflower allium", plant)

-- Building
add_each("cobblestone mossy_cobblestone cobbled_deepslate stone_bricks mossy_stone_bricks bricks smooth_stone", {})
add_slab_and_stairs("stone", "stone")
add_slab_and_stairs("cobblestone", "cobblestone")
add_slab_and_stairs("stone_brick", "stone_bricks")
add_slab_and_stairs("brick", "bricks")
add_slab_and_stairs("sandstone", "sandstone")
add_each("iron_block gold_block copper_block", { metal = 0.6 })
add("bookshelf", { textures = { all = "base:oak_planks", side = "base:bookshelf" } })
add("glass", { draw = "blend" })
for _, dye in ipairs(colours.dyes) do
    add(dye.name .. "_wool", { textures = { all = "base:wool" }, tint = dye.colour })
end
for _, dye in ipairs(colours.dyes) do
    add(
        dye.name .. "_stained_glass",
        { textures = { all = "base:stained_glass" }, tint = dye.colour, draw = "blend", blend = "glass" }
    )
end

-- Light
add("glowstone", { light = { 15, 14, 11 } })
add(
    "torch",
    shapes.cut(
        { textures = { all = "base:torch", top = "base:flame" }, light = { 14, 12, 8 }, solid = false },
        { { 7, 0, 7, 9, 10, 9 } }
    )
)
local lamp = { all = "base:lamp" }
add("white_lamp", { textures = lamp, light = { 15, 15, 15 } })
add("red_lamp", { textures = lamp, tint = 0xff5040, light = { 15, 6, 4 } })
add("green_lamp", { textures = lamp, tint = 0x60ff70, light = { 5, 15, 6 } })
add("blue_lamp", { textures = lamp, tint = 0x5888ff, light = { 5, 9, 15 } })

return { entries = entries, by_name = by_name }
