// What a see-through surface does to the light that passes it.
#include "render/shader_interface.h"

// How much of its own colour a surface shows, and how much of what is behind it.
struct Layer {
    float cover;
    vec3 through;
};

// The colour of a body of water, and how much of it shows, where so much green light gets through to its bed
// and back.
vec3 water_body(vec3 albedo, float clearness) {
    return albedo * mix(vec3(0.3, 0.42, 0.55), vec3(0.6, 1.55, 1.0), clearness);
}

float water_cover(float clearness) {
    return 1.0 - 0.85 * clearness;
}

Layer plain_layer(int blend, vec3 albedo, float alpha) {
    if (blend == blend_add) return Layer(alpha, vec3(1.0));
    if (blend == blend_multiply) return Layer(0.0, mix(vec3(1.0), albedo, alpha));
    if (blend == blend_alpha) return Layer(alpha, vec3(1.0 - alpha));
    float brightest = max(max(albedo.r, albedo.g), max(albedo.b, 1e-3));
    float cover = 0.7 * alpha * alpha;
    return Layer(cover,
                 mix(vec3(1.0), albedo * inversesqrt(brightest), min(1.7 * alpha, 1.0)) * (1.0 - cover));
}
