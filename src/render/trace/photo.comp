#version 460
// Adds one ray from the camera to each pixel of some rows, and a few paths from what it meets.
#extension GL_EXT_control_flow_attributes : require
#define COPIES_FRAME
#include "render/blended/waves.glsl"
#include "render/geometry.glsl"
#include "render/trace/path.glsl"

layout(local_size_x = 64) in;
layout(constant_id = 0) const int view = view_final;
layout(constant_id = 15) const bool is_panorama = false;
layout(constant_id = 16) const bool has_shafts = false;
layout(constant_id = 17) const bool has_backdrop = true;
layout(push_constant) uniform Batch {
    int first_row;  // Of the sums.
    int end_row;
    int top;    // The row of the picture that the sums start at.
    int until;  // How many samples each pixel is to have.
    int paths_per_ray;
};
layout(binding = slot_target, rgba32f) uniform image2DArray sums;

// Fog that hides all behind it scatters as much sunlight as so many blocks of clear air.
const float fog_as_air = 375.0;

// What the ray ends on; and one of the see-through surfaces on its way, whose paths come first.
Vertex main_vertex;
Vertex pane;
int pane_paths;

vec3 lit = vec3(0.0);
vec3 pane_lit = vec3(0.0);
vec3 mirrored_weight = vec3(0.0);
vec3 mirrored_way = vec3(0.0, 1.0, 0.0);

// One of the pane's two paths is for what it mirrors, and one for its own colour.
Vertex first_vertex(int path) {
    if (path >= pane_paths) return main_vertex;
    Vertex part = pane;
    part.surface.albedo *= float(path);
    part.surface.roughness = max(part.surface.roughness, float(path));
    return part;
}

void gather(int path, vec3 light, bool is_daylight, vec3 first_way) {
    if (path < pane_paths)
        pane_lit += light;
    else
        lit += light;
}

void note_burial() {}

void abandon_paths() {
    lit = pane_lit = mirrored_weight = vec3(0.0);
    mirrored_way = vec3(1.0, 0.0, 0.0);
}

// Glass and water show the clouds, which are too dear to work out at each bounce.
bool takes_mirrored_sky(int path, vec3 weight, vec3 way) {
    if (path >= pane_paths) return false;
    mirrored_weight = weight;
    mirrored_way = way;
    return true;
}

void aim(vec2 pixel, vec2 random, out vec3 from, out vec3 way) {
    bool is_parallel = frame.parallel_ray.w > 0.0;
    from = scene.eye + (is_parallel ? position_at(pixel, 1.0) : vec3(0.0));
    way = is_parallel ? frame.parallel_ray.xyz : ray_through(pixel);
    if (is_panorama) {
        vec2 round = turned_by(0.5 * pixel.x * frame.pixel_size.x - 0.5);
        vec2 down = turned_by(0.25 * pixel.y * frame.pixel_size.y);
        way = (scene.right.xyz * round.y + cross(vec3(0.0, 1.0, 0.0), scene.right.xyz) * round.x) * down.y +
              vec3(0.0, down.x, 0.0);
    } else if (view == view_final && scene.right.w > 0.0) {
        vec2 on_lens = sqrt(random.x) * turned_by(random.y) * scene.right.w;
        vec3 shift = scene.right.xyz * on_lens.x + scene.up.xyz * on_lens.y;
        way = normalize(way * (scene.up.w / -dot(way, scene.backward.xyz)) - shift);
        from += shift;
    }
}

// What a ray from the camera has met, once it is past all glass and water.
struct Sight {
    bool escapes;
    vec3 way;
    vec3 weight;
    vec3 pane_weight;
    vec3 glow;
    float distance;
    float air;  // How far it went before it met or left water.
    float air_sky_light;
    float pane_distance;
    bool was_wet;
    bool is_in_water;
    bool pane_is_over_water;  // And so waits to be told how deep that is.
};

// Takes in one stretch of the ray. The back of water has its own murk.
void arrive(inout Sight sight, Hit hit, Vertex vertex, bool is_water) {
    bool escapes = hit.entry == no_entry;
    sight.distance += escapes ? 0.0 : hit.distance;
    if (!sight.was_wet) {
        sight.air = escapes ? 0.0 : sight.distance;
        // The flood fill has one level for a whole face here, and so would show its edges.
        sight.air_sky_light = step(0.9, vertex.surface.sky_light);
    }
    vec3 murk = sight.is_in_water ? murk_of(hit.distance) : vec3(1.0);
    if (!is_water) sight.weight *= murk;
    if (sight.pane_is_over_water)
        pane.surface.albedo = water_body(from_srgb(pane.surface.colour), squared(murk.g)) *
                              water_cover(squared(murk.g)) *
                              (1.0 - mirrored_share(pane.surface, -dot(pane.surface.normal, pane.ray)));
    sight.pane_is_over_water = false;
    if (!escapes) sight.glow += sight.weight * emitted(vertex.surface);
}

