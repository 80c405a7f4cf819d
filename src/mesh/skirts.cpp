#include "mesh/skirts.h"

#include <algorithm>
#include <bit>

#include "mesh/quad_light.h"
#include "voxel/block_model.h"

namespace gloam {
namespace {

constexpr int patch = BlockRegistry::patch_side;
constexpr Light skirt_light{.sky = 13};

ivec3 border_cell(Side side, int along, int y) {
    return glm::max(normal_of(side), 0) * (chunk_side - 1) + glm::abs(axes_of(side).u) * along +
           ivec3(0, y, 0);
}

/// For each stack along a side of the chunk, a bit for each height at which it has an opaque cube.
std::array<uint32_t, chunk_side> cubes_along(const Chunk& chunk, Side side) {
    CellMask scratch;
    const CellMask* cubes =
        chunk.cells_where([](Chunk::Kind kind) { return kind.group == Group::cubes; }, scratch);
    std::array<uint32_t, chunk_side> stacks{};
    for (int along = 0; cubes && along < chunk_side; ++along) {
        const ivec3 foot = border_cell(side, along, 0);
        for (int y = 0; y < chunk_side; ++y)
            stacks[along] |= ((*cubes)[y * chunk_side + foot.z] >> foot.x & 1) << y;
    }
    return stacks;
}

void add_skirt(Side side, const Neighbourhood& around, const BlockRegistry& blocks, std::vector<Quad>& quads,
               Box& cells) {
    const auto add = [&](FaceId face, ivec3 cell) {
        quads.push_back(QuadLight::flat(cell_of(cell) | face << Quad::cell_bits, skirt_light));
        quads.back().tint = Tints::neutral;
    };
    std::array<uint32_t, chunk_side> hidden = cubes_along(around.chunk(ivec3(0)), side);
    const std::array<uint32_t, chunk_side> beyond =
        cubes_along(around.chunk(normal_of(side)), static_cast<Side>(side ^ 1));
    for (int along = 0; along < chunk_side; ++along) {
        hidden[along] &= beyond[along];
        if (hidden[along] == 0) continue;
        cells.include(border_cell(side, along, std::countr_zero(hidden[along])));
        cells.include(border_cell(side, along, static_cast<int>(std::bit_width(hidden[along])) - 1));
    }
    for (int i = 0; i < chunk_area / (patch * patch); ++i) {
        const ivec2 corner = ivec2(i % (chunk_side / patch), i / (chunk_side / patch)) * patch;
        const std::span stacks = std::span(hidden).subspan(corner.x, patch);
        const uint32_t heights = ((1u << patch) - 1) << corner.y;
        if (!std::ranges::all_of(stacks, [&](uint32_t stack) { return (stack & heights) == heights; }))
            continue;
        add(blocks.patch_face(side), border_cell(side, corner.x + patch / 2, corner.y + patch / 2));
        for (uint32_t& stack : stacks) stack &= ~heights;
    }
    for (int along = 0; along < chunk_side; ++along) {
        for (uint32_t left = hidden[along]; left != 0;) {
            const int low = std::countr_zero(left);
            const int length = std::min(std::countr_one(left >> low), patch);
            add(blocks.strip_face(side, length), border_cell(side, along, low + length - 1));
            left &= ~(((1u << length) - 1) << low);
        }
    }
}

}  // namespace

void add_skirts(Mesh& mesh, const Neighbourhood& around, const BlockRegistry& blocks) {
    // No gap opens this far below the ground.
    if (origin_of(around.centre).y + 2 * chunk_side < around.sky(0, 0).lowest) return;
    std::vector<Quad> quads;
    for (int side = 0; side < seam_buckets; ++side) {
        mesh.starts[side] = quads.size();
        if (side != up && side != down) add_skirt(static_cast<Side>(side), around, blocks, quads, mesh.cells);
    }
    for (uint32_t& start : std::span(mesh.starts).subspan(seam_buckets)) start += quads.size();
    mesh.quads.insert(mesh.quads.begin(), quads.begin(), quads.end());
}

}  // namespace gloam
