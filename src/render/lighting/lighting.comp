#version 460
#include "render/pixel_run.glsl"
// After it, since they use its copy of the frame.
#include "render/geometry.glsl"
#include "render/lighting/lights.glsl"
#include "render/sky/heavens.glsl"

layout(constant_id = 0) const int view = view_final;
layout(constant_id = 2) const bool any_metal = false;
layout(binding = slot_surfaces) uniform usampler2D surfaces;
layout(binding = slot_depth) uniform sampler2D depths;
layout(binding = slot_target) uniform writeonly image2D radiance;

vec3 colour_at(ivec2 pixel, float depth) {
    Surface surface = unpack_surface(texelFetch(surfaces, pixel, 0));
    vec3 position = position_at(vec2(pixel) + 0.5, depth);
    float distance = distance_to(position);
    if (view == view_albedo) return surface.albedo;
    if (view == view_normal) return surface.normal;
    if (view == view_depth) return vec3(distance);
    if (view == view_ao) return vec3(surface.openness);

    float sun = sun_seen(position, distance, surface);
    if (view == view_shadow) return vec3(frame.sun_direction.y < 0.0 ? 0.0 : sun);

    vec3 ray = ray_to(position, distance);
    vec3 lit = shade(surface, sun);
    if (any_metal)
        lit = mix(lit, surface.albedo * reflection(surface, ray, sun, 30.0) * surface.openness,
                  0.7 * surface.metal);
    vec4 veil = fog(ray, distance, surface.sky_light);
    return mix(lit, veil.rgb, veil.a);
}

// Where lanes run in step, a branch costs both its sides. So each lane goes through its pixels that show a
// block, noting the others, and then through those.
void main() {
    frame = given_frame;
    ivec2 size = imageSize(radiance);
    uint sky = 0u;
    uint ground = 0u;
    for (int i = 0; i < run_length; ++i) {
        bool inside = all(lessThan(pixel_in_run(i), size));
        bool is_ground = texelFetch(depths, min(pixel_in_run(i), size - 1), 0).x > 0.0;
        ground |= uint(inside && is_ground) << i;
        sky |= uint(inside && !is_ground) << i;
    }
    for (; ground != 0u; ground &= ground - 1u) {
        ivec2 pixel = pixel_in_run(findLSB(ground));
        imageStore(radiance, pixel, vec4(colour_at(pixel, texelFetch(depths, pixel, 0).x), 1.0));
    }
    for (; sky != 0u; sky &= sky - 1u) {
        ivec2 pixel = pixel_in_run(findLSB(sky));
        vec3 colour = view == view_final ? sky_along(ray_through(vec2(pixel) + 0.5))
                                         : vec3(view == view_shadow || view == view_ao);
        imageStore(radiance, pixel, vec4(colour, 1.0));
    }
}
