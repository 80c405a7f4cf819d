#version 460
#include "render/blocks/quad.glsl"

layout(push_constant) uniform Cascade {
    mat4 to_clip;
};
layout(location = 0) out vec3 texel;

void main() {
    frame = given_frame;
    uvec2 quad = own_quad();
    uint place = quad_word(quad.x, 0);
    uvec2 corner = face_pair(place, gl_VertexIndex & 3);
    uvec2 finish = face_pair(place, 4);
    // A hundredth of a texel or so.
    float margin = 2e-5 / length(vec3(to_clip[0].x, to_clip[1].x, to_clip[2].x));
    gl_Position = to_clip * vec4(widened(corner_position(quad, place, corner), corner, finish, margin), 1.0);
    texel = vec3(corner_uv(corner, finish), finish.x & 0xfffu);
}
