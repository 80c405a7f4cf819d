-- Builds the only globals that a game can reach.
---@type table
local engine = ...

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
globals.vec3 = engine.vec3
-- Strings share this very table as their methods, so a copy would not hide it.
globals.string.dump = nil
-- It walks in no fixed order.
globals.table.foreach = nil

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

engine.globals, engine.modules, engine.hooks = globals, {}, {}
local LOADING = {}

---@param name string
---@return any
function globals.require(name)
    if type(name) ~= "string" then engine.fail("require: a %s was given; give a string", type(name)) end
    if name:find("%.lua$") then engine.fail("require: '%s' names a file; leave out its .lua", name) end
    local modules, path = engine.modules, name:gsub("%.", "/") .. ".lua"
    if modules[path] == LOADING then
        engine.fail("require: %s is still loading; files must not require each other", path)
    end
    if modules[path] == nil then
        local chunk = engine.load_file(path)
        modules[path] = LOADING
        local done, result = xpcall(chunk, engine.trace, engine.check)
        if not done then
            modules[path] = nil
            error(result, 0)
        end
        modules[path] = result == nil or result
    end
    return modules[path]
end

engine.hooks.require = globals.require
