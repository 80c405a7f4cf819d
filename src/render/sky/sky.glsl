// The colour of clear sky, which fog and reflections share.
#ifndef GLOAM_RENDER_SKY_GLSL
#define GLOAM_RENDER_SKY_GLSL
#include "render/shader_interface.h"

const vec3 deep_water = vec3(0.03, 0.2, 0.33);

float squared(float x) {
    return x * x;
}

vec3 sky_colour(vec3 ray) {
    float low = squared(1.0 - max(ray.y, 0.0));
    float lower = low * low * low;
    float sunward = squared(0.5 + 0.5 * dot(ray, frame.sun_direction));
    float near_sun = squared(squared(sunward));
    float halo = squared(squared(squared(near_sun)));
    vec3 colour = mix(frame.zenith, frame.horizon, 0.3 * low + 0.7 * lower);
    colour += frame.glow * (lower * (0.22 * sunward + 0.4 * near_sun) + 0.35 * halo);
    // Below the horizon lies distant, hazy ground.
    float down = max(-ray.y, 0.0);
    colour = mix(colour, 0.1 * frame.horizon + 0.08 * frame.zenith, min(down * 1.45 / (down + 0.4), 1.0));
    return colour * (ray.y < 0.0 ? 1.0 - frame.buried : 1.0);
}

vec3 underwater_colour() {
    return deep_water * (frame.ambient + 0.25 * frame.light_colour * frame.light_direction.y) *
           (0.1 + frame.eye_sky);
}

// What lies between the camera and a point: its colour, and in alpha how much it hides.
// Air only glows where the sky reaches, at one end of the ray or the other.
vec4 fog(vec3 ray, float distance, float sky_light) {
    float depth = distance * mix(frame.haze, 0.06, frame.underwater);
    float haze = 1.0 - 1.0 / (1.0 + depth + 0.5 * depth * depth);
    float edge = smoothstep(0.72, 1.0, distance / frame.fog_end);
    vec3 air = sky_colour(ray) * squared(max(sky_light, frame.eye_sky));
    return vec4(mix(air, underwater_colour(), frame.underwater), mix(haze, 1.0, edge));
}

#endif
