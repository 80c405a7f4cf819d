local frame = require("base.screens.frame")

---@param title string
---@param key string
---@param low number
---@param high number
---@param step number
local function slider(title, key, low, high, step)
    settings.set(key, ui.slider(title, settings.get(key), low, high, step))
end

---@param title string
---@param key string
local function toggle(title, key) settings.set(key, ui.toggle(title, settings.get(key))) end

---@param word string
---@return string
local function capitalised(word) return (word:gsub("^%l", string.upper)) end

---@param title string
---@param key string
---@param names string[]
local function choose(title, key, names)
    local shown = {}
    for index, name in ipairs(names) do
        shown[index] = (name == "off" or name == "hard") and capitalised(name) or name:upper()
        if name == (settings.get(key) or "off") then shown.chosen = shown[index] end
    end
    settings.set(key, ui.choice(title, shown.chosen, { unpack(shown) }):lower())
end

local distances = { "64", "128", "256", "512", "1024", "2048", "4096", "8192", "16384" }

local function choose_distance()
    local shown = distances[1]
    for _, distance in ipairs(distances) do
        if tonumber(distance) <= settings.get("distance") then shown = distance end
    end
    local chosen = ui.choice("View distance", shown, distances)
    if chosen ~= shown then settings.set("distance", chosen) end
end

screens.define("settings", {
    pauses = true,
    draw = function()
        frame.dialog("Settings", 540, function()
            ui.list({ height = 296, gap = 5 }, function()
                local quality = capitalised(settings.get("quality"))
                settings.set("quality", ui.choice("Quality", quality, { "Low", "Medium", "High", "Ultra" }):lower())
                choose_distance()
                slider("Field of view", "fov", 40, 110, 1)
                slider("Brightness", "render.exposure", 0.5, 2.5, 0.1)
                choose("Soft shadows", "shadow.filter", { "hard", "pcf", "pcss", "vssm", "msm", "sdf" })
                choose("Anti-aliasing", "render.antialias", { "off", "fxaa", "taa" })
                toggle("Reflections", "water.reflections")
                toggle("Full screen", "window.fullscreen")
                slider("Mouse speed", "mouse.speed", 0.02, 0.5, 0.01)
                slider("Stick speed", "pad.speed", 60, 500, 10)
                toggle("Invert looking", "look.invert")
                toggle("Wait for the display", "window.vsync")
                local sizes = { Small = 0.8, Usual = 1, Large = 1.15 }
                local scale = settings.get("ui.scale")
                local size = scale < 1 and "Small" or scale > 1 and "Large" or "Usual"
                local chosen = ui.choice("Interface", size, { "Small", "Usual", "Large" })
                if chosen ~= size then settings.set("ui.scale", sizes[chosen]) end
            end)
            ui.space(4)
            ui.row({}, function()
                if ui.button("Controls", { grow = true }) then screens.open("controls") end
                if ui.button("Done", { grow = true }) then screens.close() end
            end)
        end)
    end,
})
