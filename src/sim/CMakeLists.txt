gloam_module(sim
    SOURCES block_updates.cpp entities.cpp motion.cpp recording.cpp region.cpp sim.cpp streamer.cpp world_file.cpp
    USES terrain store physics
    PRIVATE nlohmann_json::nlohmann_json)
