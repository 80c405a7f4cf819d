#version 460
#include "render/pixel_run.glsl"
// After it, since they use its copy of the frame.
#include "render/geometry.glsl"
#include "render/lighting/ambience.glsl"
#include "render/lighting/lights.glsl"
#include "render/sky/heavens.glsl"

layout(constant_id = 0) const int view = view_final;
layout(binding = slot_surfaces) uniform usampler2D surfaces;
layout(binding = slot_depth) uniform sampler2D depths;
layout(binding = slot_target) uniform writeonly image2D radiance;

// Alpha is 1 for what may move by itself.
vec4 ground_at(ivec2 pixel) {
    vec2 middle = vec2(pixel) + 0.5;
    Surface surface = unpack_surface(texelFetch(surfaces, pixel, 0));
    vec3 position = position_at(middle, texelFetch(depths, pixel, 0).x);
    float distance = distance_to(position);
    if (view == view_albedo) return surface.albedo.rgbb;
    if (view == view_normal) return surface.bumped.xyzz;
    if (view == view_depth) return vec4(distance);

    vec2 around = ambience_at(middle, distance);
    // The two kinds of occlusion find the same corners, so the darker is believed.
    surface.openness = min(surface.openness, around.x);
    if (view == view_ao) return vec4(surface.openness);
    float sun = sun_seen(position, distance, surface, middle);
    if (view == view_shadow) return vec4(frame.sun_direction.y < 0.0 ? 0.0 : sun);

    vec3 ray = ray_to(position, distance);
    Veil veil = veil_over(ray, distance, surface.sky_light);
    vec3 colour = shade(surface, ray, sun) * veil.kept + veil.added;
    return vec4(has_ambience ? colour + shafts_along(ray, around.y) : colour, surface.moves);
}

vec4 sky_at(ivec2 pixel) {
    if (view != view_final) return vec4(view == view_shadow || view == view_ao);
    vec2 middle = vec2(pixel) + 0.5;
    vec3 ray = ray_through(middle);
    return vec4(sky_along(ray) + (has_ambience ? shafts_along(ray, ambience_at(middle, frame.farthest).y) : vec3(0.0)), 0.0);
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
    do {
        ivec2 pixel = pixel_in_run(findLSB(ground));
        if (ground != 0u) imageStore(radiance, pixel, ground_at(pixel));
    } while ((ground &= ground - 1u) != 0u);
    do {
        ivec2 pixel = pixel_in_run(findLSB(sky));
        if (sky != 0u) imageStore(radiance, pixel, sky_at(pixel));
    } while ((sky &= sky - 1u) != 0u);
}
