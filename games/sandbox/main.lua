-- The sandbox. Each file adds one part of the game, through the public API alone.
require("art")
require("goods")
require("player")
require("building")
require("crafting")
require("fluids")
require("nature")
require("wiring")
require("pistons")
require("blasts")
require("creatures")
require("villager")
require("goals")
require("lights")
require("hud")
require("bag_screen")

-- Enough to find a wall by, and too little to be at ease in.
sky.set({ darkest = 0.055 })

require("base.screens").world_options = function(options)
    options.mode = ui.choice("Mode", options.mode or "Survival", { "Survival", "Creative" })
    local about = options.mode == "Survival" and "Gather, craft, and last the night."
        or "Every block, flight, and no harm."
    ui.label(about, { dim = true, size = 14 })
end
