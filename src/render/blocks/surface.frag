#version 460
#include "render/bake/lightmap.glsl"
#include "render/blocks/block_surface.glsl"

layout(constant_id = 0) const bool cutout = false;
layout(binding = slot_lightmaps) uniform utextureBuffer lightmaps;
layout(location = 8) flat in int first_texel;
layout(location = 0) out uvec4 gbuffer;

// For a baked face, block_corner.glsl gives the place in its lightmap instead of its block light.
void add_lightmap(inout Surface surface) {
    int side = lightmap_side(face.z);
    vec2 at = clamp(block_light.xy, 0.0, 1.0) * float(side - 1);
    vec3 daylight = frame.daylight.rgb;
    vec3 sum = vec3(0.0);
    for (int i = 0; i < 4; ++i) {
        vec2 texel = floor(at) + vec2(i & 1, i >> 1);
        ivec2 kept = min(ivec2(texel), side - 1);
        vec2 nearness = 1.0 - abs(texel - at);
        uvec4 words = texelFetch(lightmaps, side > 0 ? first_texel + kept.y * side + kept.x : 0);
        sum += baked_light(words, surface.bumped, daylight) * (nearness.x * nearness.y);
    }
    if (side == 0) return;
    surface.is_baked = true;
    surface.block_light = sum * (surface.material == material_plant ? surface.openness : 1.0);
}

void main() {
    float alpha;
    Surface surface = block_surface(!cutout, alpha);
    add_finish(surface);
    if (has_bake) add_lightmap(surface);
    gbuffer = pack_surface(surface);
    if (cutout && alpha < 0.5) discard;
}
