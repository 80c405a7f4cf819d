gloam_module(terrain
    SOURCES generator.cpp landscape.cpp noise.cpp scenic_view.cpp trees.cpp underground.cpp
    USES voxel
    PRIVATE hwy::hwy)
