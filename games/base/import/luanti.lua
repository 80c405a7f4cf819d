-- The nearest Minecraft block to each node of Minetest Game.
local opposite = require("base.shapes").opposite

---By a node's name without its mod. A number at its end is left out, as for `grass_3`.
local names = {}
for node, block in
    ([[
    stone stone  cobble cobblestone  mossycobble mossy_cobblestone  stonebrick stone_bricks  stone_block smooth_stone
    desert_stone granite  desert_cobble granite  desertcobble granite  desert_stonebrick granite_bricks
    desert_stone_block polished_granite  sandstone sandstone  sandstonebrick sandstone_bricks
    sandstone_block cut_sandstone  desert_sandstone red_sandstone  desert_sandstone_brick red_sandstone_bricks
    desert_sandstone_block cut_red_sandstone  silver_sandstone calcite  silver_sandstone_brick quartz_bricks
    silver_sandstone_block quartz_block  obsidian obsidian  obsidianbrick blackstone_bricks
    obsidian_block polished_blackstone  brick bricks  dirt dirt  dry_dirt coarse_dirt  dirt_with_grass grass_block
    dirt_with_grass_footsteps grass_block  dirt_with_dry_grass dry_grass_block
    dry_dirt_with_dry_grass dry_grass_block  dirt_with_snow grass_block[snowy=true]
    dirt_with_rainforest_litter podzol  dirt_with_coniferous_litter podzol  permafrost mud
    permafrost_with_stones tuff  permafrost_with_moss moss_block  sand sand  desert_sand red_sand
    silver_sand white_concrete_powder  gravel gravel  clay clay  snow snow[layers=2]  snowblock snow_block
    ice packed_ice  cave_ice packed_ice  cloud white_wool  stone_with_coal coal_ore  stone_with_iron iron_ore
    stone_with_copper copper_ore  stone_with_tin diorite  stone_with_gold gold_ore  stone_with_mese gold_ore
    stone_with_diamond diamond_ore  coalblock coal_block  steelblock iron_block  tinblock light_gray_concrete
    copperblock copper_block  bronzeblock cut_copper  goldblock gold_block  diamondblock diamond_block
    mese yellow_concrete  meselamp ochre_froglight  tree oak_log  wood oak_planks  leaves oak_leaves
    sapling oak_sapling  jungletree jungle_log  junglewood jungle_planks  jungleleaves jungle_leaves
    junglesapling jungle_sapling  emergent_jungle_sapling jungle_sapling  pine_tree spruce_log
    pine_wood spruce_planks  pine_needles spruce_leaves  pine_sapling spruce_sapling  acacia_tree acacia_log
    acacia_wood acacia_planks  acacia_leaves acacia_leaves  acacia_sapling acacia_sapling  aspen_tree birch_log
    aspen_wood birch_planks  aspen_leaves birch_leaves  aspen_sapling birch_sapling  apple apple  apple_mark air
    bush_leaves oak_leaves  bush_stem dead_bush  bush_sapling oak_sapling  acacia_bush_leaves acacia_leaves
    acacia_bush_stem dead_bush  acacia_bush_sapling acacia_sapling  pine_bush_needles spruce_leaves
    pine_bush_stem dead_bush  pine_bush_sapling spruce_sapling  blueberry_bush_leaves azalea_leaves
    blueberry_bush_sapling sweet_berry_bush  blueberry_bush_leaves_with_berries flowering_azalea_leaves  cactus cactus
    large_cactus_seedling bush  papyrus sugar_cane  dry_shrub dead_bush  junglegrass tall_grass[half=lower]
    grass short_grass  dry_grass short_dry_grass  fern fern  marram_grass tall_dry_grass  sand_with_kelp sand
    coral_brown horn_coral_block  coral_orange fire_coral_block  coral_cyan tube_coral_block
    coral_green horn_coral_block  coral_pink brain_coral_block  coral_skeleton dead_brain_coral_block
    water_source water  water_flowing water  river_water_source water  river_water_flowing water  lava_source lava
    lava_flowing lava  glass glass  obsidian_glass gray_stained_glass  bookshelf bookshelf  shelf chiseled_bookshelf
    bones bone_block  rose poppy  tulip orange_tulip  tulip_black wither_rose  dandelion_yellow dandelion
    dandelion_white oxeye_daisy  geranium cornflower  viola allium  chrysanthemum_green azure_bluet
    mushroom_red red_mushroom  mushroom_brown brown_mushroom  waterlily lily_pad  waterlily_waving lily_pad
    soil farmland  soil_wet farmland[moisture=7]  dry_soil farmland  dry_soil_wet farmland[moisture=7]
    desert_sand_soil farmland  desert_sand_soil_wet farmland[moisture=7]  straw hay_block  seed_wheat wheat[age=0]
    seed_cotton wheat[age=0]  cotton potatoes  cotton_wild azure_bluet  basic_flame fire  permanent_flame fire
    rail rail  powerrail powered_rail  brakerail activator_rail  tnt tnt  tnt_burning tnt  boom fire
    gunpowder redstone_wire  gunpowder_burning redstone_wire[power=15]  firefly firefly_bush  firefly_bottle lantern
    hidden_firefly air  hidden air  glass_bottle white_candle  drinking_glass white_candle  steel_bottle gray_candle
    pane glass_pane  obsidian_pane gray_stained_glass_pane  bar iron_bars  torch torch  torch_ceiling torch
]]):gmatch("(%S+) (%S+)")
do
    names[node] = block
end

