gloam_module(voxel
    SOURCES block_model.cpp block_name.cpp block_registry.cpp cell_bytes.cpp chunk.cpp chunk_builder.cpp chunk_source.cpp
            crop.cpp far_block.cpp light.cpp omissions.cpp raycast.cpp reduce.cpp sculpt.cpp structure.cpp tiles.cpp world.cpp
    PRIVATE hwy::hwy)