// Bends the ray at the surface of water, and ripples that.
vec3 cross_water(inout Vertex vertex, bool from_below, float distance) {
    if (abs(vertex.surface.normal.y) > 0.5) {
        vec2 slope = wave_slope(vertex.position - scene.eye) * (0.045 / (1.0 + 0.015 * distance));
        vec3 rippled = normalize(vec3(slope.x, 1.0, slope.y)) * vertex.surface.normal.y;
        if (dot(rippled, vertex.ray) < -0.02) vertex.surface.bumped = rippled;
    }
    vec3 bent = refract(vertex.ray, vertex.surface.bumped, from_below ? 1.333 : 1.0 / 1.333);
    // From below, the veil has the water's own colour.
    if (from_below && frame.underwater > 0.0) vertex.through = vec3(1.0);
    return bent == vec3(0.0) ? reflect(vertex.ray, vertex.surface.normal) : bent;
}

Sight look(vec3 from, vec3 way, float random) {
    Sight sight = Sight(false, way, vec3(1.0), vec3(0.0), vec3(0.0), 0.0, 0.0, 0.0, 0.0, false, false, false);
    float pane_odds = 0.0;
    float all_odds = 0.0;
    Hit hit;
    for (int panes = 0;; ++panes) {
        hit = trace(from, sight.way, 0.0, endless);
        vec3 shine;
        main_vertex = vertex_at(hit, from, sight.way, shine);
        if (!has(hit.flags, entry_is_blended) || panes == 32) break;

        Vertex vertex = main_vertex;
        bool is_water = has(hit.flags, entry_is_water);
        arrive(sight, hit, vertex, is_water);
        if (view == view_final) {
            if (is_water) {
                sight.way = cross_water(vertex, hit.is_back, sight.distance);
                sight.is_in_water = dot(sight.way, vertex.surface.normal) < 0.0 != hit.is_back;
                sight.was_wet = true;
            }
            float odds = is_water && hit.is_back
                             ? 0.0
                             : luma(sight.weight) * (is_water ? 0.7 : 1.05 - least(vertex.through));
            all_odds += odds;
            float share = odds / max(all_odds, 1e-9);
            if (random < share) {
                pane = vertex;
                pane.through = vec3(0.0);
                pane_odds = odds;
                sight.pane_is_over_water = is_water;
                sight.pane_weight = sight.weight;
                sight.pane_distance = sight.distance;
            }
            random = random < share ? random / share : (random - share) / (1.0 - share);
            sight.weight *= vertex.through;
        }
        from = leaving(vertex, sight.way);
    }
    sight.escapes = hit.entry == no_entry;
    if (is_buried(hit)) main_vertex.surface = plain_surface(vec3(0.0), -sight.way);
    arrive(sight, hit, main_vertex, false);
    sight.pane_weight *= all_odds / max(pane_odds, 1e-9);
    return sight;
}

// From one point on the ray: the sunlight that fog scatters, and how many blocks of the air are sunlit.
vec4 shafts(vec3 from, vec3 way, float distance, float random) {
    float span = min(distance, shaft_reach());
    float along = span * random * random;
    vec3 sun = transmittance(from + way * along, Beam(frame.light_direction, endless, vec3(0.0), 0.0, -1)) *
               (2.0 * span * random);
    float fog = 100.0 * (through_fog(way, along) - through_fog(way, along + 0.01));
    return vec4(shafts_along(way, fog_as_air * fog) * sun, luma(sun) * shaft_weight(along));
}

// The share of `count` rays that meet nothing opaque: round the normal, or towards the sun's disc.
float openness(uint seed, int first, int count) {
    Surface surface = main_vertex.surface;
    float open = 0.0;
    int i = 0;
    do {
        vec2 random = random_numbers(seed, first + i, bounce_strides).xy;
        vec3 way = view == view_ao
                       ? cosine_way(surface.normal, random)
                       : normalize(about(frame.sun_direction,
                                         vec3(sqrt(random.x) * turned_by(random.y) * sun_spread(), 1.0)));
        bool faces_it =
            view == view_ao || surface.material == material_plant || dot(way, surface.normal) > 0.0;
        vec3 kept = transmittance(leaving(main_vertex, way), Beam(way, endless, vec3(0.0), 0.0, -1));
        open += float(faces_it && greatest(kept) > 0.0 && (view == view_ao || way.y > 0.0));
    } while (++i < count);
    return open / float(count);
}

vec3 buffer_value(Sight sight, uint seed, int first, int count) {
    Surface surface = main_vertex.surface;
    vec3 value =
        view == view_albedo ? surface.albedo : (view == view_normal ? surface.normal : vec3(sight.distance));
    if (view == view_ao || view == view_shadow) value = vec3(openness(seed, first, count));
    if (view == view_indirect) {
        main_vertex =
            white_vertex(main_vertex.position, surface.normal, surface.sky_light, surface.block_light);
        main_vertex.surface.bumped = surface.bumped;
        follow_paths(seed, first, count, true);
        value = lit / float(count) + light_in_the_dark(surface);
    }
    return sight.escapes ? vec3(view == view_ao || view == view_shadow) : value;
}

vec4 added[sum_layers];

