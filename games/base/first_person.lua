-- Walking, jumping, swimming and flying for every player, with a crosshair. `require` it, and change what it returns.

---@class FirstPerson
---@field speed number Blocks a second.
---@field jump number Blocks high.
---@field crosshair boolean
---@field turns boolean Whether a player's model faces the way that they look.
---@field can_move fun(player: Entity): boolean
local first_person = { speed = 4.5, jump = 1.25, crosshair = true, turns = true, can_move = function() return true end }

input.define("forward", { "W", "Pad Left Stick Up" })
input.define("back", { "S", "Pad Left Stick Down" })
input.define("left", { "A", "Pad Left Stick Left" })
input.define("right", { "D", "Pad Left Stick Right" })
input.define("jump", { "Space", "Pad A" }, { title = "Jump, or go up" })
input.define("crouch", { "Left Shift", "Pad B" }, { title = "Creep, or go down" })
input.define("sprint", { "Left Ctrl", "Pad Left Stick" })

---@param player Entity
local function move(player)
    local ahead = vec3(player.look.x, 0, player.look.z):normalized()
    local wish = ahead * (player:value("forward") - player:value("back"))
        + vec3(-ahead.z, 0, ahead.x) * (player:value("right") - player:value("left"))
    local climb = (player:down("jump") and 1 or 0) - (player:down("crouch") and 1 or 0)
    local speed = first_person.speed * (player:down("sprint") and 1.5 or 1)
    if player.flying then
        speed, climb = player:down("sprint") and 50 or 14, climb * 0.7
    elseif player:down("crouch") and not player.in_fluid then
        speed = speed / 3
    end
    local velocity = (wish / math.max(wish:length(), 1) + vec3(0, climb, 0)) * speed
    player:walk(velocity, player:down("jump") and first_person.jump or 0)
    if first_person.turns then player.yaw = ahead:yaw() end
end

events.on("update", function()
    for _, player in ipairs(players.all()) do
        if first_person.can_move(player) then move(player) end
    end
end)

events.on("draw", function()
    if not first_person.crosshair or screens.current() then return end
    local width, height = draw.size()
    draw.rect(width / 2 - 3.5, height / 2 - 3.5, 7, 7, "#00000070", { radius = 4 })
    draw.rect(width / 2 - 2, height / 2 - 2, 4, 4, 0xffffff, { radius = 2 })
end)

return first_person
