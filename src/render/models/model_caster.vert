#version 460
#include "render/models/model.glsl"

layout(push_constant) uniform Cascade {
    mat4 to_clip;
};
layout(location = 0) out vec3 texel;

void main() {
    vec4 corner = model_corner();
    gl_Position = to_clip * placed(corner);
    texel = vec3(model_uv(corner), faces[gl_VertexIndex / 6].look.x & 0xfffu);
}
