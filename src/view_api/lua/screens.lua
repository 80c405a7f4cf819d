-- Each player's stack of screens, and the order in which a view is drawn.
---@type table
local engine = ...
local ui, input, screens = engine.globals.ui, engine.globals.input, {}
engine.globals.screens = screens
engine.prelude = "base.screens"

---A menu. While one is open, its player's controls work it and not the game, and the mouse is free.
---@class Screen
---@field draw (fun(player: Entity, data: any)) Its widgets. There is no player before a world is opened.
---@field pauses? boolean Whether the game stands still while it is open, or lies under the one that is. Each `input.send` still runs one tick.
---@field stays? boolean Whether Escape and a pad's B leave it open.

-- By player number.
local stacks = { {}, {}, {}, {} }

---@param caller string
---@param player? Entity
---@return table[]
local function stack_of(caller, player)
    local stack = stacks[player and player.number or engine.seat()]
    return stack or engine.fail("%s: it is not known whose screen is meant; give a player", caller)
end

---Adds a screen, or replaces one. Those that are ready-made are `title`, `worlds`, `new_world`, `loading`,
---`pause`, `settings`, `controls` and `confirm`.
---@param name string What `screens.open` calls it.
---@param screen Screen What it shows.
---@side load
---@usage screens.define("victory", {
---@usage     pauses = true,
---@usage     draw = function()
---@usage         ui.panel({}, function()
---@usage             if ui.button("Play on") then screens.close() end
---@usage         end)
---@usage     end,
---@usage })
function screens.define(name, screen) engine.defined.screens[name] = screen end

---Opens a screen over any that is open, from the next frame.
---@param name string Which.
---@param data? any What its `draw` is given; by default a new table, for it to keep things in.
---@param player? Entity Whose. The rules must say; while drawing, it is the player whose view this is.
---@side read
---@usage screens.open("victory", nil, player)
function screens.open(name, data, player)
    if not engine.defined.screens[name] then engine.unknown("screens.open: no screen", name, engine.defined.screens) end
    local stack = stack_of("screens.open", player)
    -- In a replay there is nobody to close it.
    if engine.stage() == "replay" then return end
    if stack[1] and stack[#stack].name == name then stack[#stack] = nil end
    stack[#stack + 1] = { name = name, data = data == nil and {} or data }
end

---Closes the screen that is on top, if there is one.
---@param player? Entity As for `screens.open`.
---@side read
---@usage screens.close(player)
function screens.close(player) table.remove(stack_of("screens.close", player)) end

---Tells which screen is on top.
---@param player? Entity As for `screens.open`.
---@return string? name Nil if none is open.
---@side view
---@usage if not screens.current(player) then ui.label("+") end
function screens.current(player)
    local stack = stack_of("screens.current", player)
    return stack[1] and stack[#stack].name
end

---@param stack Stack|false
---@return table
local function titled(stack)
    if not stack then return {} end
    local item = engine.find_item(stack.item)
    local title = stack.title or item and item.title or stack.item
    return { item = stack.item, count = stack.count, wear = stack.wear, faded = stack.faded, title = title }
end

---Adds a grid of slots.
---@param slots table An inventory: a list of `Stack`, with `false` for each empty slot.
---@param columns integer How many to a row.
---@param selected? integer One to mark.
---@param style? table A `Style`. Its `size` is that of a slot.
---@return integer? index The slot that has been pressed.
---@return "primary"|"secondary"|"quick"? how With the left button or A; the right button or X; Shift or Y.
---@side view
---@usage local index, how = ui.grid({ { item = "base:torch", count = 5 }, false, false }, 3)
function ui.grid(slots, columns, selected, style)
    local shown = {}
    for i = 1, #slots do
        shown[i] = titled(slots[i])
    end
    return engine.grid(shown, columns, selected, style)
end

---Shows a stack on the pointer or the focus, while it is being moved between slots.
---@param stack table|boolean|nil A `Stack`. Anything false shows nothing.
---@side view
---@usage ui.carry({ item = "base:sand", count = 12 })
function ui.carry(stack)
    if stack then
        engine.carry(titled(stack --[[@as Stack]]))
    end
end

---@param stack table[]
---@param top table
---@param player? Entity
local function draw_screen(stack, top, player)
    local screen, control = engine.defined.screens[top.name], input.any_pressed()
    engine.begin_layer(top.name, true)
    local failures = engine.failures
    if screen then engine.protect(screen.draw, player, top.data) end
    local has_failed = engine.failures > failures
    if has_failed then ui.label(("The screen '%s' has failed. Escape closes it."):format(top.name)) end
    local backs_out = not screen or (has_failed or not screen.stays) and (control == "Escape" or control == "Pad B")
    if backs_out and stack[#stack] == top then stack[#stack] = nil end
end

---@param number integer
---@param interrupted boolean The window has lost the focus, or the player their pad.
function engine.hooks.draw(number, interrupted)
    local stage, stack, player = engine.stage(), stacks[number], engine.player(number)
    if stage == "title" and not stack[1] then screens.open("title") end
    local top = stage == "loading" and { name = "loading", data = {} } or stack[#stack]
    if player and player.alive and stage ~= "loading" then
        engine.begin_layer("", not top)
        engine.emit("draw", player)
        engine.run_scene("draw", player)
        if not top and not stack[1] and (interrupted or input.pressed("pause")) then screens.open("pause") end
    end
    if top then draw_screen(stack, top, player) end

    local pauses = false
    for _, open in ipairs(stack) do
        pauses = pauses or (engine.defined.screens[open.name] or {}).pauses or false
    end
    engine.set_screen(stack[1] ~= nil or stage == "loading", pauses)
end

---@param number integer
function engine.hooks.close_screens(number) stacks[number] = {} end

---@param ... any
function engine.globals.print(...)
    local words = {}
    for i = 1, select("#", ...) do
        words[i] = tostring((select(i, ...)))
    end
    engine.log(table.concat(words, "\t"))
end
