test.step(60)
local times = {}
for i = 1, 600 do
    local start = os.clock()
    test.step()
    times[i] = (os.clock() - start) * 1000
end
table.sort(times)
print(
    ("%d entities: a tick takes %.2f ms, and %.2f at the 99th percentile"):format(
        #entities.all(),
        times[300],
        times[594]
    )
)

local start = os.clock()
test.reopen()
print(("Saving and loading them takes %.0f ms"):format((os.clock() - start) * 1000))
assert(#entities.all("walker") == 10000)
