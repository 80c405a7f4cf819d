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
    { name = "white", colour = 0xf4f5f5 },
    { name = "orange", colour = 0xf07f22 },
    { name = "magenta", colour = 0xc450bb },
    { name = "light_blue", colour = 0x4cb4e0 },
    { name = "yellow", colour = 0xf8cc38 },
    { name = "lime", colour = 0x7cc22c },
    { name = "pink", colour = 0xf096b2 },
    { name = "gray", colour = 0x4a5054 },
    { name = "light_gray", colour = 0x9a9a94 },
    { name = "cyan", colour = 0x1f929a },
    { name = "purple", colour = 0x8236b4 },
    { name = "blue", colour = 0x3a44a8 },
    { name = "brown", colour = 0x7c5130 },
    { name = "green", colour = 0x5a7624 },
    { name = "red", colour = 0xad2e2a },
    { name = "black", colour = 0x232328 },
}

---For each, the shape of its head (art/plants.lua), and the colours of its petals and its middle.
---@type table<string, [string, integer, integer]>
colours.flowers = {
    poppy = { "cup", 0xe0352c, 0x33201c },
    dandelion = { "tuft", 0xf7d433, 0xf09c22 },
    oxeye_daisy = { "star", 0xf2f2ea, 0xf2c230 },
    cornflower = { "star", 0x5580ec, 0x2f44a8 },
    allium = { "globe", 0xbd7ae6, 0xe2bdf7 },
    blue_orchid = { "spray", 0x38b4f0, 0x90e0fc },
    azure_bluet = { "spray", 0xe0e8ec, 0xf0e080 },
    lily_of_the_valley = { "spray", 0xfafafa, 0xdce8d8 },
    red_tulip = { "cup", 0xe03830, 0xe03830 },
    orange_tulip = { "cup", 0xf08c28, 0xf08c28 },
    white_tulip = { "cup", 0xf0f0f0, 0xf0f0f0 },
    pink_tulip = { "cup", 0xf0b8e0, 0xf0b8e0 },
    wither_rose = { "cup", 0x342c28, 0x181410 },
    torchflower = { "cup", 0xf8a028, 0xa058c8 },
    open_eyeblossom = { "star", 0x9c94a0, 0xf88820 },
    closed_eyeblossom = { "tuft", 0x8c8490, 0x6c646c },
    golden_dandelion = { "tuft", 0xffe870, 0xe0a020 },
    sunflower = { "star", 0xfcd030, 0x6c4420 },
    lilac = { "spray", 0xc890d0, 0xe8c0e8 },
    rose_bush = { "spray", 0xd82828, 0x901818 },
    peony = { "globe", 0xe8b8f0, 0xf8e0f8 },
    pitcher_plant = { "cup", 0x7890e0, 0x5860b8 },
}

return colours
