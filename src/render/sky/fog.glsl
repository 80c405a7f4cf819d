// What lies between the camera and a point: haze or water, a game's own fog, and the fade at the edge of the
// world.
#ifndef GLOAM_RENDER_FOG_GLSL
#define GLOAM_RENDER_FOG_GLSL
#include "render/sky/sky.glsl"

const vec3 deep_water = vec3(0.03, 0.2, 0.33);
// For each block of water.
const vec3 water_absorption = vec3(0.17, 0.055, 0.042);

struct Veil {
    vec3 added;
    vec3 kept;  // The share of the point's own light.
};

// Close to exp(-depth), at a fraction of the cost.
vec3 transmitted(vec3 depth) {
    return 1.0 / (1.0 + depth * (1.0 + 0.5 * depth));
}

vec3 underwater_colour(vec3 ray) {
    return deep_water * (frame.ambient + 0.25 * frame.light_colour * frame.light_direction.y) *
           (0.1 + frame.eye_sky) * (1.0 + 0.6 * ray.y);
}

// Under a roof or under water, where beams show against the dark.
float dustiness() {
    return max(1.0 - smoothstep(0.6, 1.0, frame.eye_sky), frame.underwater);
}

// How far along a ray shafts of light are looked for.
float shaft_reach() {
    return mix(96.0, 24.0, dustiness());
}

// Far air counts for less, or it would drown the shafts close by.
float shaft_weight(float distance) {
    return 1.0 / (1.0 + distance / 24.0);
}

// Dust makes a narrow beam show, and cannot make a wide one blinding. Both count blocks of sunlit air.
float with_dust(float lit) {
    return lit + mix(500.0, 150.0, frame.underwater) * dustiness() * lit / (lit + 3.0);
}

// The share of light that the game's own fog lets through.
float through_fog(vec3 ray, float distance) {
    vec4 shape = frame.fog_shape;
    if (fog_mode == fog_linear) return clamp((shape.y - distance) / (shape.y - shape.x), 0.0, 1.0);
    if (fog_mode == fog_exponential) return exp(-shape.x * distance);
    if (fog_mode != fog_height) return 1.0;
    // The density falls off exponentially with height. This is its mean along the ray, counted from the lower
    // end.
    float rise = shape.y * ray.y * distance;
    float span = max(abs(rise), 1e-3);
    return exp(-shape.x * distance * exp(min(-shape.y * shape.z - min(rise, 0.0), 30.0)) *
               (1.0 - exp(-span)) / span);
}

// The sunlight that so many blocks of lit air send along a ray. Haze throws most of it forward, and dust less
// so.
vec3 shafts_along(vec3 ray, float lit_air) {
    float aside = 1.0 - dot(ray, frame.light_direction);
    float phase = 0.04 + 1.0 / (0.45 + aside * (4.0 + 16.0 * aside));
    return frame.light_colour * mix(vec3(1.0), vec3(0.25, 0.8, 1.0), frame.underwater) *
           (frame.shafts * lit_air * mix(phase, 0.6 + 0.3 * phase, dustiness()));
}

// Air only glows where the sky reaches, at one end of the ray or the other.
vec3 glow_of_air(vec3 ray, float sky_light) {
    return mix(sky_colour(ray) * squared(max(sky_light, frame.eye_sky)), underwater_colour(ray),
               frame.underwater);
}

// Fog scatters what light there is from all round, so it is paler than the sky behind it.
Veil with_fog(Veil clear, vec3 ray, float distance, float sky_light) {
    if (fog_mode == fog_none) return clear;
    float kept = mix(through_fog(ray, distance), 1.0, frame.underwater);
    vec3 own = glow_of_air(vec3(ray.x, 0.03, ray.z), sky_light) * 0.6 +
               frame.ambient * (0.6 * squared(max(sky_light, frame.eye_sky)));
    return Veil(mix(mix(own, frame.fog_colour.rgb, frame.fog_colour.a), clear.added, kept),
                clear.kept * kept);
}

Veil veil_over(vec3 ray, float distance, float sky_light) {
    vec3 kept = transmitted(distance * mix(vec3(frame.haze), water_absorption, frame.underwater));
    kept *= 1.0 - smoothstep(0.72, 1.0, distance / frame.fog_end);
    return with_fog(Veil(glow_of_air(ray, sky_light) * (1.0 - kept), kept), ray, distance, sky_light);
}

#endif
