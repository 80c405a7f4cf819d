-- People made of boxes, whose arms and legs swing as they go.
local figure = {}
local SKIN, BOOT = 0xe0ac84, 0x302420

---@param name string
---@param coat integer
---@param extras ModelBox[] Such as a hat.
function figure.define(name, coat, extras)
    local boxes = {
        { -4, 11, -2.5, 4, 21, 2.5, tint = coat },
        { -1.2, 14, -2.7, 1.2, 21, 0, tint = 0xf0ece0 },
        { -4.2, 11.5, -2.7, 4.2, 13, 2.7, tint = BOOT },
        { -3.5, 21, -3.5, 3.5, 28, 3.5, tint = SKIN },
        { -3.7, 23, 0.5, 3.7, 28, 3.8, tint = 0x503424 },
        { -2.2, 24.4, -3.6, -1, 25.6, 0, tint = BOOT },
        { 1, 24.4, -3.6, 2.2, 25.6, 0, tint = BOOT },
    }
    for _, box in ipairs(extras) do
        boxes[#boxes + 1] = box
    end
    models.define(name, { boxes = boxes })
    -- A limb hangs from its model's origin, which is what it turns about.
    models.define(name .. "_arm", {
        boxes = { { -1.5, -7, -1.5, 1.5, 1, 1.5, tint = coat }, { -1.2, -9.5, -1.2, 1.2, -7, 1.2, tint = SKIN } },
    })
    models.define(name .. "_leg", {
        boxes = { { -1.7, -6, -1.7, 1.7, 0, 1.7, tint = 0xd8d0b8 }, { -1.9, -11, -2.6, 1.9, -6, 1.9, tint = BOOT } },
    })
end

entities.define("limb", { width = 0.01, height = 0.01 })

---For one whose model has been given to `figure.define`.
---@param person Entity
function figure.add_limbs(person)
    person.limbs, person.stride = {}, 0
    for i, joint in ipairs({ vec3(-2, 11, 0), vec3(2, 11, 0), vec3(5.5, 20, 0), vec3(-5.5, 20, 0) }) do
        local model = person.model .. (i <= 2 and "_leg" or "_arm")
        person.limbs[i] =
            entities.spawn("limb", person.position, { parent = person, model = model, offset = joint / 16 })
    end
end

---@param person Entity
---@param seconds number
function figure.animate(person, seconds)
    local speed = (person.velocity * vec3(1, 0, 1)):length()
    person.stride = person.stride + speed * seconds * 2.4
    local is_leaping = not person.on_ground and not person.in_fluid
    local swing = is_leaping and 45 or math.sin(person.stride) * math.min(speed * 14, 55)
    for i, limb in ipairs(person.limbs) do
        limb.visible, limb.tint = person.visible, person.tint
        limb.pitch = limb.pitch + ((i % 2 == 1 and swing or -swing) - limb.pitch) * 0.35
    end
end

---@param person Entity
---@param way Vec3
---@param share number Of the turn that is left.
function figure.face(person, way, share)
    local turn = (way:yaw() - person.yaw + 180) % 360 - 180
    person.yaw = person.yaw + turn * share
end

return figure
