#pragma once

#include "render/frame.h"

namespace gloam {

/// The picture at its final size: tone-mapped 8-bit sRGB if `for_display`, and otherwise linear floats.
gpu::Image& add_resolve(const Frame& frame, gpu::Image& radiance, bool for_display);

}  // namespace gloam
