// The Surface of a block's face, from what block.vert passes on.
#include "render/blocks/face_surface.glsl"

layout(binding = slot_textures) uniform sampler2DArray textures;
layout(binding = slot_smooth_textures) uniform sampler2DArray smooth_textures;
layout(binding = slot_finishes) uniform sampler2DArray finishes;

layout(location = 0) in vec4 uv_openness_sky;
layout(location = 1) in vec3 block_light;
layout(location = 2) flat in uvec4 face;

vec3 texel_place() {
    return vec3(uv_openness_sky.xy, face.x & 0xfffu);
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

void add_finish(inout Surface surface) {
    apply_finish(surface, face, has_gloss ? texture(finishes, texel_place()) : vec4(0.0));
}

Surface block_surface(bool opaque, out float alpha) {
    Surface surface = face_surface(face, block_texel(opaque && (face.x >> 13 & 3u) == 1u), opaque, alpha);
    surface.openness = surface.material == material_plant ? 1.0 - 0.3 * uv_openness_sky.y : uv_openness_sky.z;
    surface.sky_light = min(uv_openness_sky.w, 1.0);
    surface.block_light = min(block_light, 1.0);
    return surface;
}
