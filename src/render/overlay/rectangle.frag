#version 460
#include "render/overlay/rectangle.glsl"
#include "render/shader_interface.h"

layout(binding = slot_textures) uniform sampler2DArray textures;
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 colour;

void main() {
    colour = textureLod(textures, vec3(uv, layer), 0.0) * tint;
    colour.rgb *= colour.a;
}
