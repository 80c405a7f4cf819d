// Reads what ambience.comp found, at half the picture's size: openness, sunlit air, and the distance that
// they are for.

#include "render/sky/fog.glsl"

layout(binding = slot_ambience) uniform sampler2D ambience;

// Blends the four nearest texels, but for those of something nearer or further.
vec2 ambience_at(vec2 pixel, float distance) {
    if (!has_ambience) return vec2(1.0, 0.0);
    ivec2 size = textureSize(ambience, 0);
    vec2 at = pixel * 0.5 * frame.pixel_size * vec2(size) - 0.5;
    vec3 sum = vec3(0.0);
    for (int i = 0; i < 4; ++i) {
        vec2 texel = floor(at) + vec2(i & 1, i >> 1);
        vec3 found = texelFetch(ambience, clamp(ivec2(texel), ivec2(0), size - 1), 0).xyz;
        vec2 nearness = 1.01 - abs(texel - at);
        sum += vec3(found.xy, 1.0) * (nearness.x * nearness.y / (1e-3 + squared(found.z / distance - 1.0)));
    }
    return sum.xy / sum.z;
}
