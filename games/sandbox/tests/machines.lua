local yard = require("tests.support.yard")
local expect = yard.expect

-- A lever, wire that climbs a step, and a lamp.
yard.put(0, 0, -2, "lever")
yard.fill(1, 0, -2, 4, 0, -2, "wire")
yard.put(5, 0, -2, "stone")
yard.put(5, 1, -2, "wire")
yard.put(6, 1, -2, "lamp")
-- A piston beside the wire, and before it a lamp that a power block keeps lit.
yard.put(2, 0, -3, "sticky_piston[facing=north]")
yard.put(2, 0, -4, "lamp")
yard.put(2, 0, -5, "power_block")
test.step(10)
expect(yard.block(6, 1, -2), "lamp[lit=false]")
expect(yard.block(2, 0, -4), "lamp[lit=true]")

yard.aim(0.5, 0.1, -1.5)
test.press("use")
test.step(8)
expect(yard.block(6, 1, -2), "lamp[lit=true]")
expect(select(2, world.light(yard.at(7, 1, -2))), 14)
expect(entities.all("pushed_block")[2].model, "base:lamp[lit=true]")

-- Saved in the middle of its stroke.
test.reopen()
test.step(20)
expect(yard.block(2, 0, -4), "piston_head[facing=north,type=sticky]")
expect(yard.block(2, 0, -5), "lamp[lit=true]")
expect(yard.block(2, 0, -6), "power_block")

test.press("use")
test.step(30)
expect(yard.block(6, 1, -2), "lamp[lit=false]")
expect(yard.block(2, 0, -4), "lamp[lit=false]")
expect(yard.block(2, 0, -5), "air")

-- Twelve blocks move, and thirteen do not.
for row, count in ipairs({ 12, 13 }) do
    yard.put(-15, 0, 3 * row, "piston[facing=east]")
    yard.fill(-14, 0, 3 * row, count - 15, 0, 3 * row, "bricks")
    yard.put(-16, 0, 3 * row, "power_block")
    test.step(30)
    expect(yard.block(count - 14, 0, 3 * row), count == 12 and "bricks" or "air")
end

yard.put(15, 0, 15, "tnt")
yard.put(15, 1, 15, "power_block")
test.step(200)
expect(yard.block(15, -1, 15), "air")
