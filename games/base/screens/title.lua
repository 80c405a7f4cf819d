-- The title and loading screens.
local frame = require("base.screens.frame")
-- These two lie over a sky, so they keep their own colours under any theme.
local NIGHT, MOONLIGHT = "#14152a", 0xf4eee4

---Darkens the left of the view, so that text can be read on any backdrop.
local function shade_the_left()
    local _, height = draw.size()
    for strip = 0, 139 do
        local fade = 1 - strip / 140
        draw.rect(strip * 4, 0, 4, height, ("%s%02x"):format(NIGHT, 215 * fade * fade * (3 - 2 * fade)))
    end
end

---@param saves string
local function ways_to_play(saves)
    local latest = saves ~= "none" and app.worlds()[1]
    if latest and ui.button("Continue", { primary = true }) then app.open_world(latest.id) end
    if saves == "many" then
        if latest and ui.button("Worlds") then screens.open("worlds") end
        if ui.button("New world", { primary = not latest }) then screens.open("new_world") end
    elseif not latest then
        if ui.button("Play", { primary = true }) then app.new_world({ name = "Saved game" }) end
    elseif ui.button("New game") then
        screens.open("confirm", {
            heading = "Start again?",
            text = "The new game takes the place of the saved one.",
            verb = "Start again",
            action = function()
                app.delete_world(latest.id)
                app.new_world({ name = "Saved game" })
            end,
        })
    end
end

screens.define("title", {
    stays = true,
    draw = function()
        local info = app.info()
        if app.progress() < 1 then frame.dim(NIGHT) end
        shade_the_left()
        ui.column({ anchor = "left", x = 50, width = 560, align = "left", gap = 0 }, function()
            ui.label(info.name, { size = #info.name > 16 and 48 or 68, bold = true, colour = MOONLIGHT })
            if info.tagline ~= "" then ui.label(info.tagline, { size = 19, colour = MOONLIGHT }) end
            ui.space(30)
            ui.column({ width = 250 }, function()
                ways_to_play(info.saves)
                if ui.button("Settings") then screens.open("settings") end
                if ui.button("Quit") then app.quit() end
            end)
        end)
    end,
})

screens.define("loading", {
    draw = function()
        frame.dim(NIGHT)
        ui.column({ width = 360, gap = 14 }, function()
            ui.label(app.info().name, { size = 34, bold = true, colour = MOONLIGHT, align = "center" })
            ui.bar(app.progress())
            ui.label(
                ("Loading the world… %d%%"):format(app.progress() * 100),
                { colour = 0xa9a8c0, align = "center" }
            )
        end)
    end,
})