void take_sample(vec3 from, vec3 way, Sight sight, uint seed, int first, int count, float random) {
    Surface surface = main_vertex.surface;
    pane_paths = greatest(sight.pane_weight) > 0.0 ? 2 : 0;
    int main_paths = sight.escapes ? 0 : max(count - pane_paths, 1);
    // Where there is nothing to light, it is a black vertex that ends its path at once.
    if (sight.escapes) main_vertex.surface = plain_surface(vec3(0.0), -sight.way);
    follow_paths(seed, first, pane_paths + main_paths, false);

    vec3 backdrop = vec3(0.0);
    bool is_mirrored = !sight.escapes || !has_backdrop;
    vec3 sky;
    for (;;) {
        sky = sky_along(is_mirrored ? mirrored_way : sight.way);
        if (is_mirrored || mirrored_weight == vec3(0.0)) break;
        backdrop = sky;
        is_mirrored = true;
    }
    vec3 exact = sight.glow + (is_mirrored ? backdrop : sky) * sight.weight;
    vec3 mirrored = sky * mirrored_weight;

    Veil veil = sight.air > 0.0 ? veil_over(way, sight.air, sight.air_sky_light) : Veil(vec3(0.0), vec3(1.0));
    vec3 albedo = sight.escapes ? vec3(0.0) : (surface.albedo + 0.02) * sight.weight * veil.kept;
    vec3 main_lit = sight.escapes
                        ? vec3(0.0)
                        : (lit / float(main_paths) + matte_colour(surface) * light_in_the_dark(surface)) *
                              sight.weight * veil.kept;
    vec3 rest = (pane_lit + mirrored) * sight.pane_weight * veil.kept;
    if (has_shafts && (has_backdrop || !sight.escapes)) {
        vec4 sunlit = shafts(from, way, sight.air > 0.0 ? sight.air : frame.farthest, random);
        rest += sunlit.rgb;
        added[sum_air] = vec4(shafts_along(way, 1.0), sunlit.a);
    }
    added[sum_lit] = vec4(main_lit, squared(luma(main_lit)) / (luma(albedo) + 1e-9));
    added[sum_rest] = vec4(rest, squared(luma(rest)));
    added[sum_exact] =
        vec4(exact * veil.kept + veil.added, sight.escapes && !has_backdrop ? 1.0 - luma(sight.weight) : 1.0);
    added[sum_albedo].rgb = albedo;
    added[sum_shape] = vec4(sight.escapes ? vec3(0.0) : surface.bumped,
                            sight.escapes ? sight.pane_distance : sight.distance);
}

void main() {
    frame = given_frame;
    scene = given_scene;
    // Eight lanes in a row take 4×2 pixels, and neighbouring groups go to different threads.
    uint lane = gl_LocalInvocationID.x;
    ivec2 at =
        ivec2((gl_WorkGroupID.x * gl_NumWorkGroups.z + gl_WorkGroupID.z) * 8 + (lane & 3 | lane >> 2 & 4),
              first_row + gl_WorkGroupID.y * 8 + (lane >> 2 & 3 | lane >> 3 & 4));
    if (at.x >= imageSize(sums).x || at.y >= end_row) return;
    int first = int(imageLoad(sums, ivec3(at, sum_albedo)).a);
    int count = min(until - first, paths_per_ray - first % paths_per_ray);
    if (count <= 0) return;

    ivec2 pixel = at + ivec2(0, top);
    uint seed = hashed(hashed(pixel.y) + pixel.x);
    vec4 on_lens = random_numbers(~seed, first / paths_per_ray, bounce_strides);
    vec4 on_the_way = random_numbers(~seed, first / paths_per_ray, beam_strides);
    vec3 from;
    vec3 way;
    aim(vec2(pixel) + (view == view_final ? on_lens.xy : vec2(0.5)), on_the_way.xy, from, way);
    pane = white_vertex(from, -way, 0.0, vec3(0.0));
    pane_paths = 0;
    Sight sight = look(from, way, on_lens.z);
    // In an orthographic view the sky is a backdrop.
    if (sight.escapes && frame.parallel_ray.w > 0.0) sight.way = ray_through(vec2(pixel) + 0.5);

    [[unroll]] for (int layer = 0; layer < sum_layers; ++layer)
        added[layer] = vec4(0.0);
    if (view == view_final)
        take_sample(from, way, sight, seed, first, count, on_the_way.z);
    else
        added[sum_exact] = vec4(buffer_value(sight, seed, first, count), 1.0);
    // One path in many millions may go wrong, and must not spoil its pixel.
    [[unroll]] for (int layer = 0; layer < sum_layers; ++layer) {
        vec4 before = imageLoad(sums, ivec3(at, layer));
        bool is_sound = !any(isnan(added[layer])) && !any(isinf(added[layer]));
        vec4 more = is_sound ? added[layer] : vec4(0.0);
        imageStore(sums, ivec3(at, layer),
                   before + vec4(more.rgb, layer == sum_albedo ? 1.0 : more.a) * float(count));
    }
}
