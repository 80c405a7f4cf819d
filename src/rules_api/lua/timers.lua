-- Timers, and scripts that wait. A script is a timer whose action is a coroutine.
---@type table
local engine = ...
local timer = {}
engine.globals.timer = timer

-- By id; then their ids by the tick that they are due in, and by the event that they wait for.
local timers, due, listeners, last_id = {}, {}, {}, 0
---@type table?
local firing

---@param seconds number
---@return integer
function engine.ticks_in(seconds) return math.max(math.min(math.floor(seconds * 60 + 0.5), 2 ^ 40), 1) end

---@param lists table
---@param key any
---@param id integer
local function enlist(lists, key, id)
    lists[key] = lists[key] or {}
    table.insert(lists[key], id)
end

---@param entry table
---@param ticks integer
local function schedule(entry, ticks)
    entry.due = engine.ticks() + ticks
    enlist(due, entry.due, entry.id)
end

---@param action function|string|thread
---@param data any
---@return table
local function add(action, data)
    last_id = last_id + 1
    local entry = { id = last_id, action = action, data = data }
    -- What a load starts, the next load starts again; and so with a function that keeps starting itself.
    entry.load = engine.is_loading() and engine.defined or firing and firing.action == action and firing.load or nil
    entry.scene = not entry.load and engine.owning_scene() or nil
    timers[last_id] = entry
    return entry
end

---@param entry table
---@param ... any
local function resume(entry, ...)
    local outer = firing
    firing, entry.due = entry, nil
    local done, problem = coroutine.resume(entry.action, ...)
    firing = outer
    if coroutine.status(entry.action) == "dead" then
        timers[entry.id] = nil
    elseif not entry.due and not entry.listens then
        schedule(entry, 1)
    end
    if not done then engine.failed(engine.trace(problem, entry.action)) end
end

---@param id integer
---@return table?
local function live(id)
    local entry = timers[id]
    if entry and entry.load and entry.load ~= engine.defined then timers[id] = nil end
    return timers[id]
end

---@param entry table
local function fire(entry)
    if type(entry.action) == "thread" then return resume(entry) end
    if entry.every then
        schedule(entry, entry.every)
    else
        timers[entry.id] = nil
    end
    firing = entry
    local run = type(entry.action) == "string" and engine.emit or engine.protect
    run(entry.action, entry.data)
    firing = nil
end

function engine.run_timers()
    local now = engine.ticks()
    local ids = due[now] or {}
    table.sort(ids, function(a, b) return a > b end)
    -- One at a time, so that a script which is stopped does not take the others with it.
    while ids[1] do
        local entry = live(table.remove(ids))
        if entry then fire(entry) end
    end
    due[now] = nil
end

---@param name string
---@param ... any
function engine.wake_listeners(name, ...)
    local ids = listeners[name]
    if not ids then return end
    listeners[name] = nil
    for _, id in ipairs(ids) do
        if live(id) then
            timers[id].listens = nil
            resume(timers[id], ...)
        end
    end
end

---@param scene string
function engine.cancel_timers_of(scene)
    for id, entry in pairs(timers) do
        if entry.scene == scene then timers[id] = nil end
    end
end

---@return table
function engine.save_timers()
    local saved = { last_id = last_id, list = {} }
    for _, entry in engine.pairs(timers) do
        if type(entry.action) == "string" and not entry.load then table.insert(saved.list, entry) end
    end
    return saved
end

---@param saved table
function engine.restore_timers(saved)
    timers, due, listeners, last_id = {}, {}, {}, saved.last_id
    for _, entry in ipairs(saved.list) do
        timers[entry.id] = entry
        enlist(due, math.max(entry.due, engine.ticks()), entry.id)
    end
end

---Does something once, later. A function is forgotten when the world is closed; an event is saved with it.
---@param seconds number Rounded to ticks, and at least one.
---@param action function|string A function, or one of the game's own events.
---@param data? any What it is given.
---@return integer id For `timer.cancel`.
---@side setup
---@usage timer.after(30, "game:wave", { size = 5 })
function timer.after(seconds, action, data)
    if type(action) == "string" then engine.require_own_event("timer.after", action) end
    local entry = add(action, data)
    schedule(entry, engine.ticks_in(seconds))
    return entry.id
end

---Does something again and again, as `timer.after` does it once.
---@param seconds number Before the first time, and between the others.
---@param action function|string A function, or one of the game's own events.
---@param data? any What it is given.
---@return integer id For `timer.cancel`.
---@side setup
---@usage timer.every(60, function() print("Another minute") end)
function timer.every(seconds, action, data)
    if type(action) == "string" then engine.require_own_event("timer.every", action) end
    local entry = add(action, data)
    entry.every = engine.ticks_in(seconds)
    schedule(entry, entry.every)
    return entry.id
end

---Starts a function that may wait, as a cut scene does. It is forgotten when the world is closed.
---@param body function It runs at once, up to its first wait; or in the next tick, if the game is loading.
---@return integer id For `timer.cancel`.
---@side setup
---@usage timer.script(function()
---@usage     print("Ready...")
---@usage     timer.wait(2)
---@usage     print("Go!")
---@usage end)
function timer.script(body)
    local entry = add(coroutine.create(body))
    if engine.is_loading() then
        schedule(entry, 1)
    else
        resume(entry)
    end
    return entry.id
end

---Stops a timer or a script. One that has ended is passed over.
---@param id integer What started it returned this.
---@side setup
---@usage timer.cancel(timer.after(5, error))
function timer.cancel(id) timers[id] = nil end

---@param caller string
---@return table
local function own_script(caller)
    if firing and firing.action == coroutine.running() then return firing end
    return engine.fail("%s: only a script can wait; put this in timer.script(function() ... end)", caller)
end

---Makes a script wait.
---@param seconds number Rounded to ticks, and at least one.
---@side rules
---@usage timer.script(function() timer.wait(0.5) end)
function timer.wait(seconds)
    schedule(own_script("timer.wait"), engine.ticks_in(seconds))
    coroutine.yield()
end

---Makes a script wait until something is so.
---@param condition (fun(): any) Asked once a tick.
---@side rules
---@usage timer.script(function()
---@usage     timer.wait_until(function() return player.on_ground end)
---@usage end)
function timer.wait_until(condition)
    own_script("timer.wait_until")
    while not condition() do
        coroutine.yield()
    end
end

---Makes a script wait for an event.
---@param name string As for `events.on`, but not `draw`.
---@return any ... What its handlers are given.
---@side rules
---@usage timer.script(function() print(timer.wait_for("game:scored")) end)
function timer.wait_for(name)
    engine.require_event("timer.wait_for", name)
    local entry = own_script("timer.wait_for")
    entry.listens = true
    enlist(listeners, name, entry.id)
    return coroutine.yield()
end
