-- A stone floor in the sky, with a survivor on it. Its top is at y = 0 of `yard.at`.
local yard = {}

function yard.at(x, y, z) return vec3(x, 300 + y, z) end
function yard.put(x, y, z, name) world.set_block(yard.at(x, y, z), "base:" .. name) end
function yard.fill(x0, y0, z0, x1, y1, z1, name)
    local low, high = yard.at(x0, y0, z0), yard.at(x1, y1, z1)
    world.fill(low, high, "base:" .. name)
end
function yard.block(x, y, z) return (world.get_block(yard.at(x, y, z)):gsub("^base:", "")) end
function yard.aim(x, y, z) player.look = yard.at(x, y, z) - player.eye end
function yard.hold(item, count) player.bag[player.slot] = { item = item, count = count or 1 } end

function yard.expect(actual, wanted)
    if actual ~= wanted then error(("expected %s, but found %s"):format(tostring(wanted), tostring(actual)), 2) end
end

yard.fill(-20, -1, -20, 20, -1, 20, "stone")
player.creative, player.flying, player.bag = false, false, items.slots(36)
player.position, player.home = yard.at(0.5, 0, 0.5), yard.at(0.5, 0, 0.5)
test.step(2)

return yard
