#version 460
#include "render/shader_interface.h"

layout(binding = slot_source) uniform sampler2D atlas;
layout(location = 0) in vec4 texel_and_offset;
layout(location = 1) flat in vec4 half_size_radius_border;
layout(location = 2) flat in vec4 tint;
layout(location = 3) flat in vec4 clip;
layout(location = 0) out vec4 colour;

void main() {
    float radius = half_size_radius_border.z;
    float border = half_size_radius_border.w;
    vec2 excess = abs(texel_and_offset.zw) - half_size_radius_border.xy + radius;
    float inside = radius - length(max(excess, 0.0)) - min(max(excess.x, excess.y), 0.0);
    float cover =
        clamp(inside + 0.5, 0.0, 1.0) * (border > 0.0 ? clamp(border - inside + 0.5, 0.0, 1.0) : 1.0);
    if (clamp(gl_FragCoord.xy, clip.xy, clip.zw) != gl_FragCoord.xy) cover = 0.0;

    // The atlas's first texel is white.
    colour = texelFetch(atlas, ivec2(texel_and_offset.xy), 0) * tint;
    colour = vec4(colour.rgb, 1.0) * (colour.a * cover);
}
