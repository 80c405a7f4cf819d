#pragma once

#include "render/frame.h"

namespace gloam {

/// Draws the packet's outlines into the scene.
void add_outlines(const Frame& frame, const GBuffer& gbuffer, gpu::Image& radiance);

/// Puts the views side by side, and draws the sprites over them.
class Overlay {
public:
    /// `pictures` are those of the packet's views.
    gpu::Image& add_passes(gpu::FrameGraph& graph, const ScreenPacket& packet,
                           std::span<gpu::Image* const> pictures, VkSampler exact);

private:
    uint64_t atlas_revision_ = UINT64_MAX;
};

}  // namespace gloam
