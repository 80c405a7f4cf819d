// Follows paths from vertices that the including shader gives, and hands it the light that they find.
#include "render/trace/beams.glsl"

// Which is asked for each path in turn.
Vertex first_vertex(int path);
// `first_way` is how the light came to the first vertex. Daylight is the sun's, the moon's or the sky's.
void gather(int path, vec3 light, bool is_daylight, vec3 first_way);
// The path has gone from its first vertex into the inside of a block.
void note_burial();
// It has been mirrored from there into the sky. Returns whether the shader will add that itself.
bool takes_mirrored_sky(int path, vec3 weight, vec3 way);

// They have gone on for too long, and all that they found is dropped.
void abandon_paths();

const int most_steps = 2048;
// Caps what one path may bring by way of another surface, which would otherwise be a white speck for good.
const float brightest_bounce = 24.0;

// Four numbers from 0 to 1. For one seed, those of successive indices are spread evenly.
vec4 random_numbers(uint seed, uint index, uvec4 strides) {
    uvec4 bits = seed * 0x9e3779b9u + strides;
    bits = (bits ^ bits >> 16) * 0x7feb352du;
    bits = (bits ^ bits >> 15) * 0x846ca68bu;
    return vec4(ivec4((bits ^ bits >> 16) + index * strides >> 8)) / 16777216.0;
}

// The fractions of irrational numbers that are unlike each other.
const uvec4 beam_strides = uvec4(0x6a09e667u, 0xbb67ae85u, 0x9e3779b9u, 0xa54ff53au);
const uvec4 bounce_strides = uvec4(0xc13fa9a9u, 0x91e10da5u, 0x510e527fu, 0x9b05688cu);

uint hashed(uint bits) {
    bits = (bits ^ bits >> 16) * 0x21f0aaadu;
    bits = (bits ^ bits >> 15) * 0xd35a2d97u;
    return bits ^ bits >> 15;
}

struct Path {
    Vertex vertex;
    vec3 weight;
    float first_weight;  // Paths from a dark surface deserve as much care as those from a light one.
    float care;          // Under the open sky, bounced light is a small part of the whole.
    vec3 first_way;
    int bounces;
    uint seed;
    // Of the last bounce: the densities of its own way and of beams to the sun and the sky along it, the odds
    // of a beam to an emitter, and how far it has come.
    vec4 densities;
    float gone;
};

Path start_path(int path, uint seed) {
    Vertex vertex = first_vertex(path);
    return Path(vertex, vec3(1.0), 1.0, is_in_broad_daylight(vertex.surface) ? 1.0 : 2.5, vec3(0.0), 0, seed,
                vec4(1.0, 0.0, 0.0, 0.0), 0.0);
}

void gather_capped(int index, Path path, vec3 light, bool is_daylight, bool is_capped) {
    light = max(light * path.weight, 0.0);
    float cap = is_capped ? brightest_bounce * path.first_weight : 1e4;
    gather(index, light * min(cap / (greatest(light) + 1e-9), 1.0), is_daylight, path.first_way);
}

// `is_indirect` leaves out what the sun and mixed lamps shine straight on the first vertex. Lanes run in
// step, so one whose path has ended starts its next at once.
void follow_paths(uint seed, uint first_index, int count, bool is_indirect) {
    int index = 0;
    Path path = start_path(0, seed);
    for (int steps = 0;; ++steps) {
        if (steps == most_steps) {
            abandon_paths();
            return;
        }
        vec4 for_beam = random_numbers(path.seed, first_index + index, beam_strides);
        vec4 for_bounce = random_numbers(path.seed, first_index + index, bounce_strides);
        path.seed = hashed(path.seed + first_index + index + 1u);
        Vertex vertex = path.vertex;
        Lobes lobes = lobes_of(vertex);
        bool is_first = path.bounces == 0;
        bool skips_direct = is_indirect && is_first;

        vec4 odds = beam_odds(vertex.surface, lobes, !skips_direct);
        Beam beam = pick_beam(vertex, lobes, odds, for_beam);
        vec4 towards = scattered(vertex, lobes, beam.way);
        vec3 light = beam.light * towards.rgb * share_of(beam.density, towards.a);
        if (skips_direct && beam.kind == emitter_mixed_lamp) light = vec3(0.0);
        if (greatest(light) <= 0.0) beam.reach = 0.0;
        if (is_first) path.first_way = beam.way;
        gather_capped(index, path, light * transmittance(leaving(vertex, beam.way), beam), beam.kind < 0,
                      !is_first);

        bool is_back = for_bounce.z >= lobes.odds.x;
        bool is_gloss = for_bounce.z >= lobes.odds.x + lobes.odds.y && lobes.odds.z > 0.0;
        bool goes_through = for_bounce.z >= 1.0 - lobes.odds.w;
        vec3 way = scatter(vertex, is_back && !is_gloss && lobes.odds.y > 0.0, is_gloss, for_bounce.xy);
        vec4 along = scattered(vertex, lobes, way);
        if (goes_through) {
            way = vertex.ray;
            path.weight *= vertex.through / lobes.odds.w;
        } else {
            path.weight *= along.rgb / max(along.a, 1e-9);
            path.densities = vec4(along.a, skips_direct ? certain : odds.x / squared(sun_spread()),
                                  odds.y * sky_density(vertex.surface.bumped, way), odds.z);
            path.gone = 0.0;
            ++path.bounces;
        }
        if (is_first) {
            path.first_way = way;
            path.first_weight = greatest(path.weight);
        }

        vec3 from = leaving(vertex, way);
        Hit hit = trace(from, way, 0.0, greatest(path.weight) > 0.0 ? endless : 0.0);
        bool escapes = hit.entry == no_entry;
        vec3 shine;
        path.vertex = vertex_at(hit, from, way, shine);
        path.gone += hit.distance;

        vec3 off_sun = way - frame.light_direction;
        vec3 sun =
            dot(off_sun, off_sun) < squared(sun_spread())
                ? frame.light_colour * share_of(path.densities.x, path.densities.y) / squared(sun_spread())
                : vec3(0.0);
        float sky_share = share_of(path.densities.x, path.densities.z);
        if (escapes && is_first && is_gloss && takes_mirrored_sky(index, path.weight * sky_share, way))
            sky_share = 0.0;
        float cosine = -dot(way, path.vertex.surface.normal);
        vec3 sampled = 3.141593 * block_brightness(shine, hit.flags >> entry_crowding_shift & 15u) *
                       share_of(path.densities.x, cube_density(path.densities.w, path.gone, cosine));
        vec3 glow = has(hit.flags, entry_is_sampled)
                        ? (has(hit.flags, entry_is_of_cube) ? sampled : vec3(0.0))
                        : emitted(path.vertex.surface);
        bool is_lost = !escapes && is_buried(hit);
        if (is_lost && is_first) note_burial();
        gather_capped(index, path,
                      escapes ? sun + sky_light_from(way) * sky_share : (is_lost ? vec3(0.0) : glow), escapes,
                      !is_first);

        // Paths that can bring little more are ended at random, and the rest count for more.
        float reflects = max(greatest(max(path.vertex.surface.albedo, path.vertex.through)), 0.15);
        float survival = min(path.care * reflects * greatest(path.weight) / (path.first_weight + 1e-9), 1.0);
        path.weight /= max(survival, 1e-9);
        if (escapes || is_lost || for_bounce.w >= survival || path.bounces > scene.bounces)
            path = start_path(++index, seed);
        if (index >= count) return;
    }
}
