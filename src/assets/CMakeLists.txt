gloam_module(assets
    SOURCES content.cpp finish.cpp game_files.cpp glb_writer.cpp icon.cpp image_file.cpp model.cpp texture_library.cpp
            pack/block_models.cpp pack/pack_files.cpp pack/pack_textures.cpp pack/resource_pack.cpp
    USES formats mesh
    PRIVATE nlohmann_json::nlohmann_json PkgConfig::physfs PkgConfig::spng PkgConfig::stb PkgConfig::tinygltf)

file(GLOB_RECURSE games CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}/games" "${PROJECT_SOURCE_DIR}/games/*")
gloam_embed(gloam_assets builtin_games "${PROJECT_SOURCE_DIR}/games" ${games})
