-- `gloam test` runs this in a new world, with no window. It fails by raising an error.
local start = player.position
test.hold("forward")
test.step(30)
test.release("forward")
assert(player.position:distance(start) > 1, "the player walks")

for _, lantern in ipairs(entities.all("lantern")) do
    player.position = lantern.position
    test.step(2)
end
test.step(3)
assert(test.shows("All the lights are home!"), "gathering every lantern wins")

test.click("Play again")
test.step(3)
assert(test.shows("0 of "), "a new hunt begins")
