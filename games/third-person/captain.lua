-- The player.
local figure = require("base.figure")
local movement = require("base.first_person")
local voyage = require("voyage")

local SECONDS_BETWEEN_THROWS = 0.8

input.define("throw", { "Mouse Left", "Pad Right Trigger" }, { title = "Throw a coconut" })
movement.crosshair, movement.turns = false, false
movement.can_move = function() return not voyage.is_watching and not voyage.outcome end

figure.define("game:captain", 0x2c5c8c, {
    { -6.5, 27, -4.5, 6.5, 29, 4.5, tint = 0x24202c },
    { -4.5, 29, -3.5, 4.5, 32, 3.5, tint = 0x24202c },
    { -6.7, 28.6, -4.7, 6.7, 29.2, 4.7, tint = 0xe0b040 },
    { 0.5, 23.8, -3.8, 2.8, 26.2, 0, tint = 0x181418 },
    { -3, 19.5, -4, 3, 22.6, -1, tint = 0xb05828 },
    { -4, 7, 0.5, 4, 11, 3, tint = 0x2c5c8c },
})

---@param captain Entity
local function throw(captain)
    captain.threw_at, captain.limbs[3].pitch = game.time(), 170
    local ahead = (captain.look * vec3(1, 0, 1)):normalized()
    captain.yaw = ahead:yaw()
    entities.spawn("coconut", captain.eye + ahead * 0.7, { velocity = captain.look * 16 + vec3(0, 8, 0) })
end

entities.define("player", {
    model = "game:captain",
    state = { threw_at = -100 },
    update = function(self, seconds)
        local way = self.velocity * vec3(1, 0, 1)
        if way:length() > 0.5 then figure.face(self, way, 0.25) end
        figure.animate(self, seconds)
        if not movement.can_move(self) then return end
        if self:pressed("throw") and game.time() - self.threw_at > SECONDS_BETWEEN_THROWS then throw(self) end
        if self:down("sprint") and way:length() > 5 then ai.noise(self.eye, 7) end
    end,
})

events.on("join", function(player, is_new)
    if is_new then figure.add_limbs(player) end
end)
