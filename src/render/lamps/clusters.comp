#version 460
// Adds the light of lamps to the pixels whose clusters have any.
#include "render/pixel_run.glsl"
// After it, since they use its copy of the frame.
#include "render/geometry.glsl"
#include "render/lamps/lamp_clusters.glsl"
#include "render/sky/fog.glsl"

layout(binding = slot_surfaces) uniform usampler2D surfaces;
layout(binding = slot_depth) uniform sampler2D depths;
layout(binding = slot_target, rgba16f) uniform image2D radiance;

void add_light(ivec2 pixel) {
    Surface surface = unpack_surface(texelFetch(surfaces, pixel, 0));
    vec3 position = position_at(vec2(pixel) + 0.5, texelFetch(depths, pixel, 0).x);
    float distance = distance_to(position);
    vec3 ray = ray_to(position, distance);
    vec3 light = listed_light(lamp_list(vec2(pixel) + 0.5, distance), position, ray, distance, surface);
    vec4 sum = imageLoad(radiance, pixel) + vec4(light * veil_over(ray, distance, 0.0).kept, 0.0);
    imageStore(radiance, pixel, min(sum, 60000.0));
}

void main() {
    frame = given_frame;
    uint lit = 0u;
    int i = 0;
    do {
        ivec2 pixel = min(pixel_in_run(i), imageSize(radiance) - 1);
        float depth = texelFetch(depths, pixel, 0).x;
        ivec2 list =
            lamp_list(vec2(pixel) + 0.5, distance_to(position_at(vec2(pixel) + 0.5, max(depth, 1e-9))));
        lit |= uint(pixel == pixel_in_run(i) && depth > 0.0 && list.x < list.y) << i;
    } while (++i < run_length);
    do {
        if (lit != 0u) add_light(pixel_in_run(findLSB(lit)));
    } while ((lit &= lit - 1u) != 0u);
}
