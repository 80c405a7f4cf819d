-- Sheep graze by day. Shades rise wherever it is dark, and fade in the sun.
local figure = require("base.figure")
local inventory = require("inventory")
local space = require("space")

local MOST_NEARBY = { sheep = 5, shade = 4 }
local FORGOTTEN_BEYOND = 72

local wool, hide = "base:wool", 0x4a4044
models.define("sandbox:sheep", {
    boxes = {
        { -5.5, 6, -7, 5.5, 15.5, 8, texture = wool },
        { -3, 11, -12, 3, 17, -6, tint = hide },
        { -3.5, 15.5, -11, 3.5, 18.5, -5, texture = wool },
        { -5, 14, -9, 5, 15.2, -7.5, tint = hide },
        { -2.4, 14, -12.1, -1.2, 15.2, -11, tint = 0xf0ece0 },
        { 1.2, 14, -12.1, 2.4, 15.2, -11, tint = 0xf0ece0 },
        { -4.5, 0, -6, -2, 6, -3.5, tint = hide },
        { 2, 0, -6, 4.5, 6, -3.5, tint = hide },
        { -4.5, 0, 4.5, -2, 6, 7, tint = hide },
        { 2, 0, 4.5, 4.5, 6, 7, tint = hide },
    },
})
models.define("sandbox:shade", {
    boxes = {
        { -6.5, 0, -6.5, 6.5, 9, 6.5, tint = 0x3c2c68, texture = wool },
        { -5, 9, -5, 5, 13, 5, tint = 0x4c3880, texture = wool },
        { -5, 13, -1, -2.5, 16, 1.5, tint = 0x5c4898 },
        { 2.5, 13, -1, 5, 16, 1.5, tint = 0x5c4898 },
    },
})
models.define("sandbox:shade_eyes", {
    boxes = { { -4.2, 5, -6.7, -1.6, 7.5, -6, tint = 0xffc040 }, { 1.6, 5, -6.7, 4.2, 7.5, -6, tint = 0xffc040 } },
})

---@param at Vec3
---@return integer light From 0 to 15, as the hour has it.
local function brightness(at)
    local from_sky, red, green, blue = world.light(at)
    local hour = sky.time()
    return math.max(from_sky - ((hour < 5.8 or hour > 18.4) and 11 or 0), red, green, blue)
end

---@param creature Entity
---@param item string
---@param colour integer
---@return boolean lives
local function survives(creature, item, colour)
    creature.tint = game.time() - creature.hurt_at < 0.25 and 0xff6060 or 0xffffff
    if blocks.at(creature.position).id:find("lava$") then events.emit("sandbox:hurt", creature, 4) end
    if creature.health > 0 then return true end
    particles.emit(creature.position + vec3(0, 0.5, 0), { colour = colour, count = 24, gravity = -1, speed = 2 })
    inventory.drop(creature.position + vec3(0, 0.4, 0), { item = item, count = math.random(2) })
    creature:remove()
    return false
end

---@param creature Entity
---@param way Vec3 Level.
---@param far number
local function choose_spot(creature, way, far)
    local spot = creature.position + way:normalized() * far
    local ground = world.surface(spot.x, spot.z)
    creature.spot = ground and math.abs(ground.y - spot.y) < 4 and ground or spot
end

---@param creature Entity
---@return Vec3?
local function spot_of(creature) return creature.spot end

local flee = ai.sequence({
    function(self)
        local away = (self.position - (self.fright or self.position)):normalized()
        choose_spot(self, (away + space.scatter(0.5)) * vec3(1, 0, 1), 8)
    end,
    ai.race({ ai.go(spot_of, 4.5), ai.wait(2) }),
})
local graze = ai.sequence({
    ai.race({
        ai.wait(2, 6),
        function(self)
            self.pitch = math.max(self.pitch - 1, -14) + 0.8 * math.sin(game.time() * 9)
            return "running"
        end,
    }),
    function(self) choose_spot(self, space.scatter(1) * vec3(1, 0, 1), math.random(2, 6)) end,
    ai.race({ ai.go(spot_of, 1.2), ai.wait(8) }),
})
local sheep_mind = ai.tree(ai.first({
    ai.when(function(self) return game.time() - math.max(self.hurt_at, self.startled_at) < 4 end, flee),
    graze,
}))

