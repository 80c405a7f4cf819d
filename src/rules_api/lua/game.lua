-- Declared state: what a save holds and a reload keeps.
---@type table
local engine = ...
local game = {}
engine.globals.game = game
engine.states, engine.options = {}, {}

---@param value any
---@return boolean
local function is_table(value) return type(value) == "table" and getmetatable(value) ~= "Entity" end

---Gives `target` a copy of each field of `defaults` that it lacks. A list that it has is left alone.
---@param target table
---@param defaults table
---@param is_new? boolean
---@return table target
function engine.fill_in(target, defaults, is_new)
    for key, default in pairs(defaults) do
        local own = rawget(target, key)
        if own == nil and (is_new or type(key) == "string") then
            rawset(target, key, is_table(default) and engine.fill_in({}, default, true) or default)
        elseif is_table(own) and is_table(default) then
            engine.fill_in(own, default)
        end
    end
    return target
end

---Declares a table that is saved with the world, and kept when the game is reloaded. It may hold numbers,
---strings, booleans, vectors, entities and tables of them.
---@param name string What it is saved as.
---@param defaults? table Whatever the saved table lacks is copied from here, so use `false` and not `nil` for "none".
---Without it, one that has been declared is fetched.
---@return table state The same table after every reload.
---@side load
---@usage local match = game.state("match", { round = 1, scores = {} })
function game.state(name, defaults)
    if not defaults then
        return engine.states[name] or engine.fail("game.state: '%s' has not been declared; give its defaults", name)
    end
    engine.define("game.state", engine.defined.states, name, true)
    engine.states[name] = engine.fill_in(engine.states[name] or {}, defaults, not engine.states[name])
    return engine.states[name]
end

---Tells how long this world has been played.
---@return number seconds Pauses do not count. It rises by 1/60 in each tick.
---@side read
---@usage local minutes = math.floor(game.time() / 60)
function game.time() return engine.ticks() / 60 end

---Tells what was chosen when this world was made: see `app.new_world`.
---@return table options Empty if nothing was.
---@side any
---@usage local is_hard = game.options().difficulty == "hard"
function game.options() return engine.options end

local random, floor = engine.random, math.floor

---@param low? number
---@param high? number
---@return number
function engine.globals.math.random(low, high)
    if not low then return random() end
    if not high then
        low, high = 1, low
    end
    if type(low) ~= "number" or type(high) ~= "number" or high < low then
        engine.fail(
            "math.random: there is no number from %s to %s; give the lower first",
            tostring(low),
            tostring(high)
        )
    end
    return low + floor(random() * (high - low + 1))
end

engine.globals.math.randomseed = engine.seed_random
