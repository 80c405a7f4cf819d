-- Recipes. A player picks one from a book, and the bag gives what it needs.
local colours = require("base.colours")
local goods = require("goods")
local inventory = require("inventory")
local crafting = {}

local STATION_REACH = 4

---@class Craft
---@field item string
---@field count integer
---@field needs table<string, integer> A name that starts with `#` is that of a group.
---@field station? string A block that must be near.

---@type Craft[]
crafting.recipes = {}
---@type table<string, string[]>
local groups = { ["#planks"] = {}, ["#logs"] = {} }

---@param station string?
---@param item string
---@param count integer
---@param needs table<string, integer>
local function add(station, item, count, needs)
    table.insert(crafting.recipes, { item = items.get(item).name, count = count, needs = needs, station = station })
end

local BENCH, FURNACE = "base:crafting_table", "base:furnace"
local STICK, COAL, IRON, SPARK, COBBLES =
    "sandbox:stick", "sandbox:coal", "sandbox:iron", "sandbox:spark", "base:cobblestone"

for _, wood in ipairs(colours.woods) do
    local planks, log = "base:" .. wood.name .. "_planks", "base:" .. wood.name .. "_log"
    table.insert(groups["#planks"], planks)
    table.insert(groups["#logs"], log)
    add(nil, planks, 4, { [log] = 1 })
end
add(nil, STICK, 4, { ["#planks"] = 2 })
add(nil, BENCH, 1, { ["#planks"] = 4 })
add(nil, "base:torch", 4, { [STICK] = 1, [COAL] = 1 })
add(nil, "base:jack_o_lantern", 1, { ["base:pumpkin"] = 1, ["base:torch"] = 1 })
add(nil, "base:glowstone", 1, { ["sandbox:ember"] = 3 })
for _, tier in ipairs(goods.tiers) do
    for tool, count in pairs(goods.tools) do
        add(
            BENCH,
            ("sandbox:%s_%s"):format(tier.name, tool),
            1,
            { [tier.of] = count, [STICK] = tool == "sword" and 1 or 2 }
        )
    end
end
add(BENCH, "base:chest", 1, { ["#planks"] = 8 })
add(BENCH, FURNACE, 1, { [COBBLES] = 8 })
add(BENCH, "sandbox:bucket", 1, { [IRON] = 3 })
add(BENCH, "base:pumpkin", 1, { ["sandbox:apple"] = 2, ["sandbox:ember"] = 1 })
add(BENCH, "base:stone_bricks", 4, { ["base:stone"] = 4 })
for prefix, material in pairs({
    oak = "#planks",
    cobblestone = COBBLES,
    stone_brick = "base:stone_bricks",
    brick = "base:bricks",
}) do
    add(BENCH, "base:" .. prefix .. "_slab", 6, { [material] = 3 })
    add(BENCH, "base:" .. prefix .. "_stairs", 4, { [material] = 6 })
end
add(nil, "base:wire", 4, { [SPARK] = 1 })
add(nil, "base:lever", 1, { [STICK] = 1, [COBBLES] = 1 })
add(BENCH, "base:power_block", 1, { [SPARK] = 4, ["sandbox:gold"] = 1 })
add(BENCH, "base:lamp", 2, { [SPARK] = 2, ["base:glowstone"] = 1 })
add(BENCH, "base:piston", 1, { ["#planks"] = 3, [COBBLES] = 4, [IRON] = 1, [SPARK] = 1 })
add(BENCH, "base:sticky_piston", 1, { ["base:piston"] = 1, ["base:oak_sapling"] = 1 })
add(BENCH, "base:tnt", 1, { ["base:sand"] = 4, ["sandbox:ember"] = 2 })
add(FURNACE, COAL, 2, { ["#logs"] = 1, ["#planks"] = 1 })
add(FURNACE, IRON, 1, { ["base:iron_ore"] = 1, [COAL] = 1 })
add(FURNACE, "sandbox:gold", 1, { ["base:gold_ore"] = 1, [COAL] = 1 })
add(FURNACE, SPARK, 2, { ["base:copper_ore"] = 1, [COAL] = 1 })
add(FURNACE, "base:glass", 4, { ["base:sand"] = 4, [COAL] = 1 })
add(FURNACE, "base:stone", 8, { [COBBLES] = 8, [COAL] = 1 })
add(FURNACE, "base:bricks", 4, { ["base:clay"] = 4, [COAL] = 1 })

---@param player Entity
---@return table<string, boolean> stations
function crafting.stations_near(player)
    local found = {}
    for x = -STATION_REACH, STATION_REACH do
        for y = -2, 3 do
            for z = -STATION_REACH, STATION_REACH do
                found[world.get_block(player.position + vec3(x, y, z)):match("^[^[]*")] = true
            end
        end
    end
    return found
end

---@param bag table
---@param need string
---@return integer
function crafting.count(bag, need)
    local count = 0
    for _, item in ipairs(groups[need] or { need }) do
        count = count + items.count(bag, item)
    end
    return count
end

---@param need string
---@return string
function crafting.title_of(need)
    if not groups[need] then return items.get(need).title end
    return (need:sub(2):gsub("^%l", string.upper))
end

---@param bag table
---@param recipe Craft
---@param stations table<string, boolean>
---@return boolean
function crafting.can_make(bag, recipe, stations)
    for need, count in pairs(recipe.needs) do
        if crafting.count(bag, need) < count then return false end
    end
    return not recipe.station or stations[recipe.station] == true
end

---@param player Entity
---@param recipe Craft
local function make(player, recipe)
    for need, count in pairs(recipe.needs) do
        for _, item in ipairs(groups[need] or { need }) do
            local taken = math.min(count, items.count(player.bag, item))
            items.take(player.bag, item, taken)
            count = count - taken
        end
    end
    inventory.give(player, { item = recipe.item, count = recipe.count })
end

events.on("sandbox:craft", function(player, order)
    local recipe, stations = crafting.recipes[order.recipe], crafting.stations_near(player)
    for _ = 1, recipe and order.many and math.ceil(items.get(recipe.item).stack / recipe.count) or 1 do
        if recipe and crafting.can_make(player.bag, recipe, stations) then make(player, recipe) end
    end
end)

return crafting
