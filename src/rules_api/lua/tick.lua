-- What the engine calls: loading, saving, and the order of things within a tick.
---@type table
local engine = ...
local hooks, blocks = engine.hooks, engine.globals.blocks
local SECONDS = 1 / 60

---Runs a function shortly after a block of some kind, or one of its six neighbours, has changed. This is how
---water flows and sand falls. Updates that are due are saved with the world, and 4,096 run in a tick.
---@param id string A block's name without properties.
---@param seconds number How much later.
---@param handler (fun(at: Vec3, block: Block)) It runs only if such a block is still there.
---@side load
---@usage blocks.on_update("base:poppy", 0.1, function(at)
---@usage     if not blocks.at(at - vec3(0, 1, 0)).solid then world.set_block(at, "base:air") end
---@usage end)
function blocks.on_update(id, seconds, handler)
    engine.define("blocks.on_update", engine.defined.block_handlers, blocks.get(id).id, handler)
    engine.defined.block_delays[blocks.get(id).id] = math.min(engine.ticks_in(seconds), 2 ^ 30)
end

---Asks for an update of whatever block is at a position, although nothing has changed. Of two, the sooner counts.
---@param at Vec3 Its position.
---@param seconds number How much later.
---@side rules
---@usage blocks.schedule(vec3(0, 1, 0), 60)
function blocks.schedule(at, seconds) engine.schedule_block(at, engine.ticks() + engine.ticks_in(seconds)) end

local function update_blocks()
    for _, at in ipairs(engine.due_blocks()) do
        local block = blocks.at(at)
        engine.protect(engine.defined.block_handlers[block.id], at, block)
    end
end

---Runs the game's files, again if need be. If they fail, the last load's definitions stay.
function hooks.load()
    local before, modules = engine.defined, engine.modules
    engine.stopped_by = nil
    engine.defined, engine.modules, engine.known_blocks = engine.new_definitions(), {}, {}
    engine.seed_random(0)
    local done, problem = pcall(function()
        engine.globals.require(engine.prelude)
        engine.globals.require("main")
    end)
    if not done then
        engine.defined, engine.modules = before, modules
        error(problem, 0)
    end
    engine.watch_blocks(engine.defined.block_delays)
    engine.earlier = engine.earlier or before
end

-- The event that the next tick begins with, the players who have been greeted, and what waits for the first load.
local opening, present, saved_entities = nil, {}, nil

local half_made = false

---Comes before the first load, since that may read the state.
---@param saved table
function hooks.read_save(saved)
    engine.set_ticks(saved.ticks or 0)
    engine.options, engine.scene, saved_entities = saved.options or {}, saved.scene, saved.entities
    engine.states = saved.states or {}
    engine.restore_timers(saved.timers or { last_id = 0, list = {} })
    engine.globals.sky.set(saved.sky or {})
    for _, update in ipairs(saved.blocks or {}) do
        engine.schedule_block(update.at, update.tick)
    end
    opening, present = saved.started and "open" or "start", {}
end

---Comes after each load that works, once the world has caught up with it.
function hooks.loaded()
    local before = engine.earlier
    engine.earlier = nil
    if saved_entities then
        engine.restore_entities(saved_entities)
        saved_entities = nil
    elseif not opening then
        engine.reload_entities(before)
        engine.emit("reload")
        if half_made then
            engine.report("`start` failed in this world, and runs only in a new one; leave, and make another")
        end
    end
end

---@return table
function hooks.save()
    local day_minutes, clouds, haze, darkest = engine.weather()
    return {
        started = opening ~= "start",
        ticks = engine.ticks(),
        options = engine.options,
        states = engine.states,
        scene = engine.scene,
        entities = engine.save_entities(),
        timers = engine.save_timers(),
        blocks = engine.pending_blocks(),
        sky = { day_minutes = day_minutes, clouds = clouds, haze = haze, darkest = darkest },
    }
end

---@param first Entity
---@param number integer
---@return Vec3 at For another player to stand, if there is room, so that neither looks out through the other.
local function beside(first, number)
    local at = first.position + engine.vec3(({ 0, 1, -1, 0 })[number], 0, number == 4 and 1 or 0)
    local is_clear = not blocks.at(at).solid and not blocks.at(at + engine.vec3(0, 1, 0)).solid
    return is_clear and blocks.at(at - engine.vec3(0, 1, 0)).solid and at or first.position
end

---@param number integer
local function greet(number)
    local player = engine.player(number)
    local is_new, start = not player, engine.start()
    if is_new then
        local first = number > 1 and engine.player(1)
        player = engine.spawn_entity("player", first and beside(first, number) or start.position)
        engine.set_player(number, player)
        player.look, player.flying = start.look, start.flying
    end
    engine.emit("join", player, is_new)
    if is_new and number == 1 and start.is_given then
        player.position, player.look = start.position, start.look
    end
end

local function update_players()
    for number = 1, 4 do
        if engine.is_playing(number) ~= (present[number] or false) then
            present[number] = not present[number]
            if present[number] then
                greet(number)
            else
                engine.emit("leave", engine.player(number))
            end
        end
    end
end

---@param value any
---@param depth integer
---@return string
local function described(value, depth)
    if type(value) ~= "table" then return tostring(value) end
    if depth == 0 then return getmetatable(value) == "Entity" and tostring(value) or "{…}" end
    local parts = {}
    for key, field in engine.pairs(value) do
        parts[#parts + 1] = (key == #parts + 1 and "" or tostring(key) .. " = ") .. described(field, depth - 1)
    end
    return "{" .. table.concat(parts, ", ") .. "}"
end

---@param player Entity
---@param line string
local function run_console(player, line)
    local is_value, chunk = pcall(engine.load_text, "local _, player = ...; return " .. line)
    if not is_value then chunk = engine.load_text("local _, player = ...; " .. line) end
    local results = { chunk(engine.check, player) }
    for i = 1, table.maxn(results) do
        results[i] = described(results[i], 2)
    end
    if results[1] then engine.globals.print(unpack(results)) end
end

function hooks.update()
    engine.check_now()
    local event = opening
    opening = nil
    if event == "start" then
        local failures = engine.failures
        engine.emit("start")
        half_made = engine.failures > failures
    end
    if event then engine.emit("open") end
    engine.is_sceneless = true
    update_players()
    engine.is_sceneless = false
    for _, message in ipairs(engine.messages()) do
        if message.name == "console" then
            local done, problem = pcall(run_console, message.player, message.data)
            if not done then engine.globals.print(problem) end
            engine.check_now()
        elseif message.name:find(":", 1, true) then
            engine.emit(message.name, message.player, message.data)
        end
    end
    engine.run_timers()
    engine.emit("update", SECONDS)
    engine.run_scene("update", SECONDS)
    engine.update_entities(SECONDS)
    update_blocks()
end

---@param contacts table[]
---@param collisions table[]
function hooks.settle(contacts, collisions)
    engine.fire_collisions(collisions)
    engine.fire_triggers(contacts)
    engine.change_scene()
end
