// Pulls one corner of a Quad (mesh/mesh.h) from the pool. Four vertices make a quad, and the instance
// number holds the chunk's offset from the camera's chunk.
#include "render/shader_interface.h"

layout(binding = slot_quads, std430) readonly buffer Quads {
    uint quads[];
};
layout(binding = slot_faces, std430) readonly buffer Faces {
    uvec2 faces[];
};

uint quad_word(int word) {
    return quads[(gl_VertexIndex >> 2) * quad_words + word];
}

uvec2 face_pair(uint place, int pair) {
    return faces[int(place >> 15) * face_pairs + pair];
}

ivec3 cell_of(uint place) {
    return ivec3(place, place >> 10, place >> 5) & 31;
}

// Whole numbers are added first, so that quads which share a corner give it the very same position.
vec3 corner_position(uint place, uvec2 corner) {
    ivec3 chunk = ivec3(gl_InstanceIndex << 22, gl_InstanceIndex << 12, gl_InstanceIndex << 2) >> 22;
    ivec3 within = ivec3(corner.x << 16, corner.x, corner.y << 16) >> 16;
    precise vec3 position =
        (vec3(chunk * 32 + cell_of(place)) + vec3(within) / face_position_scale) - frame.eye_in_chunk;
    return position;
}

vec2 corner_uv(uvec2 corner) {
    return vec2(corner.y >> 16 & 255u, corner.y >> 24) / face_uv_scale;
}
