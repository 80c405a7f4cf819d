#pragma once

#include <map>

#include "voxel/block_registry.h"
#include "voxel/column_walk.h"

namespace gloam {

/// What a finite world holds, leaving out air.
struct Census {
    Box bounds;
    /// By name without properties.
    std::map<std::string, int64_t> counts;
};

/// Reads a few columns at a time, so memory does not grow with the world.
Census take_census(const ChunkSource& source, const BlockRegistry& blocks, JobPool& pool,
                   const Progress& progress = {});

}  // namespace gloam
