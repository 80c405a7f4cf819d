-- Handlers, and the protection that keeps one's error from ending the game.
---@type table
local engine = ...
local events = {}
engine.globals.events = events
local xpcall, trace = xpcall, engine.trace

---All that one load of the game has defined. The next load replaces it whole, so nothing doubles.
---@return table
function engine.new_definitions()
    return setmetatable({}, {
        __index = function(defined, key)
            defined[key] = {}
            return defined[key]
        end,
    })
end
engine.defined = engine.new_definitions()

---Adds to a table of definitions.
---@param caller string
---@param defined table<string, any>
---@param name string
---@param value any
function engine.define(caller, defined, name, value)
    if defined[name] then engine.fail("%s: '%s' is already defined; choose another name", caller, name) end
    defined[name] = value
end

engine.failures = 0

---@param problem string
function engine.failed(problem)
    if engine.is_stopped() then error(problem, 0) end
    engine.failures = engine.failures + 1
    engine.report(problem)
end

---Calls a game's function, if there is one.
---@param handler function?
---@param ... any
function engine.protect(handler, ...)
    if not handler then return end
    local done, problem = xpcall(handler, trace, ...)
    if not done then engine.failed(problem) end
end

---@param name string
---@param ... any
function engine.emit(name, ...)
    for _, handler in ipairs(engine.defined.handlers[name] or {}) do
        engine.protect(handler, ...)
    end
    if name ~= "draw" then engine.wake_listeners(name, ...) end
end

local BUILT_IN = { start = true, open = true, join = true, leave = true, update = true, draw = true, reload = true }

---@param caller string
---@param name string
function engine.require_own_event(caller, name)
    if name:find(":", 1, true) then return end
    engine.fail("%s: '%s' is not a game's own event; give it a colon, like 'game:%s'", caller, name, name)
end

---@param caller string
---@param name string
function engine.require_event(caller, name)
    if BUILT_IN[name] or name:find(":", 1, true) then return end
    engine.unknown(caller .. ": a game's own events have a colon, and no other", name, BUILT_IN)
end

---Runs a function whenever an event happens. The engine's are `start()` in a new world, `open()` each time
---that a world is opened, `join(player, is_new)`, `leave(player)`, `update(seconds)` sixty times a second,
---`draw(player)` for each view of each frame, and `reload()`. A game's own have a colon in their names.
---@param name string The event.
---@param handler function Handlers run in the order in which they were added.
---@side load
---@usage events.on("join", function(newcomer, is_new)
---@usage     if is_new then newcomer.lives = 3 end
---@usage end)
function events.on(name, handler)
    engine.require_event("events.on", name)
    local handlers = engine.defined.handlers
    handlers[name] = handlers[name] or {}
    table.insert(handlers[name], handler)
end

---Runs the handlers of one of the game's own events, at once.
---@param name string With a colon.
---@param ... any What the handlers are given.
---@side rules
---@usage events.emit("game:scored", player, 10)
function events.emit(name, ...)
    engine.require_own_event("events.emit", name)
    engine.emit(name, ...)
end
