#version 460
// Fast approximate anti-aliasing: follows each edge to its ends, and blends across it by where the pixel lies
// on that step.
#include "render/pixel_run.glsl"

layout(binding = slot_source) uniform sampler2D jagged;
layout(binding = slot_target) uniform writeonly image2D smoothed;

vec3 colour_at(ivec2 pixel) {
    return texelFetch(jagged, clamp(pixel, ivec2(0), imageSize(smoothed) - 1), 0).rgb;
}

float luma_at(ivec2 pixel) {
    return luma(colour_at(pixel));
}

// From the pixel to those on its left, above, on its right and below.
vec4 contrasts(ivec2 pixel) {
    return vec4(luma_at(pixel - ivec2(1, 0)), luma_at(pixel - ivec2(0, 1)), luma_at(pixel + ivec2(1, 0)),
                luma_at(pixel + ivec2(0, 1))) -
           luma_at(pixel);
}

// How far the edge goes on. It is below zero if it ends in the pixel's own row, so that the true line cuts
// that.
float length_of_edge(ivec2 pixel, ivec2 along, ivec2 across, float contrast) {
    vec2 scale = 1.0 / vec2(imageSize(smoothed));
    float middle = luma_at(pixel) + 0.5 * contrast;
    float steps = 0.0;
    float change;
    do {
        vec2 at = vec2(pixel) + 0.5 + 0.5 * vec2(across) + vec2(along) * ++steps;
        change = (luma(textureLod(jagged, at * scale, 0.0).rgb) - middle) / contrast;
    } while (abs(change) < 0.25 && steps < 12.0);
    return change >= 0.25 ? 0.5 - steps : steps - 0.5;
}

void smooth_edge(ivec2 pixel) {
    vec4 sides = contrasts(pixel);
    vec4 corners = vec4(luma_at(pixel + ivec2(-1, -1)), luma_at(pixel + ivec2(1, -1)),
                        luma_at(pixel + ivec2(-1, 1)), luma_at(pixel + ivec2(1, 1))) -
                   luma_at(pixel);
    bool is_level = 2.0 * abs(sides.y + sides.w) + abs(corners.x + corners.z - 2.0 * sides.x) +
                        abs(corners.y + corners.w - 2.0 * sides.z) >=
                    2.0 * abs(sides.x + sides.z) + abs(corners.x + corners.y - 2.0 * sides.y) +
                        abs(corners.z + corners.w - 2.0 * sides.w);
    vec2 pair = is_level ? sides.yw : sides.xz;
    bool is_first = abs(pair.x) > abs(pair.y);
    ivec2 across = (is_level ? ivec2(0, 1) : ivec2(1, 0)) * (is_first ? -1 : 1);
    float contrast = (is_first ? pair.x : pair.y) + 1e-6;
    vec2 ends = vec2(length_of_edge(pixel, across.yx, across, contrast),
                     length_of_edge(pixel, -across.yx, across, contrast));
    float nearer = abs(ends.x) < abs(ends.y) ? ends.x : ends.y;
    float share = nearer < 0.0 ? 0.5 + nearer / (abs(ends.x) + abs(ends.y)) : 0.0;
    // A speck has no edge to follow, and is only softened.
    share = max(share, 0.4 * squared(min(abs(dot(sides, vec4(0.25)) / contrast), 1.0)));
    imageStore(smoothed, pixel, vec4(mix(colour_at(pixel), colour_at(pixel + across), share), 1.0));
}

void main() {
    uint edges = 0u;
    int i = 0;
    do {
        ivec2 pixel = pixel_in_run(i);
        bool inside = all(lessThan(pixel, imageSize(smoothed)));
        bool is_edge = any(greaterThan(abs(contrasts(pixel)), vec4(0.1)));
        if (inside && !is_edge) imageStore(smoothed, pixel, vec4(colour_at(pixel), 1.0));
        edges |= uint(inside && is_edge) << i;
    } while (++i < run_length);
    do {
        if (edges != 0u) smooth_edge(pixel_in_run(findLSB(edges)));
    } while ((edges &= edges - 1u) != 0u);
}
