#version 460
// Averages four texels of ambience along a row or a column, but for those of something nearer or further.
#include "render/pixel_run.glsl"

layout(constant_id = 0) const int axis = 0;
layout(binding = slot_source) uniform sampler2D noisy;
layout(binding = slot_target) uniform writeonly image2D smoothed;

void visit(ivec2 texel) {
    vec3 own = texelFetch(noisy, texel, 0).xyz;
    vec3 sum = vec3(own.xy, 1.0);
    for (int i = 0; i < 4; ++i) {
        // The two outermost have the same place in the pattern, and share its weight.
        int offset = i < 2 ? i - 2 : i - 1;
        vec3 other =
            texelFetch(noisy,
                       clamp(texel + offset * ivec2(1 - axis, axis), ivec2(0), imageSize(smoothed) - 1), 0)
                .xyz;
        sum += vec3(other.xy, 1.0) *
               (max(1.0 - squared(8.0 * (other.z / own.z - 1.0)), 0.0) / float(abs(offset)));
    }
    imageStore(smoothed, texel, vec4(sum.xy / sum.z, own.z, 0.0));
}

void main() {
    FOR_EACH_PIXEL(imageSize(smoothed), visit);
}