entities.define("sheep", {
    model = "sandbox:sheep",
    width = 0.8,
    height = 1.1,
    step_height = 0.6,
    state = { health = 6, hurt_at = -100, startled_at = -100 },
    hear = function(self, at, culprit)
        self.startled_at, self.fright = game.time(), culprit or at
    end,
    update = function(self, seconds)
        if not survives(self, "base:white_wool", 0xf0f0f0) then return end
        local since_hurt = game.time() - self.hurt_at
        local culprit = since_hurt < 0.05 and entities.near(self.position, 8, "player")[1]
        if culprit then ai.noise(self.position + space.UP, 10, culprit.position) end
        self.pitch = self.pitch * 0.95
        if since_hurt >= 0.3 then sheep_mind(self, seconds) end
        if self.in_fluid then self.velocity = self.velocity + space.UP * 0.15 end
    end,
})

entities.define("eyes", { model = "sandbox:shade_eyes", glow = 1, width = 0.01, height = 0.01 })

entities.define("shade", {
    model = "sandbox:shade",
    width = 0.8,
    height = 0.9,
    friction = 14,
    state = { health = 8, hurt_at = -100, rest = 1 },
    spawn = function(self) entities.spawn("eyes", self.position, { parent = self }) end,
    update = function(self, seconds)
        if not survives(self, "sandbox:ember", 0x5c4898) then return end
        local middle = self.position + vec3(0, 0.5, 0)
        if math.random() < 0.01 and sky.time() > 6 and sky.time() < 18 and world.light(middle) == 15 then
            particles.emit(middle, { colour = 0x5c4898, count = 24, gravity = -3, speed = 1 })
            return self:remove()
        end
        local prey = entities.near(middle, 18, "player")[1]
        if not prey or prey.creative or prey.health <= 0 then return end
        local way = ((prey.position - self.position) * vec3(1, 0, 1)):normalized()
        figure.face(self, way, 0.15)
        -- It creeps round what is in its way, and pounces once it sees its prey close by.
        if not ai.can_see(self, prey, { range = 6 }) and self:flow_to(prey.position, 3) == "moving" then return end
        self.rest = self.rest - ((self.on_ground or self.in_fluid) and seconds or 0)
        if self.rest < 0 then
            self.rest, self.velocity = 0.45 + 0.4 * math.random(), way * 4.6 + vec3(0, 8.5, 0)
        end
        if self.velocity.y > 0 and self.against_wall then self.velocity = way * 2 + space.UP * self.velocity.y end
        if entities.near(middle, 0.5, "player")[1] == prey and game.time() - prey.hurt_at > 1 then
            events.emit("sandbox:hurt", prey, 3, "The dark caught up with you.")
            prey.velocity = way * 8 + vec3(0, 5, 0)
        end
    end,
})

---@param player Entity
---@return Vec3? at Somewhere to stand, not too near.
local function find_place(player)
    local column = player.position + (space.scatter(1) * vec3(1, 0, 1)):normalized() * math.random(18, 36)
    local from = column:floor() + space.FLOOR + space.UP * math.random(0, 12)
    local hit = not blocks.at(from).solid and world.raycast(from, space.DOWN, 24, { entities = false, fluids = true })
    if not hit then return nil end
    local at = hit.block + (space.is_open(blocks.get(hit.name)) and space.FLOOR or space.FLOOR + space.UP)
    return blocks.at(at + space.DOWN).whole and not blocks.at(at).fluid and not blocks.at(at + space.UP).solid and at
        or nil
end

timer.every(3, function()
    for kind in pairs(MOST_NEARBY) do
        for _, creature in ipairs(entities.all(kind)) do
            if not entities.near(creature.position, FORGOTTEN_BEYOND, "player")[1] then creature:remove() end
        end
    end
    for _, player in ipairs(game.options().mode and players.all() or {}) do
        local at = find_place(player)
        local light = at and brightness(at)
        local kind = at and light <= 4 and not player.creative and "shade"
            or at and light >= 12 and blocks.at(at + space.DOWN).id == "base:grass_block" and "sheep"
        if at and kind and #entities.near(at, 64, kind) < MOST_NEARBY[kind] then
            entities.spawn(kind, at, { yaw = math.random(360) })
        end
    end
end)
