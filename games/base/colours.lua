-- The colours that blocks come in.
local colours = {}

---@class Wood
---@field name string
---@field planks integer
---@field bark integer
---@field leaves integer
---@field accent? integer Of some of the leaves.

---@type Wood[]
colours.woods = {
    { name = "oak", planks = 0xb08c56, bark = 0x715637, leaves = 0x53853a },
    { name = "birch", planks = 0xd0bd85, bark = 0xd5d2c5, leaves = 0x7ba63f, accent = 0x98b547 },
    { name = "spruce", planks = 0x7a5a36, bark = 0x4d3722, leaves = 0x356342 },
    { name = "jungle", planks = 0xaa7a56, bark = 0x5f4c25, leaves = 0x3f9430 },
    { name = "acacia", planks = 0xb26438, bark = 0x6f675c, leaves = 0x748f34 },
    { name = "dark_oak", planks = 0x4d3320, bark = 0x41321f, leaves = 0x3a722a },
    { name = "mangrove", planks = 0x7d3a34, bark = 0x57452c, leaves = 0x52882e },
    { name = "cherry", planks = 0xe0b0a8, bark = 0x47303a, leaves = 0xe9a3c2, accent = 0xf5cbdc },
}

---In the order of Minecraft's numbers for them.
---@type { name: string, colour: integer }[]
colours.dyes = {
    { name = "white", colour = 0xf4f5f5 }, { name = "orange", colour = 0xf07f22 },
    { name = "magenta", colour = 0xc450bb }, { name = "light_blue", colour = 0x4cb4e0 },
    { name = "yellow", colour = 0xf8cc38 }, { name = "lime", colour = 0x7cc22c },
    { name = "pink", colour = 0xf096b2 }, { name = "gray", colour = 0x4a5054 },
    { name = "light_gray", colour = 0x9a9a94 }, { name = "cyan", colour = 0x1f929a },
    { name = "purple", colour = 0x8236b4 }, { name = "blue", colour = 0x3a44a8 },
    { name = "brown", colour = 0x7c5130 }, { name = "green", colour = 0x5a7624 },
    { name = "red", colour = 0xad2e2a }, { name = "black", colour = 0x232328 },
}

return colours
