// From pixels back to the world.
#ifndef GLOAM_RENDER_GEOMETRY_GLSL
#define GLOAM_RENDER_GEOMETRY_GLSL
#include "render/shader_interface.h"

vec4 unproject(vec2 pixel, float depth) {
    return frame.from_clip * vec4(pixel * frame.pixel_size - 1.0, depth, 1.0);
}

vec3 position_at(vec2 pixel, float depth) {
    vec4 point = unproject(pixel, depth);
    return point.xyz / point.w;
}

// How far a point is along its ray.
float distance_to(vec3 position) {
    return mix(length(position), dot(position, frame.parallel_ray.xyz), frame.parallel_ray.w);
}

vec3 ray_to(vec3 position, float distance) {
    return mix(position / distance, frame.parallel_ray.xyz, frame.parallel_ray.w);
}

// In an orthographic view the sky is a backdrop, seen as from the middle of the camera.
vec3 ray_through(vec2 pixel) {
    return normalize(unproject(pixel, 0.0).xyz);
}

#endif
