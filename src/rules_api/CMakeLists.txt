gloam_module(rules_api SOURCES ai.cpp blocks.cpp entities.cpp game.cpp physics.cpp players.cpp shaping.cpp sky.cpp world.cpp USES script sim)

gloam_embed(gloam_rules_api rules_scripts "${CMAKE_CURRENT_SOURCE_DIR}"
    lua/ai.lua lua/blocks.lua lua/entities.lua lua/events.lua lua/game.lua lua/items.lua lua/physics.lua lua/scenes.lua lua/terrain.lua
    lua/tick.lua lua/timers.lua)
