// Pulls one corner of a quad that culling has listed. Four vertices make a quad.
#define COPIES_FRAME
#include "render/blocks/placement.glsl"

layout(binding = slot_seen) uniform utextureBuffer seen;
layout(binding = slot_faces) uniform utextureBuffer faces;

// A depth pre-pass must give the very depths that follow it.
invariant gl_Position;

uvec2 own_quad() {
    return texelFetch(seen, gl_VertexIndex >> 2).xy;
}

uvec2 face_pair(uint place, int pair) {
    return texelFetch(faces, int(place >> 15) * face_pairs + pair).xy;
}

// Whole numbers are added first, so that quads which share a corner give it the very same position.
vec3 corner_position(uvec2 quad, uint place, uvec2 corner) {
    precise vec3 position = (vec3(node_origin(quad) + (cell_of(place) << level_of(quad))) +
                             corner_in_cell(corner) * cell_size(quad)) -
                            frame.eye_in_chunk;
    return position;
}

float repeats_of(uvec2 look) {
    return float((look.x >> 18 & 3u) + 1u);
}

// A merged top reaches `margin` over its neighbours, which covers the cracks at its T-junctions.
vec3 widened(vec3 position, uvec2 corner, uvec2 look, float margin) {
    vec2 outwards = mix(vec2(-margin), vec2(margin), greaterThan(corner_in_cell(corner).xz, vec2(0.5)));
    return repeats_of(look) > 1.0 ? position + vec3(outwards.x, 0.0, outwards.y) : position;
}

// The sampler repeats, so it keeps just inside the texture's edges.
vec2 corner_uv(uvec2 corner, uvec2 look) {
    return clamp(vec2(corner.y >> 16 & 255u, corner.y >> 24) / face_uv_scale, 1e-3, 0.999) * repeats_of(look);
}
