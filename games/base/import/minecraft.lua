-- How Minecraft's blocks look, from 1.13 on.
local catalogue = require("base.catalogue")
local furniture = require("base.import.furniture")
local joinery = require("base.import.joinery")
local materials = require("base.import.materials")
local plants = require("base.import.plants")
local shapes = require("base.shapes")
local with = shapes.with

---Older names, and names whose material is not the one that they start with.
local renamed = {
    grass = "short_grass",
    grass_path = "dirt_path",
    sign = "oak_sign",
    wall_sign = "oak_wall_sign",
    chain = "iron_chain",
    lantern = "iron_lantern",
    chest = "oak_chest",
    trapped_chest = "oak_chest",
    ender_chest = "obsidian_chest",
    candle = "white_candle",
    petrified_oak_slab = "oak_slab",
    light_weighted_pressure_plate = "gold_pressure_plate",
    heavy_weighted_pressure_plate = "iron_pressure_plate",
}

local warm, fiery, blue, white = { 15, 13, 9 }, { 15, 11, 6 }, { 6, 9, 10 }, { 15, 15, 14 }
local lights = {
    torch = { 14, 12, 8 },
    iron_lantern = warm,
    jack_o_lantern = warm,
    shroomlight = fiery,
    fire = fiery,
    lava_cauldron = fiery,
    soul_torch = blue,
    soul_lantern = blue,
    soul_fire = blue,
    copper_torch = { 11, 14, 10 },
    copper_lantern = { 12, 15, 11 },
    sea_lantern = { 13, 15, 15 },
    beacon = white,
    conduit = white,
    light = white,
    end_rod = { 14, 14, 14 },
    end_portal = { 8, 10, 12 },
    end_gateway = { 8, 10, 12 },
    nether_portal = { 9, 5, 11 },
    ochre_froglight = { 15, 14, 11 },
    verdant_froglight = { 13, 15, 12 },
    pearlescent_froglight = { 15, 13, 15 },
    crying_obsidian = { 7, 3, 10 },
    glow_lichen = { 5, 7, 6 },
    sea_pickle = { 5, 6, 4 },
    amethyst_cluster = { 4, 3, 5 },
    enchanting_table = { 5, 5, 7 },
    obsidian_chest = { 4, 6, 7 },
    sculk_catalyst = { 3, 5, 6 },
    vault = { 6, 5, 3 },
}
---For those that shine only while `lit`.
local lit_lights = {
    redstone_lamp = warm,
    campfire = fiery,
    soul_campfire = blue,
    redstone_torch = { 7, 3, 2 },
    furnace = { 13, 10, 6 },
    smoker = { 13, 10, 6 },
    blast_furnace = { 13, 10, 6 },
    redstone_ore = { 9, 3, 3 },
    copper_bulb = warm,
    candle = { 7, 6, 4 },
    cave_vines = { 14, 12, 7 },
    cave_vines_plant = { 14, 12, 7 },
}

local aquatic = { kelp = true, kelp_plant = true, seagrass = true, tall_seagrass = true }
local fronts = { carved_pumpkin = "base:pumpkin_face", jack_o_lantern = "base:pumpkin_face_lit" }
for name in ("furnace smoker blast_furnace dispenser dropper observer crafter"):gmatch("%S+") do
    fronts[name] = "base:grey_machine_front"
end

---@param name string
---@param properties Properties
---@return ImportedLook?
local function whole_block(name, properties)
    local own, material = catalogue.by_name[name], materials.find(name)
    if not material then return nil end
    if own and own.shaper then material = own.shaper(material, properties) end
    if not own and properties.axis then material = shapes.pillar(material, properties) end
    local look = { definition = material, pack = name:gsub("_wood$", "_log"):gsub("^snow_block$", "snow") }
    if properties.snowy == "true" then
        look.pack, look.pack_parts =
            "dirt", { ["base:snow_block"] = "snow", ["base:snow_block_side"] = "grass_block_snow" }
    end
    if name:find("grass_block") and not look.pack_parts then look.pack_parts = { ["base:dirt"] = "dirt" } end
    local front = ({ up = "top", down = "bottom" })[properties.facing] or properties.facing
    if fronts[name] and (shapes.opposite[front] or front == "top" or front == "bottom") then
        look.definition = with(material, { textures = with(material.textures, { [front] = fronts[name] }) })
        look.pack_parts = { [fronts[name]] = name .. "_front " .. name }
        look.pack = fronts[name]:find("pumpkin") and "pumpkin" or name
    end
    if name == "redstone_lamp" and properties.lit == "true" then
        look.definition, look.pack = with(material, { tint = 0xffc880 }), "redstone_lamp_on"
    end
    return look
end

local own_textures = { door = true, trapdoor = true, bars = true }
local no_textures = { chain = true, lantern = true, chest = true, bed = true, candle = true }

---@param name string
---@param properties Properties
---@return ImportedLook?
local function joined_block(name, properties)
    -- From the longest ending to the shortest, so that a wall sign is not a sign made of wall.
    for split in name:gmatch("()_") do
        local stem, ending = name:sub(1, split - 1), name:sub(split + 1)
        local material, material_name = materials.of_stem(stem == "soul" and "iron" or stem)
        if material and joinery[ending] then
            local look = { definition = joinery[ending](material, properties, stem) }
            if not no_textures[ending] then look.pack = own_textures[ending] and name or material_name end
            if ending == "door" then
                look.pack, look.pack_parts = name .. "_bottom", { ["base:grey_door_top"] = name .. "_top" }
            end
            return look
        end
    end
    return nil
end

---@param name string
---@param properties Properties
---@return integer[]?
local function light_of(name, properties)
    local kind = name:match("copper_lantern$")
        or name:match("copper_bulb$")
        or name:match("candle$")
        or name:gsub("wall_", "")
    local lit = properties.lit == "true"
        or properties.berries == "true"
        or properties.lit == nil and kind == "redstone_torch"
    return lights[kind] or lit and lit_lights[kind] or nil
end

---@param id string
---@param properties Properties
---@return ImportedLook?
return function(id, properties)
    local name = id:match("^minecraft:(.*)")
    if not name then return nil end
    name = name:gsub("^waxed_", "")
    name = renamed[name] or name

    local definition, pack = furniture(name, properties)
    if not definition then
        definition, pack = plants(name, properties)
    end
    local look = definition and { definition = definition, pack = pack }
        or whole_block(name, properties)
        or joined_block(name, properties)
    if not look then return nil end
    look.definition = with(look.definition, {
        light = light_of(name, properties),
        waterlogged = properties.waterlogged == "true" or aquatic[name] or nil,
    })
    return look
end
