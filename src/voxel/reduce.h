#pragma once

#include "voxel/tile.h"

namespace gloam {

/// The tile of `level` that stands for its four children, in the order of TilePos::child. Each cell takes the
/// look that its eight would show from above. It has no sky floor yet.
Tile reduce(const std::array<TileRef, 4>& children, int level, const BlockRegistry& blocks);

/// What the unlisted chunks of a tile's solid span hold.
ChunkRef rock_chunk(const BlockRegistry& blocks);

}  // namespace gloam
