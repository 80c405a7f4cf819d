#version 460
// Tests each quad of a cluster: is there a pixel whose centre it may cover, and where nothing nearer hides
// it?
#define COPIES_FRAME
#include "render/blocks/placement.glsl"
#include "render/culling/clusters.glsl"

layout(local_size_x = cluster_group) in;
layout(constant_id = 0) const bool by_pixels = true;
layout(constant_id = 1) const bool by_depth = true;
layout(constant_id = 2) const bool pyramid_is_old = false;
// Looks only at those that the old pyramid hid.
layout(constant_id = 3) const bool second_chance = false;
layout(binding = slot_culling, std140) uniform Culling {
    CullingUniforms given;
};
layout(binding = slot_face_bounds) uniform utextureBuffer face_bounds;
layout(binding = slot_depth) uniform sampler2D pyramid;

// A copy, like that of the frame.
CullingUniforms culling;

// The pixels whose centres a box may cover, and its nearest depth.
struct Footprint {
    vec2 first;
    vec2 last;
    float depth;
    bool ahead;   // If not, the box reaches behind the camera, and the above mean nothing.
    bool behind;  // All of it is there.
};

Footprint footprint_of(mat4 to_clip, vec3 centre, vec3 reach) {
    vec4 middle = to_clip * vec4(centre, 1.0);
    vec2 at = middle.xy / middle.w;
    vec4 spread = vec4(0.0);
    for (int axis = 0; axis < 3; ++axis)
        spread += reach[axis] * abs(vec4(to_clip[axis].xy - at * to_clip[axis].w, to_clip[axis].zw));
    float scale = 1.0 / (middle.w - spread.w);
    vec2 pixel = (at + 1.0) * 0.5 * culling.size - 0.5;
    vec2 extent = spread.xy * scale * 0.5 * culling.size + culling.slack;
    return Footprint(ceil(pixel - extent), floor(pixel + extent), (middle.z + spread.z) * scale,
                     middle.w - spread.w > 0.01, middle.w + spread.w < 0.0);
}

Footprint on_screen(Footprint whole) {
    return Footprint(max(whole.first, 0.0), min(whole.last, culling.size - 1.0), whole.depth, whole.ahead,
                     whole.behind);
}

bool is_empty(Footprint footprint) {
    return footprint.behind || (footprint.ahead && any(greaterThan(footprint.first, footprint.last)));
}

bool is_hidden(vec3 centre, vec3 reach, Footprint now) {
    Footprint then = now;
    if (pyramid_is_old) {
        then = footprint_of(culling.to_pyramid, centre, reach);
        then.last = max(then.first, then.last);
        then = on_screen(then);
    }
    // The finest level in which it touches no more than 2×2 texels.
    float span = max(then.last.x - then.first.x, then.last.y - then.first.y);
    float scale = span <= 4.0 ? 0.25 : (span <= 16.0 ? 0.0625 : 0.015625);
    ivec4 rows = culling.pyramid_rows;
    int row = span <= 4.0 ? rows.x : (span <= 16.0 ? rows.y : rows.z);
    vec2 first = floor(then.first * scale);
    bvec2 wide = greaterThan(floor(then.last * scale), first);
    vec4 depths = textureGather(pyramid, (first + vec2(1, row + 1)) / vec2(textureSize(pyramid, 0)));
    depths = mix(depths.wwww, depths, bvec4(wide.y, all(wide), wide.x, true));
    float furthest = min(min(depths.x, depths.y), min(depths.z, depths.w));
    return then.ahead && !is_empty(then) && span <= 64.0 && then.depth * 1.0001 < furthest;
}

void main() {
    frame = given_frame;
    culling = given;
    uint id = gl_GlobalInvocationID.x;
    if (id >= cluster_count) return;
    uvec2 cluster = clusters[id];
    float size = cell_size(cluster);
    vec3 origin = vec3(node_origin(cluster)) - frame.eye_in_chunk;
    uint untested = second_chance ? verdicts[id].hidden : ~0u >> (32u - (cluster.x >> 26));
    // The pieces of models have been culled already.
    uint seen = level_of(cluster) == piece_level ? untested : 0u;
    untested &= ~seen;
    uint hidden = 0u;
    for (; untested != 0u; untested &= untested - 1u) {
        uint bit = untested & -untested;
        uint place = quad_word(cluster.x + uint(findLSB(bit)), 0);
        uvec4 bounds = texelFetch(face_bounds, int(place >> 15) * (face_pairs / 2) + 3);
        vec3 low = corner_in_cell(bounds.xy);
        vec3 high = corner_in_cell(bounds.zw);
        vec3 centre = origin + (vec3(cell_of(place)) + 0.5 * (low + high)) * size;
        vec3 reach = 0.5 * (high - low) * size;

        Footprint footprint = on_screen(footprint_of(culling.to_clip, centre, reach));
        vec3 gap = max(abs(centre) - reach, 0.0);
        bool missed =
            dot(gap, gap) > culling.farthest * culling.farthest || (by_pixels && is_empty(footprint));
        bool covered = by_depth && is_hidden(centre, reach, footprint);
        seen |= missed || covered ? 0u : bit;
        hidden |= !missed && covered ? bit : 0u;
    }
    verdicts[id].seen = seen;
    verdicts[id].hidden = hidden;
}
