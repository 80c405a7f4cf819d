-- What shines in the grid shines on the move too: in a hand, on the ground, or before a piston.
local inventory = require("inventory")

local FURTHEST = 64
local flickers = { ["base:torch"] = true, ["base:jack_o_lantern"] = true, ["base:lava"] = true }

---@param name string An item or a block.
---@param at Vec3
local function shine(name, at)
    local item = items.get(name:match("^[^[]*"))
    local block = item.is_block and blocks.get(name) or item.data.pours and blocks.get(item.data.pours)
    if not block or block.light == 0 then return end
    local time = game.time()
    local flicker = flickers[block.id] and 0.05 * math.sin(time * 11) + 0.04 * math.sin(time * 17.3) or 0
    local brightness = block.light ^ 2 / 12 * (1 + flicker)
    draw.light(at, { colour = block.light_colour, range = block.light, radius = 2.5, brightness = brightness })
end

---Out to the side, so that its shadows show, but never in a wall.
---@param eye Vec3
---@param look Vec3
---@return Vec3
local function hand_of(eye, look)
    local reach = vec3(-look.z, 0, look.x) * 0.5 + look * 0.3 - vec3(0, 0.3, 0)
    local wall = world.raycast(eye, reach, reach:length() + 0.1, { entities = false })
    return wall and eye + reach:normalized() * math.max(wall.distance - 0.1, 0) or eye + reach
end

events.on("draw", function(viewer)
    for _, player in ipairs(players.all()) do
        local stack, eye, look = inventory.held(player), player.eye, player.look
        if player == viewer then
            eye, look = camera.get()
        end
        if stack and player.health > 0 then shine(stack.item, hand_of(eye, look)) end
    end
    for kind, height in pairs({ drop = 0.4, pushed_block = 0.5 }) do
        for index, entity in ipairs(entities.near(viewer.position, FURTHEST, kind)) do
            if index > 1000 then break end
            shine(entity.model, entity.position + vec3(0, height, 0))
        end
    end
end)
