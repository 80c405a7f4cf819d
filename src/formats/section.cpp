#include "formats/section.h"

#include <algorithm>
#include <cstring>

#include "core/files.h"

namespace gloam {

void Section::assign(const std::array<uint16_t, volume>& keys,
                     const std::function<BlockState(uint16_t)>& state_of) {
    // For each key, one more than its index. It is all zeros between calls.
    static thread_local std::vector<uint16_t> table(size_t{1} << 16);
    uint16_t* places = table.data();
    std::array<uint16_t, volume> distinct;
    uint16_t count = 0;
    const auto index_of = [&](uint16_t key) -> uint16_t {
        if (places[key] == 0) [[unlikely]] {
            distinct[count] = key;
            places[key] = ++count;
        }
        return places[key] - 1;
    };
    for (size_t row = 0; row < volume; row += side) {
        // Most rows of terrain are all one block, and then equal themselves moved along by one.
        if (std::memcmp(&keys[row], &keys[row + 1], (side - 1) * sizeof(uint16_t)) == 0)
            std::fill_n(&indices[row], side, index_of(keys[row]));
        else
            for (size_t cell = row; cell < row + side; ++cell) indices[cell] = index_of(keys[cell]);
    }
    for (const uint16_t key : std::span(distinct).first(count)) places[key] = 0;
    for (const uint16_t key : std::span(distinct).first(count)) palette.push_back(state_of(key));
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
