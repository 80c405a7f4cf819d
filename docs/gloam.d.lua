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
---@field yaw fun(self: Vec3): number
---@field distance fun(self: Vec3, other: Vec3): number
---@field lerp fun(self: Vec3, other: Vec3, share: number): Vec3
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

---An action, as one player has it.
---@class Action
---@field name string As it was defined.
---@field title string What players see.
---@field controls string[] What they do it with.

---More about an action.
---@class ActionOptions
---@field title? string What the controls screen calls it. By default it is made from the name.
---@field second? string[] Keys for a second player at the same keyboard.

---A part of a behaviour tree. A plain function of the entity and the seconds in a tick is one too: it gives true or nothing when it is done, false when it fails, and "running" to be called again in the next tick.
---@class Behaviour

---The surface of one kind of land.
---@class Biome
---@field where? Noise It lies where this is above zero. The first biome to claim a place has it, or else the last.
---@field top? string The top block; grass by default.
---@field under? string Those beneath it, and the bed of the sea; dirt by default.
---@field depth? integer How many of those there are; 3 by default.
---@field tint? integer 0xRRGGBB for grass and leaves, with 0x808080 as no change.
---@field plants? table<string, number> The chance of each block standing on the top block.
---@field trees? table<string, number> The chance of each in a plot of 4 by 4: see [Making games](games.md#terrain).

---A block as the rules see it.
---@class Block
---@field name string With all its properties.
---@field id string Without them.
---@field properties table<string, string> Such as `facing = "north"`.
---@field solid boolean Whether it stops bodies.
---@field fluid boolean Whether it can be swum in.
---@field whole boolean Whether it is an opaque cube.
---@field light integer The brightest of the colours that it shines, 0 to 15.
---@field light_colour integer Of that light, as 0xRRGGBB.

---How a block looks and behaves. By default it is a solid white cube.
---@class BlockDefinition
---@field shape? "none"|"cube"|"cross"|"parts" A cross is two upright quads, for plants.
---@field boxes? Box[] For the shape `parts`.
---@field quads? Quad[] For the shape `parts`.
---@field textures? SideTextures Names given to `textures.define`, or the game's own `.png` files.
---@field grain? "x"|"y"|"z" The axis that the tops of the textures point along, as on a fallen log.
---@field tint? integer 0xRRGGBB, multiplied into the textures.
---@field climate? "none"|"grass"|"foliage"|"water" Which of a place's colours it takes on. An opaque block takes it where it is green.
---@field draw? "opaque"|"cutout"|"blend" A cut-out has holes; a blended block is see-through.
---@field blend? "alpha"|"add"|"multiply"|"glass" For a blended block: whether it covers what is behind it, adds to it, multiplies it, or colours it as stained glass does.
---@field opacity? number 0 to 1, for a blended block.
---@field metal? number 0 to 1: how much it reflects like metal.
---@field joins? string See-through blocks that share this name have no faces between them, and a box's `when` looks for it.
---@field light? integer[] The red, green and blue that it shines, each 0 to 15.
---@field solid? boolean Whether it stops bodies.
---@field fluid? boolean Whether it can be swum in and built into.
---@field shades? boolean Whether it ends direct sky light, as leaves and water do.
---@field seals? boolean Whether it stops all light without being a whole cube, as slabs do.
---@field waterlogged? boolean Whether water fills the rest of its cell.
---@field level? number For a blended fluid, how many sixteenths high it stands; 14 by default.

---How a camera hangs behind what it looks at.
---@class Boom
---@field distance? number 5 by default.
---@field offset? Vec3 Moves what it looks at: to the camera's right, up, and back.
---@field lag? number The seconds by which it trails; none by default.
---@field avoids_walls? boolean Whether it comes closer where a block is in the way, as it does by default.
---@field yaw? number Of the way that it looks, unless that is the player's.
---@field pitch? number Likewise; -20 by default, which is downwards.

---`{x0, y0, z0, x1, y1, z1}`, in sixteenths from 0 to 16. With no thickness it is a sheet.
---@class Box
---@field [integer] number
---@field texture? string In place of the block's.
---@field tint? integer In place of the block's.
---@field shift? number[] Moves it, textures and all, by at most 16.
---@field when? "east"|"west"|"up"|"down"|"south"|"north" It shows only if the block on this side has the same `joins` or, for a solid block, is whole.

---One shape of a sculpture.
---@class Brush
---@field shape? "sphere"|"box"|"capsule"|"cylinder"|"ring" A sphere by default. A cylinder stands upright, and a ring lies flat.
---@field at? Vec3 Its middle, or one end of a capsule.
---@field to? Vec3 The other end of a capsule.
---@field radius? number For a box, that of its edges.
---@field size? Vec3 Of a box. A cylinder's height and a ring's thickness are its y.
---@field blend? number How wide its joint with the brushes before it is rounded, up to 32.
---@field cut? boolean Takes away from them instead.

---A puff of small cubes.
---@class Burst
---@field count? number 12 by default.
---@field colour? integer 0xRRGGBB.
---@field block? string Takes the colour from a block.
---@field spread? Vec3 The size of the box that they start in.
---@field velocity? Vec3 What they all start with.
---@field speed? number The most that each adds to that, in any direction; 3 by default.
---@field gravity? number 14 by default. Below zero they rise.
---@field size? number 0.12 by default.
---@field seconds? number How long they last; 0.8 by default.
---@field glow? number 0 to 1: how bright they are in the dark.
---@field opacity? number Below 1 they are see-through, as smoke is.
---@field blend? "alpha"|"add"|"multiply"|"glass" As in `BlockDefinition`. `add` suits sparks and flames.

---A `Framing` on a path. What is left out is as in the key before.
---@class CameraKey
---@field position? Vec3 With this, the player's own model is drawn too.
---@field look_at? Vec3 The point in the middle of the view.
---@field fov? number The vertical field of view, in degrees.
---@field roll? number Degrees clockwise.
---@field seconds? number When the camera passes it; by default 4 after the last.

---A thing that is not a block.
---@class Entity
---@field alive boolean False once it has been removed, or while its player is away. It cannot be set.
---@field position Vec3 The middle of its base, in the world.
---@field velocity Vec3 Blocks a second, up to 600.
---@field width number Of its box, which is square and does not turn. 0.5 by default.
---@field height number Of its box. 0.5 by default.
---@field gravity number 28 by default. With 0 it keeps its velocity.
---@field friction number How quickly the ground slows it. 8 by default.
---@field bounce number The share of its speed that it rebounds with.
---@field step_height number How high a ledge it walks up.
---@field collides boolean Whether blocks and rigid bodies stop it, as they do by default.
---@field flying boolean Whether it is free of gravity.
---@field on_ground boolean Whether it stands on a block. It cannot be set.
---@field against_wall boolean Whether it has just run into one. It cannot be set.
---@field in_fluid boolean Whether it is swimming. It cannot be set.
---@field impact number The speed that it has just landed at, or 0. It cannot be set.
---@field mass number Kilograms. With any it is a [rigid body](physics.md), unless it is a player or has a parent. 0 by default.
---@field shape "box"|"ball"|"capsule" A rigid body's: `box`, or a `ball` or an upright `capsule` of its width.
---@field depth number Of a rigid box, from front to back. With 0 it is its width.
---@field spin Vec3 A rigid body's degrees a second, anticlockwise about each of the world's axes.
---@field parent? Entity The entity that it moves, turns and is removed with. A child does not move by itself.
---@field offset Vec3 Its position as its parent sees it.
---@field yaw number Degrees to the right from north, or from its parent's front.
---@field pitch number Degrees that its front is lifted.
---@field roll number Degrees that its right side is lowered.
---@field scale number Of its model and its children, but not of its box.
---@field model string The name of a model, an item or a block. With "" it is not drawn.
---@field tint integer 0xRRGGBB, multiplied into its model.
---@field glow number 0 to 1: how bright it is in the dark.
---@field opacity number Below 1 it is see-through, and casts no shadow.
---@field blend "alpha"|"add"|"multiply"|"glass" As in `BlockDefinition`. Any but `alpha` makes it see-through.
---@field visible boolean Whether it is drawn.
---@field number integer Its player's, from 1 to 4; or 0. It cannot be set.
---@field look Vec3 The way that its player looks, of length one. Setting it turns them.
---@field eye Vec3 Where its player sees from. It cannot be set.
---@field eye_height number Above its position. 1.62 by default.
---@field id integer Never used again in this world.
---@field kind string The name given to `entities.define`.
---@field scene? string The scene whose end removes it. Set it to nil to keep the entity.
---@field joints? table[] What `physics.join` has made, kept so that it is saved.
---@field lifetime? number The seconds that are left before it is removed. They run wherever it is.
---@field [string] any
local Entity = {}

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

---How a texture takes the light. Each map is the name of another texture, or of itself.
---@class Finish
---@field normal? string A normal map, in which green is up.
---@field height? string A map of bumps: brighter is higher.
---@field depth? number Of those bumps, in blocks; 0.1 by default.
---@field roughness? number From 0, a mirror, to 1, which is matte and the default.
---@field roughness_map? string Its brightness multiplies that.
---@field emissive? string It glows where this is bright, and nowhere else.
---@field glow_from? number The brightness, 0 to 1, at which that begins.

---Where a view is seen from. What is left out is as the player's eye has it.
---@class Framing
---@field position? Vec3 With this, the player's own model is drawn too.
---@field look_at? Vec3 The point in the middle of the view.
---@field fov? number The vertical field of view, in degrees.
---@field roll? number Degrees clockwise.

---What `game.toml` says.
---@class GameInfo
---@field name string Of the game.
---@field tagline string Shown under it.
---@field players integer The most that may share a screen.
---@field saves "one"|"many"|"none" How many worlds it keeps.

---What a ray has met: a block or an entity.
---@class Hit
---@field point Vec3 Where.
---@field distance number How far along the ray.
---@field block? Vec3 The block's position.
---@field name? string The block's name.
---@field normal? Vec3 Out of the side that was met, so `block + normal` is the cell in front.
---@field entity? Entity The entity.

---What an importer makes of a name.
---@class ImportedLook
---@field definition? BlockDefinition How it looks.
---@field guessed? boolean Whether to tell the user that the name was not really known.
---@field pack? string What resource packs call its material, such as `oak_planks`.
---@field pack_parts? table<string, string> The same, for any of its textures that is something else.

---An item as `items.get` gives it.
---@class Item
---@field name string As it was defined.
---@field title string What players see.
---@field stack integer How many fit in one slot.
---@field data table The game's own.
---@field is_block boolean Whether a block has its name.

---How an item looks and stacks. Every block is an item already, under its name without properties.
---@class ItemDefinition
---@field title? string What players see. By default it is made from the name.
---@field texture? string A picture, which is given thickness in the world.
---@field model? string Or a model or a block to look like.
---@field stack? integer How many fit in one slot; 64 by default.
---@field data? table Whatever the game wants to know about it.

---How two bodies are joined. Angles and distances count from where they are then.
---@class JointOptions
---@field kind? "ball"|"hinge"|"slider"|"fixed" `ball` by default, which turns any way.
---@field at? Vec3 Its place in the world; by default, the middle of the first body.
---@field axis? Vec3 What a hinge turns about, anticlockwise, or a slider runs along; up by default.
---@field low? number The least that a hinge turns, in degrees, or a slider runs, in blocks.
---@field high? number The most.
---@field motor? number Drives it at so many of those a second.
---@field strength? number The motor's greatest torque or force; 10,000 by default.

---A light that may move. See [Light and shadow](lighting.md#moving-lights).
---@class Light
---@field kind? "point"|"spot"|"directional" `point` by default.
---@field mode? "realtime"|"baked"|"mixed" Where light is [baked](traced-light.md#baking), all of a `baked` one is, and the bounce of a `mixed` one. Those should keep still. `realtime` by default.
---@field direction? Vec3 The way that it shines; down by default.
---@field colour? integer|string White by default.
---@field brightness? number How bright it makes white at one block, were it a point. Daylight is about 1. By default 8, or 1 if directional.
---@field range? number Where it has faded to nothing; 12 by default.
---@field radius? number A larger light is less harsh close by; 1 by default.
---@field angle? number Degrees from the middle of a spot to its edge; 30 by default.
---@field softness? number The share of that angle over which it fades; 0.3 by default.
---@field cookie_size? number The blocks after which a directional light's cookie repeats; 8 by default.
---@field cookie? string A texture that it shines through. A point light has it on all six sides.
---@field shadows? boolean If false, it passes through everything.

---`{x0, y0, z0, x1, y1, z1}`, in sixteenths of a block from the middle of the model's base. Its front is towards -z.
---@class ModelBox
---@field [integer] number
---@field texture? string Stretched over each side.
---@field tint? integer 0xRRGGBB.

---What a model is made of: one of the first four.
---@class ModelSource
---@field boxes? ModelBox[] Coloured boxes.
---@field file? string A `.vox`, or any other file of blocks, up to 128 along a side.
---@field texture? string A picture, which is given thickness.
---@field like? string Another model, an item or a block.
---@field voxel? number How large each of a file's blocks is; 1/16 by default.

---What a world is made with.
---@class NewWorld
---@field name? string Any text, up to 200 bytes.
---@field seed? string A whole number in digits, or any other text. By default it is random.
---@field options? any A table for `game.options`.

---A value for every place. `+`, `-`, `*` and `/` join it with others, and with numbers; `^` takes a whole power.
---@class Noise
---@operator add(Noise|number): Noise
---@operator sub(Noise|number): Noise
---@operator mul(Noise|number): Noise
---@operator div(Noise|number): Noise
---@operator pow(integer): Noise
---@operator unm: Noise

---The grain of a noise.
---@class Octaves
---@field wavelength? number Of its largest bumps, in blocks; 64 by default.
---@field height? number For `noise.perlin`, the wavelength up and down, if it differs.
---@field octaves? integer Layers of detail, each half the size of the last; 1 by default.
---@field gain? number How strong each is beside the last; 0.5 by default.
---@field seed? integer Tells apart noises that are otherwise alike.

---The edge of a rectangle.
---@class Outline
---@field radius? number Of its corners. Half its side makes a circle.
---@field border? number Draws only this much of its edge.

---Who a path is for. Sizes count whole cells.
---@class PathOptions
---@field width? integer 1 by default. A wider one is centred on its cell, or if even on the cell's south-east corner.
---@field height? integer 2 by default.
---@field jump? integer How high a ledge it gets up; 1 by default.
---@field drop? integer How far it will fall; 3 by default.
---@field budget? integer How many cells to try; 400,000 by default, which takes some 50 ms.
---@field swims? boolean Whether it goes through water, as it does by default. It never goes through lava.
---@field flies? boolean Whether it needs no ground.
---@field diagonal? boolean Whether it steps diagonally, as it does by default. It cuts no corner.
---@field partial? boolean If it cannot arrive, gives the path to the nearest cell that it found.

---How a structure is put down.
---@class Placement
---@field turns? integer Quarter turns clockwise, seen from above. Stairs and logs turn with it.
---@field air? boolean Whether its air replaces what is there. By default it does not.

---How a model is drawn. The first eight are as in `Entity`.
---@class Placing
---@field yaw? number Degrees to the right.
---@field pitch? number Degrees up.
---@field roll? number Degrees over to the right.
---@field scale? number 1 by default.
---@field tint? integer 0xRRGGBB.
---@field glow? number 0 to 1.
---@field opacity? number 0 to 1.
---@field blend? "alpha"|"add"|"multiply"|"glass" How it is see-through.
---@field on_camera? boolean It counts from the camera, with x to the right and -z ahead, as a held tool does.

---A two-sided sheet: x, y and z of four corners in sixteenths, anticlockwise from its texture's lower left.
---@class Quad
---@field [integer] number
---@field texture? string In place of the block's.
---@field tint? integer In place of the block's.

---What a ray meets.
---@class RayOptions
---@field fluids? boolean Whether it stops at water and lava. By default it does not.
---@field entities? boolean Whether it stops at entities, as it does by default. It passes through triggers.
---@field ignore? Entity One to pass through, with its children, such as the player who is looking.

---One of the player's worlds of this game.
---@class SavedWorld
---@field id string For `app.open_world`.
---@field name string As the player gave it.
---@field played string When it was last saved.

---A level, or another stage of a game. The entities and timers that are made in it end with it, but for those that `join` and `leave` make. Blocks stay: see `world.regenerate`.
---@class Scene
---@field enter? (fun(data: any)) As it begins, but not when a world is opened in it.
---@field leave? (fun()) As it ends.
---@field update? (fun(seconds: number)) In each tick.
---@field draw? (fun(player: Entity)) For each view of each frame.

---A menu. While one is open, its player's controls work it and not the game, and the mouse is free.
---@class Screen
---@field draw (fun(player: Entity, data: any)) Its widgets. There is no player before a world is opened.
---@field pauses? boolean Whether the game stands still while it is open, or lies under the one that is. Each `input.send` still runs one tick.
---@field stays? boolean Whether Escape and a pad's B leave it open.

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

---How well an entity sees.
---@class SightOptions
---@field range? number 32 by default.
---@field angle? number Degrees to either side of its front; all round by default.

---What a game says of its sky, in place of the settings of the same names.
---@class Sky
---@field day_minutes? number The length of a day. 0 stops the clock.
---@field clouds? number How much of the sky has cloud, from 0 to 1.
---@field haze? number Multiplies the thickness of the air.
---@field darkest? number The light where there is none. Daylight is about 1.

---What is in one slot. An inventory is a list of these, with `false` for each empty slot.
---@class Stack
---@field item string Its name.
---@field count integer At least one.
---@field wear? number From 0 to 1; `ui.grid` shows what is left as a bar.
---@field title? string What `ui.grid` says of it, in place of the item's title.
---@field faded? boolean Whether `ui.grid` draws it dimly.

---How a widget or a container looks and is placed. Lengths are in the units of `draw.size`.
---@class Style
---@field anchor? "top_left"|"top"|"top_right"|"left"|"center"|"right"|"bottom_left"|"bottom"|"bottom_right" For one that is in no container: where in the view it goes. The middle by default.
---@field x? number Moves it right from there.
---@field y? number Moves it down from there.
---@field width? number By default it fits its contents, or fills its column.
---@field height? number By default it fits its contents.
---@field grow? boolean It takes the room that is left in its row or column.
---@field gap? number Between a container's children; 8 by default.
---@field padding? number Round them.
---@field align? "left"|"center"|"right" Of text, or of a container's children, which then keep their own widths.
---@field background? integer|string A colour behind it.
---@field colour? integer|string Of text, a bar or an icon.
---@field size? number Of text, an icon or a grid's slots.
---@field font? string As in `TextStyle`.
---@field bold? boolean Whether text is.
---@field dim? boolean Text in the theme's quieter colour.
---@field primary? boolean A button that stands out, and has the focus at first.
---@field disabled? boolean It cannot be used.
---@field hint? string|number Quiet text: on a button's right, or in a field that is empty.
---@field id? string Keeps the focus on it when others of its kind come and go before it.

---A game's own terrain.
---@class Terrain
---@field height? Noise|number Ground fills what is below this, up to 8,192. Without it there is none.
---@field carve? Noise Ground is taken away where this is above zero, for caves and floating islands.
---@field bottom? integer There is nothing below this; -128 by default.
---@field rock? string What lies under the soil; stone by default.
---@field sea_level? integer The sea fills what is above the ground and below this. Without it there is none.
---@field sea? string Water by default.
---@field biomes? Biome[] Plain grass by default.
---@field veins? Vein[] Later ones lie over earlier ones.

---How text is drawn.
---@class TextStyle
---@field size? number 17 by default.
---@field colour? integer|string White by default.
---@field bold? boolean Whether it is.
---@field font? string `mono`, or a `.ttf` or `.otf` of the game's. What it lacks comes from the system's fonts.
---@field align? "left"|"center"|"right" Which part of each line is at x.
---@field width? number At which it wraps.
---@field shadow? boolean Helps it to be read over the world.

---The look of every widget, those of the ready-made screens included.
---@class Theme
---@field text? integer|string The colour of text.
---@field dim? integer|string Of quieter text.
---@field accent? integer|string Of the focus, bars and primary buttons.
---@field on_accent? integer|string Of text on that.
---@field panel? integer|string Of panels.
---@field control? integer|string Of buttons.
---@field hollow? integer|string Of slots, fields and tracks.
---@field radius? number Of corners; 8 by default.
---@field size? number Of text; 17 by default.
---@field font? string As in `TextStyle`.

---A block that takes the place of rock.
---@class Vein
---@field block string Which.
---@field where Noise It lies where this is above zero.

---Runs a game's code when things happen.
events = {}

---Saved state, and the game's own clock.
game = {}

---Runs code later, again and again, or as a script that waits.
timer = {}

---Levels, and other stages of a game.
scenes = {}

---Kinds of block, and how they behave.
blocks = {}

---Reads and changes blocks.
world = {}

---Puts buildings and models from files into the world.
structures = {}

---Finds ways, sees and hears, and decides. See [Characters that think](ai.md).
ai = {}

---What lies where nothing has been built.
terrain = {}

---Makes the graphs that terrain follows.
noise = {}

---Things that are carried, and inventories of them.
items = {}

---Makes and finds things that are not blocks.
entities = {}

---Joins rigid bodies. See [Physics](physics.md).
physics = {}

---Finds the players, who are entities of the kind `player`.
players = {}

---The time of day, and the weather.
sky = {}

---Actions, which a game names and players rebind.
input = {}

---Pictures that are made by code, and how any texture takes the light.
textures = {}

---What entities look like. Every block and item is a model already.
models = {}

---Dust, sparks and splashes.
particles = {}

---The view that is being drawn. Unless a game moves it, it is at the player's eye.
camera = {}

---Shapes, pictures and text over the view, and things in it that last one frame.
draw = {}

---Widgets, laid out in rows and columns. They are declared anew in each frame.
ui = {}

---Menus: the ready-made ones, and a game's own.
screens = {}

---Worlds, local players and the program itself, for a game's own menus.
app = {}

---What a player chooses. It is kept in their own folder.
settings = {}

---Plays a game from its `tests/*.lua`, where any function may be called and `player` is the first player.
test = {}

---Adds one state of a block. The first state of a block is the one that its bare name stands for. Call it as the game loads.
---@param name string `namespace:name`, with any properties in brackets: `mine:beam[axis=x]`.
---@param definition BlockDefinition How it looks and behaves.
function blocks.define(name, definition) end

---Lists the blocks that have been defined, the base pack's first. Call it anywhere.
---@return string[] names Without properties.
function blocks.list() end

---Replaces one block. Reads see it at once. Call it in the rules.
---@param at Vec3 Its position.
---@param name string A defined block, or one that the world already has. Properties that are left out take their defaults.
function world.set_block(at, name) end

---Replaces every block of a box that touches at most 65,536 chunks. Call it in the rules.
---@param low Vec3 One corner, which is included.
---@param high Vec3 The opposite corner, which is included too.
---@param name string As for `world.set_block`.
function world.fill(low, high, name) end

---Tells what is at a position, and waits for its chunk if need be. Call it in the rules, or while drawing.
---@param at Vec3 Its position.
---@return string name With all its properties, such as `base:oak_log[axis=y]`.
function world.get_block(at) end

---Tells the light at a position. It is current after any edit. Call it in the rules, or while drawing.
---@param at Vec3 Its position.
---@return integer sky From 0 to 15, whatever the hour.
---@return integer red From blocks that shine, 0 to 15.
---@return integer green Likewise.
---@return integer blue Likewise.
function world.light(at) end

---Finds where something dropped from the sky would land. Leaves and water count as ground; glass and plants do not. Call it in the rules, or while drawing.
---@param x number East.
---@param z number South.
---@return Vec3? at The middle of the top of that block, or nil over a void.
function world.surface(x, z) end

---Finds the first block or entity along a ray. It follows blocks' shapes. Call it in the rules, or while drawing.
---@param from Vec3 Where it starts.
---@param direction Vec3 Of any length.
---@param reach number At most 4,096 blocks.
---@param options RayOptions? What it meets.
---@return Hit? hit Nil if there is nothing within reach.
function world.raycast(from, direction, reach, options) end

---Tells what the terrain is generated from. Call it in the rules, or while drawing.
---@return string? seed In decimal digits, as a Lua number cannot hold every seed. Nil if nothing is generated.
function world.seed() end

---Makes the world survive a crash: under `exec` before it returns, and in a game as the tick ends. If it fails, the last save stays whole. Call it in the rules.
function world.save() end

---Has light [baked](traced-light.md#baking) in a box, in place of any earlier one: in a game in the background, and under `exec` when the script ends. The box and the light are saved with the world. Call it as the game loads, or in the rules.
---@param low Vec3? One corner, which is included. With neither, no light is baked any more.
---@param high Vec3? The opposite corner.
function world.bake(low, high) end

---Tells the time, for measuring. Rules that act on it cannot be replayed: use `game.time`. Call it anywhere.
---@return number seconds Of wall-clock time since the script started.
function os.clock() end

---Fills a smooth form, up to 512 blocks across, that is made of blended shapes. With air, it carves. Call it in the rules.
---@param brushes Brush[] Each is joined to those before it.
---@param name string As for `world.set_block`.
---@param melt number? How wide its joint with the ground that is there is rounded, up to 32.
function world.sculpt(brushes, name, melt) end

---Puts a box back as the terrain has it now, or to air in a world that has none. It may touch 4,096 chunks. Call it in the rules.
---@param low Vec3 One corner, which is included.
---@param high Vec3 The opposite corner, which is included too.
function world.regenerate(low, high) end

---Puts the blocks of a file into the world. They keep their own names. Call it in the rules.
---@param file string In the game's folder, of any kind that `gloam info` reads.
---@param at Vec3 Where its low corner goes.
---@param placement Placement? How.
function structures.place(file, at, placement) end

---Measures a file's blocks. Call it anywhere.
---@param file string As for `structures.place`.
---@return Vec3 size Before any turns.
function structures.size(file) end

---Finds a shortest path. A diagonal step counts as √2, and each block up or down as one more. Call it in the rules, or while drawing.
---@param from Vec3 Where its feet are. A little way up in the air counts as the ground below.
---@param to Vec3 Likewise.
---@param options PathOptions? Who it is for.
---@return Vec3[]? path The cells stood in, both ends included; or nil if there is no way within the budget.
function ai.find_path(from, to, options) end

---Orders stops into a short closed tour, by straight-line distance. It is usually within 1% of the best. Call it anywhere.
---@param points Vec3[] At most 10,000.
---@return integer[] order Their indices, from 1.
function ai.route(points) end

---Describes a block. The table is shared: do not change it. Call it anywhere.
---@param name string As for `world.set_block`.
---@return Block block What it is.
function blocks.get(name) end

---Describes the block at a position, as `blocks.get` does. Call it in the rules, or while drawing.
---@param at Vec3 Its position.
---@return Block block What it is.
function blocks.at(at) end

---Changes some properties of a block's name. Those that the block does not have are passed over. Call it anywhere.
---@param name string As for `world.set_block`.
---@param changes table<string, string|integer|boolean> The new values.
---@return string name With all its properties.
function blocks.with(name, changes) end

---Finds the entities whose boxes reach into a sphere. Call it in the rules, or while drawing.
---@param at Vec3 Its middle.
---@param radius number In blocks.
---@param kind string? Only those of this kind.
---@return Entity[] found Nearest first.
function entities.near(at, radius, kind) end

---Finds the entities whose boxes overlap a box. Call it in the rules, or while drawing.
---@param low Vec3 One corner.
---@param high Vec3 The opposite corner.
---@param kind string? Only those of this kind.
---@return Entity[] found Oldest first.
function entities.in_box(low, high, kind) end

---Takes it and its children out of the game. Their fields can be read until the tick ends. Call it in the rules.
function Entity:remove() end

---Has it walk, swim or fly for this tick. Call it every tick. Call it in the rules.
---@param velocity Vec3 What it speeds up towards. Its y counts only in a fluid or in flight.
---@param jump number How many blocks high to jump, if it has a footing; or 0.
function Entity:walk(velocity, jump) end

---Tells whether a block would be inside its box. Call it in the rules, or while drawing.
---@param at Vec3 Where the block would be.
---@param name string Which block. One that is not solid overlaps nothing.
---@return boolean overlaps Touching does not count.
function Entity:overlaps(at, name) end

---Gives a rigid body an impulse. For a steady force, give the force times `seconds` in each tick. Call it in the rules.
---@param impulse Vec3 Kilograms times blocks a second.
---@param at Vec3? Where, in the world; its middle by default.
function Entity:push(impulse, at) end

---Has it walk, jump, swim or fly along a path for this tick, and keep clear of its own kind. Call it every tick. The path suits its size, and is planned again when the goal or the blocks change. Call it in the rules.
---@param goal Vec3 Where its feet are to be.
---@param speed number Blocks a second.
---@return string progress `moving`, `arrived`, or `lost` while it has no way to get nearer.
function Entity:go_to(goal, speed) end

---As `go_to`, for a crowd: all that have one goal share one search, which reaches 64 blocks from it. Call it in the rules.
---@param goal Vec3 Where its feet are to be.
---@param speed number Blocks a second.
---@return string progress `moving`, `arrived`, or `lost` while it has no way to get nearer.
function Entity:flow_to(goal, speed) end

---Tells which way an entity should move to keep clear of others. Call it in the rules, or while drawing.
---@param entity Entity Which.
---@param gap number The room that it wants between their boxes.
---@param kind string? Only those of this kind.
---@return Vec3 push Level, and about 1 long for each that it overlaps.
function ai.separation(entity, gap, kind) end

---Tells whether one entity sees the head or the middle of another. Glass, water and plants hide nothing. Call it in the rules, or while drawing.
---@param watcher Entity It looks from near the top of its box, along its yaw; or a player along their look.
---@param target Entity The other.
---@param options SightOptions? How well it sees.
---@return boolean seen Whether it does.
function ai.can_see(watcher, target, options) end

---Tells whether its player holds an action in this tick. Call it in the rules, or while drawing.
---@param action string A name given to `input.define`.
---@return boolean down A tap counts for one tick.
function Entity:down(action) end

---Tells whether its player has just pressed an action. Call it in the rules, or while drawing.
---@param action string A name given to `input.define`.
---@return boolean pressed True for one tick, at any frame rate.
function Entity:pressed(action) end

---Tells whether its player has just let go of an action. Call it in the rules, or while drawing.
---@param action string A name given to `input.define`.
---@return boolean released True for one tick.
function Entity:released(action) end

---Tells how far its player pushes an action, as a stick or a trigger can be pushed part of the way. Call it in the rules, or while drawing.
---@param action string A name given to `input.define`.
---@return number value From 0 to 1.
function Entity:value(action) end

---Lists those who are playing now. Call it in the rules, or while drawing.
---@return Entity[] players By number.
function players.all() end

---Tells the time of day. The sun rises at 6 and sets at 18. Call it in the rules, or while drawing.
---@return number hour From 0 to just under 24.
---@return number day Counting from 1.
function sky.time() end

---Moves the clock to an hour of the same day. Call it in the rules.
---@param hour number From 0; 30 is six in the next morning.
function sky.set_time(hour) end

---Changes the sky. It is saved with the world. Call it as the game loads, or in the rules.
---@param sky Sky What is left out stays as it is.
function sky.set(sky) end

---Runs a function whenever an event happens. The engine's are `start()` in a new world, `open()` each time that a world is opened, `join(player, is_new)`, `leave(player)`, `update(seconds)` sixty times a second, `draw(player)` for each view of each frame, and `reload()`. A game's own have a colon in their names. Call it as the game loads.
---@param name string The event.
---@param handler function Handlers run in the order in which they were added.
function events.on(name, handler) end

---Runs the handlers of one of the game's own events, at once. Call it in the rules.
---@param name string With a colon.
---@param ... any What the handlers are given.
function events.emit(name, ...) end

---Declares a table that is saved with the world, and kept when the game is reloaded. It may hold numbers, strings, booleans, vectors, entities and tables of them. Without it, one that has been declared is fetched. Call it as the game loads.
---@param name string What it is saved as.
---@param defaults table? Whatever the saved table lacks is copied from here, so use `false` and not `nil` for "none".
---@return table state The same table after every reload.
function game.state(name, defaults) end

---Tells how long this world has been played. Call it in the rules, or while drawing.
---@return number seconds Pauses do not count. It rises by 1/60 in each tick.
function game.time() end

---Tells what was chosen when this world was made: see `app.new_world`. Call it anywhere.
---@return table options Empty if nothing was.
function game.options() end

---Does something once, later. A function is forgotten when the world is closed; an event is saved with it. Call it as the game loads, or in the rules.
---@param seconds number Rounded to ticks, and at least one.
---@param action function|string A function, or one of the game's own events.
---@param data any? What it is given.
---@return integer id For `timer.cancel`.
function timer.after(seconds, action, data) end

---Does something again and again, as `timer.after` does it once. Call it as the game loads, or in the rules.
---@param seconds number Before the first time, and between the others.
---@param action function|string A function, or one of the game's own events.
---@param data any? What it is given.
---@return integer id For `timer.cancel`.
function timer.every(seconds, action, data) end

---Starts a function that may wait, as a cut scene does. It is forgotten when the world is closed. Call it as the game loads, or in the rules.
---@param body function It runs at once, up to its first wait; or in the next tick, if the game is loading.
---@return integer id For `timer.cancel`.
function timer.script(body) end

---Stops a timer or a script. One that has ended is passed over. Call it as the game loads, or in the rules.
---@param id integer What started it returned this.
function timer.cancel(id) end

---Makes a script wait. Call it in the rules.
---@param seconds number Rounded to ticks, and at least one.
function timer.wait(seconds) end

---Makes a script wait until something is so. Call it in the rules.
---@param condition (fun(): any) Asked once a tick.
function timer.wait_until(condition) end

---Makes a script wait for an event. Call it in the rules.
---@param name string As for `events.on`, but not `draw`.
---@return any ... What its handlers are given.
function timer.wait_for(name) end

---Adds a kind of entity. After a reload, those that exist take up what has changed in it. Call it as the game loads.
---@param name string The kind `player` is that of the players.
---@param kind EntityKind What they start as, and what they do.
function entities.define(name, kind) end

---Makes an entity. There may be 200,000. Call it in the rules.
---@param kind string A name given to `entities.define`.
---@param at Vec3 The middle of its base.
---@param fields table? Any to set, the engine's or the game's own.
---@return Entity entity The new one.
function entities.spawn(kind, at, fields) end

---Lists the entities that are alive. Call it in the rules, or while drawing.
---@param kind string? Only those of this kind.
---@return Entity[] found Oldest first.
function entities.all(kind) end

---Joins a rigid body to another, as they are now. The two then pass through each other. Call it in the rules.
---@param body Entity One with mass.
---@param other Entity? With nil, it is joined to the world.
---@param options JointOptions? A ball joint at its middle, by default.
function physics.join(body, other, options) end

---Undoes joints. Call it in the rules.
---@param body Entity All go for which it was the first body.
function physics.unjoin(body) end

---Makes a noise, which calls `hear` for each entity that it reaches and whose kind has that. Call it in the rules.
---@param at Vec3 Where.
---@param reach number How far it carries in the open, up to 512. Each solid block in the way takes 4 off that.
---@param data any? What `hear` is given.
function ai.noise(at, reach, data) end

---Runs each part when the last is done, and fails if one does. Call it anywhere.
---@param parts any[] Behaviours or functions.
---@return Behaviour behaviour For `ai.tree`.
function ai.sequence(parts) end

---Runs the first part that does not fail. It asks from the top in every tick, so an earlier part interrupts a later. Call it anywhere.
---@param parts any[] Behaviours or functions.
---@return Behaviour behaviour For `ai.tree`.
function ai.first(parts) end

---Runs all its parts in each tick, until one of them is done or fails. Call it anywhere.
---@param parts any[] Behaviours or functions.
---@return Behaviour behaviour For `ai.tree`.
function ai.race(parts) end

---Runs a part for as long as something is so, and otherwise fails. Call it anywhere.
---@param condition (fun(self: Entity): any) Asked in each tick.
---@param part any A behaviour or a function.
---@return Behaviour behaviour For `ai.tree`.
function ai.when(condition, part) end

---Does nothing for a while. Call it anywhere.
---@param seconds number How long.
---@param most number? With this, a random time between the two.
---@return Behaviour behaviour For `ai.tree`.
function ai.wait(seconds, most) end

---Goes somewhere by `Entity:go_to`, facing the way that it moves. It fails if there is no way. Call it anywhere.
---@param goal (fun(self: Entity): Vec3?) Asked in each tick. With nil it fails.
---@param speed number Blocks a second.
---@return Behaviour behaviour For `ai.tree`.
function ai.go(goal, speed) end

---Makes a behaviour into an entity's `update`. It starts again whenever it ends. Call it anywhere.
---@param root any A behaviour or a function.
---@return (fun(self: Entity, seconds: number)) update It keeps its place in the entity's field `mind`.
function ai.tree(root) end

---Adds a scene. Call it as the game loads.
---@param name string What `scenes.go` calls it.
---@param scene Scene What happens in it.
function scenes.define(name, scene) end

---Ends the scene that is on and begins another, or the same afresh, as this tick ends. Call it in the rules.
---@param name string A name given to `scenes.define`.
---@param data any? What its `enter` is given.
function scenes.go(name, data) end

---Tells which scene is on. It is saved with the world. Call it in the rules, or while drawing.
---@return string? name Nil before the first.
function scenes.current() end

---Adds an item, or says more about a block's. Its name is then that of a model as well. Call it as the game loads.
---@param name string Such as `mine:apple`.
---@param definition ItemDefinition How it looks and stacks.
function items.define(name, definition) end

---Describes an item. Call it anywhere.
---@param name string Of an item or a block.
---@return Item item The table is shared: do not change it.
function items.get(name) end

---Lists the items that have been defined. Call it anywhere.
---@return string[] names In alphabetical order. Blocks are in `blocks.list`.
function items.list() end

---Makes an empty inventory. Call it anywhere.
---@param size integer How many slots it has.
---@return table slots A list of `false`.
function items.slots(size) end

---Puts items in an inventory: first on to stacks of the same, and then into empty slots. Call it as the game loads, or in the rules.
---@param slots table The inventory.
---@param name string The item.
---@param count integer? 1 by default.
---@return integer left How many did not fit.
function items.add(slots, name, count) end

---Counts an item in an inventory. Call it anywhere.
---@param slots table The inventory.
---@param name string The item.
---@return integer count In all its slots.
function items.count(slots, name) end

---Takes items out of an inventory, from its last slots first. Call it in the rules.
---@param slots table The inventory.
---@param name string The item.
---@param count integer? 1 by default.
---@return boolean taken False, and nothing is taken, if there are too few.
function items.take(slots, name, count) end

---Makes a noise that varies across the land, and not with height. Call it anywhere.
---@param octaves Octaves Its grain.
---@return Noise noise Mostly between -1 and 1.
function noise.simplex(octaves) end

---Makes a noise that varies in all three directions. Call it anywhere.
---@param octaves Octaves Its grain.
---@return Noise noise Mostly between -1 and 1.
function noise.perlin(octaves) end

---Gives each place's own coordinates. Call it anywhere.
---@return Noise x East.
---@return Noise y Up.
---@return Noise z South.
function noise.position() end

---Folds what is below zero upward, which makes ridges and valleys. Call it anywhere.
---@param value Noise Any.
---@return Noise noise Its size.
function noise.abs(value) end

---Takes the square root of its size. Call it anywhere.
---@param value Noise Any.
---@return Noise noise The root.
function noise.sqrt(value) end

---Rounds down, which makes terraces. Call it anywhere.
---@param value Noise Any.
---@return Noise noise Whole numbers.
function noise.floor(value) end

---Takes the lesser of two at each place. Call it anywhere.
---@param a Noise|number One.
---@param b Noise|number The other.
---@return Noise noise The lesser.
function noise.min(a, b) end

---Takes the greater of two at each place. Call it anywhere.
---@param a Noise|number One.
---@param b Noise|number The other.
---@return Noise noise The greater.
function noise.max(a, b) end

---Chooses the game's terrain. Without this, it is `wilds`. It is saved with the worlds that the game makes. Call it as the game loads.
---@param recipe "wilds"|"meadows"|"islands"|"flat"|"empty"|Terrain A preset, or the game's own.
function terrain.define(recipe) end

---Runs a function shortly after a block of some kind, or one of its six neighbours, has changed. This is how water flows and sand falls. Updates that are due are saved with the world, and 4,096 run in a tick. Call it as the game loads.
---@param id string A block's name without properties.
---@param seconds number How much later.
---@param handler (fun(at: Vec3, block: Block)) It runs only if such a block is still there.
function blocks.on_update(id, seconds, handler) end

---Asks for an update of whatever block is at a position, although nothing has changed. Of two, the sooner counts. Call it in the rules.
---@param at Vec3 Its position.
---@param seconds number How much later.
function blocks.schedule(at, seconds) end

---Adds an action, or replaces one of that name. Call it as the game loads.
---@param name string What the game calls it.
---@param controls string[] Any of them does it: see [Making games](games.md#input).
---@param options ActionOptions? More about it.
function input.define(name, controls, options) end

---Tells whether the player whose view this is has pressed an action since the last frame. The rules ask `player:pressed`. Call it while drawing.
---@param action string A name given to `input.define`.
---@return boolean pressed False if a screen above, or a text field, has the keys.
function input.pressed(action) end

---Tells whether they hold it. Call it while drawing.
---@param action string A name given to `input.define`.
---@return boolean down As for `input.pressed`.
function input.down(action) end

---Frees the mouse for this frame, so that it points and does not turn the view. Widgets that are drawn after this can be clicked, and such a click is not an action. Call it while drawing.
---@return number? x As `draw` counts. Nil for a player who has no mouse.
---@return number? y Likewise.
function input.pointer() end

---Tells which control the player has just pressed, as rebinding needs. Call it while drawing.
---@return string? control Nil if none.
function input.any_pressed() end

---Has an event happen in the next tick. This is how a menu changes the game, and it is recorded like any other input. Call it while drawing.
---@param event string One of the game's own. Its handlers are given the player, and then `data`.
---@param data any What `game.state` could hold, up to 64 KiB of it.
function input.send(event, data) end

---Lists the actions, with the controls that this player has for them. Call it while drawing.
---@return Action[] actions In the order of their definition.
function input.actions() end

---Tells what is printed on a control in the player's keyboard layout, for hints. Call it while drawing.
---@param name string A control; or an action, for its control on the device that they used last.
---@return string label `Z` for the control `W` on a French keyboard.
function input.label(name) end

---Makes a square texture from its pixels. A `.png` of the game needs no defining: its path is its name. Call it as the game loads.
---@param name string What blocks, items and `draw.image` call it.
---@param pixels integer[] 0xRRGGBBAA for each, row by row from the top left.
function textures.define(name, pixels) end

---Gives a texture normal, roughness and emissive maps. They show if `render.gloss` is on, as it is above `low`. Call it as the game loads.
---@param name string One of the game's textures.
---@param finish Finish Its maps.
function textures.finish(name, finish) end

---Adds a model. Call it as the game loads.
---@param name string What entities and `draw.model` call it.
---@param source ModelSource What it is made of.
function models.define(name, source) end

---Throws out particles. They are only seen: the rules cannot read them, and they are not saved. Call it in the rules, or while drawing.
---@param at Vec3 Where they start.
---@param burst Burst? What they are like.
function particles.emit(at, burst) end

---Moves the camera, for this frame. Call it while drawing.
---@param framing Framing Where to.
function camera.set(framing) end

---Puts the camera behind the player, looking where they do, for this frame. Call it while drawing.
---@param boom Boom? How.
function camera.third_person(boom) end

---Looks at a point from a yaw and a pitch, for this frame. Call it while drawing.
---@param around Vec3 The point.
---@param boom Boom? How.
function camera.orbit(around, boom) end

---Looks at an entity, which it follows smoothly between ticks, for this frame. Call it while drawing.
---@param entity Entity It looks at the middle of its box.
---@param boom Boom? How.
---@param turns boolean? If true, the yaw counts from the entity's front.
function camera.follow(entity, boom, turns) end

---Puts the camera on a spline through keys, as a [video's](traced-light.md#videos) is, for this frame. Call it while drawing.
---@param keys CameraKey[] At least one, each later than the last.
---@param seconds number How far along.
---@return boolean is_over Whether that is past the last key.
function camera.path(keys, seconds) end

---Shakes the cameras near a point, and those further off less. It is only seen, and changes no one's aim. Call it in the rules, or while drawing.
---@param at Vec3 Where.
---@param degrees number How hard, at first.
---@param seconds number? How long it takes to die away; 0.5 by default.
function camera.shake(at, degrees, seconds) end

---Tells where the camera is. It moves smoothly between ticks, as `player.eye` does not. Call it while drawing.
---@return Vec3 position In the world.
---@return Vec3 forward Of length one.
---@return number fov In degrees.
function camera.get() end

---Finds where a point of the world is in the view. Call it while drawing.
---@param point Vec3 In the world.
---@return number? x As `draw` counts. Nil if it is behind the camera.
---@return number? y Likewise.
function camera.to_screen(point) end

---Finds the way from the camera through a point of the view. Call it while drawing.
---@param x number As `draw` counts.
---@param y number Likewise.
---@return Vec3 direction Of length one.
function camera.ray(x, y) end

---Measures the view, in the units of `draw` and `ui`. They count from its top left, and grow with the window. Call it while drawing.
---@return number width At least 720, unless the player has enlarged the interface.
---@return number height At least 540, likewise.
function draw.size() end

---Tells the time, for animation. Call it while drawing.
---@return number seconds It runs smoothly, also between ticks and in a pause.
function draw.time() end

---Draws a rectangle. Call it while drawing.
---@param x number Of its left.
---@param y number Of its top.
---@param width number Across.
---@param height number Down.
---@param colour integer|string 0xRRGGBB, "#rrggbb" or "#rrggbbaa".
---@param outline Outline? By default it is filled, with square corners.
function draw.rect(x, y, width, height, colour, outline) end

---Draws a line with round ends. Call it while drawing.
---@param x0 number From.
---@param y0 number From.
---@param x1 number To.
---@param y1 number To.
---@param colour integer|string 0xRRGGBB, "#rrggbb" or "#rrggbbaa".
---@param width number? 2 by default.
function draw.line(x0, y0, x1, y1, colour, width) end

---Draws a texture, with sharp pixels. Call it while drawing.
---@param texture string Its name, or the path of a `.png`.
---@param x number Of its left.
---@param y number Of its top.
---@param width number Across.
---@param height number Down.
---@param tint integer|string? Multiplied into it.
function draw.image(texture, x, y, width, height, tint) end

---Draws a model, an item or a block, as an inventory shows it. Call it while drawing.
---@param name string Which.
---@param x number Of its left.
---@param y number Of its top.
---@param size number Across and down.
function draw.icon(name, x, y, size) end

---Writes text, in any script that the system has a font for. Call it while drawing.
---@param text string UTF-8. A newline starts a line.
---@param x number Of its left, or as `align` says.
---@param y number Of its top.
---@param style TextStyle? How.
---@return number width What it took.
---@return number height Likewise.
function draw.text(text, x, y, style) end

---Draws a model in the world, for this frame. Call it while drawing.
---@param name string A model, an item or a block.
---@param at Vec3 The middle of its base.
---@param placing Placing? How.
function draw.model(name, at, placing) end

---Draws the edges of a block's shape, or of a box. Call it while drawing.
---@param at Vec3 A block's position, or the low corner of the box.
---@param high Vec3? The high corner of the box.
function draw.outline(at, high) end

---Lights the world, for this frame. Call it while drawing.
---@param at Vec3 Where it is.
---@param light Light? What it is like.
function draw.light(at, light) end

---Restyles every widget. Call it as the game loads.
---@param theme Theme What is left out stays as it is.
function ui.theme(theme) end

---Puts widgets one under another. Call it while drawing.
---@param style Style How it looks and is placed.
---@param body (fun()) Adds the children.
function ui.column(style, body) end

---Puts widgets side by side. Call it while drawing.
---@param style Style How it looks and is placed.
---@param body (fun()) Adds the children.
function ui.row(style, body) end

---A column with the theme's background, and padding. Call it while drawing.
---@param style Style How it looks and is placed.
---@param body (fun()) Adds the children.
function ui.panel(style, body) end

---A column that scrolls within its `height`. Call it while drawing.
---@param style Style How it looks and is placed.
---@param body (fun()) Adds the children.
function ui.list(style, body) end

---Adds text, which wraps to fit. Call it while drawing.
---@param text string|number UTF-8.
---@param style Style? How it looks and is placed.
function ui.label(text, style) end

---Adds a bar that is partly full. Call it while drawing.
---@param share number From 0 to 1.
---@param style Style? How it looks and is placed.
function ui.bar(share, style) end

---Adds a picture. Call it while drawing.
---@param name string An item, a block, a model or a texture.
---@param style Style? Its `size` is its height.
function ui.icon(name, style) end

---Adds empty room. Call it while drawing.
---@param size number? Along its row or column. Without it, all that is left.
function ui.space(size) end

---Adds a button. Call it while drawing.
---@param text string|number On it.
---@param style Style? How it looks and is placed.
---@return boolean pressed True for one frame.
function ui.button(text, style) end

---Adds a switch. Call it while drawing.
---@param text string Shown on its left.
---@param on boolean As it is.
---@param style Style? How it looks and is placed.
---@return boolean on As it is to be.
function ui.toggle(text, on, style) end

---Adds a slider. Call it while drawing.
---@param text string Shown on its left.
---@param value number As it is.
---@param low number The least.
---@param high number The most.
---@param step number? A hundredth of the way by default.
---@param style Style? How it looks and is placed.
---@return number value As it is to be.
function ui.slider(text, value, low, high, step, style) end

---Adds a choice of one of several. Call it while drawing.
---@param text string Shown on its left.
---@param chosen string As it is.
---@param choices string[] All that it can be.
---@param style Style? How it looks and is placed.
---@return string chosen As it is to be.
function ui.choice(text, chosen, choices, style) end

---Adds a line of text to edit, with selection, the clipboard and input methods. Call it while drawing.
---@param text string As it is.
---@param style Style? How it looks and is placed.
---@return string text As it is to be.
---@return boolean entered Whether Enter has been pressed in it.
function ui.field(text, style) end

---Adds a screen, or replaces one. Those that are ready-made are `title`, `worlds`, `new_world`, `loading`, `pause`, `settings`, `controls` and `confirm`. Call it as the game loads.
---@param name string What `screens.open` calls it.
---@param screen Screen What it shows.
function screens.define(name, screen) end

---Opens a screen over any that is open, from the next frame. Call it in the rules, or while drawing.
---@param name string Which.
---@param data any? What its `draw` is given; by default a new table, for it to keep things in.
---@param player Entity? Whose. The rules must say; while drawing, it is the player whose view this is.
function screens.open(name, data, player) end

---Closes the screen that is on top, if there is one. Call it in the rules, or while drawing.
---@param player Entity? As for `screens.open`.
function screens.close(player) end

---Tells which screen is on top. Call it while drawing.
---@param player Entity? As for `screens.open`.
---@return string? name Nil if none is open.
function screens.current(player) end

---Adds a grid of slots. Call it while drawing.
---@param slots table An inventory: a list of `Stack`, with `false` for each empty slot.
---@param columns integer How many to a row.
---@param selected integer? One to mark.
---@param style table? A `Style`. Its `size` is that of a slot.
---@return integer? index The slot that has been pressed.
---@return "primary"|"secondary"|"quick"? how With the left button or A; the right button or X; Shift or Y.
function ui.grid(slots, columns, selected, style) end

---Shows a stack on the pointer or the focus, while it is being moved between slots. Call it while drawing.
---@param stack table|boolean|nil A `Stack`. Anything false shows nothing.
function ui.carry(stack) end

---Tells what `game.toml` says. Call it anywhere.
---@return GameInfo info Its keys.
function app.info() end

---Tells how far the world has loaded. Call it while drawing.
---@return number share From 0 to 1.
function app.progress() end

---Tells or changes how many share the screen. Start on a pad that nobody has adds one too. Call it while drawing.
---@param count integer? Up to what `game.toml` allows. The last to come are the first to go.
---@return integer count How many there are.
function app.players(count) end

---Lists the player's worlds of this game. Call it while drawing.
---@return SavedWorld[] worlds The last played first.
function app.worlds() end

---Leaves this world, and plays a new one. It is saved unless `game.toml` says `saves = "none"`. Call it while drawing.
---@param world NewWorld? What it is made with.
function app.new_world(world) end

---Leaves this world, and plays a saved one. Call it while drawing.
---@param id string From `app.worlds`.
function app.open_world(id) end

---Takes a world off the list. Its file moves to a folder `deleted`, beside the others. Call it while drawing.
---@param id string From `app.worlds`.
function app.delete_world(id) end

---Saves, and goes to the title screen. Call it while drawing.
function app.leave() end

---Saves, and ends the program. Call it while drawing.
function app.quit() end

---Reads one of the [settings](settings.md). Call it while drawing.
---@param key string One of `quality`, `distance`, `fov`, `render.exposure`, `shadow.filter`, `render.antialias`, `render.gloss`, `render.occlusion`, `render.bloom`, `water.reflections`, `fog.shafts`, `lights.shadows`, `mouse.speed`, `pad.speed`, `look.invert`, `ui.scale`, `window.fullscreen`, `window.vsync`.
---@return any value A number, a boolean or a string.
function settings.get(key) end

---Changes one, for good. Giving the value that it has does nothing. Call it while drawing.
---@param key string As for `settings.get`.
---@param value any What it is to be.
function settings.set(key, value) end

---Changes how the world is drawn, for this frame and for every player. Call it while drawing.
---@param key string Any of the [settings](settings.md) from `quality` to `light.darkest`.
---@param value any What it is to be.
function settings.override(key, value) end

---Changes what this player does an action with, for good. Call it while drawing.
---@param action string A name given to `input.define`.
---@param controls string[]? Nil brings back the game's own.
function input.rebind(action, controls) end

---Pushes something down, until it is released. Call it anywhere.
---@param name string An action, or a control such as `Escape` or `Pad A`.
---@param player integer? The player's number; 1 by default.
function test.hold(name, player) end

---Lets it go. Call it anywhere.
---@param name string An action, or a control such as `Escape` or `Pad A`.
---@param player integer? The player's number; 1 by default.
function test.release(name, player) end

---Pushes something for a frame, and lets it go for another. Call it anywhere.
---@param name string An action, or a control such as `Escape` or `Pad A`.
---@param player integer? The player's number; 1 by default.
function test.press(name, player) end

---Clicks the middle of a widget, and runs two frames. Call it anywhere.
---@param label string Its text. A field goes by its hint, and a slot by its item, or by "" if it is empty.
---@param which integer? If several have that label; 1 by default.
---@param button string? `Mouse Left` by default.
function test.click(label, which, button) end

---Moves the pointer, and runs a frame. Call it anywhere.
---@param x number As `draw` counts, in the first player's view.
---@param y number Likewise.
function test.point(x, y) end

---Types into the field that has the focus, and runs a frame. Call it anywhere.
---@param text string UTF-8.
function test.type(text) end

---Runs frames of a sixtieth of a second, each with a tick unless the game is paused. An error in the game fails the test. Call it anywhere.
---@param frames integer? 1 by default.
function test.step(frames) end

---Tells whether some text was on the screen in the last frame. Call it anywhere.
---@param text string All or a part of a label.
---@return boolean shown Whether it was.
---@return string instead What was there, which `assert` then reports.
function test.shows(text) end

---Saves a picture of the game in `tests/screenshots`, or where `--output` says. Call it anywhere.
---@param name string It gets `.png`, unless it ends in `.jpg`.
---@return string path Of the file.
function test.screenshot(name) end

---Puts the game through a save and a load, as closing and opening its world would. Tables from `game.state` must be fetched again. Call it anywhere.
function test.reopen() end

---Has one more player join, with a pad. `game.toml` must allow it. Call it anywhere.
---@return Entity player Their entity.
function test.add_player() end

---Says how blocks from other programs' files look. The latest importer to answer is believed. Only the base pack has this. Call it as the game loads.
---@param look_up (fun(a: string, b: table<string, string>): ImportedLook?) Takes a name and its properties, and returns nil to pass.
function blocks.importer(look_up) end

---Gives Minecraft's names for other blocks. They lend those blocks their look, and go into `.schem` files. Only the base pack has this. Call it as the game loads.
---@param translate (fun(a: string, b: table<string, string>): string?) Takes a name and its properties, and returns nil to pass.
function blocks.translator(translate) end
