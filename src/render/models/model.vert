#version 460
#include "render/bake/lightmap.glsl"
#include "render/models/model.glsl"

// The first three are as block_surface.glsl takes them.
layout(location = 0) out vec4 uv_openness_sky;
layout(location = 1) out vec3 block_light;
layout(location = 2) flat out uvec4 face;
layout(location = 3) flat out vec4 normal_glow;

void main() {
    vec4 corner = model_corner();
    uvec4 look = faces[gl_VertexIndex / 6].look;
    Instance instance = instances[gl_InstanceIndex];
    vec4 light = unpackUnorm4x8(instance.light_tint_glow.x) * 17.0;
    gl_Position = frame.to_clip * placed(corner);
    uv_openness_sky = vec4(model_uv(corner), 1.0, light.a);
    block_light = light.rgb;
    vec4 tangent = unpackSnorm4x8(look.w);
    face = uvec4(look.xy, instance.light_tint_glow.y,
                 packSnorm4x8(vec4(normalize(vec4(tangent.xyz, 0.0) * instance.rows), tangent.w)));
    normal_glow = vec4(normalize(vec4(unpackSnorm4x8(look.z).xyz, 0.0) * instance.rows),
                       float(instance.light_tint_glow.z) / 255.0);
    if (lightmap_side(face.z) > 0)
        block_light = baked_light(instance.probe, normal_glow.xyz, frame.daylight.rgb);
}
