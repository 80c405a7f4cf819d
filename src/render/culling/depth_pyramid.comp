#version 460
// Makes one level of the pyramid, each texel from 4×4 of the level before, or of the depth buffer.
#include "render/shader_interface.h"

layout(local_size_x = 8, local_size_y = 8) in;
layout(constant_id = 0) const bool is_first = true;
layout(push_constant) uniform Level {
    ivec2 source_size;
    int source_row;
    int row;
};
layout(binding = slot_depth) uniform sampler2D depths;
layout(binding = slot_target, r32f) uniform image2D pyramid;

void main() {
    ivec2 texel = ivec2(gl_GlobalInvocationID.xy);

    vec4 furthest = vec4(1.0);
    if (is_first) {
        vec2 scale = 1.0 / vec2(source_size);
        for (int i = 0; i < 4; ++i)
            furthest =
                min(furthest, textureGather(depths, vec2(texel * 4 + ivec2(i & 1, i >> 1) * 2 + 1) * scale));
    } else {
        for (int i = 0; i < 16; ++i) {
            ivec2 at = min(texel * 4 + ivec2(i & 3, i >> 2), source_size - 1);
            furthest = min(furthest, imageLoad(pyramid, at + ivec2(0, source_row)).x);
        }
    }
    if (all(lessThan(texel * 4, source_size)))
        imageStore(pyramid, texel + ivec2(0, row),
                   vec4(min(min(furthest.x, furthest.y), min(furthest.z, furthest.w))));
}
