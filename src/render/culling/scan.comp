#version 460
// Gives each cluster its place in the list of quads that are seen, so that they keep their order. One group
// runs.
#include "render/culling/clusters.glsl"

layout(local_size_x = cluster_group) in;
layout(constant_id = 0) const bool counted = false;
// Each is a VkDrawIndexedIndirectCommand.
layout(binding = slot_draw, std430) writeonly buffer Draw {
    uint draws[draw_parts][5];
};
layout(binding = slot_counter, std430) buffer Counter {
    uint counter;
};

shared uint totals[cluster_group];

void main() {
    uint lane = gl_LocalInvocationID.x;
    uint share = (cluster_count + cluster_group - 1) / cluster_group;
    uint first = lane * share;
    uint end = min(first + share, cluster_count);
    uint count = 0u;
    for (uint i = first; i < end; ++i) count += bitCount(verdicts[i].seen);
    totals[lane] = count;
    barrier();

    count = 0u;
    for (uint i = 0u; i < lane; ++i) count += totals[i];
    for (uint i = first; i < end; ++i) {
        verdicts[i].seen_before = count;
        count += bitCount(verdicts[i].seen);
    }
    if (lane != cluster_group - 1) return;
    // Handing over a few quads costs more than it saves.
    uint most = max((count + draw_parts - 1) / draw_parts, 6000u);
    for (uint part = 0u; part < draw_parts; ++part) {
        uint start = min(part * most, count);
        draws[part] = uint[](6u * min(most, count - start), 1u, 0u, 4u * (first_seen + start), 0u);
    }
    if (counted) atomicAdd(counter, count);
}
