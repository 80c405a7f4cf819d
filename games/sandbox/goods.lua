-- Every item, and what each block takes to break and gives when broken.
local goods = {}

for _, name in ipairs({ "stick", "coal", "spark", "ember", "diamond" }) do
    items.define("sandbox:" .. name, { texture = "sandbox:" .. name })
end
items.define("sandbox:iron", { texture = "sandbox:iron", title = "Iron ingot" })
items.define("sandbox:gold", { texture = "sandbox:gold", title = "Gold ingot" })
items.define("sandbox:apple", { texture = "sandbox:apple", data = { heals = 6 } })
items.define("sandbox:bucket", { texture = "sandbox:bucket", stack = 1, data = { scoops = true } })
for _, fluid in ipairs({ "water", "lava" }) do
    local name = "sandbox:" .. fluid .. "_bucket"
    items.define(name, { texture = name, stack = 1, data = { pours = "base:" .. fluid } })
end
items.define("base:jack_o_lantern", { title = "Jack-o'-lantern" })
items.define("base:tnt", { title = "Blasting keg" })

goods.tiers = {
    { name = "wooden", of = "#planks", speed = 2, uses = 60 },
    { name = "stone", of = "base:cobblestone", speed = 4, uses = 130 },
    { name = "iron", of = "sandbox:iron", speed = 6, uses = 250 },
    { name = "diamond", of = "sandbox:diamond", speed = 9, uses = 1500 },
}
---How much of its material each takes.
goods.tools = { pickaxe = 3, axe = 3, shovel = 1, sword = 2 }
for rank, tier in ipairs(goods.tiers) do
    for tool in pairs(goods.tools) do
        local name = ("sandbox:%s_%s"):format(tier.name, tool)
        local damage = tool == "sword" and 3 + rank or 2
        local data = { tool = tool, rank = rank, speed = tier.speed, uses = tier.uses, damage = damage }
        items.define(name, { texture = name, stack = 1, data = data })
    end
end

---@class Toughness
---@field [1] string Words of blocks' names.
---@field seconds number By hand.
---@field tool? string Which breaks it sooner.
---@field rank? integer With less of that tool, it gives nothing.

---The first that fits a block is its.
---@type Toughness[]
local toughnesses = {
    { "bedrock", seconds = math.huge },
    { "obsidian", seconds = 40, tool = "pickaxe", rank = 4 },
    { "diamond_ore gold_ore emerald_ore", seconds = 5, tool = "pickaxe", rank = 3 },
    { "iron_ore copper_ore lapis_ore redstone_ore", seconds = 4.5, tool = "pickaxe", rank = 2 },
    { "leaves glass glowstone lamp wool cactus ice tnt", seconds = 0.35, tool = "sword" },
    { "log", seconds = 2, tool = "axe" },
    {
        "oak birch spruce jungle acacia mangrove cherry chest crafting bookshelf pumpkin lantern",
        seconds = 1.6,
        tool = "axe",
    },
    { "dirt grass_block podzol sand gravel clay mud snow moss_block", seconds = 0.65, tool = "shovel" },
    { "piston power_block", seconds = 1.2, tool = "pickaxe" },
}

---@param block Block
---@return Toughness
function goods.toughness(block)
    if not block.solid then return { "", seconds = 0 } end
    local words = "_" .. block.id:gsub("^.*:", "") .. "_"
    for _, toughness in ipairs(toughnesses) do
        for word in toughness[1]:gmatch("%S+") do
            if words:find("_" .. word .. "_", 1, true) then return toughness end
        end
    end
    return { "", seconds = 3.2, tool = "pickaxe", rank = 1 }
end

---States of other blocks, which nobody holds.
goods.parts = { air = true, flowing_water = true, flowing_lava = true, wall_torch = "torch", piston_head = true }

---@param block Block
---@return string? item What is in the hand when it is picked.
function goods.item_of(block)
    local part = goods.parts[block.id:match("^base:(.*)")]
    if part == true or block.fluid then return nil end
    return part and "base:" .. part or block.id
end

local yields = {
    stone = { "base:cobblestone" },
    deepslate = { "base:cobbled_deepslate" },
    grass_block = { "base:dirt" },
    dry_grass_block = { "base:dirt" },
    podzol = { "base:dirt" },
    coal_ore = { "sandbox:coal" },
    diamond_ore = { "sandbox:diamond" },
    redstone_ore = { "sandbox:spark", 4 },
    iron_ore = { "base:iron_ore" },
    gold_ore = { "base:gold_ore" },
    dead_bush = { "sandbox:stick" },
    short_grass = {},
    dry_grass = {},
    fern = {},
    ice = {},
}

---@param block Block
---@return string? item
---@return integer? count
function goods.yield(block)
    local name = block.id:gsub("^base:", ""):gsub("^deepslate_", "")
    if name:find("_leaves$") then
        local roll = math.random()
        return roll < 0.05 and "base:oak_sapling"
            or roll < 0.08 and "sandbox:apple"
            or roll < 0.12 and "sandbox:stick"
            or nil
    end
    if yields[name] then return yields[name][1], yields[name][2] end
    return goods.item_of(block), block.properties.type == "double" and 2 or 1
end

return goods
