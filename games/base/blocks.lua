-- Defines every state of the catalogue's blocks, and how other programs' blocks look.
local catalogue = require("base.catalogue")

---@param entry Entry
---@param properties Properties Those chosen so far.
---@param chosen string[] The same, as `key=value`.
local function define_states(entry, properties, chosen)
    local property = (entry.states or {})[#chosen + 1]
    if not property then
        blocks.define(
            ("base:%s[%s]"):format(entry.name, table.concat(chosen, ",")),
            entry.shaper and entry.shaper(entry.material, properties) or entry.material
        )
        return
    end
    for i = 2, #property do
        properties[property[1]] = property[i]
        define_states(entry, properties, { property[1] .. "=" .. property[i], unpack(chosen) })
    end
end

for _, entries in ipairs({ catalogue.entries, require("base.workshop") }) do
    for _, entry in ipairs(entries) do
        define_states(entry, {}, {})
    end
end

for _, name in ipairs({ "export", "luanti", "numbered" }) do
    blocks.translator(require("base.import." .. name))
end
local colour, minecraft, guess =
    require("base.import.colour"), require("base.import.minecraft"), require("base.import.guess")
blocks.importer(function(name, properties)
    local known = colour(name, properties) or minecraft(name, properties)
    return known or guess(name, properties)
end)
