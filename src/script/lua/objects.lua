-- The tables that stand for entities. Each holds its id and a game's own fields; the rest are bindings.
---@type table
local engine = ...
local rawset, setmetatable = rawset, setmetatable

local methods, getters, setters = {}, {}, {}
engine.Entity = { methods = methods, get = getters, set = setters }

local class = {
    __metatable = "Entity",
    __index = function(entity, key)
        local get = getters[key]
        if get then return get(entity) end
        return methods[key]
    end,
    __newindex = function(entity, key, value)
        local set = setters[key]
        if set then return set(entity, value) end
        if getters[key] or methods[key] then engine.fail("an entity's '%s' cannot be set; choose another name", key) end
        rawset(entity, key, value)
    end,
    __tostring = function(entity) return ("%s %d"):format(entity.kind or "entity", entity.id) end,
}

local objects = setmetatable({}, { __mode = "v" })

---The one table for an id, or nil for zero.
---@param id integer
---@return table?
function engine.object(id)
    local object = objects[id]
    if object or id == 0 then return object end
    object = setmetatable({ id = id }, class)
    objects[id] = object
    return object
end
