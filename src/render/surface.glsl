// The one description of a point on a surface that all lighting starts from, and its G-buffer form.
#ifndef GLOAM_RENDER_SURFACE_GLSL
#define GLOAM_RENDER_SURFACE_GLSL
#include "render/features.glsl"

struct Surface {
    vec3 colour;       // sRGB, as it is stored.
    vec3 albedo;       // The same, linear.
    vec3 normal;       // Of the face.
    vec3 bumped;       // The same, tilted by a normal map.
    float openness;    // Ambient occlusion: 1 is open.
    float sky_light;   // The flood-filled level, 0 to 1.
    vec3 block_light;  // Likewise.
    float glow;
    float metal;
    float roughness;
    int material;
    bool moves;
    bool is_baked;  // Then `block_light` is all the indirect light, in linear HDR.
};

// Within 0.5% of the sRGB curve, without a power.
vec3 from_srgb(vec3 encoded) {
    return encoded * (encoded * (encoded * 0.305306 + 0.682171) + 0.012523);
}

// Matte, still, and open to the sky.
Surface plain_surface(vec3 colour, vec3 normal) {
    return Surface(colour, from_srgb(colour), normal, normal, 1.0, 1.0, vec3(0.0), 0.0, 0.0, 1.0,
                   material_matte, false, false);
}

// The lower half of an octahedron folds out over the corners of its upper half, and back.
vec2 folded(vec2 at, float height) {
    return height >= 0.0 ? at
                         : (1.0 - abs(at.yx)) * mix(vec2(-1.0), vec2(1.0), greaterThanEqual(at, vec2(0.0)));
}

uint pack_direction(vec3 way) {
    return packSnorm4x8(vec4(folded(way.xz / dot(abs(way), vec3(1.0)), way.y), 0.0, 0.0));
}

vec3 unpack_direction(uint bits) {
    vec2 at = unpackSnorm4x8(bits).xy;
    float height = 1.0 - abs(at.x) - abs(at.y);
    return normalize(vec3(folded(at, height), height).xzy);
}

// Baked light has its occlusion in it, and takes that byte for an exponent.
uvec4 pack_surface(Surface surface) {
    if (has_bake && surface.is_baked) {
        vec3 light = surface.block_light;
        float exponent =
            clamp(ceil(8.0 * log2(max(max(light.r, light.g), max(light.b, 1e-6)))), -160.0, 95.0);
        surface.block_light *= exp2(-exponent / 8.0);
        surface.openness = (exponent + 160.0) / 255.0;
    }
    uint finish = uint(surface.glow * 255.0 + 0.5) | uint(surface.metal * 15.0 + 0.5) << 8 |
                  uint(surface.material) << 12 | uint(surface.is_baked) << 14 | uint(surface.moves) << 15;
    return uvec4(packUnorm4x8(vec4(surface.colour, surface.openness)),
                 packUnorm4x8(vec4(surface.block_light, surface.sky_light)),
                 packSnorm4x8(vec4(surface.normal, surface.roughness)),
                 has_gloss ? finish | pack_direction(surface.bumped) << 16 : finish);
}

Surface unpack_surface(uvec4 words) {
    vec4 colour = unpackUnorm4x8(words.x);
    vec4 light = unpackUnorm4x8(words.y);
    vec4 face = unpackSnorm4x8(words.z);
    bool is_baked = has_bake && (words.w >> 14 & 1u) != 0u;
    return Surface(colour.rgb, from_srgb(colour.rgb), face.xyz,
                   has_gloss ? unpack_direction(words.w >> 16) : face.xyz, is_baked ? 1.0 : colour.a, light.a,
                   is_baked ? light.rgb * exp2((colour.a * 255.0 - 160.0) / 8.0) : light.rgb,
                   float(words.w & 255u) / 255.0, float(words.w >> 8 & 15u) / 15.0, face.w,
                   int(words.w >> 12 & 3u), (words.w >> 15 & 1u) != 0u, is_baked);
}

#endif
