gloam_module(platform SOURCES child_process.cpp input.cpp process.cpp window.cpp PRIVATE SDL2::SDL2)
