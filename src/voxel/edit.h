#pragma once

#include <vector>

#include "voxel/block.h"

namespace gloam {

/// A change to the world's blocks: the only kind there is. Later fills overwrite earlier ones.
struct Edit {
    struct Fill {
        Box box;
        BlockState state = BlockState::air;
    };

    static Edit single(BlockPos at, BlockState state) { return fill({at, at}, state); }
    static Edit fill(const Box& box, BlockState state) { return {{{box, state}}}; }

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
