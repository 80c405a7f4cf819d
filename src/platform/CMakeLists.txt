gloam_module(platform SOURCES process.cpp window.cpp PRIVATE SDL2::SDL2)
