#pragma once

#include "gpu/frame_graph.h"

namespace gloam::gpu {

/// The images of a window. It is remade when the window changes size.
class Swapchain {
public:
    /// `device` has a surface.
    Swapchain(const Device& device, bool vsync) : device_(device), vsync_(vsync) {}
    Swapchain(const Swapchain&) = delete;
    Swapchain& operator=(const Swapchain&) = delete;
    ~Swapchain() { device_.wait_idle(); }

    /// Ends the graph's frame by showing `picture`, stretched to a window of `size` pixels.
    void present(FrameGraph& graph, Image& picture, ivec2 size);

    void set_vsync(bool vsync) {
        if (std::exchange(vsync_, vsync) != vsync) size_ = ivec2(0);
    }

private:
    void remake(ivec2 size);

    const Device& device_;
    bool vsync_;
    Owned<VkSwapchainKHR> swapchain_;
    ivec2 size_{0};  ///< Zero while it needs remaking.
    std::vector<Image> images_;
    std::vector<Owned<VkSemaphore>> drawn_;  ///< One for each image.
    std::vector<Owned<VkSemaphore>> acquired_;
    size_t frame_ = 0;
};

}  // namespace gloam::gpu
