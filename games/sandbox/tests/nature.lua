local yard = require("tests.support.yard")
local expect = yard.expect

-- Water spreads seven steps over a floor, and is gone again with its source.
yard.hold("sandbox:water_bucket")
yard.aim(3.5, 0, 0.5)
test.press("use")
expect(player.bag[1].item, "sandbox:bucket")
player.position = yard.at(-10.5, 0, 0.5)
test.step(150)
for x = -6, 12 do
    for z = -9, 9 do
        local steps = math.abs(x - 3) + math.abs(z)
        expect(
            yard.block(x, 0, z),
            steps == 0 and "water" or steps > 7 and "air" or "flowing_water[level=" .. steps .. "]"
        )
    end
end
player.position = yard.at(3.5, 2, 0.5)
player.look = vec3(0, -1, 0)
test.press("use")
expect(player.bag[1].item, "sandbox:water_bucket")
player.position = yard.at(-18.5, 0, 0.5)
test.step(300)
expect(yard.block(4, 0, 0), "air")
expect(yard.block(9, 0, 0), "air")

-- Lava goes three steps, and water hardens it.
yard.put(0, 0, 10, "lava")
test.step(300)
expect(yard.block(3, 0, 10), "flowing_lava[level=6]")
expect(yard.block(4, 0, 10), "air")
yard.put(0, 1, 10, "water")
test.step(120)
expect(yard.block(0, 0, 10), "obsidian")

yard.fill(-10, 5, -15, -10, 7, -15, "sand")
test.step(120)
for y = 0, 7 do
    expect(yard.block(-10, y, -15), y <= 2 and "sand" or "air")
end

yard.put(-15, 0, -15, "stone")
yard.put(-15, 1, -15, "torch")
yard.put(-14, 0, -15, "wall_torch[facing=east]")
test.step(10)
expect(select(2, world.light(yard.at(-15, 1, -15))), 14)
yard.put(-15, 0, -15, "air")
test.step(10)
expect(yard.block(-15, 1, -15) .. yard.block(-14, 0, -15), "airair")
