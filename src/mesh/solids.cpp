#include "mesh/solids.h"

#include <algorithm>
#include <bit>

namespace gloam {
namespace {

uint8_t eighths_of(const Block& block) {
    uint8_t eighths = 0;
    for (int i = 0; i < 8; ++i) {
        // Only those that are full count, so that no surface lies inside one and shades itself.
        const vec3 low = vec3(i & 1, i >> 1 & 1, i >> 2) / 2.0f;
        const auto holds = [&](const ShapeBox& box) {
            return glm::max(low, box.low) == low && glm::min(low + 0.5f, box.high) == low + 0.5f;
        };
        if (std::ranges::any_of(block.boxes, holds)) eighths |= 1 << i;
    }
    return eighths;
}

}  // namespace

Solids::Solids(const Chunk& chunk, const BlockRegistry& blocks) {
    has_stained = std::ranges::any_of(chunk.palette(), [&](BlockState state) {
        const BlockDefinition& block = blocks[state].definition;
        return block.draw == Draw::blend && (block.blend == Blend::glass || block.blend == Blend::multiply);
    });
    CellMask scratch;
    const auto cells_in = [&](Group group) {
        return chunk.cells_where([=](const Chunk::Kind& kind) { return kind.group == group; }, scratch);
    };
    if (const CellMask* cubes = cells_in(Group::cubes)) whole = *cubes;
    const CellMask* shaped = cells_in(Group::sealing);
    for (int row = 0; shaped && row < chunk_area; ++row) {
        for (uint32_t left = (*shaped)[row]; left != 0; left &= left - 1) {
            const int cell = row * chunk_side + std::countr_zero(left);
            parts.push_back({static_cast<uint16_t>(cell), eighths_of(blocks[chunk.get(cell)])});
        }
    }
}

CellBytes Solids::eighths() const {
    CellBytes cells;
    for (int row = 0; row < chunk_area; ++row)
        for (int x = 0; x < chunk_side; ++x) cells[row * chunk_side + x] = (whole[row] >> x & 1) * 0xff;
    for (const Part& part : parts) cells[part.cell] = part.eighths;
    return cells;
}

bool Solids::fills(vec3 point) const {
    const int cell = cell_of(block_of(point));
    if ((whole[cell / chunk_side] >> cell % chunk_side & 1) != 0) return true;
    const ivec3 half = block_of(point * 2.0f) & 1;
    const auto part = std::ranges::lower_bound(parts, cell, {}, &Part::cell);
    return part != parts.end() && part->cell == cell &&
           (part->eighths >> (half.x + 2 * half.y + 4 * half.z) & 1) != 0;
}

}  // namespace gloam
