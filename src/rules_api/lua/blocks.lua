-- Block names, taken apart and put together.
---@type table
local engine = ...
local blocks = engine.globals.blocks
engine.globals.pairs, engine.globals.next = engine.pairs, engine.next

---Ends with a message that suggests the nearest of a table's keys.
---@param what string
---@param name string
---@param known table<string, any>
function engine.unknown(what, name, known)
    local names = {}
    for key in engine.pairs(known) do
        names[#names + 1] = key
    end
    local remedy = names[1] and ("did you mean '%s'?"):format(engine.suggest(name, names)) or "define it first"
    engine.fail("%s is named '%s'; %s", what, name, remedy)
end

---A block as the rules see it.
---@class Block
---@field name string With all its properties.
---@field id string Without them.
---@field properties table<string, string> Such as `facing = "north"`.
---@field solid boolean Whether it stops bodies.
---@field fluid boolean Whether it can be swum in.
---@field whole boolean Whether it is an opaque cube.
---@field light integer The brightest of the colours that it shines, 0 to 15.
---@field light_colour integer Of that light, as 0xRRGGBB.

engine.known_blocks = {}

---Describes a block. The table is shared: do not change it.
---@param name string As for `world.set_block`.
---@return Block block What it is.
---@side any
---@usage assert(blocks.get("base:oak_log").properties.axis == "y")
function blocks.get(name)
    engine.known_blocks[name] = engine.known_blocks[name] or engine.describe_block(name)
    return engine.known_blocks[name]
end

local get = blocks.get

---Describes the block at a position, as `blocks.get` does.
---@param at Vec3 Its position.
---@return Block block What it is.
---@side read
---@usage local is_wet = blocks.at(player.eye).fluid
function blocks.at(at) return get(engine.globals.world.get_block(at)) end

---Changes some properties of a block's name. Those that the block does not have are passed over.
---@param name string As for `world.set_block`.
---@param changes table<string, string|integer|boolean> The new values.
---@return string name With all its properties.
---@side any
---@usage assert(blocks.with("base:oak_log", { axis = "x" }) == "base:oak_log[axis=x]")
function blocks.with(name, changes)
    local block, listed = get(name), {}
    for key, value in pairs(block.properties) do
        listed[#listed + 1] = key .. "=" .. (changes[key] == nil and value or tostring(changes[key]))
    end
    return get(("%s[%s]"):format(block.id, table.concat(listed, ","))).name
end
