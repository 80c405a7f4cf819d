#pragma once

#include "ai/footing.h"

namespace gloam {

/// The shortest way to one goal from every cell that is near it, for a crowd to share.
class FlowField {
public:
    /// It reaches `range` blocks by path, or as far as `budget` cells go.
    FlowField(World& world, const Agent& agent, BlockPos goal, int range, int budget);

    /// The next cell on the way. It is `from` at the goal, and nothing where the field does not reach.
    std::optional<BlockPos> next(BlockPos from) const;
    size_t size() const { return next_.size(); }

private:
    PositionMap<BlockPos, BlockPos> next_;
};

}  // namespace gloam
