#version 460
// Averages supersamples, and makes a picture that a screen can show.
#include "render/pixel_run.glsl"

layout(constant_id = 0) const int view = view_final;
layout(constant_id = 1) const int supersample = 1;
layout(constant_id = 2) const bool for_display = true;
layout(constant_id = 3) const bool has_bloom = false;
layout(constant_id = 4) const bool has_alpha = false;
layout(binding = slot_source) uniform sampler2D radiance;
layout(binding = slot_bloom) uniform sampler2D bloom;
layout(binding = slot_exposure) uniform sampler2D adapted;
layout(binding = slot_target) uniform writeonly image2D picture;

float exposure;

// Nearly straight through the mid-tones, with a toe, and a shoulder on which bright colours whiten.
vec3 tone_map(vec3 colour) {
    colour += 0.06 * max(max(colour.r, max(colour.g, colour.b)) - 1.0, 0.0);
    colour *= 1.25 * (colour + 0.02) / (colour + 0.04);
    return colour * inversesqrt(1.0 + colour * colour);
}

// Within one 8-bit step of the sRGB curve, without a power.
vec3 to_srgb(vec3 linear) {
    vec3 root = sqrt(min(linear, 1.0));
    vec3 curve = -0.037007 + root * (1.447909 + root * (-0.944826 + root * (0.842659 - 0.309477 * root)));
    return mix(curve, 12.92 * linear, lessThan(linear, vec3(0.0031308)));
}

vec3 encode(vec3 value, ivec2 pixel) {
    if (view == view_normal) return 0.5 + 0.5 * value;
    if (view == view_depth) return sqrt(value / frame.farthest);
    if (view == view_albedo || view == view_indirect) return to_srgb(value);
    // Black for none, and then blue, green, yellow, red and at five white.
    if (view == view_overdraw)
        return clamp(vec3(value.x - 2.0, max(min(value.x - 1.0, 4.0 - value.x), value.x - 4.0),
                          max(min(value.x, 2.0 - value.x), value.x - 4.0)),
                     0.0, 1.0);
    if (view != view_final) return value;
    // Dither hides the steps in a smooth sky.
    return to_srgb(value) + (noise_at(vec2(pixel)) - 0.5) / 255.0;
}

void resolve(ivec2 pixel) {
    vec3 glare =
        has_bloom ? textureLod(bloom, (vec2(pixel) + 0.5) / vec2(imageSize(picture)), 0.0).rgb * frame.bloom
                  : vec3(0.0);
    // Only a photo has it, and that has no supersamples.
    float alpha = has_alpha ? texelFetch(radiance, pixel, 0).a : 1.0;
    vec3 sum = vec3(0.0);
    for (int i = 0; i < supersample * supersample; ++i) {
        vec3 value =
            texelFetch(radiance, pixel * supersample + ivec2(i % supersample, i / supersample), 0).rgb;
        if (view == view_final) value = (max(value, 0.0) / max(alpha, 1e-3) + glare) * exposure;
        if (view == view_final && for_display) value = tone_map(value);
        sum += value;
    }
    vec3 mean = sum / float(supersample * supersample);
    imageStore(picture, pixel, vec4(for_display ? encode(mean, pixel) : mean, alpha));
}

void main() {
    frame = given_frame;
    // An eye's adapting is part of tone mapping.
    exposure = frame.exposure * (for_display ? texelFetch(adapted, ivec2(0), 0).x : 1.0);
    FOR_EACH_PIXEL(imageSize(picture), resolve);
}
