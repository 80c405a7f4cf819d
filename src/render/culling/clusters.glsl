// What the three steps of culling share. quad_culler.cpp fills it in.
#include "render/shader_interface.h"

layout(push_constant) uniform Segment {
    uint cluster_count;
    uint first_seen;  // Where its quads go in the list of those that are seen.
};
layout(binding = slot_clusters, std430) readonly buffer Clusters {
    uvec2 clusters[];
};
// A bit for each of a cluster's quads.
struct Verdict {
    uint seen;
    uint hidden;       // By the last frame's depths, which this frame's may overrule.
    uint seen_before;  // Not bits: how many earlier clusters have between them.
};
layout(binding = slot_verdicts, std430) buffer Verdicts {
    Verdict verdicts[];
};
