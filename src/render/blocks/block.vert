#version 460
#include "render/blocks/block_corner.glsl"

void main() {
    frame = given_frame;
    gl_Position = frame.to_clip * vec4(block_corner(own_quad(), false), 1.0);
}
