-- A gardener lives near where the first player begins: round her beds by day, a rest at noon, and her torch at night.
local figure = require("base.figure")
local space = require("space")

local WAKES, SLEEPS, NOON = 6.5, 18.5, 12
local FLOWERS = { "poppy", "dandelion", "cornflower", "oxeye_daisy" }

figure.define("sandbox:gardener", 0x5c8c48, {
    { -7, 27, -7, 7, 28, 7, tint = 0xe0c070 },
    { -3.8, 28, -3.8, 3.8, 31, 3.8, tint = 0xe0c070 },
    { -4.4, 5, -3, 4.4, 12, 3, tint = 0x8c5c3c },
})

---@param gardener Entity
local function tend(gardener)
    local bed = gardener.beds[gardener.bed]
    if blocks.at(bed).id == "base:air" and blocks.at(bed + space.DOWN).id == "base:grass_block" then
        world.set_block(bed, "base:" .. FLOWERS[math.random(#FLOWERS)])
    end
    particles.emit(bed + space.UP * 0.6, { colour = 0x80b8f0, count = 10, speed = 1 })
end

---@return boolean
local function is_resting() return sky.time() < WAKES or sky.time() > SLEEPS or math.abs(sky.time() - NOON) < 0.5 end

local day = ai.tree(ai.first({
    ai.when(is_resting, ai.sequence({ ai.go(function(self) return self.home end, 2.5), ai.wait(60) })),
    ai.sequence({
        function(self) self.bed = self.bed % #self.beds + 1 end,
        ai.race({ ai.go(function(self) return self.beds[self.bed] end, 1.6), ai.wait(30) }),
        ai.wait(3, 6),
        tend,
    }),
}))

entities.define("gardener", {
    model = "sandbox:gardener",
    width = 0.6,
    height = 1.8,
    step_height = 0.6,
    state = { bed = 0 },
    spawn = figure.add_limbs,
    update = function(self, seconds)
        day(self, seconds)
        figure.animate(self, seconds)
    end,
})

---@param around Vec3
---@param far number
---@return Vec3? at On grass.
local function find_lawn(around, far)
    for _ = 1, 30 do
        local column = around + (space.scatter(1) * vec3(1, 0, 1)):normalized() * far
        local at = world.surface(column.x, column.z)
        if at and blocks.at(at + space.DOWN).id == "base:grass_block" and math.abs(at.y - around.y) < 5 then
            return at
        end
    end
    return nil
end

events.on("sandbox:settle", function(near)
    local home = find_lawn(near, 12)
    if not home then return end
    local found, beds = {}, {}
    for _ = 1, 6 do
        found[#found + 1] = find_lawn(home, math.random(4, 10))
    end
    for i, index in ipairs(ai.route(found)) do
        beds[i] = found[index]
    end
    if #beds == 0 then return end
    world.set_block(home, "base:torch")
    entities.spawn("gardener", home, { home = home, beds = beds })
end)

events.on("join", function(player, is_new)
    -- A world that was not made from the menu may be someone's build, and is left as it is.
    if is_new and player.number == 1 and game.options().mode then
        timer.after(0.1, "sandbox:settle", player.position)
    end
end)
