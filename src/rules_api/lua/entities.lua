-- Kinds of entity, and the entities' own fields. Their bodies are the engine's.
---@type table
local engine = ...
local entities = engine.globals.entities
local get, set = engine.Entity.get, engine.Entity.set

---A thing that is not a block.
---@class Entity
---@field id integer Never used again in this world.
---@field kind string The name given to `entities.define`.
---@field scene? string The scene whose end removes it. Set it to nil to keep the entity.
---@field joints? table[] What `physics.join` has made, kept so that it is saved.
---@field lifetime? number The seconds that are left before it is removed. They run wherever it is.

---What the entities of one kind start as, and what they do. The first fields are those of `Entity`.
---@class EntityKind
---@field model? string A model, an item or a block.
---@field width? number Of its box.
---@field height? number Of its box.
---@field gravity? number 0 keeps it where it is put.
---@field friction? number How quickly the ground slows it.
---@field bounce? number The share of its speed that it rebounds with.
---@field step_height? number How high a ledge it walks up.
---@field mass? number With any, it is a rigid body.
---@field shape? "box"|"ball"|"capsule" A rigid body's.
---@field depth? number A rigid box's.
---@field eye_height? number For a player.
---@field collides? boolean Whether blocks stop it.
---@field flying? boolean Whether it is free of gravity.
---@field scale? number Of its model.
---@field tint? integer 0xRRGGBB.
---@field glow? number 0 to 1.
---@field opacity? number 0 to 1.
---@field blend? "alpha"|"add"|"multiply"|"glass" How it is see-through.
---@field visible? boolean Whether it is drawn.
---@field lifetime? number Seconds until it is removed.
---@field state? table Fields of the game's own, as for `game.state`.
---@field spawn? (fun(self: Entity)) Once, when it has been made.
---@field update? (fun(self: Entity, seconds: number)) In each tick, while a player is within 128 blocks.
---@field hear? (fun(self: Entity, at: Vec3, data: any)) A noise has reached it: see `ai.noise`.
---@field collide? (fun(self: Entity, other: Entity?, speed: number)) See [Physics](physics.md).
---@field enter? (fun(self: Entity, other: Entity)) Makes it a trigger: another's box has come to overlap its own.
---@field leave? (fun(self: Entity, other: Entity)) That overlap has ended, or the other has been removed.

local DEFAULTS = { model = "", width = 0.5, height = 0.5, gravity = 28, friction = 8, bounce = 0, step_height = 0 }
engine.fill_in(DEFAULTS, { eye_height = 1.62, collides = true, flying = false, scale = 1, tint = 0xffffff, glow = 0 })
engine.fill_in(DEFAULTS, { opacity = 1, blend = "alpha", visible = true, mass = 0, shape = "box", depth = 0 })
local PLAYER = engine.fill_in({ width = 0.6, height = 1.8, step_height = 0.6 }, DEFAULTS)
local ZERO = engine.vec3(0, 0, 0)
-- What else is saved, when it is not this.
local AT_REST = { velocity = ZERO, spin = ZERO, yaw = 0, pitch = 0, roll = 0, look = engine.vec3(0, 0, -1) }

---@type Entity[]
local live = {}

---@param name string
---@param defined? table
---@return table
local function kind_of(name, defined)
    return (defined or engine.defined).kinds[name] or name == "player" and PLAYER or DEFAULTS
end

---Gives an entity what its kind says, where it still has what `before` said.
---@param entity Entity
---@param kind table
---@param before table
local function conform(entity, kind, before)
    for field in pairs(DEFAULTS) do
        if kind[field] ~= before[field] and get[field](entity) == before[field] then set[field](entity, kind[field]) end
    end
    if kind.state then engine.fill_in(entity, kind.state) end
    engine.set_trigger(entity, (kind.enter or kind.leave) ~= nil)
    if entity.kind ~= "player" then engine.set_absent(entity, kind == DEFAULTS) end
end

