// The one description of a point on a surface that all lighting starts from, and its G-buffer form.
#ifndef GLOAM_RENDER_SURFACE_GLSL
#define GLOAM_RENDER_SURFACE_GLSL

struct Surface {
    vec3 colour;  // sRGB, as it is stored.
    vec3 albedo;  // The same, linear.
    vec3 normal;
    float openness;    // Ambient occlusion: 1 is open.
    float sky_light;   // The flood-filled level, 0 to 1.
    vec3 block_light;  // Likewise.
    float glow;
    float metal;
    int material;
};

// Within 0.5% of the sRGB curve, without a power.
vec3 from_srgb(vec3 encoded) {
    return encoded * (encoded * (encoded * 0.305306 + 0.682171) + 0.012523);
}

uvec4 pack_surface(Surface surface) {
    return uvec4(packUnorm4x8(vec4(surface.colour, surface.openness)),
                 packUnorm4x8(vec4(surface.block_light, surface.sky_light)),
                 packSnorm4x8(vec4(surface.normal, 0.0)),
                 packUnorm4x8(vec4(surface.glow, surface.metal, 0.0, 0.0)) | uint(surface.material) << 16);
}

Surface unpack_surface(uvec4 words) {
    vec4 colour = unpackUnorm4x8(words.x);
    vec4 light = unpackUnorm4x8(words.y);
    vec4 finish = unpackUnorm4x8(words.w);
    return Surface(colour.rgb, from_srgb(colour.rgb), unpackSnorm4x8(words.z).xyz, colour.a, light.a,
                   light.rgb, finish.x, finish.y, int(words.w >> 16));
}

#endif
