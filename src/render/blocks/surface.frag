#version 460
#include "render/blocks/block_surface.glsl"

layout(constant_id = 0) const bool cutout = false;
layout(location = 0) out uvec4 gbuffer;

void main() {
    float alpha;
    Surface surface = block_surface(!cutout, alpha);
    add_finish(surface);
    gbuffer = pack_surface(surface);
    if (cutout && alpha < 0.5) discard;
}
