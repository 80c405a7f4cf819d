-- A player's two hands: one digs and strikes, and the other places and uses.
local break_block = require("breaking")
local goods = require("goods")
local inventory = require("inventory")
local nature = require("nature")
local space = require("space")
local building = {}

local REACH = 5
local SECONDS_BETWEEN_REPEATS = 0.25

input.define("dig", { "Mouse Left", "Pad Right Trigger" }, { title = "Dig, or strike" })
input.define("use", { "Mouse Right", "Pad Left Trigger" }, { title = "Place, or use" })
input.define("pick", { "Mouse Middle", "Pad Right Stick" }, { title = "Hold the aimed block" })

---What using a block does, by its name.
---@type table<string, fun(player: Entity, at: Vec3, block: Block)>
building.uses = {}

---@param player Entity
---@return Hit?
function building.aim(player) return world.raycast(player.eye, player.look, REACH, { entities = false }) end

---@param player Entity
---@param hit Hit
---@param seconds number
local function dig(player, hit, seconds)
    local toughness, tool = goods.toughness(blocks.get(hit.name)), inventory.held_data(player)
    local suits = tool.tool ~= nil and tool.tool == toughness.tool
    if not player.digging or player.digging.at ~= hit.block then player.digging = { at = hit.block, share = 0 } end
    player.digging.share = player.digging.share + seconds * (suits and tool.speed or 1) / toughness.seconds
    if math.random() < 0.15 then
        particles.emit(hit.point + hit.normal * 0.1, { block = hit.name, count = 1, size = 0.08 })
    end
    if player.digging.share < 1 and not player.creative then return end

    break_block(hit.block, not player.creative and (suits and tool.rank or 0) >= (toughness.rank or 0))
    if toughness.seconds > 0 then inventory.wear_tool(player) end
    player.digging, player.rests_until = nil, game.time() + SECONDS_BETWEEN_REPEATS
end

---@param player Entity
---@param reach number
---@return boolean struck
local function strike(player, reach)
    -- Things on the ground are in the way of a ray, but not of a blow.
    for step = 0.5, reach, 0.25 do
        for _, victim in ipairs(entities.near(player.eye + player.look * step, 0.25)) do
            if victim.health and victim ~= player then
                events.emit("sandbox:hurt", victim, inventory.held_data(player).damage or 1, "You were struck down.")
                victim.velocity = vec3(player.look.x * 9, 5.5, player.look.z * 9)
                inventory.wear_tool(player)
                return true
            end
        end
    end
    return false
end

---The state of a block that suits how it is being placed.
---@param id string
---@param player Entity
---@param hit Hit
---@return string?
local function oriented(id, player, hit)
    local normal = hit.normal --[[@as Vec3]]
    local side = space.nearest(normal, space.SIDES)
    local is_on_wall = normal.y == 0
    if id == "base:torch" and side ~= "up" then
        return is_on_wall and blocks.with("base:wall_torch", { facing = side }) or nil
    end

    local half = (side == "down" or is_on_wall and hit.point.y % 1 > 0.5) and "top" or "bottom"
    -- Stairs rise away from whoever places them; all else faces them.
    local facing = space.nearest(
        id:find("_stairs$") and player.look or -player.look,
        id:find("piston$") and space.SIDES or space.COMPASS
    )
    return blocks.with(id, {
        axis = normal.x ~= 0 and "x" or normal.y ~= 0 and "y" or "z",
        facing = id == "base:lever" and is_on_wall and side or facing,
        face = is_on_wall and "wall" or side == "up" and "floor" or "ceiling",
        half = half,
        type = half,
    })
end

---@param at Vec3
---@param name string
---@return boolean
local function is_in_the_way(at, name)
    for _, entity in ipairs(entities.in_box(at, at + vec3(1, 1, 1))) do
        if entity.health and entity:overlaps(at, name) then return true end
    end
    return false
end

---@param player Entity
---@param hit Hit
---@param item string
local function place(player, hit, item)
    local aimed = blocks.get(hit.name)
    local cell = assert(hit.block)
    local at = space.is_open(aimed) and cell or cell + hit.normal
    local name = oriented(item, player, hit)
    local fills_slab = aimed.id == item and aimed.properties.type == ({ [1] = "bottom", [-1] = "top" })[hit.normal.y]
    if fills_slab and aimed.properties.type then
        at, name = cell, blocks.with(item, { type = "double" })
    elseif not space.is_open(blocks.at(at)) then
        return
    end
    if not name or is_in_the_way(at, name) or not nature.is_held_up(at, blocks.get(name)) then return end
    world.set_block(at, name)
    inventory.spend(player)
    events.emit("sandbox:placed", at, blocks.get(name), player)
end

---@param player Entity
---@param item string
local function swap_bucket(player, item)
    if player.creative then return end
    player.bag[player.slot] = { item = item, count = 1 }
end

---@param player Entity
local function scoop(player)
    local hit = world.raycast(player.eye, player.look, REACH, { entities = false, fluids = true })
    local fluid = hit and ({ ["base:water"] = "water", ["base:lava"] = "lava" })[hit.name]
    if not hit or not fluid then return end
    world.set_block(hit.block, "base:air")
    swap_bucket(player, "sandbox:" .. fluid .. "_bucket")
end

---@param player Entity
---@param hit Hit?
---@param is_fresh boolean Whether the button has just gone down. Only placing repeats.
local function use(player, hit, is_fresh)
    local stack, data = inventory.held(player), inventory.held_data(player)
    local block = hit and blocks.get(hit.name)
    if hit and block and building.uses[block.id] and not player:down("crouch") then
        if is_fresh then building.uses[block.id](player, hit.block, block) end
    elseif hit and stack and items.get(stack.item).is_block then
        place(player, hit, stack.item)
    elseif is_fresh and data.heals then
        events.emit("sandbox:eat", player, data.heals)
    elseif is_fresh and data.scoops then
        scoop(player)
    elseif is_fresh and data.pours and hit and space.is_open(blocks.at(hit.block + hit.normal)) then
        world.set_block(hit.block + hit.normal, data.pours)
        swap_bucket(player, "sandbox:bucket")
    end
end

---@param player Entity
---@param item string?
local function pick(player, item)
    for index, stack in ipairs(player.bag) do
        if stack and stack.item == item then
            if index <= inventory.HOTBAR then player.slot = index end
            player.bag[index], player.bag[player.slot] = player.bag[player.slot], stack
            return
        end
    end
    if item and player.creative then player.bag[player.slot] = { item = item, count = 1 } end
end

---@param player Entity
---@param seconds number
local function act(player, seconds)
    local hit, is_rested = building.aim(player), game.time() >= (player.rests_until or 0)
    if
        player:pressed("dig")
        or player:pressed("use")
        or player:down("dig") and game.time() - (player.swung_at or 0) > 0.25
    then
        player.swung_at = game.time()
    end
    if player:pressed("dig") and strike(player, math.min(hit and hit.distance or REACH, 3.5)) then
        player.rests_until = game.time() + SECONDS_BETWEEN_REPEATS
    elseif hit and player:down("dig") and (is_rested or player:pressed("dig")) then
        return dig(player, hit, seconds)
    elseif player:pressed("use") or player:down("use") and is_rested then
        use(player, hit, player:pressed("use"))
        player.rests_until = game.time() + SECONDS_BETWEEN_REPEATS
    elseif hit and player:pressed("pick") then
        pick(player, goods.item_of(blocks.get(hit.name)))
    end
    player.digging = nil
end

events.on("update", function(seconds)
    for _, player in ipairs(players.all()) do
        if player.health > 0 then act(player, seconds) end
    end
end)

return building
