#version 460
// Makes one level of one cascade's moments.
#include "render/shader_interface.h"
#include "render/shadow/moments.glsl"

layout(local_size_x = 8, local_size_y = 8) in;
layout(constant_id = 0) const bool is_first = true;
layout(push_constant) uniform Part {
    ivec2 corner;  // In the shadow maps.
    int side;
    int level;
};
layout(binding = slot_shadows) uniform sampler2D shadow_atlas;
layout(binding = slot_target, rgba32f) uniform image2D moments;

ivec2 place_of(ivec2 texel, int in_level) {
    ivec2 within = clamp(texel, 0, (side >> 2 + in_level) - 1);
    return ivec2(moment_level_corner(in_level, vec2(textureSize(shadow_atlas, 0) / 4))) +
           (corner >> 2 + in_level) + within;
}

void main() {
    ivec2 texel = ivec2(gl_GlobalInvocationID.xy);
    if (any(greaterThanEqual(texel, ivec2(side >> 2 + level)))) return;
    vec4 mean = vec4(0.0);
    for (int i = 0; i < 16; ++i) {
        ivec2 offset = ivec2(i & 3, i >> 2);
        if (is_first) {
            float depth = texelFetch(shadow_atlas, corner + 4 * texel + offset, 0).x - moment_centre;
            mean += vec4(depth, depth * depth, depth * depth * depth, depth * depth * depth * depth) / 16.0;
        } else {
            // Weights of 1, 3, 3 and 1 keep a slanting edge from turning into steps.
            vec2 weights = 0.5 - 0.25 * abs(vec2(offset) - 1.5);
            mean += imageLoad(moments, place_of(2 * texel + offset - 1, level - 1)) * (weights.x * weights.y);
        }
    }
    imageStore(moments, place_of(texel, level), mean);
}
