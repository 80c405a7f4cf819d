-- Gather every lantern before sunset. Change anything here and save: the running game takes it up at once.
require("base.first_person")

local LANTERNS = 6
local SUNSET = 18

terrain.define("meadows")
sky.set({ day_minutes = 16 })
input.define("build", { "Mouse Right", "Pad Left Trigger" }, { title = "Place a block" })
input.define("dig", { "Mouse Left", "Pad Right Trigger" }, { title = "Break a block" })

-- Whatever is in this table is saved with the world.
local hunt = game.state("hunt", { found = 0, outcome = false })

entities.define("player", { model = "base:pumpkin", scale = 0.8 })

entities.define("lantern", {
    model = "base:jack_o_lantern",
    scale = 0.7,
    width = 1.4,
    height = 1.2,
    gravity = 0,
    update = function(self, seconds) self.yaw = self.yaw + 70 * seconds end,
    enter = function(self, other)
        if other.kind ~= "player" then return end
        particles.emit(self.position, { count = 40, colour = 0xffc050, glow = 1, gravity = -2 })
        self:remove()
        hunt.found = hunt.found + 1
    end,
})

scenes.define("hunt", {
    enter = function()
        hunt.found, hunt.outcome = 0, false
        sky.set_time(15.5)
        for i = 1, LANTERNS do
            local angle, distance = i * 2.4 + math.random(), 8 + 5 * i
            local ground = assert(world.surface(math.sin(angle) * distance, -math.cos(angle) * distance))
            -- Down through any tree that stands there.
            while blocks.at(ground - vec3(0, 1, 0)).id ~= "base:grass_block" and ground.y > -20 do
                ground = ground - vec3(0, 1, 0)
            end
            world.set_block(ground, "base:mossy_stone_bricks")
            entities.spawn("lantern", ground + vec3(0, 1.2, 0))
        end
    end,
    update = function()
        hunt.outcome = hunt.outcome or hunt.found == LANTERNS and "won" or sky.time() > SUNSET and "lost"
    end,
})

events.on("start", function() scenes.go("hunt") end)
events.on("hunt:again", function() scenes.go("hunt") end)

---@param player Entity
---@return Hit?
local function aim(player) return world.raycast(player.eye, player.look, 5, { entities = false }) end

events.on("update", function()
    for _, player in ipairs(players.all()) do
        local hit = aim(player)
        if hit and player:pressed("dig") then
            particles.emit(hit.point, { block = hit.name })
            world.set_block(hit.block, "base:air")
        elseif hit and player:pressed("build") and not player:overlaps(hit.block + hit.normal, "base:oak_planks") then
            world.set_block(hit.block + hit.normal, "base:oak_planks")
        end
    end
end)

-- Drawing only reads the game. A menu changes it by sending an event.
events.on("draw", function(player)
    local hit = aim(player)
    if hit then draw.outline(hit.block) end
    for _, lantern in ipairs(entities.all("lantern")) do
        local x, y = camera.to_screen(lantern.position + vec3(0, 1.2, 0))
        local metres = ("%d m"):format(lantern.position:distance(player.position))
        if x and y then draw.text(metres, x, y - 18, { size = 15, bold = true, align = "center", shadow = true }) end
    end
    ui.panel({ anchor = "top_left", padding = 12, width = 170 }, function()
        ui.row({}, function()
            ui.icon("base:jack_o_lantern")
            ui.label(("%d of %d"):format(hunt.found, LANTERNS), { size = 22, bold = true })
        end)
        ui.bar((SUNSET - sky.time()) / 2.5)
    end)
    if hunt.outcome and not screens.current() then screens.open("outcome") end
end)

screens.define("outcome", {
    stays = true,
    draw = function()
        if not hunt.outcome then return screens.close() end
        ui.panel({ width = 340 }, function()
            ui.label(
                hunt.outcome == "won" and "All the lights are home!" or "Night has fallen",
                { size = 24, bold = true }
            )
            if ui.button("Play again", { primary = true }) then input.send("hunt:again") end
            if ui.button("Leave") then app.leave() end
        end)
    end,
})
