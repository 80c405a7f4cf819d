// Reads baked light. BakedLight in baked_light.h is one texel.
#include "render/features.glsl"

// In the top byte of a face's tint: the texels along a side of its lightmap, or none.
int lightmap_side(uint tint) {
    return has_bake ? int(tint >> 24) : 0;
}

// Nine bits each, and a shared exponent.
vec3 unpack_light(uint bits) {
    return vec3(uvec3(bits, bits >> 9, bits >> 18) & 511u) * uintBitsToFloat((bits >> 27) + 103u << 23);
}

vec3 baked_light(uvec4 texel, vec3 normal, vec3 daylight) {
    vec2 leaning = max(
        1.0 + 2.0 * vec2(dot(unpackSnorm4x8(texel.z).xyz, normal), dot(unpackSnorm4x8(texel.w).xyz, normal)),
        0.15);
    return unpack_light(texel.x) * daylight * leaning.x + unpack_light(texel.y) * leaning.y;
}
