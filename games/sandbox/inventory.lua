-- What players carry, what chests hold, and what lies on the ground.
local space = require("space")
local inventory = {}

---A bag's first slots are its hotbar.
inventory.HOTBAR, inventory.BAG, inventory.CHEST = 9, 36, 27
local SECONDS_ON_THE_GROUND = 300

local stores = game.state("stores", { chests = {} })

---@param at Vec3
---@return table slots
function inventory.chest(at) return stores.chests[tostring(at)] or items.slots(inventory.CHEST) end

---@param player Entity
---@return Stack?
function inventory.held(player) return player.bag[player.slot] or nil end

---@param player Entity
---@return table data Of the item in the hand; empty for none.
function inventory.held_data(player)
    local stack = inventory.held(player)
    return stack and items.get(stack.item).data or {}
end

---Uses up one of what is in the hand, unless the player is creative.
---@param player Entity
function inventory.spend(player)
    local stack = inventory.held(player)
    if player.creative or not stack then return end
    stack.count = stack.count - 1
    if stack.count == 0 then player.bag[player.slot] = false end
end

---@param player Entity
function inventory.wear_tool(player)
    local stack, uses = inventory.held(player), inventory.held_data(player).uses
    if player.creative or not stack or not uses then return end
    stack.wear = (stack.wear or 0) + 1 / uses
    if stack.wear > 1 - 1e-9 then inventory.spend(player) end
end

---Moves as much of a stack as fits into some slots. A worn tool keeps its wear.
---@param stack Stack
---@param slots table
---@return Stack|false left
local function stow(stack, slots)
    if not stack.wear then
        stack.count = items.add(slots, stack.item, stack.count)
        return stack.count > 0 and stack
    end
    for i = 1, #slots do
        if not slots[i] then
            slots[i] = stack
            return false
        end
    end
    return stack
end

---@param at Vec3
---@param stack Stack
---@param velocity? Vec3 With this it is thrown, and not picked up again at once.
function inventory.drop(at, stack, velocity)
    entities.spawn("drop", at, {
        stack = stack,
        model = stack.item,
        scale = items.get(stack.item).is_block and 0.28 or 0.42,
        velocity = velocity or space.scatter(2.5) + vec3(0, 3, 0),
        ready = velocity and 1.5 or 0.35,
        yaw = math.random(360),
    })
end

---What does not fit is dropped.
---@param player Entity
---@param stack Stack
function inventory.give(player, stack)
    local left = stow(stack, player.bag)
    if left then inventory.drop(player.eye, left, player.look * 3) end
    events.emit("sandbox:got", player, stack.item)
end

---@param at Vec3
---@param slots table
function inventory.spill(at, slots)
    for i, stack in ipairs(slots) do
        if stack then inventory.drop(at, stack) end
        slots[i] = false
    end
end

---@param at Vec3
function inventory.remove_chest(at)
    inventory.spill(at + space.MIDDLE, inventory.chest(at))
    stores.chests[tostring(at)] = nil
end

---@param drop Entity
---@param player Entity
local function draw_in(drop, player)
    local towards = player.position + vec3(0, 0.6, 0) - drop.position
    if drop.full_until > drop.age then return end
    drop.velocity = towards:normalized() * 7
    if towards:length() > 0.8 then return end
    local item, before = drop.stack.item, drop.stack.count
    local left = stow(drop.stack, player.bag)
    if not left or left.count < before then events.emit("sandbox:got", player, item) end
    drop.full_until = drop.age + 2
    if not left then drop:remove() end
end

entities.define("drop", {
    width = 0.25,
    height = 0.25,
    gravity = 18,
    state = { age = 0, ready = 0, full_until = 0 },
    update = function(self, seconds)
        self.age, self.yaw = self.age + seconds, self.yaw + 60 * seconds
        local around = blocks.at(self.position + vec3(0, 0.1, 0))
        if self.age > SECONDS_ON_THE_GROUND or around.id:find("lava$") then return self:remove() end
        if around.whole then self.position = self.position + vec3(0, 0.25, 0) end
        if around.fluid then self.velocity = self.velocity + vec3(0, 9 * seconds, 0) end
        local player = self.age > self.ready and entities.near(self.position, 1.7, "player")[1]
        if player and player.health > 0 then draw_in(self, player) end
    end,
})

---Puts down, picks up or swaps, as a click on a slot does.
---@param player Entity
---@param slots table
---@param index integer
---@param whole boolean Otherwise half is picked up, or one put down.
local function exchange(player, slots, index, whole)
    local there, carried = slots[index], player.carried
    local from = carried or there
    if not from then return end
    if from.wear or there and carried and there.item ~= carried.item then
        slots[index], player.carried = carried, there
        return
    end
    local to = carried and there or { item = from.item, count = 0 }
    local wanted = whole and from.count or carried and 1 or math.ceil(from.count / 2)
    local moved = math.min(wanted, items.get(from.item).stack - to.count)
    from.count, to.count = from.count - moved, to.count + moved
    if carried then
        slots[index], player.carried = to, from.count > 0 and from
    else
        slots[index], player.carried = from.count > 0 and from, to
    end
end

---Sends a stack between the hotbar and the rest of the bag.
---@param bag table
---@param index integer
local function shift_in_bag(bag, index)
    local first, last = 1, inventory.HOTBAR
    if index <= inventory.HOTBAR then
        first, last = inventory.HOTBAR + 1, #bag
    end
    local part = { unpack(bag, first, last) }
    bag[index] = stow(bag[index], part)
    for i, stack in ipairs(part) do
        bag[first + i - 1] = stack
    end
end

events.on("sandbox:slot", function(player, click)
    local chest = click.chest and blocks.at(click.chest).id == "base:chest" and inventory.chest(click.chest)
    if chest then stores.chests[tostring(click.chest)] = chest end
    local slots = click.in_chest and chest or not click.in_chest and player.bag
    if not slots or slots[click.index] == nil then return end
    if click.how ~= "quick" then return exchange(player, slots, click.index, click.how == "primary") end
    if slots[click.index] and chest then
        slots[click.index] = stow(slots[click.index], click.in_chest and player.bag or chest)
    elseif slots[click.index] then
        shift_in_bag(slots, click.index)
    end
end)

events.on("sandbox:put_back", function(player)
    if player.carried then inventory.give(player, player.carried) end
    player.carried = false
end)

events.on("sandbox:conjure", function(player, click)
    if not player.creative then return end
    local stack = { item = click.item, count = click.how == "secondary" and 1 or items.get(click.item).stack }
    if click.how == "quick" then return stow(stack, player.bag) end
    player.carried = not player.carried and stack
end)

return inventory
