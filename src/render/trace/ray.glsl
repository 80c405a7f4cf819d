// Finds what a ray meets first. interface.h has the layout.
#include "render/blocks/face_surface.glsl"
#include "render/trace/interface.h"

layout(constant_id = 3) const bool any_models = false;
layout(binding = slot_grid) uniform utextureBuffer grid;
layout(binding = slot_cells) uniform utextureBuffer cells;
layout(binding = slot_patches) uniform utextureBuffer patches;
layout(binding = slot_model_tree) uniform utextureBuffer model_tree;
layout(binding = slot_textures) uniform sampler2DArray textures;

const float endless = 1e9;
const int no_entry = -1;
const int model_entry = -2;

struct Hit {
    float distance;
    int entry;
    uint flags;  // The entry's first word.
    vec2 uv;
    vec4 texel;
    bool is_back;
};

bool has(uint flags, uint flag) {
    return (flags & flag) != 0u;
}

float least(vec3 three) {
    return min(min(three.x, three.y), three.z);
}

float greatest(vec3 three) {
    return max(max(three.x, three.y), three.z);
}

uint cell_word(int index) {
    return texelFetch(cells, index).x;
}

uvec4 patch_words(uint flags, int texel) {
    return texelFetch(patches, int(flags & index_mask) * patch_texels + texel);
}

vec4 patch_plane(uint flags, int texel) {
    return uintBitsToFloat(patch_words(flags, texel));
}

ivec3 texel_at(vec2 uv, uint look) {
    return ivec3(fract(uv) * vec2(textureSize(textures, 0).xy), look & 0xfffu);
}

// A ray in a patch's own space. It has come `gone` so far, and each unit there is `scale` blocks.
struct LocalRay {
    vec3 from;
    vec3 way;
    float gone;
    float scale;
};

// A ray that has entered a cube `is_on` its face already.
void meet_patch(uint flags, int entry, LocalRay ray, float start, bool is_on, bool can_hit, inout Hit hit) {
    vec4 plane = patch_plane(flags, 0);
    float facing = dot(plane.xyz, ray.way);
    float along = is_on ? 0.0 : -dot(plane, vec4(ray.from, 1.0)) / facing;
    vec4 point = vec4(ray.from + ray.way * along, 1.0);
    vec2 at = vec2(dot(patch_plane(flags, 1), point), dot(patch_plane(flags, 2), point));
    uvec4 mapping = patch_words(flags, 3);
    vec2 uv = mat3x2(unpackUnorm2x16(mapping.x), unpackSnorm2x16(mapping.y), unpackSnorm2x16(mapping.z)) *
              vec3(1.0, clamp(at, 1e-3, 0.999)) * float(mapping.w >> 12);
    vec4 texel = texelFetch(textures, texel_at(uv, mapping.w), 0);

    // Of two faces in one plane, the one that faces the ray is met.
    float distance = ray.gone + along * ray.scale + (facing > 0.0 ? 2e-4 : 0.0);
    vec3 from_middle = abs(point.xyz - 0.5);
    bool is_inside = min(at.x, at.y) > -1e-4 &&
                     (has(flags, entry_is_triangle) ? at.x + at.y : max(at.x, at.y)) < 1.0001 &&
                     (entry == model_entry || greatest(from_middle) < 0.501) && distance > start;
    if (can_hit && (is_on || is_inside) && (facing < 0.0 || has(flags, entry_has_back)) &&
        distance <= hit.distance && (texel.a >= 0.5 || !has(flags, entry_is_cutout)))
        hit = Hit(distance, entry, flags, uv, texel, facing > 0.0);
}

// The tree is in depth-first order, and each node says where to go on if its box is missed.
void meet_models(vec3 from, vec3 way, float start, inout Hit hit) {
    vec3 per_block = 1.0 / (way + 1e-20);
    int index = 0;
    do {
        uint leaf;
        for (;;) {
            uvec4 low = texelFetch(model_tree, 2 * min(index, scene.model_nodes - 1));
            uvec4 high = texelFetch(model_tree, 2 * min(index, scene.model_nodes - 1) + 1);
            vec3 a = (uintBitsToFloat(low.xyz) - from) * per_block;
            vec3 b = (uintBitsToFloat(high.xyz) - from) * per_block;
            bool touches = max(greatest(min(a, b)), start) <= min(least(max(a, b)), hit.distance);
            leaf = touches && index < scene.model_nodes ? high.w : 0u;
            if (leaf != 0u || index >= scene.model_nodes) break;
            index = touches ? index + 1 : int(low.w);
        }
        meet_patch(leaf, model_entry, LocalRay(from, way, 0.0, 1.0), start, false, leaf != 0u, hit);
    } while (++index < scene.model_nodes);
}

// A walk is mirrored so that it runs up every axis, and keeps to whole numbers so that it never stalls or
// slips between two cells.
struct Walk {
    vec3 origin;
    vec3 ahead;
    vec3 per_block;
    ivec3 at;
    float gone;
    int axis;  // That it came along into this block, or 3 in the first.
};

