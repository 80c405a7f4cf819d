-- From a tree to a pickaxe, through the real controls and menus.
local yard = require("tests.support.yard")
local expect = yard.expect

yard.fill(0, 0, -1, 0, 2, -1, "oak_log")
for y = 0, 2 do
    yard.aim(0.5, y + 0.5, 0)
    test.hold("dig")
    test.step(110)
    expect(yard.block(0, y, -1), "oak_log[axis=y]")
    test.step(15)
    test.release("dig")
    expect(yard.block(0, y, -1), "air")
    test.step(70)
end
expect(items.count(player.bag, "base:oak_log"), 3)

test.press("bag")
for _ = 1, 3 do
    test.click("base:oak_planks", items.count(player.bag, "base:oak_planks") > 0 and 2 or 1)
end
test.click("sandbox:stick")
test.click("base:crafting_table")
test.click("sandbox:wooden_pickaxe")
expect(items.count(player.bag, "sandbox:wooden_pickaxe"), 0)
expect(items.count(player.bag, "base:oak_planks"), 6)
test.press("bag")

local function select(item)
    for slot = 1, 9 do
        if player.bag[slot] and player.bag[slot].item == item then test.press("slot_" .. slot) end
    end
end
select("base:crafting_table")
yard.aim(2.5, 0, 0.5)
test.press("use")
expect(yard.block(2, 0, 0), "crafting_table")
test.press("use")
test.step()
test.click("sandbox:wooden_pickaxe")
test.press("Escape")
expect(items.count(player.bag, "sandbox:wooden_pickaxe"), 1)

-- Stone gives nothing to a bare hand, and wears a tool.
for _, case in ipairs({ { slot = 9, ticks = 200, gives = 0 }, { ticks = 100, gives = 1 } }) do
    if case.slot then
        test.press("slot_9")
    else
        select("sandbox:wooden_pickaxe")
    end
    yard.put(0, 1, -1, "stone")
    yard.aim(0.5, 1.5, 0)
    test.hold("dig")
    test.step(case.ticks)
    test.release("dig")
    test.step(70)
    expect(yard.block(0, 1, -1), "air")
    expect(items.count(player.bag, "base:cobblestone"), case.gives)
end
expect(player.bag[player.slot].wear, 1 / 60)
