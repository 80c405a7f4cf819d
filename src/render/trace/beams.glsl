// Aims at the sun, the sky, blocks that shine and lamps, and finds what gets through from them.
#include "render/lamps/lamp_shape.glsl"
#include "render/lighting/terms.glsl"
#include "render/sky/heavens.glsl"
#include "render/trace/vertex.glsl"

layout(constant_id = 5) const bool any_emitters = false;
layout(constant_id = 6) const bool any_lamps = false;
// That of the blocks, and then that of the lamps. light_tree.cpp packs them.
layout(binding = slot_light_tree) uniform utextureBuffer light_tree;

// The density of what no path can find by chance.
const float certain = 1e12;
// Weights need only add up to one, so this guess stands in for how likely the tree is to pick a given block.
const float usual_pick = 0.3;

struct Beam {
    vec3 way;
    float reach;
    vec3 light;     // Over the density with which it was chosen.
    float density;  // Times π.
    int kind;       // Of emitter, or below zero for the sun and the sky.
};

// Two ways of finding one light share it by the squares of their densities.
float share_of(float own, float other) {
    return 1.0 / (1.0 + squared(other / max(own, 1e-9)));
}

vec3 sky_light_from(vec3 way) {
    return has_sky_box ? panorama(way) : sky_colour(way) * frame.sky_gain.rgb;
}

float sun_spread() {
    return max(frame.sun_radius, 1e-5);
}

// A beam to the sky is one from the matte lobe, turned up if it points down.
float sky_density(vec3 normal, vec3 way) {
    return way.y > 0.0 ? max(dot(normal, way), 0.0) + max(dot(normal, way * vec3(1.0, -1.0, 1.0)), 0.0) : 0.0;
}

// How bright a block makes white at one block. Those of a lake or a ceiling are dimmed, as the flood fill's
// light does not add up either.
vec3 block_brightness(vec3 shine, uint crowding) {
    return falloff(shine) * scene.block_brightness * exp2(-0.25 * float(crowding));
}

float cube_density(float odds, float distance, float cosine) {
    return odds * usual_pick * 3.141593 * distance * distance / max(cosine, 1e-6);
}

bool is_in_broad_daylight(Surface surface) {
    return surface.sky_light > 0.85 && luma(frame.ambient) > 0.2;
}

// Of aiming at the sun, the sky, a block and a lamp. The flood fill tells which are likely to be in sight.
vec4 beam_odds(Surface surface, Lobes lobes, bool wants_sun) {
    float facing = dot(surface.normal, frame.light_direction);
    if (lobes.odds.y > 0.0) facing = abs(facing);
    float sun = wants_sun && facing > -sun_spread()
                    ? luma(frame.light_colour) * (0.3 + facing) * (surface.sky_light > 0.0 ? 1.0 : 0.02)
                    : 0.0;
    float sky = sun > 0.0 ? 0.0 : 0.3 * luma(frame.ambient) * squared(surface.sky_light) + 1e-6;
    // In broad daylight, a block whose flood of light does not come this far makes no difference.
    float blocks = 2.4 * falloff(surface.block_light).x + (is_in_broad_daylight(surface) ? 0.0 : 0.02);
    vec4 odds =
        vec4(sun, sky, any_emitters && scene.shining_blocks > 0 ? blocks : 0.0, any_lamps ? 0.5 : 0.0);
    return odds / dot(odds, vec4(1.0));
}

// What is far off is likely to be hidden, and so is played down.
float promise_of(uvec4 node, vec3 position, vec3 normal) {
    vec3 to = vec3(0.5 * vec2(ivec2(node.x << 16, node.x) >> 16), uintBitsToFloat(node.y)).xzy - position;
    float power = uintBitsToFloat(node.w & 0xffff0000u);
    float radius = uintBitsToFloat(node.w << 16);
    float distance = length(to);
    float facing =
        normal == vec3(0.0) ? 1.0 : clamp((dot(to, normal) + radius) / (distance + radius), 0.0, 1.0);
    return power * facing /
               ((distance * distance + 0.15 * radius * radius) *
                (1.0 + squared(max(distance - radius, 0.0) / 20.0))) +
           1e-30;
}

// Goes down a tree of `count` leaves, each way by how much light it promises.
uvec4 pick_emitter(int root, int count, vec3 position, vec3 normal, float random, out float odds) {
    int leaf = root + 2 * count - 1;
    int node = root;
    odds = 1.0;
    do {
        uvec4 left = texelFetch(light_tree, node + 1);
        int left_count = count > 1 ? int(left.z) : 0;
        float promise = promise_of(left, position, normal);
        float share = count > 1
                          ? promise / (promise + promise_of(texelFetch(light_tree, node + 2 * left_count),
                                                            position, normal))
                          : 0.0;
        bool goes_left = random < share;
        odds *= goes_left ? share : 1.0 - share;
        random = min(goes_left ? random / share : (random - share) / (1.0 - share), 0.999999);
        node += goes_left ? 1 : 2 * left_count;
        leaf += goes_left ? 0 : left_count;
        count = goes_left ? left_count : count - left_count;
    } while (count > 1);
    return texelFetch(light_tree, leaf);
}

