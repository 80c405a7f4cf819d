-- The list of worlds, and the making of a new one.
local frame = require("base.screens.frame")

---@class ReadyScreens
---@field world_options? fun(options: table) Adds widgets to the `new_world` screen. `options` becomes `game.options()`.
local ready = {}

---@param saved SavedWorld
local function ask_to_delete(saved)
    screens.open("confirm", {
        heading = "Delete this world?",
        text = ("“%s” will no longer be listed."):format(saved.name),
        verb = "Delete",
        action = function() app.delete_world(saved.id) end,
    })
end

screens.define("worlds", {
    draw = function()
        frame.dialog("Worlds", 580, function()
            ui.list({ height = 270, gap = 6 }, function()
                local worlds = app.worlds()
                if not worlds[1] then ui.label("There are none yet.", { dim = true }) end
                for _, saved in ipairs(worlds) do
                    ui.row({ id = saved.id, gap = 6 }, function()
                        if ui.button(saved.name, { grow = true, height = 48, hint = saved.played, bold = true }) then
                            app.open_world(saved.id)
                        end
                        if ui.button("Delete", { height = 48, size = 14, dim = true }) then ask_to_delete(saved) end
                    end)
                end
            end)
            ui.space(4)
            ui.row({}, function()
                if ui.button("Back", { grow = true }) then screens.close() end
                if ui.button("New world", { grow = true }) then screens.open("new_world") end
            end)
        end)
    end,
})

screens.define("new_world", {
    ---@param world { name: string?, seed: string?, options: table? }
    draw = function(_, world)
        world.options = world.options or {}
        frame.dialog("New world", 460, function()
            local entered, seed_entered
            ui.label("Name", { dim = true, size = 14 })
            world.name, entered = ui.field(world.name or ("World " .. (#app.worlds() + 1)), { hint = "Name" })
            ui.label("Seed", { dim = true, size = 14 })
            world.seed, seed_entered = ui.field(world.seed or "", { hint = "Leave it empty for a surprise" })
            ui.space(2)
            if ready.world_options then ready.world_options(world.options) end
            ui.space(6)
            local fits = world.name:find("%S") ~= nil and #world.name <= 200
            ui.row({}, function()
                if ui.button("Back", { grow = true }) then screens.close() end
                local pressed = ui.button("Create", { grow = true, primary = true, disabled = not fits })
                if fits and (pressed or entered or seed_entered) then app.new_world(world) end
            end)
        end)
    end,
})

return ready
