// The functions of a direction that the clear sky's colour is a sum of. Both C++ and GLSL include this file.
#ifndef GLOAM_RENDER_SKY_SKY_TERMS_H
#define GLOAM_RENDER_SKY_SKY_TERMS_H

#ifdef __cplusplus
#include "core/math.h"
namespace gloam {
#define SHARED inline
#else
#define SHARED
#endif

/// `height` is the sine of the elevation, from 0 to 1. Each term keeps closer to the horizon than the last.
SHARED vec4 sky_bands(float height) {
    const float low = (1.0f - height) * (1.0f - height);
    const float lower = low * low * low;
    const vec4 bands = vec4(1.0f, low, lower, (lower * lower) * (lower * lower));
    return bands;
}

/// `cosine` is of the angle from the sun.
SHARED vec4 sky_glows(vec4 bands, float cosine) {
    const float sunward = (0.5f + 0.5f * cosine) * (0.5f + 0.5f * cosine);
    const float near_sun = (sunward * sunward) * (sunward * sunward);
    const float nearer = (near_sun * near_sun) * (near_sun * near_sun);
    const vec4 glows = vec4(bands.y * sunward, bands.z * near_sun, bands.w * sunward, nearer * nearer);
    return glows;
}

#undef SHARED
#ifdef __cplusplus
}  // namespace gloam
#endif
#endif
