-- Wraps a binding so that it is called through the FFI. A call through Lua's C interface would end
-- the JIT compiler's trace, and slow the whole loop that it is in.
local ffi = require("ffi")
---@type table
local engine = ...

local slots = ffi.cast("struct { double number; const char* text; size_t length; }*", engine.slots)
local call = ffi.cast("int (*)(void*)", engine.call_hot)

-- `$` stands for the argument, and `@0` for the first of its slots.
local kinds = {
    number = { slots = 1, is = 'type($) == "number"', put = "@0.number = $", get = "@0.number" },
    boolean = { slots = 1, is = 'type($) == "boolean"', put = "@0.number = $ and 1 or 0", get = "@0.number ~= 0" },
    string = {
        slots = 1,
        is = 'type($) == "string"',
        put = "@0.text, @0.length = $, #$",
        get = "text(@0.text, @0.length)",
    },
    name = { slots = 1, get = "names[@0.number] or learn(names, @0)" },
    object = { slots = 1, is = 'getmetatable($) == "Entity"', put = "@0.number = $.id", get = "object(@0.number)" },
    vec3 = {
        slots = 3,
        is = "is_vec3($)",
        put = "@0.number, @1.number, @2.number = $.x, $.y, $.z",
        get = "vec3(@0.number, @1.number, @2.number)",
    },
}

---@param signature string Names of kinds, separated by spaces.
---@param pattern fun(kind: table): string
---@param separator string
---@return string
local function expand(signature, pattern, separator)
    local parts, first_slot = {}, 0
    for name in signature:gmatch("%S+") do
        parts[#parts + 1] = pattern(kinds[name])
            :gsub("%$", "a" .. #parts)
            :gsub("@(%d)", function(slot) return ("slots[%d]"):format(first_slot + slot) end)
        first_slot = first_slot + kinds[name].slots
    end
    return table.concat(parts, separator)
end

---@param names table<number, string>
---@param slot table
---@return string
local function learn(names, slot)
    names[slot.number] = ffi.string(slot.text, slot.length)
    return names[slot.number]
end

local template = [[
local engine, slots, call, text, learn, names, binding, checked = ...
local vec3, is_vec3, object = engine.vec3, engine.is_vec3, engine.object
local type, getmetatable = type, getmetatable
return function(%s)
    if not (%s) then return checked(%s) end
    %s
    if call(binding) ~= 0 then engine.fail("%%s", text(slots[0].text)) end
    return %s
end]]

---@param binding lightuserdata
---@param checked function The usual way in, which explains a wrong argument.
---@param parameters string
---@param results string
---@return function
function engine.make_hot_call(binding, checked, parameters, results)
    local names = expand(parameters, function() return "$" end, ", ")
    local checks = expand(parameters, function(kind) return kind.is end, " and ")
    local source = template:format(
        names,
        checks == "" and "true" or checks,
        names,
        expand(parameters, function(kind) return kind.put end, "; "),
        expand(results, function(kind) return kind.get end, ", ")
    )
    -- As an array, which is quicker to look in than a hash.
    local known_names = results:find("name") and require("table.new")(65536, 0)
    local make = assert(loadstring(source, "@[engine]"))
    -- The JIT compiler cannot pass a light userdata as a pointer.
    return make(engine, slots, call, ffi.string, learn, known_names, ffi.cast("void*", binding), checked)
end
