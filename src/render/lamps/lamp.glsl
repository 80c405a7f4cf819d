// The light of one lamp, with its shadows.
#include "render/lamps/lamp_shape.glsl"
#include "render/lighting/brdf.glsl"

layout(constant_id = 5) const bool any_lamp_map = false;
layout(binding = slot_solids) uniform utextureBuffer solids;
layout(binding = slot_lamp_maps) uniform sampler2D lamp_maps;

bool reaches(vec4 sphere, vec3 position, Surface surface) {
    vec3 to = sphere.xyz - position;
    return sphere.w < 0.0 || (dot(to, to) < sphere.w * sphere.w &&
                              (dot(to, surface.normal) > 0.0 || surface.material == material_plant));
}

uint eighths_in(ivec3 cell) {
    ivec3 chunk = cell >> 5 & ivec3(solid_chunks, solid_chunks / 2, solid_chunks) - 1;
    ivec3 within = cell & 31;
    return texelFetch(solids, ((chunk.y * solid_chunks + chunk.z) * solid_chunks + chunk.x) << 15 |
                                  within.y << 10 | within.z << 5 | within.x)
        .x;
}

uint eighth_at(vec3 in_cell) {
    return 1u << uint(dot(step(0.5, in_cell), vec3(1.0, 2.0, 4.0)));
}

// Walks the cells from a point to the end of `way`. A lamp shines out of the cube that it is in.
bool is_clear(vec3 position, vec3 way) {
    vec3 from = position + frame.eye_in_chunk + vec3((frame.eye_chunk.xyz & solid_chunks - 1) * 32);
    vec3 cell = floor(from);
    vec3 last = floor(from + way);
    vec3 forward = step(0.0, way);
    vec3 per_cell = 1.0 / max(abs(way), 1e-6);
    vec3 borders = abs(cell + forward - from) * per_cell;
    float entered = 0.0;
    bool stopped;
    do {
        float left = min(min(borders.x, borders.y), min(borders.z, 1.0));
        uint eighths = eighths_in(ivec3(cell));
        uint crossed = eighth_at(from - cell + way * entered) | eighth_at(from - cell + way * left);
        stopped = (eighths & crossed) != 0u && (eighths != 255u || cell != last);
        vec3 axis = borders.x <= left ? vec3(1, 0, 0) : (borders.y <= left ? vec3(0, 1, 0) : vec3(0, 0, 1));
        cell += axis * (2.0 * forward - 1.0);
        borders += axis * per_cell;
        entered = left;
    } while (!stopped && entered < 1.0);
    return !stopped;
}

// Filters 4×4 texels, each against the surface's own plane, as the sun's maps do.
float seen_in_map(Lamp lamp, vec3 from_lamp, Surface surface) {
    float side = 0.0;
    mat3 axes = axes_facing(lamp.spread > 0.0 ? -lamp.direction : -side_of_cube(from_lamp, side));
    vec2 atlas = vec2(textureSize(lamp_maps, 0));
    float half_side = atlas.x / float(2 * maps_per_row);
    float texel = (lamp.spread > 0.0 ? lamp.spread : 1.0) * cube_spread / half_side;
    bool plant = surface.material == material_plant;
    vec3 lifted = plant ? from_lamp * max(1.0 - 0.6 / length(from_lamp), 0.01)
                        : from_lamp + surface.normal * (0.004 + texel * length(from_lamp));
    vec3 seen = lifted * axes;
    vec3 normal = plant ? vec3(0.0, 0.0, 1.0) : surface.normal * axes;
    float depth = near_plane / max(-seen.z, 1e-4);
    vec2 at =
        clamp(seen.xy * vec2(1.0, -1.0) / (max(-seen.z, 1e-4) * texel), 2.0 - half_side, half_side - 2.0);
    vec2 slope = normal.xy * vec2(1.0, -1.0) * (texel * near_plane / min(dot(normal, seen), -1e-4));
    float limit = near_plane / max(-seen.z - 0.4, 1e-4) - depth;

    float map = lamp.map + side;
    at += (2.0 * vec2(mod(map, float(maps_per_row)), floor((map + 0.5) / float(maps_per_row))) + 1.0) *
          half_side;
    float lit = 0.0;
    for (int i = 0; i < 4; ++i) {
        vec2 middle = floor(at + 0.5) + 2.0 * vec2(i & 1, i >> 1) - 1.0;
        vec4 dx = middle.x - at.x + vec4(-0.5, 0.5, 0.5, -0.5);
        vec4 dy = middle.y - at.y + vec4(0.5, 0.5, -0.5, -0.5);
        vec4 plane = min(depth + clamp(slope.x * dx + slope.y * dy, 0.0, limit), 1.0);
        lit += dot((2.0 - abs(dx)) * (2.0 - abs(dy)), step(textureGather(lamp_maps, middle / atlas), plane));
    }
    return lit / 16.0;
}

vec3 lamp_light(Lamp lamp, vec3 position, vec3 ray, float distance, Surface surface) {
    bool directional = lamp.range < 0.0;
    vec3 to_lamp = lamp.position - position;
    vec3 to_light = directional ? -lamp.direction : normalize(to_lamp + 1e-9);
    // Beyond the blocks that are known, the lack of any sky light stands in for them.
    float known = max(float(directional_reach) - length(position), 0.0);
    float open = lamp.map == lamp_passes_blocks ? 1.0 : min(surface.sky_light * 7.5, 1.0);
    float strength = directional ? open : lamp_falloff(lamp, to_light, dot(to_lamp, to_lamp));
    if (surface.material != material_plant && dot(to_light, surface.normal) <= 0.0) strength = 0.0;
    if (lamp.is_baked && surface.is_baked) strength = 0.0;

    vec3 lift = surface.normal * (0.01 + 3e-4 * min(distance, 300.0));
    bool walks = lamp.map == lamp_has_no_map && strength > 0.0 && (!directional || known > 0.0);
    if (walks && !is_clear(position + lift, directional ? to_light * known : to_lamp - lift)) strength = 0.0;
    if (any_lamp_map && lamp.map >= 0.0) strength *= seen_in_map(lamp, -to_lamp, surface);
    vec3 light =
        lamp.colour * (strength * (0.4 + 0.6 * surface.openness) * (1.0 - glow_cover * surface.glow));
    if (any_cookie) light *= cookie_colour(lamp, -to_lamp);
    return light * reflected(surface, ray, to_light, max(dot(surface.bumped, to_light), 0.0));
}
