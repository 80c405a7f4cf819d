gloam_module(assets
    SOURCES glb_writer.cpp image_file.cpp texture_library.cpp
            pack/block_models.cpp pack/pack_files.cpp pack/pack_textures.cpp pack/resource_pack.cpp
    USES formats mesh
    PRIVATE nlohmann_json::nlohmann_json PkgConfig::physfs PkgConfig::spng PkgConfig::stb PkgConfig::tinygltf)
