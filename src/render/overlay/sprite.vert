#version 460
#include "render/shader_interface.h"

// As in assets/sprites.h.
struct Sprite {
    vec2 corner;
    vec2 across;
    vec2 down;
    float radius;
    float border;
    vec4 texels;
    vec4 colour;
    vec4 clip;
};

layout(binding = slot_instances, std430) readonly buffer Sprites {
    Sprite sprites[];
};
layout(push_constant) uniform Screen {
    vec2 to_clip;
};

layout(location = 0) out vec4 texel_and_offset;
layout(location = 1) flat out vec4 half_size_radius_border;
layout(location = 2) flat out vec4 tint;
layout(location = 3) flat out vec4 clip;

void main() {
    Sprite sprite = sprites[gl_VertexIndex / 6];
    vec2 at = vec2(0x16 >> gl_VertexIndex % 6 & 1, 0x34 >> gl_VertexIndex % 6 & 1);
    vec2 size = vec2(length(sprite.across), length(sprite.down));
    // A plain shape is grown by a pixel, to make room for its smooth edge.
    if (sprite.texels.z == 0.0) at += (2.0 * at - 1.0) / size;
    gl_Position = vec4((sprite.corner + sprite.across * at.x + sprite.down * at.y) * to_clip - 1.0, 0.0, 1.0);
    texel_and_offset = vec4(sprite.texels.xy + sprite.texels.zw * at, (at - 0.5) * size);
    half_size_radius_border = vec4(size / 2.0, min(sprite.radius, min(size.x, size.y) / 2.0), sprite.border);
    tint = sprite.colour;
    clip = sprite.clip;
}
