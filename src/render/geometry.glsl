// From pixels back to the world.
#include "render/shader_interface.h"

vec4 unproject(vec2 pixel, float depth) {
    return frame.from_clip * vec4(pixel * frame.pixel_size - 1.0, depth, 1.0);
}

vec3 position_at(vec2 pixel, float depth) {
    vec4 point = unproject(pixel, depth);
    return point.xyz / point.w;
}

vec3 ray_through(vec2 pixel) {
    return normalize(unproject(pixel, 0.0).xyz);
}
