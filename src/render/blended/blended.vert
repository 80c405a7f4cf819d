#version 460
// A corner of a see-through face: a block's, or a piece of a model's. What changes slowly is worked out here.
#include "render/blocks/block_corner.glsl"
#include "render/geometry.glsl"
#include "render/lighting/lights.glsl"

layout(constant_id = 1) const bool any_pieces = false;
layout(binding = slot_pieces) uniform utextureBuffer pieces;
layout(location = 3) flat out uint normal_glow;  // Zero for a block.
layout(location = 4) out vec3 position;
layout(location = 5) out vec3 veil_added;
layout(location = 6) out vec3 veil_kept;
layout(location = 7) out vec3 flat_sky;  // What it would mirror if it were level and still.

// As pieces.cpp packs it.
void piece_corner(int first) {
    uvec4 corner = texelFetch(pieces, first + (gl_VertexIndex & 3));
    uvec2 rest = texelFetch(pieces, first + 5).xy;
    vec4 light = unpackUnorm4x8(rest.x) * 17.0;
    position = uintBitsToFloat(corner.xyz);
    uv_openness_sky = vec4(clamp(unpackUnorm2x16(corner.w), 1e-3, 0.999), 1.0, light.a);
    block_light = light.rgb;
    face = texelFetch(pieces, first + 4);
    normal_glow = rest.y;
}

void main() {
    frame = given_frame;
    uvec2 quad = own_quad();
    normal_glow = 0u;
    if (any_pieces && level_of(quad) == piece_level)
        piece_corner(int(quad.x & 0x3fffffu) * piece_texels);
    else
        position = block_corner(quad, true);
    gl_Position = frame.to_clip * vec4(position, 1.0);

    float distance = distance_to(position);
    vec3 ray = ray_to(position, distance);
    float sky_light = min(uv_openness_sky.w, 1.0);
    Veil veil = veil_over(ray, distance, sky_light);
    veil_added = veil.added;
    veil_kept = veil.kept;
    flat_sky = mirrored_sky(ray, vec3(0.0, 1.0, 0.0), sky_light);
}
