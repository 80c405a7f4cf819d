-- Blasting kegs: use one, or power it, and run.
local break_block = require("breaking")
local building = require("building")
local goods = require("goods")
local space = require("space")
local wiring = require("wiring")

local RADIUS = 4
local MOST_DEBRIS = 200

---@param at Vec3
---@param seconds number
local function light(at, seconds)
    world.set_block(at, "base:air")
    entities.spawn("keg", at + space.FLOOR, { fuse = seconds, velocity = vec3(0, 3, 0) })
end

entities.define("debris", {
    mass = 2,
    width = 0.4,
    height = 0.4,
    scale = 0.4,
    bounce = 0.25,
    lifetime = 7,
    update = function(self) self.opacity = math.min(self.lifetime * 2, 1) end,
})

---@param at Vec3
local function blast_block(at)
    local block = blocks.at(at)
    if block.id == "base:tnt" then return light(at, 0.3 + math.random() * 0.5) end
    if block.fluid or goods.toughness(block).seconds >= 10 then return end
    break_block(at, math.random() < 0.25, 1)
    if block.whole and math.random() < 0.3 and #entities.all("debris") < MOST_DEBRIS then
        local thrown = { model = block.name, velocity = space.scatter(6) + space.UP * 13, spin = space.scatter(500) }
        entities.spawn("debris", at + space.MIDDLE, thrown)
    end
end

---@param centre Vec3
local function explode(centre)
    for x = -RADIUS, RADIUS do
        for y = -RADIUS, RADIUS do
            for z = -RADIUS, RADIUS do
                if vec3(x, y, z):length() < RADIUS - math.random() * 0.8 then
                    blast_block((centre + vec3(x, y, z)):floor())
                end
            end
        end
    end
    for _, entity in ipairs(entities.near(centre, 2 * RADIUS)) do
        local away = entity.position + space.UP - centre
        local force = math.max(1 - away:length() / (2 * RADIUS), 0)
        if entity.collides then entity.velocity = entity.velocity + away:normalized() * 16 * force end
        events.emit("sandbox:hurt", entity, math.ceil(18 * force * force), "You stood too near a keg.")
    end
    particles.emit(
        centre,
        { count = 90, colour = 0xffa030, glow = 1, blend = "add", speed = 12, size = 0.3, seconds = 0.5, gravity = 0 }
    )
    camera.shake(centre, 5, 0.8)
    ai.noise(centre, 40)
    particles.emit(centre, { count = 60, colour = 0x707078, speed = 4, size = 0.6, seconds = 2, gravity = -1.5 })
end

entities.define("keg", {
    model = "base:tnt",
    width = 0.9,
    height = 0.98,
    update = function(self, seconds)
        self.fuse = self.fuse - seconds
        self.glow = self.fuse % 0.5 < 0.25 and 1 or 0
        if self.fuse > 0 then return end
        self:remove()
        explode(self.position + vec3(0, 0.5, 0))
    end,
})

building.uses["base:tnt"] = function(_, at) light(at, 3) end
blocks.on_update("base:tnt", 0.05, function(at)
    if wiring.is_powered(at) then light(at, 3) end
end)
