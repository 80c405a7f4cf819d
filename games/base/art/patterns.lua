-- Recipes that many textures share. Each takes its colours.
local paint = require("base.art.paint")
local noise, random, shade, floor = paint.noise, paint.random, paint.shade, math.floor

local patterns = {}

---Fine, even speckle: sand, snow, clay.
---@param colour integer
---@param contrast number
---@return Recipe
function patterns.grain(colour, contrast)
    return function(x, y) return shade(colour, (random(x, y, colour % 97) + noise(x, y, 3, 4, 4) - 1) * contrast) end
end

---Blotches stretched along the beds of the rock.
---@param colour integer
---@param fleck? integer
---@return Recipe
function patterns.rock(colour, fleck)
    local seed = colour % 89
    return function(x, y)
        if fleck and noise(x, y, seed + 5, 8, 8) + 0.3 * random(x, y, seed) > 0.88 then
            return shade(fleck, random(x, y, 9) * 2 - 1)
        end
        return shade(colour, 3.4 * noise(x, y, seed, 4, 8) + 1.2 * random(x, y, seed) - 2.3)
    end
end

---Rounded stones, lit from the upper left.
---@param colour integer
---@param count integer
---@param gap integer
---@return Recipe
function patterns.cobbles(colour, count, gap)
    return function(x, y)
        local tone, edge, slope = paint.pebbles(x, y, colour % 53, count)
        if edge < 0.8 then return shade(gap, random(x, y, 2) * 1.5 - 0.75) end
        return shade(colour, 3 * tone - 1.5 + 2 * slope + random(x, y, 4) - 0.5)
    end
end

---Courses of bevelled bricks, each set off by half from the one below.
---@param colour integer
---@param mortar integer
---@param width integer
---@param height integer
---@return Recipe
function patterns.bricks(colour, mortar, width, height)
    return function(x, y)
        local course = floor(y / height)
        local along = (x + course % 2 * floor(width / 2)) % 16
        local u, v = along % width, y % height
        if u == width - 1 or v == height - 1 then return shade(mortar, random(x, y, 1) - 0.5) end
        local bevel = (v == 0 or u == 0) and 1.2 or v == height - 2 and -0.8 or 0
        return shade(colour, bevel + 2 * random(floor(along / width), course, 6) + 1.6 * noise(x, y, 7, 8, 8) - 1.8)
    end
end

---One smooth tile with a bevelled rim.
---@param colour integer
---@return Recipe
function patterns.polished(colour)
    return function(x, y)
        local rim = (x == 15 or y == 15) and -3 or (x == 0 or y == 0) and 1.6 or 0
        return shade(colour, rim + 1.6 * noise(x + y, y, 5, 3, 4) - 0.8)
    end
end

---@param colour integer
---@return Recipe
function patterns.planks(colour)
    return function(x, y)
        local board = floor(y / 4)
        if y % 4 == 3 then return shade(colour, -4.5 + random(x, y, 3)) end
        if x == ({ 11, 3, 14, 6 })[board + 1] then return shade(colour, -3) end
        return shade(colour, 2.4 * noise(x, y, 11, 2, 16) + 1.4 * random(board, 0, 8) - 2 + (y % 4 == 0 and 0.6 or 0))
    end
end

---@param colour integer
---@return Recipe
function patterns.bark(colour)
    return function(x, y)
        local ridge = noise(x, y, 13, 16, 2) + 0.35 * noise(x, y, 14, 8, 5)
        return shade(colour, ridge < 0.42 and -4.5 or 4 * ridge - 2.8)
    end
end

---The growth rings at the end of a log.
---@param wood integer
---@param bark integer
---@return Recipe
function patterns.rings(wood, bark)
    return function(x, y)
        if paint.inset(x, y) == 0 then return shade(bark, 2 * random(x, y, 5) - 1) end
        local radius = (math.abs(x - 7.5) ^ 3 + math.abs(y - 7.5) ^ 3) ^ (1 / 3) + 0.7 * noise(x, y, 2, 4, 4)
        return shade(wood, (floor(radius) % 2 == 0 and -1.8 or 0.4) + random(x, y, 6) - 0.5)
    end
end

---Overlapping clumps, with a few gaps between them.
---@param colour integer
---@param accent? integer
---@return Recipe
function patterns.leaves(colour, accent)
    return function(x, y)
        local tone, edge, slope = paint.pebbles(x, y, 21, 5)
        if edge < 0.55 and random(x, y, 22) < 0.26 then return nil end
        local leaf = accent and tone > 0.7 and accent or colour
        return shade(leaf, edge < 0.55 and -3.5 or 2.6 * tone - 1 + 2.6 * slope)
    end
end

---Nuggets of `colour` set into another recipe.
---@param rock Recipe
---@param colour integer
---@return Recipe
function patterns.ore(rock, colour)
    return function(x, y)
        local tone, edge, slope = paint.pebbles(x, y, colour % 31, 4)
        if tone < 0.3 or edge < 1.5 or paint.inset(x, y) == 0 then return rock(x, y) end
        return shade(colour, 7 * slope + (edge < 2 and -1.5 or 0.5))
    end
end

---A ragged fringe of one recipe that hangs over another, like turf over soil.
---@param top Recipe
---@param under Recipe
---@return Recipe
function patterns.fringe(top, under)
    return function(x, y)
        local depth = 6.5 + 4 * noise(x, 0, 17, 8, 1) + 1.5 * random(x, 0, 18)
        if y < depth - 1 then return shade(top(x, y) or 0, -y / 6) end
        return shade((y < depth and top or under)(x, y) or 0, y < depth and -2.5 or y < depth + 1 and -3.5 or 0)
    end
end

---@param under Recipe
---@return Recipe
function patterns.mossy(under)
    return function(x, y)
        local growth = noise(x, y, 27, 4, 4) + 0.25 * random(x, y, 28)
        return growth > 0.7 and shade(0x5f7f38, 3 * random(x, y, 29) - 1.5) or under(x, y)
    end
end

---@param colour integer
---@return Recipe
function patterns.weave(colour)
    return function(x, y)
        local strand = (x + (floor(y / 2) % 2 == 0 and y or -y)) % 4
        return shade(colour, (strand == 0 and -1.2 or 0) + 0.9 * random(x, y, 31) - 0.5)
    end
end

---Blades that fan out from the ground.
---@param colour integer
---@param tallest integer
---@return Recipe
function patterns.blades(colour, tallest)
    return function(x, y)
        local up = 15 - y
        for blade = 0, 8 do
            local height = tallest * (0.4 + 0.6 * random(blade, 1, 33)) * (1 - math.abs(blade - 4) / 14)
            local lean = (blade - 4) * 0.45 + 3 * random(blade, 2, 33) - 1.5
            if up <= height and x == floor(2.5 + blade * 1.4 + lean * (up / height) ^ 2) then
                return shade(colour, 3.5 * up / height - 1.5 + 1.5 * random(blade, 3, 33) - 0.75)
            end
        end
        return nil
    end
end

return patterns
