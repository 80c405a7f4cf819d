#version 460
#include "render/blocks/quad.glsl"

layout(push_constant) uniform Cascade {
    mat4 to_clip;
    float margin;
};
layout(location = 0) out vec3 texel;

void main() {
    frame = given_frame;
    uvec2 quad = own_quad();
    uint place = quad_word(quad.x, 0);
    uvec2 corner = face_pair(place, gl_VertexIndex & 3);
    uvec2 look = face_pair(place, 4);
    gl_Position = to_clip * vec4(widened(corner_position(quad, place, corner), corner, look, margin), 1.0);
    texel = vec3(corner_uv(corner, look), look.x & 0xfffu);
}
