#pragma once

#include <vector>

#include "voxel/chunk.h"

namespace gloam {

/// A change to the world's blocks: the only kind there is. Later fills overwrite earlier ones.
struct Edit {
    struct Fill {
        Box box;
        BlockState state = BlockState::air;
    };

    static Edit single(BlockPos at, BlockState state) { return fill({at, at}, state); }
    static Edit fill(const Box& box, BlockState state) { return {{{box, state}}}; }

    /// Makes the part of `box` that lies in the chunk at `position` like `chunk`, with `palette` for its own.
    static Edit copy(const Chunk& chunk, ChunkPos position, const Box& box,
                     std::span<const BlockState> palette) {
        const Box part = box.intersection(blocks_of(position));
        Edit edit = fill(part, palette[0]);
        if (chunk.uniform()) return edit;
        part.for_each([&](BlockPos at) {
            if (const uint32_t index = chunk.palette_index(cell_of(at)); index != 0)
                edit.add(at, palette[index]);
        });
        return edit;
    }

    /// Blocks that are added in a row along x share one fill.
    void add(BlockPos at, BlockState state) {
        if (!fills.empty() && fills.back().state == state && fills.back().box.high == at - normal_of(east) &&
            fills.back().box.low.y == at.y && fills.back().box.low.z == at.z)
            fills.back().box.high = at;
        else
            fills.push_back({{at, at}, state});
    }

    std::vector<Fill> fills;
};

}  // namespace gloam
