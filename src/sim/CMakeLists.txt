gloam_module(sim
    SOURCES block_updates.cpp dynamics.cpp entities.cpp motion.cpp navigation.cpp recording.cpp region.cpp sim.cpp streamer.cpp world_file.cpp
    USES terrain store physics ai
    PRIVATE nlohmann_json::nlohmann_json)
