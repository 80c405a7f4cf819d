#pragma once

#include "render/frame.h"

namespace gloam {

/// Lights the G-buffer, and returns linear HDR radiance; or, for another View, that buffer's values.
gpu::Image& add_lighting(const Frame& frame, const GBuffer& gbuffer, gpu::Image& shadows, bool any_metal);

}  // namespace gloam