local mods = {}
for mod in
    ([[default stairs walls wool doors xpanes beds bones butterflies carts farming fire fireflies flowers tnt
    vessels]]):gmatch("%S+")
do
    mods[mod] = true
end

local wools = { grey = "light_gray", dark_grey = "gray", green = "lime", dark_green = "green", violet = "purple" }

---Luanti's +Z is north. For each `facedir`: where a node's top points, and then where its +Z does.
local tops = { [0] = "up", "north", "south", "east", "west", "down" }
local aheads = {
    [0] = { [0] = "north", "east", "south", "west" },
    { [0] = "down", "east", "up", "west" },
    { [0] = "up", "east", "down", "west" },
    { [0] = "north", "down", "south", "up" },
    { [0] = "north", "up", "south", "down" },
    { [0] = "north", "west", "south", "east" },
}
local axes = { up = "y", down = "y", east = "x", west = "x", north = "z", south = "z" }
---For each `wallmounted`: the way that the node faces, away from its wall.
local off_walls = { [0] = "down", "up", "west", "east", "south", "north" }

---@param node string
---@return string
local function stem_of(node) return ((names[node] or "stone"):gsub("_planks$", "")) end

---A stair is a slab with a step at +Z, and so is the same shape with its top and its +Z swapped and reversed.
---@param form string
---@param material string
---@param top string
---@param ahead string
---@return string
local function stair(form, material, top, ahead)
    if form == "slab" then
        local properties = top == "up" and "type=bottom" or top == "down" and "type=top" or "facing=" .. opposite[top]
        return ("%s_slab[%s]"):format(stem_of(material), properties)
    end
    if axes[top] ~= "y" and axes[ahead] == "y" then
        top, ahead = opposite[ahead], opposite[top]
    end
    local corner = form:match("_(%a+)$")
    local shape = corner and corner .. (top == "down" and "_right" or "_left") or "straight"
    return ("%s_stairs[facing=%s,half=%s,shape=%s]"):format(
        stem_of(material),
        ahead,
        top == "down" and "top" or "bottom",
        shape
    )
end

---@param node string
---@param top string
---@param ahead string Level.
---@return string?
local function door(node, top, ahead)
    local kind = node:find("steel") and "iron" or node:find("glass") and "pale_oak" or "oak"
    local open = node:find("_open$") ~= nil
    if node:find("^door_") then return ("%s_door[facing=%s,half=both]"):format(kind, ahead) end
    if node:find("^trapdoor") then
        return ("%s_trapdoor[facing=%s,open=%s,half=%s]"):format(
            kind,
            opposite[ahead],
            open,
            top == "down" and "top" or "bottom"
        )
    end
    local wood = node:match("^gate_(.*)_%a+$")
    return wood and ("%s_fence_gate[facing=%s,open=%s]"):format(stem_of(wood), ahead, open)
end

---@param mod string
---@param node string
---@param param2 integer
---@return string?
local function nearest(mod, node, param2)
    local top = tops[math.floor(param2 % 32 / 4)] or "up"
    local ahead = (aheads[math.floor(param2 % 32 / 4)] or aheads[0])[param2 % 4]
    local level = axes[ahead] == "y" and "north" or ahead
    local off_wall = off_walls[param2 % 8] or "up"

    if mod == "wool" then return (wools[node] or node) .. "_wool" end
    if mod == "butterflies" then return "air" end
    if mod == "walls" then return stem_of(node) .. "_wall" end
    if mod == "beds" then
        return ("red_bed[facing=%s,part=%s]"):format(level, node:find("_top$") and "head" or "foot")
    end
    if mod == "stairs" then
        local form, material = node:match("^(stair_[io][nu]%a+er)_(.*)")
        if not form then
            form, material = node:match("^(%a+)_(.*)")
        end
        return names[material] and stair(form, material, top, ahead)
    end
    if node:find("door") or node:find("^gate_") then return door(node, top, level) end
    if node:find("^fence_") then return stem_of((node:gsub("^fence_", ""):gsub("^rail_", ""))) .. "_fence" end
    if node:find("^mese_post_light") then return "lantern" end
    if node:find("^chest") then return "chest[facing=" .. opposite[level] .. "]" end
    if node:find("^furnace") then return ("furnace[facing=%s,lit=%s]"):format(opposite[level], node ~= "furnace") end
    if node:find("^ladder") then return "ladder[facing=" .. off_wall .. "]" end
    if node:find("^sign_wall") then return "oak_wall_sign[facing=" .. off_wall .. "]" end
    if node == "torch_wall" then return axes[off_wall] == "y" and "torch" or "wall_torch[facing=" .. off_wall .. "]" end
    if node:find("^wheat_%d") then return "wheat[age=" .. math.max(tonumber(node:match("%d")) - 1, 0) .. "]" end
    local flat = names[node:match("^(.*)_flat$")]
    if flat then
        local along_x = axes[level] == "z"
        return ("%s[east=%s,west=%s,north=%s,south=%s]"):format(flat, along_x, along_x, not along_x, not along_x)
    end
    local name = names[node:gsub("_%d+$", "")]
    return name and name:find("_log$") and name .. "[axis=" .. axes[top] .. "]" or name
end

---@param id string
---@param properties Properties
---@return string?
return function(id, properties)
    local mod, node = id:match("^([%w_]+):([%w_]+)$")
    local name = mods[mod] and nearest(mod, node, math.floor(tonumber(properties.param2) or 0))
    return name and "minecraft:" .. name or nil
end
