#version 460
// Adds one lamp's light to a pixel that the stencil has found inside its volume.
#include "render/geometry.glsl"
#include "render/lamps/lamp.glsl"
#include "render/sky/fog.glsl"

layout(early_fragment_tests) in;
layout(binding = slot_surfaces) uniform usampler2D surfaces;
layout(binding = slot_depth) uniform sampler2D depths;
layout(location = 0) flat in int index;
layout(location = 0) out vec4 light;

void main() {
    Surface surface = unpack_surface(texelFetch(surfaces, ivec2(gl_FragCoord.xy), 0));
    float depth = texelFetch(depths, ivec2(gl_FragCoord.xy), 0).x;
    vec3 position = position_at(gl_FragCoord.xy, depth);
    float distance = distance_to(position);
    vec3 ray = ray_to(position, distance);
    vec4 sphere = lamp_sphere(index);
    light = vec4(0.0);
    if (depth > 0.0 && reaches(sphere, position, surface))
        light.rgb = min(lamp_light(lamp_numbered(index, sphere), position, ray, distance, surface) *
                            veil_over(ray, distance, 0.0).kept,
                        1000.0);
}
