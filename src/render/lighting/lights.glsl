// The light of the sun, the sky and the flood fill, for every kind of surface, in linear HDR.
#include "render/lighting/brdf.glsl"
#include "render/lighting/terms.glsl"
#include "render/shadow/shadow.glsl"
#include "render/sky/fog.glsl"

vec3 indirect_light(Surface surface) {
    if (has_bake && surface.is_baked) return surface.block_light + light_in_the_dark(surface);
    // Sunlit ground warms the walls and ceilings near it.
    vec3 bounce = frame.light_colour * vec3(0.13, 0.12, 0.08) * (0.2 + frame.light_direction.y) *
                  (1.0 - surface.normal.y);
    vec3 sky = (frame.ambient + bounce) * surface.sky_light * (0.25 + 0.75 * surface.sky_light);
    vec3 lamps = 2.4 * falloff(surface.block_light) * (1.0 - 0.6 * surface.sky_light * (1.0 - frame.stars));
    return (sky + lamps + frame.darkest) * side_shade(surface.bumped) * surface.openness;
}

// The clear sky as a surface mirrors it, if that can see it.
vec3 mirrored_sky(vec3 ray, vec3 normal, float sky_light) {
    vec3 mirrored = reflect(ray, normal);
    return sky_colour(vec3(mirrored.x, abs(mirrored.y), mirrored.z)) * squared(sky_light);
}

// `sun` is the share of the sun that the point sees.
vec3 shade(Surface surface, vec3 ray, vec3 sun) {
    float facing = rough_facing(max(dot(surface.bumped, frame.light_direction), 0.0));
    vec3 indirect = indirect_light(surface);
    vec3 lit = matte_colour(surface) * indirect + reflected(surface, ray, frame.light_direction, facing) *
                                                      frame.light_colour *
                                                      (sun * (0.55 + 0.45 * surface.openness));
    if (has_gloss) {
        float polish = squared(1.0 - surface.roughness);
        // Baked light tells better than the flood fill how much sky there is to mirror.
        float sky = has_bake && surface.is_baked
                        ? min(surface.sky_light, luma(indirect) / luma(frame.ambient))
                        : surface.sky_light;
        vec3 around = mix(indirect, mirrored_sky(ray, surface.bumped, sky) * surface.openness, polish * sky);
        lit += around * mirrored_share(surface, -dot(surface.bumped, ray)) * max(polish, surface.metal);
    }
    return lit * (1.0 - glow_cover * surface.glow) + emitted(surface);
}
