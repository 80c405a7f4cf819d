gloam_module(assets
    SOURCES image_file.cpp texture_library.cpp
    USES formats mesh
    PRIVATE PkgConfig::spng PkgConfig::stb)
