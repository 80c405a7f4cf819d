gloam_module(gpu
    SOURCES commands.cpp device.cpp frame_graph.cpp pass.cpp pipeline.cpp resources.cpp swapchain.cpp volk.cpp
    PUBLIC Vulkan::Headers ${CMAKE_DL_LIBS}
    PRIVATE PkgConfig::spirv-cross-c-shared)
