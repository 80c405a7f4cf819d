-- `pairs` and `next` in a fixed order. LuaJIT's differs from run to run, which would break replays.
---@type table
local engine = ...
local next, rawget, sort, type, getmetatable = next, rawget, table.sort, type, getmetatable

local RANKS = { number = 1, string = 2, boolean = 3 }
-- Other keys have no order of their own, so they keep the one in which they were first met.
local serials, last_serial = setmetatable({}, { __mode = "k" }), 0

---@param key any
---@return number
local function serial_of(key)
    if type(key) == "boolean" then return key and 1 or 0 end
    if getmetatable(key) == "Entity" then return key.id - 2 ^ 32 end
    if not serials[key] then
        last_serial = last_serial + 1
        serials[key] = last_serial
    end
    return serials[key]
end

---@param a any
---@param b any
---@return boolean
local function before(a, b)
    local rank, other = RANKS[type(a)] or 4, RANKS[type(b)] or 4
    if rank ~= other then return rank < other end
    if rank <= 2 then return a < b end
    return serial_of(a) < serial_of(b)
end

---@param subject any
---@param name string
local function require_table(subject, name)
    if type(subject) ~= "table" then engine.fail("%s: a %s was given; give a table", name, type(subject)) end
end

---@param subject table
---@return any[]
local function sorted_keys(subject)
    local keys, count, kind, is_list = {}, 0, type((next(subject))), true
    for key in next, subject do
        count = count + 1
        keys[count] = key
        is_list = is_list and key == count
        if type(key) ~= kind then kind = "table" end
    end
    if not is_list then sort(keys, kind ~= "number" and kind ~= "string" and before or nil) end
    return keys
end

---@param subject table
---@return fun(): any, any
function engine.pairs(subject)
    require_table(subject, "pairs")
    local keys, index = sorted_keys(subject), 0
    return function()
        while index < #keys do
            index = index + 1
            local value = rawget(subject, keys[index])
            if value ~= nil then return keys[index], value end
        end
    end
end

-- For each table that `next` is walking, the key that follows each.
local walks = setmetatable({}, { __mode = "k" })

---@param subject table
---@param key any
---@return any, any
function engine.next(subject, key)
    require_table(subject, "next")
    if key == nil then
        walks[subject] = nil
        for other in next, subject do
            if key == nil or before(other, key) then key = other end
        end
        return key, rawget(subject, key)
    end
    if not walks[subject] or walks[subject][key] == nil then
        local following, last = {}, key
        for _, other in ipairs(sorted_keys(subject)) do
            if before(key, other) then
                following[last], last = other, other
            end
        end
        walks[subject] = following
    end
    local walk = walks[subject]
    repeat
        key = walk[key]
    until key == nil or rawget(subject, key) ~= nil
    return key, rawget(subject, key)
end
