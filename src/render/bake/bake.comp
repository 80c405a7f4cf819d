#version 460
// For each item, follows paths from one point, and writes the light that they bring to it.
#define COPIES_FRAME
#include "render/trace/path.glsl"

layout(local_size_x = items_per_row) in;
// Two texels each, as point_tracer.cpp packs them.
layout(binding = slot_instances) uniform utextureBuffer items;
layout(binding = slot_target) uniform writeonly image2D found;

Vertex point;
vec3 daylight = vec3(0.0);
vec3 lamplight = vec3(0.0);
// How each would grow if the surface were tilted.
vec3 daylight_lean = vec3(0.0);
vec3 lamplight_lean = vec3(0.0);
float burials = 0.0;

Vertex first_vertex(int path) {
    return point;
}

void gather(int path, vec3 light, bool is_daylight, vec3 first_way) {
    float cosine = dot(first_way, point.surface.normal);
    vec3 lean = (first_way - point.surface.normal * cosine) * (luma(light) / max(cosine, 0.3));
    if (is_daylight) {
        daylight += light;
        daylight_lean += lean;
    } else {
        lamplight += light;
        lamplight_lean += lean;
    }
}

void note_burial() {
    ++burials;
}

void abandon_paths() {
    daylight = lamplight = daylight_lean = lamplight_lean = vec3(0.0);
    burials = 0.0;
}

bool takes_mirrored_sky(int path, vec3 weight, vec3 way) {
    return false;
}

void main() {
    frame = given_frame;
    scene = given_scene;
    // Neighbouring rows go to different threads.
    ivec2 at = ivec2(gl_LocalInvocationID.x, gl_WorkGroupID.x * gl_NumWorkGroups.z + gl_WorkGroupID.z);
    uvec4 place = texelFetch(items, 2 * (at.y * items_per_row + at.x));
    uvec4 rest = texelFetch(items, 2 * (at.y * items_per_row + at.x) + 1);
    if (rest.w == 0u) return;
    point = white_vertex(uintBitsToFloat(place.xyz), normalize(unpackSnorm4x8(place.w).xyz),
                         float(rest.z & 15u) / 15.0, vec3(rest.z >> 4) / 15.0);
    follow_paths(rest.x, rest.y, paths_per_item, true);

    at.x *= item_texels;
    imageStore(found, at, vec4(daylight, burials) / float(paths_per_item));
    imageStore(found, at + ivec2(1, 0), vec4(lamplight, 0.0) / float(paths_per_item));
    imageStore(found, at + ivec2(2, 0), vec4(daylight_lean, 0.0) / float(paths_per_item));
    imageStore(found, at + ivec2(3, 0), vec4(lamplight_lean, 0.0) / float(paths_per_item));
}
