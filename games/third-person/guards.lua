-- Guards walk their round, look into noises, and give chase once they are sure of what they see.
local figure = require("base.figure")
local voyage = require("voyage")

local SECONDS_TO_BE_SURE, SECONDS_TO_FORGET, SECONDS_DAZED = 0.9, 4, 5

figure.define("game:guard", 0xb83030, {
    { -3.8, 27, -3.8, 3.8, 34, 3.8, tint = 0x202030 },
    { -3.8, 27, -5.5, 3.8, 27.8, 0, tint = 0x202030 },
    { -1, 30, -4.2, 1, 36, -3, tint = 0xf0ece0 },
    { -4.3, 15, -2.8, 4.3, 16.5, 2.8, tint = 0xf0ece0 },
})

---@param guard Entity
---@param seconds number
local function keep_watch(guard, seconds)
    local captain = players.all()[1]
    local sight = captain and { range = captain:down("crouch") and 7 or 12, angle = 55 }
    local sees = captain and not voyage.is_watching and ai.can_see(guard, captain, sight)
    local change = sees and seconds / SECONDS_TO_BE_SURE or -seconds / SECONDS_TO_FORGET
    guard.suspicion = math.min(math.max(guard.suspicion + change, 0), 1)
    guard.is_chasing = guard.suspicion == 1 or guard.is_chasing and guard.suspicion > 0
    if guard.is_chasing and sees then guard.lead = captain.position end
    if guard.is_chasing and captain and guard.position:distance(captain.position) < 1.1 then
        events.emit("game:caught")
    end
end

---@param guard Entity
---@return Vec3?
local function lead_of(guard) return guard.lead end

local look_about = ai.race({
    ai.wait(2.5),
    function(self)
        self.yaw = self.yaw + math.cos(game.time() * 2) * 1.5
        return "running"
    end,
})
local mind = ai.tree(ai.first({
    ai.when(function(self) return self.is_chasing end, ai.go(lead_of, 5)),
    ai.when(
        lead_of,
        ai.sequence({
            ai.first({ ai.race({ ai.go(lead_of, 3), ai.wait(10) }), ai.wait(0.1) }),
            look_about,
            function(self) self.lead = nil end,
        })
    ),
    ai.sequence({
        ai.go(function(self) return self.posts[self.post] end, 1.8),
        look_about,
        function(self) self.post = self.post % #self.posts + 1 end,
    }),
}))

entities.define("guard", {
    model = "game:guard",
    width = 0.6,
    height = 1.8,
    step_height = 0.6,
    state = { post = 1, suspicion = 0, is_chasing = false, dazed_until = 0 },
    spawn = figure.add_limbs,
    hear = function(self, at) self.lead = at end,
    collide = function(self, other, speed)
        if not other or other.kind ~= "coconut" or speed < 5 then return end
        self.dazed_until, self.suspicion, self.is_chasing = game.time() + SECONDS_DAZED, 0, false
        particles.emit(self.eye, { colour = 0xffe060, glow = 1, gravity = 0, speed = 1 })
    end,
    update = function(self, seconds)
        local is_dazed = game.time() < self.dazed_until
        self.pitch = self.pitch + ((is_dazed and 84 or 0) - self.pitch) * 0.15
        figure.animate(self, seconds)
        if is_dazed or voyage.outcome then return end
        keep_watch(self, seconds)
        mind(self, seconds)
    end,
})
