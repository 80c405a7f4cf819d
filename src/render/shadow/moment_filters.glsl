// Soft shadows from moments of depth: variance soft shadows, which use two, and moment shadows, which use
// four.
#include "render/shadow/moments.glsl"

layout(binding = slot_moments) uniform sampler2D moments;

// A texel of level 0 blurs as a disc of this radius does.
const float first_moment_radius = 5.0;

vec4 moments_in_level(MapPoint point, int level) {
    float width = float(4 << level);
    vec2 place = moment_level_corner(level, 0.25 / frame.shadow_atlas_texel) +
                 within_cascade(point, point.at.xy, 0.5 * width) / width;
    return textureLod(moments, place / vec2(textureSize(moments, 0)), 0.0);
}

float moment_level(float radius) {
    return clamp(log2(radius / first_moment_radius), 0.0, float(moment_levels) - 1.001);
}

// The same moments, of how far what the map holds is above a depth.
vec4 about(vec4 m, float depth) {
    float z = moment_centre - depth;
    return vec4(m.x + z, m.y + z * (2.0 * m.x + z), m.z + z * (3.0 * m.y + z * (3.0 * m.x + z)),
                m.w + z * (4.0 * m.z + z * (6.0 * m.y + z * (4.0 * m.x + z))));
}

// In texels. Where all is either the surface or at one height above it, that is the ratio of the two moments.
float mean_blocker(MapPoint point, float radius) {
    int level = int(moment_level(radius) + 0.5);
    vec2 m = about(moments_in_level(point, level), point.at.z).xy /
             vec2(frame.shadow_depth_scale, squared(frame.shadow_depth_scale));
    float own_variance =
        dot(point.slope, point.slope) * squared(0.5 * first_moment_radius * float(1 << level));
    return m.x > 0.5 ? min(max(m.y - own_variance, m.x * m.x) / m.x, furthest_blocker(point)) : 0.0;
}

// Chebyshev's bound on the share that is not above zero.
float lit_by_variance(vec4 m) {
    return m.x > 0.0 ? clamp(1.0 - m.x * m.x / max(m.y, 1e-12), 0.0, 1.0) : 1.0;
}

// The same bound, from four moments. It is met by three depths: zero, and the roots of the quadratic q for
// which z·q and z²·q have a mean of zero.
float lit_by_four_moments(vec4 m) {
    vec3 q = cross(m.wzy, m.zyx);
    float half_sum = -0.5 * (q.y + (q.y < 0.0 ? -1.0 : 1.0) * sqrt(max(q.y * q.y - 4.0 * q.x * q.z, 0.0)));
    vec2 roots = vec2(half_sum / q.x, q.z / half_sum);
    vec2 shares = (m.y - roots.yx * m.x) / (roots * (roots - roots.yx));
    float shaded = dot(mix(vec2(0.0), shares, greaterThan(roots, vec2(0.0))), vec2(1.0));
    return isnan(shaded) ? lit_by_variance(m) : clamp(1.0 - shaded, 0.0, 1.0);
}

// Moments cannot tell a contact from an inner corner, so `sharp` stands where the penumbra is narrow.
float moment_shadow(MapPoint point, float spread, float sharp) {
    float radius =
        spread * mean_blocker(point, 1.5 * spread * mean_blocker(point, spread * furthest_blocker(point)));
    float level = moment_level(radius);
    vec4 mean =
        mix(moments_in_level(point, int(level)), moments_in_level(point, int(level) + 1), fract(level));
    // Rounding can make moments that no depths have. A trace of a wide spread mends them.
    mean = mix(mean, vec4(0.0, 0.3, 0.0, 0.3), shadow_filter == filter_msm ? 3e-6 : 0.0);
    float clearance = 1.5 * max(radius, first_moment_radius) * length(point.slope);
    vec4 m = about(mean, point.at.z + frame.shadow_depth_scale * clearance);
    float soft = shadow_filter == filter_msm ? lit_by_four_moments(m) : lit_by_variance(m);
    // Nor can they tell a caster from ground that the sun only grazes.
    return mix(sharp, soft,
               smoothstep(1.6, 4.0, radius) * (1.0 - smoothstep(0.15, 0.3, spread * length(point.slope))));
}