Beam block_beam(uvec4 emitter, vec3 position, float odds, vec3 random) {
    vec3 middle = uintBitsToFloat(emitter.xyz);
    bool is_cube = int(emitter.w >> emitter_kind_shift) == emitter_cube;
    // Of a cube's faces that are bare and turned this way, one is taken by how large it looks.
    vec3 away = position - middle;
    uvec3 sides = uvec3(0, 2, 4) + uvec3(lessThan(away, vec3(0.0)));
    vec3 looks = max(abs(away) - 0.5, 0.0) * vec3(uvec3(emitter.w) >> sides & 1u);
    float all_looks = looks.x + looks.y + looks.z;
    float pick = random.z * all_looks;
    vec2 spot = random.xy - 0.5;
    vec3 on_face = pick < looks.x ? vec3(0.5, spot)
                                  : (pick < looks.x + looks.y ? vec3(spot.x, 0.5, spot.y) : vec3(spot, 0.5));
    float height = pick < looks.x ? looks.x : (pick < looks.x + looks.y ? looks.y : looks.z);

    vec3 to =
        (is_cube ? on_face * mix(vec3(1.0), vec3(-1.0), lessThan(away, vec3(0.0))) : 0.15 * (random - 0.5)) -
        away;
    float distance = length(to) + 1e-6;
    vec3 shine = vec3(uvec3(emitter.w >> 6, emitter.w >> 10, emitter.w >> 14) & 15u) / 15.0;
    float seen = is_cube ? all_looks / (distance * distance * distance) : 1.0 / (distance * distance + 0.4);
    return Beam(to / distance, distance - 0.01, block_brightness(shine, emitter.w >> 18 & 15u) * seen,
                is_cube ? cube_density(odds, distance, height / distance) : certain,
                int(emitter.w >> emitter_kind_shift));
}

Beam lamp_beam(uvec4 emitter, vec3 position, vec3 random) {
    int index = int(emitter.w >> emitter_kind_shift) >= emitter_lamp ? int(emitter.w & index_mask) : 0;
    Lamp lamp = lamp_numbered(index, lamp_sphere(index));
    bool is_directional = lamp.range < 0.0;
    vec3 to = lamp.position - position;
    vec3 light = lamp.colour * (is_directional ? 1.0 : lamp_falloff(lamp, normalize(to + 1e-9), dot(to, to)));
    if (any_cookie) light *= cookie_colour(lamp, -to);
    // It is spread out a little, which softens its shadows, but not beyond its cell.
    vec3 cell = floor(lamp.position);
    to = clamp(lamp.position + (random - 0.5) * 0.3 * sqrt(lamp.radius_squared), cell + 0.01, cell + 0.99) -
         position;
    return Beam(is_directional ? -lamp.direction : normalize(to + 1e-9),
                lamp.map == lamp_passes_blocks ? 0.0 : (is_directional ? endless : length(to)), light,
                certain, int(emitter.w >> emitter_kind_shift));
}

Beam pick_beam(Vertex vertex, Lobes lobes, vec4 odds, vec4 random) {
    Surface surface = vertex.surface;
    bool is_sun = odds.x > 0.0;
    vec2 disc = sqrt(random.x) * turned_by(random.y);
    vec3 way = normalize(about(is_sun ? frame.light_direction : surface.bumped,
                               is_sun ? vec3(disc * sun_spread(), 1.0) : vec3(disc, sqrt(1.0 - random.x))));
    if (!is_sun) way.y = abs(way.y);
    float density =
        is_sun ? odds.x / squared(sun_spread()) : odds.y * sky_density(surface.bumped, way) + 1e-9;
    float facing = max(dot(surface.bumped, way), 0.01);
    float roughening = surface.roughness > 0.3 && lobes.odds.y == 0.0 ? rough_facing(facing) / facing : 1.0;
    Beam beam = Beam(way, endless,
                     is_sun ? frame.light_colour * (roughening / odds.x) : sky_light_from(way) / density,
                     density, -1);
    if (!any_emitters) return beam;

    bool is_emitter = random.z < odds.z + odds.w;
    bool is_lamp = is_emitter && random.z >= odds.z;
    float tree_odds = max(is_lamp ? odds.w : odds.z, 1e-9);
    float picked;
    uvec4 emitter = pick_emitter(is_lamp ? max(3 * scene.shining_blocks - 1, 0) : 0,
                                 is_lamp ? scene.lamp_count : (is_emitter ? scene.shining_blocks : 1),
                                 vertex.position, lobes.odds.y > 0.0 ? vec3(0.0) : surface.normal,
                                 (random.z - (is_lamp ? odds.z : 0.0)) / tree_odds, picked);
    if (is_emitter) {
        beam = block_beam(emitter, vertex.position, odds.z, random.xyw);
        if (any_lamps && is_lamp) beam = lamp_beam(emitter, vertex.position, random.xyw);
        beam.light /= tree_odds * max(picked, 1e-20);
    }
    return beam;
}

// A torch does not shade itself, and nor does the cube or the model that holds a lamp.
bool is_holder(Hit hit, vec3 from, Beam beam) {
    if (!any_emitters || beam.kind < emitter_point) return false;
    if (hit.entry == model_entry) return beam.reach - hit.distance < 0.8;
    return floor(from + beam.way * (hit.distance + 1e-3)) == floor(from + beam.way * beam.reach) &&
           (beam.kind == emitter_point || has(hit.flags, entry_is_of_cube));
}

// The share of a beam that arrives.
vec3 transmittance(vec3 from, Beam beam) {
    vec3 kept = vec3(1.0);
    float start = 0.0;
    for (;;) {
        Hit hit = trace(from, beam.way, start, beam.reach);
        uint light;
        uvec4 face = face_of(hit, light);
        float alpha;
        Surface surface = face_surface(face, hit.texel, false, alpha);
        if (!has(hit.flags, entry_is_blended))
            return hit.entry == no_entry || is_holder(hit, from, beam) ? kept : vec3(0.0);
        kept *= layer_of(hit, face, surface, alpha).through;
        if (greatest(kept) < 1e-3) return vec3(0.0);
        start = hit.distance * 1.00001 + 2e-3;
    }
}
