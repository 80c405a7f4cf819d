-- Levers, wire and lamps. Wire carries power any distance, and up and down steps; a machine takes it from any side.
local building = require("building")
local nature = require("nature")
local space = require("space")
local wiring = {}

local MOST_WIRE = 4096

---@param block Block
---@return boolean
local function is_source(block)
    return block.id == "base:power_block" or block.id == "base:lever" and block.properties.powered == "true"
end

---@param at Vec3
---@param test fun(block: Block): boolean
---@return boolean
local function touches(at, test)
    for _, side in ipairs(space.SIDES) do
        if test(blocks.at(at + space.ways[side])) then return true end
    end
    return false
end

---@param at Vec3
---@return boolean
function wiring.is_powered(at)
    return touches(
        at,
        function(block) return is_source(block) or block.id == "base:wire" and block.properties.power ~= "0" end
    )
end

local machines = { lever = true, power_block = true, lamp = true, piston = true, sticky_piston = true, tnt = true }

---@param at Vec3
---@param side string
---@return string shape `none`, `side` or `up`.
---@return Vec3? wire The one that it leads to.
local function link(at, side)
    local beside = at + space.ways[side]
    local block = blocks.at(beside)
    if block.id == "base:wire" then return "side", beside end
    if blocks.at(beside + space.UP).id == "base:wire" and not blocks.at(at + space.UP).whole then
        return "up", beside + space.UP
    end
    if blocks.at(beside + space.DOWN).id == "base:wire" and not block.whole then return "side", beside + space.DOWN end
    return machines[block.id:match("^base:(.*)")] and "side" or "none"
end

-- Every wire of a net is told of a change in the same tick, and one look at the net serves them all.
local seen, seen_at = {}, -1

blocks.on_update("base:wire", 0, function(start, block)
    if seen_at ~= game.time() then
        seen, seen_at = {}, game.time()
    end
    if not nature.settle(start, block) or seen[tostring(start)] then return end
    seen[tostring(start)] = true
    local net, shapes, is_on = { start }, {}, false
    for i, at in ipairs(net) do
        is_on, shapes[i] = is_on or touches(at, is_source), {}
        for _, side in ipairs(space.COMPASS) do
            local shape, other = link(at, side)
            shapes[i][side] = shape
            if other and not seen[tostring(other)] and #net < MOST_WIRE then
                seen[tostring(other)], net[#net + 1] = true, other
            end
        end
    end
    for i, at in ipairs(net) do
        shapes[i].power = is_on and 15 or 0
        local name = blocks.with("base:wire", shapes[i])
        if world.get_block(at) ~= name then world.set_block(at, name) end
    end
end)

-- Wire on a step is not one of the six neighbours that hear of a change by themselves.
events.on("sandbox:broken", function(at, block)
    for _, side in ipairs(block.id == "base:wire" and space.COMPASS or {}) do
        blocks.schedule(at + space.ways[side] + space.UP, 0)
        blocks.schedule(at + space.ways[side] + space.DOWN, 0)
    end
end)

blocks.on_update("base:lamp", 0.05, function(at, block)
    local name = blocks.with(block.name, { lit = wiring.is_powered(at) })
    if name ~= block.name then world.set_block(at, name) end
end)

building.uses["base:lever"] = function(_, at, block)
    world.set_block(at, blocks.with(block.name, { powered = block.properties.powered == "false" }))
end

return wiring
