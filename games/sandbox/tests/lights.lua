local inventory = require("inventory")

local function lights_in_a_frame()
    local found, real = {}, draw.light
    rawset(draw, "light", function(at, light)
        found[#found + 1] = at
        real(at, light)
    end)
    test.step()
    rawset(draw, "light", real)
    return found
end

assert(#lights_in_a_frame() == 0)
for _, item in ipairs({ "base:torch", "base:glowstone", "sandbox:lava_bucket", "base:jack_o_lantern" }) do
    player.bag[player.slot] = { item = item, count = 1 }
    local held = lights_in_a_frame()
    assert(#held == 1 and held[1]:distance(player.eye) < 1, item)
    player.bag[player.slot] = false
    inventory.drop(player.position + vec3(5, 9, 0), { item = item, count = 1 })
    local dropped = lights_in_a_frame()
    assert(#dropped == 1 and dropped[1]:distance(player.position + vec3(5, 9, 0)) < 1, item)
    entities.near(player.position, 20, "drop")[1]:remove()
end
player.bag[player.slot] = { item = "sandbox:water_bucket", count = 1 }
assert(#lights_in_a_frame() == 0)

local piston = player.position:floor() + vec3(0, 20, 0)
world.set_block(piston + vec3(1, 0, 0), "base:red_lamp")
world.set_block(piston, "base:piston[facing=east,extended=false]")
world.set_block(piston - vec3(1, 0, 0), "base:power_block")
test.step(7)
local first, second = lights_in_a_frame()[1], lights_in_a_frame()[1]
assert(first.x > piston.x + 1.5 and second.x > first.x and second.x < piston.x + 2.5)
