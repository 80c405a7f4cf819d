-- What is picked up, pushed and thrown.
local WOOD, GOLD = 0x7c5434, 0xffcc40

models.define("game:scrap", {
    boxes = {
        { -6, 3, -0.3, 6, 13, 0.3, tint = 0xf0dca8 },
        { -7, 2.5, -0.9, -5.5, 13.5, 0.9, tint = 0xd8bc80 },
        { 0, 7, -0.5, 4, 8, 0.5, tint = 0xc03020 },
        { 1.5, 5.5, -0.5, 2.5, 9.5, 0.5, tint = 0xc03020 },
    },
})
models.define("game:key", {
    boxes = {
        { -3, 10, -1, 3, 15, 1, tint = GOLD },
        { -0.8, 1, -0.8, 0.8, 10, 0.8, tint = GOLD },
        { 0, 1, -0.6, 3.5, 2.5, 0.6, tint = GOLD },
        { 0, 4, -0.6, 2.5, 5.5, 0.6, tint = GOLD },
    },
})
models.define("game:treasure", {
    boxes = {
        { -9, 0, -6, 9, 9, 6, tint = WOOD },
        { -8, 9, -5, 8, 10.5, 5, tint = GOLD },
        { -4, 10.5, -3, 3, 12, 3, tint = GOLD },
        { -9, 9, -7.5, 9, 19, -5.5, tint = WOOD },
        { -1.5, 5, 6, 1.5, 9, 6.6, tint = GOLD },
    },
})
models.define("game:door", { boxes = { { -14.5, 0, -2, 14.5, 45, 2, texture = "base:spruce_planks" } } })
models.define("game:coconut", { boxes = { { -2.5, 0, -2.5, 2.5, 5, 2.5, tint = 0x5c3c24 } } })

entities.define("crate", { model = "base:spruce_planks", mass = 40, width = 1, height = 1 })
entities.define("door", { model = "game:door", mass = 30, width = 1.8, height = 2.8, depth = 0.25, gravity = 0 })
entities.define("coconut", {
    model = "game:coconut",
    mass = 1.5,
    shape = "ball",
    width = 0.32,
    height = 0.32,
    bounce = 0.3,
    lifetime = 8,
    collide = function(self, _, speed)
        if speed > 5 then ai.noise(self.position + vec3(0, 0.3, 0), 13) end
    end,
})

for _, name in ipairs({ "scrap", "key", "treasure" }) do
    entities.define(name, {
        model = "game:" .. name,
        width = 1.2,
        height = 1.2,
        gravity = 0,
        glow = 0.3,
        update = name ~= "treasure" and function(self, seconds) self.yaw = self.yaw + 90 * seconds end or nil,
        enter = function(self, other)
            if other.kind ~= "player" then return end
            particles.emit(self.position + vec3(0, 0.6, 0), { count = 40, colour = GOLD, glow = 1, gravity = -2 })
            if name ~= "treasure" then self:remove() end
            events.emit("game:found", name)
        end,
    })
end

entities.define("deck", {
    width = 3,
    height = 2,
    gravity = 0,
    enter = function(_, other)
        if other.kind == "player" then events.emit("game:boarded") end
    end,
})
