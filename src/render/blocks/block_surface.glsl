// The Surface of a block's face, from what block.vert passes on. materials.cpp packs `face.xy`.
#include "render/shader_interface.h"
#include "render/surface.glsl"

layout(binding = slot_textures) uniform sampler2DArray textures;
layout(binding = slot_smooth_textures) uniform sampler2DArray smooth_textures;
layout(binding = slot_finishes) uniform sampler2DArray finishes;

layout(location = 0) in vec4 uv_openness_sky;
layout(location = 1) in vec3 block_light;
layout(location = 2) flat in uvec4 face;

vec3 texel_place() {
    return vec3(uv_openness_sky.xy, face.x & 0xfffu);
}

int block_blend() {
    return int(face.x >> 21 & 3u);
}

// Near texels stay sharp. Only the ground is filtered by its slant: its textures repeat, so their edges
// cannot bleed.
vec4 block_texel(bool is_ground) {
    vec4 sharp = texture(textures, texel_place());
    if (!is_anisotropic) return sharp;
    float texels = length(fwidth(uv_openness_sky.xy)) * float(textureSize(textures, 0).x);
    return mix(sharp, texture(smooth_textures, texel_place()),
               is_ground ? clamp(texels - 0.7, 0.0, 1.0) : 0.0);
}

// As assets/finish.h lays it out. The surface must have its normal.
void add_finish(inout Surface surface) {
    surface.bumped = surface.normal;
    if (!has_gloss) return;
    vec4 finish = texture(finishes, texel_place());
    vec4 tangent = unpackSnorm4x8(face.w);
    vec2 tilt = (finish.xy * 255.0 - 128.0) / 127.0;
    surface.bumped =
        normalize(mat3(tangent.xyz, cross(surface.normal, tangent.xyz) * tangent.w, surface.normal) *
                  vec3(tilt, sqrt(max(1.0 - dot(tilt, tilt), 0.01))));
    surface.roughness = finish.z < 1.0 ? finish.z : 1.0 - 0.65 * surface.metal;
    if (finish.w > 0.0) surface.glow = (finish.w * 255.0 - 1.0) / 254.0;
}

Surface block_surface(bool opaque, out float alpha) {
    uint side = face.x >> 12 & 7u;
    vec4 texel = block_texel(opaque && side >> 1 == 1u);
    vec4 tint = unpackUnorm4x8(face.y);
    vec3 climate = unpackUnorm4x8(face.z).bgr * (255.0 / 128.0);
    int material = int(face.x >> 15 & 7u);
    // The soil on the side of a grass block keeps its colour.
    float climate_share =
        opaque && material != material_foliage ? clamp(20.0 * (texel.g - texel.r), 0.0, 1.0) : 1.0;
    alpha = (face.x & closed_leaves) != 0u ? 1.0 : texel.a * tint.a;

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
    surface.roughness = 1.0;
    surface.moves = false;
    if (surface.material == material_plant) surface.openness = 1.0 - 0.3 * uv_openness_sky.y;
    return surface;
}
