gloam_module(formats
    SOURCES anvil.cpp anvil_chunk.cpp census.cpp compression.cpp input.cpp minecraft_names.cpp nbt.cpp region_file.cpp
            vox.cpp vox_file.cpp
    USES voxel
    PRIVATE PkgConfig::libdeflate PkgConfig::liblz4)
