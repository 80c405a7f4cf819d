#pragma once

#include "render/frame.h"

namespace gloam {

/// Draws the sky, with its sun, moon, stars and clouds, wherever there is no block.
class Sky {
public:
    explicit Sky(gpu::FrameGraph& graph);
    void add_pass(const Frame& frame, const GBuffer& gbuffer, gpu::Image& radiance);

private:
    gpu::Image cloud_map_;
    gpu::Sampler sampler_;
};

}  // namespace gloam
