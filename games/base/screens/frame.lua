-- What the ready-made screens have in common.
local frame = {}

---@param colour? string
function frame.dim(colour)
    local width, height = draw.size()
    draw.rect(0, 0, width, height, colour or "#0b0b1c90")
end

---A panel with a heading, over a dimmed view.
---@param heading string
---@param width number
---@param body fun()
function frame.dialog(heading, width, body)
    frame.dim()
    ui.panel({ width = width, padding = 24 }, function()
        ui.label(heading, { size = 26, bold = true })
        ui.space(2)
        body()
    end)
end

screens.define("confirm", {
    ---@param question { heading: string, text: string, verb: string, action: fun() }
    draw = function(_, question)
        frame.dialog(question.heading, 420, function()
            ui.label(question.text, { dim = true })
            ui.space(6)
            ui.row({}, function()
                if ui.button("Cancel", { grow = true, primary = true }) then screens.close() end
                if ui.button(question.verb, { grow = true, colour = 0xff9a88 }) then
                    screens.close()
                    question.action()
                end
            end)
        end)
    end,
})

return frame