// Out of a box that reaches as far as `last`.
void advance(inout Walk walk, ivec3 last) {
    // Distances are compared by their bits, which spares the care that floats take over NaN.
    ivec3 exits = floatBitsToInt((vec3(last + 1) - walk.origin) * walk.per_block);
    int exit = min(min(exits.x, exits.y), exits.z);
    walk.axis = exits.x == exit ? 0 : (exits.y == exit ? 1 : 2);
    walk.gone = intBitsToFloat(max(floatBitsToInt(walk.gone), exit));
    ivec3 reached = clamp(ivec3(floor(walk.origin + walk.ahead * walk.gone)), walk.at, last);
    walk.at = mix(reached, last + 1, equal(ivec3(walk.axis), ivec3(0, 1, 2)));
}

int first_word_of(uint node) {
    return int(node & ~filled_word & ~15u);
}

// The word of the smallest thing that a block is in, and the power of two that is its side.
uint word_at(ivec3 place, out uint node, out int shift) {
    ivec3 chunk = place >> 5;
    int in_grid = chunk.x + chunk.z * scene.grid_steps.x + chunk.y * scene.grid_steps.y + scene.grid_offset;
    node = texelFetch(grid, int(min(uint(in_grid), uint(scene.grid_last)))).x;
    bool in_node = node >= filled_word;
    int level = int(node & 15u);
    int first = in_node ? first_word_of(node) : 0;
    ivec3 cell = place >> level;
    uint brick = cell_word(first + (cell.x >> 2 & 7 | cell.z << 1 & 56 | cell.y << 4 & 448));
    bool in_brick = in_node && brick >= filled_word;
    int in_cells = int(brick & index_mask) + (cell.x & 3 | cell.z << 2 & 12 | cell.y << 4 & 48);
    uint word = cell_word(in_brick ? first + in_cells : 0);
    shift = in_brick ? level : (in_node ? level + 2 : 5);
    return in_brick ? word : (in_node ? brick : node);
}

// Lavapipe 22 goes on working out a loop's values for the lanes that have left it. So a loop whose values are
// used after it either changes its state only below its `break`, in ways that are safe to repeat, or has two
// exits that give different values.
Hit trace(vec3 from, vec3 way, float start, float end) {
    bvec3 is_mirrored = lessThan(way, vec3(0.0));
    ivec3 mirror = -ivec3(is_mirrored);
    int octant_bits = mirror.x & 4 | mirror.y & 8 | mirror.z & 16;
    Walk walk;
    walk.origin = mix(from, -from, is_mirrored);
    walk.ahead = max(abs(way), 1e-9);
    walk.per_block = 1.0 / walk.ahead;
    walk.gone =
        max(start, greatest((mix(scene.low, -scene.high, is_mirrored) - walk.origin) * walk.per_block));
    float leaves = min(end, least((mix(scene.high, -scene.low, is_mirrored) - walk.origin) * walk.per_block));
    walk.at = ivec3(floor(walk.origin + walk.ahead * min(walk.gone, leaves)));
    walk.axis = 3;

    Hit hit = Hit(end, no_entry, 0u, vec2(0.0), vec4(0.0), false);
    for (;;) {
        uint node;
        uint word;
        for (;;) {
            int shift;
            word = word_at(walk.at ^ mirror, node, shift);
            if (word >= filled_word || !(walk.gone < leaves)) break;
            int node_mask = node >= filled_word ? (32 << (node & 15u)) - 1 : 0x3fffffff;
            advance(walk, min((walk.at | (1 << shift) - 1) + (int(word >> octant_bits & 15u) << shift),
                              walk.at | node_mask));
        }

        int level = int(node & 15u);
        float scale = float(1 << level);
        LocalRay ray = LocalRay((from + way * walk.gone - vec3((walk.at ^ mirror) >> level << level)) / scale,
                                way, walk.gone, scale);
        // A ray that runs up an axis comes in by the lower side, which is the odd one.
        int side = 2 * walk.axis + 1 - (octant_bits >> walk.axis + 2 & 1);
        uint sides = word >> cell_sides_shift & 63u;
        // Leaves have no faces between them, so the far side of a canopy stands in for its inside.
        side ^= int(~sides >> side & 1u);
        bool is_cube = has(word, cell_is_cube);
        bool is_filled = walk.gone < leaves;
        bool can_hit = is_filled && (!is_cube || (sides >> side & 1u) != 0u);
        int entry = first_word_of(node) + int(word & index_mask) +
                    (is_cube ? 2 * bitCount(sides & (1u << side) - 1u) : 0);
        entry = can_hit ? entry : 0;
        // A solid with no face on this side has been come to from within the ground.
        if (is_filled && !can_hit && walk.axis < 3 && has(word, cell_is_solid))
            hit = Hit(walk.gone, 0, 0u, vec2(0.0), vec4(0.0), true);
        for (;;) {
            uint flags = cell_word(entry);
            flags = can_hit ? flags : entry_is_last;
            meet_patch(flags, entry, ray, start, is_cube, can_hit, hit);
            if (has(flags, entry_is_last)) break;
            entry += 2;
        }
        if (hit.entry != no_entry || !is_filled) break;
        advance(walk, walk.at | (1 << level) - 1);
    }
    if (any_models) meet_models(from, way, start, hit);
    return hit;
}
