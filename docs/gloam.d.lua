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
---@field shape? "none"|"cube"|"cross"|"parts" A cross is two upright quads, for plants.
---@field boxes? Box[] For the shape `parts`.
---@field quads? Quad[] For the shape `parts`.
---@field textures? SideTextures Names given to `textures.define`.
---@field grain? "x"|"y"|"z" The axis that the tops of the textures point along, as on a fallen log.
---@field tint? integer 0xRRGGBB, multiplied into the textures.
---@field climate? "none"|"grass"|"foliage"|"water" Which of a place's colours it takes on. An opaque block takes it where it is green.
---@field draw? "opaque"|"cutout"|"blend" A cut-out has holes; a blended block is see-through.
---@field opacity? number 0 to 1, for a blended block.
---@field metal? number 0 to 1: how much it reflects like metal.
---@field joins? string See-through blocks that share this name have no faces between them, and a box's `when` looks for it.
---@field light? integer[] The red, green and blue that it shines, each 0 to 15.
---@field solid? boolean Whether it stops bodies.
---@field fluid? boolean Whether it can be swum in and built into.
---@field shades? boolean Whether it ends direct sky light, as leaves and water do.
---@field seals? boolean Whether it stops all light without being a whole cube, as slabs do.
---@field waterlogged? boolean Whether water fills the rest of its cell.

---`{x0, y0, z0, x1, y1, z1}`, in sixteenths from 0 to 16. With no thickness it is a sheet.
---@class Box
---@field [integer] number
---@field texture? string In place of the block's.
---@field tint? integer In place of the block's.
---@field shift? number[] Moves it, textures and all, by at most 16.
---@field when? "east"|"west"|"up"|"down"|"south"|"north" It shows only if the block on this side has the same `joins` or, for a solid block, is whole.

---What an importer makes of a name.
---@class ImportedLook
---@field definition? BlockDefinition How it looks.
---@field guessed? boolean Whether to tell the user that the name was not really known.
---@field pack? string What resource packs call its material, such as `oak_planks`.
---@field pack_parts? table<string, string> The same, for any of its textures that is something else.

---A two-sided sheet: x, y and z of four corners in sixteenths, anticlockwise from its texture's lower left.
---@class Quad
---@field [integer] number
---@field texture? string In place of the block's.
---@field tint? integer In place of the block's.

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

world = {}

---Replaces one block. Reads see it at once. (Rules side.)
---@param at Vec3 Its position.
---@param name string A defined block, or one that the world already has. Properties that are left out take their defaults.
function world.set_block(at, name) end

---Replaces every block of a box that touches at most 65,536 chunks. (Rules side.)
---@param low Vec3 One corner, which is included.
---@param high Vec3 The opposite corner, which is included too.
---@param name string As for `world.set_block`.
function world.fill(low, high, name) end

---Tells what is at a position, and waits for its chunk if need be. (Rules side.)
---@param at Vec3 Its position.
---@return string name With all its properties, such as `base:oak_log[axis=y]`.
function world.get_block(at) end

---Tells the light at a position. It is current after any edit. (Rules side.)
---@param at Vec3 Its position.
---@return integer sky From 0 to 15, whatever the hour.
---@return integer red From blocks that shine, 0 to 15.
---@return integer green Likewise.
---@return integer blue Likewise.
function world.light(at) end

---Tells what the terrain is generated from. (Rules side.)
---@return string? seed In decimal digits, as a Lua number cannot hold every seed. Nil if nothing is generated.
function world.seed() end

---Returns once the world as it is now would survive a crash. If it fails, the last save stays whole. (Rules side.)
function world.save() end

---Tells the time, for measuring. (Rules side.)
---@return number seconds Of wall-clock time since the script started.
function os.clock() end

blocks = {}

---Adds one state of a block. The first state of a block is the one that its bare name stands for. (Rules side.)
---@param name string `namespace:name`, with any properties in brackets: `base:oak_log[axis=x]`.
---@param definition BlockDefinition How it looks and behaves.
function blocks.define(name, definition) end

---Says how blocks from other programs' files look. The latest importer to answer is believed. Only the base pack has this. (Rules side.)
---@param look_up (fun(a: string, b: table<string, string>): ImportedLook?) Takes a name and its properties, and returns nil to pass.
function blocks.importer(look_up) end

---Gives Minecraft's names for other blocks. They lend those blocks their look, and go into `.schem` files. Only the base pack has this. (Rules side.)
---@param translate (fun(a: string, b: table<string, string>): string?) Takes a name and its properties, and returns nil to pass.
function blocks.translator(translate) end

textures = {}

---Makes a square block texture from its pixels. (View side.)
---@param name string What block definitions call it.
---@param pixels integer[] 0xRRGGBBAA for each, row by row from the top left.
function textures.define(name, pixels) end
