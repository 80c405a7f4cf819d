---@meta
-- Written by `gloam docs stubs`.

---A position or a direction, in blocks. Y is up and north is -Z.
---@class Vec3
---@field x number
---@field y number
---@field z number
---@field dot fun(self: Vec3, other: Vec3): number
---@field cross fun(self: Vec3, other: Vec3): Vec3
---@field length fun(self: Vec3): number
---@field normalized fun(self: Vec3): Vec3
---@field floor fun(self: Vec3): Vec3
---@operator add(Vec3): Vec3
---@operator sub(Vec3): Vec3
---@operator mul(Vec3|number): Vec3
---@operator div(number): Vec3
---@operator unm: Vec3

---@param x number
---@param y number
---@param z number
---@return Vec3
function vec3(x, y, z) end

---How a block looks and behaves. By default it is a solid white cube.
---@class BlockDefinition
---@field shape? "none"|"cube"|"cross"|"boxes" A cross is two upright quads, for plants.
---@field boxes? number[][] For the shape `boxes`: each is `{x0, y0, z0, x1, y1, z1}`, in sixteenths.
---@field textures? SideTextures Names given to `textures.define`.
---@field grain? "x"|"y"|"z" The axis that the tops of the textures point along, as on a fallen log.
---@field tint? integer 0xRRGGBB, multiplied into the textures.
---@field climate? "none"|"grass"|"foliage"|"water" Which of a place's colours it takes on. An opaque block takes it where it is green.
---@field draw? "opaque"|"cutout"|"blend" A cut-out has holes; a blended block is see-through.
---@field opacity? number 0 to 1, for a blended block.
---@field metal? number 0 to 1: how much it reflects like metal.
---@field joins? string See-through cubes that share this name have no faces between them.
---@field light? integer[] The red, green and blue that it shines, each 0 to 15.
---@field solid? boolean Whether it stops bodies.
---@field fluid? boolean Whether it can be swum in and built into.
---@field shades? boolean Whether it ends direct sky light, as leaves and water do.
---@field seals? boolean Whether it stops all light without being a whole cube, as slabs do.

---What an importer makes of a name.
---@class ImportedLook
---@field definition? BlockDefinition How it looks.
---@field guessed? boolean Whether to tell the user that the name was not really known.

---A texture's name for each side. The most specific applies.
---@class SideTextures
---@field all? string Every side.
---@field side? string The four upright sides.
---@field east? string That side alone.
---@field west? string That side alone.
---@field top? string That side alone.
---@field bottom? string That side alone.
---@field south? string That side alone.
---@field north? string That side alone.

blocks = {}

---Adds one state of a block. The first state of a block is the one that its bare name stands for. (Rules side.)
---@param name string `namespace:name`, with any properties in brackets: `base:oak_log[axis=x]`.
---@param definition BlockDefinition How it looks and behaves.
function blocks.define(name, definition) end

---Says how blocks from other programs' files look. The latest importer is asked first. (Rules side.)
---@param look_up (fun(a: string, b: table<string, string>): ImportedLook?) Takes a name and its properties, and returns nil to pass.
function blocks.importer(look_up) end

textures = {}

---Makes a square block texture from its pixels. (View side.)
---@param name string What block definitions call it.
---@param pixels integer[] 0xRRGGBBAA for each, row by row from the top left.
function textures.define(name, pixels) end
