gloam_module(terrain
    SOURCES generator.cpp landscape.cpp noise.cpp noise_graph.cpp recipe.cpp recipe_terrain.cpp scenic_view.cpp
            sketch.cpp trees.cpp underground.cpp
    USES voxel
    PRIVATE hwy::hwy nlohmann_json::nlohmann_json)
