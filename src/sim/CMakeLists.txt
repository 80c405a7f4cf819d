gloam_module(sim SOURCES building.cpp player.cpp sim.cpp streamer.cpp USES terrain physics)
