#pragma once

#include "render/frame.h"

namespace gloam {

/// The furthest depth in each square of a view, at several sizes of square. The levels lie one under another.
struct DepthPyramid {
    /// Adds the pass that makes it.
    DepthPyramid(const Frame& frame, gpu::Image& depth);

    gpu::Image* image = nullptr;
    ivec4 rows{0};
    ivec2 size;  ///< Of the view.
    Camera camera;
};

}  // namespace gloam
