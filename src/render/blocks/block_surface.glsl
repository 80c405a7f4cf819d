// The Surface of a block's face, from what block.vert passes on. materials.cpp packs `face.xy`.
#include "render/shader_interface.h"
#include "render/surface.glsl"

layout(binding = slot_textures) uniform sampler2DArray textures;

layout(location = 0) in vec4 uv_openness_sky;
layout(location = 1) in vec3 block_light;
layout(location = 2) flat in uvec3 face;

Surface block_surface(bool opaque, out float alpha) {
    vec4 texel = texture(textures, vec3(uv_openness_sky.xy, face.x & 0xfffu));
    vec4 tint = unpackUnorm4x8(face.y);
    vec3 climate = unpackUnorm4x8(face.z).bgr * (255.0 / 128.0);
    int material = int(face.x >> 15 & 7u);
    // The soil on the side of a grass block keeps its colour.
    float climate_share =
        opaque && material != material_foliage ? clamp(20.0 * (texel.g - texel.r), 0.0, 1.0) : 1.0;
    alpha = (face.x & closed_leaves) != 0u ? 1.0 : texel.a * tint.a;

    uint side = face.x >> 12 & 7u;
    Surface surface;
    surface.colour = min(texel.rgb * tint.bgr * mix(vec3(1.0), climate, climate_share), 1.0);
    surface.albedo = from_srgb(surface.colour);
    surface.normal = vec3(equal(uvec3(side >> 1), uvec3(0, 1, 2))) * ((side & 1u) == 0u ? 1.0 : -1.0);
    surface.openness = uv_openness_sky.z;
    surface.sky_light = min(uv_openness_sky.w, 1.0);
    surface.block_light = min(block_light, 1.0);
    surface.material = material;
    surface.glow = float(face.x >> 24 & 15u) / 15.0;
    surface.metal = float(face.x >> 28) / 15.0;
    if (surface.material == material_plant) surface.openness = 1.0 - 0.3 * uv_openness_sky.y;
    return surface;
}
