#pragma once

#include "render/frame.h"

namespace gloam {

/// What heavens.glsl draws the sky from.
class Sky {
public:
    Sky(gpu::FrameGraph& graph, const TextureLibrary& library);
    /// Sets the uniforms of the sky and its light.
    Reader prepare(Frame& frame);

private:
    gpu::Image& prepare_box(Frame& frame);

    const TextureLibrary& library_;
    gpu::Image cloud_map_;
    gpu::Sampler sampler_;
    /// The name of the sky box that is on the device, and the library's revision then.
    std::pair<std::string, uint64_t> box_source_;
    Image box_;
};

}  // namespace gloam
