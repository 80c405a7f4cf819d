#pragma once

#include "render/frame.h"

namespace gloam {

/// What heavens.glsl draws the sky from.
class Sky {
public:
    explicit Sky(gpu::FrameGraph& graph);
    gpu::Binding read_clouds(gpu::Pass& pass);

private:
    gpu::Image cloud_map_;
    gpu::Sampler sampler_;
};

}  // namespace gloam
