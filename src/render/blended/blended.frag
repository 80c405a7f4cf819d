#version 460
// All that is see-through, lit as it is drawn over the finished opaque scene.
#include "render/blended/layer.glsl"
#include "render/blocks/block_surface.glsl"
#include "render/geometry.glsl"
#include "render/lamps/lamp_clusters.glsl"
#include "render/lighting/lights.glsl"
// After those, which they use.
#include "render/blended/water.glsl"
#include "render/lighting/ambience.glsl"

layout(early_fragment_tests) in;
layout(constant_id = 0) const bool uses_scene = false;
layout(constant_id = 1) const bool any_pieces = false;
layout(constant_id = 2) const bool is_dual_source = true;
layout(constant_id = 3) const bool any_lamps = false;
layout(constant_id = 6) const bool from_below = false;
layout(location = 3) flat in uint normal_glow;
layout(location = 4) in vec3 position;
layout(location = 5) in vec3 veil_added;
layout(location = 6) in vec3 veil_kept;
layout(location = 7) in vec3 flat_sky;
layout(location = 0, index = 0) out vec4 added;
layout(location = 0, index = 1) out vec4 kept;

// Light is lost on its way down to the bed as well as on its way back, and red soonest.
Layer water_layer(inout Surface surface, float thickness, vec3 ray) {
    vec3 through =
        transmitted(water_absorption * (2.0 * thickness * (1.0 + 1.5 * abs(ray.y)) + vec3(2.5, 2.0, 2.5)));
    surface.albedo = water_body(surface.albedo, through.g);
    surface.openness = 1.0;
    return Layer(water_cover(through.g), through);
}

void main() {
    float alpha;
    Surface surface = block_surface(false, alpha);
    bool is_piece = any_pieces && normal_glow != 0u;
    if (is_piece) surface.normal = unpackSnorm4x8(normal_glow).xyz;
    add_finish(surface);
    if (is_piece) surface.glow = max(surface.glow, unpackSnorm4x8(normal_glow).w);
    float distance = distance_to(position);
    vec3 ray = ray_to(position, distance);
    float sun = sun_seen(position, distance, surface, gl_FragCoord.xy);

    int blend = face_blend(face);
    Layer layer = plain_layer(blend, surface.albedo, alpha);
    bool is_water = surface.material == material_water && !is_piece;
    bool is_top = is_water && surface.normal.y > 0.5;
    vec2 slope = is_top ? wave_slope(position) * (0.045 / (1.0 + 0.015 * distance)) : vec2(0.0);
    if (is_top) surface.bumped = normalize(vec3(slope.x, 1.0, slope.y));
    vec3 bent = vec3(0.0);
    if (is_water && gl_FrontFacing) {
        float thickness = depth_behind(ivec2(gl_FragCoord.xy), distance);
        layer = water_layer(surface, thickness, ray);
        if (uses_scene) {
            layer.through *= 1.0 + 0.6 * caustics(position + ray * thickness) * sun * min(thickness, 1.0) /
                                       (1.0 + 0.03 * distance);
            bent = refraction(slope, thickness, distance);
        }
    }

    // Only blocks are taken to be polished.
    bool shines = !is_piece && gl_FrontFacing && (blend == blend_alpha || blend == blend_glass);
    float grazing = 1.0 - abs(dot(surface.bumped, ray));
    float mirror = shines ? 0.03 + 0.8 * grazing * squared(squared(grazing)) : 0.0;
    vec3 mirrored = uses_scene ? mirrored_sky(ray, surface.bumped, surface.sky_light) : flat_sky;
    if (uses_scene && shines) {
        vec3 way = reflect(ray, normalize(mix(surface.normal, surface.bumped, 0.5)));
        vec4 found = seen_on_screen(way);
        mirrored = mix(mirrored, found.rgb, found.a);
    }
    // From below, the sky shows through a round window, outside which the surface mirrors the depths.
    if (from_below && is_top && !gl_FrontFacing) {
        mirror = smoothstep(0.25, 0.42, 1.0 - dot(normalize(vec3(4.0 * slope, 1.0).xzy), ray));
        mirrored = underwater_colour(ray) * (1.6 + 8.0 * slope.x);
        layer = Layer(0.1, vec3(0.8));
    }

    Surface polished = surface;
    polished.roughness = 0.14;
    vec3 lit = shade(surface, ray, vec3(sun)) * layer.cover * (1.0 - mirror) + mirrored * mirror;
    if (shines) lit += highlight(polished, ray, frame.light_direction) * frame.light_colour * sun;
    if (any_lamps) {
        polished.albedo *= layer.cover;
        if (!shines) polished.roughness = 1.0;
        lit += listed_light(lamp_list(gl_FragCoord.xy, distance), position, ray, distance, polished);
    }
    vec3 through = layer.through * (1.0 - mirror);
    vec3 air =
        has_ambience ? veil_added + shafts_along(ray, ambience_at(gl_FragCoord.xy, distance).y) : veil_added;
    // The air before it is in what lies behind as well.
    vec3 colour = min(lit, 1000.0) * veil_kept + air * (1.0 - through) + bent * through;
    added = vec4(colour, is_dual_source ? float(is_piece) : 1.0 - dot(through, vec3(1.0 / 3.0)));
    kept = vec4(through, 0.0);
}
