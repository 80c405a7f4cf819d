-- A player's body: its mode, its hotbar, and all that can hurt it.
local figure = require("base.figure")
local first_person = require("base.first_person")
local inventory = require("inventory")

local FULL_HEALTH, FULL_BREATH = 20, 10
local SAFE_FALL = 3
local SHIRTS = { 0xd8783c, 0x4c94d0, 0x68b058, 0xb868c0 }
local CREATIVE_HOTBAR = "cobblestone oak_planks oak_log bricks oak_stairs stone_brick_slab glass glowstone torch"

input.define("fly", { "F", "Pad Up" }, { title = "Fly, if creative" })
input.define("drop", { "Q", "Pad Down" }, { title = "Drop an item" })
input.define("next", { "Wheel Down", "Pad Right Bumper" }, { title = "Next slot" })
input.define("previous", { "Wheel Up", "Pad Left Bumper" }, { title = "Previous slot" })
for slot = 1, inventory.HOTBAR do
    input.define("slot_" .. slot, { tostring(slot) })
end

for number, shirt in ipairs(SHIRTS) do
    figure.define("sandbox:player_" .. number, shirt, { { -3.8, 27, -3.8, 3.8, 29, 3.8, tint = 0x503424 } })
end

entities.define("player", {
    state = {
        bag = items.slots(inventory.BAG),
        slot = 1,
        carried = false,
        creative = false,
        health = FULL_HEALTH,
        breath = FULL_BREATH,
        hurt_at = -100,
        cause = "",
    },
    update = function(self, seconds)
        if not self.limbs then figure.add_limbs(self) end
        figure.animate(self, seconds)
    end,
})

first_person.can_move = function(player) return player.health > 0 end

events.on("join", function(player, is_new)
    if not is_new then return end
    player.model, player.home = "sandbox:player_" .. player.number, player.position
    -- A world that was not made from the menu is for looking round and building in.
    player.creative = game.options().mode ~= "Survival"
    for name in (player.creative and CREATIVE_HOTBAR or ""):gmatch("%S+") do
        items.add(player.bag, "base:" .. name)
    end
end)

events.on("sandbox:hurt", function(victim, damage, cause)
    if not victim.health or victim.creative or victim.health <= 0 or game.time() - victim.hurt_at < 0.5 then return end
    victim.health, victim.hurt_at, victim.cause = math.max(victim.health - damage, 0), game.time(), cause
    if victim.health > 0 or victim.kind ~= "player" then return end
    events.emit("sandbox:put_back", victim)
    inventory.spill(victim.eye, victim.bag)
    victim.visible = false
end)

events.on("sandbox:respawn", function(player)
    if player.health > 0 then return end
    local home = player.home
    player.position = blocks.at(home + vec3(0, 1, 0)).solid and world.surface(home.x, home.z) or home
    player.velocity, player.health, player.breath, player.visible = vec3(0, 0, 0), FULL_HEALTH, FULL_BREATH, true
end)

events.on("sandbox:eat", function(player, heals)
    if player.health >= FULL_HEALTH then return end
    player.health = math.min(player.health + heals, FULL_HEALTH)
    inventory.spend(player)
end)

---@param player Entity
---@param seconds number
local function suffer(player, seconds)
    local fallen = math.floor(player.impact ^ 2 / (2 * player.gravity) + 0.5)
    if fallen > SAFE_FALL and not player.in_fluid then
        events.emit("sandbox:hurt", player, fallen - SAFE_FALL, "You fell too far.")
    end
    if blocks.at(player.position).id:find("lava$") then events.emit("sandbox:hurt", player, 4, "The lava was hot.") end

    local breathes = player.creative or not blocks.at(player.eye).fluid
    player.breath = breathes and math.min(player.breath + 5 * seconds, FULL_BREATH) or player.breath - seconds
    if player.breath < -1 then
        player.breath = 0
        events.emit("sandbox:hurt", player, 2, "You ran out of air.")
    end
end

---@param player Entity
local function handle_hotbar(player)
    local step = (player:pressed("next") and 1 or 0) - (player:pressed("previous") and 1 or 0)
    player.slot = (player.slot + step - 1) % inventory.HOTBAR + 1
    for slot = 1, inventory.HOTBAR do
        if player:pressed("slot_" .. slot) then player.slot = slot end
    end
    local stack = inventory.held(player)
    if stack and player:pressed("drop") then
        inventory.drop(
            player.eye - vec3(0, 0.3, 0),
            { item = stack.item, count = 1, wear = stack.wear },
            player.look * 6
        )
        stack.count = stack.count - 1
        player.bag[player.slot] = stack.count > 0 and stack
    end
end

events.on("update", function(seconds)
    for _, player in ipairs(players.all()) do
        player.flying = player.creative and player.flying ~= player:pressed("fly")
        if player.health > 0 then
            suffer(player, seconds)
            handle_hotbar(player)
        end
    end
end)

timer.every(4, function()
    for _, player in ipairs(players.all()) do
        if player.health > 0 and game.time() - player.hurt_at > 6 then
            player.health = math.min(player.health + 1, FULL_HEALTH)
        end
    end
end)
