-- The pictures of docs/lighting.md: gloam test docs/gallery -o docs/images

local window = {}
for i = 0, 128 * 128 - 1 do
    local x, y = (i % 128 - 63.5) / 4, (math.floor(i / 128) - 63.5) / 4
    local radius, turn = math.sqrt(x * x + y * y), (math.atan2(y, x) / math.pi * 4 + 8.5) % 8
    local is_lead = math.abs(radius - 5) < 0.5 or radius > 5 and math.abs(turn % 1 - 0.5) * radius < 0.9
    local pane = radius < 5 and 0xffe0a0ff or ({ 0xff6050ff, 0x70a0ffff })[math.floor(turn + 0.5) % 2 + 1]
    window[i + 1] = is_lead and 0x000000ff or pane
end
textures.define("gallery:window", window)

entities.define("bulb", { model = "base:white_lamp", scale = 0.4, glow = 1, gravity = 0 })
