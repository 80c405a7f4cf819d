#pragma once

#include "voxel/block_registry.h"
#include "voxel/chunk_source.h"

namespace gloam {

/// A cell of level n is 2^n blocks a side. At every level a chunk is 32³ cells, so the chunks of all levels
/// are the nodes of an octree.
inline constexpr int max_level = 8;

/// A column of chunks at one level.
struct TilePos {
    int level = 0;
    ColumnPos column{0};

    TilePos parent() const { return {level + 1, column >> 1}; }
    /// `quarter` is 0 to 3, with x running fastest.
    TilePos child(int quarter) const { return {level - 1, column * 2 + ivec2(quarter % 2, quarter / 2)}; }
    TilePos moved(ivec2 by) const { return {level, column + by}; }
    /// In blocks.
    int side() const { return chunk_side << level; }

    friend bool operator==(const TilePos&, const TilePos&) = default;
    template <class Hash>
    friend Hash AbslHashValue(Hash hash, TilePos tile) {  // NOLINT(readability-identifier-naming)
        return Hash::combine(std::move(hash), tile.level, tile.column.x, tile.column.y);
    }
};

/// The cells of a TilePos. Above level 0 they hold far states (BlockRegistry::far_state).
struct Tile {
    std::map<int, ChunkRef> chunks;
    /// A chunk that is not listed is rock if it lies in this span, and otherwise air.
    ChunkSpan solid;
    /// The heights of chunks that are not as they were generated, and so may lay rock bare.
    std::vector<int> edited;
    std::shared_ptr<const SkyFloor> sky;
    std::shared_ptr<const Tints> tints;

    const ChunkRef& chunk(int y, const ChunkRef& rock) const {
        const auto listed = chunks.find(y);
        if (listed != chunks.end()) return listed->second;
        return solid.contains(y) ? rock : empty_chunk();
    }
};

using TileRef = std::shared_ptr<const Tile>;

}  // namespace gloam
