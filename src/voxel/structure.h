#pragma once

#include "core/jobs.h"
#include "voxel/block_registry.h"
#include "voxel/chunk_source.h"
#include "voxel/edit.h"

namespace gloam {

/// Blocks that can be put down anywhere, any number of times.
struct Structure {
    ivec3 size{0};
    /// All but air, counting from the low corner.
    Edit blocks;

    /// `declared` may be larger than the blocks. Throws BadInput if there are tens of millions.
    static Structure read(const ChunkSource& source, const std::optional<Box>& declared, JobPool& pool);

    /// With its low corner at `at`, after `turns` quarter turns clockwise as seen from above. Stairs, logs
    /// and the like turn with it. `with_air` first clears its whole box.
    Edit placed(BlockPos at, int turns, bool with_air, BlockRegistry& registry) const;
};

}  // namespace gloam
