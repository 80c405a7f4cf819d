gloam_module(mesh SOURCES exposed_cells.cpp mesher.cpp open_water.cpp tile_mesher.cpp tint_maps.cpp USES voxel PRIVATE hwy::hwy)
