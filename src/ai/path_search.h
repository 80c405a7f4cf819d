#pragma once

#include "ai/footing.h"

namespace gloam {

struct FoundPath {
    /// The cells stood in, both ends included. If it does not arrive, it goes to the nearest that was found.
    std::vector<BlockPos> cells;
    bool arrives = false;
    /// The cells that it went on from.
    int work = 0;
};

/// A shortest path, by A*, in which a block climbed or dropped counts as one more walked. It gives up after
/// `budget` cells. The footing must be new, and hold the agent at `from`.
FoundPath find_path(Footing& footing, BlockPos from, BlockPos to, bool diagonal, int budget);

}  // namespace gloam
