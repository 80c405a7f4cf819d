local yard = require("tests.support.yard")
local expect = yard.expect

-- A fall hurts by one for each block past three.
for _, height in ipairs({ 3, 4, 10 }) do
    player.health, player.hurt_at, player.position = 20, game.time() - 1, yard.at(0.5, height, 0.5)
    test.step(70)
    expect(player.health, 20 - (height - 3))
end

yard.fill(-2, 0, -2, 2, 4, 2, "glass")
yard.fill(-1, 0, -1, 1, 4, 1, "water")
player.health, player.position = 20, yard.at(0.5, 25, 0.5)
test.step(60 * 11)
expect(player.health, 20)
yard.hold("sandbox:coal", 3)
test.step(60 * 16)
expect(player.health, 0)
assert(test.shows("You ran out of air"))
expect(entities.all("drop")[1].stack.count, 3)

player.home = yard.at(8.5, 0, 0.5)
test.click("Rise again")
expect(player.health, 20)
expect(player.position.x, 8.5)

player.health = 5
yard.hold("sandbox:apple")
player.look = vec3(0, 1, 0)
test.step(2)
test.press("use")
assert(player.health >= 11 and not player.bag[player.slot], "an apple heals")

sky.set_time(23)
local before = player.health
entities.spawn("shade", yard.at(12.5, 0, 0.5))
test.step(200)
assert(player.health < before, "a shade attacks")
