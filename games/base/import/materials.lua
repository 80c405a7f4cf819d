-- What each of Minecraft's whole blocks is made of: one of the base pack's own, or a grey pattern
-- (art/tintable.lua) in a colour.
local catalogue = require("base.catalogue")
local colours = require("base.colours")
local with = require("base.shapes").with

local materials = {}

---Patterns whose top and bottom differ from their sides.
local ends = { log = "rings", pillar = "polished", barrel = "planks", machine = "polished", bale = "wool" }
local see_through = { grate = { draw = "cutout" }, leaves = { draw = "cutout", joins = "leaves", shades = true } }

---@param pattern string
---@param colour integer
---@param extra? BlockDefinition
---@return BlockDefinition
function materials.tinted(pattern, colour, extra)
    local look = { all = "base:grey_" .. (ends[pattern] or pattern), side = "base:grey_" .. pattern }
    return with(with({ textures = look, tint = colour }, see_through[pattern] or {}), extra or {})
end
local tinted = materials.tinted

---For each pattern, pairs of a name and its colour.
local by_pattern = {
    rock = [[blackstone 39323b  end_stone e6e8ac  prismarine 6cb0a2  raw_iron_block b4947a  raw_gold_block e0ac38
        raw_copper_block a87258  ancient_debris 68463e  sculk 12303a  sculk_catalyst 24383c  soul_soil 54402f
        nether_quartz_ore 925850  nether_gold_ore 94482f  gilded_blackstone 4c3c32  crying_obsidian 3c1470
        red_sandstone c46a26  bone_block e8e4d0  reinforced_deepslate 585c58  smooth_basalt 505056
        warped_nylium 2f7c6e  crimson_nylium 8e2628  mycelium 7c6e74  dragon_egg 1a1020]],
    grain = [[coarse_dirt 80603f  rooted_dirt 9a7052  packed_mud 987254  soul_sand 5c4636  powder_snow f6fbfd
        suspicious_sand dccc9c  suspicious_gravel 8c8482  pale_moss_block 788274  nether_wart_block 821010
        warped_wart_block 1a8484  brown_mushroom_block a07a58  mushroom_stem d8d2c6  muddy_mangrove_roots 4c403a
        dried_kelp_block 364028  resin_block e26c1e  end_portal 0c0c1c  end_gateway 0c0c1c]],
    cells = [[sponge d0cc50  wet_sponge b4ba4c  honeycomb_block ec9c26  shroomlight f89c4c  red_mushroom_block d03430
        budding_amethyst 8c68c8  chorus_flower a484a4]],
    polished = [[diamond_block 6cf0e6  emerald_block 34d462  lapis_block 264c9c  redstone_block bc1e0c
        netherite_block 484044  coal_block 1c1c1e  quartz_block f4efe8  purpur_block b484b4  blue_ice 7cb0fc
        sea_lantern c4e0d8  ochre_froglight fcf0c0  verdant_froglight dcf4d8  pearlescent_froglight f4e8f0
        exposed_copper a88470  weathered_copper 70a474  oxidized_copper 58ac8c  target ecc0b0  heavy_core 5c6068]],
    small_bricks = [[nether_bricks 3c1e24  red_nether_bricks 5c1012  resin_bricks d86020  mud_bricks 947052]],
    tiles = [[dark_prismarine 3a6654  bamboo_mosaic c8b458]],
    machine = [[furnace 808082  dispenser 808082  dropper 808082  observer 6a6a6c  blast_furnace 707074  smoker 6c6252
        crafter 7c7474  piston 8c8070  sticky_piston 82886a  lodestone 909296  respawn_anchor 341c50
        command_block bc9070  repeating_command_block 8c78b8  chain_command_block 8cac9c  structure_block 625064
        jigsaw 584c5c  test_block 8c9c8c  test_instance_block 8c8c9c  creaking_heart 584c46]],
    crate = [[crafting_table 966c42  note_block 684430  jukebox 684430  loom a48462  cartography_table 6c5236
        fletching_table c4b084  smithing_table 44404a  beehive b09058  bee_nest d0a450  chiseled_bookshelf a88856
        redstone_lamp 78482a]],
    barrel = [[barrel 80603a  tnt d03c28]],
    bale = [[hay_block c4a428]],
    log = [[melon 78a028  bamboo_block 8c9c40]],
    grate = [[spawner 2c3c4c  trial_spawner 485868  vault 404c54  mangrove_roots 544229  scaffolding c4a45c]],
    leaves = [[azalea_leaves 688c30  flowering_azalea_leaves 8c8450  pale_oak_leaves 8c9488]],
}

---@type table<string, BlockDefinition>
local listed = {}
for pattern, pairs_text in pairs(by_pattern) do
    for name, colour in pairs_text:gmatch("(%S+) (%x+)") do
        listed[name] = tinted(pattern, tonumber(colour, 16))
    end
end
local clear = { draw = "blend", opacity = 0.75 }
listed.slime_block = tinted("polished", 0x78c864, clear)
listed.honey_block = tinted("polished", 0xf8b434, clear)
listed.tinted_glass = { textures = { all = "base:stained_glass" }, tint = 0x342c38, draw = "blend", shades = true }
listed.frosted_ice = catalogue.by_name.ice.material
listed.carved_pumpkin = catalogue.by_name.pumpkin.material
listed.jack_o_lantern = catalogue.by_name.pumpkin.material
listed.bubble_column = catalogue.by_name.water.material

