-- The bag, with a chest, the book of recipes or the creative catalogue beside it.
local building = require("building")
local crafting = require("crafting")
local goods = require("goods")
local inventory = require("inventory")

local SLOT = 38
local BOOK_COLUMNS, BOOK_HEIGHT = 6, 6 * (SLOT + 4) - 4

input.define("bag", { "E", "Pad Back" }, { title = "Open the bag" })

---@param text string
local function heading(text) ui.label(text, { bold = true }) end

---@param slots table
---@param first integer
---@param last integer
---@param chest? Vec3
---@param in_chest? boolean
local function slot_grid(slots, first, last, chest, in_chest)
    local index, how = ui.grid({ unpack(slots, first, last) }, inventory.HOTBAR, nil, { size = SLOT })
    if index then
        input.send("sandbox:slot", { index = first + index - 1, how = how, chest = chest, in_chest = in_chest })
    end
end

---@param player Entity
---@param recipe Craft
---@param stations table<string, boolean>
---@return string
local function describe(player, recipe, stations)
    local lines = { items.get(recipe.item).title .. (recipe.count > 1 and " × " .. recipe.count or "") }
    for need, count in pairs(recipe.needs) do
        lines[#lines + 1] = ("%s: %d of %d"):format(crafting.title_of(need), crafting.count(player.bag, need), count)
    end
    if recipe.station and not stations[recipe.station] then
        lines[#lines + 1] = "Stand near a " .. items.get(recipe.station).title:lower()
    end
    return table.concat(lines, "\n")
end

---@param player Entity
---@param page table
local function recipe_book(player, page)
    local stations = crafting.stations_near(player)
    -- Sorted once, so that nothing moves from under the pointer while the bag is open.
    if not page.order then
        page.order = {}
        for _, wanted in ipairs({ true, false }) do
            for number, recipe in ipairs(crafting.recipes) do
                local can_make = crafting.can_make(player.bag, recipe, stations)
                local is_other_wood = recipe.item:find("_planks$") and recipe.item ~= "base:oak_planks"
                if can_make == wanted and (can_make or not is_other_wood) then table.insert(page.order, number) end
            end
        end
    end
    local slots = {}
    for i, number in ipairs(page.order) do
        local recipe = crafting.recipes[number]
        local faded = not crafting.can_make(player.bag, recipe, stations)
        slots[i] =
            { item = recipe.item, count = recipe.count, faded = faded, title = describe(player, recipe, stations) }
    end
    heading("Make")
    ui.list({ height = BOOK_HEIGHT }, function()
        local index, how = ui.grid(slots, BOOK_COLUMNS, nil, { size = SLOT })
        if index then input.send("sandbox:craft", { recipe = page.order[index], many = how == "quick" }) end
    end)
end

---@param page table
local function catalogue(page)
    heading("Everything")
    -- A field takes the keys, so it is there only once it has been asked for.
    if page.search then
        page.search = ui.field(page.search, { hint = "Search", width = BOOK_COLUMNS * (SLOT + 4) - 4 })
    elseif ui.button("Search") then
        page.search = ""
    end
    local names, slots = {}, {}
    for _, id in ipairs(blocks.list()) do
        if goods.item_of(blocks.get(id)) == id then names[#names + 1] = id end
    end
    for _, name in ipairs(items.list()) do
        if not items.get(name).is_block then names[#names + 1] = name end
    end
    for _, name in ipairs(names) do
        if items.get(name).title:lower():find((page.search or ""):lower(), 1, true) then
            slots[#slots + 1] = { item = name, count = 1 }
        end
    end
    ui.list({ height = BOOK_HEIGHT - 46, width = BOOK_COLUMNS * (SLOT + 4) - 4 }, function()
        local index, how = ui.grid(slots, BOOK_COLUMNS, nil, { size = SLOT })
        if index then input.send("sandbox:conjure", { item = slots[index].item, how = how }) end
    end)
end

---@param player Entity
---@param chest? Vec3
local function bag(player, chest)
    if chest then
        heading("Chest")
        slot_grid(inventory.chest(chest), 1, inventory.CHEST, chest, true)
    end
    heading("Bag")
    slot_grid(player.bag, inventory.HOTBAR + 1, inventory.BAG, chest)
    ui.space(0)
    slot_grid(player.bag, 1, inventory.HOTBAR, chest)
    ui.space()
    local hint = input.label("bag"):find("^Pad") and "A moves a stack, X splits it, and Y sends it across."
        or "Click to move a stack, right-click to split it, and Shift-click to send it across."
    ui.label(hint, { size = 13, dim = true, width = inventory.HOTBAR * (SLOT + 4) - 4 })
end

screens.define("bag", {
    draw = function(player, page)
        local width, height = draw.size()
        draw.rect(0, 0, width, height, "#0b0b1c70")
        ui.panel({ padding = 18 }, function()
            ui.row({ gap = 18 }, function()
                local tall = not page.chest and BOOK_HEIGHT + 31 or nil
                ui.column({ height = tall }, function() bag(player, page.chest) end)
                if page.chest then return end
                ui.column({ height = tall }, function()
                    if player.creative then return catalogue(page) end
                    recipe_book(player, page)
                end)
            end)
        end)
        ui.carry(player.carried)
        local is_gone = page.chest and blocks.at(page.chest).id ~= "base:chest"
        if input.pressed("bag") or is_gone or player.health <= 0 then screens.close() end
    end,
})

events.on("draw", function(player)
    if player.health > 0 and input.pressed("bag") then screens.open("bag") end
    if player.carried and not screens.current() then input.send("sandbox:put_back") end
end)

building.uses["base:chest"] = function(player, at) screens.open("bag", { chest = at }, player) end
for _, station in ipairs({ "base:crafting_table", "base:furnace" }) do
    building.uses[station] = function(player) screens.open("bag", nil, player) end
end
