gloam_module(mesh SOURCES exposed_cells.cpp flats.cpp mesher.cpp skirts.cpp solids.cpp tile_mesher.cpp tint_maps.cpp USES voxel PRIVATE hwy::hwy)
