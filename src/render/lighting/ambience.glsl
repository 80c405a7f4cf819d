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

// The sunlight that so many blocks of lit air send along a ray. Haze throws most of it forward, and dust less
// so.
vec3 shafts_along(vec3 ray, float lit_air) {
    float aside = 1.0 - dot(ray, frame.light_direction);
    float phase = 0.04 + 1.0 / (0.45 + aside * (4.0 + 16.0 * aside));
    return frame.light_colour * mix(vec3(1.0), vec3(0.25, 0.8, 1.0), frame.underwater) *
           (frame.shafts * lit_air * mix(phase, 0.6 + 0.3 * phase, dustiness()));
}
