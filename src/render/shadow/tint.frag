#version 460
// What stained glass takes out of the sun's light, as a logarithm so that panes add up; and in alpha its
// depth.
#include "render/blended/layer.glsl"
#include "render/blocks/block_surface.glsl"

layout(location = 0) out vec4 taken;

void main() {
    float alpha;
    Surface surface = block_surface(false, alpha);
    int blend = face_blend(face);
    taken = blend == blend_glass || blend == blend_multiply
                ? vec4(-log2(max(plain_layer(blend, surface.albedo, alpha).through, 0.004)), gl_FragCoord.z)
                : vec4(0.0);
}
