-- Entities that wander over hills, each steered from Lua in every tick. To time them: gloam test bench/crowd
require("base.first_person")
terrain.define("meadows")

entities.define("walker", {
    model = "base:pumpkin",
    scale = 0.5,
    step_height = 0.6,
    update = function(self)
        if math.random() < 0.01 then self.way = vec3(math.random() - 0.5, 0, math.random() - 0.5):normalized() * 3 end
        self:walk(self.way, self.against_wall and 1.25 or 0)
    end,
})

entities.define("traveller", {
    model = "base:pumpkin",
    width = 0.6,
    height = 1.8,
    step_height = 0.6,
    update = function(self)
        local progress = self:go_to(self.goal, 4)
        if progress ~= "moving" then events.emit("crowd:stopped", self, progress) end
    end,
})

events.on("start", function()
    for i = 0, 9999 do
        entities.spawn("walker", assert(world.surface(i % 100 - 50, i / 100 - 50)), { way = vec3(3, 0, 0) })
    end
end)

entities.define("cargo", { model = "base:oak_planks", mass = 20, width = 0.8, height = 0.8, scale = 0.8 })
