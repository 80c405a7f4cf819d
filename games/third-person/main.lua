-- A treasure hunt in two levels. Change anything and save: the running game takes it up at once.
local islands = require("islands")
require("props")
require("guards")
require("captain")
require("levels")
require("hud")

events.on("start", function()
    islands.build()
    scenes.go("cay")
end)
