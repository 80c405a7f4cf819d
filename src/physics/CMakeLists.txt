gloam_module(physics
    SOURCES block_boxes.cpp grid_collision.cpp rigid_world.cpp
    USES assets
    PRIVATE PkgConfig::bullet-float64)