---The colours of the base pack's own stones, for the forms that they are worked into.
local stone_colours = {
    stone = 0x8e8e92,
    granite = 0xa87460,
    diorite = 0xd0d0d0,
    andesite = 0x909490,
    deepslate = 0x4e4e54,
    tuff = 0x72766e,
    basalt = 0x64646a,
    sandstone = 0xe4d4a0,
    copper_block = 0xcc7452,
    stone_bricks = 0x8e8e92,
}

---@type table<string, { planks: integer, bark: integer, leaves: integer? }>
materials.woods = {
    pale_oak = { planks = 0xecdcd8, bark = 0x685c58 },
    bamboo = { planks = 0xd0bc5c, bark = 0x8c9c40 },
    crimson = { planks = 0x74384e, bark = 0x64202a },
    warped = { planks = 0x30746e, bark = 0x403c54 },
}
for _, wood in ipairs(colours.woods) do
    materials.woods[wood.name] = wood
end

---@type table<string, integer>
materials.dyes = {}
for _, dye in ipairs(colours.dyes) do
    materials.dyes[dye.name] = dye.colour
end

---@param a integer
---@param b integer
---@return integer
local function halfway(a, b) return bit.rshift(bit.band(a, 0xfefefe), 1) + bit.rshift(bit.band(b, 0xfefefe), 1) end

---@type table<string, fun(dye: integer): BlockDefinition>
local dyed = {
    concrete = function(dye) return tinted("plain", dye) end,
    concrete_powder = function(dye) return tinted("grain", halfway(dye, halfway(dye, 0xe0e0e0))) end,
    terracotta = function(dye) return tinted("plain", halfway(dye, halfway(0x96583c, halfway(dye, 0x402010)))) end,
    glazed_terracotta = function(dye) return tinted("chiseled", dye) end,
    shulker_box = function(dye) return tinted("crate", dye) end,
}

---@param name string
---@return BlockDefinition?
local function wooden(name)
    local stripped, rest = name:match("^(stripped_)(.*)")
    local kind, part = (rest or name):match("^(.*)_(%a+)$")
    local wood = materials.woods[kind]
    if not wood then return nil end
    if part == "planks" then return tinted("planks", wood.planks) end
    local colour = stripped and wood.planks or wood.bark
    if part == "log" or part == "stem" or part == "block" then return tinted(stripped and "pillar" or "log", colour) end
    if part ~= "wood" and part ~= "hyphae" then return nil end
    local own = not stripped and catalogue.by_name[kind .. "_log"]
    local bark = own and "base:" .. kind .. "_log" or stripped and "base:grey_pillar" or "base:grey_log"
    return { textures = { all = bark }, tint = not own and colour or nil }
end

---How a stone is worked, by the part of its name that says so. The first that matches applies.
local workings = {
    { "^chiseled_(.*)", "chiseled" },
    { "^(.*)_bricks$", "bricks" },
    { "^(.*)_tiles$", "tiles" },
    { "^polished_(.*)", "polished" },
    { "^cut_(.*)", "tiles" },
    { "^smooth_(.*)", "plain" },
    { "^(.*)_pillar$", "pillar" },
    { "^(.*)_grate$", "grate" },
    { "^(.*)_bulb$", "crate" },
}

local corals = { tube = 0x3860d8, brain = 0xd860a4, bubble = 0xac24ac, fire = 0xb02c34, horn = 0xe0cc48 }

---@param name string Such as `brain_coral` or `dead_fire_coral_fan`.
---@return integer?
function materials.coral_colour(name)
    return name:find("^dead_%a+_coral") and 0x8c8480 or corals[name:match("^(%a+)_coral")]
end

---@param name string Without its namespace.
---@return BlockDefinition?
function materials.find(name)
    local own = catalogue.by_name[name]
    if own and not own.material.shape and not name:find("_slab$") and not name:find("_stairs$") then
        return own.material
    end
    if listed[name] then return listed[name] end
    if name == "shulker_box" then return dyed.shulker_box(0x946c94) end
    if name:find("_coral_block$") then
        return materials.coral_colour(name) and tinted("cells", materials.coral_colour(name) or 0)
    end
    for kind, make in pairs(dyed) do
        local dye = materials.dyes[name:match("^(.*)_" .. kind .. "$")]
        if dye then return make(dye) end
    end
    local same = name:match("^cracked_(.*)") or name:match("^infested_(.*)")
    if same then return materials.find(same) end

    -- `exposed_cut_copper` is cut from `exposed_copper`.
    local age, copper = name:match("^(%a+ed)_(%a+_copper)$")
    for _, working in ipairs(workings) do
        local stone = (copper or name):match(working[1])
        stone = stone and age and age .. "_" .. stone or stone
        local source = stone and (materials.find(stone) or materials.find(stone .. "_block"))
        local colour = source and (source.tint or stone_colours[stone] or stone_colours[stone .. "_block"])
        if colour then return tinted(working[2], colour) end
    end
    return wooden(name)
end

---The material that a shaped block's name starts with: `brick` of `brick_stairs` is `bricks`.
---@param stem string
---@return BlockDefinition? material
---@return string name
function materials.of_stem(stem)
    for _, ending in ipairs({ "_planks", "", "s", "_block", "_wool" }) do
        local material = materials.find(stem .. ending)
        if material then return material, stem .. ending end
    end
    return nil, stem
end

---One colour for a material, to tint a door or a chain with.
---@param stem string
---@return integer
function materials.colour_of(stem)
    local material, name = materials.of_stem(stem)
    local wood = materials.woods[stem]
    return wood and wood.planks or material and material.tint or stone_colours[name] or 0xd8dade
end

return materials
