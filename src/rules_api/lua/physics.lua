-- Joints, which are kept with their entities, and collisions.
---@type table
local engine = ...
local physics = {}
engine.globals.physics = physics
local ZERO = engine.vec3(0, 0, 0)

---How two bodies are joined. Angles and distances count from where they are then.
---@class JointOptions
---@field kind? "ball"|"hinge"|"slider"|"fixed" `ball` by default, which turns any way.
---@field at? Vec3 Its place in the world; by default, the middle of the first body.
---@field axis? Vec3 What a hinge turns about, anticlockwise, or a slider runs along; up by default.
---@field low? number The least that a hinge turns, in degrees, or a slider runs, in blocks.
---@field high? number The most.
---@field motor? number Drives it at so many of those a second.
---@field strength? number The motor's greatest torque or force; 10,000 by default.

---@param entity? Entity
---@return Vec3 middle
---@return Vec3 angles
local function pose_of(entity)
    if not entity then return ZERO, ZERO end
    return entity.position + engine.vec3(0, entity.height / 2, 0), engine.vec3(entity.yaw, entity.pitch, entity.roll)
end

---Joins a rigid body to another, as they are now. The two then pass through each other.
---@param body Entity One with mass.
---@param other? Entity With nil, it is joined to the world.
---@param options? JointOptions A ball joint at its middle, by default.
---@side rules
---@usage local door = entities.spawn("coin", player.position + vec3(3, 0, 0), { mass = 20 })
---@usage physics.join(door, nil, { kind = "hinge", at = door.position + vec3(0.25, 0, 0), low = 0, high = 90 })
function physics.join(body, other, options)
    local joint = { other = other, options = engine.fill_in({}, options or {}), poses = { pose_of(body) } }
    joint.poses[3], joint.poses[4] = pose_of(other)
    engine.join(body, other, joint.options, joint.poses)
    body.joints = body.joints or {}
    table.insert(body.joints, joint)
end

---Undoes joints.
---@param body Entity All go for which it was the first body.
---@side rules
---@usage physics.unjoin(player)
function physics.unjoin(body)
    engine.unjoin(body)
    body.joints = nil
end

---@param entity Entity
function engine.restore_joints(entity)
    for _, joint in ipairs(entity.joints or {}) do
        -- It has ended if either has been removed, or has no mass.
        pcall(engine.join, entity, joint.other, joint.options, joint.poses)
    end
end

---@param collisions table[]
function engine.fire_collisions(collisions)
    ---@param entity? Entity
    ---@param other? Entity
    ---@param speed number
    local function tell(entity, other, speed)
        local kind = entity and entity.alive and engine.defined.kinds[entity.kind]
        if kind then engine.protect(kind.collide, entity, other, speed) end
    end
    for _, collision in ipairs(collisions) do
        tell(collision.body, collision.other, collision.speed)
        tell(collision.other, collision.body, collision.speed)
    end
end
