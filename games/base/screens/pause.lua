local frame = require("base.screens.frame")

screens.define("pause", {
    pauses = true,
    draw = function()
        frame.dialog("Paused", 340, function()
            if ui.button("Resume", { primary = true }) or input.pressed("pause") then screens.close() end
            if ui.button("Settings") then screens.open("settings") end
            local count, most = app.players(), app.info().players
            if most > 1 then app.players(ui.slider("Players", count, 1, most, 1)) end
            if count > 1 then
                ui.label(
                    "A gamepad goes to whoever has none, when a button is pressed on it.",
                    { dim = true, size = 14 }
                )
            end
            if ui.button(app.info().saves == "none" and "Back to the title" or "Save and leave") then app.leave() end
        end)
    end,
})