---@param name string
---@param id? Entity
---@return Entity
local function create(name, id)
    local entity = engine.spawn(name, id)
    rawset(entity, "kind", name)
    live[#live + 1] = entity
    for field, value in pairs(kind_of(name)) do
        if DEFAULTS[field] ~= nil then set[field](entity, value) end
    end
    return entity
end

---Adds a kind of entity. After a reload, those that exist take up what has changed in it.
---@param name string The kind `player` is that of the players.
---@param kind EntityKind What they start as, and what they do.
---@side load
---@usage entities.define("coin", {
---@usage     model = "base:gold_block",
---@usage     scale = 0.4,
---@usage     state = { worth = 5 },
---@usage     update = function(self, seconds) self.yaw = self.yaw + 90 * seconds end,
---@usage     enter = function(self, other)
---@usage         if other.kind == "player" then self:remove() end
---@usage     end,
---@usage })
function entities.define(name, kind)
    if kind.model and kind.model ~= "" then engine.require_model(kind.model) end
    for field in pairs(kind.state or {}) do
        if get[field] or engine.Entity.methods[field] or field == "id" or field == "kind" then
            engine.fail("entities.define: every entity has '%s' already; choose another name for it in state", field)
        end
    end
    local whole = engine.fill_in(engine.fill_in({}, kind), name == "player" and PLAYER or DEFAULTS)
    engine.define("entities.define", engine.defined.kinds, name, whole)
end

---@param name string
---@param at Vec3
---@param fields? table
---@return Entity
function engine.spawn_entity(name, at, fields)
    local entity, kind = create(name), kind_of(name)
    entity.scene, entity.lifetime = engine.owning_scene(), kind.lifetime
    conform(entity, kind, kind)
    entity.position = at
    if fields and fields.parent then entity.parent = fields.parent end
    for field, value in engine.pairs(fields or {}) do
        entity[field] = value
    end
    engine.protect(kind.spawn, entity)
    return entity
end

---Makes an entity. There may be 200,000.
---@param kind string A name given to `entities.define`.
---@param at Vec3 The middle of its base.
---@param fields? table Any to set, the engine's or the game's own.
---@return Entity entity The new one.
---@side rules
---@usage entities.spawn("coin", player.position + vec3(3, 2, 0), { velocity = vec3(0, 5, 0), worth = 20 })
function entities.spawn(kind, at, fields)
    if not engine.defined.kinds[kind] then engine.unknown("entities.spawn: no kind", kind, engine.defined.kinds) end
    return engine.spawn_entity(kind, at, fields)
end

---@param caller string
---@param kind any
local function require_kind(caller, kind)
    if type(kind) == "string" and kind ~= "player" and not engine.defined.kinds[kind] then
        engine.unknown(caller .. ": no kind", kind, engine.defined.kinds)
    end
end

for _, name in ipairs({ "near", "in_box" }) do
    local query, caller = entities[name], "entities." .. name
    entities[name] = function(first, second, kind)
        require_kind(caller, kind)
        return query(first, second, kind)
    end
end

---Lists the entities that are alive.
---@param kind? string Only those of this kind.
---@return Entity[] found Oldest first.
---@side read
---@usage local coins_left = #entities.all("coin")
function entities.all(kind)
    require_kind("entities.all", kind)
    local found = {}
    for _, entity in ipairs(live) do
        if (not kind or entity.kind == kind) and get.alive(entity) then found[#found + 1] = entity end
    end
    return found
end

local function forget_the_removed()
    local kept = {}
    for _, entity in ipairs(live) do
        if engine.is_kept(entity) then kept[#kept + 1] = entity end
    end
    live = kept
end

---@param entity Entity
---@param seconds number
local function age(entity, seconds)
    entity.lifetime = entity.lifetime - seconds
    if entity.lifetime < 1e-9 then entity:remove() end
end

---@param seconds number
function engine.update_entities(seconds)
    if engine.entity_count() ~= #live then forget_the_removed() end
    local kinds, list, is_awake, protect = engine.defined.kinds, live, engine.is_awake, engine.protect
    for i = 1, #list do
        local kind = kinds[list[i].kind]
        if kind and kind.update and is_awake(list[i]) then protect(kind.update, list[i], seconds) end
        if rawget(list[i], "lifetime") and get.alive(list[i]) then protect(age, list[i], seconds) end
    end
end

---@param contacts table[]
function engine.fire_triggers(contacts)
    for _, contact in ipairs(contacts) do
        local kind = kind_of(contact.trigger.kind)
        if contact.trigger.alive and not contact.began then
            engine.protect(kind.leave, contact.trigger, contact.other)
        elseif contact.trigger.alive and contact.other.alive then
            engine.protect(kind.enter, contact.trigger, contact.other)
        end
    end
end

---@param before table The definitions of the last load.
function engine.reload_entities(before)
    forget_the_removed()
    for _, entity in ipairs(live) do
        engine.protect(conform, entity, kind_of(entity.kind), kind_of(entity.kind, before))
    end
end

---@return table
function engine.save_entities()
    forget_the_removed()
    local list = {}
    for i, entity in ipairs(live) do
        local record, kind = { position = get.position(entity) }, kind_of(entity.kind)
        for field, value in next, entity do
            record[field] = value
        end
        for field in pairs(DEFAULTS) do
            if get[field](entity) ~= kind[field] then record[field] = get[field](entity) end
        end
        for field, usual in pairs(AT_REST) do
            if get[field](entity) ~= usual then record[field] = get[field](entity) end
        end
        record.parent = get.parent(entity)
        record.offset = record.parent and get.offset(entity)
        record.number = get.number(entity) > 0 and get.number(entity) or nil
        list[i] = record
    end
    return { last_id = engine.last_entity_id(0), list = list }
end

---An entity whose kind is no longer defined is kept as it is, out of the game, for when it is again.
---@param saved table
function engine.restore_entities(saved)
    engine.clear_entities()
    live = {}
    for _, record in ipairs(saved.list) do
        local entity = engine.object(record.id)
        for field in next, entity do
            if field ~= "id" then rawset(entity, field, nil) end
        end
        create(record.kind, entity)
        for field, value in pairs(record) do
            if field == "model" then
                engine.keep_model(entity, value)
            elseif field == "number" then
                engine.set_player(value, entity)
            elseif field ~= "parent" then
                entity[field] = value
            end
        end
        conform(entity, kind_of(record.kind), kind_of(record.kind))
    end
    for i, record in ipairs(saved.list) do
        if record.parent then
            live[i].parent = record.parent
            live[i].offset = record.offset
        end
        engine.restore_joints(live[i])
    end
    engine.last_entity_id(saved.last_id)
    engine.settle_entities()
end
