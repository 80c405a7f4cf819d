#version 460
// What changes slowly across a picture, at half its size: occlusion by what is near on the screen, and how
// much sunlit air lies along each ray. The pattern of samples repeats every 4×4 texels, which blur.comp
// averages.
#include "render/pixel_run.glsl"
// After it, since they use its copy of the frame.
#include "render/geometry.glsl"
#include "render/shadow/cascade.glsl"
#include "render/sky/fog.glsl"

layout(constant_id = 0) const bool has_occlusion = true;
layout(constant_id = 1) const bool has_shafts = true;
layout(binding = slot_surfaces) uniform usampler2D surfaces;
layout(binding = slot_depth) uniform sampler2D depths;
layout(binding = slot_target) uniform writeonly image2D found;

const int samples = 8;
const float occlusion_radius = 0.8;

float openness(vec2 pixel, vec3 position, float distance, Surface surface, float noise) {
    vec2 size = vec2(textureSize(depths, 0));
    float pixels =
        min(occlusion_radius / (frame.pixel_width * mix(distance, 1.0, frame.parallel_ray.w)), 0.15 * size.y);
    vec2 way = turned_by(noise);
    float hidden = 0.0;
    int i = 0;
    do {
        vec2 at = floor(clamp(pixel + way * (pixels * (float(i) + fract(5.0 * noise) + 0.3) / float(samples)),
                              vec2(0.0), size - 1.0)) +
                  0.5;
        vec3 to = position_at(at, max(texelFetch(depths, ivec2(at), 0).x, 1e-9)) - position;
        float length_squared = dot(to, to) + 1e-3;
        hidden += max(dot(to, surface.normal) * inversesqrt(length_squared) - 0.15, 0.0) *
                  max(1.0 - length_squared / squared(1.5 * occlusion_radius), 0.0);
        way = golden_turn * way;
    } while (++i < samples);
    float strength =
        frame.occlusion * (surface.material == material_plant ? 0.6 : 2.0) * smoothstep(2.0, 6.0, pixels);
    return max(1.0 - strength * hidden / float(samples), 0.2);
}

// In blocks, counted back from `position`.
float lit_air(vec3 position, vec3 ray, float distance, float noise) {
    float span = min(min(distance, shaft_reach()), 0.95 * frame.shadow_end);
    float lit = 0.0;
    int i = 0;
    do {
        float share = (float(i) + noise) / float(2 * samples);
        float along = span * share * share;
        vec2 sizes;
        vec3 at = (cascade(cascade_at(along), sizes) * vec4(position - ray * (distance - along), 1.0)).xyz;
        ivec2 texel = clamp(ivec2(at.xy), ivec2(0), textureSize(shadow_atlas, 0) - 1);
        lit += step(texelFetch(shadow_atlas, texel, 0).x, at.z) * share * shaft_weight(along);
    } while (++i < 2 * samples);
    return with_dust(lit * span / float(samples));
}

void visit(ivec2 texel) {
    vec2 pixel = floor((vec2(texel) + 0.5) * vec2(textureSize(depths, 0)) / vec2(imageSize(found))) + 0.5;
    float depth = texelFetch(depths, ivec2(pixel), 0).x;
    Surface surface = unpack_surface(texelFetch(surfaces, ivec2(pixel), 0));
    vec3 position = depth > 0.0 ? position_at(pixel, depth) : ray_through(pixel) * frame.farthest;
    float distance = depth > 0.0 ? distance_to(position) : frame.farthest;
    float noise = (float((texel.x + 2 * texel.y) & 3) * 4.0 + float(texel.y & 3) + 0.5) / 16.0;
    float open = has_occlusion && depth > 0.0 ? openness(pixel, position, distance, surface, noise) : 1.0;
    // No sun is in the air of a room that no sky light comes to.
    float gate = min(max(frame.eye_sky, depth > 0.0 ? surface.sky_light : 0.0) * 7.5, 1.0);
    float air = has_shafts ? lit_air(position, ray_to(position, distance), distance, noise) * gate : 0.0;
    imageStore(found, texel, vec4(open, air, distance, 0.0));
}

void main() {
    frame = given_frame;
    FOR_EACH_PIXEL(imageSize(found), visit);
}
