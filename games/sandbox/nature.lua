-- What blocks do by themselves: sand falls, torches need a wall, leaves wither and saplings grow.
local break_block = require("breaking")
local goods = require("goods")
local inventory = require("inventory")
local space = require("space")
local nature = {}

local LEAF_REACH = 4

local standing = {}
for name in
    ([[torch wire oak_sapling short_grass dry_grass fern dead_bush red_mushroom poppy dandelion oxeye_daisy
    cornflower allium sugar_cane cactus snow]]):gmatch("%S+")
do
    standing["base:" .. name] = true
end

---@param block Block
---@return Vec3? way Towards what holds it, if it needs holding.
local function support_of(block)
    local face = block.properties.face
    if standing[block.id] or face == "floor" then return space.DOWN end
    if face == "ceiling" then return space.UP end
    return (face or block.id == "base:wall_torch") and -space.ways[block.properties.facing] or nil
end

---@param at Vec3
---@param block Block
---@return boolean
function nature.is_held_up(at, block)
    local way = support_of(block)
    local holder = way and blocks.at(at + way)
    return not holder or holder.solid or holder.id == "base:sugar_cane" and block.id == holder.id
end

---@param at Vec3
---@param block Block
---@return boolean stays
function nature.settle(at, block)
    if nature.is_held_up(at, block) then return true end
    break_block(at, true, 4)
    return false
end

-- Wire has more to do when its neighbours change: see wiring.lua.
for _, id in ipairs(blocks.list()) do
    if support_of(blocks.get(id)) and id ~= "base:wire" then blocks.on_update(id, 0.05, nature.settle) end
end

---Turns a block that has been moving back into a block; or, if there is no room, into an item.
---@param mover Entity
---@param at Vec3
function nature.land(mover, at)
    mover:remove()
    if space.is_open(blocks.at(at)) then return world.set_block(at, mover.model) end
    local item = goods.item_of(blocks.get(mover.model))
    if item then inventory.drop(at + space.MIDDLE, { item = item, count = 1 }) end
end

entities.define("falling_block", {
    width = 0.9,
    height = 0.98,
    gravity = 20,
    update = function(self)
        local at = (self.position + vec3(0, 0.1, 0)):floor()
        -- The one beneath may have landed in the same tick.
        if blocks.at(at).whole then
            self.position = at + space.UP + space.FLOOR
        elseif self.on_ground then
            nature.land(self, at)
        end
    end,
})

for _, id in ipairs({ "base:sand", "base:red_sand", "base:gravel" }) do
    blocks.on_update(id, 0.1, function(at, block)
        if blocks.at(at + space.DOWN).solid then return end
        world.set_block(at, "base:air")
        entities.spawn("falling_block", at + space.FLOOR, { model = block.name })
    end)
end

---@param centre Vec3
---@param reach integer
---@param ending string
---@return Vec3[] found The blocks nearby whose names end so.
local function find_near(centre, reach, ending)
    local found = {}
    for x = -reach, reach do
        for y = -reach, reach do
            for z = -reach, reach do
                local at = centre + vec3(x, y, z)
                if world.get_block(at):find(ending, 1, true) then found[#found + 1] = at end
            end
        end
    end
    return found
end

events.on("sandbox:broken", function(at, block)
    if not block.id:find("_log$") then return end
    for _, leaf in ipairs(find_near(at, LEAF_REACH, "_leaves")) do
        timer.after(1 + 8 * math.random(), "sandbox:wither", leaf)
    end
end)

events.on("sandbox:wither", function(at)
    if world.get_block(at):find("_leaves$") and not find_near(at, LEAF_REACH, "_log[")[1] then
        break_block(at, true, 3)
    end
end)

events.on("sandbox:placed", function(at, block)
    if block.id == "base:oak_sapling" then timer.after(60 + 60 * math.random(), "sandbox:grow", at) end
end)

events.on("sandbox:grow", function(at)
    if world.get_block(at) ~= "base:oak_sapling" then return end
    local height = math.random(4, 6)
    if world.raycast(at + space.UP + space.FLOOR, space.UP, height, { entities = false }) then
        timer.after(60, "sandbox:grow", at)
        return
    end
    local top = at + space.UP * height
    for _, leaf in ipairs(find_near(top, 3, "base:air")) do
        if ((leaf - top) * vec3(1, 1.3, 1)):length() < 2.5 + 0.6 * math.random() then
            world.set_block(leaf, "base:oak_leaves")
        end
    end
    world.fill(at, top + space.DOWN, "base:oak_log")
end)

return nature
