-- vec3 is an FFI struct, so that the JIT compiler keeps it in registers. It cannot be changed, so
-- `entity.position.y = 5`, which would change only a copy, is an error.
local ffi = require("ffi")
---@type table
local engine = ...
local type, istype, floor, sqrt, format = type, ffi.istype, math.floor, math.sqrt, string.format

---@type any
local Vec3
local methods = {}

---@param value any
---@return boolean
local function is_vec3(value) return type(value) == "cdata" and istype(Vec3, value) end

---@param a Vec3
---@param b Vec3
---@return number
function methods.dot(a, b) return a.x * b.x + a.y * b.y + a.z * b.z end

---@param a Vec3
---@param b Vec3
---@return Vec3
function methods.cross(a, b) return Vec3(a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x) end

---@param a Vec3
---@return number
function methods.length(a) return sqrt(methods.dot(a, a)) end

---@param a Vec3
---@return Vec3
function methods.normalized(a)
    local length = methods.length(a)
    return length > 0 and a / length or Vec3()
end

---@param a Vec3
---@return Vec3
function methods.floor(a) return Vec3(floor(a.x), floor(a.y), floor(a.z)) end

---@param a Vec3
---@param b Vec3
---@return number
function methods.distance(a, b) return methods.length(a - b) end

---@param a Vec3
---@param b Vec3
---@param share number
---@return Vec3
function methods.lerp(a, b, share) return a + (b - a) * share end

---@param a Vec3
---@return number
function methods.yaw(a) return math.deg(math.atan2(a.x, -a.z)) end

Vec3 = ffi.metatype("struct { const double x, y, z; }", {
    __index = methods,
    __add = function(a, b) return Vec3(a.x + b.x, a.y + b.y, a.z + b.z) end,
    __sub = function(a, b) return Vec3(a.x - b.x, a.y - b.y, a.z - b.z) end,
    __unm = function(a) return Vec3(-a.x, -a.y, -a.z) end,
    __div = function(a, b) return Vec3(a.x / b, a.y / b, a.z / b) end,
    __mul = function(a, b)
        if type(a) == "number" then return Vec3(a * b.x, a * b.y, a * b.z) end
        if type(b) == "number" then return Vec3(a.x * b, a.y * b, a.z * b) end
        return Vec3(a.x * b.x, a.y * b.y, a.z * b.z)
    end,
    __eq = function(a, b) return is_vec3(a) and is_vec3(b) and a.x == b.x and a.y == b.y and a.z == b.z end,
    __concat = function(a, b) return tostring(a) .. tostring(b) end,
    __tostring = function(a) return format("vec3(%.14g, %.14g, %.14g)", a.x, a.y, a.z) end,
})

---@param x number
---@param y number
---@param z number
---@return Vec3
local function vec3(x, y, z)
    if type(x) ~= "number" or type(y) ~= "number" or type(z) ~= "number" then
        error("vec3: a coordinate is not a number; give three, like vec3(0, 64, 0)", 2)
    end
    return Vec3(x, y, z) --[[@as Vec3]]
end

engine.vec3, engine.is_vec3 = vec3, is_vec3
