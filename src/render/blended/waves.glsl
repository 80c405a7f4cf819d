// The shape of open water.
#include "render/features.glsl"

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
