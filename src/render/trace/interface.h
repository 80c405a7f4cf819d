// What the tracer's C++ and GLSL must agree on. Both include this file.
#ifndef GLOAM_RENDER_TRACE_INTERFACE_H
#define GLOAM_RENDER_TRACE_INTERFACE_H
#include "render/shader_interface.h"

#ifdef __cplusplus
namespace gloam {
using glm::uint;
#endif

// The scene has three levels: a grid of chunks, the 8³ bricks of a node, and the 4³ cells of a brick. At
// each, a word that is below `filled_word` is empty, and has four bits for each octant: how many more are
// empty that way, as a cube. Any other word leads on:
//   the grid's has where its node starts, a multiple of 16, plus the node's level of detail;
//   a brick's has where its cells start, within the node;
//   a cell's has these flags, a bit for each side that it has a face on, and where its entries start.
const uint filled_word = 0xf0000000u;
/// Its faces are whole sides, in the order of their sides.
const uint cell_is_cube = 1u << 27;
const uint cell_is_solid = 1u << 26;
const int cell_sides_shift = 20;
const uint index_mask = (1u << 20) - 1u;

// An entry is two words. The first has a patch's number, how crowded it is by others that shine, and these
// flags. The second has its climate's tint, and then four bits each of flood-filled sky and block light.
const int entry_crowding_shift = 20;
const uint entry_is_last = 1u << 24;
const uint entry_has_back = 1u << 25;
const uint entry_is_cutout = 1u << 26;
const uint entry_is_blended = 1u << 27;
const uint entry_is_triangle = 1u << 28;
const uint entry_is_water = 1u << 29;
/// Its block is in the tree of lights.
const uint entry_is_sampled = 1u << 30;
const uint entry_is_of_cube = 1u << 31;

/// A patch is a parallelogram or a triangle: its plane, the two planes that measure along its edges, its
/// texture's mapping, and its look.
const int patch_texels = 5;

// The kinds of leaf in the tree of lights. Below its kind, a block's has six bits for its bare sides, twelve
// for its light and four for its crowding; a lamp's has its number.
const int emitter_kind_shift = 22;
const int emitter_cube = 0;
const int emitter_point = 1;
const int emitter_lamp = 2;
/// A lamp that lights a baked point only by way of other surfaces.
const int emitter_mixed_lamp = 3;

// The layers of a photo's sums.
const int sum_lit = 0;     ///< Light that the first surface reflects, and the second moment of that.
const int sum_rest = 1;    ///< Other light that is noisy, and likewise.
const int sum_exact = 2;   ///< Light that is not, and how much of the sky is covered.
const int sum_albedo = 3;  ///< And the count of samples.
const int sum_shape = 4;   ///< The normal, and the distance.
const int sum_air = 5;     ///< The light of one block of sunlit air, and how many blocks of it there are.
const int sum_layers = 6;

/// The paths that one item of baking follows, and the texels that it writes.
const int paths_per_item = 16;
const int item_texels = 4;
const int items_per_row = 64;

/// Positions count from the scene's origin.
struct TraceUniforms {
    vec4 right;  ///< With the radius of the lens.
    vec4 up;     ///< With the distance that is in focus.
    vec4 backward;
    vec3 low;
    int grid_offset;
    vec3 high;
    int grid_last;
    vec3 eye;
    int shining_blocks;
    ivec2 grid_steps;  ///< Along z and y.
    int model_nodes;
    int bounces;
    float block_brightness;
    int lamp_count;
};

#ifdef __cplusplus
}  // namespace gloam
#else
layout(binding = slot_trace, std140) uniform Scene {
    TraceUniforms given_scene;
};
TraceUniforms scene;
#endif

#endif
