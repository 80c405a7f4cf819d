-- Builds the only globals that a game can reach.
---@type fun(x: number, y: number, z: number): Vec3, fun(path: string): function?
local vec3, load_file = ...

---@param source table
---@param names string
---@return table
local function pick(source, names)
    local picked = {}
    for name in names:gmatch("%S+") do
        picked[name] = source[name]
    end
    return picked
end

local globals = pick(
    _G,
    [[assert error ipairs next pairs pcall rawequal rawget rawset select
    setmetatable tonumber tostring type unpack xpcall bit coroutine math string table]]
)
globals._G = globals
globals.vec3 = vec3
-- Strings share this very table as their methods, so a copy would not hide it.
globals.string.dump = nil

-- Whatever has been printed is out, even if the process is then killed.
---@param ... any
function globals.print(...)
    print(...)
    io.stdout:flush()
end

-- The metatables of strings and vectors are shared with the engine.
---@param value any
---@return table?
function globals.getmetatable(value) return type(value) == "table" and getmetatable(value) or nil end

local loaded = {}

---@param name string
---@return any
function globals.require(name)
    if loaded[name] == nil then
        local path = name:gsub("%.", "/") .. ".lua"
        local chunk = load_file(path) or error(("require: there is no file %s; check the name"):format(path), 2)
        local result = chunk()
        loaded[name] = result == nil or result
    end
    return loaded[name]
end

return globals
