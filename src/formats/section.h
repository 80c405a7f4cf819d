#pragma once

#include <functional>
#include <map>

#include "voxel/chunk_builder.h"

namespace gloam {

/// A cube of 16 blocks a side, which is how Minecraft and Luanti both store a world.
struct Section {
    static constexpr int side = 16;
    static constexpr size_t volume = size_t{side} * side * side;

    /// Fills it from a number for each cell. `state_of` is asked once about each number.
    void assign(const std::array<uint16_t, volume>& keys,
                const std::function<BlockState(uint16_t)>& state_of);

    std::vector<BlockState> palette;
    /// x runs fastest, then z, then y. They are not filled in if the palette has one entry.
    std::array<uint16_t, volume> indices;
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
