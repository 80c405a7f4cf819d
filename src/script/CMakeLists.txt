gloam_module(script
    SOURCES annotations.cpp api.cpp guard.cpp loop_checks.cpp plain.cpp reference.cpp script.cpp value.cpp
    PRIVATE PkgConfig::luajit nlohmann_json::nlohmann_json)

gloam_embed(gloam_script engine_scripts "${CMAKE_CURRENT_SOURCE_DIR}"
    lua/errors.lua lua/hot_calls.lua lua/objects.lua lua/order.lua lua/sandbox.lua lua/vec3.lua)
