-- Rebinding. Each action has a column for the keyboard and mouse, and one for a gamepad.
local frame = require("base.screens.frame")
local SECONDS_TO_WAIT = 5

---@param control string
---@return boolean
local function is_on_pad(control) return control:find("^Pad ") ~= nil end

---@param action Action
---@param on_pad boolean
---@return string
local function labels_of(action, on_pad)
    local labels = {}
    for _, control in ipairs(action.controls) do
        if is_on_pad(control) == on_pad then labels[#labels + 1] = input.label(control):gsub("^Pad ", "") end
    end
    return labels[1] and table.concat(labels, ", ") or "–"
end

---Gives `action` the control, in place of those that it had on that device.
---@param action Action
---@param control string
local function rebind(action, control)
    local controls = { control }
    for _, old in ipairs(action.controls) do
        if is_on_pad(old) ~= is_on_pad(control) then controls[#controls + 1] = old end
    end
    input.rebind(action.name, controls)
end

screens.define("rebind", {
    stays = true,
    ---@param wanted { action: Action, on_pad: boolean, since: number }
    draw = function(_, wanted)
        local left, control = SECONDS_TO_WAIT - (draw.time() - wanted.since), input.any_pressed()
        frame.dialog(wanted.action.title, 420, function()
            ui.label(wanted.on_pad and "Press a button, or push a stick." or "Press a key or a mouse button.")
            ui.bar(left / SECONDS_TO_WAIT)
        end)
        local fits = control and is_on_pad(control) == wanted.on_pad
        if control and fits and (control ~= "Escape" or wanted.action.name == "pause") then
            rebind(wanted.action, control)
        end
        if fits or control == "Escape" or left < 0 then screens.close() end
    end,
})

screens.define("controls", {
    pauses = true,
    draw = function()
        local actions, uses = input.actions(), {}
        for _, action in ipairs(actions) do
            for _, control in ipairs(action.controls) do
                uses[control] = (uses[control] or 0) + 1
            end
        end
        ---@param action Action
        ---@param on_pad boolean
        local function binding(action, on_pad)
            local style = { width = 160, size = 15 }
            for _, control in ipairs(action.controls) do
                if is_on_pad(control) == on_pad and uses[control] > 1 then style.colour = 0xff9a88 end
            end
            if ui.button(labels_of(action, on_pad), style) then
                screens.open("rebind", { action = action, on_pad = on_pad, since = draw.time() })
            end
        end

        frame.dialog("Controls", 580, function()
            ui.row({}, function()
                ui.space()
                ui.label("Keyboard and mouse", { width = 160, align = "center", dim = true, size = 14 })
                ui.label("Gamepad", { width = 160, align = "center", dim = true, size = 14 })
            end)
            ui.list({ height = 270, gap = 5 }, function()
                for _, action in ipairs(actions) do
                    ui.row({}, function()
                        ui.label(action.title, { grow = true })
                        binding(action, false)
                        binding(action, true)
                    end)
                end
            end)
            ui.space(4)
            ui.row({}, function()
                if ui.button("Reset all", { grow = true }) then
                    for _, action in ipairs(actions) do
                        input.rebind(action.name)
                    end
                end
                if ui.button("Done", { grow = true }) then screens.close() end
            end)
        end)
    end,
})
