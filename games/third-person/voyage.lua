-- How the hunt stands. It is saved with the world.

---@class Voyage
---@field hearts integer
---@field scraps integer Of the map.
---@field has_key boolean
---@field began number When the level's cut-scene did.
---@field is_watching boolean Whether that is still on.
---@field outcome "won"|"lost"|false
local voyage =
    game.state("voyage", { hearts = 3, scraps = 0, has_key = false, began = 0, is_watching = false, outcome = false })

return voyage
