-- Minecraft's plants, and the other things that are drawn as flat sprites.
local catalogue = require("base.catalogue")
local colours = require("base.colours")
local materials = require("base.import.materials")
local shapes = require("base.shapes")
local with = shapes.with

local green = 0x6c9c44
local plant = { shape = "cross", draw = "cutout", solid = false }

---For each grey sprite (art/tintable.lua), pairs of a name and its colour.
local by_sprite = {
    blades = [[short_dry_grass c8ac70  tall_dry_grass c8ac70  nether_sprouts 18a090  warped_roots 18a090
        crimson_roots 981c30  seagrass 3c8c28  bamboo_sapling 6c8c28]],
    stalks = [[tall_seagrass 3c8c28  kelp 588c30  kelp_plant 588c30  weeping_vines 8c1410  weeping_vines_plant 8c1410
        twisting_vines 18988c  twisting_vines_plant 18988c  cave_vines 688030  cave_vines_plant 688030
        pale_hanging_moss 78806c  hanging_roots a87858  big_dripleaf_stem 6c9038]],
    shrub = [[bush 5c8c40  firefly_bush 686830  sweet_berry_bush 3c6840  small_dripleaf 6c9838  cactus_flower e080a0
        spore_blossom d868a8  mangrove_propagule 60b058  pitcher_crop 58a080  torchflower_crop 508848]],
    mushroom = [[brown_mushroom a47c5c  crimson_fungus a83828  warped_fungus 209888]],
    crystal = [[amethyst_cluster b088e0  large_amethyst_bud a880d8  medium_amethyst_bud a078d0
        small_amethyst_bud 9870c8]],
    spike = "pointed_dripstone 8c705e",
    web = "cobweb f0f0f0",
    flames = "fire ff9c30  soul_fire 48d8e0",
}

---@type table<string, BlockDefinition>
local sprites = {}

---@param sprite string
---@param colour integer
---@return BlockDefinition
local function tinted(sprite, colour)
    local look = { all = "base:grey_" .. sprite }
    return with(plant, { textures = look, tint = colour })
end

for sprite, text in pairs(by_sprite) do
    for name, colour in text:gmatch("(%S+) (%x+)") do
        sprites[name] = tinted(sprite, tonumber(colour, 16))
    end
end
for name in pairs(colours.flowers) do
    sprites[name] = with(plant, { textures = { all = "base:" .. name } })
end

local tall = {
    tall_grass = true,
    large_fern = true,
    sunflower = true,
    lilac = true,
    rose_bush = true,
    peony = true,
    pitcher_plant = true,
}
---The age at which each crop is ripe, and its colour then.
local crops = {
    wheat = { 7, 0xd0b050 },
    carrots = { 7, 0x58a030 },
    potatoes = { 7, 0x50a038 },
    beetroots = { 3, 0x609038 },
    nether_wart = { 3, 0x901c20 },
    pumpkin_stem = { 7, 0xa09830 },
    melon_stem = { 7, 0xa09830 },
}
---Sheets that cling to the sides of their cell, or lie on its floor.
local creepers = { vine = 0x487c28, glow_lichen = 0x78a090, sculk_vein = 0x104050, resin_clump = 0xe07820 }
local litter = { pink_petals = 0xf4b0d8, wildflowers = 0xf0dc78, leaf_litter = 0xa07040, frogspawn = 0x786860 }

---@param name string
---@param properties Properties
---@return BlockDefinition
local function tall_plant(name, properties)
    local grassy = name == "tall_grass" or name == "large_fern"
    local top = name == "tall_grass" and "base:short_grass" or name == "large_fern" and "base:fern" or "base:" .. name
    if properties.half == "upper" then
        return with(plant, { textures = { all = top }, climate = grassy and "grass" or "none" })
    end
    local lower = with(tinted("stalks", green), { climate = "grass" })
    if properties.half ~= "both" then return lower end
    local quads = {}
    for i = 0, 3 do
        local y, z = i < 2 and 0 or 16, i % 2 * 12 + 2
        quads[i + 1] = {
            2,
            y,
            z,
            14,
            y,
            16 - z,
            14,
            y + 16,
            16 - z,
            2,
            y + 16,
            z,
            texture = y > 0 and top or nil,
            tint = y > 0 and 0xffffff or nil,
        }
    end
    return with(lower, { shape = "parts", quads = quads })
end

---@param name string
---@param properties Properties
---@return BlockDefinition
local function creeper(name, properties)
    local boxes = {}
    for side in ("north east south west up down"):gmatch("%S+") do
        if properties[side] == "true" then boxes[#boxes + 1] = shapes.turn({ 0, 0, 0.5, 16, 16, 0.5 }, side) end
    end
    boxes[1] = boxes[1] or { 0, 15.5, 0, 16, 15.5, 16 }
    return with(
        tinted("vine", creepers[name]),
        { shape = "parts", boxes = boxes, climate = name == "vine" and "foliage" or "none" }
    )
end

---Turns a cross so that it grows out of the side opposite `facing`.
---@param definition BlockDefinition
---@param facing? string
---@return BlockDefinition
local function growing(definition, facing)
    if (facing or "up") == "up" then return definition end
    local quads = {}
    for i, z in ipairs({ 2, 14 }) do
        quads[i] = shapes.turn_quad({ 2, z, 16, 14, 16 - z, 16, 14, 16 - z, 0, 2, z, 0 }, facing)
    end
    return with(definition, { shape = "parts", quads = quads })
end

---@param name string
---@param properties Properties
---@return BlockDefinition? definition
---@return string? pack The name of its texture in a resource pack.
return function(name, properties)
    local own = catalogue.by_name[name]
    if own and own.material.shape == "cross" then
        return own.material, name == "short_grass" and "short_grass grass" or name
    end
    if tall[name] or name == "tall_seagrass" then
        return sprites[name] and not tall[name] and sprites[name] or tall_plant(name, properties),
            name .. (properties.half == "upper" and "_top" or "_bottom")
    end
    if name:find("amethyst") and sprites[name] then return growing(sprites[name], properties.facing), name end
    if name == "pointed_dripstone" then return growing(sprites[name], properties.vertical_direction) end
    if sprites[name] then return sprites[name], name end
    if creepers[name] then return creeper(name, properties), name end
    if litter[name] or name == "lily_pad" then
        local sheet = litter[name] and tinted("vine", litter[name]) or tinted("pad", 0x3c8838)
        return with(sheet, { shape = "parts", boxes = { { 0, 0.25, 0, 16, 0.25, 16 } } })
    end
    local crop = crops[name:gsub("^attached_", "")]
    if crop then
        local ripeness = (tonumber(properties.age) or crop[1]) / crop[1]
        return tinted(
            ripeness < 0.5 and "blades" or "crop",
            (ripeness > 0.8 or name == "nether_wart") and crop[2] or green
        ),
            name .. "_stage" .. (properties.age or "")
    end
    local wood = materials.woods[name:match("^(.*)_sapling$")]
    if wood then return tinted("shrub", wood.leaves or 0x8c9488), name end
    local coral = not name:find("_block$") and materials.coral_colour(name)
    if coral then return growing(tinted("coral", coral), properties.facing), (name:gsub("_wall", "")) end
    return nil
end
