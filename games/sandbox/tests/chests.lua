local yard = require("tests.support.yard")
local expect = yard.expect

yard.put(0, 0, -2, "chest")
yard.hold("sandbox:coal", 41)
yard.aim(0.5, 0.5, -1.5)
test.press("use")
test.step()
assert(test.shows("Chest"))

-- Half goes in by hand, and the rest with Shift.
test.click("sandbox:coal", 1, "Mouse Right")
expect(player.carried.count, 21)
test.click("", 5)
expect(player.carried, false)
test.hold("Left Shift")
test.click("sandbox:coal", 2)
test.release("Left Shift")
expect(items.count(player.bag, "sandbox:coal"), 0)
test.press("Escape")

test.reopen()
expect(require("inventory").chest(yard.at(0, 0, -2))[5].count, 41)

test.hold("dig")
test.step(105)
test.release("dig")
player.position = yard.at(0.5, 0, -1.5)
test.step(90)
expect(items.count(player.bag, "sandbox:coal"), 41)
expect(items.count(player.bag, "base:chest"), 1)

test.press("drop")
expect(#entities.all("drop"), 1)
