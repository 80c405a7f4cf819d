#pragma once

#include "voxel/chunk.h"
#include "voxel/chunk_source.h"

namespace gloam {

/// A chunk and its 26 neighbours as they were at one moment. It copies no blocks, and any thread may
/// read it. It is all that the chunk's light and mesh depend on.
struct Neighbourhood {
    ChunkPos centre{0};
    int level = 0;  ///< Of detail: see Tile.
    std::array<ChunkRef, 27> chunks;
    std::array<std::shared_ptr<const SkyFloor>, 9> skies;
    std::array<std::shared_ptr<const Tints>, 9> tints;

    /// Offsets run from -1 to 1.
    static int index_of(ivec3 offset) { return (offset.y + 1) * 9 + (offset.z + 1) * 3 + offset.x + 1; }
    const Chunk& chunk(ivec3 offset) const { return *chunks[index_of(offset)]; }
    const SkyFloor& sky(int x, int z) const { return *skies[index_of({x, -1, z})]; }
    /// `at` counts from the centre chunk's origin.
    BlockState block(ivec3 at) const { return chunk(chunk_of(at)).get(cell_of(at)); }
};

/// The offsets of a neighbourhood's chunks.
inline const Box neighbour_offsets{ivec3(-1), ivec3(1)};

}  // namespace gloam
