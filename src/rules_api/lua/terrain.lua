-- Noise graphs and terrain recipes. Lua only describes them; the engine runs them, on vectors and on every core.
---@type table
local engine = ...
local terrain, noise = {}, {}
engine.globals.terrain, engine.globals.noise = terrain, noise

---A value for every place. `+`, `-`, `*` and `/` join it with others, and with numbers; `^` takes a whole power.
---@class Noise

---The grain of a noise.
---@class Octaves
---@field wavelength? number Of its largest bumps, in blocks; 64 by default.
---@field height? number For `noise.perlin`, the wavelength up and down, if it differs.
---@field octaves? integer Layers of detail, each half the size of the last; 1 by default.
---@field gain? number How strong each is beside the last; 0.5 by default.
---@field seed? integer Tells apart noises that are otherwise alike.

---The surface of one kind of land.
---@class Biome
---@field where? Noise It lies where this is above zero. The first biome to claim a place has it, or else the last.
---@field top? string The top block; grass by default.
---@field under? string Those beneath it, and the bed of the sea; dirt by default.
---@field depth? integer How many of those there are; 3 by default.
---@field tint? integer 0xRRGGBB for grass and leaves, with 0x808080 as no change.
---@field plants? table<string, number> The chance of each block standing on the top block.
---@field trees? table<string, number> The chance of each in a plot of 4 by 4: see [Making games](games.md#terrain).

---A block that takes the place of rock.
---@class Vein
---@field block string Which.
---@field where Noise It lies where this is above zero.

---A game's own terrain.
---@class Terrain
---@field height? Noise|number Ground fills what is below this, up to 8,192. Without it there is none.
---@field carve? Noise Ground is taken away where this is above zero, for caves and floating islands.
---@field bottom? integer There is nothing below this; -128 by default.
---@field rock? string What lies under the soil; stone by default.
---@field sea_level? integer The sea fills what is above the ground and below this. Without it there is none.
---@field sea? string Water by default.
---@field biomes? Biome[] Plain grass by default.
---@field veins? Vein[] Later ones lie over earlier ones.

---@type table<string, any>
local class = { __metatable = "Noise" }

---@param op string
---@param a? any
---@param b? any
---@return any
local function node(op, a, b) return setmetatable({ op = op, a = a, b = b }, class) end

for _, op in ipairs({ "add", "sub", "mul", "div" }) do
    class["__" .. op] = function(a, b)
        for _, operand in ipairs({ a or false, b or false }) do
            if type(operand) ~= "number" and getmetatable(operand) ~= "Noise" then
                engine.fail("noise can be joined only with noise and numbers")
            end
        end
        return node(op, a, b)
    end
end
class.__pow = function(a, power)
    if type(power) ~= "number" or power < 1 or power > 16 or power % 1 ~= 0 then
        engine.fail("noise can be raised only to a whole power from 1 to 16; there is noise.sqrt too")
    end
    return power == 1 and a or a * a ^ (power - 1)
end
class.__unm = function(a) return node("sub", 0, a) end

---Makes a noise that varies across the land, and not with height.
---@param octaves Octaves Its grain.
---@return Noise noise Mostly between -1 and 1.
---@side any
---@usage local hills = noise.simplex({ wavelength = 120, octaves = 4 }) * 20 + 8
function noise.simplex(octaves) return engine.fill_in(node("simplex"), octaves) end

---Makes a noise that varies in all three directions.
---@param octaves Octaves Its grain.
---@return Noise noise Mostly between -1 and 1.
---@side any
---@usage local caves = noise.perlin({ wavelength = 40, height = 20 }) - 0.4
function noise.perlin(octaves) return engine.fill_in(node("perlin"), octaves) end

---Gives each place's own coordinates.
---@return Noise x East.
---@return Noise y Up.
---@return Noise z South.
---@side any
---@usage local x, _, z = noise.position()
---@usage local mound = 30 - (x * x + z * z) / 100
function noise.position() return node("x"), node("y"), node("z") end

---Folds what is below zero upward, which makes ridges and valleys.
---@param value Noise Any.
---@return Noise noise Its size.
---@side any
---@usage local ridges = 1 - noise.abs(noise.simplex({}))
function noise.abs(value) return node("abs", value) end

---Takes the square root of its size.
---@param value Noise Any.
---@return Noise noise The root.
---@side any
---@usage local x, _, z = noise.position()
---@usage local cone = 40 - noise.sqrt(x ^ 2 + z ^ 2)
function noise.sqrt(value) return node("sqrt", value) end

---Rounds down, which makes terraces.
---@param value Noise Any.
---@return Noise noise Whole numbers.
---@side any
---@usage local mesas = noise.floor(noise.simplex({}) * 3) * 8
function noise.floor(value) return node("floor", value) end

---Takes the lesser of two at each place.
---@param a Noise|number One.
---@param b Noise|number The other.
---@return Noise noise The lesser.
---@side any
---@usage local plateau = noise.min(noise.simplex({}) * 40, 12)
function noise.min(a, b) return node("min", a, b) end

---Takes the greater of two at each place.
---@param a Noise|number One.
---@param b Noise|number The other.
---@return Noise noise The greater.
---@side any
---@usage local plains = noise.max(noise.simplex({}) * 40, 0)
function noise.max(a, b) return node("max", a, b) end

---Puts the steps of a graph in a list, each once and after those that it uses.
---@param value any
---@param nodes table[]
---@param numbers table<any, integer>
---@return integer?
local function number_of(value, nodes, numbers)
    if value == nil or numbers[value] then return numbers[value] end
    local step = { op = "constant", value = value }
    if type(value) == "table" then
        step = { a = number_of(value.a, nodes, numbers), b = number_of(value.b, nodes, numbers) }
        for _, key in ipairs({ "op", "wavelength", "height", "octaves", "gain", "seed" }) do
            step[key] = value[key]
        end
    end
    nodes[#nodes + 1] = step
    numbers[value] = #nodes
    return #nodes
end

---@param given any
---@return table
local function recipe_of(given)
    local nodes, numbers = {}, {}
    ---@param part table
    ---@return table
    local function flatten(part)
        local copy = {}
        for key, value in engine.pairs(part) do
            local is_graph = getmetatable(value) == "Noise" or key == "height"
            copy[key] = is_graph and number_of(value, nodes, numbers)
                or type(value) == "table" and flatten(value)
                or value
        end
        return copy
    end
    local recipe = flatten(given)
    recipe.nodes = nodes
    return recipe
end

local PRESETS = {
    empty = function() return { bottom = 0 } end,
    flat = function() return { height = 0, bottom = -64 } end,
    meadows = function()
        local woods = noise.simplex({ wavelength = 140, seed = 1 }) - 0.35
        local plants = { ["base:short_grass"] = 0.12, ["base:poppy"] = 0.012, ["base:oxeye_daisy"] = 0.015 }
        return {
            height = noise.simplex({ wavelength = 170, octaves = 3, gain = 0.4 }) * 6,
            biomes = {
                { where = woods, plants = { ["base:fern"] = 0.1 }, trees = { oak = 0.2, birch = 0.1, maple = 0.05 } },
                { plants = plants, trees = { oak = 0.006, cherry = 0.004, bush = 0.015, boulder = 0.003 } },
            },
        }
    end,
    islands = function()
        local height = noise.simplex({ wavelength = 190, octaves = 5, gain = 0.45 }) * 20 - 4
        return {
            height = height,
            sea_level = 0,
            biomes = {
                { where = 2 - height, top = "base:sand", under = "base:sand" },
                { tint = 0x70907a, plants = { ["base:fern"] = 0.1 }, trees = { acacia = 0.06, bush = 0.08 } },
            },
        }
    end,
}

---Chooses the game's terrain. Without this, it is `wilds`. It is saved with the worlds that the game makes.
---@param recipe "wilds"|"meadows"|"islands"|"flat"|"empty"|Terrain A preset, or the game's own.
---@side load
---@usage local land = noise.simplex({ wavelength = 200, octaves = 4 })
---@usage terrain.define({
---@usage     height = land * 24,
---@usage     sea_level = -6,
---@usage     carve = noise.perlin({ wavelength = 30 }) - 0.55,
---@usage     biomes = {
---@usage         { where = -land - 0.15, top = "base:sand", under = "base:sand" },
---@usage         { plants = { ["base:poppy"] = 0.02 }, trees = { birch = 0.1 } },
---@usage     },
---@usage })
function terrain.define(recipe)
    local chosen = recipe ~= "wilds" and { recipe = recipe_of(PRESETS[recipe] and PRESETS[recipe]() or recipe) } or {}
    if chosen.recipe then engine.check_terrain(chosen.recipe) end
    engine.define("terrain.define", engine.defined.terrain, "the terrain", chosen)
end

---@return table?
function engine.hooks.terrain() return (engine.defined.terrain["the terrain"] or {}).recipe end
