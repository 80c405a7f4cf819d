// What water mirrors and bends.
#include "render/blended/waves.glsl"

layout(binding = slot_depth) uniform sampler2D scene_depth;
// The opaque scene, before anything see-through was drawn over it.
layout(binding = slot_scene) uniform sampler2D scene;

// How far the opaque scene lies behind this fragment, along its ray.
float depth_behind(ivec2 pixel, float distance) {
    float behind = max(texelFetch(scene_depth, pixel, 0).x, 1e-9);
    return min(frame.parallel_ray.w > 0.0 ? distance * ((1.0 - behind) / (1.0 - gl_FragCoord.z) - 1.0)
                                          : distance * (gl_FragCoord.z / behind - 1.0),
               200.0);
}

// What the waves move into this pixel, less what was there. Adding that keeps any glass that lies between.
vec3 refraction(vec2 slope, float thickness, float distance) {
    ivec2 own = ivec2(gl_FragCoord.xy);
    vec2 shift = slope * (2.0 * min(thickness, 2.5) / (frame.pixel_width * (distance + thickness)));
    ivec2 bent = clamp(ivec2(gl_FragCoord.xy + shift), ivec2(0), textureSize(scene, 0) - 1);
    bool is_beyond = texelFetch(scene_depth, bent, 0).x < gl_FragCoord.z;
    return is_beyond ? texelFetch(scene, bent, 0).rgb - texelFetch(scene, own, 0).rgb : vec3(0.0);
}

// What the screen shows along a ray from this fragment, and in alpha how far that is to be trusted. On the
// screen the ray is a straight line to where it vanishes, along which depth falls evenly to zero.
vec4 seen_on_screen(vec3 way) {
    const int steps = 24;
    vec2 size = vec2(textureSize(scene, 0));
    vec4 far = frame.to_clip * vec4(way, 0.0);
    if (far.w < 0.02) return vec4(0.0);
    vec3 from = gl_FragCoord.xyz;
    vec3 line = vec3((far.xy / far.w + 1.0) * 0.5 * size, 0.0) - from;
    vec2 exits = (mix(vec2(0.5), size - 0.5, greaterThan(line.xy, vec2(0.0))) - from.xy) / line.xy;
    float end = min(min(abs(exits.x), abs(exits.y)), 1.0);

    // It strides until it is behind something, and then halves its way back to the edge of that.
    vec2 bounds = vec2(0.0, 2.0);
    float stride = end / float(steps);
    float along = stride * (0.5 + 0.5 * noise_at(from.xy));
    float hit_depth = 0.0;
    int halvings = 0;
    do {
        vec3 at = from + line * along;
        float depth = texelFetch(scene_depth, ivec2(at.xy), 0).x;
        // What is much nearer than the ray only stands before it.
        bool behind = depth > at.z && depth < from.z + line.z * (bounds.x - 2.0 * stride) && depth < from.z;
        bounds = behind ? vec2(bounds.x, along) : vec2(along, bounds.y);
        hit_depth = behind ? depth : hit_depth;
        halvings += int(hit_depth > 0.0);
        along = hit_depth > 0.0 ? 0.5 * (bounds.x + bounds.y) : along + stride;
    } while (along < end && halvings < 4);

    vec2 at = from.xy + line.xy * min(bounds.y, end);
    // A ray that hits nothing may still vanish in the sky, with its clouds.
    bool found = hit_depth > 0.0 || (end == 1.0 && texelFetch(scene_depth, ivec2(at), 0).x == 0.0);
    vec2 margins = min(at, size - at) / size * vec2(40.0, 10.0);
    return vec4(min(texelFetch(scene, ivec2(at), 0).rgb, 8.0),
                found ? clamp(min(margins.x, margins.y), 0.0, 1.0) : 0.0);
}
