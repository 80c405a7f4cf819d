#version 460
#include "render/overlay/rectangle.glsl"

layout(location = 0) out vec2 uv;

void main() {
    uv = vec2(0x16 >> gl_VertexIndex & 1, 0x34 >> gl_VertexIndex & 1);
    gl_Position = vec4(corner + across * uv.x + down * uv.y, 0.0, 1.0);
}
