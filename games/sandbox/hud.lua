-- All that is shown while playing.
local building = require("building")
local goals = require("goals")
local inventory = require("inventory")
local space = require("space")

local SLOT, GAP = 42, 4
local HOTBAR_WIDTH = inventory.HOTBAR * (SLOT + GAP) - GAP

models.define("sandbox:arm", {
    boxes = {
        { -2, 0, -2, 2, 12, 2, tint = 0xe0b090 },
        { -2.3, -8, -2.3, 2.3, 6, 2.3, tint = 0xd8783c, texture = "base:wool" },
    },
})

-- By player number: what was last in the hand, and since when.
local shown = {}

---@param player Entity
local function draw_hand(player)
    local stack = inventory.held(player)
    local swing = math.sin(math.pi * math.min((game.time() - (player.swung_at or -1)) / 0.25, 1))
    local pace = player.on_ground and math.min((player.velocity * vec3(1, 0, 1)):length() / 4.5, 1) or 0
    local sway = vec3(math.sin(game.time() * 6), -math.abs(math.cos(game.time() * 6)), 0) * (0.004 * pace)
    local width, height = draw.size()
    local _, _, fov = camera.get()
    -- Near enough that no wall comes between, and in the same corner at any shape of view.
    local edge = 0.2 * math.tan(math.rad(fov) / 2)
    local at = vec3(edge * math.min(width / height * 0.62, 1.1) - 0.04 * swing, -edge * 1.02, -0.2 - 0.02 * swing)
        + sway
    local placing = { yaw = -14, pitch = -52 - 30 * swing, scale = edge * 0.72 }
    if stack and not items.get(stack.item).is_block then
        placing = { yaw = 62, roll = -12 + 60 * swing, scale = edge * 0.75 }
    elseif stack and blocks.get(stack.item).solid then
        placing = { yaw = -40, pitch = -25 * swing, scale = edge * 0.42 }
    elseif stack then
        placing = { yaw = -20, pitch = -10 - 40 * swing, scale = edge * 0.95 }
    end
    placing.on_camera = true
    draw.model(stack and stack.item or "sandbox:arm", at, placing)
end

---@param player Entity
local function draw_vitals(player)
    local width, height = draw.size()
    local left, top = (width - HOTBAR_WIDTH) / 2, height - 100
    for i = 1, 10 do
        local heart = player.health >= 2 * i and "full" or player.health == 2 * i - 1 and "half" or "empty"
        local tremble = player.health <= 4 and math.sin(draw.time() * 20 + i * 2) or 0
        draw.image("sandbox:heart_" .. heart, left - 6 + (i - 1) * 19, top + tremble, 32, 32)
        if player.breath < 10 and player.breath > i - 1 then
            draw.image("sandbox:bubble", left + HOTBAR_WIDTH - 6 - i * 18, top, 32, 32)
        end
    end
    local sting = 1 - (game.time() - player.hurt_at) / 0.4
    if sting > 0 then draw.rect(0, 0, width, height, ("#c01818%02x"):format(80 * sting)) end
end

---@param player Entity
local function draw_hotbar(player)
    local stack = inventory.held(player)
    local item = stack and stack.item
    if not shown[player.number] or shown[player.number].item ~= item then
        shown[player.number] = { item = item, since = draw.time() }
    end
    if item and draw.time() - shown[player.number].since < 1.6 then
        ui.label(
            items.get(item).title,
            { anchor = "bottom", y = player.creative and -58 or -82, size = 16, bold = true }
        )
    end
    local style = { anchor = "bottom", y = 4, size = SLOT, gap = GAP, padding = 5, background = "#171829b0" }
    ui.grid({ unpack(player.bag, 1, inventory.HOTBAR) }, inventory.HOTBAR, player.slot, style)
end

events.on("draw", function(player)
    if player.health <= 0 then return screens.current() or screens.open("death") end
    draw_hand(player)
    if screens.current() then return end
    local hit = building.aim(player)
    if hit then draw.outline(hit.block) end
    if player.digging and blocks.at(player.digging.at).whole then
        draw.model(
            "sandbox:crack_" .. math.min(math.floor(player.digging.share * 5) + 1, 5),
            player.digging.at + space.FLOOR
        )
    end
    if not player.creative then draw_vitals(player) end
    draw_hotbar(player)
    goals.draw(player)
end)

screens.define("death", {
    stays = true,
    draw = function(player)
        if player.health > 0 then return screens.close() end
        local width, height = draw.size()
        draw.rect(0, 0, width, height, "#300810a0")
        ui.column({ width = 300 }, function()
            ui.label("You died", { size = 48, bold = true, align = "center" })
            ui.label(player.cause .. " What you carried lies where you fell.", { align = "center" })
            ui.space(14)
            if ui.button("Rise again", { primary = true }) then input.send("sandbox:respawn") end
            if ui.button("Save and leave") then app.leave() end
        end)
    end,
})
