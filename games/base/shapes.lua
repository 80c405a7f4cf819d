-- Ways to cut a material. Each takes the material's definition and a state's properties, which are
-- named as in Minecraft, and returns that state's definition.
local shapes = {}

---@alias Properties table<string, string>
---@alias Shaper fun(material: BlockDefinition, properties: Properties): BlockDefinition

---A copy of `material` with some fields replaced.
---@generic T: table
---@param material T
---@param changes table
---@return T
function shapes.with(material, changes)
    local copy = {}
    for key, value in pairs(material) do
        copy[key] = value
    end
    for key, value in pairs(changes) do
        copy[key] = value
    end
    return copy
end

---@param material BlockDefinition
---@param boxes Box[]
---@param seals? boolean
---@return BlockDefinition
function shapes.cut(material, boxes, seals)
    return shapes.with(material, { shape = "parts", boxes = boxes, seals = seals and material.draw == nil or false })
end

shapes.opposite = { north = "south", south = "north", east = "west", west = "east", up = "down", down = "up" }

---Turns a point about the middle of the block, so that north comes to lie towards `facing`.
---@param x number
---@param y number
---@param z number
---@param facing? string
---@return number, number, number
local function turn_point(x, y, z, facing)
    if facing == "up" then return x, 16 - z, y end
    if facing == "down" then return x, z, 16 - y end
    for _ = 1, ({ east = 1, south = 2, west = 3 })[facing] or 0 do
        x, z = 16 - z, x
    end
    return x, y, z
end

---Turns a box that was drawn facing north, and standing on the floor.
---@param box Box
---@param facing? string
---@param upside_down? boolean
---@return Box
function shapes.turn(box, facing, upside_down)
    local x0, y0, z0 = turn_point(box[1], upside_down and 16 - box[2] or box[2], box[3], facing)
    local x1, y1, z1 = turn_point(box[4], upside_down and 16 - box[5] or box[5], box[6], facing)
    local min, max = math.min, math.max
    local turned = shapes.with(box, { min(x0, x1), min(y0, y1), min(z0, z1), max(x0, x1), max(y0, y1), max(z0, z1) })
    if box.shift then
        local x, y, z = turn_point(box.shift[1] + 8, box.shift[2] + 8, box.shift[3] + 8, facing)
        turned.shift = { x - 8, y - 8, z - 8 }
    end
    return turned
end

---@param quad Quad
---@param facing? string
---@return Quad
function shapes.turn_quad(quad, facing)
    local turned = shapes.with(quad, {})
    for i = 1, 12, 3 do
        turned[i], turned[i + 1], turned[i + 2] = turn_point(quad[i], quad[i + 1], quad[i + 2], facing)
    end
    return turned
end

---Cuts `material` into boxes that were drawn facing north.
---@param material BlockDefinition
---@param boxes Box[]
---@param facing? string
---@return BlockDefinition
function shapes.facing(material, boxes, facing)
    local turned = {}
    for i, box in ipairs(boxes) do
        turned[i] = shapes.turn(box, facing)
    end
    return shapes.cut(material, turned)
end

---The way that a button or a lever points, away from what holds it.
---@param properties Properties
---@return string?
function shapes.mounted(properties)
    local away = { floor = "up", ceiling = "down" }
    return away[properties.face] or properties.facing
end

---Two crossed sheets between two heights.
---@param low number
---@param high number
---@param texture? string
---@param tint? integer
---@return Quad[]
function shapes.cross(low, high, texture, tint)
    local near, far = 8 - (high - low) * 0.375, 8 + (high - low) * 0.375
    local first = { near, low, near, far, low, far, far, high, far, near, high, near, texture = texture, tint = tint }
    return { first, shapes.turn_quad(first, "east") }
end

---A property that counts from one to `most`.
---@param text? string
---@param most integer
---@return integer
function shapes.count(text, most)
    return math.floor(math.max(1, math.min(most, tonumber((text or ""):match("^%d+$")) or 1)))
end

---One with a `facing` stands on edge against that side.
---@type Shaper
function shapes.slab(material, properties)
    if properties.type == "double" then return material end
    local side = properties.facing or properties.type == "top" and "up" or "down"
    return shapes.cut(material, { shapes.turn({ 0, 0, 0, 16, 16, 8 }, side) }, true)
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
    local layers = shapes.count(properties.layers, 8)
    return layers == 8 and material or shapes.cut(material, { { 0, 0, 0, 16, 2 * layers, 16 } })
end

---Grass with snow on it.
---@type Shaper
function shapes.turf(material, properties)
    local snowy = { top = "base:snow_block", side = "base:snow_block_side", bottom = "base:dirt" }
    return properties.snowy == "true" and { textures = snowy } or material
end

return shapes
