-- Each level opens with a cut-scene, and says what is to be done next.
local islands = require("islands")
local voyage = require("voyage")

local cay, fort = islands.cay, islands.fort
local CUT_SCENE_SECONDS, SCRAPS = 7, 3

---@class Level
---@field at Place
---@field hour number
---@field caption string
---@field rounds Vec3[][] Each guard's posts, in any order.
---@field furnish fun()
---@field task fun(): string, string What to do, and the kind of entity that it needs.

---@type table<string, Level>
local levels = {}

levels.cay = {
    at = cay,
    hour = 15.6,
    caption = "Parrot Cay. The garrison tore Old Gull's map in three.",
    rounds = {
        { cay(-7.5, 0, -2.5), cay(-7.5, 0, 9.5), cay(-16.5, 0, 6.5) },
        { cay(6.5, 0, -7.5), cay(-1.5, 0, -1.5), cay(13.5, 0, -2.5), cay(-2.5, 0, -11.5) },
    },
    furnish = function()
        voyage.scraps = 0
        for _, at in ipairs({ cay(-13.5, 0, -2.5), cay(13, 2, 8), cay(6.5, 0, -11.5) }) do
            entities.spawn("scrap", at)
        end
        for _, at in ipairs({ cay(6.5, 0, 8), cay(-4.5, 0, 12.5), cay(-4.3, 1, 12.5), cay(-5.7, 0, 12.2) }) do
            entities.spawn("crate", at, { yaw = math.random(-12, 12) })
        end
    end,
    task = function()
        if voyage.scraps == SCRAPS then return "Back to the ship!", "deck" end
        return ("Find the map: %d of %d"):format(voyage.scraps, SCRAPS), "scrap"
    end,
}

levels.fort = {
    at = fort,
    hour = 17.9,
    caption = "The map leads to the fort. Of course it does.",
    rounds = {
        { fort(-8.5, 0, 16.5), fort(9.5, 0, 16.5) },
        { fort(-11.5, 0, 0.5), fort(-2.5, 0, -3.5), fort(-9.5, 0, -9.5) },
        { fort(10.5, 0, -9.5), fort(2.5, 0, 8.5), fort(10.5, 0, 5.5), fort(3.5, 0, -3.5) },
    },
    furnish = function()
        voyage.has_key = false
        entities.spawn("key", fort(11.5, 0, -11.5))
        entities.spawn("treasure", fort(0.5, 0, -11.5))
        physics.join(entities.spawn("door", fort(0, 0.1, -6.5)), nil, { kind = "fixed" })
    end,
    task = function()
        if voyage.has_key then return "Take the gold", "treasure" end
        return "Steal the vault's key", "key"
    end,
}

---@param level Level
local function land(level)
    for _, captain in ipairs(players.all()) do
        captain.position, captain.velocity = level.at(0.5, -1, 34), vec3(0, 0, 0)
        captain.look, captain.yaw = vec3(0, -0.2, -1), 0
    end
end

---@param posts Vec3[]
local function post_guard(posts)
    local round = {}
    for i, index in ipairs(ai.route(posts)) do
        round[i] = posts[index]
    end
    entities.spawn("guard", round[1], { posts = round })
end

for name, level in pairs(levels) do
    scenes.define(name, {
        enter = function()
            voyage.hearts, voyage.outcome, voyage.began, voyage.is_watching = 3, false, game.time(), true
            sky.set_time(level.hour)
            land(level)
            entities.spawn("deck", level.at(0.5, -1, 45.5))
            for _, posts in ipairs(level.rounds) do
                post_guard(posts)
            end
            level.furnish()
        end,
        update = function()
            local captain = players.all()[1]
            if game.time() - voyage.began > CUT_SCENE_SECONDS or captain and captain:pressed("jump") then
                voyage.is_watching = false
            end
        end,
        draw = function()
            if not voyage.is_watching then
                return camera.third_person({ distance = 4.5, offset = vec3(0.5, 0.3, 0), lag = 0.06 })
            end
            camera.path({
                { position = level.at(-34, 20, 8), look_at = level.at(0, 0, -4) },
                { position = level.at(-16, 11, 36), seconds = CUT_SCENE_SECONDS * 0.55 },
                { position = level.at(1, 1.8, 38.4), look_at = level.at(1, -2, 19), seconds = CUT_SCENE_SECONDS },
            }, game.time() - voyage.began)
        end,
    })
end

sky.set({ day_minutes = 0 })

events.on("game:found", function(name)
    if name == "scrap" then voyage.scraps = voyage.scraps + 1 end
    if name == "treasure" then voyage.outcome = "won" end
    if name ~= "key" then return end
    voyage.has_key = true
    local door = entities.all("door")[1]
    physics.unjoin(door)
    physics.join(door, nil, { kind = "hinge", at = fort(-0.8, 1, -6.5), low = 0, high = 85, motor = 60 })
end)

events.on("game:boarded", function()
    if scenes.current() == "cay" and voyage.scraps == SCRAPS then scenes.go("fort") end
end)

events.on("game:caught", function()
    voyage.hearts = voyage.hearts - 1
    for _, guard in ipairs(entities.all("guard")) do
        guard.suspicion, guard.is_chasing, guard.lead = 0, false, nil
    end
    if voyage.hearts == 0 then
        voyage.outcome = "lost"
        return
    end
    land(levels[scenes.current()])
    camera.shake(players.all()[1].position, 4)
end)

events.on("game:again", function() scenes.go(voyage.outcome == "won" and "cay" or scenes.current() or "cay") end)

return levels
