-- One stage of a game at a time, and the clearing up after it.
---@type table
local engine = ...
local scenes = {}
engine.globals.scenes = scenes

---A level, or another stage of a game. The entities and timers that are made in it end with it,
---but for those that `join` and `leave` make. Blocks stay: see `world.regenerate`.
---@class Scene
---@field enter? (fun(data: any)) As it begins, but not when a world is opened in it.
---@field leave? (fun()) As it ends.
---@field update? (fun(seconds: number)) In each tick.
---@field draw? (fun(player: Entity)) For each view of each frame.

---@type table?
local wanted

---Adds a scene.
---@param name string What `scenes.go` calls it.
---@param scene Scene What happens in it.
---@side load
---@usage scenes.define("arena", {
---@usage     enter = function(level) world.fill(vec3(-level, 0, -level), vec3(level, 0, level), "base:bricks") end,
---@usage })
function scenes.define(name, scene) engine.define("scenes.define", engine.defined.scenes, name, scene) end

---Ends the scene that is on and begins another, or the same afresh, as this tick ends.
---@param name string A name given to `scenes.define`.
---@param data? any What its `enter` is given.
---@side rules
---@usage scenes.go("arena", 2)
function scenes.go(name, data)
    if not engine.defined.scenes[name] then engine.unknown("scenes.go: no scene", name, engine.defined.scenes) end
    wanted = { name = name, data = data }
end

---Tells which scene is on. It is saved with the world.
---@return string? name Nil before the first.
---@side read
---@usage local is_fighting = scenes.current() == "arena"
function scenes.current() return engine.scene end

---@return string? scene The one that what is made now ends with.
function engine.owning_scene() return not engine.is_sceneless and engine.scene or nil end

---@param handler string
---@param ... any
function engine.run_scene(handler, ...)
    local scene = engine.defined.scenes[engine.scene]
    if scene then engine.protect(scene[handler], ...) end
end

function engine.change_scene()
    local next_scene = wanted
    if not next_scene then return end
    wanted = nil
    if engine.scene then
        engine.run_scene("leave")
        engine.cancel_timers_of(engine.scene)
        for _, entity in ipairs(engine.globals.entities.all()) do
            if entity.scene == engine.scene and entity.number == 0 then entity:remove() end
        end
    end
    engine.scene = next_scene.name
    engine.run_scene("enter", next_scene.data)
end
