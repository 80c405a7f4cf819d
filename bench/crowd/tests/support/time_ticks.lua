---@param count integer A multiple of 100.
---@param before? fun(tick: integer) Is not timed.
---@return string figures
return function(count, before)
    local times = {}
    for i = 1, count do
        if before then before(i) end
        local start = os.clock()
        test.step()
        times[i] = (os.clock() - start) * 1000
    end
    table.sort(times)
    return ("a tick takes %.2f ms, and %.2f at the 99th percentile"):format(times[count / 2], times[count / 100 * 99])
end
