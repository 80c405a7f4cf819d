// The light functions that every kind of surface is shaded with, in linear HDR.
#include "render/shadow/shadow.glsl"
#include "render/sky/sky.glsl"

// Flood-filled levels fall evenly with distance; light falls faster.
vec3 falloff(vec3 level) {
    return level * level * (0.4 + 0.6 * level * level);
}

// Light that comes from no one direction still differs by side, so that edges show in the dark.
float side_shade(vec3 normal) {
    return dot(normal * normal, vec3(0.8, normal.y > 0.0 ? 1.0 : 0.45, 0.62));
}

vec3 indirect_light(Surface surface) {
    // Sunlit ground warms the walls and ceilings near it.
    vec3 bounce = frame.light_colour * vec3(0.13, 0.12, 0.08) * (0.2 + frame.light_direction.y) *
                  (1.0 - surface.normal.y);
    vec3 sky = (frame.ambient + bounce) * surface.sky_light * (0.25 + 0.75 * surface.sky_light);
    vec3 lamps = 2.4 * falloff(surface.block_light) * (1.0 - 0.6 * surface.sky_light * (1.0 - frame.stars));
    return (sky + lamps + frame.darkest) * side_shade(surface.normal) * surface.openness;
}

float fresnel(vec3 normal, vec3 ray) {
    float grazing = 1.0 - abs(dot(normal, ray));
    return 0.03 + 0.8 * grazing * squared(squared(grazing));
}

// The sky and the sun as a surface mirrors them. Higher `gloss` makes a smaller, brighter highlight.
vec3 reflection(Surface surface, vec3 ray, float sun, float gloss) {
    vec3 mirrored = reflect(ray, surface.normal);
    float highlight = 0.1 * gloss / squared(1.0 + gloss * (1.0 - dot(mirrored, frame.light_direction)));
    return sky_colour(vec3(mirrored.x, abs(mirrored.y), mirrored.z)) * squared(surface.sky_light) +
           frame.light_colour * (sun * highlight);
}

// `sun` is the share of the sun that the point sees.
vec3 shade(Surface surface, float sun) {
    float facing = max(dot(surface.normal, frame.light_direction), 0.0);
    // Rough ground faces the sun in part however low it is, which keeps long shadows visible.
    facing = mix(facing, sqrt(facing), 0.55);
    // Blades and leaves face every way, and let light through.
    if (surface.material == material_plant) facing = 0.3 + 0.55 * facing;
    if (surface.material == material_foliage) facing = 0.2 + 0.75 * facing;
    vec3 light =
        indirect_light(surface) + frame.light_colour * (sun * facing * (0.55 + 0.45 * surface.openness));
    return surface.albedo * mix(light, vec3(2.1 * surface.glow), 0.85 * surface.glow);
}
