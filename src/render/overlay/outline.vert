#version 460
// The six sides of a box.
#include "render/shader_interface.h"

layout(push_constant) uniform Outline {
    vec4 low;
    vec4 high;
};
layout(location = 0) out vec2 across;

void main() {
    int side = gl_VertexIndex / 6;
    across = vec2(0x16 >> gl_VertexIndex % 6 & 1, 0x34 >> gl_VertexIndex % 6 & 1);
    vec3 corner = vec3(side & 1, across);
    corner = side < 2 ? corner : side < 4 ? corner.zxy : corner.yzx;
    gl_Position = frame.to_clip * vec4(mix(low.xyz, high.xyz, corner), 1.0);
}
