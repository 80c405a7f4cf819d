#pragma once

#include <absl/container/flat_hash_map.h>

#include <map>

#include "voxel/chunk_builder.h"

namespace gloam {

/// A cube of 16 blocks a side, which is how Minecraft and Luanti both store a world.
struct Section {
    static constexpr int side = 16;
    static constexpr size_t volume = size_t{side} * side * side;

    /// Fills it from a number for each cell. `state_of` is asked once about each number.
    template <class KeyAt, class StateOf>
    void assign(KeyAt key_at, StateOf state_of) {
        absl::flat_hash_map<uint32_t, uint16_t> places;
        uint32_t last_key = 0;
        for (size_t cell = 0; cell < volume; ++cell) {
            const uint32_t key = key_at(cell);
            if (cell > 0 && key == last_key) {
                indices[cell] = indices[cell - 1];
                continue;
            }
            const auto [place, is_new] = places.try_emplace(last_key = key, palette.size());
            if (is_new) palette.push_back(state_of(key));
            indices[cell] = place->second;
        }
    }

    std::vector<BlockState> palette;
    /// x runs fastest, then z, then y.
    std::array<uint16_t, volume> indices{};
};

/// A column of chunks, while it is being filled from sections.
class ColumnBuilder {
public:
    /// `position` counts sections. Only its height, and which quarter of the column it is, matter.
    void place(const Section& section, ivec3 position);
    /// Empties the quarter that holds the stack of sections at `position`.
    void clear_quarter(ivec2 position);
    std::unique_ptr<ColumnReader> finish(const BlockRegistry& blocks,
                                         std::shared_ptr<const Tints> tints = {}) const;

private:
    std::map<int, ChunkBuilder> chunks_;
};

}  // namespace gloam
