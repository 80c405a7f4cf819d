#pragma once

#include "render/frame.h"

namespace gloam {

/// What turns one view's radiance into its picture: anti-aliasing, bloom, exposure and tone mapping.
class Post {
public:
    static constexpr int jitter_period = 8;

    /// Jitters the frame, if its anti-aliasing is temporal.
    void prepare(Frame& frame);
    /// The picture at its final size: tone-mapped 8-bit sRGB if `for_display`, and otherwise linear floats.
    gpu::Image& add_passes(const Frame& frame, gpu::Image& radiance, gpu::Image& depth, bool for_display);

private:
    gpu::Image& add_temporal(const Frame& frame, gpu::Image& radiance, gpu::Image& depth);
    gpu::Image& add_meter(const Frame& frame, gpu::Image& radiance);

    /// How many frames have been blended, at this size.
    int64_t frames_ = 0;
    ivec2 size_{0};
    Camera camera_;
    std::optional<double> metered_at_;
};

}  // namespace gloam
