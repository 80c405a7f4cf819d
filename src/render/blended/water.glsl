// Waves, and what they mirror and bend.

layout(binding = slot_depth) uniform sampler2D scene_depth;
// The opaque scene, before anything see-through was drawn over it.
layout(binding = slot_scene) uniform sampler2D scene;

// The slope of a triangle wave with rounded tips, of period one.
float wave(float phase) {
    float ramp = abs(fract(phase) * 2.0 - 1.0);
    return ramp * ramp * (6.0 - 4.0 * ramp) - 1.0;
}

// Each wave fits a whole number of times into the 64 blocks after which the pattern repeats.
vec2 wave_slope(vec3 position) {
    vec2 at = (position.xz + frame.eye_in_waves.xz) / 64.0;
    float swell = wave(dot(at, vec2(3, 5)) + frame.seconds * 0.11);
    vec2 slope = vec2(0.5, 0.8) * swell;
    slope += vec2(0.9, -0.4) * wave(dot(at, vec2(17, -7)) + frame.seconds * 0.23 + 0.3 * swell);
    slope += vec2(-0.4, 0.7) * wave(dot(at, vec2(-19, 31)) + frame.seconds * 0.37 + 0.35 * slope.x);
    return slope + vec2(0.5, 0.3) * wave(dot(at, vec2(59, 37)) + frame.seconds * 0.53 + 0.4 * slope.y);
}

// The net of light that waves focus on a bed, from 0 to 1.
float caustics(vec3 bed) {
    vec2 lines = 1.0 - min(abs(wave_slope(bed * 2.0 + frame.eye_in_waves)) * 1.6, 1.0);
    return squared(squared(max(lines.x, lines.y)));
}

// How far the opaque scene lies behind this fragment, along its ray.
float depth_behind(ivec2 pixel, float distance) {
    float behind = max(texelFetch(scene_depth, pixel, 0).x, 1e-9);
    return min(frame.parallel_ray.w > 0.0 ? distance * ((1.0 - behind) / (1.0 - gl_FragCoord.z) - 1.0) : distance * (gl_FragCoord.z / behind - 1.0), 200.0);
}

// What the waves move into this pixel, less what was there. Adding that keeps any glass that lies between.
vec3 refraction(vec2 slope, float thickness, float distance) {
    ivec2 own = ivec2(gl_FragCoord.xy);
    vec2 shift = slope * (2.0 * min(thickness, 2.5) / (frame.pixel_width * (distance + thickness)));
    ivec2 bent = clamp(ivec2(gl_FragCoord.xy + shift), ivec2(0), textureSize(scene, 0) - 1);
    bool is_beyond = texelFetch(scene_depth, bent, 0).x < gl_FragCoord.z;
    return is_beyond ? texelFetch(scene, bent, 0).rgb - texelFetch(scene, own, 0).rgb : vec3(0.0);
}

// What the screen shows along a ray from this fragment, and in alpha how far that is to be trusted. On the screen the
// ray is a straight line to where it vanishes, along which depth falls evenly to zero.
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
    return vec4(min(texelFetch(scene, ivec2(at), 0).rgb, 8.0), found ? clamp(min(margins.x, margins.y), 0.0, 1.0) : 0.0);
}
