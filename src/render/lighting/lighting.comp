#version 460
#include "render/pixel_run.glsl"
// After it, since they use its copy of the frame.
#include "render/geometry.glsl"
#include "render/lighting/lights.glsl"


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

void main() {
    frame = given_frame;
    for (uint left = pixels_showing(true, depths); left != 0u; left &= left - 1u) {
        ivec2 pixel = pixel_in_run(findLSB(left));
        imageStore(radiance, pixel, vec4(colour_at(pixel, texelFetch(depths, pixel, 0).x), 1.0));
    }
    if (view == view_final) return;
    vec3 nothing = vec3(view == view_shadow || view == view_ao ? 1.0 : 0.0);
    for (uint left = pixels_showing(false, depths); left != 0u; left &= left - 1u)
        imageStore(radiance, pixel_in_run(findLSB(left)), vec4(nothing, 1.0));
}
