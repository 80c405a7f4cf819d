-- The one way that a block is broken, by hand, by a machine or by nature.
local goods = require("goods")
local inventory = require("inventory")
local space = require("space")

---@param at Vec3
---@param yields boolean Whether it leaves its item behind.
---@param specks? integer
return function(at, yields, specks)
    local block = blocks.at(at)
    if block.id == "base:air" then return end
    world.set_block(at, "base:air")
    if block.fluid then return end
    particles.emit(
        at + space.MIDDLE,
        { block = block.name, spread = vec3(0.7, 0.7, 0.7), speed = 2.5, count = specks or 16 }
    )
    if block.id == "base:chest" then inventory.remove_chest(at) end
    local item, count = goods.yield(block)
    if yields and item then inventory.drop(at + vec3(0.5, 0.25, 0.5), { item = item, count = count or 1 }) end
    events.emit("sandbox:broken", at, block)
end
