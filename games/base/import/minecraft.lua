-- Minecraft's common terrain blocks. Most share their names with the base pack's.
local catalogue = require("base.catalogue")

local stand_ins = {
    grass = "short_grass", tall_grass = "short_grass", large_fern = "fern", coarse_dirt = "dirt", rooted_dirt = "dirt",
    mycelium = "podzol", powder_snow = "snow_block", blue_ice = "packed_ice", smooth_basalt = "basalt",
    budding_amethyst = "amethyst_block", bubble_column = "water", seagrass = "water", tall_seagrass = "water",
    kelp = "water", kelp_plant = "water", azure_bluet = "oxeye_daisy", brown_mushroom = "red_mushroom",
    wall_torch = "torch", raw_iron_block = "iron_ore", raw_copper_block = "copper_ore",
}

---@param name string
---@param properties Properties
---@return ImportedLook?
return function(name, properties)
    local word = name:match("^minecraft:(.*)")
    local entry = catalogue.by_name[stand_ins[word] or word]
    return entry and { definition = entry.shaper and entry.shaper(entry.material, properties) or entry.material }
end
