-- How the base pack's textures take the light. Each is its own map of bumps, and of what glows.
local colours = require("base.colours")

---@param names string
---@param finish Finish
local function give(names, finish)
    for name in names:gmatch("%S+") do
        local own = "base:" .. name
        finish.height, finish.emissive = own, finish.glow_from and own or nil
        textures.finish(own, finish)
    end
end

give("stone deepslate granite diorite andesite tuff basalt netherrack bedrock", { depth = 0.2, roughness = 0.8 })
give("cobblestone mossy_cobblestone cobbled_deepslate gravel", { depth = 0.16, roughness = 0.75 })
give("stone_bricks mossy_stone_bricks bricks sandstone", { depth = 0.12, roughness = 0.7 })
give("dirt mud clay moss_block sand red_sand", { depth = 0.12 })
give("smooth_stone calcite terracotta", { depth = 0.06, roughness = 0.5 })
give("obsidian amethyst_block packed_ice ice", { depth = 0.08, roughness = 0.25 })
give("iron_block gold_block copper_block", { depth = 0.06, roughness = 0.35 })
give("magma_block pumpkin_face_lit furnace_front", { depth = 0.05, glow_from = 0.45 })
give("glowstone", { depth = 0.05, glow_from = 0.15 })
for ore in ("coal iron copper gold redstone lapis diamond emerald"):gmatch("%S+") do
    give(ore .. "_ore deepslate_" .. ore .. "_ore", { depth = 0.16, roughness = 0.55 })
end
for _, wood in ipairs(colours.woods) do
    give(wood.name .. "_planks", { depth = 0.1, roughness = 0.6 })
    give(wood.name .. "_log", { depth = 0.16 })
end
