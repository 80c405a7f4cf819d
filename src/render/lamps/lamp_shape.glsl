// One point, spot or directional lamp, and how its light spreads. lamp_record.cpp packs them.
#include "render/features.glsl"

layout(constant_id = 4) const bool any_cookie = false;
layout(binding = slot_lamps) uniform textureBuffer lamps;
layout(binding = slot_cookies) uniform sampler2DArray cookies;

struct Lamp {
    vec3 position;
    float range;  // Below zero for a directional lamp.
    vec3 colour;
    float radius_squared;
    vec3 direction;
    float outer_cosine;
    float cone_scale;
    float cookie;  // A layer, or below zero.
    float map;     // The first of its shadow maps, or below zero.
    float spread;  // The tangent of half its cone, or 0 if it has a cube's six sides; if directional, its
                   // cookie's scale.
    bool is_baked;
};

// Its position and range.
vec4 lamp_sphere(int index) {
    return texelFetch(lamps, index * lamp_texels);
}

Lamp lamp_numbered(int index, vec4 sphere) {
    vec4 light = texelFetch(lamps, index * lamp_texels + 1);
    vec4 cone = texelFetch(lamps, index * lamp_texels + 2);
    vec4 rest = texelFetch(lamps, index * lamp_texels + 3);
    return Lamp(sphere.xyz, sphere.w, light.rgb, abs(light.a), cone.xyz, cone.w, rest.x, rest.y, rest.z,
                rest.w, light.a < 0.0);
}

// Right, up and backward, as axes_facing() in camera.h has them.
mat3 axes_facing(vec3 backward) {
    vec3 level = vec3(backward.z, 0.0, -backward.x);
    vec3 right = dot(level, level) > 1e-12 ? normalize(level) : vec3(1.0, 0.0, 0.0);
    return mat3(right, cross(backward, right), backward);
}

// The way that a cube's side looks, for the side that `way` passes through.
vec3 side_of_cube(vec3 way, out float side) {
    vec3 size = abs(way);
    vec3 axis =
        size.x >= max(size.y, size.z) ? vec3(1, 0, 0) : (size.y >= size.z ? vec3(0, 1, 0) : vec3(0, 0, 1));
    side = dot(axis, vec3(0.0, 2.0, 4.0)) + float(dot(axis, way) < 0.0);
    return axis * sign(way);
}

vec3 cookie_colour(Lamp lamp, vec3 from_lamp) {
    vec3 seen = from_lamp * axes_facing(-lamp.direction);
    float side;
    if (lamp.spread == 0.0) seen *= axes_facing(-side_of_cube(seen, side));
    vec2 at = lamp.range < 0.0
                  ? seen.xy * lamp.spread
                  : 0.5 * seen.xy / (max(-seen.z, 1e-4) * (lamp.spread > 0.0 ? lamp.spread : 1.0));
    // Only a directional lamp's repeats.
    if (lamp.range > 0.0) at = clamp(at, -0.497, 0.497);
    return lamp.cookie < 0.0 ? vec3(1.0)
                             : textureLod(cookies, vec3(0.5 + at.x, 0.5 - at.y, lamp.cookie), 0.0).rgb;
}

// The inverse square, softened by the lamp's size and brought smoothly to nothing at its range, times its
// cone.
float lamp_falloff(Lamp lamp, vec3 to_light, float distance_squared) {
    float window = max(1.0 - squared(distance_squared / (lamp.range * lamp.range)), 0.0);
    float cone = clamp((-dot(to_light, lamp.direction) - lamp.outer_cosine) * lamp.cone_scale, 0.0, 1.0);
    return squared(window * cone) / (distance_squared + lamp.radius_squared);
}
