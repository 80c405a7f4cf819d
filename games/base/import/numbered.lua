-- The names that Minecraft's blocks took in 1.13, for the numbers that they had before.
local colours = require("base.colours")

---@param text string
---@return string[]
local function words(text)
    local list = {}
    for word in text:gmatch("%S+") do
        list[#list + 1] = word
    end
    return list
end

---By id, from 1. Alternatives are chosen by the data value, and a `*` stands for a dye.
---After a colon comes the way in which the data value gives properties.
local ids = words([[
    stone|granite|polished_granite|diorite|polished_diorite|andesite|polished_andesite grass_block
    dirt|coarse_dirt|podzol cobblestone
    oak_planks|spruce_planks|birch_planks|jungle_planks|acacia_planks|dark_oak_planks
    oak_sapling|spruce_sapling|birch_sapling|jungle_sapling|acacia_sapling|dark_oak_sapling:eight bedrock water:level
    water:level lava:level lava:level sand|red_sand gravel gold_ore iron_ore coal_ore
    oak_log|spruce_log|birch_log|jungle_log:log oak_leaves|spruce_leaves|birch_leaves|jungle_leaves:leaves
    sponge|wet_sponge glass lapis_ore lapis_block dispenser:facing sandstone|chiseled_sandstone|cut_sandstone
    note_block red_bed:bed powered_rail:track detector_rail:track sticky_piston:facing cobweb
    dead_bush|short_grass|fern dead_bush piston:facing piston_head:facing *_wool moving_piston dandelion
    poppy|blue_orchid|allium|azure_bluet|red_tulip|orange_tulip|white_tulip|pink_tulip|oxeye_daisy brown_mushroom
    red_mushroom gold_block iron_block STONE_SLABS:double STONE_SLABS:slab bricks tnt bookshelf mossy_cobblestone
    obsidian torch:torch fire spawner oak_stairs:stairs chest:wall redstone_wire:power diamond_ore diamond_block
    crafting_table wheat:age farmland:moisture furnace:wall furnace:lit oak_sign:rotation oak_door:door ladder:wall
    rail:rail cobblestone_stairs:stairs oak_wall_sign:wall lever:button stone_pressure_plate iron_door:door
    oak_pressure_plate redstone_ore redstone_ore[lit=true] redstone_torch[lit=false]:torch
    redstone_torch[lit=true]:torch stone_button:button snow:layers ice snow_block cactus clay sugar_cane jukebox
    oak_fence carved_pumpkin:around netherrack soul_sand glowstone nether_portal:portal jack_o_lantern:around cake
    repeater:around repeater:around *_stained_glass oak_trapdoor:trapdoor
    infested_stone|infested_cobblestone|infested_stone_bricks
    stone_bricks|mossy_stone_bricks|cracked_stone_bricks|chiseled_stone_bricks brown_mushroom_block:stem
    red_mushroom_block:stem iron_bars glass_pane melon pumpkin_stem:age melon_stem:age vine:vine oak_fence_gate:gate
    brick_stairs:stairs stone_brick_stairs:stairs mycelium lily_pad nether_bricks nether_brick_fence
    nether_brick_stairs:stairs nether_wart:age enchanting_table brewing_stand cauldron end_portal
    end_portal_frame:around end_stone dragon_egg redstone_lamp redstone_lamp[lit=true] WOOD_SLABS:double
    WOOD_SLABS:slab cocoa:around sandstone_stairs:stairs emerald_ore ender_chest:wall tripwire_hook:around tripwire
    emerald_block spruce_stairs:stairs birch_stairs:stairs jungle_stairs:stairs command_block beacon
    cobblestone_wall|mossy_cobblestone_wall flower_pot carrots:age potatoes:age oak_button:button skeleton_skull:skull
    anvil:around trapped_chest:wall light_weighted_pressure_plate heavy_weighted_pressure_plate comparator:around
    comparator:around daylight_detector redstone_block nether_quartz_ore hopper:facing
    quartz_block|chiseled_quartz_block|quartz_pillar|quartz_pillar[axis=x]|quartz_pillar[axis=z] quartz_stairs:stairs
    activator_rail:track dropper:facing *_terracotta *_stained_glass_pane acacia_leaves|dark_oak_leaves:leaves
    acacia_log|dark_oak_log:log acacia_stairs:stairs dark_oak_stairs:stairs slime_block barrier iron_trapdoor:trapdoor
    prismarine|prismarine_bricks|dark_prismarine sea_lantern hay_block:log *_carpet terracotta coal_block packed_ice
    sunflower|lilac|tall_grass|large_fern|rose_bush|peony:tall white_banner:rotation white_wall_banner:wall
    daylight_detector red_sandstone|chiseled_red_sandstone|cut_red_sandstone red_sandstone_stairs:stairs
    red_sandstone_slab:double red_sandstone_slab:slab spruce_fence_gate:gate birch_fence_gate:gate
    jungle_fence_gate:gate dark_oak_fence_gate:gate acacia_fence_gate:gate spruce_fence birch_fence jungle_fence
    dark_oak_fence acacia_fence spruce_door:door birch_door:door jungle_door:door acacia_door:door dark_oak_door:door
    end_rod:facing chorus_plant chorus_flower purpur_block purpur_pillar:log purpur_stairs:stairs purpur_slab:double
    purpur_slab:slab end_stone_bricks beetroots:age dirt_path end_gateway repeating_command_block chain_command_block
    frosted_ice magma_block nether_wart_block red_nether_bricks bone_block:log structure_void observer:facing
]])
for i, dye in ipairs(colours.dyes) do
    ids[218 + i], ids[234 + i] = dye.name .. "_shulker_box", dye.name .. "_glazed_terracotta:around"
end
ids[251], ids[252], ids[255] = "*_concrete", "*_concrete_powder", "structure_block"

local slabs = {
    STONE_SLABS = "smooth_stone_slab|sandstone_slab|oak_slab|cobblestone_slab|brick_slab|stone_brick_slab|"
        .. "nether_brick_slab|quartz_slab",
    WOOD_SLABS = "oak_slab|spruce_slab|birch_slab|jungle_slab|acacia_slab|dark_oak_slab",
}

---@param choices string
---@param index integer From zero. Past the end, it chooses the first.
---@return string
local function pick(choices, index)
    local list = words((choices:gsub("|", " ")))
    return list[index + 1] or list[1]
end

---@param data integer
---@param flag integer
---@return boolean
local function has(data, flag) return bit.band(data, flag) ~= 0 end

local six_ways, around = "down up north south west east", "south west north east"
local tracks = "north_south east_west ascending_east ascending_west ascending_north ascending_south "
    .. "south_east south_west north_west north_east"

---Each gives the properties, and which alternative is meant; or a whole other name as its third result.
---@type table<string, fun(data: integer, name: string): string, integer?, string?>
local decoders = {
    plain = function(data) return "", data end,
    eight = function(data) return "", data % 8 end,
    leaves = function(data) return "persistent=true", data % 4 end,
    log = function(data) return "axis=" .. pick("y x z", math.floor(data / 4)), data % 4 end,
    slab = function(data) return has(data, 8) and "type=top" or "type=bottom", data % 8 end,
    double = function(data) return "type=double", data % 8 end,
    stairs = function(data)
        return ("facing=%s,half=%s"):format(pick("east west south north", data % 4), has(data, 4) and "top" or "bottom")
    end,
    facing = function(data) return "facing=" .. pick(six_ways, data % 8) end,
    wall = function(data) return "facing=" .. pick("north north north south west east", data) end,
    lit = function(data) return "lit=true,facing=" .. pick("north north north south west east", data) end,
    around = function(data) return "facing=" .. pick(around, data % 4) end,
    gate = function(data) return ("facing=%s,open=%s"):format(pick(around, data % 4), has(data, 4)) end,
    bed = function(data)
        local part = has(data, 8) and "head" or "foot"
        return ("facing=%s,part=%s"):format(pick(around, data % 4), part)
    end,
    rail = function(data) return "shape=" .. pick(tracks, data) end,
    track = function(data) return "shape=" .. pick(tracks, data % 8) end,
    layers = function(data) return "layers=" .. data % 8 + 1 end,
    portal = function(data) return data == 2 and "axis=z" or "axis=x" end,
    stem = function(data) return "", 0, (data == 10 or data == 15) and "mushroom_stem" or nil end,
    trapdoor = function(data)
        return ("facing=%s,open=%s,half=%s"):format(
            pick("north south west east", data % 4),
            has(data, 4),
            has(data, 8) and "top" or "bottom"
        )
    end,
    vine = function(data)
        return ("south=%s,west=%s,north=%s,east=%s"):format(has(data, 1), has(data, 2), has(data, 4), has(data, 8))
    end,
    button = function(data)
        return pick(
            "face=ceiling facing=east facing=west facing=south facing=north face=floor face=floor face=ceiling",
            data % 8
        )
    end,
    torch = function(data, name)
        if data < 1 or data > 4 then return "" end
        return "facing=" .. pick("east west south north", data - 1), 0, (name:gsub("torch", "wall_torch"))
    end,
    skull = function(data)
        if data % 8 < 2 or data % 8 > 5 then return "" end
        return "facing=" .. pick(six_ways, data % 8), 0, "skeleton_wall_skull"
    end,
    -- An upper half does not say which way it faces, or what plant it is, so the lower draws both.
    door = function(data)
        if has(data, 8) then return "", 0, "air" end
        return ("facing=%s,open=%s,half=both"):format(pick("east south west north", data % 4), has(data, 4))
    end,
    tall = function(data)
        if has(data, 8) then return "", 0, "air" end
        return "half=both", data
    end,
}
for key in ("level power age moisture rotation"):gmatch("%S+") do
    decoders[key] = function(data) return key .. "=" .. data end
end

---@param id string
---@param properties Properties
---@return string?
return function(id, properties)
    if not id:find("^%d+$") then return nil end
    -- A schematic may say what a mod called the number.
    local row, data = ids[tonumber(id)], math.floor(tonumber(properties.data) or 0) % 16
    if properties.name or not row then return properties.name end

    local names, how = row:match("^([^:]*):?(.*)$")
    local extra, choice, other = (decoders[how] or decoders.plain)(data, names)
    local name = other or pick(slabs[names] or names, choice or 0):gsub("%*", colours.dyes[data + 1].name)
    local bare, given = name:match("^([^[]*)%[?([^]]*)")
    return ("minecraft:%s[%s%s%s]"):format(bare, given, given ~= "" and extra ~= "" and "," or "", extra)
end
