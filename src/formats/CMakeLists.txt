gloam_module(formats
    SOURCES census.cpp input.cpp section.cpp
            luanti/map.cpp luanti/map_block.cpp luanti/mts.cpp luanti/node_names.cpp
            minecraft/anvil.cpp minecraft/anvil_chunk.cpp minecraft/biomes.cpp minecraft/names.cpp
            minecraft/nbt.cpp minecraft/region_file.cpp minecraft/schematic.cpp minecraft/sponge_writer.cpp
            vox/file.cpp vox/scene.cpp vox/writer.cpp
    USES voxel
    PRIVATE SQLiteCpp)
