#version 460
#include "render/blocks/quad.glsl"

// Blended quads must not overlap.
layout(constant_id = 2) const bool is_blended = false;
layout(location = 0) out vec4 uv_openness_sky;
layout(location = 1) out vec3 block_light;
layout(location = 2) flat out uvec3 face;

// Ranks a corner's byte of sky light and occlusion by how bright it looks.
int brightness(uint sky_word, int corner) {
    int bits = int(sky_word >> 8 * corner);
    return (bits & 63) - 16 * (bits >> 6 & 3);
}

// A hundredth of a pixel, measured along level ground.
float margin_at(vec3 position, float distance) {
    bool parallel = frame.parallel_ray.w > 0.0;
    float steepness = abs(parallel ? frame.parallel_ray.y : position.y / distance);
    return min(0.01 * frame.pixel_width * (parallel ? 1.0 : distance) / (steepness + 1e-6), 0.001 * distance);
}

void main() {
    frame = given_frame;
    uvec2 quad = own_quad();
    uint place = quad_word(quad.x, 0);
    uint sky_word = quad_word(quad.x, 1);
    // Splitting along the brighter diagonal keeps a dark corner from smearing across the quad.
    bool turned =
        brightness(sky_word, 0) + brightness(sky_word, 2) < brightness(sky_word, 1) + brightness(sky_word, 3);
    int index = (gl_VertexIndex + int(turned)) & 3;
    uvec2 corner = face_pair(place, index);
    uvec2 finish = face_pair(place, 4);
    vec3 position = corner_position(quad, place, corner);
    float distance = length(position);
    gl_Position =
        frame.to_clip *
        vec4(widened(position, corner, finish, is_blended ? 0.0 : margin_at(position, distance)), 1.0);
    if ((finish.x >> 15 & 7u) == material_foliage && distance > frame.leaves_close_at)
        finish.x |= closed_leaves;

    uint sky = sky_word >> 8 * index & 255u;
    uint red = quad_word(quad.x, 2) >> 8 * index & 255u;
    uint green = quad_word(quad.x, 3) >> 8 * index & 255u;
    float occluders = float(sky >> 6);
    float scale = 1.0 / (60.0 - 15.0 * occluders);
    vec4 light = vec4((red & 31u) * 2u, green & 63u, (red >> 5 | green >> 6 << 3) * 2u, sky & 63u) * scale;
    // Light is flooded a step for each cell, and a coarse cell is several blocks.
    light = max(light - (1.0 - light) * min(cell_size(quad) - 1.0, 5.0), 0.0);
    uv_openness_sky = vec4(corner_uv(corner, finish), 1.0 - 0.22 * occluders, light.a);
    block_light = light.rgb;
    face = uvec3(finish, quad_word(quad.x, 4));
}
