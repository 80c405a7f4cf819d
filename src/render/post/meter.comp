#version 460
// Measures how bright the picture is, and moves the exposure towards what suits that. One group runs.
#include "render/features.glsl"

layout(local_size_x = 64) in;
layout(push_constant) uniform Adapting {
    vec2 shares;  // Of the way to go in this frame, when that is up and when it is down.
    float greatest;
};
layout(binding = slot_source) uniform sampler2D radiance;
layout(binding = slot_exposure, r32f) uniform image2D exposure;

shared vec2 sums[64];

void main() {
    // Daylight is brighter than this, and is left as it is.
    const float dusk = 0.1;
    vec2 sum = vec2(0.0);
    for (uint i = gl_LocalInvocationID.x; i < 32 * 32; i += 64) {
        vec2 at = (vec2(i % 32, i / 32) + 0.5) / 32.0;
        float brightness = luma(textureLod(radiance, at, 0.0).rgb);
        sum += vec2(sqrt(clamp(brightness, 0.0, 1.0)), 1.0) * (0.75 - distance(at, vec2(0.5)));
    }
    sums[gl_LocalInvocationID.x] = sum;
    barrier();
    if (gl_LocalInvocationID.x != 0) return;
    for (int i = 1; i < 64; ++i) sum += sums[i];
    // It makes up only half the difference, in stops, so that night stays darker than day.
    float wanted = clamp(sqrt(dusk) / (sum.x / sum.y + 1e-6), 1.0, greatest);
    float before = shares.x < 1.0 ? imageLoad(exposure, ivec2(0)).x : wanted;
    imageStore(exposure, ivec2(0),
               vec4(before * pow(wanted / before, wanted > before ? shares.x : shares.y)));
}
