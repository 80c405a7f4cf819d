// The Surface of a face, from its texels. materials.cpp packs `face.xy`; z is the climate's tint, and w the
// tangent.
#include "render/surface.glsl"

int face_blend(uvec4 face) {
    return int(face.x >> 21 & 3u);
}

Surface face_surface(uvec4 face, vec4 texel, bool opaque, out float alpha) {
    uint side = face.x >> 12 & 7u;
    vec4 tint = unpackUnorm4x8(face.y);
    vec3 climate = unpackUnorm4x8(face.z).bgr * (255.0 / 128.0);
    int material = int(face.x >> 15 & 7u);
    // The soil on the side of a grass block keeps its colour.
    float climate_share =
        opaque && material != material_foliage ? clamp(20.0 * (texel.g - texel.r), 0.0, 1.0) : 1.0;
    alpha = (face.x & closed_leaves) != 0u ? 1.0 : texel.a * tint.a;

    Surface surface =
        plain_surface(min(texel.rgb * tint.bgr * mix(vec3(1.0), climate, climate_share), 1.0),
                      vec3(equal(uvec3(side >> 1), uvec3(0, 1, 2))) * ((side & 1u) == 0u ? 1.0 : -1.0));
    surface.material = material;
    surface.glow = float(face.x >> 24 & 15u) / 15.0;
    surface.metal = float(face.x >> 28) / 15.0;
    return surface;
}

// As assets/finish.h lays it out. The surface must have its normal.
void apply_finish(inout Surface surface, uvec4 face, vec4 finish) {
    surface.bumped = surface.normal;
    if (!has_gloss) return;
    vec4 tangent = unpackSnorm4x8(face.w);
    vec2 tilt = (finish.xy * 255.0 - 128.0) / 127.0;
    surface.bumped =
        normalize(mat3(tangent.xyz, cross(surface.normal, tangent.xyz) * tangent.w, surface.normal) *
                  vec3(tilt, sqrt(max(1.0 - dot(tilt, tilt), 0.01))));
    surface.roughness = finish.z < 1.0 ? finish.z : 1.0 - 0.65 * surface.metal;
    if (finish.w > 0.0) surface.glow = (finish.w * 255.0 - 1.0) / 254.0;
}
