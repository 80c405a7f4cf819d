#version 460
#include "render/models/model.glsl"

// The first three are as block_surface.glsl takes them.
layout(location = 0) out vec4 uv_openness_sky;
layout(location = 1) out vec3 block_light;
layout(location = 2) flat out uvec3 face;
layout(location = 3) flat out vec4 normal_glow;

void main() {
    vec4 corner = model_corner();
    uvec4 finish = faces[gl_VertexIndex / 6].finish;
    Instance instance = instances[gl_InstanceIndex];
    vec4 light = unpackUnorm4x8(instance.light_tint_glow.x) * 17.0;
    gl_Position = frame.to_clip * placed(corner);
    uv_openness_sky = vec4(model_uv(corner), 1.0, light.a);
    block_light = light.rgb;
    face = uvec3(finish.xy, instance.light_tint_glow.y);
    normal_glow = vec4(normalize(vec4(unpackSnorm4x8(finish.z).xyz, 0.0) * instance.rows),
                       float(instance.light_tint_glow.z) / 255.0);
}
