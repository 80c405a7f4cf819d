gloam_module(platform SOURCES input.cpp process.cpp window.cpp PRIVATE SDL2::SDL2)
