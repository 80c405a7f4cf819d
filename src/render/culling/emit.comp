#version 460
// Lists the quads that are seen, each in the form of a cluster.
#include "render/culling/clusters.glsl"

layout(local_size_x = cluster_group) in;
layout(binding = slot_seen, std430) writeonly buffer Seen {
    uvec2 seen[];
};

void main() {
    uint id = gl_GlobalInvocationID.x;
    if (id >= cluster_count) return;
    uvec2 cluster = clusters[id];
    uint next = verdicts[id].seen_before;
    for (uint left = verdicts[id].seen; left != 0u; left &= left - 1u)
        seen[next++] = cluster + uvec2(findLSB(left), 0);
}
