// Sums the lamps that are listed for a point's part of the view. lamp_clusters.cpp makes the lists.
#include "render/lamps/lamp.glsl"

// Where each cluster's list starts, and then the lists.
layout(binding = slot_lamp_lists) uniform utextureBuffer lamp_lists;

// The first entry of the list, and the one past its last.
ivec2 lamp_list(vec2 pixel, float distance) {
    ivec3 grid = frame.lamp_grid.xyz;
    float depth = (distance - frame.lamp_span.x) * frame.lamp_span.y;
    // One more slice holds all that is nearer or further than any lamp's range.
    int slice = depth >= 0.0 && depth < 1.0 ? int(sqrt(depth) * float(grid.z)) : grid.z;
    ivec2 tile = min(ivec2(pixel * 0.5 * frame.pixel_size * vec2(grid.xy)), grid.xy - 1);
    int cluster = (slice * grid.y + tile.y) * grid.x + tile.x;
    return ivec2(texelFetch(lamp_lists, cluster).x, texelFetch(lamp_lists, cluster + 1).x);
}

// Each lane first skips to a lamp that reaches it, so that lanes which run in step do the dear part together.
vec3 listed_light(ivec2 list, vec3 position, vec3 ray, float distance, Surface surface) {
    vec3 sum = vec3(0.0);
    do {
        int index;
        vec4 sphere;
        bool found;
        do {
            index = int(texelFetch(lamp_lists, list.x).x);
            sphere = lamp_sphere(index);
            found = list.x++ < list.y && reaches(sphere, position, surface);
        } while (!found && list.x < list.y);
        if (found) sum += lamp_light(lamp_numbered(index, sphere), position, ray, distance, surface);
    } while (list.x < list.y);
    return sum;
}
