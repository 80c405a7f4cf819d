// Pulls one corner of a model's face. Six vertices make a face. models.cpp fills both buffers.
#include "render/shader_interface.h"

struct ModelFace {
    vec4 corners[4];  // w is u + 2048 v, each in 1024ths.
    uvec4 look;
};
struct Instance {
    mat3x4 rows;  // To a position that counts from the camera.
    uvec4 light_tint_glow;
    uvec4 probe;
};

layout(binding = slot_faces, std430) readonly buffer Faces {
    ModelFace faces[];
};
layout(binding = slot_instances, std430) readonly buffer Instances {
    Instance instances[];
};

vec4 model_corner() {
    return faces[gl_VertexIndex / 6].corners[0xe24 >> gl_VertexIndex % 6 * 2 & 3];
}

vec4 placed(vec4 corner) {
    return vec4(vec4(corner.xyz, 1.0) * instances[gl_InstanceIndex].rows, 1.0);
}

vec2 model_uv(vec4 corner) {
    return clamp(vec2(mod(corner.w, 2048.0), floor(corner.w / 2048.0)) / 1024.0, 1e-3, 0.999);
}
