#pragma once

#include "render/sky/sky.h"

namespace gloam {

/// Lights the G-buffer, fills in the sky, and returns linear HDR radiance; or, for another View, that
/// buffer's values.
gpu::Image& add_lighting(const Frame& frame, const GBuffer& gbuffer, gpu::Image& shadows, Sky& sky,
                         bool any_metal);

}  // namespace gloam
