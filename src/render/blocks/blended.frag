#version 460
// Water and glass: lit as they are drawn, over the finished opaque scene.
#include "render/blocks/block_surface.glsl"
#include "render/geometry.glsl"
#include "render/lighting/lights.glsl"

layout(early_fragment_tests) in;
layout(binding = slot_depth) uniform sampler2D scene_depth;
layout(location = 0) out vec4 colour;

// The slope of a triangle wave with rounded tips, of period one.
float wave(float phase) {
    float ramp = abs(fract(phase) * 2.0 - 1.0);
    return ramp * ramp * (6.0 - 4.0 * ramp) - 1.0;
}

// Each wave fits a whole number of times into the 64 blocks after which the pattern repeats.
vec3 rippled(vec3 position, float distance) {
    vec2 at = (position.xz + frame.eye_in_waves.xz) / 64.0;
    float swell = wave(dot(at, vec2(3, 5)) + frame.seconds * 0.11);
    vec2 slope = vec2(0.5, 0.8) * swell;
    slope += vec2(0.9, -0.4) * wave(dot(at, vec2(17, -7)) + frame.seconds * 0.23 + 0.3 * swell);
    slope += vec2(-0.4, 0.7) * wave(dot(at, vec2(-19, 31)) + frame.seconds * 0.37 + 0.35 * slope.x);
    slope += vec2(0.5, 0.3) * wave(dot(at, vec2(59, 37)) + frame.seconds * 0.53 + 0.4 * slope.y);
    return normalize(vec3(slope * (0.045 / (1.0 + 0.015 * distance)), 1.0).xzy);
}

void main() {
    float alpha;
    Surface surface = block_surface(false, alpha);
    vec3 position = position_at(gl_FragCoord.xy, gl_FragCoord.z);
    float distance = distance_to(position);
    vec3 ray = ray_to(position, distance);
    float sun = sun_seen(position, distance, surface);

    if (surface.material == material_water && gl_FrontFacing) {
        float behind = texelFetch(scene_depth, ivec2(gl_FragCoord.xy), 0).x;
        float thickness = min(distance_to(position_at(gl_FragCoord.xy, max(behind, 1e-9))) - distance, 200.0);
        // Light is lost on its way down to the bed as well as on its way back.
        float murk =
            1.0 - 1.0 / (1.0 + thickness * (0.1 + 0.16 * abs(ray.y)) + 0.006 * thickness * thickness);
        alpha = mix(0.34, 1.0, murk);
        surface.albedo *= mix(vec3(0.6, 1.55, 1.0), vec3(0.3, 0.42, 0.55), murk);
        surface.openness = 1.0;
        if (surface.normal.y > 0.5) surface.normal = rippled(position, distance);
    }

    float mirror = gl_FrontFacing ? fresnel(surface.normal, ray) : 0.0;
    vec3 lit = shade(surface, sun) * alpha * (1.0 - mirror) + reflection(surface, ray, sun, 400.0) * mirror;
    alpha = mix(alpha, 1.0, mirror);
    vec4 veil = fog(ray, distance, surface.sky_light);
    colour = vec4(mix(lit, veil.rgb * alpha, veil.a), alpha);
}
