#pragma once

#include "voxel/block_registry.h"
#include "voxel/chunk.h"

namespace gloam {

/// What stops light in a chunk, to half a block.
struct Solids {
    /// A cell that is filled in part, and a bit for each of its eighths: x + 2y + 4z.
    struct Part {
        uint16_t cell;
        uint8_t eighths;
    };

    Solids(const Chunk& chunk, const BlockRegistry& blocks);
    /// The eighths of every cell.
    CellBytes eighths() const;

    /// `point` counts from the chunk's origin.
    bool fills(vec3 point) const;

    CellMask whole{};
    std::vector<Part> parts;
    /// Whether the chunk may also hold blocks that colour light.
    bool has_stained = false;
};

}  // namespace gloam
