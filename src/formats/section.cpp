#include "formats/section.h"

#include <algorithm>
#include <cstring>

#include "core/files.h"

namespace gloam {

void Section::assign(const std::array<uint32_t, volume>& keys,
                     const std::function<BlockState(uint32_t)>& state_of) {
    // A small cache in front of the map spares nearly every cell a hash and a mispredicted branch.
    struct Recent {
        uint32_t key = UINT32_MAX;
        uint16_t index = 0;
    };
    std::array<Recent, 512> recent;
    absl::flat_hash_map<uint32_t, uint16_t> places;
    const auto index_of = [&](uint32_t key) {
        Recent& slot = recent[key * 0x9e3779b1 >> 23];
        if (slot.key != key) [[unlikely]] {
            const auto [place, is_new] = places.try_emplace(key, palette.size());
            if (is_new) palette.push_back(state_of(key));
            slot = {key, place->second};
        }
        return slot.index;
    };
    for (size_t first = 0; first < volume; first += side) {
        if (std::memcmp(&keys[first], &keys[first + 1], (side - 1) * sizeof(uint32_t)) == 0)
            std::fill_n(&indices[first], side, index_of(keys[first]));
        else
            std::transform(&keys[first], &keys[first] + side, &indices[first], index_of);
    }
}

void ColumnBuilder::place(const Section& section, ivec3 position) {
    if (std::ranges::all_of(section.palette, [](BlockState state) { return state == BlockState::air; }))
        return;
    ChunkBuilder& chunk = chunks_[position.y >> 1];
    std::vector<uint16_t> translation(section.palette.size());
    std::ranges::transform(section.palette, translation.begin(),
                           [&](BlockState state) { return chunk.index_of(state); });

    std::array<uint16_t, Section::volume> cells;
    if (translation.size() == 1) {
        cells.fill(translation[0]);
    } else if (translation.size() <= 256 && std::ranges::max(translation) < 256) {
        std::array<uint8_t, Section::volume> bytes;
        std::ranges::copy(section.indices, bytes.begin());
        translate_bytes(bytes, Bytes(translation.begin(), translation.end()), bytes);
        std::ranges::copy(bytes, cells.begin());
    } else {
        std::ranges::transform(section.indices, cells.begin(),
                               [&](uint16_t index) { return translation[index]; });
    }

    uint16_t* corner = &chunk.cells[cell_of((position & 1) * Section::side)];
    for (size_t row = 0; row < Section::volume / Section::side; ++row)
        std::memcpy(corner + row / Section::side * chunk_area + row % Section::side * chunk_side,
                    &cells[row * Section::side], Section::side * sizeof(uint16_t));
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
