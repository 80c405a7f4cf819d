#version 460
#include "render/blocks/block_corner.glsl"

layout(push_constant) uniform Cascade {
    mat4 to_clip;
};

void main() {
    frame = given_frame;
    gl_Position = to_clip * vec4(block_corner(own_quad(), true), 1.0);
}
