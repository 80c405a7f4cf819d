-- Water and lava. A source is level 0, each step from it adds to the level, and what falls is level 8.
local break_block = require("breaking")
local space = require("space")

local LAST_LEVEL, FALLING = 7, 8

---@class Fluid
---@field source string
---@field flowing string
---@field step integer
---@field seconds number

---@type Fluid
local water = { source = "base:water", flowing = "base:flowing_water", step = 1, seconds = 0.2 }
---@type Fluid
local lava = { source = "base:lava", flowing = "base:flowing_lava", step = 2, seconds = 0.9 }

---@param fluid Fluid
---@param block Block
---@return integer?
local function level_of(fluid, block)
    return block.id == fluid.source and 0 or block.id == fluid.flowing and tonumber(block.properties.level) or nil
end

---@param block Block
---@return boolean
local function is_washed_away(block) return not block.solid and not block.fluid end

---A fluid spreads sideways only where it cannot go down.
---@param fluid Fluid
---@param at Vec3
---@return integer? level What its neighbours get from it.
local function offer_of(fluid, at)
    local level, below = level_of(fluid, blocks.at(at)), blocks.at(at + space.DOWN)
    if not level or level > 0 and (is_washed_away(below) or level_of(fluid, below)) then return nil end
    local offer = level % FALLING + fluid.step
    return offer <= LAST_LEVEL and offer or nil
end

---@param fluid Fluid
---@param at Vec3
---@return integer? level What the neighbours of a cell feed it with.
local function fed_level(fluid, at)
    local best, sources = nil, 0
    for _, side in ipairs(space.COMPASS) do
        local offer = offer_of(fluid, at + space.ways[side])
        best = offer and math.min(offer, best or offer) or best
        sources = sources + (world.get_block(at + space.ways[side]) == fluid.source and 1 or 0)
    end
    local below = blocks.at(at + space.DOWN)
    -- Water between two sources becomes one, so a pool that is dipped from fills again.
    if fluid == water and sources >= 2 and (below.solid or below.id == fluid.source) then return 0 end
    return level_of(fluid, blocks.at(at + space.UP)) and FALLING or best
end

---@param fluid Fluid
---@param at Vec3
---@param level integer?
local function set_level(fluid, at, level)
    if not level then return world.set_block(at, "base:air") end
    world.set_block(at, level == 0 and fluid.source or blocks.with(fluid.flowing, { level = level }))
end

---@param fluid Fluid
---@param at Vec3
---@param level integer
local function pour(fluid, at, level)
    local there = blocks.at(at)
    if fluid == lava and level == FALLING and level_of(water, there) then return world.set_block(at, "base:stone") end
    if not is_washed_away(there) then return end
    break_block(at, fluid == water)
    set_level(fluid, at, level)
end

---@param at Vec3
---@param block Block
---@return boolean hardened
local function quench(at, block)
    for _, side in ipairs(space.SIDES) do
        if side ~= "down" and level_of(water, blocks.at(at + space.ways[side])) then
            world.set_block(at, block.id == lava.source and "base:obsidian" or "base:cobblestone")
            particles.emit(
                at + vec3(0.5, 1, 0.5),
                { colour = 0xd8d8dc, gravity = -3, speed = 0.8, size = 0.2, seconds = 1.5 }
            )
            return true
        end
    end
    return false
end

for _, fluid in ipairs({ water, lava }) do
    ---@param at Vec3
    ---@param block Block
    local function flow(at, block)
        if fluid == lava and quench(at, block) then return end
        local level = level_of(fluid, block)
        if level ~= 0 and fed_level(fluid, at) ~= level then return set_level(fluid, at, fed_level(fluid, at)) end
        pour(fluid, at + space.DOWN, FALLING)
        local offer = offer_of(fluid, at)
        for _, side in ipairs(offer and space.COMPASS or {}) do
            pour(fluid, at + space.ways[side], offer or 0)
        end
    end
    blocks.on_update(fluid.source, fluid.seconds, flow)
    blocks.on_update(fluid.flowing, fluid.seconds, flow)
end
