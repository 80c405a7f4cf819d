-- Tools for texture recipes. A recipe gives the colour of one pixel of a 16×16 tile that wraps round.
local paint = {}

---Returns 0xRRGGBB and perhaps an alpha from 0 to 1, or nil for a hole.
---@alias Recipe fun(x: integer, y: integer): integer?, number?

local floor, min, max = math.floor, math.min, math.max
local SIZE = 16

---A repeatable random number from 0 to 1.
---@param x integer
---@param y integer
---@param seed integer
---@return number
function paint.random(x, y, seed)
    local h = (x * 7919 + y * 104729 + seed * 15485863) % 1000003
    h = (h * h + 12345) % 1000003
    return (h * (h + 271) + x * 31 + y * 17) % 65521 / 65521
end

---Smooth noise from 0 to 1, with `across` by `down` bumps to the tile.
---@param x number
---@param y number
---@param seed integer
---@param across integer
---@param down integer
---@return number
function paint.noise(x, y, seed, across, down)
    local u, v = x * across / SIZE, y * down / SIZE
    local i, j = floor(u), floor(v)
    ---@param row integer
    ---@return number
    local function along(row)
        local left = paint.random(i % across, row % down, seed)
        return left + (paint.random((i + 1) % across, row % down, seed) - left) * (u - i)
    end
    return along(j) + (along(j + 1) - along(j)) * (v - j)
end

---Splits the tile into about `count` by `count` pebbles.
---@param x integer
---@param y integer
---@param seed integer
---@param count integer
---@return number tone Random, and the same all over one pebble.
---@return number edge Pixels from the pebble's edge.
---@return number slope From -1 at the lower right to 1 at the upper left, where light falls.
function paint.pebbles(x, y, seed, count)
    local spacing = SIZE / count
    local nearest, second, tone, slope = math.huge, math.huge, 0, 0
    for j = floor(y / spacing) - 1, floor(y / spacing) + 1 do
        for i = floor(x / spacing) - 1, floor(x / spacing) + 1 do
            local dx = (i + 0.1 + 0.8 * paint.random(i % count, j % count, seed)) * spacing - x
            local dy = (j + 0.1 + 0.8 * paint.random(i % count, j % count, seed + 1)) * spacing - y
            local distance = math.sqrt(dx * dx + dy * dy)
            second = min(second, max(nearest, distance))
            if distance < nearest then
                nearest, tone, slope = distance, paint.random(i % count, j % count, seed + 2), (dx + dy) / spacing
            end
        end
    end
    return tone, second - nearest, slope
end

---@param colour integer
---@return integer red, integer green, integer blue
local function channels(colour) return floor(colour / 65536), floor(colour / 256) % 256, colour % 256 end

---@param red number
---@param green number
---@param blue number
---@return integer
local function rgb(red, green, blue)
    return floor(min(red, 255)) * 65536 + floor(min(green, 255)) * 256 + floor(min(blue, 255))
end

---Lightens or darkens in whole steps, as a pixel artist's palette would: lights turn warm and shades cool.
---@param colour integer
---@param steps number
---@return integer
function paint.shade(colour, steps)
    local red, green, blue = channels(colour)
    local whole = floor(steps + 0.5)
    return rgb(red * 1.068 ^ whole, green * 1.062 ^ whole, blue * 1.05 ^ whole)
end

---@param from integer
---@param to integer
---@param share number
---@return integer
function paint.mix(from, to, share)
    local r0, g0, b0 = channels(from)
    local r1, g1, b1 = channels(to)
    return rgb(r0 + (r1 - r0) * share, g0 + (g1 - g0) * share, b0 + (b1 - b0) * share)
end

---How many pixels lie between this one and the tile's border.
---@param x integer
---@param y integer
---@return integer
function paint.inset(x, y) return min(x, y, SIZE - 1 - x, SIZE - 1 - y) end

---A drawing in letters, centred and standing on the bottom of the tile. A dot is a hole.
---@param drawing string
---@param palette table<string, integer>
---@return Recipe
function paint.sprite(drawing, palette)
    local rows = {}
    for row in drawing:gmatch("%S+") do
        rows[#rows + 1] = row
    end
    return function(x, y)
        local row = rows[y + 1 - SIZE + #rows] or ""
        local column = x + 1 - floor((SIZE - #row) / 2)
        return column >= 1 and palette[row:sub(column, column)] or nil
    end
end

---Runs a recipe, and gives the result to the engine as `base:NAME` unless the name has a colon of its own.
---@param name string
---@param recipe Recipe
function paint.define(name, recipe)
    local pixels = {}
    for i = 0, SIZE * SIZE - 1 do
        local colour, alpha = recipe(i % SIZE, floor(i / SIZE))
        pixels[i + 1] = colour and colour * 256 + floor((alpha or 1) * 255) or 0
    end
    textures.define(name:find(":") and name or "base:" .. name, pixels)
end

return paint
