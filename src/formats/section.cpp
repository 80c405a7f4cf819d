#include "formats/section.h"

#include <algorithm>

namespace gloam {

void ColumnBuilder::place(const Section& section, ivec3 position) {
    if (std::ranges::all_of(section.palette, [](BlockState state) { return state == BlockState::air; }))
        return;
    ChunkBuilder& chunk = chunks_[position.y >> 1];
    std::vector<uint16_t> translation(section.palette.size());
    std::ranges::transform(section.palette, translation.begin(),
                           [&](BlockState state) { return chunk.index_of(state); });

    const uint16_t* from = section.indices.data();
    uint16_t* corner = &chunk.cells[cell_of((position & 1) * Section::side)];
    for (int row = 0; row < Section::side * Section::side; ++row) {
        uint16_t* to = corner + row / Section::side * chunk_area + row % Section::side * chunk_side;
        if (translation.size() == 1)
            std::fill_n(to, Section::side, translation[0]);
        else
            for (int x = 0; x < Section::side; ++x) to[x] = translation[*from++];
    }
}

void ColumnBuilder::clear_quarter(ivec2 position) {
    const ivec3 low = chunk_in(position & 1, 0) * Section::side;
    const Box quarter{low, low + ivec3(Section::side, chunk_side, Section::side) - 1};
    for (auto& entry : chunks_) quarter.for_each([&](ivec3 at) { entry.second.cells[cell_of(at)] = 0; });
}

std::unique_ptr<ColumnReader> ColumnBuilder::finish(const BlockRegistry& blocks,
                                                    std::shared_ptr<const Tints> tints) const {
    std::map<int, ChunkRef> finished;
    for (const auto& [y, chunk] : chunks_) finished[y] = chunk.finish(blocks);
    return std::make_unique<StoredColumn>(std::move(finished), std::move(tints));
}

}  // namespace gloam
