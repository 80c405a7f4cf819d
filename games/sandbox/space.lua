-- Directions, by the names that blocks' properties have for them.
local space = {}

space.UP, space.DOWN = vec3(0, 1, 0), vec3(0, -1, 0)
---The middle of a cell, and of its floor, from its position.
space.MIDDLE, space.FLOOR = vec3(0.5, 0.5, 0.5), vec3(0.5, 0, 0.5)

---@type table<string, Vec3>
space.ways = {
    north = vec3(0, 0, -1),
    east = vec3(1, 0, 0),
    south = vec3(0, 0, 1),
    west = vec3(-1, 0, 0),
    up = space.UP,
    down = space.DOWN,
}
space.COMPASS = { "north", "east", "south", "west" }
space.SIDES = { "north", "east", "south", "west", "up", "down" }

---@param direction Vec3
---@param among string[]
---@return string name Of the one that is nearest to it.
function space.nearest(direction, among)
    local best = among[1]
    for _, name in ipairs(among) do
        if direction:dot(space.ways[name]) > direction:dot(space.ways[best]) then best = name end
    end
    return best
end

---@param block Block
---@return boolean gives_way Whether what is put there simply takes its place.
function space.is_open(block)
    return block.id == "base:air" or block.id == "base:fern" or block.fluid or block.id:find("_grass$") ~= nil
end

---@param spread number
---@return Vec3
function space.scatter(spread) return vec3(math.random() - 0.5, math.random() - 0.5, math.random() - 0.5) * spread end

return space
