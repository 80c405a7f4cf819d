#version 460
// Turns a photo's sums into its radiance. Light is taken apart from the colour of the surface, and blurred at
// wider and wider spacings, but not over edges or over differences that its noise cannot explain.
#include "render/pixel_run.glsl"
// After it, since they use its copy of the frame.
#include "render/sky/fog.glsl"
#include "render/trace/interface.h"

const int stage_start = 0;
const int stage_blur = 1;
const int stage_finish = 2;
layout(constant_id = 0) const int stage = stage_start;
layout(constant_id = 1) const bool is_blurred = true;
layout(constant_id = 2) const bool has_air = false;
layout(push_constant) uniform Step {
    float number;  // The paths that share a ray at the start, and then the spacing.
};
layout(binding = slot_source) uniform sampler2DArray sums;
// Layers of `sum_lit` and `sum_rest`, each with the variance of its brightness; and one of sunlit air,
// likewise.
const int air_layer = 2;
layout(binding = slot_history) uniform sampler2DArray light;
layout(binding = slot_target) uniform writeonly image2DArray next_light;
// The normal, the distance, and how fast that changes from pixel to pixel.
layout(binding = slot_surfaces, rgba32ui) uniform uimage2D new_guides;
layout(binding = slot_depth) uniform usampler2D guides;
layout(binding = slot_scene) uniform writeonly image2D radiance;

ivec2 size;
float spacing;

ivec2 inside(ivec2 pixel) {
    return clamp(pixel, ivec2(0), size - 1);
}

float samples_at(ivec2 pixel) {
    return max(texelFetch(sums, ivec3(inside(pixel), sum_albedo), 0).a, 1.0);
}

vec4 mean_of(ivec2 pixel, int layer) {
    return texelFetch(sums, ivec3(inside(pixel), layer), 0) / samples_at(pixel);
}

void start(ivec2 pixel) {
    vec3 albedo = mean_of(pixel, sum_albedo).rgb + 1e-6;
    vec4 lit = mean_of(pixel, sum_lit) / vec4(albedo, luma(albedo));
    vec4 rest = mean_of(pixel, sum_rest);
    // So few rays tell little of their own spread, which is then taken to be wide.
    float rays = samples_at(pixel) / spacing;
    vec2 squares = vec2(squared(luma(lit.rgb * albedo) / luma(albedo)), squared(luma(rest.rgb)));
    vec2 variances = (max(vec2(lit.a, rest.a) - squares, 0.0) + squares * 0.3 / (rays * rays)) / rays;
    imageStore(next_light, ivec3(pixel, sum_lit), vec4(lit.rgb, variances.x));
    imageStore(next_light, ivec3(pixel, sum_rest), vec4(rest.rgb, variances.y));
    // A ray finds either none or some ten blocks of it.
    float air = mean_of(pixel, sum_air).a;
    if (has_air)
        imageStore(next_light, ivec3(pixel, air_layer),
                   vec4(air, 0.0, 0.0, 10.0 * (air + 10.0 / rays) / rays));

    vec4 shape = mean_of(pixel, sum_shape);
    vec4 steps = abs(
        shape.w - vec4(mean_of(pixel + ivec2(1, 0), sum_shape).w, mean_of(pixel + ivec2(0, 1), sum_shape).w,
                       mean_of(pixel - ivec2(1, 0), sum_shape).w, mean_of(pixel - ivec2(0, 1), sum_shape).w));
    float slope =
        length(min(steps.xy, steps.zw)) + frame.pixel_width * mix(shape.w, 1.0, frame.parallel_ray.w);
    imageStore(
        new_guides, pixel,
        uvec4(packSnorm4x8(vec4(shape.xyz, 0.0)), floatBitsToUint(vec3(shape.w, slope, luma(albedo)))));
}

