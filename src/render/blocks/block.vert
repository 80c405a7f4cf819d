#version 460
#include "render/blocks/quad.glsl"

layout(location = 0) out vec4 uv_openness_sky;
layout(location = 1) out vec3 block_light;
layout(location = 2) flat out uvec3 face;

// Ranks a corner's byte of sky light and occlusion by how bright it looks.
int brightness(uint sky_word, int corner) {
    int bits = int(sky_word >> 8 * corner);
    return (bits & 63) - 16 * (bits >> 6 & 3);
}

void main() {
    uvec2 quad = own_quad();
    uint place = quad_word(quad.x, 0);
    uint sky_word = quad_word(quad.x, 1);
    // Splitting along the brighter diagonal keeps a dark corner from smearing across the quad.
    bool turned =
        brightness(sky_word, 0) + brightness(sky_word, 2) < brightness(sky_word, 1) + brightness(sky_word, 3);
    int index = (gl_VertexIndex + int(turned)) & 3;
    uvec2 corner = face_pair(place, index);
    gl_Position = frame.to_clip * vec4(corner_position(quad, place, corner), 1.0);

    uint sky = sky_word >> 8 * index & 255u;
    uint red = quad_word(quad.x, 2) >> 8 * index & 255u;
    uint green = quad_word(quad.x, 3) >> 8 * index & 255u;
    float occluders = float(sky >> 6);
    float scale = 1.0 / (60.0 - 15.0 * occluders);
    vec4 light = vec4((red & 31u) * 2u, green & 63u, (red >> 5 | green >> 6 << 3) * 2u, sky & 63u) * scale;
    // Light is flooded a step for each cell, and a coarse cell is several blocks.
    light = max(light - (1.0 - light) * min(cell_size(quad) - 1.0, 5.0), 0.0);
    uv_openness_sky = vec4(corner_uv(corner), 1.0 - 0.22 * occluders, light.a);
    block_light = light.rgb;
    face = uvec3(face_pair(place, 4), quad_word(quad.x, 4));
    if ((face.x & wide_face) != 0u) uv_openness_sky.xy *= 4.0;
}
