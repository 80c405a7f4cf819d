-- Hearing, and behaviour trees. A tree holds no state: where each entity is in it lies in the entity's `mind`, by the
-- numbers of its nodes, and so is saved.
---@type table
local engine = ...
local ai = engine.globals.ai
local RUNNING = "running"

---Makes a noise, which calls `hear` for each entity that it reaches and whose kind has that.
---@param at Vec3 Where.
---@param reach number How far it carries in the open, up to 512. Each solid block in the way takes 4 off that.
---@param data? any What `hear` is given.
---@side rules
---@usage ai.noise(player.eye, 16, { what = "footstep" })
function ai.noise(at, reach, data)
    for _, entity in ipairs(engine.globals.entities.near(at, math.min(reach, 512))) do
        local hear = (engine.defined.kinds[entity.kind] or {}).hear
        local ear = entity.position + engine.vec3(0, 0.9 * entity.height, 0)
        if hear and entity.alive and engine.hearing_distance(at, ear) <= reach then
            engine.protect(hear, entity, at, data)
        end
    end
end

---A part of a behaviour tree. A plain function of the entity and the seconds in a tick is one too: it gives true or
---nothing when it is done, false when it fails, and "running" to be called again in the next tick.
---@class Behaviour

---@param caller string
---@param children any[]
local function require_parts(caller, children)
    for i, child in ipairs(children) do
        if type(child) ~= "function" and not (type(child) == "table" and child.build) then
            engine.fail("%s: part %d is a %s; give a function or a behaviour", caller, i, type(child))
        end
    end
end

---@param caller string
---@param children any[]
---@param build function Given the node's number and its children's steps, returns its own step.
---@return Behaviour
local function node(caller, children, build)
    require_parts(caller, children)
    return { children = children, build = build }
end

---@param part any
---@param counter table
---@return function step
local function compile(part, counter)
    if type(part) == "function" then
        return function(entity, _, seconds)
            local result = part(entity, seconds)
            return result == RUNNING and RUNNING or result ~= false
        end
    end
    counter.count = counter.count + 1
    local number, steps = counter.count, {}
    for i, child in ipairs(part.children) do
        steps[i] = compile(child, counter)
    end
    return part.build(number, steps)
end

-- A step is given what the mind held in the last tick, and notes what it is to hold in the next. So a branch that is
-- not run forgets where it was.

---Runs each part when the last is done, and fails if one does.
---@param parts any[] Behaviours or functions.
---@return Behaviour behaviour For `ai.tree`.
---@side any
---@usage local nap = ai.sequence({ ai.wait(2), function(self) self.yaw = self.yaw + 90 end })
function ai.sequence(parts)
    return node("ai.sequence", parts, function(number, steps)
        return function(entity, mind, seconds)
            for i = mind.was[number] or 1, #steps do
                local result = steps[i](entity, mind, seconds)
                if result == RUNNING then mind.now[number] = i end
                if result ~= true then return result end
            end
            return true
        end
    end)
end

---Runs the first part that does not fail. It asks from the top in every tick, so an earlier part interrupts a later.
---@param parts any[] Behaviours or functions.
---@return Behaviour behaviour For `ai.tree`.
---@side any
---@usage local rest = ai.first({ ai.when(function(self) return self.in_fluid end, ai.wait(1)), ai.wait(5) })
function ai.first(parts)
    return node("ai.first", parts, function(_, steps)
        return function(entity, mind, seconds)
            for _, step in ipairs(steps) do
                local result = step(entity, mind, seconds)
                if result then return result end
            end
            return false
        end
    end)
end

---Runs all its parts in each tick, until one of them is done or fails.
---@param parts any[] Behaviours or functions.
---@return Behaviour behaviour For `ai.tree`.
---@side any
---@usage local spin = ai.race({ ai.wait(3), function(self) self.yaw = self.yaw + 5 return "running" end })
function ai.race(parts)
    return node("ai.race", parts, function(_, steps)
        return function(entity, mind, seconds)
            for _, step in ipairs(steps) do
                local result = step(entity, mind, seconds)
                if result ~= RUNNING then return result end
            end
            return RUNNING
        end
    end)
end

---Runs a part for as long as something is so, and otherwise fails.
---@param condition (fun(self: Entity): any) Asked in each tick.
---@param part any A behaviour or a function.
---@return Behaviour behaviour For `ai.tree`.
---@side any
---@usage local sleep = ai.when(function() return sky.time() > 20 end, ai.wait(60))
function ai.when(condition, part)
    return node("ai.when", { part }, function(_, steps)
        return function(entity, mind, seconds) return condition(entity) and steps[1](entity, mind, seconds) or false end
    end)
end

---Does nothing for a while.
---@param seconds number How long.
---@param most? number With this, a random time between the two.
---@return Behaviour behaviour For `ai.tree`.
---@side any
---@usage local pause = ai.wait(1, 3)
function ai.wait(seconds, most)
    return node("ai.wait", {}, function(number)
        return function(_, mind)
            local left = mind.was[number]
                or engine.ticks_in(most and seconds + (most - seconds) * engine.random() or seconds)
            if left <= 1 then return true end
            mind.now[number] = left - 1
            return RUNNING
        end
    end)
end

---Goes somewhere by `Entity:go_to`, facing the way that it moves. It fails if there is no way.
---@param goal (fun(self: Entity): Vec3?) Asked in each tick. With nil it fails.
---@param speed number Blocks a second.
---@return Behaviour behaviour For `ai.tree`.
---@side any
---@usage local go_home = ai.go(function(self) return self.home end, 3)
function ai.go(goal, speed)
    return node("ai.go", {}, function()
        return function(entity)
            local target = goal(entity)
            local progress = target and entity:go_to(target, speed)
            local way = entity.velocity
            if math.abs(way.x) + math.abs(way.z) > 0.2 then
                entity.yaw = entity.yaw + ((way:yaw() - entity.yaw + 180) % 360 - 180) * 0.2
            end
            return progress == "moving" and RUNNING or progress == "arrived"
        end
    end)
end

---Makes a behaviour into an entity's `update`. It starts again whenever it ends.
---@param root any A behaviour or a function.
---@return (fun(self: Entity, seconds: number)) update It keeps its place in the entity's field `mind`.
---@side any
---@usage local update = ai.tree(ai.sequence({ ai.go(function(self) return self.home end, 3), ai.wait(2) }))
function ai.tree(root)
    require_parts("ai.tree", { root })
    local step = compile(root, { count = 0 })
    return function(entity, seconds)
        local mind = { was = entity.mind or {}, now = {} }
        entity.mind = step(entity, mind, seconds) == RUNNING and mind.now or nil
    end
end
