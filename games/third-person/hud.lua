-- All that is drawn over the view.
local levels = require("levels")
local voyage = require("voyage")

local GOLD, RED = 0xffd060, 0xf05040

---@param caption string
local function draw_letterbox(caption)
    local width, height = draw.size()
    local bar = height / 8
    draw.rect(0, 0, width, bar, 0x000000)
    draw.rect(0, height - bar, width, bar, 0x000000)
    draw.text(caption, width / 2, height - bar / 2 - 14, { size = 22, align = "center" })
    draw.text(
        input.label("jump") .. " skips",
        width - 20,
        bar / 2 - 10,
        { size = 15, align = "right", colour = 0x909090 }
    )
end

---@param text string
---@param over Entity
---@param size number
---@param colour integer
local function mark(text, over, size, colour)
    local x, y = camera.to_screen(over.position + vec3(0, over.height + 0.5, 0))
    if not x or not y then return end
    local width = size * (0.6 + 0.55 * #text)
    draw.rect(x - width / 2, y - size, width, size * 1.4, "#14152ab0", { radius = size * 0.6 })
    draw.text(text, x, y - size, { size = size, colour = colour, bold = true, align = "center", shadow = true })
end

---@param captain Entity
---@param level Level
local function draw_hud(captain, level)
    local task, goal = level.task()
    for _, thing in ipairs(entities.all(goal)) do
        mark(("%d m"):format(thing.position:distance(captain.position)), thing, 15, GOLD)
    end
    for _, guard in ipairs(entities.all("guard")) do
        if guard.is_chasing then
            mark("!", guard, 36, RED)
        elseif guard.suspicion > 0 or guard.lead then
            mark("?", guard, 18 + 16 * guard.suspicion, GOLD)
        end
    end
    ui.panel({ anchor = "top_left", padding = 12, width = 250 }, function()
        ui.label(task, { size = 20, bold = true })
        ui.bar(voyage.hearts / 3, { colour = RED })
        ui.label(input.label("throw") .. " throws a coconut", { size = 14, dim = true })
    end)
end

events.on("draw", function(captain)
    local level = levels[scenes.current()]
    if not level then return end
    for _, guard in ipairs(entities.all("guard")) do
        -- Its lantern shows which way it looks.
        local ahead = vec3(math.sin(math.rad(guard.yaw)), -0.3, -math.cos(math.rad(guard.yaw)))
        local lantern = { kind = "spot", direction = ahead, colour = 0xffd090, brightness = 14, angle = 45 }
        if level.hour > 17 and game.time() >= guard.dazed_until then draw.light(guard.eye + ahead / 2, lantern) end
    end
    if voyage.is_watching then return draw_letterbox(level.caption) end
    if not voyage.outcome then return draw_hud(captain, level) end
    if not screens.current() then screens.open("ending") end
end)

screens.define("ending", {
    stays = true,
    draw = function()
        if not voyage.outcome then return screens.close() end
        local has_won = voyage.outcome == "won"
        ui.panel({ width = 380 }, function()
            ui.label(has_won and "Gull's gold is yours!" or "Clapped in irons", { size = 26, bold = true })
            ui.label(
                has_won and "The tide is turning, and the hold is full." or "Creep, and they see less far.",
                { dim = true }
            )
            if ui.button(has_won and "Sail again" or "Try again", { primary = true }) then input.send("game:again") end
            if ui.button("Leave") then app.leave() end
        end)
    end,
})
