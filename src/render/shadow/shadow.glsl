// The sun's shadows.
#include "render/shadow/cascade.glsl"
#ifdef COPIES_FRAME
#include "render/shadow/distance_field.glsl"
#include "render/shadow/moment_filters.glsl"
#include "render/shadow/pcss.glsl"
#endif

const int shadow_gathers = shadow_filter == filter_hard ? 1 : 2;

#ifdef COPIES_FRAME
float filtered(MapPoint point, float spread, float noise) {
    if (shadow_filter == filter_pcss) return pcss(point, spread, noise);
    float sharp = lit_share(point, point.at.xy, shadow_gathers);
    return shadow_filter == filter_vssm || shadow_filter == filter_msm ? moment_shadow(point, spread, sharp)
                                                                       : sharp;
}

float shadow_at(vec3 position, float distance, Surface surface, float noise) {
    // A soft filter reaches far enough to see round a wall, so where no sky light comes it stays sharp.
    float spread = surface.sky_light > 0.0 ? tan(frame.sun_radius) : 0.0;
    int index = cascade_at(distance);
    float seen = 0.0;
    float left = 1.0;
    do {
        vec2 sizes;
        mat4 to_cascade = cascade(index, sizes);
        float fading =
            clamp((distance / sizes.x - cascade_blend_from) / (1.0 - cascade_blend_from), 0.0, 1.0);
        float passed_on = ++index < cascade_count && left == 1.0 ? min(fading, 0.999) : 0.0;
        seen +=
            (left - passed_on) *
            filtered(map_point(to_cascade, sizes.y, position, surface, float(shadow_gathers)), spread, noise);
        left = passed_on;
    } while (left > 0.0);
    if (shadow_filter == filter_sdf && seen > 0.0)
        seen = min(seen, clearance_of_sun(position, surface.normal, max(spread, 1e-3), noise));
    return seen;
}
#else
// What is see-through shows little of a shadow, so it takes one plain look.
float shadow_at(vec3 position, float distance, Surface surface, float noise) {
    vec2 sizes;
    mat4 to_cascade = cascade(cascade_at(distance), sizes);
    MapPoint point = map_point(to_cascade, sizes.y, position, surface, float(shadow_gathers));
    return lit_share(point, point.at.xy, shadow_gathers);
}
#endif

// The share of the sun, or of the moon at night, that a point sees.
float sun_seen(vec3 position, float distance, Surface surface, vec2 pixel) {
    float facing = surface.material == material_plant ? 1.0 : dot(surface.normal, frame.light_direction);
    // Where the ground above may not be loaded, or the maps have faded, the lack of any sky light stands in
    // for them.
    float open_to_sky = min(surface.sky_light * 7.5, 1.0);
    if (facing <= 1e-4) return 0.0;
    float seen = shadow_at(position, distance, surface, noise_at(pixel + 64.0 * frame.jitter)) *
                 max(open_to_sky, 1.0 - frame.sun_needs_sky);
    float faded = smoothstep(0.8, 1.0, distance / frame.shadow_end);
    return faded < 1.0 ? mix(seen, open_to_sky, faded) : open_to_sky;
}
