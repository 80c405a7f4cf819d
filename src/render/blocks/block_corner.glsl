// One corner of a block's face, as block_surface.glsl takes it.
#include "render/blocks/quad.glsl"
// After it, since it uses its copy of the frame.
#include "render/bake/lightmap.glsl"

layout(location = 0) out vec4 uv_openness_sky;
layout(location = 1) out vec3 block_light;
layout(location = 2) flat out uvec4 face;
layout(location = 8) flat out int first_texel;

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

// Sets the outputs, and returns the position. Blended quads must not overlap, so they are not widened.
vec3 block_corner(uvec2 quad, bool is_blended) {
    uint place = quad_word(quad.x, 0);
    uint sky_word = quad_word(quad.x, 1);
    // Splitting along the brighter diagonal keeps a dark corner from smearing across the quad.
    bool turned =
        brightness(sky_word, 0) + brightness(sky_word, 2) < brightness(sky_word, 1) + brightness(sky_word, 3);
    int index = (gl_VertexIndex + int(turned)) & 3;
    uvec2 corner = face_pair(place, index);
    uvec2 look = face_pair(place, 4);
    vec3 position = corner_position(quad, place, corner);
    float distance = length(position);
    if ((look.x >> 15 & 7u) == material_foliage && distance > frame.leaves_close_at) look.x |= closed_leaves;

    uint sky = sky_word >> 8 * index & 255u;
    uint red = quad_word(quad.x, 2) >> 8 * index & 255u;
    uint green = quad_word(quad.x, 3) >> 8 * index & 255u;
    float occluders = float(sky >> 6);
    float scale = 1.0 / (60.0 - 15.0 * occluders);
    vec4 light = vec4((red & 31u) * 2u, green & 63u, (red >> 5 | green >> 6 << 3) * 2u, sky & 63u) * scale;
    // Light is flooded a step for each cell, and a coarse cell is several blocks.
    light = max(light - (1.0 - light) * min(cell_size(quad) - 1.0, 5.0), 0.0);
    uv_openness_sky = vec4(corner_uv(corner, look), 1.0 - 0.22 * occluders, light.a);
    block_light = light.rgb;
    face = uvec4(look, quad_word(quad.x, 4), has_gloss ? face_pair(place, 5).x : 0u);
    // A baked quad has no use for its red light, and that word leads to its lightmap.
    first_texel = has_bake ? int(quad_word(quad.x, 2)) : 0;
    if (lightmap_side(face.z) > 0) block_light = vec3((index ^ index >> 1) & 1, index >> 1, 0.0);
    return is_blended ? position : widened(position, corner, look, margin_at(position, distance));
}
