-- A thread for a new survivor to follow: one goal at a time, each met by coming to hold something.
local goals = {}

---The item that meets it, what it is called, and a hint in which `{action}` stands for its control.
local list = {
    { "_log$", "Fell a tree", "Hold {dig} on its trunk." },
    { "crafting_table", "Make a crafting table", "Press {bag}. Make planks first." },
    { "pickaxe", "Make a pickaxe", "Put the table down with {use}, and craft beside it." },
    { "cobblestone", "Mine some stone", "It lies a few blocks under the grass." },
    { "torch", "Make torches", "From a stick and coal. Shades rise in the dark." },
    { "furnace", "Build a furnace", "From eight cobblestones." },
    { "sandbox:iron$", "Smelt iron", "Its ore needs a stone pickaxe." },
    { "glowstone", "Make glowstone", "From the embers that shades leave." },
    { "base:lamp", "Make a lamp", "Wire carries a lever's power to it." },
    { "sandbox:diamond$", "Find a diamond", "Far down, in the dark rock. Take an iron pickaxe." },
}

events.on("sandbox:got", function(player, item)
    player.met = player.met or {}
    for _, goal in ipairs(list) do
        if item:find(goal[1]) and not player.met[goal[2]] then player.met[goal[2]] = game.time() end
    end
end)

---@param player Entity
function goals.draw(player)
    for _, goal in ipairs(player.creative and {} or list) do
        local met_at = (player.met or {})[goal[2]]
        if not met_at or game.time() - met_at < 2.5 then
            ui.panel({ anchor = "top_right", padding = 12, gap = 1, width = 230, background = "#171829b8" }, function()
                ui.label(goal[2], { bold = true, size = 15, colour = met_at and 0x9be888 or 0xffc46b })
                ui.label(met_at and "Done!" or (goal[3]:gsub("{(%a+)}", input.label)), { size = 13 })
            end)
            return
        end
    end
end

return goals
