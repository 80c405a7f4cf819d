-- Shapes that many materials come in, by the ending of the block's name.
local materials = require("base.import.materials")
local shapes = require("base.shapes")
local cut, turn, with = shapes.cut, shapes.turn, shapes.with

local compass = { "north", "east", "south", "west" }
local clockwise = { north = "east", east = "south", south = "west", west = "north" }
local opposite = shapes.opposite

---A post with arms. Where the file does not say which arms there are, they follow the neighbours.
---@param material BlockDefinition
---@param properties Properties
---@param joins string
---@param boxes Box[] The post.
---@param arm fun(how: string?): Box[] Drawn towards the north.
---@return BlockDefinition
local function post_and_arms(material, properties, joins, boxes, arm)
    for _, side in ipairs(compass) do
        local how = properties[side]
        for _, box in ipairs(how ~= "false" and how ~= "none" and arm(how) or {}) do
            boxes[#boxes + 1] = turn(box, side)
            boxes[#boxes].when = how == nil and side or nil
        end
    end
    return with(cut(material, boxes), { joins = joins })
end

---Where a sign or a banner that stands on the floor faces, to the nearest quarter turn.
---@param properties Properties
---@return string
local function standing(properties)
    local quarter = math.floor((tonumber(properties.rotation) or 0) / 4 + 0.5) % 4
    return properties.facing or compass[(quarter + 2) % 4 + 1]
end

---@param stem string
---@param pattern string
---@return BlockDefinition
local function panel(stem, pattern)
    return { textures = { all = "base:grey_" .. pattern }, tint = materials.colour_of(stem), draw = "cutout" }
end

---@alias Joiner fun(material: BlockDefinition, properties: Properties, stem: string): BlockDefinition

---@type table<string, Joiner>
local joinery = { slab = shapes.slab, stairs = shapes.stairs }

function joinery.fence(material, properties)
    return post_and_arms(
        material,
        properties,
        "fence",
        { { 6, 0, 6, 10, 16, 10 } },
        function() return { { 7, 6, 0, 9, 9, 6 }, { 7, 12, 0, 9, 15, 6 } } end
    )
end

function joinery.wall(material, properties)
    local middle = properties.up == "false" and { 5, 0, 5, 11, 14, 11 } or { 4, 0, 4, 12, 16, 12 }
    return post_and_arms(material, properties, "wall", { middle }, function(how)
        middle[5] = how == "tall" and 16 or middle[5]
        return { { 5, 0, 0, 11, how == "tall" and 16 or 14, middle[3] } }
    end)
end

function joinery.pane(material, properties)
    return post_and_arms(
        material,
        properties,
        "pane",
        { { 7, 0, 7, 9, 16, 9 } },
        function() return { { 7, 0, 0, 9, 16, 7 } } end
    )
end

function joinery.bars(_, properties, stem) return joinery.pane(panel(stem, "bars"), properties, stem) end

function joinery.fence_gate(material, properties)
    local boxes = { { 0, 5, 7, 2, 16, 9 }, { 14, 5, 7, 16, 16, 9 } }
    for _, y in ipairs({ 6, 12 }) do
        if properties.open == "true" then
            boxes[#boxes + 1] = { 0, y, 1, 2, y + 3, 7 }
            boxes[#boxes + 1] = { 14, y, 1, 16, y + 3, 7 }
        else
            boxes[#boxes + 1] = { 2, y, 7, 14, y + 3, 9 }
        end
    end
    if properties.open ~= "true" then boxes[#boxes + 1] = { 6, 9, 7, 10, 12, 9 } end
    return with(
        shapes.facing(material, boxes, properties.facing),
        { joins = "fence", solid = properties.open ~= "true" }
    )
end

---`half=both` is a lower half that draws the upper too, for files whose upper halves say too little.
function joinery.door(_, properties, stem)
    local facing = properties.facing or "north"
    if properties.open == "true" then
        facing = properties.hinge == "right" and opposite[clockwise[facing]] or clockwise[facing]
    end
    local boxes = { { 0, 0, 13, 16, 16, 16 } }
    if properties.half == "both" then
        boxes[2] = { 0, 0, 13, 16, 16, 16, texture = "base:grey_door_top", shift = { 0, 16, 0 } }
    end
    return shapes.facing(panel(stem, properties.half == "upper" and "door_top" or "door_bottom"), boxes, facing)
end

function joinery.trapdoor(_, properties, stem)
    local box = properties.open == "true" and { 0, 0, 13, 16, 16, 16 } or { 0, 0, 0, 16, 3, 16 }
    return cut(panel(stem, "trapdoor"), { turn(box, properties.facing, properties.half == "top") })
end

function joinery.carpet(material) return cut(material, { { 0, 0, 0, 16, 1, 16 } }) end

function joinery.pressure_plate(material) return with(cut(material, { { 1, 0, 1, 15, 1, 15 } }), { solid = false }) end

function joinery.button(material, properties)
    return with(shapes.facing(material, { { 5, 6, 14, 11, 10, 16 } }, shapes.mounted(properties)), { solid = false })
end

---@param boxes Box[]
---@return Joiner
local function hung(boxes)
    return function(material, properties)
        return with(shapes.facing(material, boxes, standing(properties)), { solid = false })
    end
end

local pole = { texture = "base:oak_planks", tint = 0xffffff }
joinery.sign = hung({ { 0, 8, 7, 16, 16, 9 }, { 7, 0, 7, 9, 8, 9 } })
joinery.wall_sign = hung({ { 0, 4, 14, 16, 12, 16 } })
joinery.hanging_sign = hung({ { 1, 0, 7, 15, 10, 9 }, { 3, 10, 7.5, 4, 16, 8.5 }, { 12, 10, 7.5, 13, 16, 8.5 } })
joinery.wall_hanging_sign = hung({
    { 1, 0, 7, 15, 10, 9 },
    { 3, 10, 7.5, 4, 14, 8.5 },
    { 12, 10, 7.5, 13, 14, 8.5 },
    { 0, 14, 6, 16, 16, 10 },
})
joinery.banner = hung({
    with({ 7, 0, 8, 9, 16, 10 }, pole),
    { 1, 3, 7, 15, 16, 8 },
    { 1, 0, 7, 15, 13, 8, shift = { 0, 16, 0 } },
})
joinery.wall_banner = hung({ { 1, 0, 14, 15, 14, 15 }, { 1, 3, 14, 15, 16, 15, shift = { 0, -16, 0 } } })

function joinery.shelf(material, properties)
    return shapes.facing(
        material,
        { { 0, 0, 13, 16, 16, 16 }, { 0, 0, 11, 16, 4, 13 }, { 0, 12, 11, 16, 16, 13 } },
        properties.facing
    )
end

---A bed faces from its foot to its head.
function joinery.bed(material, properties)
    local head = properties.part == "head"
    local boxes = { with({ 0, 2, 0, 16, 5, 16 }, pole), { 0, 5, head and 7 or 0, 16, 9, 16 } }
    for _, x in ipairs({ 0, 13 }) do
        boxes[#boxes + 1] = with({ x, 0, head and 0 or 13, x + 3, 2, head and 3 or 16 }, pole)
    end
    if head then boxes[#boxes + 1] = { 0, 5, 0, 16, 9, 7, tint = 0xffffff } end
    return shapes.facing(material, boxes, properties.facing)
end

function joinery.candle(material, properties)
    local places = { { 7, 7, 6 }, { 10, 8, 4 }, { 5, 9, 3 }, { 8, 4, 5 } }
    local boxes = {}
    for i = 1, shapes.count(properties.candles, 4) do
        local x, z, height = unpack(places[i])
        boxes[i] = { x, 0, z, x + 2, height, z + 2 }
    end
    return cut(material, boxes)
end

function joinery.chain(_, properties, stem)
    local facing = ({ x = "east", z = "north" })[properties.axis] or "up"
    return shapes.facing(
        materials.tinted("tiles", stem == "iron" and 0x50586a or materials.colour_of(stem)),
        { { 7, 7, 0, 9, 9, 16 } },
        facing
    )
end

function joinery.lantern(_, properties, stem)
    local glass = ({ soul = 0x8ce8f0, iron = 0xffd080 })[stem] or 0xa8f090
    local y = properties.hanging == "true" and 1 or 0
    local iron = { texture = "base:grey_plain", tint = 0x34363e }
    return cut({ textures = { all = "base:grey_polished" }, tint = glass }, {
        with({ 5, y, 5, 11, y + 1, 11 }, iron),
        { 5.5, y + 1, 5.5, 10.5, y + 6, 10.5 },
        with({ 5, y + 6, 5, 11, y + 7, 11 }, iron),
        with({ 6, y + 7, 6, 10, y + 9, 10 }, iron),
        with({ 7.5, y + 9, 7.5, 8.5, y == 1 and 16 or 11, 8.5 }, iron),
    })
end

function joinery.chest(material, properties, stem)
    local left, right = properties.type == "right" and 0 or 1, properties.type == "left" and 16 or 15
    local latch = left == 0 and 0 or right == 16 and 15 or 7
    local colour = stem == "oak" and 0xac7c38 or material.tint or materials.colour_of(stem)
    return shapes.facing(
        materials.tinted("chest", colour, { textures = { all = "base:grey_crate", side = "base:grey_chest" } }),
        {
            { left, 0, 1, right, 14, 15 },
            { latch, 7, 0, math.min(latch + 2, 16), 11, 1, texture = "base:grey_plain", tint = 0xd0d0d4 },
        },
        properties.facing
    )
end

return joinery
