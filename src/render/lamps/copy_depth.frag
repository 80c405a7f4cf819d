#version 460
// Copies the scene's depths to a buffer that has a stencil beside them.
#include "render/shader_interface.h"

layout(binding = slot_depth) uniform sampler2D depths;
layout(location = 0) out vec4 no_light;

void main() {
    no_light = vec4(0.0);
    gl_FragDepth = texelFetch(depths, ivec2(gl_FragCoord.xy), 0).x;
}
