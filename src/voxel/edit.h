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

    std::vector<Fill> fills;
};

}  // namespace gloam