void blur(ivec2 pixel) {
    vec4 lit = texelFetch(light, ivec3(pixel, sum_lit), 0);
    vec4 rest = texelFetch(light, ivec3(pixel, sum_rest), 0);
    uvec4 guide = texelFetch(guides, pixel, 0);
    vec3 normal = unpackSnorm4x8(guide.x).xyz;
    vec3 depth = uintBitsToFloat(guide.yzw);
    vec2 brightness = vec2(luma(lit.rgb), luma(rest.rgb));

    vec2 variances = vec2(0.0);
    int i = 0;
    do {
        ivec2 beside = inside(pixel + ivec2(i % 3, i / 3) - 1);
        variances += vec2(texelFetch(light, ivec3(beside, sum_lit), 0).a,
                          texelFetch(light, ivec3(beside, sum_rest), 0).a);
    } while (++i < 9);

    vec4 lit_sum = vec4(0.0);
    vec4 rest_sum = vec4(0.0);
    vec2 total = vec2(0.0);
    vec2 air = texelFetch(light, ivec3(pixel, air_layer), 0).xw;
    vec3 air_sum = vec3(0.0);
    i = 0;
    do {
        vec2 step = vec2(i % 5, i / 5) - 2.0;
        ivec2 at = pixel + ivec2(step * spacing);
        vec4 other_lit = texelFetch(light, ivec3(inside(at), sum_lit), 0);
        vec4 other_rest = texelFetch(light, ivec3(inside(at), sum_rest), 0);
        uvec4 other = texelFetch(guides, inside(at), 0);
        vec3 turn = unpackSnorm4x8(other.x).xyz - normal;
        float apart = dot(step, step);
        float rise =
            squared(uintBitsToFloat(other.y) - depth.x) / (4.0 * apart * squared(spacing * depth.y) + 1e-12);
        vec2 differences = vec2(luma(other_lit.rgb), luma(other_rest.rgb)) - brightness;
        // The other's own noise counts too, or a bright speck would be shunned and its light lost.
        differences *= differences / (0.6 * variances + 3.0 * vec2(other_lit.a, other_rest.a) + 1e-12);
        vec2 weights = exp2(-0.6 * apart - differences - (12.0 * dot(turn, turn) + rise) * vec2(1.0, 0.05));
        weights.x *= min(uintBitsToFloat(other.w) / depth.z * 8.0, 1.0);
        if (at != inside(at)) weights = vec2(0.0);
        lit_sum += other_lit * vec4(weights.xxx, squared(weights.x));
        rest_sum += other_rest * vec4(weights.yyy, squared(weights.y));
        total += weights;
        vec2 other_air = texelFetch(light, ivec3(inside(at), air_layer), 0).xw;
        float weight = exp2(
            -0.3 * apart - squared(other_air.x - air.x) / (8.0 * (air.y + other_air.y) + 1e-9) - 0.02 * rise);
        air_sum += vec3(other_air * vec2(1.0, weight), 1.0) * (at == inside(at) ? weight : 0.0);
    } while (++i < 25);
    imageStore(next_light, ivec3(pixel, sum_lit), lit_sum / vec4(total.xxx, squared(total.x)));
    imageStore(next_light, ivec3(pixel, sum_rest), rest_sum / vec4(total.yyy, squared(total.y)));
    if (has_air)
        imageStore(next_light, ivec3(pixel, air_layer),
                   vec4(air_sum.x / air_sum.z, 0.0, 0.0, air_sum.y / squared(air_sum.z)));
}

void finish(ivec2 pixel) {
    vec3 noisy = is_blurred
                     ? texelFetch(light, ivec3(pixel, sum_lit), 0).rgb * mean_of(pixel, sum_albedo).rgb +
                           texelFetch(light, ivec3(pixel, sum_rest), 0).rgb
                     : mean_of(pixel, sum_lit).rgb + mean_of(pixel, sum_rest).rgb;
    vec4 air = mean_of(pixel, sum_air);
    if (has_air)
        noisy += air.rgb * with_dust(is_blurred ? texelFetch(light, ivec3(pixel, air_layer), 0).x : air.a);
    imageStore(radiance, pixel, min(mean_of(pixel, sum_exact) + vec4(noisy, 0.0), 60000.0));
}

void visit(ivec2 pixel) {
    if (stage == stage_start) start(pixel);
    if (stage == stage_blur) blur(pixel);
    if (stage == stage_finish) finish(pixel);
}

void main() {
    frame = given_frame;
    size = textureSize(sums, 0).xy;
    spacing = number;
    FOR_EACH_PIXEL(size, visit);
}
