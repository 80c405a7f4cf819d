-- Ways to cut a material. Each takes the material's definition and a state's properties, which are
-- named as in Minecraft, and returns that state's definition.
local shapes = {}

---@alias Properties table<string, string>
---@alias Shaper fun(material: BlockDefinition, properties: Properties): BlockDefinition

---A copy of `material` with some fields replaced.
---@param material BlockDefinition
---@param changes BlockDefinition
---@return BlockDefinition
function shapes.with(material, changes)
    local copy = {}
    for key, value in pairs(material) do copy[key] = value end
    for key, value in pairs(changes) do copy[key] = value end
    return copy
end

---@param material BlockDefinition
---@param boxes number[][]
---@param seals? boolean
---@return BlockDefinition
function shapes.cut(material, boxes, seals)
    return shapes.with(material, { shape = "boxes", boxes = boxes, seals = seals and material.draw == nil or false })
end

---Turns a box that was drawn facing north, and standing on the floor.
---@param box number[]
---@param facing? string
---@param upside_down? boolean
---@return number[]
function shapes.turn(box, facing, upside_down)
    local x0, y0, z0, x1, y1, z1 = unpack(box)
    if upside_down then y0, y1 = 16 - y1, 16 - y0 end
    if facing == "up" then return { x0, 16 - z1, y0, x1, 16 - z0, y1 } end
    if facing == "down" then return { x0, z0, 16 - y1, x1, z1, 16 - y0 } end
    for _ = 1, ({ east = 1, south = 2, west = 3 })[facing] or 0 do
        x0, z0, x1, z1 = 16 - z1, x0, 16 - z0, x1
    end
    return { x0, y0, z0, x1, y1, z1 }
end

---@type Shaper
function shapes.slab(material, properties)
    if properties.type == "double" then return material end
    return shapes.cut(material, { shapes.turn({ 0, 0, 0, 16, 8, 16 }, "north", properties.type == "top") }, true)
end

local steps = {
    straight = { { 0, 8, 0, 16, 16, 8 } },
    outer_left = { { 0, 8, 0, 8, 16, 8 } },
    outer_right = { { 8, 8, 0, 16, 16, 8 } },
    inner_left = { { 0, 8, 0, 16, 16, 8 }, { 0, 8, 8, 8, 16, 16 } },
    inner_right = { { 0, 8, 0, 16, 16, 8 }, { 8, 8, 8, 16, 16, 16 } },
}

---Stairs rise towards the way that they face.
---@type Shaper
function shapes.stairs(material, properties)
    local top = properties.half == "top"
    local boxes = { shapes.turn({ 0, 0, 0, 16, 8, 16 }, "north", top) }
    for i, step in ipairs(steps[properties.shape] or steps.straight) do
        boxes[i + 1] = shapes.turn(step, properties.facing, top)
    end
    return shapes.cut(material, boxes, true)
end

---Lays a log along its `axis`.
---@type Shaper
function shapes.pillar(material, properties)
    local look = material.textures or {}
    local ends, sides = look.top or look.all, look.side or look.all
    if properties.axis == "x" then
        return shapes.with(material, { grain = "x", textures = { all = sides, east = ends, west = ends } })
    elseif properties.axis == "z" then
        return shapes.with(material, { grain = "z", textures = { all = sides, north = ends, south = ends } })
    end
    return material
end

---@type Shaper
function shapes.layers(material, properties)
    local layers = math.max(math.min(tonumber(properties.layers) or 1, 8), 1)
    return layers == 8 and material or shapes.cut(material, { { 0, 0, 0, 16, 2 * layers, 16 } })
end

---Grass with snow on it.
---@type Shaper
function shapes.turf(material, properties)
    local snowy = { top = "base:snow_block", side = "base:snow_block_side", bottom = "base:dirt" }
    return properties.snowy == "true" and { textures = snowy } or material
end

return shapes
