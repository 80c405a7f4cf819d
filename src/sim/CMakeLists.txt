gloam_module(sim SOURCES building.cpp player.cpp sim.cpp streamer.cpp world_file.cpp USES terrain store physics)
