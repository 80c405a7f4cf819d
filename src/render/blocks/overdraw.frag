#version 460
// Adds one to a pixel each time that a surface is written to it.
#include "render/blocks/block_surface.glsl"

layout(constant_id = 0) const bool cutout = false;
layout(location = 0) out vec4 count;

void main() {
    float alpha;
    block_surface(!cutout, alpha);
    count = vec4(1.0, 1.0, 1.0, 0.0);
    if (cutout && alpha < 0.5) discard;
}
