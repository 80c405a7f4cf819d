#pragma once

#include "voxel/neighbourhood.h"

namespace gloam {

/// A tint for each stack of a chunk, by layer_cell_of.
using TintMap = std::array<uint32_t, chunk_area>;

/// Blends the tints of a column and its neighbours, so that climates fade into each other.
class TintMaps {
public:
    explicit TintMaps(const Neighbourhood& around) : around_(around) {}
    /// Made on first use.
    const TintMap& map(Climate climate);

private:
    uint32_t sample(ivec2 at, size_t climate) const;

    const Neighbourhood& around_;
    std::array<TintMap, 3> maps_;
    std::array<bool, 3> made_{};
};

}  // namespace gloam
