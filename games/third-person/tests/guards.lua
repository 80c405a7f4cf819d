-- `gloam test` runs this in a new world, with no window. It fails by raising an error.
local voyage = require("voyage")

test.press("jump")
test.step(30)
local guard = entities.all("guard")[2]

---@param steps number Ahead of the guard.
local function stand(steps)
    guard.position, guard.yaw, guard.mind = vec3(2.5, 4, 0.5), 0, nil
    player.position, player.look = guard.position - vec3(0, 0, steps), vec3(0, -0.4, steps > 0 and 1 or -1)
end

stand(-3)
test.press("throw")
test.step(30)
assert(guard.dazed_until > game.time(), "a coconut dazes a guard")

guard.dazed_until = 0
for hearts = 2, 0, -1 do
    for _ = 1, 70 do
        stand(4)
        test.step()
    end
    test.step(120)
    assert(voyage.hearts == hearts, "one that sees the captain catches them")
end
test.click("Try again")
test.step(3)
assert(voyage.hearts == 3, "the level begins again")
