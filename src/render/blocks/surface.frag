#version 460
#include "render/blocks/block_surface.glsl"

layout(constant_id = 0) const bool cutout = false;
layout(location = 0) out uvec4 gbuffer;

void main() {
    float alpha;
    gbuffer = pack_surface(block_surface(!cutout, alpha));
    if (cutout && alpha < 0.5) discard;
}
