#version 460
// One step of bloom: what is bright at a quarter of the size, a level at half that of the last, or on the way
// back a level with the coarser ones added.
#include "render/pixel_run.glsl"

layout(constant_id = 0) const bool is_first = false;
layout(constant_id = 1) const bool is_return = false;
layout(binding = slot_source) uniform sampler2D source;
layout(binding = slot_bloom) uniform sampler2D own_level;
layout(binding = slot_target) uniform writeonly image2D target;

void visit(ivec2 texel) {
    vec2 scale = 1.0 / vec2(imageSize(target));
    vec2 middle = vec2(texel) + 0.5;
    float reach = is_first ? 0.25 : (is_return ? 1.0 : 0.5);
    vec3 mean = vec3(0.0);
    for (int i = 0; i < 4; ++i) {
        vec3 colour =
            textureLod(source, (middle + reach * (2.0 * vec2(i & 1, i >> 1) - 1.0)) * scale, 0.0).rgb;
        float brightest = max(max(colour.r, colour.g), max(colour.b, 1e-4));
        // The sun is held down, or it would fill the screen.
        if (is_first)
            colour = max(colour, 0.0) * (smoothstep(0.5, 2.0, brightest) * min(6.0 / brightest, 1.0));
        mean += 0.25 * colour;
    }
    if (is_return) mean = mix(texelFetch(own_level, texel, 0).rgb, mean, 0.7);
    imageStore(target, texel, vec4(mean, 0.0));
}

void main() {
    FOR_EACH_PIXEL(imageSize(target), visit);
}
