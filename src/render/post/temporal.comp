#version 460
// Temporal anti-aliasing: blends each jittered frame into the earlier ones, found again by their depth. What
// they say is believed only within the range of colours that the pixel's neighbours have now.
#include "render/pixel_run.glsl"
// After it, since it uses its copy of the frame.
#include "render/geometry.glsl"

layout(push_constant) uniform Blend {
    float history_share;
};
layout(binding = slot_source) uniform sampler2D radiance;
layout(binding = slot_depth) uniform sampler2D depths;
layout(binding = slot_history) uniform sampler2D history;
layout(binding = slot_target) uniform writeonly image2D blended;

float usual_share;

// A very bright sample would otherwise outweigh the rest, and leave its edge jagged.
vec3 squeezed(vec3 colour) {
    colour = max(colour, 0.0);
    return colour / (1.0 + max(colour.r, max(colour.g, colour.b)));
}

vec3 unsqueezed(vec3 colour) {
    return colour / max(1.0 - max(colour.r, max(colour.g, colour.b)), 1e-4);
}

// Catmull-Rom's curve in five taps. A linear filter would blur a little more in every frame.
vec4 earlier_at(vec2 pixel, vec2 size) {
    vec2 middle = floor(pixel - 0.5) + 0.5;
    vec2 t = pixel - middle;
    vec2 before = -0.5 * t * (1.0 - t) * (1.0 - t);
    vec2 after = -0.5 * t * t * (1.0 - t);
    vec2 inner = 1.0 - before - after;
    vec2 at = (middle + t * (0.5 + t * (2.0 - 1.5 * t)) / inner) / size;
    vec4 edges = vec4(middle - 1.0, middle + 2.0) / size.xyxy;
    vec4 weights = vec4(before, after) * inner.yxyx;
    vec4 centre = textureLod(history, at, 0.0);
    vec3 sum = centre.rgb * (inner.x * inner.y) + mat4x3(textureLod(history, vec2(edges.x, at.y), 0.0).rgb,
                                                         textureLod(history, vec2(at.x, edges.y), 0.0).rgb,
                                                         textureLod(history, vec2(edges.z, at.y), 0.0).rgb,
                                                         textureLod(history, vec2(at.x, edges.w), 0.0).rgb) *
                                                      weights;
    return vec4(sum / (inner.x * inner.y + dot(weights, vec4(1.0))), centre.a);
}

void visit(ivec2 pixel) {
    ivec2 size = imageSize(blended);
    vec3 low = vec3(1.0);
    vec3 high = vec3(0.0);
    vec4 now = vec4(0.0);
    float moves = 0.0;
    float nearest = 0.0;
    for (int i = 0; i < 9; ++i) {
        ivec2 offset = ivec2(i % 3, i / 3) - 1;
        ivec2 at = clamp(pixel + offset, ivec2(0), size - 1);
        vec4 texel = texelFetch(radiance, at, 0);
        vec3 colour = squeezed(texel.rgb);
        vec2 gap = vec2(offset) - frame.jitter;
        now += vec4(colour, 1.0) * squared(squared(squared(max(1.0 - 0.5 * dot(gap, gap), 0.0))));
        low = min(low, colour);
        high = max(high, colour);
        moves = max(moves, texel.a);
        if (i % 2 == 0) nearest = max(nearest, texelFetch(depths, at, 0).x);
    }
    vec4 clip = frame.to_earlier_clip * unproject(vec2(pixel) + 0.5 + frame.jitter, nearest);
    vec2 then = (clip.xy / clip.w + 1.0) * 0.5 * vec2(size);
    bool was_seen = clip.w > 0.0 && then == clamp(then, vec2(0.0), vec2(size)) && usual_share > 0.0;
    vec4 earlier = was_seen ? earlier_at(then, vec2(size)) : vec4(0.0);
    // Depth cannot find again what moves by itself, so that has a short memory, and leaves none behind.
    float share = moves > 0.5 ? min(usual_share, 0.5) : (earlier.a > 0.3 ? 0.0 : usual_share);
    vec3 colour = mix(now.rgb / now.a, clamp(squeezed(earlier.rgb), low, high), was_seen ? share : 0.0);
    imageStore(blended, pixel, vec4(unsqueezed(colour), moves));
}

void main() {
    frame = given_frame;
    usual_share = history_share;
    FOR_EACH_PIXEL(imageSize(blended), visit);
}
