#version 460
#include "render/pixel_run.glsl"
// After it, since they use its copy of the frame.
#include "render/blended/waves.glsl"
#include "render/geometry.glsl"
#include "render/lighting/ambience.glsl"
#include "render/lighting/lights.glsl"
#include "render/sky/heavens.glsl"

layout(constant_id = 0) const int view = view_final;
layout(constant_id = 3) const bool has_tints = false;
layout(constant_id = 4) const bool has_caustics = false;
layout(binding = slot_tints) uniform sampler2D tints;
layout(binding = slot_surfaces) uniform usampler2D surfaces;
layout(binding = slot_depth) uniform sampler2D depths;
layout(binding = slot_target) uniform writeonly image2D radiance;

// What stained glass lets through to a point. A window's penumbra is wider than its glass, so a point that is
// partly shaded looks round for some, lest a white edge show.
vec3 sun_tint(vec3 position, float distance, float sun, vec2 pixel) {
    if (!has_tints) return vec3(1.0);
    vec2 sizes;
    vec3 at = (cascade(cascade_at(distance), sizes) * vec4(position, 1.0)).xyz;
    vec2 middle = 0.5 * at.xy + vec2(noise_at(pixel), noise_at(pixel.yx)) - 0.5;
    float reach = sun < 0.9 ? 1.0 + 0.15 / sizes.y : 1.0;
    vec3 taken = vec3(0.0);
    for (int i = 0; i < 5; ++i) {
        vec2 place = i == 4 ? middle : middle + reach * (2.0 * vec2(i & 1, i >> 1) - 1.0);
        vec4 found = texelFetch(tints, clamp(ivec2(place), ivec2(0), textureSize(tints, 0) - 1), 0);
        taken = found.a > at.z ? found.rgb : taken;
    }
    return exp2(-taken);
}

// Alpha is 1 for what may move by itself.
vec4 ground_at(ivec2 pixel) {
    vec2 middle = vec2(pixel) + 0.5;
    Surface surface = unpack_surface(texelFetch(surfaces, pixel, 0));
    vec3 position = position_at(middle, texelFetch(depths, pixel, 0).x);
    float distance = distance_to(position);
    if (view == view_albedo) return surface.albedo.rgbb;
    if (view == view_normal) return surface.normal.xyzz;
    if (view == view_depth) return vec4(distance);

    vec2 around = ambience_at(middle, distance);
    // The two kinds of occlusion find the same corners, so the darker is believed.
    if (!surface.is_baked) surface.openness = min(surface.openness, around.x);
    if (view == view_ao) return vec4(surface.openness);
    if (view == view_indirect) return indirect_light(surface).rgbb;
    float sun = sun_seen(position, distance, surface, middle);
    if (view == view_shadow) return vec4(frame.sun_direction.y < 0.0 ? 0.0 : sun);

    vec3 ray = ray_to(position, distance);
    Veil veil = veil_over(ray, distance, surface.sky_light);
    if (has_caustics) sun *= 0.7 + 1.3 * caustics(position);
    // Seen from under water, all is taken to have some water over it.
    vec3 colour = shade(surface, ray, sun * sun_tint(position, distance, sun, middle)) * veil.kept *
                      (1.0 - 3.5 * frame.underwater * water_absorption) +
                  veil.added;
    return vec4(has_ambience ? colour + shafts_along(ray, around.y) : colour, surface.moves);
}

vec4 sky_at(ivec2 pixel) {
    if (view != view_final) return vec4(view == view_shadow || view == view_ao);
    vec2 middle = vec2(pixel) + 0.5;
    vec3 ray = ray_through(middle);
    return vec4(sky_along(ray) +
                    (has_ambience ? shafts_along(ray, ambience_at(middle, frame.farthest).y) : vec3(0.0)),
                0.0);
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
