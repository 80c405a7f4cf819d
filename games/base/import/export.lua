-- Names that Minecraft really has, for the base pack's blocks, plain colours, old names, and the
-- names that other translations borrow only for their look.
local colours = require("base.colours")

local replacements = {
    dry_grass_block = "grass_block",
    dry_grass = "short_grass",
    maple_leaves = "oak_leaves",
    white_lamp = "sea_lantern",
    red_lamp = "shroomlight",
    green_lamp = "verdant_froglight",
    blue_lamp = "sea_lantern",
    lamp = "redstone_lamp",
    wire = "redstone_wire",
    power_block = "redstone_block",
    flowing_water = "water",
    flowing_lava = "lava",
    apple = "air",
    granite_bricks = "polished_granite",
    sandstone_bricks = "chiseled_sandstone",
    red_sandstone_bricks = "chiseled_red_sandstone",
    blackstone_bricks = "polished_blackstone_bricks",
    grass = "short_grass",
    grass_path = "dirt_path",
    sign = "oak_sign",
    wall_sign = "oak_wall_sign",
}

---For the materials that Minecraft has no stairs or slabs of, the nearest that it has.
local cut_from = {}
for material, nearest in
    ([[
    bricks brick  stone_bricks stone_brick  smooth_stone stone  granite_bricks polished_granite  cut_sandstone sandstone
    sandstone_bricks sandstone  red_sandstone_bricks red_sandstone  cut_red_sandstone red_sandstone  calcite diorite
    quartz_bricks quartz  quartz_block quartz  obsidian blackstone  blackstone_bricks polished_blackstone_brick
    snow_block quartz  packed_ice prismarine  iron_block quartz  light_gray_concrete andesite  copper_block cut_copper
    gold_block bamboo  hay_block bamboo  glass quartz  gray_stained_glass deepslate_tile
]]):gmatch("(%S+) (%S+)")
do
    cut_from[material] = nearest
end

---@param colour integer
---@return string
local function nearest_dye(colour)
    local nearest, least = "white", math.huge
    for _, dye in ipairs(colours.dyes) do
        local distance = 0
        for shift = 0, 16, 8 do
            distance = distance + (bit.rshift(colour, shift) % 256 - bit.rshift(dye.colour, shift) % 256) ^ 2
        end
        if distance < least then
            nearest, least = dye.name, distance
        end
    end
    return nearest
end

---@param id string
---@param properties Properties
---@return string?
return function(id, properties)
    local colour = tonumber(id:match("^#(%x%x%x%x%x%x)$") or "", 16)
    if colour then
        return "minecraft:" .. nearest_dye(colour) .. (properties.clear and "_stained_glass" or "_concrete")
    end

    local name = id:match("^base:(.*)") or id:match("^minecraft:(.*)")
    if not name then return nil end
    local stem, shape = name:match("^(.*)(_s[lt]a[bi]r?s?)$")
    if cut_from[stem] and not (shape == "_slab" and (stem == "smooth_stone" or stem:find("^cut_"))) then
        name = cut_from[stem] .. shape
    end
    if properties.half == "both" then properties.half = "lower" end
    local always_upright = shape == "_stairs" or name == "ladder" or name:find("_sign$")
    if shape == "_slab" or always_upright and (properties.facing == "up" or properties.facing == "down") then
        properties.facing = nil
    end
    local listed = {}
    for key, value in pairs(properties) do
        local old_wall = name:find("_wall$") and key ~= "up" and key ~= "waterlogged"
        listed[#listed + 1] = key .. "=" .. (old_wall and ({ ["true"] = "low", ["false"] = "none" })[value] or value)
    end
    return ("minecraft:%s[%s]"):format(replacements[name] or name, table.concat(listed, ","))
end
