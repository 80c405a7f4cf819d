// Where the quads (mesh/mesh.h) of a cluster are. A cluster's first word is the index of its first quad (22
// bits), its level (4) and its count (6). The second is its node's offset from the node that the camera would
// be in.
#include "render/shader_interface.h"

layout(binding = slot_quads) uniform utextureBuffer quads;

uint quad_word(uint first_word_of_cluster, int word) {
    return texelFetch(quads, int(first_word_of_cluster & 0x3fffffu) * quad_words + word).x;
}

int level_of(uvec2 cluster) {
    return int(cluster.x >> 22 & 15u);
}

float cell_size(uvec2 cluster) {
    return float(1 << level_of(cluster));
}

// In blocks from the origin of the camera's chunk.
ivec3 node_origin(uvec2 cluster) {
    ivec3 offset = ivec3(cluster.y << 21, cluster.y << 11, cluster.y) >> ivec3(21, 22, 21);
    int level = level_of(cluster);
    return ((offset << level) - (frame.eye_chunk.xyz & (1 << level) - 1)) * 32;
}

ivec3 cell_of(uint place) {
    return ivec3(place, place >> 10, place >> 5) & 31;
}

vec3 corner_in_cell(uvec2 corner) {
    return vec3(ivec3(corner.x << 16, corner.x, corner.y << 16) >> 16) / face_position_scale;
}
