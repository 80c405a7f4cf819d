-- Plays to the ending with the keys alone, but for the guards, who have a test of their own.
local islands = require("islands")
local voyage = require("voyage")

---@param goal Vec3
---@param leaps? boolean
local function head_for(goal, leaps)
    local level = scenes.current()
    test.hold("forward")
    for _ = 1, 300 do
        local way = (goal - player.position) * vec3(1, 0, 1)
        if way:length() < 0.35 or scenes.current() ~= level or voyage.outcome then break end
        player.look = way:normalized() - vec3(0, 0.2, 0)
        if player.against_wall and leaps then test.hold("jump") end
        test.step()
        test.release("jump")
    end
    test.release("forward")
end

---@param goal Vec3
local function walk_to(goal)
    for _, cell in ipairs(assert(ai.find_path(player.position, goal))) do
        if voyage.is_watching then return end
        head_for(cell + vec3(0.5, 0, 0.5), true)
    end
end

local function begin_level()
    assert(voyage.is_watching, "a level opens with a cut-scene")
    test.press("jump")
    for _, guard in ipairs(entities.all("guard")) do
        guard.dazed_until = math.huge
    end
    test.step(60)
end

begin_level()
walk_to(islands.cay(4.5, 0, 8.5))
head_for(islands.cay(4.5, 0, 8))
head_for(islands.cay(11, 0, 8))
head_for(islands.cay(13, 2, 8), true)
assert(test.shows("1 of 3"), "a crate that is pushed to the rock is a step up")
walk_to(islands.cay(6.5, 0, -11.5))
walk_to(islands.cay(-13.5, 0, -2.5))
walk_to(islands.cay(0.5, -1, 45.5))
assert(scenes.current() == "fort", "the whole map leads on")

begin_level()
walk_to(islands.fort(0.5, 0, -4.5))
head_for(islands.fort(0.5, 0, -11.5))
assert(player.position.z > -6.5, "the vault is locked")
walk_to(islands.fort(11.5, 0, -11.5))
walk_to(islands.fort(0.5, 0, -4.5))
head_for(islands.fort(0.5, 0, -11.5))
test.step(3)
assert(test.shows("gold is yours"), "the key opens it")
