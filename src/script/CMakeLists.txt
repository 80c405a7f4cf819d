gloam_module(script SOURCES reference.cpp script.cpp value.cpp PRIVATE PkgConfig::luajit)

gloam_embed(gloam_script engine_scripts "${CMAKE_CURRENT_SOURCE_DIR}" lua/hot_calls.lua lua/sandbox.lua lua/vec3.lua)

file(GLOB_RECURSE games CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}/games" "${PROJECT_SOURCE_DIR}/games/*")
gloam_embed(gloam_script builtin_games "${PROJECT_SOURCE_DIR}/games" ${games})
