#pragma once

#include "render/frame.h"

namespace gloam {

/// Screen-space occlusion and shafts of light, for ambience.glsl.
Reader add_ambience(const Frame& frame, const GBuffer& gbuffer, const Reader& shadows);

/// Lights the G-buffer, fills in the sky, and returns linear HDR radiance; or, for another View, that
/// buffer's values.
gpu::Image& add_lighting(const Frame& frame, const GBuffer& gbuffer, std::initializer_list<Reader> features);

}  // namespace gloam
