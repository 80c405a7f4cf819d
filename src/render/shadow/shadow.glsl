// Looks up the sun's cascaded shadow maps.
#include "render/shader_interface.h"
#include "render/surface.glsl"

// Gathers of 2×2 texels along each side of the filter: 1 or 2.
layout(constant_id = 1) const int shadow_gathers = 1;
layout(constant_id = 3) const int cascade_count = max_cascades;
layout(binding = slot_shadows) uniform sampler2D shadow_atlas;

// How much of the light reaches a point, by percentage-closer filtering.
//
// Each texel is compared with the surface's own plane, which avoids acne without a gap at the foot of
// a wall. At a grazing angle that plane would reach out under the wall, so it is followed for less
// than a block, and the point is lifted off the surface to make up the rest.
float shadow_map(vec3 position, float distance, Surface surface) {
    const float longest_bias = 0.6;
    const float reach = float(shadow_gathers);

#ifdef COPIES_FRAME
    // A copy is in registers, which cannot be indexed.
    mat4 to_cascade = frame.to_cascade[cascade_count - 1];
    float texel = frame.cascade_sizes[cascade_count - 1].y;
    for (int i = cascade_count - 2; i >= 0; --i) {
        bool inside = distance < frame.cascade_sizes[i].x;
        to_cascade = inside ? frame.to_cascade[i] : to_cascade;
        texel = inside ? frame.cascade_sizes[i].y : texel;
    }
#else
    int index = 0;
    for (int i = 0; i < cascade_count - 1; ++i) index += int(distance >= frame.cascade_sizes[i].x);
    mat4 to_cascade = frame.to_cascade[index];
    float texel = frame.cascade_sizes[index].y;
#endif

    bool plant = surface.material == material_plant;
    vec3 normal = mat3(to_cascade) * (plant ? frame.light_direction : surface.normal) * texel;
    float facing = max(normal.z / frame.shadow_depth_scale, 1e-3);
    vec2 slope = -normal.xy / facing;
    float steepness = abs(slope.x) + abs(slope.y);
    float limit = longest_bias / texel;
    float lift = max(reach * steepness - limit, 0.0) * facing + 0.06;

    vec3 at = (to_cascade * vec4(position, 1.0)).xyz + normal * lift;
    at.z += frame.shadow_depth_scale * (plant ? 0.5 / texel + 2.0 : 0.05);

    vec2 corner = floor(at.xy + 0.5);
    float seen = 0.0;
    float total = 0.0;
    for (int i = 0; i < shadow_gathers * shadow_gathers; ++i) {
        vec2 middle = corner + 2.0 * vec2(i % shadow_gathers, i / shadow_gathers) - (reach - 1.0);
        vec4 depths = textureGather(shadow_atlas, middle * frame.shadow_atlas_texel);
        vec4 dx = middle.x - at.x + vec4(-0.5, 0.5, 0.5, -0.5);
        vec4 dy = middle.y - at.y + vec4(0.5, 0.5, -0.5, -0.5);
        vec4 plane = at.z + frame.shadow_depth_scale * clamp(slope.x * dx + slope.y * dy, 0.0, limit);
        vec4 weights = max(reach - abs(dx), 0.0) * max(reach - abs(dy), 0.0);
        seen += dot(weights, step(depths, plane));
        total += dot(weights, vec4(1.0));
    }
    return distance < frame.cascade_sizes[cascade_count - 1].x ? seen / total : 1.0;
}

// The share of the sun, or of the moon at night, that a point sees.
float sun_seen(vec3 position, float distance, Surface surface) {
    float facing = surface.material == material_plant ? 1.0 : dot(surface.normal, frame.light_direction);
    // Where the ground above may not be loaded, the lack of any sky light stands in for its shadow.
    float open_to_sky = max(min(surface.sky_light * 7.5, 1.0), 1.0 - frame.sun_needs_sky);
    return facing > 1e-4 ? shadow_map(position, distance, surface) * open_to_sky : 0.0;
}
