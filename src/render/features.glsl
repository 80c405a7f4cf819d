// What is on in this frame. A feature that is off is compiled out. Frame::constants gives them in this order.
#ifndef GLOAM_RENDER_FEATURES_GLSL
#define GLOAM_RENDER_FEATURES_GLSL
#include "render/shader_interface.h"

layout(constant_id = 7) const int run_length = 1;
layout(constant_id = 8) const int shadow_filter = filter_hard;
layout(constant_id = 9) const int cascade_count = max_cascades;
layout(constant_id = 10) const int fog_mode = fog_none;
layout(constant_id = 11) const bool has_gloss = false;
layout(constant_id = 12) const bool has_ambience = false;
layout(constant_id = 13) const bool is_anisotropic = false;
layout(constant_id = 14) const bool has_bake = false;

float squared(float x) {
    return x * x;
}

float luma(vec3 colour) {
    return dot(colour, vec3(0.3, 0.55, 0.15));
}

// The direction that is so many whole turns from x.
vec2 turned_by(float turns) {
    return vec2(cos(6.283185 * turns), sin(6.283185 * turns));
}

// Each tap of a filter is this much further round than the last, which spreads them evenly.
const mat2 golden_turn = mat2(-0.737369, 0.675490, -0.675490, -0.737369);

// From 0 to 1, and as unlike its neighbours' as it can be.
float noise_at(vec2 pixel) {
    return fract(dot(pixel, vec2(0.754878, 0.569840)));
}

#endif
