gloam_module(physics SOURCES grid_collision.cpp USES assets)
