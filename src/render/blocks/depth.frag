#version 460
// For a depth pre-pass of faces with holes.
#include "render/blocks/block_surface.glsl"

void main() {
    float alpha;
    block_surface(false, alpha);
    if (alpha < 0.5) discard;
}
