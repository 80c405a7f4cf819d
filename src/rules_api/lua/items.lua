-- Items, and the arithmetic of inventories.
---@type table
local engine = ...
local items = {}
engine.globals.items = items

---How an item looks and stacks. Every block is an item already, under its name without properties.
---@class ItemDefinition
---@field title? string What players see. By default it is made from the name.
---@field texture? string A picture, which is given thickness in the world.
---@field model? string Or a model or a block to look like.
---@field stack? integer How many fit in one slot; 64 by default.
---@field data? table Whatever the game wants to know about it.

---An item as `items.get` gives it.
---@class Item
---@field name string As it was defined.
---@field title string What players see.
---@field stack integer How many fit in one slot.
---@field data table The game's own.
---@field is_block boolean Whether a block has its name.

---What is in one slot. An inventory is a list of these, with `false` for each empty slot.
---@class Stack
---@field item string Its name.
---@field count integer At least one.
---@field wear? number From 0 to 1; `ui.grid` shows what is left as a bar.
---@field title? string What `ui.grid` says of it, in place of the item's title.
---@field faded? boolean Whether `ui.grid` draws it dimly.

---@param name string
---@param definition table
---@return table
local function item_of(name, definition)
    local title = definition.title or name:gsub("^.*:", ""):gsub("_", " "):gsub("^%l", string.upper)
    local stack, data = definition.stack or 64, definition.data or {}
    return { name = name, title = title, stack = stack, data = data, is_block = engine.is_block(name) }
end

---@param name string
---@return table?
function engine.find_item(name)
    local defined = engine.defined
    if not defined.items[name] and not defined.block_items[name] and engine.is_block(name) then
        defined.block_items[name] = item_of(name, {})
    end
    return defined.items[name] or defined.block_items[name]
end

---@param name string
---@return table
local function get(name)
    local item = engine.find_item(name)
    if item then return item end
    local known = engine.fill_in({}, engine.defined.items)
    for _, block in ipairs(engine.globals.blocks.list()) do
        known[block] = true
    end
    return engine.unknown("no item", name, known)
end

---Adds an item, or says more about a block's. Its name is then that of a model as well.
---@param name string Such as `mine:apple`.
---@param definition ItemDefinition How it looks and stacks.
---@side load
---@usage items.define("demo:ingot", { title = "Fool's gold", model = "base:gold_block", stack = 16 })
function items.define(name, definition)
    if (definition.stack or 1) < 1 then engine.fail("items.define: nothing fits in a stack; give 1 or more") end
    if definition.texture or definition.model then
        engine.define_item_model(name, { texture = definition.texture, like = definition.model })
    elseif not engine.is_block(name) then
        engine.fail("items.define: '%s' has no look; give it a texture or a model", name)
    end
    engine.define("items.define", engine.defined.items, name, item_of(name, definition))
end

---Describes an item.
---@param name string Of an item or a block.
---@return Item item The table is shared: do not change it.
---@side any
---@usage assert(items.get("base:oak_log").title == "Oak log")
function items.get(name) return get(name) end

---Lists the items that have been defined.
---@return string[] names In alphabetical order. Blocks are in `blocks.list`.
---@side any
---@usage local first = items.list()[1]
function items.list()
    local names = {}
    for name in engine.pairs(engine.defined.items) do
        names[#names + 1] = name
    end
    return names
end

---Makes an empty inventory.
---@param size integer How many slots it has.
---@return table slots A list of `false`.
---@side any
---@usage local bag = items.slots(9)
function items.slots(size)
    local slots = {}
    for i = 1, size do
        slots[i] = false
    end
    return slots
end

---Puts items in an inventory: first on to stacks of the same, and then into empty slots.
---@param slots table The inventory.
---@param name string The item.
---@param count? integer 1 by default.
---@return integer left How many did not fit.
---@side setup
---@usage assert(items.add(items.slots(1), "base:dirt", 70) == 6)
function items.add(slots, name, count)
    local most, left = get(name).stack, count or 1
    for _, into_empty in ipairs({ false, true }) do
        for i = 1, #slots do
            if left > 0 and into_empty and not slots[i] then slots[i] = { item = name, count = 0 } end
            local moved = slots[i] and slots[i].item == name and math.min(left, most - slots[i].count) or 0
            if moved > 0 then
                slots[i].count, left = slots[i].count + moved, left - moved
            end
        end
    end
    return left
end

---Counts an item in an inventory.
---@param slots table The inventory.
---@param name string The item.
---@return integer count In all its slots.
---@side any
---@usage assert(items.count(items.slots(9), "base:dirt") == 0)
function items.count(slots, name)
    local count = 0
    get(name)
    for _, stack in ipairs(slots) do
        if stack and stack.item == name then count = count + stack.count end
    end
    return count
end

---Takes items out of an inventory, from its last slots first.
---@param slots table The inventory.
---@param name string The item.
---@param count? integer 1 by default.
---@return boolean taken False, and nothing is taken, if there are too few.
---@side rules
---@usage assert(not items.take(items.slots(9), "base:dirt"))
function items.take(slots, name, count)
    local left = count or 1
    if items.count(slots, name) < left then return false end
    for i = #slots, 1, -1 do
        if left > 0 and slots[i] and slots[i].item == name then
            local moved = math.min(left, slots[i].count)
            slots[i].count, left = slots[i].count - moved, left - moved
            if slots[i].count == 0 then slots[i] = false end
        end
    end
    return true
end
