#version 460
#include "render/shader_interface.h"

layout(binding = slot_textures) uniform sampler2DArray textures;
layout(location = 0) in vec3 texel;

void main() {
    if (texture(textures, texel).a < 0.5) discard;
}
