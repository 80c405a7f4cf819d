// The colour of clear sky, which fog and reflections share.
#ifndef GLOAM_RENDER_SKY_GLSL
#define GLOAM_RENDER_SKY_GLSL
#include "render/features.glsl"
#include "render/sky/sky_terms.h"

vec3 sky_colour(vec3 ray) {
    vec4 bands = sky_bands(max(ray.y, 0.0));
    vec4 glows = sky_glows(bands, dot(ray, frame.sun_direction));
    vec3 colour =
        max(mat4x3(frame.sky[0].rgb, frame.sky[1].rgb, frame.sky[2].rgb, frame.sky[3].rgb) * bands +
                mat4x3(frame.sky[4].rgb, frame.sky[5].rgb, frame.sky[6].rgb, frame.sky[7].rgb) * glows,
            0.0);
    // Below the horizon lies distant, hazy ground.
    float down = max(-ray.y, 0.0);
    colour = mix(colour, 0.08 * frame.horizon + 0.1 * frame.ambient, min(down * 1.45 / (down + 0.4), 1.0));
    return colour * (ray.y < 0.0 ? 1.0 - frame.buried : 1.0);
}

#endif
