// Finds a point in the sun's cascaded shadow maps, and compares it with their texels.
#include "render/surface.glsl"

layout(binding = slot_shadows) uniform sampler2D shadow_atlas;

// A surface as one cascade sees it. All is in texels, but for the depth of `at`.
struct MapPoint {
    vec3 at;
    vec2 slope;   // Of the surface, towards the light.
    float limit;  // How far towards the light that slope may be followed.
    float texel;  // Its width, in blocks.
};

int cascade_at(float distance) {
    int index = 0;
    for (int i = 0; i < cascade_count - 1; ++i) index += int(distance >= frame.cascade_sizes[i].x);
    return index;
}

// `sizes` is where it ends, and the width of its texels.
mat4 cascade(int index, out vec2 sizes) {
#ifdef COPIES_FRAME
    // A copy is in registers, which cannot be indexed.
    mat4 to_cascade = frame.to_cascade[0];
    sizes = frame.cascade_sizes[0].xy;
    for (int i = 1; i < cascade_count; ++i) {
        to_cascade = index == i ? frame.to_cascade[i] : to_cascade;
        sizes = index == i ? frame.cascade_sizes[i].xy : sizes;
    }
    return to_cascade;
#else
    sizes = frame.cascade_sizes[index].xy;
    return frame.to_cascade[index];
#endif
}

// Each texel is compared with the surface's own plane, which avoids acne without a gap at the foot of a wall.
// At a grazing angle that plane would reach out under the wall, so it is followed for less than a block, and
// the point is lifted off the surface to make up the rest, for a filter that reaches so many texels.
MapPoint map_point(mat4 to_cascade, float texel, vec3 position, Surface surface, float reach) {
    const float longest_bias = 0.6;
    bool plant = surface.material == material_plant;
    vec3 normal = mat3(to_cascade) * (plant ? frame.light_direction : surface.normal) * texel;
    float facing = max(normal.z / frame.shadow_depth_scale, 1e-3);
    vec2 slope = -normal.xy / facing;
    float limit = longest_bias / texel;
    float lift = max(reach * (abs(slope.x) + abs(slope.y)) - limit, 0.0) * facing + 0.06;
    vec3 at = (to_cascade * vec4(position, 1.0)).xyz + normal * lift;
    at.z += frame.shadow_depth_scale * (plant ? 0.5 / texel + 2.0 : 0.05);
    return MapPoint(at, slope, limit, texel);
}

// Keeps a place so many texels inside the point's own cascade.
vec2 within_cascade(MapPoint point, vec2 place, float margin) {
    vec2 low = floor(point.at.xy / frame.shadow_side) * frame.shadow_side;
    return clamp(place, low + margin, low + frame.shadow_side - margin);
}

// Percentage-closer filtering round `centre`, with so many gathers of 2×2 texels along each side.
float lit_share(MapPoint point, vec2 centre, int gathers) {
    float reach = float(gathers);
    vec2 corner = floor(centre + 0.5);
    vec2 seen_and_total = vec2(0.0);
    for (int i = 0; i < gathers * gathers; ++i) {
        vec2 middle = corner + 2.0 * vec2(i % gathers, i / gathers) - (reach - 1.0);
        vec4 depths = textureGather(shadow_atlas, middle * frame.shadow_atlas_texel);
        vec4 x = middle.x + vec4(-0.5, 0.5, 0.5, -0.5);
        vec4 y = middle.y + vec4(0.5, 0.5, -0.5, -0.5);
        vec4 rise = point.slope.x * (x - point.at.x) + point.slope.y * (y - point.at.y);
        vec4 plane = point.at.z + frame.shadow_depth_scale * clamp(rise, 0.0, point.limit);
        vec4 weights = max(reach - abs(x - centre.x), 0.0) * max(reach - abs(y - centre.y), 0.0);
        seen_and_total += vec2(dot(weights, step(depths, plane)), dot(weights, vec4(1.0)));
    }
    return seen_and_total.x / seen_and_total.y;
}

// How far towards the light a soft filter looks for what casts a shadow, in texels.
float furthest_blocker(MapPoint point) {
    return min(48.0 / point.texel, (1.0 - point.at.z) / frame.shadow_depth_scale);
}
