// How a surface reflects: Lambert's law, and GGX microfacets with Smith's masking and Schlick's Fresnel term.
// Light is measured by how bright it makes a white, matte surface that faces it.
#ifndef GLOAM_RENDER_BRDF_GLSL
#define GLOAM_RENDER_BRDF_GLSL
#include "render/surface.glsl"

// The share that is mirrored, at an angle with this cosine. What is wholly rough and no metal mirrors
// nothing.
vec3 mirrored_share(Surface surface, float cosine) {
    vec3 head_on = mix(vec3(0.04), surface.albedo, surface.metal);
    float grazing = 1.0 - clamp(cosine, 0.0, 1.0);
    return mix(head_on, vec3(1.0), grazing * squared(squared(grazing))) *
           max(surface.metal, min(10.0 * (1.0 - surface.roughness), 1.0));
}

float facet_slope(Surface surface) {
    return squared(max(surface.roughness, 0.08));
}

// π times the specular BRDF, times the cosine of the light's angle; and π times the density of that light's
// direction, if a facet is picked from those in sight.
vec4 microfacets(Surface surface, vec3 ray, vec3 to_light) {
    float a2 = squared(facet_slope(surface));
    vec3 between = normalize(to_light - ray + 1e-6);
    float lit = max(dot(surface.bumped, to_light), 0.0);
    float seen = max(-dot(surface.bumped, ray), 1e-3);
    float facets = a2 / squared(1.0 + squared(dot(surface.bumped, between)) * (a2 - 1.0) + 1e-7);
    float seen_masking = sqrt(a2 + seen * seen * (1.0 - a2));
    float unmasked = 0.5 / (lit * seen_masking + seen * sqrt(a2 + lit * lit * (1.0 - a2)));
    return vec4(mirrored_share(surface, dot(between, to_light)) * (facets * unmasked * lit),
                0.5 * facets / (seen + seen_masking));
}

// Brighter than this would only overflow half floats.
vec3 highlight(Surface surface, vec3 ray, vec3 to_light) {
    return min(microfacets(surface, ray, to_light).rgb, 50.0);
}

// What glows hides this much of the light that it would reflect.
const float glow_cover = 0.85;

vec3 emitted(Surface surface) {
    return surface.albedo * (2.1 * glow_cover * squared(surface.glow));
}

vec3 matte_colour(Surface surface) {
    return has_gloss ? surface.albedo * (1.0 - surface.metal) : surface.albedo;
}

// What comes back along `ray` of a light of one. `facing` is the cosine of its angle, from 0.
vec3 reflected(Surface surface, vec3 ray, vec3 to_light, float facing) {
    // Blades and leaves face every way, and let light through.
    if (surface.material == material_plant) facing = 0.3 + 0.55 * facing;
    if (surface.material == material_foliage) facing = 0.2 + 0.75 * facing;
    return matte_colour(surface) * facing + (has_gloss ? highlight(surface, ray, to_light) : vec3(0.0));
}

#endif
