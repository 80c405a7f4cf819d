-- A look for a name that nothing else knows, from the words in it.
local joinery = require("base.import.joinery")
local materials = require("base.import.materials")
local minecraft = require("base.import.minecraft")
local with = require("base.shapes").with

---Words, and the Minecraft blocks that they suggest.
local hints = {}
for word, name in
    ([[
    plank oak_planks  planks oak_planks  wood oak_planks  wooden oak_planks  log oak_log  tree oak_log  trunk oak_log
    leaf oak_leaves  leaves oak_leaves  needles spruce_leaves  sapling oak_sapling  ore iron_ore  brick bricks
    cobble cobblestone  rock stone  marble calcite  slate deepslate  limestone sandstone  soil dirt  grass short_grass
    flower poppy  plant fern  bush bush  mushroom brown_mushroom  crop wheat  lamp glowstone  light glowstone
    lantern lantern  metal iron_block  steel iron_block  machine furnace  tile deepslate_tiles  tiles deepslate_tiles
    wool white_wool  cloth white_wool  concrete light_gray_concrete  crystal amethyst_block  crate barrel
    liquid water  source water  flowing water  snow snow_block  pipe chain  cable chain  wire redstone_wire
]]):gmatch("(%S+) (%S+)")
do
    hints[word] = name
end

local shape_words = { stair = "stairs", gate = "fence_gate", plate = "pressure_plate" }

---@param words string[]
---@param properties Properties
---@return BlockDefinition?
local function from_words(words, properties)
    -- The last word usually says what a thing is, and more words say it better than fewer.
    for last = #words, 1, -1 do
        for first = math.max(last - 3, 1), last do
            local name = table.concat(words, "_", first, last)
            local look = minecraft("minecraft:" .. (hints[name] or name), properties)
            local definition = look and look.definition or materials.of_stem(name)
            if definition then return definition end
        end
    end
    return nil
end

---@param id string
---@param properties Properties
---@return ImportedLook
return function(id, properties)
    local words, shape, dye = {}, nil, nil
    for word in id:gsub("^.-:", ""):gsub("(%l)(%u)", "%1_%2"):lower():gmatch("%a+") do
        dye = materials.dyes[word == "grey" and "gray" or word] or dye
        if joinery[shape_words[word] or word] then
            shape = shape_words[word] or word
        elseif #words < 12 then
            words[#words + 1] = word
        end
    end
    local found = from_words(words, properties)
    local material = found or materials.tinted("polished", 0xa09a94)
    if dye and (material.tint or not found) then material = with(material, { tint = dye }) end
    if shape and not material.shape then material = joinery[shape](material, properties, "oak") end
    return { definition = with(material, { waterlogged = properties.waterlogged == "true" }), guessed = true }
end
