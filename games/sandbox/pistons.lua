-- Pistons. What they push leaves the grid, slides as an entity, and lands a cell further on.
local break_block = require("breaking")
local nature = require("nature")
local space = require("space")
local wiring = require("wiring")

local MOST_PUSHED = 12
local STROKE_TICKS = 10
local immovable = { bedrock = true, obsidian = true, chest = true, piston_head = true }

entities.define("pushed_block", {
    width = 0.98,
    height = 0.98,
    gravity = 0,
    collides = false,
    state = { ticks = 0 },
    update = function(self)
        self.ticks = self.ticks + 1
        if self.ticks <= STROKE_TICKS then return end
        if self.to then return nature.land(self, self.to) end
        self:remove()
    end,
})

---@param name string
---@param from Vec3
---@param way Vec3
---@param lands boolean
local function slide(name, from, way, lands)
    entities.spawn("pushed_block", from + space.FLOOR, {
        model = name,
        velocity = way * (60 / STROKE_TICKS),
        to = lands and from + way or nil,
    })
end

---@param block Block
---@return boolean
local function can_move(block)
    return block.solid and not immovable[block.id:match("^base:(.*)")] and block.properties.extended ~= "true"
end

---@param piston Block
---@return string
local function head_of(piston)
    local kind = piston.id == "base:sticky_piston" and "sticky" or "normal"
    return blocks.with("base:piston_head", { facing = piston.properties.facing, type = kind })
end

---@param at Vec3
---@return boolean
local function is_crossed(at)
    return entities.in_box(at + space.MIDDLE * 0.1, at + space.MIDDLE * 1.9, "pushed_block")[1] ~= nil
end

---@param at Vec3
---@param piston Block
---@param way Vec3
local function extend(at, piston, way)
    local count = 0
    while blocks.at(at + way * (count + 1)).solid do
        count = count + 1
        if count > MOST_PUSHED or not can_move(blocks.at(at + way * count)) then return end
    end
    local last = at + way * (count + 1)
    if is_crossed(last) then return blocks.schedule(at, 0.05) end
    break_block(last, true)
    for _, entity in ipairs(entities.in_box(last, last + vec3(1, 1, 1))) do
        if entity.collides then entity.position = entity.position + way end
    end
    for i = count, 1, -1 do
        slide(world.get_block(at + way * i), at + way * i, way, true)
        world.set_block(at + way * i, "base:air")
    end
    slide(head_of(piston), at, way, true)
    world.set_block(at, blocks.with(piston.name, { extended = true }))
end

---@param at Vec3
---@param piston Block
---@param way Vec3
local function retract(at, piston, way)
    slide(head_of(piston), at + way, -way, false)
    world.set_block(at + way, "base:air")
    local stuck = blocks.at(at + way * 2)
    if piston.id == "base:sticky_piston" and can_move(stuck) then
        slide(stuck.name, at + way * 2, -way, true)
        world.set_block(at + way * 2, "base:air")
    end
    world.set_block(at, blocks.with(piston.name, { extended = false }))
end

---@param at Vec3
---@param piston Block
local function work(at, piston)
    local way = space.ways[piston.properties.facing]
    local is_out, is_powered = piston.properties.extended == "true", wiring.is_powered(at)
    if is_crossed(at + way) or is_crossed(at) then return blocks.schedule(at, 0.05) end
    if is_out and world.get_block(at + way) ~= head_of(piston) then return break_block(at, true) end
    if is_powered and not is_out then extend(at, piston, way) end
    if is_out and not is_powered then retract(at, piston, way) end
end

blocks.on_update("base:piston", 0.05, work)
blocks.on_update("base:sticky_piston", 0.05, work)
blocks.on_update("base:piston_head", 0.05, function(at, head)
    local behind = blocks.at(at - space.ways[head.properties.facing])
    if behind.properties.extended ~= "true" then world.set_block(at, "base:air") end
end)
