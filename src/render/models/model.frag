#version 460
#include "render/bake/lightmap.glsl"
#include "render/blocks/block_surface.glsl"

layout(location = 3) flat in vec4 normal_glow;
layout(location = 0) out uvec4 gbuffer;

void main() {
    float alpha;
    Surface surface = block_surface(false, alpha);
    surface.normal = normal_glow.xyz;
    surface.moves = true;
    add_finish(surface);
    surface.glow = max(surface.glow, normal_glow.w);
    if (surface.material == material_water) surface.material = material_matte;
    surface.is_baked = lightmap_side(face.z) > 0;
    if (surface.is_baked) surface.block_light = block_light;
    gbuffer = pack_surface(surface);
    if (alpha < 0.3) discard;
}
