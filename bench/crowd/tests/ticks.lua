local time_ticks = require("tests.support.time_ticks")
test.step(60)
print(("%d entities: %s"):format(#entities.all(), time_ticks(600)))

local start = os.clock()
test.reopen()
print(("Saving and loading them takes %.0f ms"):format((os.clock() - start) * 1000))
assert(#entities.all("walker") == 10000)
