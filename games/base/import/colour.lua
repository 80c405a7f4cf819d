-- Plain voxels, which are named for their colour: `#ff8000`, or `#ff8000[glow=15]`.

---@param name string
---@param properties Properties
---@return ImportedLook?
return function(name, properties)
    local tint = tonumber(name:match("^#(%x%x%x%x%x%x)$") or "", 16)
    if not tint then return nil end
    ---@param key string
    ---@return number
    local function share(key) return math.max(math.min((tonumber(properties[key]) or 0) / 15, 1), 0) end

    ---@type BlockDefinition
    local definition = { tint = tint, metal = share("metal") }
    if share("clear") > 0 then
        definition.draw, definition.opacity, definition.joins = "blend", 1 - 0.75 * share("clear"), "clear voxels"
    end
    if share("glow") > 0 then
        local channels = { bit.rshift(tint, 16), bit.rshift(tint, 8) % 256, tint % 256 }
        local brightest = math.max(1, unpack(channels))
        definition.light = {}
        for i, channel in ipairs(channels) do
            definition.light[i] = math.floor((7 + 8 * share("glow")) * math.sqrt(channel / brightest))
        end
    end
    return { definition = definition }
end
